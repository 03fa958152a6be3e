"""Types and values that only some engines have, and columns that cannot be read."""

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from airflow_dq_provider.jobs.profile import frequencies
from tests.profile.support import check_suggestions, counts, profile, six, take_for_unique

pytestmark = pytest.mark.engines("duckdb", "postgres")


@pytest.fixture(params=["counted", "unique"])
def either_way(request, monkeypatch):
    take_for_unique(monkeypatch, lambda name: request.param == "unique")


def create(wh, **columns):
    """Each column is its type in the engine's own SQL, then its values as text. A row of NULLs is added."""
    length = max(map(len, columns.values()))

    def value(type_, values, row):
        return f"CAST('{values[row]}' AS {type_})" if row < len(values) else "NULL"

    rows = (
        ", ".join([str(i), *(value(type_, values, i) for type_, *values in columns.values())]) for i in range(length)
    )
    wh.sql(
        f"CREATE TABLE {{data}}.t (id INT, {', '.join(f'{name} {column[0]}' for name, column in columns.items())})",
        f"INSERT INTO {{data}}.t VALUES ({'), ('.join(rows)})",
    )
    return f"{wh.data}.t"


def ends(row):
    return row["min_val"], row["max_val"]


def test_values_beyond_the_scale_are_counted_apart(wh, tmp_path, either_way):
    table = create(
        wh,
        ratio=("FLOAT8", "NaN", "Infinity", "-Infinity", "1", "2"),
        rising=("FLOAT8", "Infinity", "1"),
        vast=("FLOAT8", "1.7976931348623157e308", "1.7976931348623157e308", "-1.7976931348623157e308", "5e-324"),
        single=("REAL", "0.1", "0.3"),
        ends_on=("DATE", "infinity", "2024-01-01"),
        ages=("DATE", "0044-03-15 BC" if wh.name == "postgres" else "0044-03-15 (BC)", "12000-01-01"),
        first=("TIMESTAMPTZ", "-infinity", "0001-01-01 00:00:00+00"),
        midnight=("TIME", "24:00:00", "00:00:00"),
    )
    found = profile(wh, table)
    assert six(found["ratio"]) == ("1", "1.25", "1.5", "1.5", "1.75", "2")
    assert (found["ratio"]["nan_vals"], found["ratio"]["infinite_vals"], counts(found["ratio"])) == (1, 2, (6, 1, 5))
    assert found["ratio"]["suggested_type"] == found["ratio"]["data_type"]
    assert (found["vast"]["mean_val"], found["vast"]["max_val"]) == ("4.49423283715579e+307", "1.7976931348623157e+308")
    assert (*ends(found["single"]), found["single"]["suggested_type"]) == ("0.1", "0.3", "DECIMAL(1,1)")
    assert (*ends(found["ends_on"]), found["ends_on"]["infinite_vals"]) == ("2024-01-01", "2024-01-01", 1)
    assert ends(found["ages"]) == ("0044-03-15 BC", "12000-01-01")
    assert ends(found["first"]) == ("0001-01-01 00:00:00+00",) * 2
    assert six(found["midnight"])[3:] == ("12:00:00", "18:00:00", "24:00:00")
    rules = check_suggestions(wh, table, tmp_path / "rules.yaml")
    assert not {"ends_on_range", "ratio_range", "ages_range"} & rules.keys()


@pytest.mark.always_on("duckdb", "postgres")
def test_bytes_arrays_and_documents(wh, either_way):
    array = "{{{}}}" if wh.name == "postgres" else "[{}]"
    wh.sql("CREATE TYPE {data}.mood AS ENUM ('sad', 'glad')")
    table = create(
        wh,
        raw=("BYTEA", "ab", "cd", ""),
        items=("INT[]", *map(array.format, ["1,2", "3,4", ""])),
        document=("JSON", '{"a": 1}', '{"a": 1}', "[]"),
        pause=("INTERVAL", "1 day", "2 days"),
        token=("UUID", "00000000-0000-0000-0000-000000000001"),
        mood=("{data}.mood", "glad", "glad", "sad"),
        pair=("POINT", "(1,2)") if wh.name == "postgres" else ("STRUCT(x INT)", "{x: 1}"),
    )
    for exact in (True, False):
        found = profile(wh, table, exact=exact)
        for name in ("raw", "items"):
            assert (*ends(found[name]), found[name]["empty_vals"], counts(found[name])) == ("0", "2", 1, (4, 1, 3))
        others = [found[name] for name in ("document", "pause", "token", "mood", "pair")]
        assert list(map(counts, others)) == [(4, 1, 2), (4, 2, 2), (4, 3, 1), (4, 1, 2), (4, 3, 1)]
        assert {(six(row), row["problem"]) for row in others} == {((None,) * 6, None)}
        assert found["mood"]["top_values"][0]["value"] == "glad"
    assert counts(profile(wh, table, columns=["document"])["document"]) == (4, 1, 2)


