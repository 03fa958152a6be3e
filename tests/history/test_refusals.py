"""Bad data and bad arguments get a message that names the culprit, and change nothing."""

import re

import pytest

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from tests.history.tables import HALF_OPEN, SYSTEM, at, day, on_one_engine

# A merge takes seconds on the emulator, so it gets only the tests that are marked for it.
pytestmark = pytest.mark.sampled(0)


@pytest.mark.sampled(1)
def test_bad_rows_are_refused_with_their_keys_and_no_target_is_made(tables):
    snapshots = tables.snapshots("a", (1, 1, "x"), (1, 1, "y"), (2, 1, "x"), (3, None, "x"))
    periods = tables.periods(
        "b", (4, 1, 5, "x"), (4, 4, 6, "x"), (5, 1, None, "x"), (5, 9, 10, "x"), (6, 5, 4, "x"), (7, None, 4, "x")
    )
    current = tables.current("z", (None, "x"), *((key, "x") for key in [*range(10, 18)] * 2))
    message = tables.refusal(snapshots, periods, current)
    for expected in (
        ".a has a NULL start, for the key (id) = (3).",
        ".a has duplicate rows, for the key (id) = (1).",
        ".b has a NULL start, for the key (id) = (7).",
        ".b has an end before its start, for the key (id) = (6).",
        ".b has overlapping periods, for the key (id) = (4); (5).",
        ".z has a NULL in its key, for the key (id) = (NULL).",
        ".z has duplicate rows, for the key (id) = (10); (11); (12); (13); (14) and 3 more.",
    ):
        assert expected in message
    assert tables.target_columns() is None


@on_one_engine
def test_exclusive_ends_taken_for_inclusive_ones_get_a_hint(tables):
    source = tables.periods("a", (1, 1, 3, "x"), (1, 3, None, "y"))
    assert "set its `end_inclusive` to false" in tables.refusal({**source, "end_inclusive": True})


def test_a_null_inside_a_composite_key(wh, tables):
    a = wh.create("a", "id int, part text, cdd date, a text", [(1, None, day(1), "x"), (1, None, day(2), "x")])
    assert "(id, part) = (1, NULL)" in tables.refusal({"table": a, "snapshot": "cdd"}, key=["id", "part"])


def test_system_periods_that_overlap_or_run_backwards(wh, tables):
    rows = [
        (1, day(1), day(5), at(1), at(4), "x"),
        (1, day(3), day(9), at(3), None, "y"),
        (2, day(1), day(5), at(4), at(3), "x"),
    ]
    a = wh.create("a", "id int, rsd date, red date, vsd timestamp, ved timestamp, a text", rows)
    message = tables.refusal({"table": a, **HALF_OPEN, **SYSTEM}, target=tables.target(**SYSTEM))
    assert "overlapping periods, for the key (id) = (1)." in message
    assert "an end before its start, for the key (id) = (2)." in message


@pytest.mark.parametrize("mode", ["replace", "extend"])
def test_a_refused_load_leaves_the_target_as_it_was(wh, tables, mode):
    source = tables.current("a", (1, "x"))
    tables.merge(source, as_of=1)
    wh.insert("a", [(2, "y"), (2, "z")])
    assert "duplicate rows" in tables.refusal(source, mode=mode, as_of=2)
    wh.sql("DELETE FROM {data}.a WHERE id > 0")
    assert "is empty" in tables.refusal(source, mode=mode, as_of=2)
    assert tables.rows() == [(1, 1, None, "x")]
    tables.merge(source, mode=mode, as_of=2, allow_empty="True")
    assert tables.rows() == {"replace": [], "extend": [(1, 1, 2, "x")]}[mode]
    assert wh.sql("SELECT load_number FROM {store}.dq_history_loads ORDER BY 1") == [(1,), (2,)]


@pytest.mark.engines("duckdb", "postgres")
def test_a_wrong_key_is_refused_before_its_duplicates_multiply(wh, tables):
    rows = "SELECT 1 AS id, DATE '2024-01-01' AS cdd, n AS v FROM generate_series(1, 20000) AS numbers(n)"
    wh.sql(f"CREATE TABLE {{data}}.a AS {rows}")
    source = {"table": f"{wh.data}.a", "snapshot": "cdd"}
    assert "duplicate rows" in tables.refusal(*({**source, "columns": {"v": name}} for name in "xyz"))


@pytest.mark.engines("postgres")
def test_a_text_is_never_cut_to_fit(wh, tables):
    wh.sql("CREATE TABLE {data}.t (id VARCHAR(3), rsd DATE, red DATE, a VARCHAR(3))")
    message = tables.refusal(tables.current("a", (1, "abc"), (2, "abc "), (1234, "abc")))
    assert "in 'id' that is too long for the target's character varying(3), for the key (id) = (1234)." in message
    assert "in 'a' that is too long for the target's character varying(3), for the key (id) = (2)." in message


@pytest.mark.sampled(1)
def test_a_value_is_never_rounded_to_fit(wh, tables):
    wh.create("t", "id int, rsd date, red date, n int, d date, f decimal")
    rows = [(1, 1, at(1), 0.1), (1.4, 1, at(1), 1), (2, 2.5, at(1), 1), (3, 3, "2024-01-01 10:00", 1)]
    rows += [(4, 4, at(1), 0.00001), (5, None, None, None)]
    source = wh.create("a", "id decimal, n decimal, d timestamp, f float", rows)
    message = tables.refusal(source)
    found = re.findall(r"in '(\w+)' that would be rounded.*? = (.*?)\.", message.lower())
    assert found == [("id", "(1)"), ("n", "(2)"), ("d", "(3)"), ("f", "(4)")]
    assert ("duplicate" in message, tables.rows()) == (False, [])


