"""What all engines have in common: the shape of their folders, their templates, and the partition filter."""

import ast
import re
from datetime import date
from pathlib import Path

import pytest
import sqlalchemy as sa
from airflow.sdk import BaseHook, Connection

import airflow_dq_provider
from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.engines.duckdb.dialect import DuckDBDialect
from airflow_dq_provider.engines.hana.dialect import HanaDialect
from airflow_dq_provider.engines.teradata.dialect import TeradataDialect
from airflow_dq_provider.errors import UnsupportedOperation
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.sql.expressions import Table, cast, exists
from airflow_dq_provider.sql.functions import FUNCTIONS, dates, text
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.relation import Column, Partitioning, Relation
from airflow_dq_provider.sql.types import DATE, DATED, INTEGER, TEXT, ColumnType, Kind
from tests.support.recorders import hana, teradata
from tests.support.skips import need

PACKAGE = Path(airflow_dq_provider.__file__).parent
ESTIMATES = "approximate_distinct approximate_percentiles approximate_top"
#: Each is for a type or a capability that the warehouse lacks.
MISSING = {
    "duckdb.DuckDB": "is_empty_date",
    "postgres.Postgres": f"{ESTIMATES} epoch_nanoseconds is_empty_date",
    "teradata.Teradata": f"{ESTIMATES} array_length collated epoch_nanoseconds float_digits is_empty_date "
    "is_infinity is_minus_infinity is_nan",
    "hana.Hana": f"{ESTIMATES} array_length collated epoch_nanoseconds is_infinity is_minus_infinity is_nan "
    "whole_millisecond",
    "bigquery.BigQuery": "epoch_nanoseconds float_digits is_empty_date whole_millisecond without_padding",
}


@pytest.mark.parametrize(("engine", "missing"), MISSING.items())
def test_each_warehouse_has_the_same_files_and_all_the_templates_that_it_needs(engine, missing):
    folder, name = engine.split(".")
    files = {path.stem for path in (PACKAGE / "engines" / folder).glob("*.py")}
    assert files >= {"__init__", "catalog", "dialect", "engine", "errors", "templates"}
    if folder == "bigquery":
        need("google.cloud.bigquery")
    dialect = getattr(pytest.importorskip(f"airflow_dq_provider.engines.{folder}.dialect"), f"{name}Dialect")()
    assert dialect.missing_functions() == sorted(missing.split())
    assert {function.name for function in dialect.templates} <= {function.name for function in FUNCTIONS}
    for kind in (*DATED, Kind.TIME):
        assert "x" in dialect.call(dates.epoch[kind], "x")


def test_shared_code_names_no_engine():
    engine_name = re.compile("duckdb|postgres|postgresql|teradata|hana|bigquery", re.IGNORECASE)
    found = [
        f"{path.relative_to(PACKAGE)}:{node.lineno}"
        for folder in ("jobs", "store", "sql", "regex", "report", "operators", "engines/base")
        for path in (PACKAGE / folder).rglob("*.py")
        if "convert" not in path.parts  # it reads dbt's adapters and a contract's servers, with no engine at hand
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and engine_name.fullmatch(str(node.value))
    ]
    assert found == []


class Bare(Dialect):
    name = "bare"


@pytest.mark.parametrize(
    ("expression", "lacks"),
    [
        (text.binary_collation("a"), "template for the function binary_collation"),
        (text.as_text(sa.literal(1), INTEGER), r"template for the function to_text\[integer\]"),
        (text.regex_search(sa.literal("a"), parse_pattern("a")), "regular expressions"),
        (cast("a", TEXT), "type for text"),
    ],
)
def test_what_a_dialect_lacks_raises(expression, lacks):
    with pytest.raises(UnsupportedOperation, match=f"The bare dialect has no {lacks}"):
        Bare().render(expression)


