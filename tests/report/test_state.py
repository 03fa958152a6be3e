"""The overview and a table's page say how things stand now."""

import shlex
from itertools import permutations

import pytest

from airflow_dq_provider.operators import PruneStoreOperator
from tests.report.tasks import run_id_of, run_task
from tests.report.visitor import attention, state
from tests.rules.orders import POSITIVE, SMALL, Orders
from tests.support.command import dq, dq_on

local = pytest.mark.engines("duckdb")
WARNING = {**SMALL, "severity": "warn"}


def test_lists_and_headlines_agree_and_trends_have_dates_gaps_and_bands(wh, admin, later):
    orders = Orders(
        wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "b", 1, -7), (4, "b", 2, 500), (5, "b", 4, 5), (6, "c", 4, 5)
    )
    whole = {"id": "whole", "violated_when": "amount = -7", "owner": "finance", "tags": ["daily"]}
    rules = [POSITIVE, WARNING, whole, {"id": "volume", "check": "row_count", "min": 2, "max": 9}]
    for on in (4, 1, 2):
        run_task(wh, on, **{**orders.arguments, "rules": rules})

    overview = admin.open("overview")
    figures = {"open errors": "3", "open warnings": "1", "held rows": "3"}
    assert overview.facts == {"checked tables": "1", "tables needing attention": "1", **figures}
    assert overview.points("Checked tables") == [
        ("2024-01-04", "100%"),
        ("2024-01-03", "no run"),
        ("2024-01-02", "100%"),
        ("2024-01-01", "0.0%"),
    ]
    assert overview.rows("By owner and tag", "name", "tables") == [("finance", "1"), ("daily", "1")]
    page = overview.follow(orders.name, "Checked tables")
    assert page.facts == {"state": "rows stopped", "failed rows": "2", "waivers": "0", **figures}
    assert page.rows("Open errors", "id", "rule", "rows held") == [
        ("3", "positive", "2"),
        ("3", "whole", "2"),
        ("1", "positive", "1"),
    ]
    assert page.rows("Open warnings", "id", "value") == [("4", "500")]
    assert page.rows("Held rows", "id", "customer", "behind") == [
        ("2", "a", "id=1"),
        ("4", "b", "id=3"),
        ("5", "b", "id=3"),
    ]
    assert page.points("Table rules")[:2] == [("2024-01-04", "2", "2 to 9"), ("2024-01-03", "no run")]
    assert (len(page.section("Table rules").select("rect")), len(page.section("Table rules").select("line"))) == (3, 1)
    assert page.rows("Row rules", "rule", "open now", "written in")[0] == ("positive", "2", "the code of sales.check")
    assert page.points("Row rules") == overview.points("Checked tables")
    assert page.links("Tasks") == {"sales.check": "/dags/sales/runs/scheduled__2024-01-04T00%3A00%3A00%2B00%3A00"}
    assert admin.open(f"table?name={wh.data}_orders&search=ID=5").rows("Held rows", "id") == [("5",)]
    assert admin.open(f"table?name={wh.data}_orders&search=B").rows("Held rows", "id") == [("4",), ("5",)]

    row = page.follow("5", "Held rows")
    assert row.facts == {"state": "held", "status": "7", "customer": "b"}
    assert row.rows("Failed rows ahead of it", "id", "rule") == [("3", "positive"), ("3", "whole")]
    assert "Correct or delete each blocking row" in row.notices
    assert row.follow("3").rows("Rows held behind it", "id") == [("4",), ("5",)]

    later(days=4)
    assert [kind for kind, *_ in attention(admin)] == ["not running", "rows stopped"]


@local
@pytest.mark.parametrize("order", list(permutations(["whole", "day 1", "day 2"]))[::2])
def test_the_headline_and_the_trend_do_not_depend_on_the_order_of_runs(wh, admin, order):
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 1, 5), (3, "c", 2, 5))
    runs = {"whole": (9, "manual"), "day 1": (1, "scheduled"), "day 2": (2, "scheduled")}
    for on, kind in [*map(runs.get, order), (1, "backfill"), runs[order[0]]]:
        run_task(wh, on, kind, **orders.arguments)
    early = {"window_start": "2024-01-01 23:00", "window_end": "2024-01-02 23:00"}
    run_task(wh, 2, dag_id="berlin", **orders.arguments, **early)
    overview = admin.open("overview")
    assert overview.rows("Checked tables", "state", "open errors") == [("rows stopped", "1")]
    assert overview.points("Checked tables") == [("2024-01-02", "100%"), ("2024-01-01", "50.0%")]


