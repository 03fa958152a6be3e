"""Table rules in the scan that counts the rows, counted checks, rules' own limits, and `look_back`."""

import random
from datetime import UTC, datetime, timedelta

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from airflow_dq_provider.engines.base import Session
from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.orders import POSITIVE, SMALL, Orders, counts, day
from tests.support.command import dq_json

pytestmark = pytest.mark.either_plan

COUNTED = {"count_only": True, "status_column": None, "hold_by": None}
each_mode = pytest.mark.parametrize("mode", [{}, COUNTED], ids=["keyed", "counted"])


def warning(id_, check, **fields):
    return {"id": id_, "check": check, "severity": "warn", **fields}


def measured(wh, result, columns="observed"):
    query = f"SELECT rule_id, group_value, {columns} FROM {{store}}.dq_measurements"
    rows = wh.sql(f"{query} WHERE dq_run_id = '{result['dq_run_id']}'")
    return {
        (rule, group) if group else rule: found[0] if len(found) == 1 else tuple(found) for rule, group, *found in rows
    }


def test_a_failed_table_rule_fails_the_task_after_the_statuses_are_written(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 1, 5))
    rules = [POSITIVE, {"id": "loaded", "check": "row_count", "min": 3}]
    with pytest.raises(AirflowException, match="'loaded' failed") as failure:
        orders.check(on=1, rules=rules)
    assert not isinstance(failure.value, AirflowFailException)
    assert orders.statuses() == [6, 1]
    orders.add((3, "c", 1, 5))
    orders.set(3, "status = 9")
    orders.set(1, "amount = 1")
    result = orders.check(rules=rules)
    assert [result[name] for name in ("rules_failed", "rows_checked", "new_errors", "resolved_errors")] == [[], 2, 0, 1]


@pytest.mark.sampled(1)
@each_mode
@pytest.mark.parametrize("seed", range(4))
def test_random_table_rules_measure_what_python_does(wh, seed, mode):
    pick = random.Random(seed)
    rows = [(n, pick.choice(["a", "A", "b", None]), pick.randint(1, 3), pick.randint(-3, 9)) for n in range(30)]
    orders, on = Orders(wh, *rows), pick.choice([None, 2])
    measures = {
        "SUM(amount)": sum,
        "COUNT(DISTINCT amount)": lambda amounts: len(set(amounts)),
        "COALESCE(MAX(amount), 0) - MIN(orders.amount) + COUNT(*)": lambda a: max(a) - min(a) + len(a),
        "SIGN(SUM(amount + 9))": lambda amounts: 1,
    }
    rules, expected = [POSITIVE, warning("fresh", "freshness", column="booked", max_age="9999d")][: 1 + seed % 2], {}
    for number, (sql, measure) in enumerate([*measures.items()] * 2):
        least, is_grouped = pick.choice([None, 0, 4]), pick.random() < 0.5
        fields = {
            "where": None if least is None else f"amount >= {least}",
            "group_by": (is_grouped and "customer") or None,
        }
        rules.append(warning(f"m{number}", "metric", sql=sql, min=-99, **fields))
        kept = [row for row in rows if on in (None, row[2]) and row[0] != 7 and (least is None or row[3] >= least)]
        for group in {(row[1] or "NULL") if is_grouped else None for row in kept}:
            amounts = [row[3] for row in kept if group in (None, row[1] or "NULL")]
            expected[(f"m{number}", group) if group else f"m{number}"] = measure(amounts)
    found = measured(wh, orders.check(on=on, rules=rules, where="id <> 7", **mode))
    found.pop("fresh", None)
    assert found == expected


@each_mode
def test_an_empty_load_fails_every_kind_of_measurement(wh, mode):
    rules = [
        warning("rows", "row_count", min=1),
        warning("groups", "row_count", min=1, group_by="customer"),
        warning("mean", "metric", sql="AVG(amount)", min=0),
        warning("fresh", "freshness", column="booked", max_age="1d"),
    ]
    assert Orders(wh).check(rules=[POSITIVE, *rules], **mode)["rules_failed"] == ["rows", "groups", "mean", "fresh"]


