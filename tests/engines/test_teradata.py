"""Teradata's SQL, dictionary, errors and logon. No server is involved."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime

import duckdb
import pytest
import sqlalchemy as sa

from airflow_dq_provider import engines, errors
from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.teradata import TeradataEngine
from airflow_dq_provider.engines.teradata.dialect import TeradataDialect
from airflow_dq_provider.jobs.checks.operands import Operand
from airflow_dq_provider.jobs.rules.job import check_rules
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.scrub.job import scrub
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.sql.expressions import Table, cast, count_rows
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.comparisons import same_key
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.types import DOCUMENT, INTEGER, NAME, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.store.base import Store
from tests.scrub.support import rule
from tests.support import awkward
from tests.support.sessions import Result, Server, TeradataSession
from tests.support.skips import need
from tests.support.snapshots import RUN, snapshot

DIALECT = TeradataDialect()
SALES = SchemaName("sales")
FEED = Table(TableName(SALES, "feed"), ["id", "code"])
CODE = ("feed", "code", "Y ", "CF", 8, None, None, 2, "N")
ID = ("feed", "id", "N ", "CV", 10, None, None, 1, "C")


def sql(statement):
    return " ".join(DIALECT.render(statement).split())


@pytest.fixture
def server():
    need("teradatasql")
    return Server(
        answers={
            "DBC.DatabasesV": Result([("sales",), ("dq",)]),
            "^[^.]*TableKind FROM DBC.TablesVX.*'sales'": Result([("feed", "T "), ("recent", "V ")]),
            "DBC.ColumnsVX.*'feed'": Result([ID, CODE]),
        }
    )


@pytest.fixture
def engine(server):
    with TeradataEngine(lambda: TeradataSession(server), Options()) as engine:
        yield engine


@pytest.mark.parametrize(
    ("value", "literal"),
    [
        (True, "1"),
        ("it's \\ #1", "'it''s \\ #1'"),
        ("#'\x01", "U&'#0023''#0001' UESCAPE '#'"),
        (datetime(1, 1, 1, tzinfo=UTC), "TIMESTAMP '0001-01-01 00:00:00+00:00'"),
    ],
)
def test_literals(value, literal):
    assert DIALECT.literal(value) == literal


def test_long_text_is_split_into_literals_that_fit():
    pieces = re.findall("'(é+)'", literal := DIALECT.literal("é" * 40_000))
    assert sum(map(len, pieces)) == 40_000
    assert max(len(piece.encode("utf-16")) for piece in pieces) < 31_000
    assert literal.count("AS CLOB") == 1


@pytest.mark.parametrize(
    ("value", "literal"),
    [(1.2345678901234566e-07, "0.00000012345678901234566"), (1.2345678901234567e300, "1.23456789012346E+300")],
)
def test_a_number_has_no_more_digits_than_teradata_reads(value, literal):
    assert DIALECT.literal(value) == literal


def test_infinity_is_refused():
    with pytest.raises(errors.ConfigError, match="no number inf"):
        DIALECT.literal(float("inf"))


def test_reserved_words_and_quotes_are_quoted():
    table = Table(TableName(SALES, "t"), [exact("ORDER"), exact('a"b')])
    assert sql(sa.select(table)) == 'SELECT "sales"."t"."ORDER", "sales"."t"."a""b" FROM "sales"."t"'


def test_counts_and_row_numbers_have_64_bits():
    query = sa.select(count_rows().label("n"), sa.func.row_number().over(order_by=FEED.c.id).label("place"))
    assert '(*) AS BIGINT) AS "n", CAST(row_number() OVER (ORDER BY "sales"."feed"."id") AS BIGINT)' in sql(query)
    assert DIALECT.create_table(FEED.full_name, {"n": INTEGER}).endswith('("n" BIGINT) NO PRIMARY INDEX')


def test_top_stands_only_in_the_outer_query_or_a_derived_table():
    first = sa.select(FEED.c.id).limit(1)
    top = 'SELECT TOP 1 "sales"."feed"."id" FROM "sales"."feed"'
    assert sql(first) == top
    assert f'(SELECT * FROM ({top}) AS "dq_top")' in sql(sa.select(first.scalar_subquery()))
    assert sql(sa.union_all(first, first)).count('"dq_top"') == 2
    assert "dq_top" not in sql(sa.select(first.subquery()))
    assert sql(sa.insert(FEED).from_select(["id"], first)).endswith(f") {top}")


def test_a_joined_update_has_from_before_set():
    new = sa.select(FEED.c.id).subquery("new")
    update = sql(DIALECT.update_from(FEED, new, FEED.c.id == new.c.id, {"code": new.c.id}))
    assert re.fullmatch(r'UPDATE "sales"."feed" FROM \(SELECT .*\) AS "new" SET "code"="new"."id" WHERE .*', update)


@pytest.mark.parametrize(("pattern", "on_empty"), [("[0-9]{3}", 0), ("^a*$", 1)])
def test_a_match_is_a_position_above_zero(pattern, on_empty):
    search = sql(text.regex_search(FEED.c.code, parse_pattern(pattern)))
    assert re.fullmatch(rf"\(CASE WHEN .* = 0 THEN {on_empty} ELSE REGEXP_INSTR\(.*\) END > 0\)", search)


def test_comparisons_count_case_and_trailing_blanks():
    guard = "#0001' UESCAPE '#'"
    assert sql(text.comparable(FEED.c.code, NAME)) == f"""(("sales"."feed"."code" (CASESPECIFIC)) || U&'{guard})"""
    assert sql(text.comparable_literal("a ")) == f"U&'a {guard}"


def test_text_changes_character_set_without_cast():
    converted = "(((SUBSTR(code, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC))"
    assert sql(cast(sa.literal_column("code"), NAME)) == converted
    assert sql(cast(None, DOCUMENT)) == "CAST(NULL AS CLOB CHARACTER SET UNICODE)"


@pytest.mark.parametrize(
    ("query", "first_row", "nested"),
    [
        ("SELECT MAX(x) FROM t", True, "SELECT MAX(x) FROM t"),
        ("SELECT x FROM t ORDER BY x", False, "SELECT x FROM t"),
        ("sel x from t order by x desc", True, "sel TOP 1 x from t order by x desc"),
        ("SELECT TOP 3 x FROM t ORDER BY x", False, "SELECT TOP 3 x FROM t ORDER BY x"),
        ("SELECT SUM(x) OVER (ORDER BY 'order') FROM t", False, "SELECT SUM(x) OVER (ORDER BY 'order') FROM t"),
        (
            "WITH w AS (SELECT 1 x) SELECT x FROM w ORDER BY 1",
            True,
            "WITH w AS (SELECT 1 x) SELECT TOP 1 x FROM w ORDER BY 1",
        ),
    ],
)
def test_a_users_query_gets_column_names_and_keeps_its_order_only_with_top(query, first_row, nested):
    rows = DIALECT.derived_table(query, [""], "q", first_row)
    assert sql(sa.select(rows)) == f'SELECT "q"."dq_c0" FROM (SELECT * FROM ({nested}) AS "dq_named" ("dq_c0")) AS "q"'


def test_a_first_row_that_top_cannot_take_is_refused():
    with pytest.raises(errors.ConfigError, match="SELECT TOP 1 or MAX"):
        DIALECT.derived_table("SELECT DISTINCT x FROM t ORDER BY x", ["x"], "q", first_row=True)


def test_a_querys_columns_are_counted_by_preparing_it(engine, server):
    engine.catalog.result_columns("SELECT a, MAX(b) FROM t GROUP BY a ORDER BY a")
    prepared, described = server.sent[-2:]
    assert prepared.startswith("{fn teradata_rpo(S)}")
    assert described.startswith('HELP COLUMN "dq_query".* FROM (')
    assert 'GROUP BY a) AS "dq_named" ("dq_c0", "dq_c1")' in described


@pytest.mark.parametrize(
    ("found", "to", "converted"),
    [
        (NAME, ColumnType(Kind.DATE), "CAST(x AS DATE FORMAT 'YYYY-MM-DD')"),
        (NAME, ColumnType(Kind.TIME, "TIME(0)"), "CAST(x AS TIME(0) FORMAT 'HH:MI:SS')"),
        (ColumnType(Kind.TIMESTAMP, "TIMESTAMP(0)"), TIMESTAMP, "CAST(x AS TIMESTAMP(6))"),
        (
            TIMESTAMP,
            ColumnType(Kind.TIMESTAMP, "TIMESTAMP(2)"),
            "CAST(SUBSTR(TO_CHAR(x, 'YYYY-MM-DD HH24:MI:SS.FF6'), 1, 22) AS TIMESTAMP(2) "
            "FORMAT 'YYYY-MM-DDBHH:MI:SS.S(2)')",
        ),
    ],
)
def test_times_are_read_in_a_stated_format_and_narrowed_as_text(found, to, converted):
    assert sql(cast(sa.literal_column("x"), to, found)) == converted


def test_null_keys_join_on_equalities_and_never_meet_their_filler():
    on = sql(same_key(sa.literal_column("a.k"), sa.literal_column("b.k"), INTEGER))
    keys = "(VALUES (NULL), (0), (1))"
    pairs = duckdb.execute(f"SELECT * FROM {keys} a (k) JOIN {keys} b (k) ON {on} ORDER BY 1").fetchall()
    assert " OR " not in on
    assert pairs == [(0, 0), (1, 1), (None, None)]


def test_length_measures_all_of_a_large_text_and_a_type_without_text_is_refused():
    types = awkward.column_types("teradata")
    body, latin, place = (Operand(sa.literal_column("x"), types[name]) for name in ("body", "widest_latin", "place"))
    assert sql(body.length) == sql(latin.length) == "CHARACTER_LENGTH(x)"
    with pytest.raises(errors.ConfigError, match="This check reads text, and the column is UT"):
        sql(place.matches("a"))


def test_the_session_keeps_the_accounts_zone_unless_told_otherwise(engine, server):
    assert not [sent for sent in server.sent if "TIME ZONE" in sent]
    with TeradataEngine(lambda: TeradataSession(server), Options(session_timezone="UTC")):
        assert "SET TIME ZONE INTERVAL '00:00' HOUR TO MINUTE" in server.sent


@pytest.mark.parametrize(
    ("stored", "written", "refusal"),
    [
        ("a\ufffd", "b", "cannot log a value of v exactly"),
        ("a", "Ω", "has a character that v VARCHAR.* LATIN .* lacks"),
    ],
)
def test_cleaning_refuses_what_a_latin_column_cannot_take_back(stored, written, refusal):
    tables = {"site.t": ({"id": "int", "v": awkward.column_types("teradata")["name"]}, [(1, stored)])}
    spec = Scrub.parse({"table": "site.t", "key": "id", "cleaning": [rule("x", "not_null", "set", written)]})
    with snapshot("teradata", None, tables) as store, pytest.raises(errors.ConfigError, match=refusal):
        scrub(store, RUN, spec)


def test_inserts_are_batched_by_rows_and_by_bytes():
    assert [batch.count("INSERT") for batch in DIALECT.insert_rows(FEED, [[1, "a"]] * 250)] == [100, 100, 50]
    large = list(DIALECT.insert_rows(FEED, [[1, "é" * 20_000]] * 60))
    assert sum(batch.count("INSERT") for batch in large) == 60
    assert max(len(batch.encode()) for batch in large) <= 1_000_000


def test_an_oversized_statement_is_not_sent(engine, server):
    with pytest.raises(errors.TooComplex):
        engine.execute("SELECT " + "1" * 1_000_000)
    assert max(map(len, server.sent)) < 1000


@pytest.mark.parametrize(
    ("facts", "kind", "native"),
    [
        (("DA ", 4, None, None, 0, None), Kind.DATE, "DATE"),
        (("I ", 4, None, None, 0, None), Kind.INTEGER, "INTEGER"),
        (("D ", 8, 18, 2, 0, None), Kind.DECIMAL, "DECIMAL(18, 2)"),
        (("N ", 18, -128, -128, 0, None), Kind.DECIMAL, "NUMBER"),
        (("N ", 18, -128, 2, 0, None), Kind.DECIMAL, "NUMBER(38, 2)"),
        (("CV", 20, None, None, 2, "N"), Kind.TEXT, "VARCHAR(10) CHARACTER SET UNICODE NOT CASESPECIFIC"),
        (("CF", 20, None, None, 1, "C"), Kind.TEXT, "CHAR(20) CHARACTER SET LATIN CASESPECIFIC"),
        (("SZ", 25, None, 0, 0, None), Kind.TIMESTAMPTZ, "TIMESTAMP(0) WITH TIME ZONE"),
        (("DS", 21, 4, 6, 0, None), Kind.OTHER, "INTERVAL DAY(4) TO SECOND(6)"),
        (("JN", 100, None, None, 1, None), Kind.OPAQUE, "JSON"),
    ],
)
def test_padded_dictionary_rows_give_types(engine, server, facts, kind, native):
    server.answers["DBC.ColumnsVX"] = Result([("t", "c", "Y ", *facts)])
    (column,) = engine.catalog.columns(SALES)["t"]
    assert (column.nullable, column.type.kind, column.type.native) == (True, kind, native)


def test_tables_have_estimates_where_statistics_can_be_read(engine, server):
    server.answers["TableStatsV"] = Result([("feed", 2.5e9)])
    found = [(info.name, info.is_view, info.row_estimate) for info in engine.catalog.tables(SALES)]
    assert found == [("feed", False, 2_500_000_000), ("recent", True, None)]
    server.answers["TableStatsV"] = TeradataSession.error(3523)
    assert [info.row_estimate for info in engine.catalog.tables(SALES)] == [None, None]


def test_unique_indexes_are_keys(engine, server):
    server.answers["IndicesVX"] = Result([(1, "id"), (4, "a"), (4, "b")])
    assert engine.catalog.unique_keys(FEED.full_name) == [{"id"}, {"a", "b"}]


def test_a_foreign_keys_columns_stay_paired(engine, server):
    rows = [(0, "a", "crm", "parts", "y"), (0, "b", "crm", "parts", "x"), (4, "id", "crm", "ids", "id")]
    server.answers["All_RI_ChildrenVX"] = Result(rows)
    keys = [(key.columns, str(key.parent), key.parent_columns) for key in engine.catalog.foreign_keys(FEED.full_name)]
    assert keys == [(("a", "b"), "crm.parts", ("y", "x")), (("id",), "crm.ids", ("id",))]


def test_a_views_types_come_from_help_column(engine, server):
    titles = "Column Name,Type,Nullable,Max Length,Decimal Total Digits,Decimal Fractional Digits,UpperCase,Char Type"
    row = ("cod ", "CF", "Y", 8, None, None, "N", 2, "code")
    server.answers["DBC.ColumnsVX"] = Result([("recent", "code", *[None] * 7)])
    server.answers['HELP COLUMN "sales"."recent"'] = Result([row], [*titles.split(","), "Column Dictionary Name"])
    assert engine.catalog.relation("SALES.RECENT").columns == (engine.catalog.relation("sales.feed").column("code"),)


def test_a_broken_view_does_not_hide_its_schema(engine, server):
    server.answers["DBC.ColumnsVX"] = Result([ID, ("recent", "code", *[None] * 7)])
    server.answers["HELP COLUMN"] = TeradataSession.error(3807)
    kinds = {table: column.type.kind for table, (column,) in engine.catalog.columns(SALES).items()}
    assert kinds == {"feed": Kind.TEXT, "recent": Kind.OPAQUE}
    with pytest.raises(errors.MissingObject):
        engine.catalog.relation("sales.recent")


def test_char_values_lose_their_padding_and_varchar_values_keep_their_blanks(engine, server):
    server.answers["^SELECT"] = Result([("K1      ", "K1 "), (None, None)], type_names=["CHAR", "VARCHAR"])
    assert engine.execute(sa.select(FEED)).rows == [("K1", "K1 "), (None, None)]


def test_work_tables_compare_keys_as_their_source_does(engine, server):
    feed, plan = engine.catalog.relation("sales.feed").sql, engine.plan(SchemaName("dq"))
    first = plan.create_from_query("first", "", sa.select(feed.c.id.label("a"), feed.c.code.label("b")), ["a"])
    inner = sa.select(first).subquery()
    plan.create_from_query(
        "second", "", sa.select(inner.c.b, sa.func.coalesce(inner.c.b, inner.c.a).label("c"), count_rows())
    )
    lists = re.findall(r"CREATE MULTISET TABLE \S+ \((.*)\) AS \(", engine.script(plan))
    assert lists[0] == '"a" CASESPECIFIC, "b" NOT CASESPECIFIC'
    assert re.fullmatch(r'"b" NOT CASESPECIFIC, "c" CASESPECIFIC, "\w+"', lists[1])


def test_only_summaries_outside_a_turn_take_access_locks(engine, server):
    def is_dirty(read):
        read()
        return any(sent.startswith("LOCKING ROW FOR ACCESS") for sent in server.sent[-1:])

    count, plan = sa.select(count_rows()).select_from(FEED), engine.plan(None)
    plan.result = count
    assert is_dirty(lambda: engine.execute(count))
    assert not is_dirty(lambda: engine.execute(sa.select(FEED.c.id.label("rule"))))
    assert not is_dirty(lambda: engine.run(plan))
    with engine.lock(FEED.full_name, SALES):
        assert not is_dirty(lambda: engine.execute(count))


def test_scans_are_halved_until_the_parser_takes_them(engine, server):
    server.answers["^(CREATE|INSERT)[^\n]*_findings(.*?code = ){13}"] = TeradataSession.error(3710)
    server.answers[r"max\(.*format_version"] = Result([(1,)])
    server.answers['^SELECT TOP 1 1 AS "dq_one".*"dq_resolved_at" IS NULL'] = Result([])  # no error has a NULL key
    rules = [{"id": number, "violated_when": f"code = '{number}'"} for number in range(20)]
    check_rules(Store(engine), RUN, RuleCheck.parse({"table": "sales.feed", "key": ["id"], "rules": rules}))
    scans = [set(re.findall(r"code = '(\d+)'", sql)) for sql in server.committed if re.match("INSERT.*_findings", sql)]
    assert [len(scan) for scan in scans if scan] == [5, 5, 5, 5]


@pytest.mark.parametrize(
    ("number", "sort"),
    [
        (2631, errors.Conflict),
        (2826, errors.WarehouseError),  # it ran, so it must not be sent again
        (2644, errors.WarehouseError),
        (3523, errors.PermissionDenied),
        (3807, errors.MissingObject),
        (3803, errors.AlreadyExists),
        (3710, errors.TooComplex),
        (3706, errors.BadSql),
        (2616, errors.BadSql),
    ],
)
def test_errors_are_sorted_by_number(server, number, sort):
    error = TeradataEngine.classify_error(TeradataSession.error(number, "Why."))
    assert (type(error), str(error)) == (sort, f"[Teradata Database] [Error {number}] Why.")


def test_other_errors_are_not_read_as_the_databases(server):
    own = type(TeradataSession.error(1))("[Version 20] [Session 0] [Teradata SQL Driver] [Error 3706] No route")
    assert type(TeradataEngine.classify_error(own)) is errors.WarehouseError
    assert TeradataEngine.classify_error(ValueError("[Teradata Database] [Error 2631]")) is None


@pytest.fixture
def log_on(server, monkeypatch):
    """Gives the settings that reach the driver."""
    need("airflow.providers.teradata")

    def log_on(options=None, **fields):
        given = {}
        monkeypatch.setattr("teradatasql.connect", lambda **settings: given.update(settings) or TeradataSession(server))
        monkeypatch.setenv("AIRFLOW_CONN_TD", json.dumps({"conn_type": "teradata", "host": "127.0.0.1", **fields}))
        with engines.connect("td", options or Options()):
            return given

    return log_on


def test_ldap_logon(log_on):
    extra = {"logmech": "LDAP", "tmode": "TERA", "sslmode": "VERIFY-FULL", "sslca": "ca.pem"}
    given = log_on(login="ann", password="secret", schema="sales", extra=extra)
    assert given.items() >= {"user": "ann", "password": "secret", "database": "sales", **extra}.items()


def test_kerberos_logon_sends_no_default_account(log_on):
    assert log_on(extra={"logmech": "KRB5"}) == {"host": "127.0.0.1", "dbs_port": 1025, "logmech": "KRB5"}


def test_a_connection_needs_a_host(log_on):
    with pytest.raises(errors.ConfigError, match="has no host"):
        log_on(host=None)


def test_the_query_band_holds_the_task_and_the_users_own_pairs(log_on, server):
    log_on(replace(Options(), tags={"dag": "it's;", "task": "t"}), extra={"query_band": "team=fin; TASK=mine;"})
    band = "ApplicationName=airflow-dq;dag=it''s_;TASK=mine;team=fin;"
    assert server.sent[-1] == f"SET QUERY_BAND = '{band}' FOR SESSION"
