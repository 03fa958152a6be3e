"""Targets as warehouses really have them: generated keys, facts that refer to them, and sources that change."""

from datetime import UTC, date, datetime

import pytest

from tests.history.tables import HALF_OPEN, SYSTEM, at, day, on_one_engine

# A merge takes seconds on the emulator, so it gets only the tests that are marked for it.
pytestmark = pytest.mark.sampled(0)

HERE_ONLY = pytest.mark.engines("duckdb", "postgres")
INCLUSIVE = {"period": ["rsd", "red"]}


# Rows that stay


@pytest.mark.engines("postgres")
@pytest.mark.parametrize("system_period", [{}, SYSTEM], ids=["scd2", "bitemporal"])
def test_a_retry_writes_no_row_and_the_facts_stay(wh, tables, system_period):
    source, target = tables.current("a", (1, "x"), (2, "x")), tables.target(**system_period)
    wh.sql(
        "CREATE TABLE {data}.t (sk SERIAL PRIMARY KEY, id INT, rsd DATE, red DATE, "
        "vsd TIMESTAMP, ved TIMESTAMP, a TEXT)",
        "CREATE UNIQUE INDEX ON {data}.t (id) WHERE red IS NULL AND ved IS NULL",
        "CREATE TABLE {data}.facts (sk INT REFERENCES {data}.t ON DELETE CASCADE)",
    )
    versions = "SELECT t.xmin::text, * FROM {data}.t JOIN {data}.facts USING (sk) ORDER BY sk"
    for as_of in (1, 2):
        wh.sql(f"UPDATE {{data}}.a SET a = 'v{as_of}' WHERE id = 1")
        tables.extend(source, target=target, as_of=as_of)
        wh.sql("INSERT INTO {data}.facts SELECT sk FROM {data}.t EXCEPT SELECT sk FROM {data}.facts")
        before = wh.sql(versions)
        tables.extend(source, target=target, as_of=as_of)
        assert wh.sql(versions) == before != []
    wh.sql("UPDATE {data}.a SET a = 'corrected' WHERE id = 1")
    tables.extend(source, target=target, as_of=2)
    assert [row[1:] for row in wh.sql(versions)] == [(*row[1:-1], row[-1].replace("v2", "corrected")) for row in before]


@on_one_engine
def test_rows_that_facts_refer_to_can_be_ended_and_retried(wh, tables):
    source = tables.current("a", (1, "x"))
    wh.sql(
        "CREATE SEQUENCE {data}.sk",
        "CREATE TABLE {data}.t (sk INT PRIMARY KEY DEFAULT nextval('{data}.sk'), id INT, rsd DATE, red DATE, a TEXT)",
        "CREATE TABLE {data}.facts (sk INT REFERENCES {data}.t (sk))",
    )
    tables.extend(source, as_of=1)
    wh.sql("INSERT INTO {data}.facts VALUES (1)")
    for as_of, value in [(1, "x"), (1, "y"), (2, "z"), (2, "z")]:
        wh.sql(f"UPDATE {{data}}.a SET a = '{value}'")
        tables.extend(source, as_of=as_of)
    assert tables.rows() == [(1, 1, 1, 2, "y"), (2, 1, 2, None, "z")]


@pytest.mark.sampled(1)
def test_replace_keeps_what_it_can_of_any_rows(wh, tables):
    source = tables.periods("a", *((key, 1, None, "x") for key in range(1, 6)))
    held = [
        (1, day(1), None, "x", "same"),
        (2, day(1), date.max, "x", "another open end"),
        (3, day(1), day(9), "X", "another value"),
        *[(4, day(1), None, "x", "twice")] * 2,
        (5, None, None, "x", "no start"),
        (None, day(1), None, "x", "no key"),
    ]
    wh.create("t", "id int, rsd date, red date, a text, note text", held)
    assert tables.merge(source, mode="replace") == 5
    notes = ["same", "another open end", "another value", None, None]
    assert tables.rows() == [(key, 1, None, "x", note) for key, note in enumerate(notes, 1)]


# Whole days


@pytest.mark.sampled(1)
def test_timestamps_can_stand_for_whole_days(wh, tables, caplog):
    rows = [(1, datetime(2011, 5, 31), datetime(2012, 5, 29), 10), (1, datetime(2012, 5, 30), None, 12)]
    source = {"table": wh.create("a", "id int, rsd timestamp, red timestamp, price int", rows), **INCLUSIVE}
    tables.merge({**source, "granularity": "day"}, target=tables.target(granularity="day", end_inclusive=True))
    assert (tables.raw(), "midnight" in caplog.text) == (rows, False)


