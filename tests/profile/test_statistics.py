"""The statistics of each type, on every engine."""

from dataclasses import replace
from decimal import Decimal

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from airflow_dq_provider.jobs.profile import exact
from airflow_dq_provider.operators import ProfileTableOperator
from tests.profile.support import counts, create_columns, profile, six
from tests.support.flights import load_flights


def test_each_common_type_is_summarised_in_its_own_spelling(wh):
    table = create_columns(
        wh,
        "t",
        whole=("int", [1, 2, 2, 10]),
        large=("int", [2**63 - 1, 2**63 - 2]),
        price=("decimal", [Decimal("0.1"), Decimal("0.2"), Decimal("-0.3")]),
        ratio=("float", [0.1, 0.2, 1 / 3]),
        word=("text", ["", "a", "A", "a ", "äöü€"]),
        flag=("bool", [True, False, False, False]),
        day=("date", ["2024-05-05", "6300-02-01"]),
        far=("timestamp", ["9999-12-29", "9999-12-31"]),
        zoned=("timestamptz", ["2024-01-01 09:00:00.25+09:00", "2024-01-01 00:00:00.75Z"]),
        clock=("time", ["06:00", "07:00"]),
        nothing=("int", []),
    )
    found = profile(wh, table, exact=True)
    assert six(found["whole"]) == ("1", "1.75", "2", "3.75", "4", "10")
    assert six(found["large"]) == tuple(f"922337203685477580{end}" for end in ("6", "6.25", "6.5", "6.5", "6.75", "7"))
    assert six(found["price"]) == ("-0.3", "-0.1", "0.1", "0", "0.15", "0.2")
    assert six(found["ratio"])[:4] == ("0.1", "0.15", "0.2", "0.211111111111111")
    assert found["ratio"]["max_val"] == repr(1 / 3)
    assert six(found["word"]) == ("0", "1", "1", "1.6", "2", "4")
    assert six(found["flag"]) == ("0", "0", "0", "0.25", "0.25", "1")
    assert six(found["day"]) == ("2024-05-05", "3093-04-12", "4162-03-20", "4162-03-20", "5231-02-24", "6300-02-01")
    assert six(found["far"])[2:5] == ("9999-12-30 00:00:00", "9999-12-30 00:00:00", "9999-12-30 12:00:00")
    assert found["zoned"]["mean_val"].removesuffix("+00") == "2024-01-01 00:00:00.5"
    assert six(found["clock"]) == ("06:00:00", "06:15:00", "06:30:00", "06:30:00", "06:45:00", "07:00:00")
    assert six(found["nothing"]) == (None,) * 6

    assert [counts(found[name]) for name in ("whole", "word", "nothing")] == [(5, 1, 3), (5, 0, 5), (5, 5, 0)]
    assert (found["word"]["summary_of"], found["word"]["empty_vals"], found["whole"]["null_share"]) == (
        "length",
        1,
        0.2,
    )
    assert [(top["value"], top["count"]) for top in found["whole"]["top_values"]] == [("2", 2), ("1", 1), ("10", 1)]
    assert {top["value"] for top in found["word"]["top_values"]} == {"", "a", "A", "a ", "äöü€"}
    assert [row["ordinal_position"] for row in found.values()] == list(range(1, 13))
    assert not any(row["is_approximate"] or row["problem"] for row in found.values())


@pytest.mark.engines("duckdb", "postgres")
def test_arguments_choose_the_columns_the_rows_and_the_spelling(wh):
    table = create_columns(wh, "t", flag=("bool", [False, True, True, False]), word=("text", ["secret"] * 4))
    arguments = {"where": "id < 3 -- not the last", "bools_as_bools": "True", "store_values": "False", "exact": "True"}
    found = profile(wh, table, columns="WORD, flag", **arguments)
    assert [(name.lower(), row["ordinal_position"]) for name, row in found.items()] == [("flag", 2), ("word", 3)]
    assert six(found["flag"]) == ("false", "true", "true", "true", "true", "true")
    assert (found["flag"]["total_count"], found["flag"]["row_filter"]) == (3, "id < 3")
    assert "secret" not in str(found)


