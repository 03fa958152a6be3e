"""The chain of migrations: with the real ones, and with a later one that changes a table and its view."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import pytest
import sqlalchemy as sa
from airflow.providers.common.compat.sdk import AirflowFailException

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError, WarehouseError
from airflow_dq_provider.sql.types import INTEGER, NAME, TIMESTAMP
from airflow_dq_provider.store import migrations
from airflow_dq_provider.store.base import FORMAT_VERSION, Store, StoreTable, latest_try
from airflow_dq_provider.store.migrations import Migration
from airflow_dq_provider.store.registry import REGISTRY
from tests.store import lived_in
from tests.support.command import dq_json, dq_on
from tests.support.snapshots import each_engine, snapshot

OLD_LOG = StoreTable("dq_note_log", {"dq_run_id": NAME, "logged_at": TIMESTAMP}, ["dq_run_id"])
OLD_VIEW = latest_try("dq_notes", OLD_LOG)
LOG = replace(OLD_LOG, columns={"dq_run_id": NAME, "author": NAME, "words": INTEGER, "logged_at": TIMESTAMP})
VIEW = latest_try("dq_notes", LOG)
NEVER_USED = StoreTable("dq_unused_log", {"dq_run_id": NAME})


def count_words(store):
    if store.has(LOG):
        notes = store.table(LOG)
        store.execute(sa.update(notes).where(notes.c.words.is_(None)).values(words=7))


LATER = Migration(FORMAT_VERSION + 1, "count the words", reshapes=[LOG, VIEW, NEVER_USED], backfill=count_words)


def upgrade(monkeypatch, migration=LATER):
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, migration])


def write_notes(store):
    store.ensure(OLD_LOG, OLD_VIEW)
    store.append(OLD_LOG, [{"dq_run_id": "first"}])


def back_to_format_1(wh):
    later = wh.sql("SELECT object_name FROM {store}.dq_store_objects WHERE kind = 'row digests'")
    wh.sql(
        *(f"DROP TABLE {{store}}.{name}" for (name,) in later),
        "DROP TABLE {store}.dq_store_objects",
        "DROP TABLE {store}.dq_store_migrations",
        "UPDATE {store}.dq_store SET format_version = 1 WHERE format_version > 1",
    )


def migrate(wh):
    with wh.engine() as engine:
        return [migration.name for migration in Store(engine, wh.store).migrate()]


def registered(wh):
    """Those of the kinds that format 1 has."""
    columns = ", ".join(name for name in REGISTRY.columns if name != "logged_at")
    return sorted(wh.sql(f"SELECT {columns} FROM {{store}}.dq_store_objects WHERE kind <> 'row digests'"), key=str)


def assert_migrated(wh):
    assert wh.sql("SELECT dq_run_id, author, words FROM {store}.dq_notes") == [("first", None, 7)]
    assert sorted(wh.sql("SELECT name FROM {store}.dq_store_migrations")) == sorted(
        (migration.name,) for migration in migrations.MIGRATIONS
    )
    assert wh.sql("SELECT MAX(format_version) FROM {store}.dq_store") == [(migrations.MIGRATIONS[-1].version,)]


@pytest.fixture
def notes(wh):
    with wh.engine() as engine:
        write_notes(Store(engine, wh.store))
    return wh


@pytest.mark.parametrize("version", [FORMAT_VERSION, FORMAT_VERSION + 1], ids=["same format", "next format"])
def test_a_reader_says_what_to_run_and_the_first_writer_migrates(notes, monkeypatch, version):
    upgrade(monkeypatch, replace(LATER, version=version))
    with notes.engine() as engine:
        store = Store(engine, notes.store)
        with pytest.raises(ConfigError, match="older release. Run any job on it, or `dq migrate`"):  # noqa: RUF043
            store.table(VIEW)
        assert store.read(REGISTRY, sa.select(store.table(REGISTRY))) == []
        store.ensure()
        assert store.read(VIEW, sa.select(store.table(VIEW).c.words)) == [{"words": 7}]
        assert not store.has(NEVER_USED)
    assert_migrated(notes)
    assert migrate(notes) == []


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.parametrize(("table", "expected"), [("orders", []), ("dq_rules", ["backfilled"])])
def test_a_new_store_only_logs_the_chain_unless_a_table_of_it_was_made_beforehand(wh, monkeypatch, table, expected):
    wh.sql("CREATE SCHEMA {store}", f"CREATE TABLE {{store}}.{table} (rule_id TEXT)")
    calls = []
    upgrade(monkeypatch, replace(LATER, backfill=lambda _: calls.append("backfilled")))
    with wh.engine() as engine:
        Store(engine, wh.store).ensure()
    assert (calls, migrate(wh), registered(wh)) == (expected, [], [])


@pytest.mark.sampled(0)
def test_the_objects_that_a_migration_finds_are_those_that_jobs_register(wh):
    orders = lived_in.live(wh)
    orders.check(status_column=None, error_table=f"{wh.data}.own_errors")
    by_jobs = registered(wh)
    assert {kind for kind, *_ in by_jobs} == {
        *("errors", "holds", "held view", "event log", "statuses", "change log", "undo log")
    }
    wh.sql("CREATE TABLE {store}.dq_trail_of_my_own (dq_run_id INT, dq_event INT)")
    back_to_format_1(wh)
    assert migrate(wh) == [migration.name for migration in migrations.MIGRATIONS]
    assert registered(wh) == by_jobs


@pytest.mark.engines("duckdb", "postgres", "hana_plan")
@pytest.mark.parametrize("is_sent", [False, True], ids=["unsent", "unanswered"])
def test_it_resumes_after_a_failure_at_any_statement(notes, monkeypatch, is_sent):
    people = notes.create("people", "id int, city text", [(1, " Oslo")])
    lived_in.clean(notes, key="id", cleaning=[lived_in.TRIM])
    expected = registered(notes)
    assert [table for *_, table in expected] == [people.split(".")[1]]
    back_to_format_1(notes)
    upgrade(monkeypatch)
    send, failed_at = Engine._wait_for, []

    def faulty(engine, sql):
        shape = re.sub(r"'\d{4}-[^']*'", "", sql)
        if len(failed_at) > failures or shape in failed_at or "advisory_unlock" in sql:
            return send(engine, sql)
        failed_at.append(shape)
        if is_sent:
            send(engine, sql)
        raise WarehouseError("The network is down.")

    failures = -1
    while len(failed_at) > failures:
        failures = len(failed_at)
        with monkeypatch.context() as patched, suppress(WarehouseError):
            patched.setattr(Engine, "_wait_for", faulty)
            migrate(notes)
    assert {sql.split()[0] for sql in failed_at} >= {"CREATE", "INSERT", "ALTER", "UPDATE"}
    assert_migrated(notes)
    assert registered(notes) == expected


@pytest.mark.engines("duckdb", "postgres", "bigquery")
def test_runs_that_race_migrate_once(notes, monkeypatch):
    back_to_format_1(notes)
    upgrade(monkeypatch)
    opened = threading.Barrier(4)

    def race(_):
        with notes.engine() as engine:
            store = Store(engine, notes.store)
            opened.wait(timeout=60)
            applied = store.migrate()
            assert store.read(VIEW, sa.select(store.table(VIEW).c.words)) == [{"words": 7}]
            return len(applied)

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(race, range(4))) == [0, 0, 0, len(migrations.MIGRATIONS)]
    assert_migrated(notes)


@pytest.mark.engines("duckdb", "postgres")
def test_users_own_views_and_columns_stay(notes, monkeypatch):
    notes.sql(
        "CREATE VIEW {data}.mine AS SELECT dq_run_id FROM {store}.dq_notes",
        "CREATE VIEW {data}.all_of_it AS SELECT * FROM {store}.dq_notes",
        "ALTER TABLE {store}.dq_note_log ADD COLUMN remark TEXT DEFAULT 'kept'",
    )
    upgrade(monkeypatch)
    migrate(notes)
    assert_migrated(notes)
    assert notes.sql("SELECT dq_run_id FROM {data}.mine UNION SELECT dq_run_id FROM {data}.all_of_it") == [("first",)]
    assert notes.sql("SELECT remark FROM {store}.dq_note_log") == [("kept",)]


@pytest.fixture
def colleague(notes, monkeypatch):
    """A second account, which was granted all that a store of format 1 held."""
    notes.create("people", "id int, city text", [(1, " Oslo")])
    lived_in.profile(notes)
    back_to_format_1(notes)
    notes.sql(
        "CREATE ROLE {data} LOGIN PASSWORD 'colleague'",
        "GRANT ALL ON SCHEMA {data}, {store} TO {data}",
        "GRANT ALL ON ALL TABLES IN SCHEMA {data}, {store} TO {data}",
    )
    login = {"login": notes.data, "password": "colleague"}
    monkeypatch.setenv("AIRFLOW_CONN_COLLEAGUE", json.dumps({**notes.connection, **login}))
    return {"conn_id": "colleague", "key": "id", "cleaning": [lived_in.TRIM]}


@pytest.mark.engines("postgres")
def test_grants_stay_and_reach_the_new_tables(notes, colleague, monkeypatch):
    notes.sql("REVOKE INSERT ON {store}.dq_store FROM {data}")
    upgrade(monkeypatch)
    migrate(notes)
    assert notes.sql("SELECT has_table_privilege('{data}', '{store}.dq_notes', 'SELECT')") == [(True,)]
    assert lived_in.clean(notes, **colleague)["cells_changed"] == 1


@pytest.mark.engines("postgres")
def test_an_account_that_may_not_migrate_says_who_can(notes, colleague, monkeypatch):
    upgrade(monkeypatch)
    with pytest.raises(AirflowFailException, match="Run `dq migrate` once with the account that owns the store"):
        lived_in.clean(notes, **colleague)
    migrated = dq_json(notes, "migrate")
    assert (migrated["format_version"], migrated["applied"][-1]) == (LATER.version, LATER.name)
    assert lived_in.clean(notes, **colleague)["cells_changed"] == 1


@pytest.mark.engines("duckdb")
def test_the_command_creates_no_store(wh):
    assert "There is no store" in dq_on(wh, "migrate", exit_code=2).stderr
    with wh.engine() as engine:
        assert not engine.catalog.schema_or_new(wh.store)[1]


@each_engine
def test_sql(engine_name, monkeypatch):
    with snapshot(engine_name, "migrations", {}, existing=()) as store:
        write_notes(store)
        upgrade(monkeypatch)
        assert Store(store.engine).migrate() == [LATER]