@local
def test_a_check_that_fails_early_leads_until_a_run_for_that_date_or_a_later_one_works(wh, admin, visitor):
    orders, other = Orders(wh, (1, "a", 1, 5), (2, "a", 2, 5)), wh.create("other", "id int, amount int", [(1, -1)])
    run_task(wh, 1, task_id="other", table=other, key="id", rules=[POSITIVE])
    run_task(wh, 2, **orders.arguments)
    assert state(admin) == [("rows stopped",), ("passed",)]

    wh.sql("ALTER TABLE {data}.orders RENAME TO gone")
    run_task(wh, 2, may_fail=True, **orders.arguments)  # cleared
    kind, where, what = attention(admin)[0]
    assert (kind, where, "There is no table 'orders'" in what) == ("check failed", orders.name, True)
    assert "There is no table" not in attention(visitor("viewer"))[0][2]
    tasks = admin.open(f"run?dag_id=sales&run_id={run_id_of(2)}").rows("Tasks", "outcome", "result")
    assert [(outcome, "rows checked" in result) for outcome, result in tasks] == [("failed", False)]
    assert admin.open(f"table?name={wh.data}_orders").facts["state"] == "check failed"

    wh.sql("ALTER TABLE {data}.gone RENAME TO orders")
    run_task(wh, 1, "backfill", **orders.arguments)
    assert state(admin)[0] == ("check failed",)
    run_task(wh, 3, "manual", **orders.arguments)
    run_task(wh, 1, "backfill", **orders.arguments)
    assert state(admin) == [("rows stopped",), ("passed",)]


@local
def test_a_failure_under_a_wrong_name_ends_with_the_tasks_next_run(wh, admin):
    orders = Orders(wh, (1, "a", 2, 5))
    for on, table in ((1, "nowhere.orders"), (2, f"{wh.data}.ordres")):
        run_task(wh, on, may_fail=True, **{**orders.arguments, "table": table})
        assert len(attention(admin)) == 1
    run_task(wh, 3, **orders.arguments)
    assert (attention(admin), state(admin)) == ([], [("passed",)])
    run_task(wh, 4, **orders.arguments)
    assert state(admin) == [("no rows",)]


@local
def test_a_failed_threshold_shows_its_figures_and_its_message(wh, admin, visitor):
    run_task(wh, 1, may_fail=True, max_failed_rate=0.1, **Orders(wh, (1, "a", 1, -1)).arguments)
    address = f"run?dag_id=sales&run_id={run_id_of(1)}"
    ((full,),), ((limited,),) = (each.open(address).rows("Tasks", "result") for each in (admin, visitor("viewer")))
    assert "above max_failed_rate" in full
    assert full.partition("rows checked")[2] == limited.partition("rows checked")[2] != ""


@local
def test_a_check_that_has_stopped_leads_until_it_is_retired(wh, admin, later):
    table = wh.create("log", "at timestamp, amount int", [("2024-01-09 12:00", 1)])
    for on in (4, 5, 8, 9):  # on weekdays
        run_task(wh, on, table=table, time_column="at", rules=[POSITIVE])
    later(days=3)
    assert state(admin) == [("passed",)]
    later(days=4)
    overview = admin.open("overview")
    assert overview.rows("Needs attention", "kind", "where") == [("not running", table)]
    dq(*shlex.split(overview.section("Needs attention").code.text)[1:])
    assert state(admin) == []


