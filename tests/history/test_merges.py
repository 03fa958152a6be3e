"""Single merges: the inputs that break hand-written ones."""

from datetime import date, datetime

import pytest

from tests.history.tables import HALF_OPEN, SYSTEM, at, day, on_one_engine

# A merge takes seconds on the emulator, so it gets only the tests that are marked for it.
pytestmark = pytest.mark.sampled(0)

LAST_DAY, LAST_SECOND = date(9999, 12, 31), datetime(9999, 12, 31, 23, 59, 59)


@pytest.mark.sampled(1)
def test_the_worked_example(wh, tables):
    def january(number):
        return date(2014, 1, number) if number else date(3000, 12, 31)

    a = wh.create("a", "ent_id int, cdd date, a text", [(4, january(19), "a"), (4, january(20), "a")])
    periods = [(1, 1, 2, "p"), (1, 3, None, "q"), (4, 18, 21, "k"), (4, 22, None, "l")]
    rows = [(key, january(start), january(end), value) for key, start, end, value in periods]
    b = wh.create("b", "ent_id int, rsd date, red date, b text", rows)
    written = tables.merge(
        {"table": a, "snapshot": "cdd"},
        {"table": b, "period": ["rsd", "red"]},
        key=["ent_id"],
        target={"table": f"{wh.data}.t", "period": ["rsd", "red"], "open_end": "3000-12-31"},
        as_of="2014-02-01",
    )
    assert (written, tables.target_columns()) == (5, ["ent_id", "rsd", "red", "a", "b"])
    assert tables.raw() == [
        (1, january(1), january(2), None, "p"),
        (1, january(3), january(None), None, "q"),
        (4, january(18), january(18), None, "k"),
        (4, january(19), january(21), "a", "k"),
        (4, january(22), january(None), "a", "l"),
    ]


def test_snapshots_become_periods(tables):
    loads = {
        "a NULL stays a NULL": ([(1, None), (2, "x"), (3, "x"), (4, "x")], [(1, 2, None), (2, None, "x")]),
        "a gap stays a gap": ([(1, "x"), (3, "x"), (4, "x")], [(1, 2, "x"), (3, None, "x")]),
        "x, y, x": ([(1, "x"), (2, "y"), (3, "x"), (4, "x")], [(1, 2, "x"), (2, 3, "y"), (3, None, "x")]),
        "one deletion": ([(1, "x")], [(1, 2, "x")]),
        "loaded out of order": ([(3, "y"), (4, "y"), (1, "x"), (2, "x")], [(1, 3, "x"), (3, None, "y")]),
        "case and blanks": ([(1, "x"), (2, "X"), (3, "X ")], [(1, 2, "x"), (2, 3, "X"), (3, 4, "X ")]),
    }
    tables.merge(tables.snapshots("a", *((k, *row) for k, (rows, _) in enumerate(loads.values()) for row in rows)))
    found = tables.rows()
    for key, (name, (_, periods)) in enumerate(loads.items()):
        assert [row[1:] for row in found if row[0] == key] == periods, name


def test_every_form_of_an_open_end_is_open_and_none_is_added_to(wh, tables):
    ends = [LAST_DAY, date(3000, 12, 31), None, date(3000, 12, 30)]
    a = wh.create("a", "id int, rsd date, red date, a text", [(n, date.min, end, "x") for n, end in enumerate(ends)])
    sources = [{"table": a, "period": ["rsd", "red"]}, tables.periods("b", (0, 1, 5, "p"), (0, 5, None, "q"))]
    target = {"table": f"{wh.data}.t", "period": ["rsd", "red"]}
    expected = [
        (0, date.min, date(2023, 12, 31), "x", None),
        (0, day(1), day(4), "x", "p"),
        (0, day(5), LAST_DAY, "x", "q"),
        *((n, date.min, end, "x", None) for n, end in ((1, LAST_DAY), (2, LAST_DAY), (3, date(3000, 12, 30)))),
    ]
    tables.merge(*sources, target=target)
    assert tables.raw() == expected
    assert tables.extend(*sources, target=target, as_of=21) == 0
    assert tables.raw() == expected


@pytest.mark.engines("duckdb", "postgres")
def test_infinity_and_far_years(wh, tables):
    a = wh.create("a", "id int, rsd date, red date, a text")
    wh.sql(f"INSERT INTO {a} VALUES (1, '-infinity', 'infinity', 'x'), (2, '2024-01-01', '12000-01-01', 'y')")
    tables.merge({"table": a, "period": ["rsd", "red"], "open_end": None})
    found = wh.sql("SELECT rsd = '-infinity', rsd = '2024-01-01', red FROM {data}.t ORDER BY id")
    assert found == [(True, False, None), (False, True, None)]


