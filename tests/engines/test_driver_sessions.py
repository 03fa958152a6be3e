"""Transactions, work tables, locks and cancelling on Teradata and HANA, against fakes of their drivers."""

import re
import threading

import pytest
import sqlalchemy as sa

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.hana import HanaEngine
from airflow_dq_provider.engines.teradata import TeradataEngine
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.types import INTEGER
from tests.support.sessions import HanaSession, Result, Server, TeradataSession, TeraModeSession
from tests.support.skips import need

STORE = SchemaName("dq")
FEED = Table(TableName(SchemaName("sales"), "feed"), ["id", "status"])
DRIVERS = {
    "teradata-ansi": ("teradatasql", TeradataEngine, TeradataSession),
    "teradata-tera": ("teradatasql", TeradataEngine, TeraModeSession),
    "hana": ("hdbcli", HanaEngine, HanaSession),
}


@pytest.fixture(params=DRIVERS)
def server(request):
    driver, engine_class, session_class = DRIVERS[request.param]
    need(driver)
    server = Server()
    server.kind = session_class
    server.connect = lambda lock_timeout=5: engine_class(lambda: session_class(server), Options(lock_timeout))
    return server


def two_writes(engine, store=STORE):
    """A work table comes between the writes, where its DDL would commit the first."""
    plan = engine.plan(store)
    plan.dml("First", sa.update(FEED).values(status=6))
    ids = plan.create_from_query("ids", "List", sa.select(FEED.c.id), ["id"])
    plan.values_table("constants", "Fill", {"n": INTEGER}, [[1], [2]])
    plan.dml("Second", sa.delete(FEED).where(FEED.c.id.in_(sa.select(ids))))
    return plan


def verbs(statements):
    return [word for sql in statements if (word := sql.split()[0]) not in ("SET", "SELECT", "LOCKING")]


def once(answer):
    answers = iter([answer])
    return lambda session: next(answers, None)


def test_work_tables_are_created_before_the_transaction_and_dropped_after_it(server):
    with server.connect() as engine:
        engine.run(two_writes(engine))
        assert server.sessions[0].commits_itself
    assert verbs(server.committed) == ["CREATE", "CREATE", "UPDATE", "INSERT", "INSERT", "DELETE", "DROP", "DROP"]
    assert server.sessions[0].is_closed


def test_a_failure_keeps_no_write_and_leaves_the_session_usable(server):
    server.answers["^DELETE"] = server.kind.error(server.kind.BAD_SQL, "The first error.")
    with server.connect() as engine:
        with pytest.raises(errors.BadSql, match="The first error"):
            engine.run(two_writes(engine))
        engine.execute("INSERT INTO log VALUES ('failed')")
    assert verbs(server.committed) == ["CREATE", "CREATE", "DROP", "DROP", "INSERT"]


def test_a_deadlock_sends_the_whole_transaction_again(server):
    server.answers["^DELETE"] = once(server.kind.error(server.kind.DEADLOCK))
    with server.connect() as engine:
        engine.run(two_writes(engine))
    assert (verbs(server.sent).count("UPDATE"), verbs(server.committed).count("UPDATE")) == (2, 1)


def test_half_a_plan_is_not_committed_when_the_rollback_fails(server):
    server.answers["^DELETE"] = server.kind.error(server.kind.BAD_SQL)
    server.answers["<rollback>"] = server.kind.error(server.kind.CONNECTION_LOST)
    with server.connect() as engine, pytest.raises(errors.BadSql):
        engine.run(two_writes(engine))
    assert "UPDATE" not in verbs(server.committed)


def test_a_failed_create_drops_the_tables_before_it(server):
    server.answers["(?i)^CREATE.*_constants"] = server.kind.error(server.kind.BAD_SQL)
    with server.connect() as engine, pytest.raises(errors.BadSql):
        engine.run(two_writes(engine))
    assert verbs(server.committed) == ["CREATE", "DROP"]


def test_a_failed_drop_does_not_fail_a_committed_plan(server, caplog):
    server.answers["^DROP"] = server.kind.error(server.kind.CONNECTION_LOST)
    with server.connect() as engine:
        engine.run(two_writes(engine))
    assert "DELETE" in verbs(server.committed)
    assert "Could not drop the work table" in caplog.text


