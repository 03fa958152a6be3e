"""BigQuery's dialect and catalog, on the emulator."""

from datetime import UTC, date, datetime, time
from decimal import Decimal

import pytest
import sqlalchemy as sa

from airflow_dq_provider.engines.base import TableInfo
from airflow_dq_provider.engines.base.capabilities import Capabilities
from airflow_dq_provider.engines.bigquery.dialect import BigQueryDialect
from airflow_dq_provider.errors import BadSql, ConfigError, NotFound
from airflow_dq_provider.jobs.history.tables import Field
from airflow_dq_provider.operators import RuleCheckOperator
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Table, count_rows
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.types import NAME, ColumnType, Kind

pytestmark = pytest.mark.engines("bigquery")

NEGATIVE = [{"id": "negative", "violated_when": "amount < 0"}]


def test_literals_come_back_unchanged(wh):
    values = [
        *["O'Neil", "''", 'a"b`c', "ends in \\", "two\nlines\r\t\x01", "100% :name @p ?", "-- # /*", "Zoë 🙂", ""],
        *[-(2**63), 2**63, Decimal("0.1"), Decimal("12345678901234567890.123456789"), 0.1, float("inf"), True],
        *[date.min, date.max, time(1, 2, 3, 4), datetime.max, datetime(1, 1, 1, 0, 0, 0, 1, UTC)],
    ]
    with wh.engine() as engine:
        (row,) = engine.execute(f"SELECT {', '.join(map(engine.dialect.literal, values))}").rows
    assert list(row) == values


def test_history_takes_an_empty_array_for_the_null_that_was_stored(wh):
    field = Field("sizes", ColumnType(Kind.ARRAY, "ARRAY<INT64>"), "dq_a0")
    null, empty, one = map(sa.literal_column, ("CAST(NULL AS ARRAY<INT64>)", "ARRAY<INT64>[]", "[1]"))
    tests = [*map(field.has_value, (null, empty, one)), field.is_same(null, empty), field.is_same(empty, one)]
    with wh.engine() as engine:
        (row,) = engine.execute(sa.select(*(test.label(f"t{n}") for n, test in enumerate(tests)))).rows
    assert row == (False, False, True, True, False)


def test_decimals_get_the_narrowest_type_that_holds_them():
    dialect = BigQueryDialect()
    assert [dialect.literal(Decimal(digits)) for digits in ("5.0", "1e-9", "1e-10", "1e29", "1e-39")] == [
        "5",
        "NUMERIC '0.000000001'",
        "BIGNUMERIC '0.0000000001'",
        f"BIGNUMERIC '{10**29}'",
        "1e-39",
    ]
    types = [ColumnType(Kind.DECIMAL, precision=digits, scale=2) for digits in (31, 32, 76)]
    assert list(map(dialect.column_type, types)) == ["NUMERIC(31, 2)", "BIGNUMERIC(32, 2)", "BIGNUMERIC"]
    assert dialect.cast_type(ColumnType(Kind.ARRAY, "ARRAY<STRING(10)>")) == "ARRAY<STRING>"


def test_inserts_are_split_at_the_longest_query():
    dialect = BigQueryDialect()
    dialect.capabilities = Capabilities(statement_bytes=300)
    statements = list(dialect.insert_rows(Table(TableName(None, "t"), ["c"]), [[f"{n:é<50}"] for n in range(9)]))
    assert max(len(statement.encode()) for statement in statements) <= 300
    assert [int(line[2]) for statement in statements for line in statement.splitlines()[1:]] == list(range(9))


def test_users_sql_is_read_with_bigquerys_quotes_and_comments():
    dialect = BigQueryDialect()
    for sql in (r"a = 'it\'s; )'", 'a = "); #"', "a = '''it's; )'''", r"REGEXP_CONTAINS(`a;b`, r'\(')"):
        assert fragments.expression(f"{sql} # it's ) a comment", dialect).text == sql
    with pytest.raises(ConfigError, match="second statement"):
        fragments.expression(r"a = '\''; SELECT ''", dialect)


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT 1 UNION SELECT 2",
        "SELECT 'a' ILIKE 'A'",
        "SELECT CAST(1 AS TEXT)",
        "SELECT DATETIME '2024-01-01' < TIMESTAMP '2024-01-01'",
        "IF EXISTS (SELECT 1 LIMIT 0) THEN SELECT STRLEN('a'); END IF",
    ],
)
def test_the_analyzer_rejects_what_bigquery_would(wh, sql):
    with pytest.raises(BadSql):
        wh.sql(sql)


