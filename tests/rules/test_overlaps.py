"""Runs that wait for other writers, or meet them halfway."""

import json
import subprocess
import sys
import threading
from datetime import timedelta

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from tests.rules.orders import Orders
from tests.support.postgres import postgres_session

pytestmark = pytest.mark.engines("duckdb", "postgres")


@pytest.mark.engines("postgres")
def test_rows_that_are_sent_or_arrive_during_a_run_keep_their_status(wh, before_statement):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    with postgres_session(wh) as sender:
        before_statement('SET "status"=6', lambda: sender.execute(f"UPDATE {orders.name} SET status = 9 WHERE id = 2"))
        orders.check()
        before_statement("READ COMMITTED", lambda: orders.add((3, "b", 1, -1)))
        orders.check()
    assert orders.statuses() == [6, 9, 0]


@pytest.mark.always_on("duckdb", "postgres")
def test_a_writer_gives_up_after_lock_timeout_and_may_be_retried(wh):
    orders = Orders(wh, (1, "a", 1, -1))
    with wh.engine() as other:
        table = other.catalog.relation(orders.name).name
        with other.lock(table, table.schema), pytest.raises(AirflowException, match="Gave up waiting") as failure:
            orders.check(lock_timeout=timedelta(seconds=0.2))
    assert not isinstance(failure.value, AirflowFailException)


@pytest.mark.engines("duckdb")
@pytest.mark.other_processes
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