@pytest.mark.engines("duckdb", "postgres")
def test_a_text_may_be_cast_to_another_type_unless_it_is_a_key(wh, tables):
    wh.sql("CREATE TABLE {data}.t (id INT, rsd DATE, red DATE, n DECIMAL(5, 2), d DATE)")
    rows = [("1", "01.5", "2024-01-02 00:00"), ("01", "1", None), ("2", "1.005", None), ("3", "1", "2024-01-02 10:00")]
    source = wh.create("a", "id text, n text, d text", rows)
    message = tables.refusal(source)
    assert (re.findall(r"in '(\w+)' that would", message), "duplicate" in message) == (["id", "n", "d"], False)
    wh.sql("DELETE FROM {data}.a WHERE id <> '1'")
    tables.merge(source)
    wh.sql("UPDATE {data}.a SET n = '1000'")
    assert "The column 'n' of" in tables.refusal(source, mode="replace")
    assert tables.rows() == [(1, 20, None, 1.5, 2)]


@pytest.mark.engines("duckdb", "postgres")
def test_the_first_column_that_cannot_be_cast_is_named(wh, tables):
    wh.create("t", "id int, rsd date, red date, a int, x int, y int, z int")
    second = wh.create("b", "id int, x text, y text, z text", [(1, "2", "many", "few")])
    refusal = tables.refusal(tables.current("a", (1, "1")), second)
    assert f"The column 'y' of {second} has a value that the target's" in refusal
    assert tables.rows() == []


@pytest.mark.engines("postgres")
def test_the_sizes_of_arrays_domains_and_system_types_count(wh, tables):
    wh.sql(
        "CREATE DOMAIN {data}.code AS VARCHAR(3)",
        "CREATE DOMAIN {data}.city AS {data}.code",
        'CREATE TABLE {data}.t (id INT, rsd DATE, red DATE, l VARCHAR(3)[], d {data}.city, n NAME, c "char", j JSONB)',
    )
    fitting = ["{abc}", "abc", "é" * 31, "a", '{"b":1,  "a":2}']
    unfit = ["{abcd}", "abc ", "é" * 32, "é"]
    rows = [(9, *fitting), *((n, *fitting[:n], value, *fitting[n + 1 :]) for n, value in enumerate(unfit))]
    source = wh.create("a", "id int, l TEXT[], d TEXT, n VARCHAR(40), c TEXT, j JSON", rows)
    found = re.findall(r"in '(\w+)' that .*? = (.*?)\.", tables.refusal(source))
    assert sorted(found) == [("c", "(3)"), ("d", "(1)"), ("l", "(0)"), ("n", "(2)")]


@on_one_engine
def test_tables_that_do_not_fit_together(wh, tables):
    a, b = tables.current("a", (1, "x")), tables.periods("b", (1, 1, 30, "x"))
    by_text = wh.create("c", "id text, seen timestamp, doc JSON")
    wh.sql("CREATE VIEW {data}.v AS SELECT * FROM {data}.b")
    for expected, sources, arguments in [
        ("the column 'a' twice", [a, a], {}),
        ("the column 'RSD' twice", [{**a, "columns": {"a": "RSD"}}], {}),
        ("types that do not match", [a, by_text], {}),
        ("not a date or a timestamp", [{**a, "snapshot": "a"}], {}),
        ("named twice", [{**b, "period": ["rsd", "rsd"]}], {}),
        ("cannot be compared", [by_text], {"key": "doc"}),
        ("Did you mean 'red'", [{**b, "period": ["rsd", "redd"]}], {}),
        ("both a source and the target", [b], {"target": b}),
        ("is a view", [b], {"target": {**b, "table": f"{wh.data}.v"}}),
        ("Add it to the target", [a], {"target": b, "mode": "replace"}),
        ("holds days", [{"table": by_text, "snapshot": "seen", "columns": []}], {"target": b, "mode": "replace"}),
        ("reach the target's `open_end`", [b], {"target": tables.target(open_end="2024-01-25")}),
        ("before the target's `open_end`", [a], {"target": tables.target(open_end="2024-01-20")}),
    ]:
        assert expected in tables.refusal(*sources, **arguments)
    assert (tables.target_columns(), tables.rows("b")) == (None, [(1, 1, 30, "x")])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"sources": []}, "at least 1 item"),
        ({"sources": [{"table": "a", "snapshot": "d", "period": "s, e"}]}, "not both"),
        ({"sources": [{"table": "a", **SYSTEM}]}, "needs a `snapshot` or a `period`"),
        ({"sources": [{"table": "a", "period": ["s"]}]}, "Name two columns"),
        ({"sources": [{"table": "a", "perod": "s, e"}]}, "Did you mean 'period'"),
        ({"sources": [{"table": "a", "key": "x, y"}]}, "must name 1 columns"),
        ({"sources": [{"table": "a", "open_end": "never"}]}, "not an ISO date"),
        ({"sources": [{"table": "a", "columns": "x", "exclude": "y"}]}, "`columns` or `exclude`, not both"),
        ({"sources": [{"table": "a", "granularity": "week"}]}, "should be 'day'"),
        ({"sources": '[{"table": '}, "Write it as JSON"),
        ({"target": {"table": "t", "snapshot": "d"}}, "not a `snapshot`"),
        ({"target": {"table": "t", **SYSTEM}}, "needs a `period`"),
        ({"mode": "extend"}, "needs a target with a `period`"),
        ({"mode": "append"}, "'create', 'replace' or 'extend'"),
    ],
)
def test_bad_arguments(arguments, expected):
    with pytest.raises(ConfigError, match=expected):
        HistoryMerge.parse({"key": "id", "sources": ["a"], "target": "t", **arguments})
