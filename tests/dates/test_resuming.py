"""Scans that are killed, stopped, out of time, or run side by side."""

import json
import signal
import subprocess
import sys
from datetime import timedelta

import pytest
from airflow.sdk.exceptions import AirflowException

from airflow_dq_provider.operators import ScanDatesOperator, SummarizeDateScanOperator
from tests.dates.steps import bank, banked_tables, create_tables, plan, scan

pytestmark = pytest.mark.engines("duckdb", "postgres")

# Dies after the values of the table `fatal` are written, and before the row that makes them count.
WORKER = """
import json, os, signal, sys
from airflow_dq_provider.operators import ScanDatesOperator
from airflow_dq_provider.store.base import Store

def append(store, item, rows, append=Store.append):
    if item.name == "dq_date_scan_log" and rows[0]["table_name"] == "fatal":
        os.kill(os.getpid(), signal.SIGKILL)
    append(store, item, rows)

Store.append = append
print("ready", flush=True)
sys.stdin.read()
ScanDatesOperator(task_id="test", **json.loads(sys.argv[1])).execute({"run_id": sys.argv[2]})
"""


def run_workers(wh, chunks):
    """A process for each chunk, all let go at once. Returns their exit codes."""
    workers = []
    for chunk in chunks:
        arguments = json.dumps({"conn_id": wh.conn_id, "store_schema": wh.store, "chunk": chunk})
        command = [sys.executable, "-c", WORKER, arguments, chunk]
        workers.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
    for worker in workers:
        assert "ready\n" in worker.stdout
    for worker in workers:
        worker.stdin.close()
    for worker in workers:
        with worker:
            worker.stdout.read()
    return [worker.returncode for worker in workers]


def test_a_killed_scan_resumes_and_counts_nothing_twice(wh):
    create_tables(wh, "a", "fatal", "z")
    (chunk,) = plan(wh, refresh_days=0)
    assert run_workers(wh, [chunk]) == [-signal.SIGKILL]
    assert banked_tables(wh) == ["a"]

    wh.insert("a", [("9000-01-01",)])  # found only if the table is read again
    first, second = (wh.run(ScanDatesOperator, {"run_id": chunk}, chunk=chunk) for _ in range(2))
    assert first == second
    result = wh.run(SummarizeDateScanOperator, scans=first)
    assert (result["columns_scanned"], result["findings"], result["new_findings"]) == (3, 3, 3)
    assert bank(wh) == {(table, "d", "9999-01-01"): 1 for table in ("a", "fatal", "z")}


@pytest.mark.engines("duckdb")
def test_three_tasks_on_one_duckdb_file_all_finish(wh):
    create_tables(wh, *"abcdef")
    assert run_workers(wh, plan(wh, chunks=3)) == [0, 0, 0]
    assert banked_tables(wh) == list("abcdef")


def test_what_is_past_the_time_budget_stays_due(wh):
    create_tables(wh, "a", "b", "c")
    (chunk,) = plan(wh)
    result = wh.run(ScanDatesOperator, chunk=chunk, time_budget=str(timedelta(microseconds=1)))
    assert (result["columns_scanned"], result["tables_left"]) == (1, 2)
    assert scan(wh)["columns_scanned"] == 2
    assert banked_tables(wh) == ["a", "b", "c"]


def test_a_stopped_scan_fails_and_blames_no_table(wh, watch):
    create_tables(wh, "a", "b", "c")
    operator = wh.operator(ScanDatesOperator, chunk=plan(wh)[0])
    watch(lambda engine, sql: operator.on_kill() if f'{wh.data}"."b"' in sql else None)
    with pytest.raises(AirflowException, match="stopped"):
        operator.execute({})
    assert banked_tables(wh) == ["a"]
    assert wh.sql("SELECT * FROM {store}.dq_date_failures") == []


def test_a_table_that_a_retry_could_read_is_no_longer_named(wh):
    create_tables(wh, "a", "b")
    (chunk,) = plan(wh)
    wh.sql("DROP TABLE {data}.a", "DROP TABLE {data}.b")
    assert wh.run(ScanDatesOperator, {"run_id": "one"}, chunk=chunk)["tables_failed"] == 2
    create_tables(wh, "a")
    retry = wh.run(ScanDatesOperator, {"run_id": "one"}, chunk=chunk)
    assert wh.run(SummarizeDateScanOperator, scans=[retry])["failed_tables"] == [f"{wh.data}.b"]
