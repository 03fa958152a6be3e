"""Statuses, holds and releases."""

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.orders import POSITIVE, SMALL, Orders, counts, day

pytestmark = pytest.mark.either_plan


def test_a_bad_row_holds_its_customers_later_rows_until_it_is_corrected(wh):
    orders = Orders(
        wh, (1, "a", 1, 5), (2, "a", 2, -5), (3, "a", 2, 5), (4, "a", 3, 5), (5, "b", 3, 5), (6, None, 3, 5)
    )
    assert counts(orders.check()) == {"rows_checked": 6, "rows_failed": 1, "rows_held": 2, "errors": 1}
    assert orders.statuses() == [1, 6, 7, 7, 1, 1]
    assert orders.errors("id, dq_rule_id, dq_column, dq_severity, dq_value") == [
        (2, "positive", "amount", "error", "-5")
    ]
    held = wh.sql("SELECT id, dq_blocker_id, dq_rule_id FROM {store}.dq_held_{data}_orders ORDER BY id")
    assert held == [(3, 2, "positive"), (4, 2, "positive")]

    orders.set(2, "amount = 5")
    assert counts(orders.check(on=9)) == {"rows_released": 2}
    assert orders.statuses() == [1] * 6
    assert orders.errors() == [(2, "positive", "corrected")]


def test_a_held_row_is_checked_before_it_is_released(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "a", 3, -1), (4, "a", 4, 5))
    orders.check(on=1)
    assert orders.statuses() == [6, 7, 7, 7]
    wh.sql(f"DELETE FROM {orders.name} WHERE id = 1")
    assert orders.check(on=1)["rows_released"] == 1
    assert orders.statuses() == [1, 6, 7]
    assert orders.errors() == [(1, "positive", "deleted"), (3, "positive", None)]


def test_a_status_of_the_users_is_never_overwritten_and_ends_a_hold(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, -1), (3, "a", 3, 5))
    orders.set(2, "status = 9")
    orders.check(error_status=60, held_status="70")
    assert orders.statuses() == [60, 9, 70]
    orders.set(1, "status = 9")
    orders.check(error_status=60, held_status=70)
    assert orders.statuses() == [9, 9, 1]
    assert orders.errors() == [(1, "positive", "status changed")]
    assert wh.sql("SELECT status_code FROM {store}.dq_status_codes ORDER BY 1") == [(0,), (1,), (60,), (70,)]


def test_the_filter_narrows_checks_but_not_holds(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "b", 2, -1))
    assert counts(orders.check(where="id = 1 -- only the first")) == {"rows_checked": 1, "rows_failed": 1, "errors": 1}
    assert orders.statuses() == [6, 7, 0]


def test_without_reprocess_a_correction_waits_for_its_window(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    orders.check()
    orders.set(1, "amount = 1")
    orders.check(on=2, reprocess="False")
    assert orders.statuses() == [6, 7]
    orders.check(on=1, reprocess="False")
    assert orders.statuses() == [1, 1]


def test_a_retry_counts_the_late_arrivals_and_releases_of_its_earlier_tries(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 1, 5))
    orders.check(on=1)
    orders.set(1, "amount = 1")
    orders.add((3, "b", 1, -1), (4, "c", 1, 5), (5, "c", 2, 5))
    context = {"run_id": "second day", "data_interval_start": day(2), "data_interval_end": day(3)}
    for _ in range(2):
        with pytest.raises(AirflowException, match="1 of 3 rows failed") as failure:
            orders.check(context=context, max_failed_rate=0.3)
        assert not isinstance(failure.value, AirflowFailException)
    assert counts(orders.check(context=context)) == {
        "rows_checked": 3,
        "rows_failed": 1,
        "rows_released": 1,
        "errors": 1,
    }
    assert orders.statuses() == [1, 1, 6, 1, 1]
    assert wh.sql("SELECT outcome FROM {store}.dq_runs WHERE run_id = 'second day'") == [("success",)]
    results = wh.sql("SELECT rows_checked, rows_passed, rows_failed FROM {store}.dq_rule_results ORDER BY 1")
    assert results == [(2, 1, 1), (3, 2, 1)]