def test_only_old_work_tables_are_swept_and_only_once(server):
    old = ["dq_work_0123abcd_findings", "dq_work_orders", "dq_run_log"]
    server.answers["CreateTimeStamp <|create_time <"] = Result([(name,) for name in old])
    with server.connect() as engine:
        for _ in range(2):
            engine.run(two_writes(engine))
    assert [name for name in old for sql in server.sent if sql.startswith("DROP") and name in sql] == old[:1]


def test_a_plan_without_a_store_uses_temporary_tables(server):
    with server.connect() as engine:
        engine.run(two_writes(engine, store=None))
    creates = [sql for sql in server.sent if sql.startswith("CREATE")]
    temporary = r'(?s)CREATE MULTISET VOLATILE .* ON COMMIT PRESERVE ROWS|CREATE LOCAL TEMPORARY COLUMN TABLE "#.*'
    assert [bool(re.fullmatch(temporary, sql)) for sql in creates] == [True, True]


def test_the_script_shows_the_statements_in_the_order_that_they_run(server):
    with server.connect() as engine:
        script = engine.script(two_writes(engine))
    assert re.findall(r"(?m)^(CREATE|UPDATE|DELETE)", script) == ["CREATE", "CREATE", "UPDATE", "DELETE"]


def test_cancel_stops_the_statement_and_cleans_up(server):
    def slow(session):
        threading.Thread(target=engine.cancel).start()
        assert session.cancelled.wait(10)
        return session.error(session.CANCELLED)

    server.answers["^DELETE"] = slow
    with server.connect() as engine, pytest.raises(errors.Cancelled):
        engine.run(two_writes(engine))
    assert verbs(server.committed) == ["CREATE", "CREATE", "DROP", "DROP"]


def test_a_session_that_cannot_be_set_up_is_closed(server):
    server.answers["^SET"] = server.kind.error(server.kind.BAD_SQL)
    with pytest.raises(errors.BadSql):
        server.connect()
    assert server.sessions[0].is_closed


def test_a_lock_outlasts_commits_and_keeps_out_only_writers_of_its_table(server):
    with server.connect() as first, server.connect(lock_timeout=0.1) as second:
        with first.lock(FEED.full_name, STORE):
            first.run(two_writes(first))
            with pytest.raises(errors.LockTimeout, match=r"working on sales\.feed"), second.lock(FEED.full_name, STORE):
                pass
            with second.lock(TableName(STORE, "other"), STORE):
                assert len(server.locks) == 2
        with second.lock(FEED.full_name, STORE):
            assert len(server.locks) == 1
        assert not server.locks
    assert all(session.is_closed for session in server.sessions)


def test_a_waiting_writer_gets_its_lock_when_the_holder_dies(server):
    with server.connect() as first, server.connect() as second, first.lock(FEED.full_name, STORE):
        (holder,) = server.locks.values()
        threading.Timer(0.1, holder.close).start()
        with second.lock(FEED.full_name, STORE):
            assert holder.is_closed


def test_cancel_ends_the_wait_for_a_lock(server):
    with server.connect() as first, server.connect(lock_timeout=60) as second, first.lock(FEED.full_name, STORE):
        threading.Timer(0.1, second.cancel).start()
        with pytest.raises(errors.Cancelled), second.lock(FEED.full_name, STORE):
            pass


def test_a_writer_that_lost_its_lock_commits_nothing(server):
    with server.connect() as engine, engine.lock(FEED.full_name, STORE):
        (holder,) = server.locks.values()
        server.answers["^DELETE"] = lambda session: holder.close()
        with pytest.raises(errors.WarehouseError, match="lost its lock"):
            engine.run(two_writes(engine))
    assert "UPDATE" not in verbs(server.committed)


@pytest.mark.parametrize("loses_the_race", [False, True])
def test_the_lock_table_and_its_row_are_made_on_first_use(server, loses_the_race):
    missing, exists, duplicate = (259, 288, 301) if server.kind is HanaSession else (3807, 3803, 2801)
    server.answers["NOWAIT"] = once(server.kind.error(missing))
    if loses_the_race:
        server.answers |= {"^CREATE": server.kind.error(exists), "^INSERT": server.kind.error(duplicate)}
    with server.connect() as engine, engine.lock(FEED.full_name, STORE):
        assert server.locks
    create, insert = (sql for sql in server.sent if verbs([sql]))
    assert re.search("UNIQUE PRIMARY INDEX|PRIMARY KEY", create)
    assert insert.endswith("VALUES ('sales.feed')")
