"""Runs that overlap, wait, fail halfway or are stopped."""

import json
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from airflow.sdk.exceptions import AirflowException, AirflowFailException, AirflowTaskTimeout

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.orders import Orders
from tests.support.postgres import postgres_session

pytestmark = pytest.mark.engines("duckdb", "postgres")

ENDLESS = {
    "postgres": "amount < (SELECT count(*) FROM pg_sleep(600))",
    "duckdb": "amount < (SELECT count(*) FROM range(100000000000) t(n) WHERE sin(n) = 0.5)",
}


@pytest.fixture
def before_statement(monkeypatch):
    """Arranges for an action to be taken once, just before the first statement that has some words."""
    execute = Engine.execute

    def arrange(words, action):
        def watched(engine, statement):
            sql = engine.dialect.render(statement)
            if words in sql:
                monkeypatch.setattr(Engine, "execute", execute)
                action()
            return execute(engine, sql)

        monkeypatch.setattr(Engine, "execute", watched)

    return arrange


def test_overlapping_runs_on_a_new_store_leave_the_state_of_one(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "b", 2, -1), (4, "c", 3, 5))
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(orders.check, [3, 2, 1, None, 1]))
    assert orders.statuses() == [6, 7, 6, 1]
    assert orders.errors() == [(1, "positive", None), (3, "positive", None)]


def test_a_run_that_dies_before_its_commit_leaves_nothing(wh, before_statement):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    before_statement("COMMIT", sys.exit)
    with pytest.raises(SystemExit):
        orders.check(context={"run_id": "killed"})
    assert (orders.statuses(), orders.errors()) == ([0, 0], [])
    orders.check(context={"run_id": "killed"})
    assert (orders.statuses(), len(orders.errors())) == ([6, 7], 1)
    assert wh.sql("SELECT table_name FROM information_schema.tables WHERE table_name LIKE 'dq_work%'") == []


@pytest.mark.engines("postgres")
def test_rows_that_are_sent_or_arrive_during_a_run_keep_their_status(wh, before_statement):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    with postgres_session(wh) as sender:
        before_statement('SET "status"=6', lambda: sender.execute(f"UPDATE {orders.name} SET status = 9 WHERE id = 2"))
        orders.check()
        before_statement('SET "status"=1', lambda: orders.add((3, "b", 1, -1)))
        orders.check()
    assert orders.statuses() == [6, 9, 0]


def test_a_writer_gives_up_after_lock_timeout_and_may_be_retried(wh):
    orders = Orders(wh, (1, "a", 1, -1))
    with wh.engine() as other:
        table = other.catalog.relation(orders.name).name
        with other.turn(table, table.schema), pytest.raises(AirflowException, match="Gave up waiting") as failure:
            orders.check(lock_timeout=timedelta(seconds=0.2))
    assert not isinstance(failure.value, AirflowFailException)


@pytest.mark.engines("duckdb")
def test_duckdb_waits_for_its_file_and_refuses_memory(wh, monkeypatch):
    orders = Orders(wh, (1, "a", 1, -1))
    script = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    command = [sys.executable, "-c", script, wh.connection["host"]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(AirflowException, match="Gave up waiting"):
            orders.check(lock_timeout=0)
        threading.Timer(0.5, holder.stdin.close).start()
        assert orders.check()["rows_failed"] == 1

    for connection in ("duckdb:///data/dq.duckdb", json.dumps({"conn_type": "duckdb", "host": ":memory:"})):
        monkeypatch.setenv("AIRFLOW_CONN_MEMORY", connection)
        with pytest.raises(AirflowFailException, match=":memory:"):
            orders.check(conn_id="memory")


@pytest.mark.parametrize("how", ["on_kill", "timeout"])
def test_stopping_the_task_stops_the_query(wh, before_statement, how):
    orders = Orders(wh, (1, "a", 1, -1))
    rules = [{"id": "endless", "violated_when": ENDLESS[wh.name]}]
    operator = wh.operator(RuleCheckOperator, **{**orders.arguments, "rules": rules})

    # Airflow does both from a signal handler.
    def stop(*_):
        if how == "timeout":
            raise AirflowTaskTimeout("Timeout")
        operator.on_kill()

    previous = signal.signal(signal.SIGALRM, stop)
    before_statement('_findings" AS', lambda: signal.setitimer(signal.ITIMER_REAL, 0.3))
    try:
        with pytest.raises(AirflowTaskTimeout if how == "timeout" else AirflowException):
            operator.execute({})
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
    assert orders.statuses() == [0]
    assert wh.sql("SELECT outcome FROM {store}.dq_runs") == [("failed",)]
    if wh.name == "postgres":
        assert wh.sql("SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == []
