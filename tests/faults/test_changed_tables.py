"""A table that gains, retypes or loses a column between runs."""

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from tests.dates import steps
from tests.faults import jobs

pytestmark = pytest.mark.engines("duckdb", "postgres")


def alter(wh, table, *changes):
    wh.sql(*(f"ALTER TABLE {{data}}.{table} {change}" for change in changes))


def assert_refused(job, cause, **arguments):
    before = job.users_rows()
    with pytest.raises(AirflowFailException, match=cause):
        job.run({}, **arguments)
    assert job.users_rows() == before


def test_a_rule_check(wh):
    job = jobs.FirstCheck(wh)
    first = job.run({})
    alter(wh, "orders", "ADD note TEXT", "ALTER amount TYPE DECIMAL(9, 2)", "ALTER id TYPE TEXT")
    assert job.run({}) == {**first, "new_errors": 0}
    assert job.orders.errors("id, dq_value, dq_resolution") == [("1", "-1.00", None)]
    alter(wh, "orders", "DROP amount")
    assert_refused(job, "Rule 'positive' cannot run: There is no column 'amount'")
    rules = [{"id": "positive", "active": False}, {"id": "named", "column": "customer", "check": "not_null"}]
    assert job.run({}, rules=rules)["rows_released"] == 1
    assert job.orders.statuses() == [1, 1, 1]


def test_a_cleaning_and_its_undo(wh):
    job = jobs.Undo(wh)
    alter(wh, "people", "ADD note TEXT", "ALTER id TYPE INTEGER", "ALTER city TYPE VARCHAR(50)")
    assert job.run({})["cells_changed"] == 2
    assert wh.sql("SELECT city FROM {data}.people ORDER BY id") == [(" Oslo",), ("Rome",)]
    cleaning = {**jobs.Cleaning.prepare(job), "undo_run_id": None}
    cleaned = job.task(**cleaning).execute({})
    alter(wh, "people", "DROP city")
    assert_refused(job, "There is no column 'city'", **cleaning)
    assert job.run({}, undo_run_id=cleaned["dq_run_id"])["cells_skipped"] == 2


def test_an_extension(wh):
    job = jobs.Extension(wh)
    alter(wh, "people", "ADD note TEXT", "ALTER id TYPE INTEGER", "DROP left_on")
    assert job.run({})["rows_written"] == 3
    assert_refused(job, "note", sources=[{"table": job.people}], as_of="2024-01-06")
    alter(wh, "cities", "ADD note TEXT")
    assert job.run({}, sources=[{"table": job.people}], as_of="2024-01-06")["rows_written"] == 0
    alter(wh, "people", "ALTER city TYPE INTEGER USING 1")
    job.run({}, as_of="2024-01-07")
    assert wh.sql("SELECT DISTINCT city FROM {data}.cities WHERE since = '2024-01-07'") == [("1",)]
    level_1 = {**job.arguments["target"], "system_period": None}
    assert_refused(job, "last loaded with a system period", target=level_1, as_of="2024-01-08")
    alter(wh, "people", "DROP city")
    assert_refused(job, "There is no column 'city'", as_of="2024-01-07")


def test_a_date_scan_between_its_plan_and_its_scan(wh):
    job = jobs.DateScan(wh)
    alter(wh, "people", "DROP left_on", "ADD born_on DATE DEFAULT '0001-01-01'")
    assert job.run({})["tables_failed"] == 1
    alter(wh, "contracts", "ALTER d TYPE TIMESTAMP")
    assert steps.scan(wh)["columns_scanned"] == 2
    assert steps.bank(wh) == {("people", "born_on", "0001-01-01"): 2, ("contracts", "d", "9999-01-01"): 1}


def test_a_profile(wh):
    job = jobs.Profile(wh)
    job.run()
    alter(wh, "people", "ADD note TEXT", "ALTER id TYPE TEXT", "DROP left_on")
    job.run({})
    drift = "SELECT column_name FROM {store}.dq_profile_drift WHERE kind = 'schema' ORDER BY 1"
    assert wh.sql(drift) == [("id",), ("left_on",), ("note",)]