@pytest.mark.always_on("duckdb", "postgres")
def test_extremes_are_exact_to_the_last_digit(wh, tmp_path, either_way):
    nines, fraction = "9" * 38, "0." + "9" * 37
    columns = {
        "widest": ("DECIMAL(38, 0)", "9" * 37 + "8", nines),
        "finest": ("DECIMAL(38, 38)", fraction + "8", fraction + "9"),
    }
    if wh.name == "duckdb":
        columns["huge"] = ("HUGEINT", str(-(2**127)), str(2**127 - 1))
        columns["unsigned"] = ("UBIGINT", "0", str(2**64 - 1))
        columns["vast"] = ("UHUGEINT", "1", str(2**128 - 1))
        columns["nanos"] = ("TIMESTAMP_NS", "2024-01-01 10:00:00.000000001", "2024-01-01 10:00:00.123456789")
        columns["seconds"] = ("TIMESTAMP_S", "2024-01-01 10:00:01", "9999-12-31 23:59:59")
        columns["millis"] = ("TIMESTAMP_MS", "0001-01-01 00:00:00", "2024-01-01 10:00:00.001")
        columns["nanotime"] = ("TIME_NS", "10:00:00.000000001", "10:00:00.123456789")
    else:
        columns["endless"] = ("NUMERIC", "0." + "0" * 50 + "1", "1" + "0" * 400)
        columns["rounded"] = ("NUMERIC(2, -3)", "1000", "99000")
    table = create(wh, **columns)
    found = profile(wh, table)
    assert {name: ends(found[name]) for name in columns} == {name: column[1:] for name, column in columns.items()}
    assert found["widest"]["median"] == "9" * 37 + "8.5"
    assert found["widest"]["suggested_type"] == "DECIMAL(38,0)"
    check_suggestions(wh, table, tmp_path / "rules.yaml")


def test_one_odd_column_does_not_lose_the_others(wh):
    wh.create("base", "n int, word text", [(1, "1"), (2, "two")])
    wh.sql("CREATE VIEW {data}.v AS SELECT n, CAST(word AS INT) AS broken, word, n AS again FROM {data}.base")
    found = profile(wh, f"{wh.data}.v")
    assert [row["max_val"] for row in found.values()] == ["2", None, "3", "2"]
    assert "two" in found["broken"]["problem"]
    assert counts(found["broken"]) == (2, None, None)
    with pytest.raises(AirflowFailException, match=r"No column .* can be profiled"):
        profile(wh, f"{wh.data}.v", columns=["broken"])


@pytest.mark.engines("postgres")
def test_a_column_without_statistics_keeps_its_counts(wh, either_way):
    found = profile(wh, create(wh, last=("TIMESTAMP", "294276-12-31")))
    assert (counts(found["last"]), found["id"]["max_val"]) == ((2, 1, None), "1")
    assert "out of range" in found["last"]["problem"]


@pytest.mark.engines("duckdb")
def test_counts_pass_32_bits(wh, monkeypatch):
    # A view of 2,500,000,000 rows would take minutes, so the counts are raised on their way into the work table.
    table = wh.create("t", "n int", [(1,), (3,)])
    real = frequencies.count_rows
    monkeypatch.setattr(frequencies, "count_rows", lambda: real() * 1_250_000_000)
    found = profile(wh, table)["n"]
    assert (found["total_count"], six(found)) == (2_500_000_000, ("1", "1", "2", "2", "3", "3"))