@local
def test_table_rules_are_judged_by_the_latest_window_and_not_by_the_last_run(wh, admin):
    orders = Orders(wh, (1, "a", 1, 5))
    arguments = {
        **orders.arguments,
        "rules": [POSITIVE, {"id": "loaded", "check": "row_count", "min": 1, "severity": "warn"}],
    }
    run_task(wh, 2, **arguments)
    run_task(wh, 1, "backfill", **arguments)
    assert attention(admin) == [("rules warned", orders.name, "In the latest window: loaded")]
    assert admin.open(f"table?name={wh.data}_orders").rows("Table rules", "outcome", "observed") == [("failed", "0")]
    orders.add((2, "a", 3, 5))
    run_task(wh, 3, **arguments)
    page = admin.open(f"table?name={wh.data}_orders")
    assert page.facts["state"] == "passed"
    assert page.rows("Earlier failures of table rules", "window (UTC)") == [("from 2024-01-02 00:00",)]


@local
def test_lists_are_paged_in_place_and_a_page_past_the_end_is_the_last(wh, admin):
    orders = Orders(wh, *((n, str(n), 1, -1000 - n) for n in range(120)), *((n, "7", 2, 1) for n in range(200, 260)))
    orders.check()
    address = f"table?name={wh.data}_orders"
    seen, page = [], admin.open(address)
    assert page.links("Held rows")["Next"].endswith("held_page=2#held-rows")
    assert page.section("Held rows")["id"] == "held-rows"
    while seen.extend(page.rows("Open errors", "id")) or "Next" in page.links("Open errors"):
        page = page.follow("Next", "Open errors")
    assert seen == [(str(n),) for n in (7, *range(7), *range(8, 120))]
    for number in (4, 10**9):
        assert "Rows 101 to 120 of 120." in admin.open(f"{address}&errors_page={number}").text
    assert len(admin.open(f"{address}&search=-111").rows("Open errors")) == 10
    assert "Nothing matches" in admin.open(f"{address}&search=%25").text


@local
def test_the_overview_narrows_to_an_owner_a_tag_or_a_name_and_survives_a_dropped_error_table(wh, admin):
    for name, labels in {
        "a": {"owner": "fin", "tags": ["x", "y"]},
        "b": {"owner": "web", "tags": ["x"]},
        "c": {},
    }.items():
        table = wh.create(name, "id int, amount int", [(1, -1)])
        run_task(wh, 1, task_id=name, table=table, key="id", rules=[POSITIVE | labels])

    def tables(query):
        return [name[-1] for (name,) in admin.open(f"overview?{query}").rows("Checked tables", "table")]

    assert list(map(tables, ["", "owner=web", "tag=x", "tag=x&owner=fin", "search=.C", "owner=x"])) == [
        ["a", "b", "c"], ["b"], ["a", "b"], ["a"], ["c"], []
    ]  # fmt: skip
    wh.sql("DROP TABLE {store}.dq_errors_{data}_b")
    assert [(kind, where[-1]) for kind, where, _ in attention(admin)] == [
        ("unreadable", "b"),
        ("rows stopped", "a"),
        ("rows stopped", "c"),
    ]
    assert "is gone" in admin.open(f"table?name={wh.data}_b").notices


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("text", "' a/b?\"&#%'"), ("int", "NULL"), ("timestamptz", "'2024-01-01 10:00:00.5+02'"),
        ("date", "'infinity'"),        ("float", "0.1"), ("decimal", "1.250"), ("bool", "true"), ("bytea", "'ab'"),
        ("uuid", "'123e4567-e89b-12d3-a456-426614174000'"),
    ],
)  # fmt: skip
def test_every_kind_of_key_leads_to_its_row(wh, steward, column, value):
    table = wh.create("keyed", f"k {column}, n int, amount int")
    wh.sql(f"INSERT INTO {table} VALUES ({value}, 7, -1)")
    run_task(wh, 1, table=table, key=["k", "n"], rules=[POSITIVE])
    row = steward.open(f"table?name={wh.data}_keyed").follow("7", "Open errors")
    assert row.facts == {"state": "failed"}
    assert "Waived 1 error." in row.press("Waive selected", [0], reason="Known").notices


@local
def test_a_run_that_fails_before_it_finds_its_table_has_failed_for_that_table(wh, admin):
    arguments = {"table": wh.create("log", "amount int", [(1,)]), "rules": [POSITIVE | {"owner": "fin"}]}
    run_task(wh, 1, **arguments)
    wh.sql("DROP SCHEMA {data} CASCADE")
    run_task(wh, 2, may_fail=True, **arguments)
    assert [line[:2] for line in attention(admin)] == [("check failed", arguments["table"])]
    assert admin.open("overview?owner=fin").follow(arguments["table"]).facts == {"state": "check failed"}


