"""What is due, what leaves the bank, and what the summary says."""

from datetime import timedelta

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from airflow_dq_provider.operators import PlanDateScanOperator, ScanDatesOperator, SummarizeDateScanOperator
from airflow_dq_provider.store.base import now
from tests.dates.steps import bank, banked_tables, create_tables, discover, plan, scan, scan_chunks, values

own_sql = pytest.mark.engines("duckdb", "postgres")


@pytest.fixture
def days_later(monkeypatch):
    def move(days):
        monkeypatch.setattr("airflow_dq_provider.jobs.dates.plan.now", lambda: now() + timedelta(days))

    return move


@own_sql
def test_a_clean_column_is_rescanned_only_when_it_is_due(wh, days_later):
    wh.create("t", "d date", [("2024-01-01",)])
    assert scan(wh)["columns_scanned"] == 1
    wh.insert("t", [("9999-01-01",)])
    days_later(149.9)
    result = scan(wh)
    assert (result["columns_scanned"], result["tables_failed"], result["findings"]) == (0, 0, 0)
    days_later(400)
    assert plan(wh, refresh_days=401) == []  # in another year, with another horizon
    days_later(150)
    assert scan(wh)["columns_scanned"] == 1
    assert values(wh) == {"9999-01-01": 1}


@pytest.mark.engines("duckdb")
def test_other_thresholds_make_a_column_due(wh):
    create_tables(wh, "t")
    scan(wh, accepted=["9999-12-31", "infinity"])
    same = {"catalog": discover(wh), "accepted": "infinity, 99991231"}
    assert wh.run(PlanDateScanOperator, **same) == []
    for other in (
        {"refresh_days": 0},
        {"years_ahead": 100},
        {"earliest": "1800-01-01"},
        {"accepted": []},
        {"suspects": ["1970-01-01"]},
        {"table_filters": {"t": "1 = 1"}},
    ):
        assert len(wh.run(PlanDateScanOperator, **same | other)) == 1, other


@pytest.mark.sampled(0)
def test_corrected_values_and_dropped_tables_leave_the_bank(wh):
    wh.create("t", "d date", [("9999-01-01",), ("9000-12-31",)])
    create_tables(wh, "u")
    assert scan(wh)["findings"] == 3
    wh.sql("UPDATE {data}.t SET d = NULL WHERE d = DATE '9999-01-01'", "DROP TABLE {data}.u")
    scan(wh, refresh_days=0)
    assert bank(wh) == {("t", "d", "9000-12-31"): 1}


@own_sql
def test_only_new_and_retyped_columns_are_scanned_and_dropped_ones_vanish(wh):
    wh.create("t", "kept date, widened date, untyped date, back date", [["9999-01-01"] * 4])
    scan(wh)
    wh.sql(
        "ALTER TABLE {data}.t ALTER COLUMN widened TYPE TIMESTAMP",
        "ALTER TABLE {data}.t ALTER COLUMN untyped TYPE TEXT",
        "ALTER TABLE {data}.t DROP COLUMN back",
    )
    discover(wh)
    assert list(bank(wh)) == [("t", "kept", "9999-01-01")]
    wh.sql("ALTER TABLE {data}.t ADD COLUMN back DATE")
    assert scan(wh)["columns_scanned"] == 2
    assert sorted(column for _, column, _ in bank(wh)) == ["kept", "widened"]


@pytest.mark.engines("duckdb")
def test_never_tried_comes_first_then_the_oldest_try(wh):
    def next_tried():
        scan_chunks(wh, max_tables=1, refresh_days=0, table_filters={"b": "no_such_column = 1"})
        tries = " UNION ALL ".join(
            f"SELECT table_name, logged_at FROM {{store}}.dq_date_{log}_log" for log in ("scan", "failure")
        )
        return wh.sql(f"{tries} ORDER BY 2")[-1][0]

    create_tables(wh, "b", "c")
    assert next_tried() == "b"
    create_tables(wh, "d")
    assert [next_tried() for _ in range(4)] == ["c", "d", "b", "c"]


@own_sql
def test_a_plan_covers_only_its_own_discovery(wh):
    create_tables(wh, "a", "b")
    scan(wh, catalog=discover(wh, include="b"))
    assert banked_tables(wh) == ["b"]


@own_sql
def test_a_store_that_shares_the_schema_is_not_scanned(wh):
    wh.store = wh.data
    create_tables(wh, "t")
    assert [scan(wh, refresh_days=0)["columns_scanned"] for _ in range(2)] == [1, 1]


@pytest.mark.engines("duckdb")
def test_the_last_of_many_tables_is_found_and_the_chunks_stay_within_airflows_limit(wh):
    wh.sql(";".join(f"CREATE VIEW {{data}}.t{n:04} AS SELECT DATE '2024-01-01' AS d" for n in range(1030)))
    create_tables(wh, "the_last")
    chunks = plan(wh, chunks=5000)
    assert len(chunks) == 1024
    assert wh.sql("SELECT COUNT(DISTINCT table_name) FROM {store}.dq_date_due_log") == [(1031,)]
    ((number,),) = wh.sql("SELECT chunk_number FROM {store}.dq_date_due_log WHERE table_name = 'the_last'")
    wh.run(ScanDatesOperator, chunk=chunks[number])
    assert banked_tables(wh) == ["the_last"]


