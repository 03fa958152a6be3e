"""Which values are findings, how they are spelt, and what the offered expression does to them."""

from datetime import date, timedelta

import pytest

from airflow_dq_provider.engines.duckdb.catalog import DuckDBCatalog
from airflow_dq_provider.engines.duckdb.dialect import DuckDBDialect
from airflow_dq_provider.engines.hana.dialect import HanaDialect
from airflow_dq_provider.errors import TooComplex
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import ColumnType, Kind
from airflow_dq_provider.store.base import now
from tests.dates.steps import bank, null_expressions, scan, values
from tests.profile.support import profile
from tests.support.command import dq_on
from tests.support.plans import with_hanas_empty_date

own_sql = pytest.mark.engines("duckdb", "postgres")


def test_each_kind_of_column_in_one_table(wh):
    wh.create(
        "t",
        "id int, d date, ts timestamp, sap_dt text, int_dt int, note text",
        [
            (1, "2024-05-05", "2024-05-05 10:00", "20240505", 20240505, "99990101"),
            (2, "6300-02-01", "9999-01-01 00:00", "00000000", 0, None),
            (3, "0001-01-01", "9999-01-01 23:59:59.999999", "20240231", 99990101, None),
            (4, "9999-12-31", "9999-12-31 23:59:59", "99991231", 99991231, None),
            (5, "1970-01-01", "1970-01-01 08:00", "9999-01-01", 19700101, None),
            (6, None, None, None, None, None),
        ],
    )
    result = scan(wh, name_patterns=["*_DT"], suspects=["1970-01-01"])
    assert (result["columns_scanned"], result["tables_failed"], result["findings"]) == (4, 0, 11)
    assert {key[1:]: count for key, count in bank(wh).items()} == {
        **dict.fromkeys([("d", "6300-02-01"), ("d", "0001-01-01"), ("d", "1970-01-01")], 1),
        **{("ts", "9999-01-01"): 2, ("ts", "1970-01-01"): 1},
        **dict.fromkeys([("sap_dt", "00000000"), ("sap_dt", "20240231"), ("sap_dt", "9999-01-01")], 1),
        **dict.fromkeys([("int_dt", "0"), ("int_dt", "9999-01-01"), ("int_dt", "1970-01-01")], 1),
    }
    kept = ", ".join(f"COUNT({expression})" for expression in null_expressions(wh).values())
    assert wh.sql(f"SELECT id, {kept} FROM {{data}}.t GROUP BY id ORDER BY id") == [
        (1, 1, 1, 1, 1),
        *((n, 0, 0, 0, 0) for n in range(2, 7)),
    ]


@own_sql
def test_dates_that_python_cannot_hold_stay_intact(wh):
    before_christ = "0044-03-15 BC" if wh.name == "postgres" else "0044-03-15 (BC)"
    odd = [before_christ, "12000-01-01", "infinity", "-infinity"]
    wh.create("t", "d date, ts timestamp, tz timestamptz")
    inserts = (f"INSERT INTO {{data}}.t VALUES ('{value}', '{value}', '{value}')" for value in odd)
    wh.sql("SET TimeZone = 'UTC'", *inserts)
    scan(wh)
    expected = dict.fromkeys(["0044-03-15 BC", *odd[1:]], 1)
    assert [values(wh, column) for column in ("d", "ts", "tz")] == [expected] * 3
    scan(wh, accepted="infinity, 12000-01-01, 0044-03-15 BC")
    assert list(values(wh)) == ["-infinity"]


@own_sql
def test_zoned_times_count_under_their_utc_day_in_any_session(wh):
    moments = ["9999-12-31 23:59:59Z", "1901-01-01 08:00+09:00", "1900-12-31 20:00-05:00", "1970-01-02 01:00+09:00"]
    wh.create("t", "id int, d timestamptz", list(enumerate(moments)))
    scan(wh, suspects=date(1970, 1, 1))
    assert values(wh) == {"1900-12-31": 1, "1970-01-01": 1}
    kept = f"SELECT id FROM {{data}}.t WHERE {null_expressions(wh)['d']} IS NOT NULL"
    assert wh.sql("SET TimeZone = 'Asia/Tokyo'", kept) == [(2,)]


@own_sql
def test_the_bounds_are_exact(wh):
    last_year = now().year + 10
    days = ["1949-12-31", "1950-01-01", f"{last_year}-12-31", f"{last_year + 1}-01-01"]
    times = ["23:59:59.999999", "00:00", "23:59:59.999999", "00:00"]
    rows = [(day, f"{day} {time}", day.replace("-", "")) for day, time in zip(days, times, strict=True)]
    wh.create("t", "d date, ts timestamp, text_dt text", rows)
    scan(wh, years_ahead="10", earliest="1950-01-01", name_patterns="*_dt")
    assert [values(wh, column) for column in ("d", "ts", "text_dt")] == [{days[0]: 1, days[3]: 1}] * 3


@pytest.mark.engines("duckdb", "postgres", "teradata_plan")
def test_impossible_values_are_spelt_as_stored_and_can_be_accepted(wh):
    stored = ["00000000", "", " ", "n/a", "N/A", "it's", "2024-0101", "20240101 ", "x" * 150, "9999-01-01T10:00"]
    wh.create("t", "d text", [(value,) for value in [*stored, "2024-02-29 10:00:00", "20000229"]])
    wh.create("u", {"fixed": "CHAR(10)", "packed": "DECIMAL(8, 0)", "price": "decimal"})
    wh.sql("INSERT INTO {data}.u VALUES ('20240101', 20240101, 1), ('99990101', 10101, 1), (NULL, 0, 1)")
    scan(wh, name_patterns="*")
    assert values(wh) == dict.fromkeys([*stored[:-2], "x" * 100, "9999-01-01"], 1)
    assert [values(wh, name) for name in ("fixed", "packed", "price")] == [{"9999-01-01": 1}, {"10101": 1, "0": 1}, {}]
    scan(wh, name_patterns="*", accepted=["00000000", "0001-01-01", "", " "])
    assert not {"00000000", "", " "} & values(wh).keys()
    assert values(wh, "packed") == {}


