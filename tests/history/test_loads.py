"""One target over many runs: modes, retries, overlaps and extensions."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from datetime import datetime
from types import SimpleNamespace

import pytest

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.history import loads
from tests.history.tables import HALF_OPEN, SYSTEM, at, day, on_one_engine

# A merge takes seconds on the emulator, so it gets only the tests that are marked for it.
pytestmark = pytest.mark.sampled(0)

TASK = {"run_id": "first"}


def test_only_the_last_writer_may_create_again(wh, tables):
    source = tables.current("a", (1, "x"))
    assert [tables.merge(source, context=TASK), tables.merge(source, context=TASK)] == [1, 1]
    assert "already holds rows" in tables.refusal(source, context={"run_id": "second"})
    wh.sql("INSERT INTO {data}.t (id, rsd, a) VALUES (2, DATE '2024-01-01', 'by hand')")
    assert "already holds rows" in tables.refusal(source, context=TASK)
    assert tables.rows() == [(1, 20, None, "x"), (2, 1, None, "by hand")]


@pytest.mark.engines("duckdb", "postgres")
def test_a_target_keeps_its_views_types_and_further_columns(wh, tables):
    source = {"table": wh.create("a", "id int, a float", [(1, 1.2), (2, 5.0)])}
    wh.sql(
        "CREATE TABLE {data}.t (note TEXT DEFAULT 'new', a DECIMAL(5, 1), red DATE, rsd DATE, id INT, "
        "PRIMARY KEY (id, rsd))",
        "CREATE VIEW {data}.v AS SELECT id, rsd, red, CAST(a AS TEXT), note FROM {data}.t",
        "INSERT INTO {data}.t VALUES ('old', 0, NULL, '2024-01-01', 1)",
    )
    tables.merge(source, as_of=1, mode="replace")
    wh.sql("UPDATE {data}.t SET note = 'seen'", "UPDATE {data}.a SET a = 6 WHERE id = 2")
    assert tables.extend(source, as_of=2) == 2
    assert tables.rows("v") == [(1, 1, None, "1.2", "seen"), (2, 1, 2, "5.0", "seen"), (2, 2, None, "6.0", "new")]


@pytest.mark.engines("duckdb", "postgres")
def test_overlapping_and_killed_runs_leave_one_current_row(wh, tables, monkeypatch):
    source = tables.current("a", (1, "x"))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: tables.extend(source, as_of=1), range(3)))
    wh.sql("UPDATE {data}.a SET a = 'y'")
    execute = Engine.execute
    with monkeypatch.context() as killing, pytest.raises(SystemExit):
        killing.setattr(Engine, "execute", lambda engine, sql: sys.exit() if sql == "COMMIT" else execute(engine, sql))
        tables.extend(source, as_of=2, context=TASK)
    assert tables.rows() == [(1, 1, None, "x")]
    tables.extend(source, as_of=2, context=TASK)
    assert tables.rows() == [(1, 1, 2, "x"), (1, 2, None, "y")]


@on_one_engine
def test_a_run_that_was_overtaken_after_planning_decides_again(wh, tables, monkeypatch):
    source, decide = tables.current("a", (1, "x")), loads.next_load
    wh.create("t", "id int, rsd date, red date, a text")

    def overtaken(merge, run):
        load = decide(merge, run)
        monkeypatch.setattr(loads, "next_load", decide)
        tables.merge(source, as_of=1)
        return load

    with wh.engine() as engine:
        monkeypatch.setattr(type(engine), "lock", lambda *_: nullcontext())
    monkeypatch.setattr(loads, "next_load", overtaken)
    assert "already holds rows" in tables.refusal(source, as_of=2)
    assert tables.rows() == [(1, 1, None, "x")]


@pytest.mark.engines("postgres")
def test_thirty_daily_extensions_equal_one_merge_of_thirty_snapshots(wh, tables):
    rng, values, loads = random.Random(30), {}, []
    for loaded in range(1, 31):
        values |= {key: rng.choice(["x", "y", None, "absent"]) for key in rng.sample(range(12), 5)}
        loads += [(key, loaded, value) for key, value in values.items() if value != "absent"]
    snapshots, current = tables.snapshots("a", *loads), {"table": wh.create("today", "id int, a text")}
    for loaded in range(1, 31):
        wh.sql(
            "DELETE FROM {data}.today",
            f"INSERT INTO {{data}}.today SELECT id, a FROM {{data}}.a WHERE cdd = DATE '{day(loaded)}'",
        )
        tables.extend(current, as_of=loaded)
    assert tables.merge(snapshots, target=tables.target(table=f"{wh.data}.at_once")) > 50
    assert tables.rows() == tables.rows("at_once")


@pytest.mark.sampled(1)
def test_without_as_of_the_old_version_ends_where_the_new_one_starts(wh, tables):
    source, target = tables.current("a", (1, "x")), tables.target(**SYSTEM)
    tables.extend(source, target=target, as_of=1)
    wh.sql("UPDATE {data}.a AS changed SET a = 'y' WHERE id = 1")
    tables.extend(source, target=target, as_of=None)
    ((now,),) = wh.sql("SELECT as_of FROM {store}.dq_history_loads WHERE load_number = 2")
    assert tables.raw() == [
        (1, day(1), now.date(), now, None, "x"),
        (1, day(1), None, at(1), now, "x"),
        (1, now.date(), None, now, None, "y"),
    ]


@on_one_engine
def test_unchanged_data_adds_no_row_until_a_current_key_runs_out_of_periods(tables):
    dated = tables.periods("a", (1, 1, 4, "x"), (2, 1, 9, "x"))
    sources = [dated, tables.current("y", (1, "y"), (3, "y")), tables.current("z", (2, "z"), covers="current")]
    written = [tables.extend(*sources, target=tables.target(**SYSTEM), as_of=as_of) for as_of in (5, 8, 10, 11)]
    assert written == [3, 0, 1, 0]
    assert (2, 10, None, 10, None, None, None, "z") in tables.rows()


@on_one_engine
def test_dated_sources_are_restated_from_the_last_load_and_earlier_differences_are_counted(wh, tables, caplog):
    source = tables.periods("a", (1, 1, None, "x"), (2, 1, None, "x"))
    tables.extend(source, as_of=5)
    wh.sql("UPDATE {data}.a SET a = 'y' WHERE id = 1")
    tables.extend(source, as_of=9)
    assert tables.rows() == [(1, 1, 5, "x"), (1, 5, None, "y"), (2, 1, None, "x")]
    assert "differ from the target before 2024-01-05 00:00:00 for 1 of its keys" in caplog.text
    tables.extend(source, as_of=10, restate_from="2024-01-01")
    assert tables.rows() == [(1, 1, None, "y"), (2, 1, None, "x")]
    assert wh.sql("SELECT earlier_differences FROM {store}.dq_history_loads ORDER BY as_of") == [(0,), (1,), (0,)]


@on_one_engine
@pytest.mark.parametrize("absent_keys", ["close", "keep"])
def test_old_loads_may_be_purged(wh, tables, absent_keys):
    snapshots = tables.snapshots("a", (1, 1, "x"), (2, 1, "x"), (1, 3, "y"), absent_keys=absent_keys)
    sources = [snapshots, tables.current("z", (1, "z"), (2, "z"))]
    tables.extend(*sources, as_of=4)
    before = tables.rows()
    wh.sql("DELETE FROM {data}.a WHERE cdd = DATE '2024-01-01'")
    assert tables.extend(*sources, as_of=5, restate_from="2024-01-01") == 0
    assert tables.rows() == before
    assert wh.sql("SELECT MAX(earlier_differences) FROM {store}.dq_history_loads") == [(0,)]


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("absent_keys", "system_period", "earlier_load"),
    [
        pytest.param("keep", {}, None, id="first"),
        pytest.param("close", SYSTEM, None, id="first-level-2", marks=on_one_engine),
        pytest.param("close", {}, 2, id="later", marks=on_one_engine),
        pytest.param("keep", SYSTEM, 2, id="later-level-2", marks=on_one_engine),
    ],
)
def test_a_load_that_is_cleared_after_a_purge_keeps_the_past(wh, tables, absent_keys, system_period, earlier_load):
    source = tables.snapshots("a", (1, 1, "x"), (2, 1, "x"), (3, 1, None), absent_keys=absent_keys)
    target = tables.target(**system_period)
    if earlier_load:
        tables.extend(source, target=target, as_of=earlier_load)
    wh.insert("a", [(1, day(3), "y"), (4, day(3), "y"), (5, day(3), None), (1, day(4), "z")])
    tables.extend(source, target=target, as_of=5)
    before = tables.rows()
    wh.sql("DELETE FROM {data}.a WHERE cdd < DATE '2024-01-04'")
    tables.extend(source, target=target, as_of=5)
    assert tables.rows() == before
    wh.sql("UPDATE {data}.a AS changed SET a = 'Z' WHERE id = 1")
    tables.extend(source, target=target, as_of=5)
    assert tables.rows() == [tuple("Z" if cell == "z" else cell for cell in row) for row in before]


@on_one_engine
def test_an_equal_as_of_replaces_a_first_load_and_a_delta(wh, tables):
    source = tables.current("a", (1, "wrong"), (9, "wrong"), absent_keys="keep")

    def load(as_of, *rows):
        wh.sql("DELETE FROM {data}.a")
        wh.insert("a", rows)
        tables.extend(source, as_of=as_of)

    tables.extend(source, as_of=1)
    load(1, (1, "x"), (2, "x"))
    load(2, (1, "wrong"), (3, "wrong"))
    load(2, (2, "y"))
    assert tables.rows() == [(1, 1, None, "x"), (2, 1, 2, "x"), (2, 2, None, "y")]

    undo_tables = "SELECT COUNT(*) FROM information_schema.tables WHERE table_name LIKE 'dq_history_undo%'"
    assert wh.sql(undo_tables) == [(1,)]
    tables.merge(source, mode="replace")
    assert wh.sql(undo_tables) == [(0,)]


@on_one_engine
def test_a_first_load_can_be_retried_when_its_source_is_ahead_of_as_of(wh, tables):
    columns = "id int, rsd date, red date, vsd timestamp, ved timestamp, a text"
    source = {"table": wh.create("a", columns, [(1, day(1), None, at(21), None, "x")]), **HALF_OPEN, **SYSTEM}
    assert [tables.extend(source, target=tables.target(**SYSTEM), context=TASK) for _ in range(2)] == [1, 1]
    assert tables.rows() == [(1, 1, None, 21, None, "x")]
    next_run = {"mode": "extend", "as_of": datetime(2024, 1, 20, 12)}
    assert 'past_versions="drop"' in tables.refusal(source, target=tables.target(**SYSTEM), **next_run)


@on_one_engine
def test_extensions_that_would_falsify_the_past_are_refused(wh, tables):
    dated, current = tables.periods("a", (1, 1, None, "y")), tables.current("z", (1, "z"))
    columns = "id int, rsd date, red date, vsd timestamp, ved timestamp, a text, z text"
    wh.create("t", columns, [(1, day(1), None, at(5), None, "x", "z")])
    extend = {"target": tables.target(**SYSTEM), "mode": "extend"}
    backfill = {"dag_run": SimpleNamespace(run_type="backfill")}

    assert "Set `restate_from`" in tables.refusal(dated, current, **extend)
    assert "is after `as_of`" in tables.refusal(dated, current, restate_from=day(21), **extend)
    assert "latest system start" in tables.refusal(dated, current, as_of=4, restate_from=day(3), **extend)
    assert "A backfill cannot" in tables.refusal(dated, current, context=backfill, restate_from=day(3), **extend)
    tables.merge(dated, current, as_of=9, restate_from=day(3), **extend)
    assert "before the last load" in tables.refusal(dated, current, as_of=datetime(2024, 1, 8, 23), **extend)
    assert tables.rows() == [
        (1, 1, 3, 9, None, "x", "z"),
        (1, 1, None, 5, 9, "x", "z"),
        (1, 3, None, 9, None, "y", "z"),
    ]
    assert tables.extend(dated, context=backfill, target=tables.target(table=f"{wh.data}.other")) == 1


@on_one_engine
def test_only_the_key_that_changed_is_closed(wh, tables):
    source = {"table": wh.create("a", "id int, part int, a text", [(4, 56, "x"), (45, 6, "x")])}
    tables.extend(source, key="id, part", as_of=1)
    wh.sql("UPDATE {data}.a SET a = 'y' WHERE id = 45")
    tables.extend(source, key="id, part", as_of=2)
    assert tables.rows() == [(4, 56, 1, None, "x"), (45, 6, 1, 2, "x"), (45, 6, 2, None, "y")]


@on_one_engine
def test_a_column_that_the_source_lost_keeps_its_history(wh, tables):
    source = {"table": wh.create("a", "id int, a text, fax int", [(2, "x", 1)])}
    recorded = [(1, 1, 3, "x", 1), (1, 3, 5, "x", 2), (1, 5, None, "x", 3), (2, 1, 5, "x", 1), (2, 5, None, "typo", 1)]
    wh.create("t", "id int, rsd date, red date, a text, fax int", [(k, day(s), day(e), *v) for k, s, e, *v in recorded])
    wh.sql("ALTER TABLE {data}.a DROP COLUMN fax", "INSERT INTO {data}.a VALUES (1, 'x')")
    assert tables.extend(source, as_of=5) == 1
    assert tables.rows() == [*recorded[:3], (2, 1, None, "x", 1)]


@on_one_engine
@pytest.mark.parametrize("absent_keys", ["close", "keep"])
def test_a_row_of_nulls_ends_with_the_source_that_it_came_from(wh, tables, absent_keys):
    dated = tables.periods("a", (1, 1, None, None), (2, 1, None, None))
    sources = [dated, tables.current("z", (3, None), (4, None), absent_keys=absent_keys)]
    tables.extend(*sources, as_of=5)
    wh.sql("UPDATE {data}.a SET red = DATE '2024-01-07' WHERE id = 1", "DELETE FROM {data}.z WHERE id = 3")
    tables.extend(*sources, as_of=9)
    end = {"close": 9, "keep": None}[absent_keys]
    assert [row[:3] for row in tables.rows()] == [(1, 1, 7), (2, 1, None), (3, 5, end), (4, 5, None)]


@pytest.mark.engines("postgres")
def test_padding_is_no_change(wh, tables):
    source = {"table": wh.create("a", "id text, a text", [("k ", "x ")])}
    wh.sql("CREATE TABLE {data}.t (id CHAR(3), rsd DATE, red DATE, a CHAR(3))")
    assert [tables.extend(source, as_of=as_of) for as_of in (1, 2)] == [1, 0]


@pytest.mark.engines("duckdb", "postgres")
def test_a_target_in_milliseconds_counts_in_them(wh, tables):
    start, as_of = datetime(2024, 1, 2, 0, 0, 0, 250_900), datetime(2024, 1, 3, 0, 0, 0, 500_900)
    source = {"table": wh.create("a", "id int, rsd timestamp, red timestamp, a text", [(1, start, None, "x")])}
    times = ", ".join(f"{name} TIMESTAMP(3)" for name in ("rsd", "red", "vsd", "ved"))
    wh.sql(f"CREATE TABLE {{data}}.t (id INT, {times}, a TEXT)")
    arguments = {"target": tables.target(**SYSTEM), "as_of": as_of}
    tables.merge(source | HALF_OPEN, **arguments)
    tables.extend(source | HALF_OPEN, restate_from=day(1), **arguments)
    assert tables.raw() == [
        (1, start.replace(microsecond=250_000), None, as_of.replace(microsecond=500_000), None, "x")
    ]


@on_one_engine
def test_an_extension_keeps_the_system_time_of_the_first_load(wh, tables):
    rows = [(1, day(1), None, at(2), at(4), "typo"), (1, day(1), None, at(4), None, "x")]
    columns = "id int, rsd date, red date, vsd timestamp, ved timestamp, a text"
    source = {"table": wh.create("a", columns, rows), **HALF_OPEN, **SYSTEM}
    tables.extend(source, target=tables.target(**SYSTEM), as_of=5)
    wh.sql("UPDATE {data}.a SET red = DATE '2024-01-07' WHERE a = 'x'")
    tables.extend(source, target=tables.target(**SYSTEM), as_of=9)
    assert tables.rows() == [(1, 1, 7, 9, None, "x"), (1, 1, None, 2, 4, "typo"), (1, 1, None, 4, 9, "x")]