@on_one_engine
def test_midnight_ends_draw_a_warning_that_names_the_table(wh, tables):
    rows = [(1, at(1), at(2), "x"), (1, at(3), datetime(9999, 12, 31, 23, 59, 59), "y")]
    source = {"table": wh.create("a", "id int, rsd timestamp, red timestamp, a text", rows), **INCLUSIVE}

    def warning(**options):
        tables.merge(source | options, mode="replace")
        return wh.sql("SELECT message FROM {store}.dq_run_log ORDER BY logged_at DESC LIMIT 1")[0][0]

    assert f"Every closed period of {source['table']} ends at midnight" in warning()
    assert warning(granularity="day") is warning(end_inclusive=False) is None
    wh.insert("a", [(2, at(1), datetime(2024, 1, 2, 23, 59, 59), "x")])
    assert warning() is None
    wh.sql("DELETE FROM {data}.a WHERE a = 'x'")
    assert warning() is None


@HERE_ONLY
def test_zoned_whole_days_are_local_ones(wh, tables):
    def tokyo(number):
        return datetime(2024, 1, number - 1, 15, tzinfo=UTC)

    columns = "id int, rsd timestamptz, red timestamptz, a text"
    source = {"table": wh.create("a", columns, [(1, tokyo(2), tokyo(4), "x")]), **INCLUSIVE, "granularity": "day"}
    wh.create("zoned", columns)
    zoned = {**source, "table": f"{wh.data}.zoned"}
    assert [tables.extend(source, target=zoned, timezone="Asia/Tokyo", as_of=as_of) for as_of in (5, 6)] == [1, 0]
    assert tables.raw("zoned") == tables.raw("a")
    tables.merge(zoned, timezone="Asia/Tokyo")
    assert tables.raw() == [(1, day(2), day(5), "x")]
    in_seconds = {**zoned, "granularity": None}
    assert "in whole days" in tables.refusal(source, target=in_seconds, mode="extend", timezone="Asia/Tokyo")


@on_one_engine
def test_snapshot_rows_with_their_own_insert_times_are_one_load_a_day(wh, tables):
    rows = [(key, at(loaded).replace(hour=key), "x") for key in (1, 2) for loaded in (1, 2)]
    tables.merge(
        {"table": wh.create("a", "id int, cdd timestamp, a text", rows), "snapshot": "cdd", "granularity": "day"}
    )
    assert tables.rows() == [(1, 1, None, "x"), (2, 1, None, "x")]


# What is equal


@HERE_ONLY
def test_values_that_only_the_warehouse_takes_for_equal_are_a_change(wh, tables):
    wh.sql(
        "CREATE TABLE {data}.a (id INT, term INTERVAL, n NUMERIC)",
        "INSERT INTO {data}.a VALUES (1, INTERVAL '1 month', 1), (2, INTERVAL '1 month', 1.5), (3, NULL, NULL)",
    )
    tables.extend(f"{wh.data}.a", as_of=1)
    wh.sql(
        "DELETE FROM {data}.a WHERE id < 3",
        "INSERT INTO {data}.a VALUES (1, INTERVAL '30 days', 1), (2, INTERVAL '1 month', 1.50)",
    )
    tables.extend(f"{wh.data}.a", as_of=2)
    # DuckDB's NUMERIC has a fixed scale.
    changed = wh.sql("SELECT id FROM {data}.t WHERE red IS NOT NULL ORDER BY id")
    assert changed == {"duckdb": [(1,)], "postgres": [(1,), (2,)]}[wh.name]
    assert tables.extend(f"{wh.data}.a", as_of=3) == 0
    tables.merge(f"{wh.data}.a", as_of=1, mode="replace")
    assert wh.sql("SELECT CAST(term AS TEXT) FROM {data}.t WHERE id = 1") == [("30 days",)]


CASELESS = [
    pytest.param("CITEXT", "CITEXT", marks=pytest.mark.engines("postgres"), id="citext"),
    pytest.param("TEXT", "TEXT COLLATE {data}.caseless", marks=pytest.mark.engines("postgres"), id="icu"),
    pytest.param("TEXT", "TEXT COLLATE NOCASE", marks=on_one_engine, id="nocase"),
]