def test_a_run_with_rule_ids_resolves_only_those_and_passes_no_pending_row(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 1, 500))
    orders.check(rules=[POSITIVE, SMALL])
    wh.sql(f"UPDATE {orders.name} SET amount = 1 WHERE id > 0")
    orders.add((3, "c", 1, 5))
    orders.check(rules=[POSITIVE, SMALL], rule_ids="positive")
    assert orders.statuses() == [1, 6, 0]


def test_an_inactive_rules_errors_are_retired_and_an_absent_ones_stay(wh, caplog):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "b", 1, 500))
    orders.check(rules=[POSITIVE, SMALL])
    orders.check(rules=[{**POSITIVE, "active": False}, {"id": "other", "column": "id", "check": "not_null"}])
    assert orders.statuses() == [1, 1, 6]
    assert orders.errors() == [(1, "positive", "retired"), (3, "small", None)]
    assert "'small' is absent" in caplog.text

    orders.add((4, "c", 1, 5))
    assert counts(orders.check(rules=[{"id": "small", "active": False}])) == {}
    assert orders.statuses() == [1, 1, 6, 0]
    assert orders.errors()[1] == (3, "small", "retired")


def test_a_warning_changes_no_status_and_an_open_error_follows_its_value(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    warning = [{**POSITIVE, "severity": "warn", "code": 17}]
    assert counts(orders.check(rules=warning)) == {"rows_checked": 2, "warnings": 1}
    assert orders.statuses() == [1, 1]
    orders.set(1, "amount = -2")
    orders.check(on=5)
    assert orders.errors("dq_severity, dq_value, dq_code") == [("error", "-2", None)]
    assert orders.statuses() == [6, 7]
    orders.check(rules=warning, store_values=False)
    assert orders.errors("dq_severity, dq_value, dq_code") == [("warn", None, "17")]


def test_a_null_key_fails_and_rows_that_share_a_key_share_its_errors(wh):
    orders = Orders(wh, (None, "a", 1, 4), (1, "b", 1, 4), (1, "c", 2, -4), (2, "d", 1, 4))
    assert counts(orders.check(on=1)) == {"rows_checked": 3, "rows_failed": 2, "errors": 2}
    assert set(wh.sql(f"SELECT customer, status FROM {orders.name}")) == {("a", 6), ("b", 6), ("c", 6), ("d", 1)}
    assert set(orders.errors()) == {(None, "dq_key", None), (1, "positive", None)}


def test_composite_keys_that_concatenate_alike_stay_apart(wh):
    table = wh.create("pairs", "a int, b int, amount int", [(4, 56, -1), (45, 6, -1)])
    arguments = {"table": table, "key": "a, b", "rules": [POSITIVE]}
    wh.run(RuleCheckOperator, **arguments)
    wh.sql(f"UPDATE {table} SET amount = 1 WHERE a = 45")
    errors = wh.run(RuleCheckOperator, **arguments)["error_table"]
    assert wh.sql(f"SELECT a, b FROM {errors} WHERE dq_resolved_at IS NULL") == [(4, 56)]


def test_an_empty_table_and_one_that_fails_entirely(wh):
    orders = Orders(wh)
    assert counts(orders.check(max_failed_rate=0)) == {}
    orders.add(*((n, "a", 1, -1) for n in range(250)))
    assert counts(orders.check()) == {"rows_checked": 250, "rows_failed": 250, "errors": 250}
    assert len(orders.errors()) == 250


def test_a_view_is_only_read_and_its_passed_view_shows_no_unchecked_row(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "b", 1, 5), (4, "c", 1, 5))
    wh.sql("CREATE VIEW {data}.seen AS SELECT id, customer, booked, amount FROM {data}.orders")
    arguments = {"table": f"{wh.data}.seen", "status_column": None, "passed_view": f"{wh.data}.good"}
    assert counts(orders.check(**arguments)) == {"rows_checked": 4, "rows_failed": 1, "rows_held": 1, "errors": 1}
    orders.add((5, "d", 1, 5), (4, "c", 2, -9))
    assert wh.sql("SELECT id FROM {data}.good") == [(3,)]
    orders.set(1, "amount = 1")
    assert orders.check(on=9, **arguments)["rows_released"] == 1
    assert wh.sql("SELECT id FROM {data}.good ORDER BY id") == [(1,), (2,), (3,), (5,)]
    assert set(orders.statuses()) == {0}


