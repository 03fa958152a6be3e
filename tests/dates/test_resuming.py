"""Scans that are killed, stopped, out of time, or run side by side."""

import multiprocessing
import os
import signal
from datetime import timedelta

import pytest
from airflow.providers.common.compat.sdk import AirflowException

from airflow_dq_provider.operators import ScanDatesOperator, SummarizeDateScanOperator
from tests.dates.steps import bank, banked_tables, create_tables, plan, scan

pytestmark = pytest.mark.engines("duckdb", "postgres")


def run_workers(wh, chunks):
    """A forked process for each chunk, as in Airflow, all let go at once. Returns their exit codes."""
    processes = multiprocessing.get_context("fork")
    start = processes.Barrier(len(chunks))

    def work(chunk):
        start.wait()
        wh.run(ScanDatesOperator, {"run_id": chunk}, chunk=chunk)

    workers = [processes.Process(target=work, args=[chunk]) for chunk in chunks]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    return [worker.exitcode for worker in workers]


@pytest.mark.other_processes
def test_a_killed_scan_resumes_and_counts_nothing_twice(wh, watch):
    tester = os.getpid()

    def die_between_the_values_and_the_row_that_makes_them_count(engine, sql):
        if os.getpid() != tester and "dq_date_scan_log" in sql and "'fatal'" in sql:
            os.kill(os.getpid(), signal.SIGKILL)

    create_tables(wh, "a", "fatal", "z")
    (chunk,) = plan(wh, refresh_days=0)
    watch(die_between_the_values_and_the_row_that_makes_them_count)
    assert run_workers(wh, [chunk]) == [-signal.SIGKILL]
    assert banked_tables(wh) == ["a"]

    wh.insert("a", [("9000-01-01",)])  # found only if the table is read again
    first, second = (wh.run(ScanDatesOperator, {"run_id": chunk}, chunk=chunk) for _ in range(2))
    assert first == second
    result = wh.run(SummarizeDateScanOperator, scans=first)
    assert (result["columns_scanned"], result["findings"], result["new_findings"]) == (3, 3, 3)
    assert bank(wh) == {(table, "d", "9999-01-01"): 1 for table in ("a", "fatal", "z")}


@pytest.mark.engines("duckdb")
@pytest.mark.other_processes
def test_three_tasks_on_one_duckdb_file_all_finish(wh):
    create_tables(wh, *"abcdef")
    assert run_workers(wh, plan(wh, chunks=3)) == [0, 0, 0]
    assert banked_tables(wh) == list("abcdef")


def test_what_is_past_the_time_budget_stays_due(wh):
    create_tables(wh, "a", "b", "c")
    (chunk,) = plan(wh)
    result = wh.run(ScanDatesOperator, chunk=chunk, time_budget=timedelta(microseconds=1))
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
