"""Writes that a policy, a trigger or another program's lock keeps from their rows."""

import threading

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from airflow_dq_provider.engines.base import Engine
from tests.faults import jobs
from tests.faults.test_accounts import PASSWORD, log_in_as_reader
from tests.support.postgres import postgres_session

pytestmark = pytest.mark.engines("postgres")


class Passing(jobs.FirstCheck):
    def prepare(self):
        return {**super().prepare(), "where": "id = 3"}


class Replacement(jobs.Extension):
    def prepare(self):
        return {**super().prepare(), "mode": "replace"}


WRITERS = pytest.mark.parametrize(
    ("kind", "table"),
    [
        (jobs.FirstCheck, "orders"),
        (Passing, "orders"),
        (jobs.Cleaning, "people"),
        (jobs.Undo, "people"),
        (Replacement, "cities"),
        (jobs.Extension, "cities"),
    ],
)


def assert_fails_and_changes_nothing(job, **arguments):
    before = job.users_rows()
    with pytest.raises(AirflowFailException, match="Row-level security or a trigger"):
        job.run(**arguments)
    assert (job.users_rows(), job.work_tables()) == (before, [])


def add_trigger(wh, table, body):
    wh.sql(
        f"CREATE FUNCTION {{data}}.veto() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {body}; END'",
        f"CREATE TRIGGER t BEFORE UPDATE OR DELETE ON {{data}}.{table} FOR EACH ROW EXECUTE FUNCTION {{data}}.veto()",
    )


@WRITERS
def test_a_policy_that_lets_the_account_read_but_not_change(wh, monkeypatch, kind, table):
    job = kind(wh)
    wh.sql(
        f"CREATE ROLE {{data}} LOGIN PASSWORD '{PASSWORD}'",
        "CREATE SCHEMA IF NOT EXISTS {store}",
        "GRANT ALL ON SCHEMA {data}, {store} TO {data}",
        "GRANT ALL ON ALL TABLES IN SCHEMA {data}, {store} TO {data}",
        f"ALTER TABLE {{data}}.{table} ENABLE ROW LEVEL SECURITY",
        f"CREATE POLICY reads ON {{data}}.{table} FOR SELECT USING (true)",
        f"CREATE POLICY adds ON {{data}}.{table} FOR INSERT WITH CHECK (true)",
        f"SELECT FROM {{data}}.{table} FOR SHARE",  # leaves the trace of a lock on each row
    )
    assert_fails_and_changes_nothing(job, **log_in_as_reader(wh, monkeypatch))


@WRITERS
def test_a_trigger_that_swallows_the_write(wh, kind, table):
    job = kind(wh)
    add_trigger(wh, table, "RETURN NULL")
    assert_fails_and_changes_nothing(job)


@pytest.mark.parametrize("kind", [jobs.FirstCheck, Passing])
def test_a_trigger_that_puts_the_old_status_back(wh, kind):
    job = kind(wh)
    add_trigger(wh, "orders", "RETURN OLD")
    assert_fails_and_changes_nothing(job)


@pytest.mark.parametrize(("kind", "table"), [(jobs.Cleaning, "people"), (Replacement, "cities")])
def test_a_job_lets_go_of_its_locks_while_it_waits(wh, monkeypatch, kind, table):
    job, send, gave_way = kind(wh), Engine._wait_for, threading.Event()
    with postgres_session(wh) as app:
        app.execute(f"BEGIN; SELECT FROM {wh.data}.{table} FOR UPDATE")
        with pytest.raises(AirflowException, match="Gave up waiting"):
            job.run(lock_timeout=0.1)

        def commit_after_our_rollback(engine, sql):
            reply = send(engine, sql)
            if sql == "ROLLBACK":
                gave_way.set()
                app.execute("COMMIT")
            return reply

        monkeypatch.setattr(Engine, "_wait_for", commit_after_our_rollback)
        job.run(lock_timeout=20)
    assert gave_way.is_set()