@own_sql
def test_an_unreadable_table_is_named_keeps_its_findings_and_stays_due(wh):
    create_tables(wh, "a", "b", "c")
    scan(wh)
    chunks = plan(wh, refresh_days=0, chunks=2)
    wh.sql("ALTER TABLE {data}.b RENAME TO away")
    result = wh.run(SummarizeDateScanOperator, scans=[wh.run(ScanDatesOperator, chunk=chunk) for chunk in chunks])
    assert (result["columns_scanned"], result["tables_failed"], result["failed_tables"]) == (2, 1, [f"{wh.data}.b"])
    ((table, reason),) = wh.sql("SELECT table_name, reason FROM {store}.dq_date_failures")
    assert (table, "does not exist" in reason) == ("b", True)
    assert banked_tables(wh) == ["a", "b", "c"]

    wh.sql("ALTER TABLE {data}.away RENAME TO b")
    assert scan(wh)["columns_scanned"] == 1
    assert wh.sql("SELECT * FROM {store}.dq_date_failures") == []


@own_sql
def test_a_filter_selects_the_rows_of_its_own_table(wh):
    for name in ("t", "u"):
        wh.create(name, "id int, d date", [(1, "9999-01-01"), (2, "9999-01-01"), (3, "2024-01-01")])
    scan(wh, table_filters={f"{wh.data}.T": "id = 3 OR id = 1 -- only some"})
    assert bank(wh) == {("t", "d", "9999-01-01"): 1, ("u", "d", "9999-01-01"): 2}


@own_sql
def test_the_summary_can_fail_on_new_values_and_a_retry_says_the_same(wh):
    create_tables(wh, "t")
    assert scan(wh)["new_findings"] == 1
    wh.insert("t", [("9999-01-01",), ("9000-12-31",)])
    scans = scan_chunks(wh, refresh_days=0)
    for _ in range(2):
        with pytest.raises(AirflowException, match=rf"not seen before: 1\. '9000-12-31' in {wh.data}\.t\.d"):
            wh.run(SummarizeDateScanOperator, scans=scans, fail_on_new="True")
    result = wh.run(SummarizeDateScanOperator, scans=scan_chunks(wh, refresh_days=0), fail_on_new=True)
    assert (result["findings"], result["new_findings"]) == (2, 0)


@own_sql
def test_a_cleared_group_gives_the_answer_of_one_clean_run(wh):
    def group(run_id, **planning):
        context = {"run_id": run_id}
        chunks = plan(wh, context=context, task_id="plan", max_tables=1, **planning)
        scans = [wh.run(ScanDatesOperator, context, task_id="scan", chunk=chunk) for chunk in chunks]
        return wh.run(SummarizeDateScanOperator, context, scans=scans)["new_findings"]

    create_tables(wh, "t")
    assert group("first") == 1
    wh.create("u", "d date")
    assert group("first") == 1
    wh.sql("UPDATE {data}.t SET d = NULL WHERE d IS NOT NULL", "DROP TABLE {data}.u")
    assert group("first", refresh_days=0) == 0
    wh.insert("t", [("9999-01-01",)])
    assert [group(run_id, refresh_days=0) for run_id in ("second", "third")] == [1, 0]


@pytest.mark.engines("duckdb")
def test_mistakes_fail_without_a_retry(wh):
    create_tables(wh, "orders")
    catalog = discover(wh)
    for mistake, message in [
        ({"catalog": {"dq_run_id": "x"}}, "no finished discovery 'x'"),
        ({"catalog": {"tables": 1}}, "output of a DiscoverCatalogOperator"),
        ({"earliest": "31.12.1900"}, "not an ISO date"),
        ({"earliest": "9000-01-01"}, "must be before"),
        ({"years_ahead": 9000}, "can be at most"),
        ({"accepted": ["never"]}, "not an ISO date"),
        ({"suspects": ["2024-02-31"]}, "not an ISO date"),
        ({"chunks": 0}, "`chunks`"),
        ({"refresh_days": "nan"}, "`refresh_days`"),
        ({"table_filters": {"order": "1 = 1"}}, "Did you mean 'orders'"),
        ({"table_filters": {"orders": "1 = 1; DROP TABLE orders"}}, "second statement"),
        ({"table_filters": {"orders": "1 = 1", f"{wh.data}.orders": "1 = 2"}}, "has a filter already"),
    ]:
        with pytest.raises(AirflowFailException, match=message):
            wh.run(PlanDateScanOperator, **{"catalog": catalog, **mistake})
    for chunk, message in [(plan(wh), "not one item"), (f"{'0' * 32}/0", "has no chunk")]:
        with pytest.raises(AirflowFailException, match=message):
            wh.run(ScanDatesOperator, chunk=chunk)