@each_mode
def test_a_row_with_no_time_does_not_hide_an_empty_load(wh, mode):
    result = Orders(wh, (1, "a", None, 5)).check(on=2, rules=[POSITIVE, warning("rows", "row_count", min=1)], **mode)
    assert (result["rows_checked"], result["rules_failed"]) == (1, ["rows"])


@pytest.mark.parametrize(("kind", "hours"), [("timestamp", 30), ("timestamptz", 30), ("date", 24)])
def test_a_backfill_judges_the_freshness_of_its_own_day(wh, kind, hours):
    clock = "" if kind == "date" else " 18:00"
    table = wh.create(
        "loads", f"loaded {kind}", [(f"{on}{clock}",) for on in ("2024-01-03", "2024-01-09", "9999-12-31")]
    )
    rules = [warning(f"h{age}", "freshness", column="loaded", max_age=f"{age}h") for age in (hours, hours - 1)]
    result = wh.run(
        RuleCheckOperator, {"data_interval_start": day(4), "data_interval_end": day(5)}, table=table, rules=rules
    )
    assert (result["rules_failed"], measured(wh, result)[f"h{hours}"]) == ([f"h{hours - 1}"], hours * 3600)


def test_a_load_stamped_after_the_interval_is_fresh_and_a_retry_agrees(wh):
    end = datetime.now(UTC) - timedelta(minutes=10)
    table = wh.create("loads", "loaded timestamptz", [(end + timedelta(minutes=5),)])
    context = {"run_id": "tonight", "data_interval_start": end - timedelta(days=1), "data_interval_end": end}
    check = {
        "table": table,
        "time_column": "loaded",
        "rules": [warning("fresh", "freshness", column="loaded", max_age="1h")],
    }
    first, second = (measured(wh, wh.run(RuleCheckOperator, context, **check), "observed, outcome") for _ in range(2))
    assert first == second
    assert first["fresh"][1] == "passed"


@pytest.mark.parametrize(("start", "end", "rows"), [("01T06:00", "02T06:00", 1), ("02T06:00", "02T07:00", 2)])
def test_a_window_that_splits_days_measures_whole_days(wh, start, end, rows):
    table = wh.create("daily", "booked date", [("2024-01-01",), ("2024-01-02",), ("2024-01-02",)])
    window = {"time_column": "booked", "window_start": f"2024-01-{start}", "window_end": f"2024-01-{end}"}
    result = wh.run(RuleCheckOperator, table=table, rules=[warning("n", "row_count", min=1)], **window)
    assert measured(wh, result) == {"n": rows}


def test_a_counted_check_gives_the_counts_of_a_keyed_one_and_samples(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 1, -7), (3, None, 1, 500), (4, "b", 1, 5), (5, "b", 2, -9))
    rules = [POSITIVE, {**SMALL, "severity": "warn"}, {"id": "once", "column": "customer", "check": "unique"}]
    keyed, counted = (orders.check(on=1, rules=rules, **mode) for mode in ({"hold_by": None}, COUNTED))
    assert counts(counted) == counts(keyed) == {"rows_checked": 4, "rows_failed": 3, "errors": 5, "warnings": 1}
    samples = wh.sql("SELECT sample_value FROM {store}.dq_rule_samples WHERE rule_id = 'positive'")
    assert sorted(samples) == [("-1",), ("-7",)]
    with pytest.raises(AirflowFailException, match=r"`status_column` has no meaning .* has no primary key"):
        orders.check(key=None)


@pytest.mark.engines("duckdb", "postgres")
def test_the_key_defaults_to_the_primary_key(wh):
    orders = Orders(wh, (1, "a", 1, -1))
    wh.sql(f"ALTER TABLE {orders.name} ADD PRIMARY KEY (id)")
    assert orders.check(key=None)["new_errors"] == 1
    assert orders.errors() == [(1, "positive", None)]