@pytest.mark.engines("duckdb", "postgres")
def test_histograms_have_bins_of_equal_width(wh):
    table = create_columns(
        wh, "t", whole=("int", [0, 1, 2, 3, 50]), part=("float", [0.0, 0.01, 1.0]), one=("float", [2.5])
    )
    found = profile(wh, table, exact=True)
    whole, part = found["whole"]["histogram"], found["part"]["histogram"]
    assert whole[:2] == [{"from": "0", "to": "2", "count": 3}, {"from": "3", "to": "5", "count": 1}]
    assert whole[-1] == {"from": "48", "to": "50", "count": 1}
    assert [bin_["count"] for bin_ in part] == [2, *[0] * 18, 1]
    assert (part[1]["from"], part[1]["to"]) == ("0.05", "0.1")
    assert found["one"]["histogram"] == [{"from": "2.5", "to": "2.5", "count": 1}]


@pytest.mark.sampled(0)
def test_an_empty_table_has_counts_of_zero_and_no_ratios(wh):
    found = profile(wh, wh.create("t", "n int, word text"))
    for row in found.values():
        assert (counts(row), six(row), row["null_share"]) == ((0, 0, 0), (None,) * 6, None)
        assert (row["suggested_type"], row["suggested_rules"]) == (row["data_type"], [])


@pytest.mark.engines("duckdb", "postgres")
def test_odd_names_and_padded_text(wh):
    wh.sql(
        'CREATE TABLE {data}."a: b" ("ORDER" INT, "a""b" CHAR(3), dq_column INT, "%s :x" TEXT)',
        """INSERT INTO {data}."a: b" VALUES (1, 'abc', 5, 'x'), (2, NULL, 5, 'y')""",
    )
    for sample in (None, 99.9999):
        found = profile(wh, f'{wh.data}."a: b"', sample_percent=sample)
        assert [row["min_val"] for row in found.values()] == ["1", "3", "5", "1"]
        assert counts(found['a"b']) == (2, 1, 1)


@pytest.mark.engines("duckdb", "hana_plan")
def test_a_wide_table_is_read_in_batches(wh, monkeypatch):
    monkeypatch.setattr(exact, "COLUMNS_PER_BATCH", 5)
    with wh.engine() as engine:
        dialect = type(engine.dialect)
    monkeypatch.setattr(dialect, "capabilities", replace(dialect.capabilities, grouping_sets=2))
    table = create_columns(wh, "t", **{f"c{n}": ("int", [n]) if n % 2 else ("text", ["x" * n]) for n in range(1, 8)})
    assert [row["max_val"] for row in profile(wh, table).values()] == list(map(str, range(8)))


@pytest.mark.engines("postgres")
def test_keys_are_grouped_apart_from_the_other_columns_of_a_wide_table(wh, caplog):
    flags = ", ".join(f"n % 2 AS c{i}" for i in range(24))
    wh.sql(f"CREATE TABLE {{data}}.t AS SELECT n, {flags} FROM generate_series(1, 99) AS n", "ANALYZE {data}.t")
    with caplog.at_level("DEBUG", "airflow_dq_provider.engines.base"):
        found = profile(wh, f"{wh.data}.t")
    assert 'FROM (SELECT "t"."n" AS "dq_c0_0" \nFROM' in caplog.text
    assert [row["median"] for row in found.values()] == ["50", *["1"] * 24]


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.parametrize(
    ("where", "is_reread"), [(None, True), ("m IN (0, 1) AND (n > 0)", True), ("RANDOM() < 2", False)]
)
def test_the_values_of_a_key_are_not_counted_unless_its_rows_could_change(wh, caplog, where, is_reread):
    rows = "SELECT n, 'k' || n AS word, n % 2 AS m FROM generate_series(1, 40001) AS series (n)"
    wh.sql(f"CREATE TABLE {{data}}.t AS {rows}", "ANALYZE {data}.t")
    with caplog.at_level("DEBUG", "airflow_dq_provider.engines.base"):
        found = profile(wh, f"{wh.data}.t", where=where)
    assert [f'"dq_{place}_distinct"' in caplog.text for place in range(3)] == [is_reread, is_reread, False]
    assert six(found["n"]) == ("1", "10001", "20001", "20001", "30001", "40001")
    assert (counts(found["word"]), found["word"]["max_val"], found["word"]["top_values"]) == (
        (40001, 0, 40001),
        "6",
        [],
    )


