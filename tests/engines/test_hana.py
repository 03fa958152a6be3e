"""HANA's SQL, system views, errors and logon. No server is involved."""

import json
from datetime import UTC, datetime, timedelta, timezone

import duckdb
import pytest
import sqlalchemy as sa

from airflow_dq_provider import engines, errors
from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.hana import HanaEngine
from airflow_dq_provider.engines.hana.dialect import HanaDialect
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.sql.expressions import Table, exists
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.types import BOOLEAN, DATE, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.store.schema import StoreSchema, StoreTable
from tests.support.sessions import HanaSession, Result, Server
from tests.support.skips import need

DIALECT = HanaDialect()
FEED = Table(TableName(SchemaName("main"), "feed"), ["id", "code"])


@pytest.fixture
def server():
    need("hdbcli")
    return Server(answers={"sys.schemas": Result([("_SYS_BIC",), ("SALES",)])})


@pytest.fixture
def engine(server):
    with HanaEngine(lambda: HanaSession(server), Options()) as engine:
        yield engine


@pytest.fixture
def duck():
    """Runs the HANA statements that are standard SQL, given HANA's one-row table and date formatting."""
    with duckdb.connect() as duck:
        duck.execute("CREATE TABLE dummy AS SELECT 'X'; CREATE TABLE feed (id INT, code TEXT)")
        duck.execute(
            "CREATE MACRO to_nvarchar(t, f) AS strftime(t, if(f LIKE '%FF7', '%Y-%m-%d %H:%M:%S.%f0', '%Y-%m-%d'))"
        )
        yield duck


def test_our_names_are_upper_case_and_the_catalogs_stay():
    table = Table(TableName(SchemaName("dq"), "dq_log"), ["dq_run_id", exact('a"b')])
    inner = sa.select(table).subquery("dq_inner")
    assert DIALECT.render(sa.select(inner)).startswith('SELECT "DQ_INNER"."DQ_RUN_ID", "DQ_INNER"."a""b"')


def test_literals():
    tokyo = datetime(2024, 1, 1, 9, tzinfo=timezone(timedelta(hours=9)))
    assert DIALECT.literal(tokyo) == DIALECT.literal(tokyo.astimezone(UTC)) == "TIMESTAMP '2024-01-01 00:00:00'"
    assert DIALECT.literal("Zoë's \\") == "N'Zoë''s \\'"


def test_many_rows_are_inserted_without_multi_row_values(duck):
    rows = [(number, "x" * 6000 if number == 7 else None) for number in range(202)]
    statements = list(DIALECT.insert_rows(FEED, rows))
    for statement in statements:
        duck.execute(statement)
    assert duck.execute("FROM feed ORDER BY id").fetchall() == rows
    assert [statement.count("FROM DUMMY") for statement in statements] == [0, 200, 0]


def test_a_joined_update_is_a_merge_whose_subqueries_see_both_tables(duck):
    duck.execute("INSERT INTO feed VALUES (1, 'a'), (2, 'b'), (3, 'c'); CREATE TABLE wanted AS SELECT 2 AS id")
    wanted = Table(TableName(SchemaName("main"), "wanted"), ["id"])
    new = sa.select(FEED.c.id, sa.func.upper(FEED.c.code).label("code")).subquery("dq_new")
    on = sa.and_(FEED.c.id == new.c.id, exists(wanted, wanted.c.id == FEED.c.id))
    merge = DIALECT.render(DIALECT.update_from(FEED, new, on, {"code": new.c.code}))
    duck.execute(merge)
    assert merge.startswith("MERGE INTO")
    assert duck.execute("SELECT code FROM feed ORDER BY id").fetchall() == [("a",), ("B",), ("c",)]


@pytest.mark.parametrize(
    ("value", "column_type", "spelt"),
    [
        ("DATE '-infinity'", DATE, "0000-00-00"),  # like the empty date, below every real one
        ("NULL::DATE", DATE, None),
        ("DATE '0001-01-01'", DATE, "0001-01-01"),
        ("TIMESTAMP '-infinity'", TIMESTAMP, "0000-00-00 00:00:00"),
        ("TIMESTAMP '2024-05-10 10:00:00'", TIMESTAMP, "2024-05-10 10:00:00"),
        ("TIMESTAMP '2024-05-10 10:00:00.25'", TIMESTAMP, "2024-05-10 10:00:00.25"),
    ],
)
def test_dates_are_iso_text_and_the_empty_date_is_not_null(duck, value, column_type, spelt):
    query = sa.select(text.as_text(sa.literal_column(value), column_type))
    assert duck.execute(DIALECT.render(query)).fetchall() == [(spelt,)]


@pytest.mark.parametrize(("pattern", "on_empty"), [("x", False), ("^x*$", True)])
def test_the_answer_on_empty_text_does_not_come_from_the_server(duck, pattern, on_empty):
    search = DIALECT.render(text.regex_search(sa.column("v"), parse_pattern(pattern))).replace("LIKE_REGEXPR", "~")
    answers = duck.execute(f"SELECT {search} FROM (VALUES (''), (NULL)) AS t (v)").fetchall()
    assert answers == [(on_empty,), (None,)]