@each_mode
@pytest.mark.parametrize("limit", [{"max_failed_rate": 0.4}, {"max_failed_rows": 1}])
def test_a_rules_own_limit_fails_the_task_and_is_judged_for_each_day(wh, mode, limit):
    rows = [(n, "2024-01-01", 5) for n in range(9)] + [(10, "2024-01-02", -1), (11, "2024-01-02", -1)]
    table = wh.create("daily", "id int, booked date, amount int", rows)
    check = {
        "table": table,
        "key": "id",
        "time_column": "booked",
        "rules": [{**POSITIVE, "severity": "warn", **limit}],
        **mode,
    }
    assert wh.run(RuleCheckOperator, **check, where="id <> 11")["rules_failed"] == []
    with pytest.raises(AirflowException, match=r"'positive' failed 2 .*rows of 2024-01-02"):
        wh.run(RuleCheckOperator, **check, window_start="2024-01-01T06:00", window_end="2024-01-02T06:00")


@each_mode
@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"sql": "SUM(amont)"}, "'bad' cannot run"),
        ({"sql": "SUM(CAST(customer AS INTEGER))"}, "'bad' cannot run"),
        ({"sql": "MAX(customer)"}, "not a number"),
        ({"sql": "COUNT(*)", "group_by": "id"}, "'bad' has more than 1,000 groups"),
    ],
)
@pytest.mark.engines("duckdb", "postgres")
def test_a_table_rule_that_cannot_run_is_refused_by_name(wh, mode, fields, message):
    orders = Orders(wh, *((n, "a", 1, -1) for n in range(1001)))
    rules = [POSITIVE, warning("n", "row_count", min=1, group_by="customer"), warning("bad", "metric", min=0, **fields)]
    with pytest.raises(AirflowFailException, match=message):
        orders.check(rules=rules, **mode)
    assert set(orders.statuses()) == {0}


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.parametrize("on", [None, 1])
def test_table_rules_add_no_scan_and_a_counted_check_is_one(wh, monkeypatch, on):
    orders, sent, send = Orders(wh, (1, "a", 1, 5)), [], Session._wait_for
    monkeypatch.setattr(Session, "_wait_for", lambda session, sql: sent.append(sql) or send(session, sql))

    def scans(rules, **mode):
        sent.clear()
        orders.check(on=on, rules=rules, **mode)
        return sum(sql.count(f'FROM "{wh.data}"."orders"') for sql in sent if "1 = 0" not in sql)

    rows = [{**POSITIVE, "id": n, "min": -n} for n in range(70)]
    groups = [None, "customer", "customer, amount"]
    table = [
        warning(f"m{n}", "metric", sql="SUM(amount)", where=f"id < {n}", group_by=groups[n % 3], min=0)
        for n in range(19)
    ]
    table.append(warning("fresh", "freshness", column="booked", max_age="1d"))
    scans(rows)
    assert scans(rows + table) <= scans(rows)
    assert scans(rows + table, **COUNTED) == 1


def test_an_error_beyond_look_back_outlasts_a_good_new_row_with_its_key(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 10, 5))
    assert orders.check(on=1, look_back="3d")["errors_beyond_look_back"] == 0
    orders.add((1, "b", 10, 5))
    assert orders.check(on=10, look_back="3d")["resolved_errors"] == 0
    assert wh.sql(f"SELECT status FROM {orders.name} WHERE id = 2") == [(7,)]


def test_look_back_limits_late_rows_and_corrections(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 8, -1))
    orders.check()
    wh.sql(f"UPDATE {orders.name} SET amount = 5 WHERE id > 0")
    orders.add((3, "c", 2, 5), (4, "d", 7, 5))
    assert orders.check(on=10, look_back="3d")["errors_beyond_look_back"] == 1
    assert orders.statuses() == [6, 1, 0, 1]
    assert "run its own window again" in dq_json(wh, "explain", "--table", orders.name, "--key", "1")["next_step"]
    orders.check(on=10)
    assert orders.statuses() == [1, 1, 1, 1]
