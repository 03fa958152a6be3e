"""What the pages and notifiers make of Airflow's own retries, schedules and dead workers."""

import multiprocessing
from datetime import UTC, datetime

import pytest

from airflow_dq_provider.version_compat import dag_bag, prepare_dag_test
from tests.report.metadata import known_to_airflow
from tests.report.tasks import run_id_of, run_task
from tests.report.visitor import attention, state
from tests.rules.orders import Orders

DAG_FILE = """
from datetime import timedelta
from pathlib import Path

import duckdb
from airflow.sdk import DAG

from airflow_dq_provider.operators import SUMMARY, RuleCheckOperator


def tell(context):
    with (Path(__file__).parent / "told.txt").open("a") as file:
        file.write(context["task"].render_template(SUMMARY, context) + "\\f")


with DAG("retried"):
    RuleCheckOperator(
        task_id="check", max_failed_rate=0, retries=1, retry_delay=timedelta(), on_failure_callback=tell,
        on_retry_callback=[tell, lambda context: duckdb.connect({file!r}).execute({rename!r})], **{arguments!r}
    )
"""


@pytest.mark.engines("duckdb")
@pytest.mark.other_processes
def test_a_retry_that_fails_early_is_told_without_the_first_trys_figures(wh, admin, tmp_path, monkeypatch):
    orders = Orders(wh, (1, "a", 1, -1))
    arguments = {"conn_id": wh.conn_id, "store_schema": wh.store, **orders.arguments}
    rename = f"ALTER TABLE {orders.name} RENAME TO renamed"
    (tmp_path / "dag.py").write_text(DAG_FILE.format(file=wh.connection["host"], rename=rename, arguments=arguments))
    monkeypatch.setattr("airflow.settings.DAGS_FOLDER", str(tmp_path))
    bag = dag_bag(tmp_path / "dag.py")
    prepare_dag_test(bag)
    assert bag.dags["retried"].test(logical_date=datetime(2024, 2, 1, tzinfo=UTC)).state == "failed"

    first, second, _ = (" ".join(text.split()) for text in (tmp_path / "told.txt").read_text().split("\f"))
    assert "rows failed 1" in first
    assert f"Rule check of {orders.name}: failed There is no table 'orders'" in second
    assert "rows failed" not in second
    assert "There is no table" in admin.open("overview").rows("Needs attention")[0]["what"]


@pytest.mark.engines("duckdb")
def test_a_dag_that_airflow_has_had_no_reason_to_run_is_not_overdue(wh, admin, later):
    dag_id, orders = wh.store, Orders(wh, (1, "a", 1, 5))
    run_task(wh, 1, dag_id=dag_id, **orders.arguments)
    with known_to_airflow(dag_id, run_id_of(1), "check") as update:
        later(days=2)
        assert state(admin) == [("passed",)]
        update("dag", is_paused=True)
        assert state(admin) == [("not running",)]


@pytest.mark.engines("postgres")
def test_a_killed_worker_is_a_failed_check(wh, admin, later):
    dag_id, orders = wh.store, Orders(wh, (1, "a", 1, 5), (2, "a", 2, 5))
    slow = {**orders.arguments, "rules": [{"id": "slow", "violated_when": "pg_sleep(60)::text = 'x'"}]}
    run_task(wh, 1, dag_id=dag_id, **orders.arguments)
    worker = multiprocessing.get_context("fork").Process(
        target=run_task, args=(wh, 2), kwargs={"dag_id": dag_id, **slow}
    )
    with known_to_airflow(dag_id, run_id_of(2), "check") as update:
        worker.start()
        while not wh.sql("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND query LIKE '%{data}%'"):
            assert worker.is_alive()
        assert state(admin) == [("passed",)]
        worker.kill()
        worker.join()
        update("task_instance", state="failed")
        assert [(kind, "Its worker stopped" in what) for kind, _, what in attention(admin)] == [("check failed", True)]
        assert admin.open(f"run?dag_id={dag_id}&run_id={run_id_of(2)}").rows("Tasks", "outcome") == [("failed",)]
    later(hours=25)  # without Airflow's word, as in a report
    assert state(admin) == [("check failed",)]
