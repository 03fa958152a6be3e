"""Tries that fail at a statement or are killed, and the retry after them."""

import multiprocessing
import os
import random
import re
import signal
import threading
from contextlib import suppress

import pytest
from airflow.providers.common.compat.sdk import AirflowException

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import WarehouseError
from tests.faults.jobs import FirstCheck, FirstMerge, Prune, Undo, each_job

pytestmark = pytest.mark.engines("duckdb", "postgres")

_VARYING = re.compile(r"dq_work_\w{8}|'[^']*'(?<!'running')(?<!'success')(?<!'failed')|\d+\.\d+|\d{9,}")
# Dropping one work table stands for the rest.
_ALIKE = re.compile(r"(SET [^\n]*DROP|DROP TABLE \S*dq_work\S*$)")


def assert_whole(job, clean):
    assert job.users_rows() in (clean.before, clean.after)
    # On PostgreSQL a check commits its work tables, and the next one sweeps them.
    assert job.work_tables() == [] or (job.wh.name == "postgres" and isinstance(job, FirstCheck))


def assert_a_retry_ends_like_one_run(job, clean):
    result = job.run()
    assert (job.state(), job.work_tables()) == (clean.state(), [])
    # A second pruning finds nothing left to remove.
    assert result == clean.result or isinstance(job, Prune)
    assert job.wh.sql("SELECT outcome FROM {store}.dq_runs WHERE run_id = 'tonight'") == [("success",)]


@each_job(postgres_only=[FirstCheck, FirstMerge, Undo])
def test_a_failure_at_each_statement_in_turn(wh, kind, clean, monkeypatch):
    """Each try fails at the first statement that no try has failed at: once before it is sent, once after a write."""
    job, send, failed_at = kind(wh), Engine._wait_for, set()

    def one_try():
        count, in_transaction = len(failed_at), False

        def fail_once(*place):
            if len(failed_at) == count and place not in failed_at:
                failed_at.add(place)
                raise WarehouseError("The network is down.")

        def faulty(engine, sql):
            nonlocal in_transaction
            alike = _ALIKE.match(sql)
            shape = alike[1].split()[0] if alike else _VARYING.sub("", sql)
            if not sql.startswith("SELECT pg_advisory_unlock"):
                fail_once(shape, "unsent")
            reply = send(engine, sql)
            in_transaction = (sql.startswith("BEGIN") or in_transaction) and not sql.endswith(("COMMIT", "ROLLBACK"))
            if not in_transaction and (sql.endswith("COMMIT") or sql.startswith(("INSERT", "CREATE", "DROP"))):
                fail_once(shape, "unanswered")
            return reply

        with monkeypatch.context() as patched, suppress(AirflowException):
            patched.setattr(Engine, "_wait_for", faulty)
            job.run()
        return len(failed_at) > count

    while one_try():
        assert_whole(job, clean)
    assert any(job.midway in shape for shape, _ in failed_at)
    assert_a_retry_ends_like_one_run(job, clean)


def run_until_killed(job, connection, statements, delay):
    os.environ["AIRFLOW_CONN_WAREHOUSE"] = connection
    send, sent = Engine._wait_for, iter(range(1, 10_000))

    def counted(engine, sql):
        if next(sent) == statements:
            threading.Timer(delay, os.kill, [os.getpid(), signal.SIGKILL]).start()
        return send(engine, sql)

    Engine._wait_for = counted
    job.run()
    os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.other_processes
@each_job(FirstCheck, FirstMerge, Undo)
def test_a_worker_that_is_killed_at_random_moments(wh, kind, clean):
    job, pick = kind(wh), random.Random(kind.__name__)
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__, "airflow.providers.postgres.hooks.postgres"])
    for statements in sorted(pick.sample(range(1, clean.statements), k=3)):
        arguments = (job, os.environ["AIRFLOW_CONN_WAREHOUSE"], statements, pick.uniform(0, 0.004))
        worker = processes.Process(target=run_until_killed, args=arguments)
        worker.start()
        worker.join()
        assert worker.exitcode == -signal.SIGKILL
        assert_whole(job, clean)
    assert_a_retry_ends_like_one_run(job, clean)
