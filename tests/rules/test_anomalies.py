"""Rules with `anomaly`, through the operator."""

import random
from datetime import UTC, date, datetime, timedelta

import pytest
from airflow.providers.common.compat.sdk import AirflowException

from airflow_dq_provider.operators import RuleCheckOperator

pytestmark = pytest.mark.either_plan

VOLUME = {"id": "volume", "check": "row_count", "anomaly": True, "severity": "warn"}
MEAN = {**VOLUME, "id": "mean", "check": "metric", "sql": "AVG(amount)"}
HOUR = timedelta(hours=1)


def day(n):
    return date(2024, 1, 1) + timedelta(days=n)


def create(wh, rows, kind="date"):
    wh.create("sales", f"sold {kind}, shop text, amount int", rows)


def daily(counts, shop="a"):
    return [(day(n), shop, 10) for n, count in enumerate(counts) for _ in range(count)]


def check(wh, start=None, end=None, rules=(VOLUME,), context=None, **arguments):
    """By rule, or by rule and group: what was observed, and the outcome."""
    if isinstance(start, int):
        start, end = day(start), day(start + 1)
    if start:
        arguments.update(time_column="sold", window_start=start, window_end=end)
    run = wh.run(RuleCheckOperator, context, table=f"{wh.data}.sales", rules=list(rules), **arguments)["dq_run_id"]
    rows = wh.sql(
        f"SELECT rule_id, group_value, observed, outcome FROM {{store}}.dq_measurements WHERE dq_run_id = '{run}'"
    )
    return {rule if group is None else (rule, group): (observed, outcome) for rule, group, observed, outcome in rows}


def test_the_first_run_judges_and_says_why(wh):
    create(wh, daily([6, 6, 6, 6, 6, 1, 1] * 4 + [1]))
    assert check(wh, 27, rules=[VOLUME, MEAN]) == {"volume": (1, "passed"), "mean": (10, "passed")}
    ways = [{**VOLUME, "id": way, "anomaly": way} for way in ("drop", "spike")]
    assert check(wh, 28, rules=ways) == {"drop": (1, "failed"), "spike": (1, "passed")}
    assert wh.sql("SELECT reason FROM {store}.dq_measurements WHERE outcome = 'failed'") == [
        ("1 is too low. Expected at least 6: the median of the last 4 Mondays is 6.",)
    ]
    with pytest.raises(AirflowException, match="volume"):
        check(wh, 28, rules=[{**VOLUME, "severity": "error"}])


def test_windows_before_the_first_row_are_no_history_even_if_they_were_run(wh):
    create(wh, daily([0] * 8 + [5] * 3))
    assert {check(wh, n)["volume"][1] for n in range(11)} == {"learning"}


def test_a_count_that_was_always_0_is_history(wh):
    create(wh, [*daily([1] * 11), (day(10), "a", -1)])
    assert check(wh, 10, rules=[{**VOLUME, "where": "amount < 0"}]) == {"volume": (1, "failed")}


def test_a_group_that_has_gone_has_0_rows_and_a_new_one_is_learning(wh):
    create(wh, daily([2] * 11) + daily([3] * 10, "b") + daily([0] * 10 + [1], "c"))
    rules = [{**rule, "group_by": ["shop"]} for rule in (VOLUME, MEAN)]
    assert check(wh, 10, rules=rules) == {
        ("volume", "a"): (2, "passed"),
        ("volume", "b"): (0, "failed"),
        ("volume", "c"): (1, "learning"),
        ("mean", "a"): (10, "passed"),
        ("mean", "b"): (None, "failed"),
        ("mean", "c"): (10, "learning"),
    }
    assert check(wh, 11, rules=rules[:1])["volume", "a"] == (0, "failed")


@pytest.mark.engines("duckdb", "postgres")
def test_a_backfill_in_any_order_gives_the_same_ranges(wh):
    noise = random.Random(14)
    rows = daily([0, 0] + [noise.randint(0, 9) for _ in range(22)]) + daily([0] * 9 + [4, 0, 5] * 3, "b")
    create(wh, [*((sold, shop, noise.randint(1, 9)) for sold, shop, _ in rows), (None, "a", None)])
    rules = [VOLUME, {**VOLUME, "id": "shops", "group_by": "shop"}, {**MEAN, "group_by": "shop"}]
    days, seen = [0, 1, 2, 7, 8, 9, 10, 17, 18, 22, 23], []
    for order in (days, days[::-1]):
        for n in order:
            check(wh, n, rules=rules)
        columns = "window_start, rule_id, group_value, observed, expected_min, expected_max, outcome"
        seen.append(wh.sql(f"SELECT {columns} FROM {{store}}.dq_measurements ORDER BY 1, 2, 3"))
        wh.sql("DELETE FROM {store}.dq_measurement_log")
    assert seen[0] == seen[1]