@pytest.mark.parametrize("name", ["pkg.sub/SALES", "ns.db::SALES"])
def test_a_calculation_views_name_keeps_its_dots(engine, server, name):
    server.answers["sys.tables"] = Result([(name, 1, None, None)])
    server.answers["sys.view_columns"] = Result([(name, 1, "Amount", "TRUE", "DECIMAL", 15, 2)])
    relation = engine.catalog.relation(f'_sys_bic."{name}"')
    assert relation.is_view
    assert DIALECT.render(sa.select(relation.sql)).split()[:4] == [
        "SELECT",
        f'"{name}"."Amount"',
        "FROM",
        f'"_SYS_BIC"."{name}"',
    ]
    assert engine.catalog.relation(str(relation.name)) == relation
    with pytest.raises(errors.ConfigError, match="double quotes around a part that holds a dot"):
        engine.catalog.relation(f"_SYS_BIC.{name}")


@pytest.mark.parametrize(
    ("facts", "kind", "native"),
    [
        (("NVARCHAR", 8, None), Kind.TEXT, "NVARCHAR(8)"),
        (("DECIMAL", 15, 0), Kind.DECIMAL, "DECIMAL(15, 0)"),
        (("DECIMAL", 34, None), Kind.DECIMAL, "DECIMAL"),
        (("SECONDDATE", 19, 0), Kind.TIMESTAMP, "SECONDDATE"),
        (("VARBINARY", 16, None), Kind.BYTES, "VARBINARY(16)"),
        (("NCLOB", 2147483647, None), Kind.OPAQUE, "NCLOB"),
    ],
)
def test_column_types(engine, server, facts, kind, native):
    server.answers["sys.table_columns"] = Result([("T", 1, "C", "FALSE", *facts)])
    (column,) = engine.catalog.columns(SchemaName("SALES"))["T"]
    assert (column.nullable, column.type.kind, column.type.native) == (False, kind, native)


def test_unique_constraints_are_keys(engine, server):
    server.answers["sys.constraints"] = Result([("PK", "A"), ("PK", "B"), ("U", "C")])
    assert engine.catalog.unique_keys(FEED.full_name) == [{"A", "B"}, {"C"}]


def test_referential_constraints_are_foreign_keys(engine, server):
    server.answers["sys.referential_constraints"] = Result([("F", "A", "CRM", "T", "Y"), ("F", "B", "CRM", "T", "X")])
    [key] = engine.catalog.foreign_keys(FEED.full_name)
    assert (key.columns, str(key.parent), key.parent_columns) == (("A", "B"), "CRM.T", ("Y", "X"))


def test_referential_constraints_with_an_update_rule_are_cascades(engine, server):
    rows = [("F", "A", "CRM", "T", "Y", 1, 1), ("F", "B", "CRM", "T", "X", 1, 1), ("G", "C", "CRM", "U", "X", 0, 1)]
    server.answers["update_rule"] = Result(rows)
    found = [(str(c.child), c.columns, c.parent_columns, c.follows) for c in engine.catalog.cascades(FEED.full_name)]
    assert found == [("CRM.T", ("A", "B"), ("Y", "X"), True), ("CRM.U", ("C",), ("X",), False)]


def test_rows_are_plain_tuples(engine, server):
    server.answers["^SELECT"] = Result([(1, memoryview(b"ab"))])
    ((number, data),) = engine.execute(sa.select(FEED)).rows
    assert (number, data, type(data)) == (1, b"ab", bytes)


@pytest.mark.parametrize(
    ("code", "sort"),
    [
        (131, errors.Conflict),
        (138, errors.Conflict),
        (258, errors.PermissionDenied),
        (259, errors.MissingObject),
        (386, errors.AlreadyExists),
        (257, errors.BadSql),
        (304, errors.BadSql),
        (463, errors.TooComplex),
        (464, errors.TooComplex),
        (2048, errors.BadSql),
        (4, errors.WarehouseError),
        (-10807, errors.WarehouseError),  # a write may have gone through, so it is not sent again
    ],
)
def test_errors_are_sorted_by_code(server, code, sort):
    error = HanaEngine.classify_error(HanaSession.error(code, "Why."))
    assert (type(error), str(error)) == (sort, f"[{code}] Why.")


def test_a_column_store_that_is_out_of_memory_is_no_fault_of_the_sql(server):
    error = HanaSession.error(2048, "column store error: search table error: [9] Memory allocation failed")
    assert type(HanaEngine.classify_error(error)) is errors.WarehouseError


def test_the_store_cuts_text_by_utf_16_units_and_types_a_null_boolean(engine, server):
    notes = StoreTable("notes", {"note": ColumnType(Kind.TEXT, length=4), "is_read": BOOLEAN})
    store = StoreSchema(engine, SchemaName("dq"))
    store.create_missing(notes)
    store.append(notes, [{"note": "a🙂🙂", "is_read": True}, {"note": "abcde"}])
    assert server.sent[-1].endswith(
        "N'a🙂', TRUE FROM DUMMY\nUNION ALL SELECT 'abcd', CAST(NULL AS BOOLEAN) FROM DUMMY"
    )


def test_logon_through_the_hook_tags_the_session(server, monkeypatch):
    need("airflow_provider_sap_hana")
    given, logged = {}, []
    server.log = logged.append
    monkeypatch.setattr("hdbcli.dbapi.connect", lambda **settings: given.update(settings) or HanaSession(server))
    connection = {"conn_type": "hana", "host": "127.0.0.1", "login": "ann", "extra": {"currentSchema": "SALES"}}
    monkeypatch.setenv("AIRFLOW_CONN_H", json.dumps(connection))
    with engines.connect("h", Options(1.5, {"dag": "quality", "task": "check"})):
        assert given == {"address": "127.0.0.1", "user": "ann", "currentSchema": "SALES"}
    assert [line.split()[-1] for line in logged] == [
        "APPLICATION=airflow-dq",
        "APPLICATIONSOURCE=quality",
        "APPLICATIONACTION=check",
        "1500",
    ]
