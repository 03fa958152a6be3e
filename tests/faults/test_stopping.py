"""A task that ends early takes its query with it."""

import signal
import socket
import time

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException, AirflowTaskTimeout

from airflow_dq_provider.engines.base import Engine
from tests.faults.jobs import CONTEXT, FirstCheck, FirstMerge, Undo, each_job

pytestmark = pytest.mark.engines("duckdb", "postgres")

ENDLESS = {
    "postgres": "SELECT pg_sleep(600)",
    "duckdb": "SELECT count(*) FROM range(100000000000) t(n) WHERE sin(n) = 0.5",
}


def time_out(task):
    raise AirflowTaskTimeout("Timeout")


def mark_failed(task):
    task.on_kill()


def drop_the_connection(task):
    with socket.fromfd(task._engine._connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line:
        line.shutdown(socket.SHUT_RDWR)


def assert_no_query_runs(wh):
    deadline = time.monotonic() + 30
    while wh.name == "postgres" and wh.sql("SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'"):
        assert time.monotonic() < deadline
        time.sleep(0.1)


@each_job(FirstCheck, FirstMerge, Undo)
def test_the_query_stops_and_nothing_changes(wh, kind, monkeypatch):
    job, send = kind(wh), Engine._wait_for
    before = job.users_rows()

    def slow(engine, sql):
        if job.midway not in sql:
            return send(engine, sql)
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        return send(engine, ENDLESS[wh.name])

    for stop in [time_out, mark_failed, *[drop_the_connection] * (wh.name == "postgres")]:
        task = job.task()
        # Airflow stops a task from a signal handler.
        previous = signal.signal(signal.SIGALRM, lambda *_, stop=stop, task=task: stop(task))
        try:
            with monkeypatch.context() as patched, pytest.raises((AirflowException, AirflowTaskTimeout)) as ending:
                patched.setattr(Engine, "_wait_for", slow)
                task.execute(CONTEXT)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, previous)
        assert not isinstance(ending.value, AirflowFailException)
        assert_no_query_runs(wh)
        assert job.users_rows() == before
        assert job.work_tables() == [] or (stop is drop_the_connection and isinstance(job, FirstCheck))
        outcome = "running" if stop is drop_the_connection else "failed"
        assert wh.sql("SELECT outcome FROM {store}.dq_runs WHERE run_id = 'tonight'") == [(outcome,)]