def test_history_outlives_purged_rows_and_belongs_to_the_filter(wh):
    create(wh, daily([5] * 7 + [1]))
    for n in range(7):
        check(wh, n)
    wh.sql("DELETE FROM {data}.sales WHERE sold < DATE '2024-01-08'")
    assert check(wh, 7, rules=[{**VOLUME, "id": "renamed"}]) == {"renamed": (1, "failed")}
    assert check(wh, 7, where="amount > 0") == {"volume": (1, "learning")}


def test_without_a_window_earlier_runs_are_the_history(wh):
    create(wh, daily([5]))
    query = {**VOLUME, "id": "query", "check": "metric", "query": f"SELECT COUNT(*) FROM {wh.data}.sales"}
    outcomes = [set(check(wh, rules=[VOLUME, query]).values()) for _ in range(6)]
    assert outcomes == [{(5, "learning")}] * 5 + [{(5, "passed")}]
    wh.insert("sales", daily([1]))
    assert set(check(wh, rules=[VOLUME, query]).values()) == {(6, "failed")}


def test_a_query_learns_from_the_runs_of_earlier_windows_only(wh):
    create(wh, daily([5]))
    rules = [{**VOLUME, "check": "metric", "query": f"SELECT COUNT(*) FROM {wh.data}.sales"}]
    outcomes = [check(wh, n, rules=rules)["volume"][1] for n in (*range(1, 9), 0)]
    assert outcomes == ["learning"] * 5 + ["passed"] * 3 + ["learning"]


@pytest.mark.parametrize(
    ("change", "hours"), [(date(2024, 3, 31), 23), (date(2024, 10, 27), 25)], ids=["spring", "autumn"]
)
def test_a_change_of_clocks_is_no_anomaly(wh, change, hours):
    night = datetime(change.year, change.month, change.day, tzinfo=UTC)
    create(wh, [(night + n * HOUR, "a", 10) for n in range(-24 * 22, 24 * 9)], "timestamptz")
    zone = {"timezone": "Europe/Berlin", "rules": [VOLUME, MEAN]}
    for later, rows in ((0, hours), (1, 24), (7, 24)):
        first = change + timedelta(days=later)
        assert check(wh, first, first + timedelta(days=1), **zone) == {
            "volume": (rows, "passed"),
            "mean": (10, "passed"),
        }
    for n in (0, 1):
        assert check(wh, night + n * HOUR, night + (n + 1) * HOUR, **zone)["volume"] == (1, "passed")


def test_hours_are_compared_with_the_same_hour_or_in_a_young_table_with_the_last(wh):
    first = datetime(2024, 1, 1)
    counts = [4 if 8 <= n % 24 < 18 else 1 for n in range(24 * 8 + 12)] + [1]
    create(wh, [(first + n * HOUR, "a", 10) for n, count in enumerate(counts) for _ in range(count)], "timestamp")
    outcomes = [check(wh, first + n * HOUR, first + (n + 1) * HOUR)["volume"][1] for n in (9, 33, 195, 203, 204)]
    assert outcomes == ["learning", "passed", "passed", "passed", "failed"]


def test_a_short_month_is_no_anomaly_but_a_lost_week_is(wh):
    create(wh, [(day(n), "a", 10) for n in range(-300, 84)])
    months = [date(2024, month, 1) for month in (2, 3, 4)]
    assert check(wh, *months[:2], rules=[VOLUME, MEAN]) == {"volume": (29, "passed"), "mean": (10, "passed")}
    assert check(wh, *months[1:]) == {"volume": (24, "failed")}


def test_a_day_so_far_is_not_too_low_until_it_is_over(wh):
    create(wh, daily([5] * 10 + [2, 9]))
    noon, midnight = datetime(2024, 1, 11, 12), datetime(2024, 1, 12)
    assert check(wh, noon, noon + HOUR) == {"volume": (2, "learning")}
    assert check(wh, midnight - HOUR, midnight) == {"volume": (2, "failed")}
    assert check(wh, midnight, midnight + HOUR)["volume"] == (9, "failed")