def test_zoned_times_are_read_and_written_in_utc(wh, tables, monkeypatch):
    monkeypatch.setenv("PGTZ", "Asia/Tokyo")  # where the last second of 9999 is in the year 10000
    rows = [(1, "2024-01-01T09:00+09:00", "2024-01-01T01:00Z", "x"), (1, "2024-01-01T01:00Z", f"{LAST_SECOND}Z", "y")]
    source = {"table": wh.create("a", "id int, rsd timestamptz, red timestamptz, a text", rows), **HALF_OPEN}
    wh.create("zoned", "id int, rsd timestamptz, red timestamptz, a text")
    tables.merge(source, target=tables.target(table=f"{wh.data}.zoned", open_end="9999-12-31"))
    tables.merge({**source, "table": f"{wh.data}.zoned"})
    assert tables.raw() == [(1, at(1), at(1).replace(hour=1), "x"), (1, at(1).replace(hour=1), None, "y")]


def test_a_dbt_snapshot_merges_as_it_is(wh, tables):
    first, second, third = (datetime(2024, 1, 2, 10, 0, *parts) for parts in ((0, 250), (7, 100), (7, 900_000)))
    rows = [(1, "new", first, second), (1, "paid", second, third), (1, "void", third, third), (1, "sent", third, None)]
    snapshot = wh.create("a", "id int, status text, dbt_valid_from timestamp, dbt_valid_to timestamp", rows)
    sources = [
        {"table": snapshot, "period": ["dbt_valid_from", "dbt_valid_to"], "end_inclusive": False},
        tables.periods("b", (1, 1, 3, "p")),
    ]
    tables.merge(*sources)
    assert tables.raw() == [
        (1, at(1), first, None, "p"),
        (1, first, second, "new", "p"),
        (1, second, third, "paid", "p"),
        (1, third, at(3), "sent", "p"),
        (1, at(3), None, "sent", None),
    ]
    # Inclusive ends count in seconds, and each second shows its last version.
    tables.merge(sources[0], target={"table": f"{wh.data}.seconds", "period": ["rsd", "red"]})
    assert tables.raw("seconds") == [
        (1, datetime(2024, 1, 2, 10), datetime(2024, 1, 2, 10, 0, 6), "new"),
        (1, datetime(2024, 1, 2, 10, 0, 7), LAST_SECOND, "sent"),
    ]


def test_a_version_corrected_in_system_time_is_kept_or_dropped(wh, tables):
    rows = [(1, day(1), None, day(2), day(4), "typo"), (1, day(1), None, day(5), None, "right")]
    a = wh.create("a", "id int, rsd date, red date, vsd date, ved date, a text", rows)
    sources = [{"table": a, "period": ["rsd", "red"], **SYSTEM}, tables.current("z", (1, "z"))]
    target = {"table": f"{wh.data}.t", "period": ["rsd", "red"], **SYSTEM}
    tables.merge(*sources, target=target)
    assert tables.raw() == [
        (1, day(1), LAST_DAY, at(2), datetime(2024, 1, 4, 23, 59, 59), "typo", "z"),
        (1, day(1), LAST_DAY, at(5), LAST_SECOND, "right", "z"),
    ]
    tables.merge(*sources, target=target, mode="replace", past_versions="drop")
    assert tables.raw() == [(1, day(1), LAST_DAY, at(20), LAST_SECOND, "right", "z")]


@on_one_engine
def test_300_000_keys_are_300_000_histories(wh, tables):
    keys = "SELECT n AS id, n % 7 AS a FROM generate_series(1, 300000) AS numbers(n)"
    wh.sql(f"CREATE TABLE {{data}}.a AS {keys}")
    assert tables.merge(f"{wh.data}.a") == 300_000
    assert wh.sql("SELECT COUNT(DISTINCT id) FROM {data}.t WHERE a = id % 7") == [(300_000,)]


@pytest.mark.engines("duckdb", "postgres")
def test_awkward_names_and_types(wh, tables):
    wh.sql(
        'CREATE TABLE {data}.a ("The Key" CHAR(4), "order" DATE, "a""b" JSON, dq_from INT[], "Ratio" FLOAT8, x INT)',
        """INSERT INTO {data}.a VALUES ('k1', '2024-01-01', '{"n": 1}', NULL, 'NaN', 1),
           ('k1', '2024-01-02', '{"n": 1}', NULL, 'NaN', 2), ('k1', '2024-01-03', '{"n": 1}', ARRAY[1], 'NaN', 3)""",
    )
    other = wh.create("b", "code text, ratio int", [("k1", 5)])
    sources = [
        {"table": f"{wh.data}.A", "snapshot": "ORDER", "columns": ['a"b', "dq_from", "ratio"]},
        {"table": other, "key": "code", "columns": {"ratio": "100% :b"}},
    ]
    assert tables.merge(*sources, key="the key") == 2
    assert tables.target_columns() == ["The Key", "rsd", "red", 'a"b', "dq_from", "Ratio", "100% :b"]
    assert wh.sql('SELECT "The Key", dq_from, "100% :b" FROM {data}.t ORDER BY rsd') == [
        ("k1", None, 5),
        ("k1", [1], 5),
    ]
    assert tables.extend(*sources, key="the key", as_of=21) == 0


@on_one_engine
def test_an_argument_with_no_effect_is_pointed_out(tables, caplog):
    tables.merge({**tables.periods("a", (1, 1, 2, "x")), "covers": "current"}, only_current=True)
    assert "`covers` does not apply" in caplog.text
    assert "`only_current` applies only" in caplog.text