def test_the_catalog_knows_types_sizes_and_nested_fields(wh):
    wh.sql(
        """CREATE TABLE {data}.Wide (id INT64 NOT NULL, code STRING(10), price NUMERIC(10, 2), seen DATETIME,
             zoned TIMESTAMP, days ARRAY<DATE>, doc JSON, lines ARRAY<STRUCT<day DATE>>,
             party STRUCT<born DATE, home STRUCT<since TIMESTAMP>, tags ARRAY<STRING>>)""",
        "INSERT INTO {data}.Wide (id) VALUES (1), (2)",
        "CREATE VIEW {data}.narrow AS SELECT seen FROM {data}.Wide",
    )
    with wh.engine() as engine:
        catalog, schema = engine.catalog, engine.catalog.schema(wh.data)
        assert set(catalog.tables(schema)) == {TableInfo("Wide", False, 2), TableInfo("narrow", True)}
        listed, single = catalog.columns(schema), catalog.relation(f"`{engine.client.project}.{wh.data}.Wide`")
        nested = catalog.nested_columns(schema)
        assert catalog.relation(f"{wh.data}.wide").name == single.name == TableName(schema, "Wide")
        for spelling in (f"{wh.data}.wid", f'{wh.data}."Wide/x?y"', "no_such_dataset.Wide", "Wide"):
            with pytest.raises(NotFound):
                catalog.relation(spelling)

    kinds = "integer text decimal timestamp timestamptz array opaque array opaque"
    for columns in (listed["Wide"], single.columns):
        assert " ".join(column.type.kind for column in columns) == kinds
        assert [column.name for column in columns if not column.nullable] == ["id"]
    assert single.column("code").type == ColumnType(Kind.TEXT, "STRING(10)", length=10)
    assert single.column("price").type == ColumnType(Kind.DECIMAL, "NUMERIC(10, 2)", precision=10, scale=2)
    assert [column.name for column in listed["narrow"]] == ["seen"]
    assert {table: [(c.name, c.type.kind) for c in columns] for table, columns in nested.items()} == {
        "Wide": [("party.born", Kind.DATE), ("party.home.since", Kind.TIMESTAMPTZ)]
    }


@pytest.mark.parametrize(
    "partitioning", ["day", "DATE(seen)", "_PARTITIONDATE", "RANGE_BUCKET(id, GENERATE_ARRAY(0, 100, 10))"]
)
def test_a_required_partition_filter_is_met_without_losing_a_row(wh, partitioning):
    wh.sql(
        f"""CREATE TABLE {{data}}.parts (id INT64, day DATE, seen TIMESTAMP)
            PARTITION BY {partitioning} OPTIONS (require_partition_filter = TRUE)""",
        "INSERT INTO {data}.parts (id, day, seen) VALUES (NULL, NULL, NULL), (-5, '0001-01-01', '0001-01-01')",
    )
    with wh.engine() as engine:
        relation = engine.catalog.relation(f"{wh.data}.parts")
        rows = sa.select(count_rows()).select_from(relation.sql)
        with pytest.raises(BadSql, match="without a filter"):
            engine.execute(sa.select(count_rows()).select_from(Table(relation.name, [])))
        assert engine.execute(rows).rows == [(2,)]


def test_rules_run_on_a_table_that_requires_a_partition_filter(wh):
    wh.sql(
        """CREATE TABLE {data}.feed (id INT64, customer STRING, day DATE, amount INT64, status INT64)
           PARTITION BY day OPTIONS (require_partition_filter = TRUE)""",
        "INSERT INTO {data}.feed VALUES (1, 'a', '2024-01-01', -1, 0), (2, 'a', '2024-01-02', 1, 0)",
    )
    arguments = {"key": ["id"], "time_column": "day", "hold_by": ["customer"], "status_column": "status"}
    wh.run(RuleCheckOperator, table=f"{wh.data}.feed", rules=NEGATIVE, window_end="2024-01-02", **arguments)
    assert wh.sql("SELECT status FROM {data}.feed WHERE day >= '2024-01-01' ORDER BY id") == [(6,), (7,)]


def test_a_passed_view_without_a_status_column_meets_a_required_partition_filter(wh):
    wh.sql(
        """CREATE TABLE {data}.feed (id INT64, day DATE, amount INT64)
           PARTITION BY day OPTIONS (require_partition_filter = TRUE)""",
        "INSERT INTO {data}.feed VALUES (1, '2024-01-01', -1), (2, '2024-01-02', 1)",
    )
    wh.run(RuleCheckOperator, table=f"{wh.data}.feed", key=["id"], rules=NEGATIVE, passed_view="good")
    assert wh.sql("SELECT id FROM {store}.good") == [(2,)]
    # The emulator does not enforce the requirement through a view.
    ((definition,),) = wh.sql("SELECT view_definition FROM {store}.INFORMATION_SCHEMA.VIEWS WHERE table_name = 'good'")
    assert "`day` >= CAST('0001-01-01' AS DATE)" in definition


def test_rules_report_values_that_cannot_be_cast_to_text(wh):
    wh.sql(
        "CREATE TABLE {data}.feed (id INT64, tags ARRAY<INT64>, party STRUCT<age INT64>, raw BYTES)",
        "INSERT INTO {data}.feed VALUES (1, [1, 2], STRUCT(-1 AS age), FROM_HEX('ff00'))",
    )
    broken = {"tags": "ARRAY_LENGTH(tags) > 1", "party": "party.age < 0", "raw": "LENGTH(raw) = 2"}
    rules = [{"id": n, "column": column, "violated_when": sql} for n, (column, sql) in enumerate(broken.items())]
    result = wh.run(RuleCheckOperator, table=f"{wh.data}.feed", key=["id"], rules=rules)
    values = wh.sql(f"SELECT dq_value FROM {result['error_table']} ORDER BY dq_rule_id")
    assert values == [("[1,2]",), ('{"age":-1}',), ("ff00",)]


@pytest.mark.emulator_gap("it pads a NUMERIC's text with zeros")
def test_a_decimal_has_one_spelling(wh):
    assert wh.sql("SELECT CAST(NUMERIC '1.25' AS STRING)") == [("1.25",)]


def test_a_column_takes_any_new_type_and_keeps_its_place(wh):
    wh.create("t", "id int, n int", [(1, 2)])
    with wh.engine() as engine:
        engine.execute(engine.dialect.retype_column(TableName(SchemaName(wh.data), "t"), "id", NAME))
    assert wh.sql("SELECT * FROM {data}.t") == [("1", 2)]