def keyed_by_mail(wh, first, second):
    if wh.name == "postgres":
        wh.sql(
            "CREATE EXTENSION IF NOT EXISTS citext",
            "CREATE COLLATION {data}.caseless (provider = icu, locale = 'und-u-ks-level2', deterministic = false)",
        )
    wh.sql(
        f"CREATE TABLE {{data}}.a (id {first}, a TEXT)",
        f"CREATE TABLE {{data}}.b (id {second}, rsd DATE, red DATE, vsd TIMESTAMP, ved TIMESTAMP, b TEXT)",
        "INSERT INTO {data}.a VALUES ('Ann@x.org', 'x')",
        """INSERT INTO {data}.b VALUES ('ann@x.org', '2024-01-01', '2024-01-03', '2024-01-01', NULL, 'p'),
           ('ANN@x.org', '2024-01-03', NULL, '2024-01-01', NULL, 'p')""",
        "CREATE VIEW {data}.v AS SELECT * FROM {data}.b",
    )
    return f"{wh.data}.a", {"table": f"{wh.data}.v", **HALF_OPEN, **SYSTEM}


@pytest.mark.parametrize(("first", "second"), CASELESS)
def test_keys_are_equal_when_the_warehouses_join_says_so(wh, tables, first, second):
    sources = keyed_by_mail(wh, first, second)
    tables.merge(*sources, target=tables.target(table=f"{wh.data}.versions", **SYSTEM))
    assert tables.rows("versions") == [("Ann@x.org", 1, None, 1, None, "x", "p")]
    tables.extend(*sources, as_of=4)
    wh.sql("UPDATE {data}.a SET id = 'aNN@x.org', a = 'y'")
    for _ in range(2):
        tables.extend(*sources, as_of=5)
        assert tables.rows() == [("Ann@x.org", 1, 5, "x", "p"), ("Ann@x.org", 5, None, "y", "p")]
    assert wh.sql("SELECT COUNT(*) FROM {data}.t WHERE id = 'ANN@X.ORG'") == [(2,)]
    wh.sql("INSERT INTO {data}.a VALUES ('ann@x.org', 'z')")
    assert "duplicate rows" in tables.refusal(*sources, mode="extend")


@pytest.mark.engines("postgres")
def test_citext_that_meets_plain_text_minds_case_unless_the_target_does_not(wh, tables):
    sources = keyed_by_mail(wh, "CITEXT", "TEXT")
    tables.merge(*sources)
    assert wh.sql("SELECT COUNT(*) FROM {data}.a JOIN {data}.b USING (id)") == [(0,)]
    assert len(tables.rows()) == 3
    wh.sql("ALTER TABLE {data}.t ALTER id TYPE CITEXT")
    tables.merge(*sources, mode="replace")
    assert [row[1:] for row in tables.rows()] == [(1, None, "x", "p")]


@on_one_engine
def test_two_collations_are_refused(wh, tables):
    sources = keyed_by_mail(wh, "TEXT COLLATE NOACCENT", "TEXT COLLATE NOCASE")
    assert 'collations that do not match: "noaccent" and "nocase"' in tables.refusal(*sources)


# Sources that change


@pytest.mark.sampled(1)
def test_an_untracked_attribute_updates_the_current_row_and_a_soft_delete_ends_it(wh, tables):
    rows = [(1, "x", 7, 0), (2, "y", 7, 0), (3, "x", 7, 1)]
    table = wh.create("a", "id int, a text, logins int, deleted int", rows)
    source = {"table": table, "untracked": "LOGINS", "exclude": "deleted", "where": "deleted = 0 -- alive"}
    wh.create("t", "id int, rsd date, red date, a text, logins int", [(n, day(1), None, "x", 0) for n in (1, 2, 3)])
    assert tables.extend(source, as_of=2) == 4
    assert tables.rows() == [(1, 1, None, "x", 7), (2, 1, 2, "x", 0), (2, 2, None, "y", 7), (3, 1, 2, "x", 0)]


@on_one_engine
def test_a_filter_that_leaves_nothing_is_refused_unless_the_source_is_a_delta(wh, tables):
    source = tables.current("a", (1, "x"), (2, "x"), where="a LIKE 'x%'")
    tables.extend(source, as_of=1)
    wh.sql("DELETE FROM {data}.a", "INSERT INTO {data}.a VALUES (1, NULL)")
    assert "is empty under its `where`" in tables.refusal(source, mode="extend")
    delta = source | {"absent_keys": "keep"}
    assert "is empty under its `where`" in tables.refusal(delta, mode="replace")
    tables.extend(delta, as_of=2)
    assert tables.rows() == [(1, 1, 2, "x"), (2, 1, None, "x")]