@pytest.mark.engines("duckdb", "postgres")
def test_the_standard_joined_update_runs(wh):
    names = [wh.create(name, "id int, n int", rows) for name, rows in (("a", [(1, 0), (2, 0)]), ("b", [(2, 5)]))]
    with wh.engine() as engine:
        a, b = (engine.catalog.relation(name).sql for name in names)
        engine.execute(Bare().render(Bare().update_from(a, b, a.c.id == b.c.id, {"n": b.c.n})))
    assert wh.sql("SELECT id, n FROM {data}.a ORDER BY id") == [(1, 0), (2, 5)]


@pytest.mark.engines("duckdb", "postgres", "bigquery")
def test_the_lineage_namespace_is_the_one_that_the_warehouses_own_operators_use(wh):
    host, port = wh.connection.get("host"), wh.connection.get("port")
    expected = {
        "duckdb": (f"duckdb://{host}", None),
        "postgres": (f"postgres://{host}:{port}", wh.connection.get("schema")),
        "bigquery": ("bigquery", "local"),
    }
    with wh.engine() as engine:
        assert engine.lineage_namespace(BaseHook.get_connection(wh.conn_id)) == expected[wh.name]


@pytest.mark.parametrize(("recorder", "kind", "port"), [(teradata, "teradata", 1025), (hana, "hana", 443)])
def test_without_a_hook_the_namespace_is_the_connections_address(recorder, kind, port):
    with recorder.connect(lambda sql: None) as engine:
        connection = Connection(conn_id="dwh", conn_type=kind, host="example")
        assert engine.lineage_namespace(connection) == (f"{kind}://example:{port}", None)


def test_templates_are_inherited_and_leave_the_parent_alone():
    class Child(DuckDBDialect):
        templates = {text.length: "LEN({0})", text.to_text[Kind.DATE]: "DAY_TEXT({0})"}  # noqa: RUF012

    calls = (text.length, text.to_text[Kind.DATE], text.to_text[Kind.TIME], text.lower)
    assert [Child().call(each, "x") for each in calls] == ["LEN(x)", "DAY_TEXT(x)", "CAST(x AS TEXT)", "LOWER(x)"]
    assert DuckDBDialect().call(text.length, "x") == "LENGTH(x)"


@pytest.mark.parametrize(
    ("dialect", "native", "digits"),
    [
        (TeradataDialect, "TIMESTAMP(0) WITH TIME ZONE", 0),
        (HanaDialect, "SECONDDATE", 0),
        (HanaDialect, "TIMESTAMP", 6),
        (DuckDBDialect, "TIMESTAMP_S", 0),
        (Bare, "timestamp(3) without time zone", 3),
        (Bare, "TIMESTAMP_S", 6),
    ],
)
def test_a_dialect_knows_the_digits_of_its_own_timestamps(dialect, native, digits):
    assert dialect().traits(ColumnType(Kind.TIMESTAMP, native)).second_digits == digits


def partitioned_statements():
    columns = (Column("id", INTEGER), Column("day", DATE))
    table = Relation(TableName(SchemaName("s"), "t"), columns, partitioning=Partitioning("day", date.min)).sql
    keys = Table(TableName(None, "keys"), ["id"])
    same = keys.c.id == table.c.id
    return {
        "select": sa.select(table.c.id),
        "nested join": sa.select(keys).select_from(
            Table(TableName(None, "x"), []).join(keys.join(table, same), sa.true())
        ),
        "derived table": sa.select(sa.select(table.c.id).subquery("d")),
        "subquery": sa.delete(keys).where(exists(table, same)),
        "correlated": sa.select(table.c.id).where(exists(keys, same)),
        "insert": sa.insert(keys).from_select(["id"], sa.select(table.c.id)),
        "update": sa.update(table).where(same).values(id=1),
        "merge": Bare().update_from(table, keys, same, {"id": 1}),
        "delete": sa.delete(table),
    }


@pytest.mark.parametrize("kind", partitioned_statements())
def test_each_use_of_a_partitioned_table_gets_its_filter_once(kind):
    sql = DuckDBDialect().render(partitioned_statements()[kind])
    assert sql.count(""""t"."day" >= DATE '0001-01-01' OR "t"."day" IS NULL""") == 1
