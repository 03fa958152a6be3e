"""Backfills and the nightly DAG, driven through Airflow's API."""

from datetime import timedelta

import psutil

from airflow_dq_provider.operators import RuleCheckOperator
from tests.e2e.airflow import TODAY
from tests.support.dags import DAGS


def test_it_listens_on_loopback_only(airflow):
    sockets = [each for child in psutil.Process(airflow.process.pid).children(True) for each in child.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_a_backfill_newest_first_and_three_at_once_equals_one_run(airflow, monkeypatch):
    # The week before yesterday. Unpausing also runs yesterday, beside the backfill.
    first, last = TODAY - timedelta(days=8), TODAY - timedelta(days=2)
    airflow.sql("CREATE TABLE sales.orders_in_order AS TABLE sales.orders")
    airflow.backfill("dq_rule_check", first, last, max_active_runs=3, run_backwards=True)
    airflow.api("PATCH", "dags/dq_rule_check", is_paused=False)
    runs = airflow.finished_runs("dq_rule_check", "backfill", 7)
    airflow.finished_runs("dq_rule_check", "scheduled", 1)

    monkeypatch.setenv("AIRFLOW_CONN_SAMPLE", airflow.warehouse)
    RuleCheckOperator(
        task_id="once",
        conn_id="sample",
        store_schema="dq_in_order",
        table="sales.orders_in_order",
        key=["order_id"],
        rules_file=DAGS / "rules" / "orders.yaml",
        time_column="ordered_at",
        window_end=TODAY,
        status_column="status",
        passed_status=1,
        hold_by=["customer"],
    ).execute({})

    def state(store, table):
        errors = f"SELECT order_id, dq_rule_id, dq_resolution FROM {store}.dq_errors_sales_{table} ORDER BY 1, 2"
        return airflow.sql(f"SELECT order_id, status FROM sales.{table} ORDER BY 1"), airflow.sql(errors)

    expected = state("dq_in_order", "orders_in_order")
    assert {status for _, status in expected[0]} == {0, 1, 6, 7}
    assert state("dq", "orders") == expected

    results = "SELECT dq_run_id, rule_id, rows_checked, rows_failed FROM dq.dq_rule_results ORDER BY 1, 2"
    before = airflow.sql(results)
    assert airflow.clear("dq_rule_check", runs[0]["dag_run_id"], "check")["state"] == "success"
    assert state("dq", "orders") == expected
    assert airflow.sql(results) == before
    assert airflow.sql("SELECT count(*) FROM dq.dq_runs") == [(8,)]


def test_the_nightly_dag_on_its_schedule_and_in_a_backfill(airflow):
    airflow.last_night()
    day = TODAY - timedelta(days=5, hours=-2)
    airflow.backfill("dq_nightly", day, day, max_active_runs=1)
    (run,) = airflow.finished_runs("dq_nightly", "backfill", 1)
    jobs = airflow.sql("SELECT job FROM dq.dq_runs WHERE dag_id = 'dq_nightly' AND run_id = %s", run["dag_run_id"])
    assert sorted(jobs) == [("rules",), ("rules",), ("scrub",)]
    assert airflow.sql("SELECT count(*) FROM sales.published") == airflow.sql(
        "SELECT count(*) FROM sales.orders WHERE status = 1"
    )
    events = airflow.api("GET", "assets/events")["asset_events"]
    assert [event["extra"]["rows_checked"] > 0 for event in events] == [True, True]