@on_one_engine
def test_a_filter_that_came_out_empty_draws_a_warning(wh, tables):
    tables.merge(tables.current("a", (1, "x"), where=" "))
    assert wh.sql("SELECT message FROM {store}.dq_runs") == [
        (f"The `where` of {wh.data}.a came out empty, so all its rows are read.",)
    ]


@on_one_engine
def test_a_version_that_another_source_ends_keeps_the_untracked_values_of_its_own_last_day(wh, tables):
    sources = [tables.current("a", (1, "x")), tables.snapshots("n", (1, 1, "10"), untracked="n")]
    tables.extend(*sources, as_of=1)
    wh.sql("UPDATE {data}.a SET a = 'y'", "INSERT INTO {data}.n VALUES (1, '2024-01-02', '20')")
    tables.extend(*sources, as_of=2)
    assert tables.rows() == [(1, 1, 2, "x", "10"), (1, 2, None, "y", "20")]


@on_one_engine
@pytest.mark.parametrize("system_period", [{}, SYSTEM], ids=["scd2", "bitemporal"])
def test_a_second_task_on_the_target_is_no_retry_of_the_first(wh, tables, system_period):
    regions = {key: {"table": wh.create(f"r{key}", "id int, a text", [(key, "x")])} for key in (1, 2)}
    arguments = {"target": tables.target(**system_period), "mode": "extend"}
    for key in (1, 2, 1):
        tables.merge(regions[key] | {"absent_keys": "keep"}, task_id=f"region{key}", **arguments)
    assert "The task region1 has loaded" in tables.refusal(regions[2], task_id="region2", **arguments)
    assert [row[:3] for row in tables.rows()] == [(1, 20, None), (2, 20, None)]
    tables.merge(regions[1], task_id="renamed", **arguments)


@pytest.mark.sampled(1)
def test_a_new_source_column_is_added_only_by_a_merge_that_succeeds(wh, tables):
    wh.create("t", "id int, rsd date, red date, a text", [(1, day(1), None, "x"), (2, day(1), None, "x")])
    source = wh.create("a", "id int, a text, phone int", [(1, "x", 5), (2, "x", None), (3, "x", 1), (3, "x", 1)])
    assert "set `add_columns`" in tables.refusal(source, mode="extend")
    assert "duplicate rows" in tables.refusal(source, mode="extend", add_columns=True)
    assert tables.target_columns() == ["id", "rsd", "red", "a"]
    wh.sql("DELETE FROM {data}.a WHERE id = 3")
    assert tables.extend(source, as_of=2, add_columns=True) == 2
    assert tables.rows() == [(1, 1, 2, "x", None), (1, 2, None, "x", 5), (2, 1, None, "x", None)]


@on_one_engine
def test_options_that_name_the_wrong_thing(tables):
    source = tables.current("a", (1, "x"))
    for expected, options in [
        ("`exclude` names 'id', which is no attribute", {"exclude": ["id"]}),
        ("`untracked` names 'a', which is no attribute", {"exclude": ["a"], "untracked": ["a"]}),
        ("`exclude`: There is no column 'b'", {"exclude": ["b"]}),
        (f"The `where` of {source['table']} fails", {"where": "gone = 0"}),
        ("a second statement", {"where": "1 = 1; DELETE FROM x"}),
    ]:
        assert expected in tables.refusal(source | options)
    assert "would rewrite" in tables.refusal(source | {"untracked": "a"}, target=tables.target(**SYSTEM))
    assert tables.target_columns() is None


@pytest.mark.engines("postgres")
def test_the_widest_history_works_and_a_wider_one_is_refused_at_once(wh, tables):
    columns = {"id": "int", "rsd": "date", "red": "date", "vsd": "timestamp", "ved": "timestamp"}
    columns |= {f"c{number}": "int" for number in range(828)}
    source = {"table": wh.create("a", columns, [(1, day(1), None, at(1), None, *range(828))]), **HALF_OPEN, **SYSTEM}
    assert "829 key and attribute columns, and on PostgreSQL this merge takes 828" in tables.refusal(source)
    assert tables.merge(source | {"exclude": ["c0"]}, target=tables.target(**SYSTEM)) == 1