@pytest.mark.engines("postgres")
def test_the_widest_table_that_the_engine_allows(wh):
    wh.sql(f"CREATE TABLE {{data}}.t AS SELECT {', '.join(f'CAST({n} AS SMALLINT) AS c{n}' for n in range(1600))}")
    assert [row["median"] for row in profile(wh, f"{wh.data}.t").values()] == list(map(str, range(1600)))


@pytest.mark.engines("duckdb", "postgres")
def test_samples_are_not_scaled_and_repeat(wh):
    wh.sql(
        "CREATE TABLE {data}.t AS SELECT n, n % 7 AS m FROM generate_series(1, 4000) AS series (n)",
        "CREATE VIEW {data}.v AS SELECT * FROM {data}.t",
    )
    first, again, of_view = (
        profile(wh, f"{wh.data}.{name}", sample_percent=20, where=f"{name}.n > 2000") for name in "ttv"
    )
    assert six(first["n"]) == six(again["n"])
    for found in (first, of_view):
        assert 250 < found["n"]["total_count"] == found["n"]["distinct_vals"] == found["m"]["total_count"] < 550
        assert int(found["n"]["min_val"]) > 2000
        assert found["n"]["is_approximate"]


@pytest.mark.engines("duckdb", "postgres", "bigquery")
def test_estimates_say_that_they_are(wh):
    values = [n % 100 for n in range(300)]
    table = create_columns(wh, "t", n=("int", [*values, None]), word=("text", ["ab", "ab", "c"]), no=("date", []))
    with wh.engine() as engine:
        can_estimate = engine.dialect.capabilities.can_estimate
    found = profile(wh, table, exact=False)
    numbers = found["n"]
    assert numbers["is_approximate"] == can_estimate
    assert (numbers["min_val"], numbers["mean_val"], numbers["max_val"], numbers["null_vals"]) == ("0", "49.5", "99", 1)
    assert [float(number) for number in six(numbers)] == pytest.approx([0, 25, 50, 50, 75, 99], abs=3)
    assert numbers["distinct_vals"] == pytest.approx(100, rel=0.3)
    assert sum(bin_["count"] for bin_ in numbers["histogram"]) == 300
    assert [top["value"] for top in found["word"]["top_values"]] == ["ab", "c"]
    assert (counts(found["no"]), six(found["no"])) == ((301, 301, 0), (None,) * 6)


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"columns": ["amout"]}, "Did you mean 'amount'"),
        ({"where": "missing > 1"}, "`where` cannot run"),
        ({"where": "1 = 1; DROP TABLE t"}, "second statement"),
        ({"sample_percent": 0}, "sample_percent"),
        ({"drift_thresholds": {"row_cout": 1}}, "Did you mean 'row_count'"),
        ({"fail_on_drift": "shema"}, "Did you mean 'schema'"),
    ],
)
def test_mistakes_fail_without_retries(wh, arguments, message):
    with pytest.raises(AirflowFailException, match=message):
        wh.run(ProfileTableOperator, table=wh.create("t", "amount int", [(1,)]), **arguments)


@pytest.mark.engines("duckdb", "postgres")
def test_the_flights_of_2013_give_what_r_gives(wh):
    found = profile(wh, load_flights(wh), columns=["dep_delay", "distance", "air_time"])
    in_r = {
        "dep_delay": [-43, -5, -2, 12.63907026, 11, 1301, 8255],
        "distance": [17, 502, 872, 1039.912604, 1389, 4983, 0],
        "air_time": [20, 82, 129, 150.6864602, 192, 695, 9430],
    }
    for name, expected in in_r.items():
        assert [*map(float, six(found[name])), found[name]["null_vals"]] == pytest.approx(expected, rel=1e-9)
        assert found[name]["total_count"] == 336_776