def test_the_passed_view_of_a_status_column_never_replaces_a_users_object(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 1, 5))
    wh.sql("CREATE VIEW {data}.mine AS SELECT id FROM {data}.orders")
    with pytest.raises(AirflowFailException, match="was not made by this check"):
        orders.check(passed_view=f"{wh.data}.mine")
    for _ in range(2):
        orders.check(passed_view="good")
    assert wh.sql("SELECT id FROM {store}.good") == [(2,)]


@pytest.mark.parametrize("kind", ["date", "timestamptz"])
def test_the_window_is_half_open_in_utc_and_takes_null_times(wh, kind):
    times = ["2024-01-01", "2024-01-02", "2024-01-03", None]
    table = wh.create("timed", f"id int, booked {kind}, amount int", [(n, time, -1) for n, time in enumerate(times)])
    window = {"window_start": "2024-01-02T08:59:59+09:00", "window_end": "2024-01-03"}
    result = wh.run(RuleCheckOperator, table=table, key="id", rules=[POSITIVE], time_column="booked", **window)
    touched = [(0,)] if kind == "date" else []  # the window has the last second of that day
    assert wh.sql(f"SELECT id FROM {result['error_table']} ORDER BY id") == [*touched, (1,), (3,)]


@pytest.mark.engines("duckdb", "postgres")
def test_a_declared_key_gives_the_same_holds(wh):
    orders = Orders(wh, (1, "a", 1, 5), (2, "a", 2, -5), (3, "a", 3, 5))
    wh.sql(f"ALTER TABLE {orders.name} ADD PRIMARY KEY (id)")
    orders.check(on=2)
    assert orders.statuses() == [1, 6, 7]
    orders.set(2, "amount = 5")
    orders.check(on=9)
    assert orders.statuses() == [1, 1, 1]


def test_bad_keys_without_a_status_column(wh):
    orders = Orders(wh, (None, "a", 1, 5), (1, "a", 2, 5), (1, "b", 2, 5), (2, "c", 1, 5))
    arguments = {"status_column": None, "passed_view": "good"}
    for _ in range(2):
        assert counts(orders.check(**arguments)) == {"rows_checked": 4, "rows_failed": 1, "rows_held": 1, "errors": 1}
        assert wh.sql("SELECT id FROM {store}.good") == [(2,)]
    wh.sql(f"UPDATE {orders.name} SET id = 3 WHERE id IS NULL")
    orders.check(**arguments)
    assert wh.sql("SELECT id FROM {store}.good ORDER BY id") == [(1,), (1,), (2,), (3,)]


@pytest.mark.parametrize("where", [None, "id IN (SELECT 1 AS id FROM {data}.orders) OR id > 0"])
def test_a_rule_is_not_evaluated_on_rows_outside_the_run(wh, where):
    orders = Orders(wh, (1, "-1", 1, 5), (2, "abc", 1, 5), (3, "abc", 9, 5))
    orders.set(2, "status = 9")
    rules = [{"id": "cast", "violated_when": "CAST(customer AS INTEGER) < 0"}]
    for on in (1, 2):
        orders.check(on=on, rules=rules, where=where and where.format(data=wh.data))
        assert orders.statuses() == [6, 9, 0]