@local
def test_a_named_or_manual_run_stands_until_a_planned_one_covers_its_date(wh, admin):
    table = wh.create("log", "seen timestamp, amount int", [(f"2024-01-0{on} 12:00", -(on == 5)) for on in (1, 5, 6)])
    arguments = {"table": table, "time_column": "seen", "rules": [POSITIVE]}
    run_task(wh, 5, "fix", **arguments)
    for kind in ("backfill", "scheduled"):
        run_task(wh, 1, kind, **arguments)
        assert state(admin) == [("rows failed",)]
    run_task(wh, 6, **arguments)
    assert state(admin) == [("passed",)]


@local
def test_a_mapped_tasks_failure_stands_until_its_own_rows_are_checked_again(wh, admin):
    a, b = (wh.create(name, "amount int", [(1,), (-1,)]) for name in "ab")

    def run(on, index, table, where="amount > 0"):
        run_task(wh, on, may_fail=True, index=index, table=table, where=where, rules=[POSITIVE], max_failed_rate=0)

    for index, arguments in enumerate([(a,), (a, "amount < 0"), (b, "amount < 0")]):
        run(1, index, *arguments)
    run(2, 0, a)
    assert state(admin) == [("check failed",)] * 2
    run(2, 1, a)
    run(3, 0, b)  # the tables have changed places
    assert state(admin) == [("passed",)] * 2


@local
def test_neither_pruning_nor_a_backfill_turns_a_table_green(wh, admin):
    table = wh.create("log", "seen timestamp, amount int", [("2024-01-01 12:00", 1), ("2024-01-02 12:00", -1)])
    arguments = {"table": table, "time_column": "seen", "rules": [POSITIVE]}
    run_task(wh, 2, **arguments)
    days_pass = (
        "UPDATE {store}.dq_run_log SET started_at = started_at - INTERVAL 3 DAY, logged_at = logged_at - INTERVAL 3 DAY"
    )
    wh.sql(days_pass)
    run_task(wh, 1, "backfill", **arguments)
    assert state(admin) == [("not running",)]
    run_task(wh, 1, "manual", task_id="other", where="amount > 0", **arguments)
    wh.sql(days_pass)
    wh.run(PruneStoreOperator, older_than="1d")
    assert [kind for kind, *_ in attention(admin)] == ["not running", "rows failed"]


@local
def test_a_rule_that_is_still_learning_is_not_green(wh, admin):
    run_task(wh, 1, table=wh.create("log", "n int", [(1,)]), rules=[{"id": "n", "check": "row_count", "anomaly": True}])
    assert state(admin) == [("learning",)]


@local
def test_a_table_that_is_gone_says_so_and_can_be_retired(wh, steward):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    orders.check()
    dq_on(wh, "rules", "retire", "--table", orders.name, exit_code=2)
    wh.sql("ALTER TABLE {data}.orders RENAME TO renamed")
    page = steward.open(f"table?name={wh.data}_orders")
    assert ("Table gone" in page.notices, page.soup.select("form[method=post]")) == (True, [])
    assert "Retired 1 errors" in dq(*shlex.split(page.soup.select_one(".notice code").text)[1:]).output
    assert (state(steward), orders.errors()) == ([], [(1, "positive", "retired")])


@local
def test_rows_no_longer_await_a_task_that_has_run(wh, admin):
    orders = Orders(wh, (1, "a", 1, 5))
    one, other = ({**orders.arguments, "task_id": rule["id"], "rules": [rule]} for rule in (POSITIVE, SMALL))
    run_task(wh, 1, **other)
    orders.add((2, "a", 2, 500))
    run_task(wh, 2, **one)
    assert state(admin) == [("awaiting a run",)]
    orders.set(2, "amount = 5")
    run_task(wh, 2, **other)
    assert (state(admin), orders.statuses()) == ([("passed",)], [1, 1])