@pytest.mark.engines("postgres")
def test_a_vast_number_or_a_collation_does_not_make_a_table_unreadable(wh):
    wh.sql(
        "CREATE COLLATION {data}.caseless (provider = icu, locale = 'und-u-ks-level2', deterministic = false)",
        "CREATE TABLE {data}.t (vast DECIMAL(38, 0), caseless TEXT COLLATE {data}.caseless)",
        "INSERT INTO {data}.t VALUES (1e30, '9999-01-01')",
    )
    scan(wh, name_patterns="*")
    assert bank(wh) == {("t", "vast", str(10**30)): 1, ("t", "caseless", "9999-01-01"): 1}


@pytest.mark.engines("duckdb")
def test_hanas_empty_date_is_a_finding_and_not_a_null(wh, monkeypatch):
    """With HANA's tests for it, on DuckDB's -infinity, which is also below every real date."""
    with_hanas_empty_date(wh, monkeypatch)
    as_text = text.to_text[Kind.DATE]
    monkeypatch.setitem(DuckDBDialect.templates, as_text, HanaDialect.templates[as_text])
    wh.sql(
        "CREATE MACRO to_nvarchar(day, format) AS strftime(day, '%Y-%m-%d')",
        "CREATE TABLE {data}.t AS SELECT UNNEST([DATE '-infinity', NULL, DATE '2024-05-05']) AS d",
    )
    scan(wh)
    assert values(wh) == {"0000-00-00": 1}
    found = profile(wh, f"{wh.data}.t")["d"]
    assert (found["null_vals"], found["empty_vals"], found["min_val"]) == (1, 1, "2024-05-05")


@own_sql
def test_past_a_thousand_values_the_most_frequent_are_kept_and_the_rest_counted(wh):
    days = [date(5000, 1, 1) + timedelta(n) for n in range(1005)]
    wh.create("t", "d date, e date", [(day, date(9000, 12, 31)) for day in [*days, days[-1], days[-1]]])
    scan(wh)
    assert values(wh) == {**{str(day): 1 for day in days[:999]}, str(days[-1]): 3}
    totals = "extreme_values, extreme_rows, unlisted_values, unlisted_rows"
    assert wh.sql(f"SELECT {totals} FROM {{store}}.dq_date_columns ORDER BY column_name") == [
        (1005, 1007, 5, 5),
        (1, 1007, 0, 0),
    ]
    assert "d has 5 rarer values" in dq_on(wh, "dates", "list", "--table", f"{wh.data}.t").stdout


@own_sql
def test_awkward_names_and_views(wh):
    columns = ["ORDER", 'a"b', "Due Date", "a.b", "100%:x", "dq_count", "dq_c1"]
    wh.create("it's a.table", dict.fromkeys(columns, "date"), [["9999-01-01"] * len(columns)])
    wh.sql('CREATE VIEW {data}.v AS SELECT "ORDER" AS d FROM {data}."it\'s a.table"')
    scan(wh)
    assert bank(wh) == {("v", "d", "9999-01-01"): 1} | {("it's a.table", name, "9999-01-01"): 1 for name in columns}


@pytest.mark.engines("duckdb")
def test_nanosecond_timestamps_and_fields_of_structs(wh, monkeypatch):
    wh.create("t", {"ns": "TIMESTAMP_NS", "s": "STRUCT(term STRUCT(ends DATE))"})
    wh.sql("INSERT INTO {data}.t VALUES ('2262-01-01', {term: {ends: '9999-01-01'}}), ('2024-01-01', NULL)")
    monkeypatch.setattr(
        DuckDBCatalog, "nested_columns", lambda *_: {"t": [Column("s.term.ends", ColumnType(Kind.DATE, "DATE"))]}
    )
    scan(wh, earliest="1000-01-01")
    assert bank(wh) == {("t", "ns", "2262-01-01"): 1, ("t", "s.term.ends", "9999-01-01"): 1}
    cleaned = f"SELECT {dq_on(wh, 'dates', 'nulls').stdout} FROM {{data}}.t"
    assert wh.sql(f"SELECT COUNT(ns), COUNT(s_term_ends) FROM ({cleaned})") == [(1, 0)]


@pytest.mark.engines("postgres")
def test_a_table_is_read_once_for_all_its_columns(wh):
    wh.create("t", {f"d{n}": "date" for n in range(14)}, [["9999-01-01"] * 14] * 3)
    wh.sql(
        "CREATE SEQUENCE {data}.reads",
        "CREATE VIEW {data}.v AS SELECT * FROM {data}.t WHERE nextval('{data}.reads') > 0",
    )
    assert scan(wh)["findings"] == 28
    assert wh.sql("SELECT last_value FROM {data}.reads") == [(3,)]


@pytest.mark.engines("duckdb")
def test_a_query_that_is_too_complex_is_halved(wh, watch):
    def refuse_a_third_column(engine, sql):
        if "dq_c3" in sql:
            raise TooComplex("Too many columns")

    wh.create("t", {f"d{n}": "date" for n in range(5)}, [[f"900{n}-01-01" for n in range(5)]])
    watch(refuse_a_third_column)
    scan(wh)
    assert bank(wh) == {("t", f"d{n}", f"900{n}-01-01"): 1 for n in range(5)}
