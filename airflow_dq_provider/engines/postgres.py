"""PostgreSQL, through psycopg 3."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, Self

import psycopg
import sqlalchemy as sa
from psycopg.rows import tuple_row

from airflow_dq_provider import errors
from airflow_dq_provider.engines import patterns
from airflow_dq_provider.engines.base import Engine, Options, Reply, retry_conflicts
from airflow_dq_provider.engines.catalog import Catalog, Column, TableInfo
from airflow_dq_provider.engines.dialect import NESTED_COMMENT_TOKEN, POSTGRES_QUOTED_TOKEN, Dialect
from airflow_dq_provider.engines.names import SchemaName, TableName, exact, pick
from airflow_dq_provider.engines.plan import Change, Declare, Derive, Plan, Step
from airflow_dq_provider.engines.sql import Expr, Select
from airflow_dq_provider.engines.types import ColumnType, Kind

_KINDS = {
    **dict.fromkeys(["int2", "int4", "int8"], Kind.INTEGER),
    **dict.fromkeys(["float4", "float8"], Kind.FLOAT),
    **dict.fromkeys(["text", "varchar", "bpchar", "citext"], Kind.TEXT),
    **dict.fromkeys(["json", "jsonb", "xml"], Kind.OPAQUE),
    "numeric": Kind.DECIMAL,
    "bytea": Kind.BYTES,
    "bool": Kind.BOOLEAN,
    "date": Kind.DATE,
    "time": Kind.TIME,
    "timestamp": Kind.TIMESTAMP,
    "timestamptz": Kind.TIMESTAMPTZ,
}
_KINDS_BY_CATEGORY = {"A": Kind.ARRAY, "C": Kind.OPAQUE, "G": Kind.OPAQUE}
#: The system's own text types, which cut what is longer even on assignment.
_BYTES_BY_TYPE = {"name": 63, "char": 1}

# By SQLSTATE, or by its two-character class.
_ERRORS: dict[str, type[errors.WarehouseError]] = {
    **dict.fromkeys(["40001", "40P01"], errors.Conflict),
    **dict.fromkeys(["42P01", "42703", "3F000"], errors.MissingObject),
    **dict.fromkeys(["42P06", "42P07", "42710"], errors.AlreadyExists),
    **dict.fromkeys(["42501", "25006", "28"], errors.PermissionDenied),
    **dict.fromkeys(["0A", "21", "22", "23", "2B", "42", "55000", "P0"], errors.BadSql),
    "54": errors.TooComplex,
    "55P03": errors.LockTimeout,
    "57014": errors.Cancelled,
}

_SESSION = {
    "TimeZone": "UTC",
    "DateStyle": "ISO, YMD",
    "standard_conforming_strings": "on",
    "extra_float_digits": "1",
    # Compiling hundreds of rule expressions takes longer than it saves.
    "jit": "off",
    # Work tables are analysed as they are filled, and a small sample is enough.
    "default_statistics_target": "10",
}


class PostgresDialect(Dialect):
    name = "postgres"
    regex = patterns.POSTGRES
    quoted_token = POSTGRES_QUOTED_TOKEN
    comment_token = NESTED_COMMENT_TOKEN
    nan_is_ordered = True

    def since_the_earliest(self, moment: Expr, others: Expr) -> Expr:
        earliest = sa.select(sa.func.min(sa.func.coalesce(others, "-infinity"))).correlate(None).scalar_subquery()
        # The planner takes a range with an unknown end to be narrow, but a lower bound to keep a third of the rows.
        return sa.or_(moment.between(earliest, "infinity"), moment.is_(None))

    def evaluated_once(self, query: Select, alias: str) -> sa.Subquery:
        return query.suffix_with("OFFSET 0").subquery(alias)


class PostgresCatalog(Catalog):
    def _rows(self, query: str, **values: str | None) -> list[tuple[Any, ...]]:
        literals = {name: self.engine.dialect.literal(value) for name, value in values.items()}
        return self.engine.execute(query.format(**literals)).rows

    def default_schema(self) -> str | None:
        schema: str | None = self._rows("SELECT current_schema()")[0][0]
        return schema

    def schemas(self, database: str | None = None) -> list[SchemaName]:
        if database:
            pick(database, self._rows("SELECT current_database()")[0], "database", "this connection")
        query = "SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_' AND nspname <> 'information_schema'"
        return [SchemaName(exact(name)) for (name,) in self._rows(query)]

    def new_schema(self, name: str, database: str | None) -> SchemaName:
        return super().new_schema(name, None)

    def tables(self, schema: SchemaName) -> list[TableInfo]:
        query = """
            SELECT c.relname, c.relkind IN ('v', 'm'), CASE WHEN c.reltuples >= 0 THEN c.reltuples::bigint END
            FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE n.nspname = {schema} AND c.relkind IN ('r', 'p', 'f', 'v', 'm')"""
        return [TableInfo(*row) for row in self._rows(query, schema=schema.name)]

    def columns(self, schema: SchemaName, table: str | None = None) -> dict[str, list[Column]]:
        # A domain counts as the type that it is made from, through any further domains.
        query = """
            WITH RECURSIVE domains AS (
                SELECT oid, typbasetype, typtypmod FROM pg_type WHERE typtype = 'd'
                UNION ALL
                SELECT d.oid, t.typbasetype, t.typtypmod
                FROM domains d JOIN pg_type t ON t.oid = d.typbasetype AND t.typtype = 'd'
            )
            SELECT c.relname, a.attname, NOT a.attnotnull OR c.relkind = 'f', b.typname, b.typcategory::text,
                   format_type(b.oid, COALESCE(d.typtypmod, a.atttypmod))
            FROM pg_class c
            JOIN pg_namespace n ON n.oid = c.relnamespace
            JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
            LEFT JOIN domains d ON d.oid = a.atttypid
            JOIN pg_type b ON b.oid = COALESCE(d.typbasetype, a.atttypid) AND b.typtype <> 'd'
            WHERE n.nspname = {schema} AND c.relkind IN ('r', 'p', 'f', 'v', 'm')
              AND ({table} IS NULL OR c.relname = {table})
            ORDER BY c.relname, a.attnum"""
        columns = defaultdict(list)
        for table_name, name, nullable, *type_facts in self._rows(query, schema=schema.name, table=table):
            columns[table_name].append(Column(name, _column_type(*type_facts), nullable))
        return dict(columns)

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        # An index does not reach the tables that inherit from its own.
        query = """
            SELECT ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid AND attnum = ANY (i.indkey))
            FROM pg_index i JOIN pg_class c ON c.oid = i.indrelid
            WHERE c.oid = {table}::regclass AND i.indisunique AND i.indisvalid
              AND i.indpred IS NULL AND i.indexprs IS NULL AND (c.relkind = 'p' OR NOT c.relhassubclass)"""
        return [frozenset(names) for (names,) in self._rows(query, table=self.engine.dialect.table_name(table))]

    def has_strayed(self, view: TableName, table: TableName) -> bool:
        # A view follows its table through a rename, so after a swap it still shows the old rows.
        query = """
            SELECT 1 FROM pg_rewrite r JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid
            WHERE r.ev_class = {view}::regclass
              AND d.refclassid = 'pg_class'::regclass AND d.refobjid = {table}::regclass"""
        spelt = self.engine.dialect.table_name
        return not self._rows(query, view=spelt(view), table=spelt(table))


@cache
def _column_type(type_name: str, category: str, native: str) -> ColumnType:
    if type_name in _BYTES_BY_TYPE:
        return ColumnType(Kind.TEXT, native, length=_BYTES_BY_TYPE[type_name], counts_bytes=True)
    kind = _KINDS.get(type_name) or _KINDS_BY_CATEGORY.get(category, Kind.OTHER)
    size, scale, *_ = [*map(int, re.findall(r"(?<=[(,])-?\d+", native)), None, None]
    if kind is Kind.TEXT:
        return ColumnType(kind, native, length=size, padded=type_name == "bpchar")
    return ColumnType(kind, native, precision=size, scale=scale)


class PostgresEngine(Engine):
    dialect_class = PostgresDialect
    catalog_class = PostgresCatalog
    # A row that arrives after the scan stays invisible, so it cannot be passed unchecked.
    begin = "BEGIN ISOLATION LEVEL REPEATABLE READ"

    def __init__(self, connection: psycopg.Connection[Any], options: Options) -> None:
        super().__init__(options)
        self._connection = connection
        connection.autocommit = True
        connection.prepare_threshold = None
        settings = {
            **_SESSION,
            "lock_timeout": str(max(1, round(options.lock_timeout * 1000))),
            "application_name": " ".join(["airflow-dq", *options.tags.values()]),
        }
        self.execute("SELECT " + ", ".join(self._set(name, value) for name, value in settings.items()))
        # Stops the query of a killed worker. Servers before 14, and those on Windows, lack the setting.
        with suppress(errors.BadSql):
            self.execute("SET client_connection_check_interval = 1000")

    @classmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        from airflow.providers.postgres.hooks.postgres import PostgresHook

        with cls.sorted_errors():
            connection: Any = PostgresHook(postgres_conn_id=conn_id).get_conn()
        return cls(connection, options)

    def _set(self, name: str, value: str) -> str:
        return f"set_config({self.dialect.literal(name)}, {self.dialect.literal(value)}, false)"

    def _send(self, sql: str) -> Reply:
        with self._connection.cursor(row_factory=tuple_row) as cursor:
            cursor.execute(sql.encode(self._connection.info.encoding))
            if cursor.description is None:
                return Reply([], [])
            return Reply([column.name for column in cursor.description], cursor.fetchall())

    def _interrupt(self) -> None:
        self._connection.cancel_safe(timeout=5)

    def _disconnect(self) -> None:
        self._connection.close()

    @staticmethod
    def sort_error(error: Exception) -> errors.WarehouseError | None:
        if not isinstance(error, psycopg.Error):
            return None
        state = error.sqlstate or ""
        # Two sessions that create the same object at once collide in the system catalog.
        if state == "23505" and error.diag.schema_name == "pg_catalog":
            state = "42P07"
        sort = _ERRORS.get(state) or _ERRORS.get(state[:2], errors.WarehouseError)
        return sort(error.diag.message_primary or str(error))

    @contextmanager
    def turn(self, table: TableName, store: SchemaName) -> Iterator[None]:
        # Held by the session, so that the transaction's snapshot is taken after the last writer's commit.
        lock = int.from_bytes(hashlib.sha256(f"airflow-dq {table}".encode()).digest()[:7])

        def take() -> None:
            if not self.execute(f"SELECT pg_try_advisory_lock({lock})").rows[0][0]:
                raise errors.Conflict(f"another run is working on {table}")

        retry_conflicts(take, self.options.lock_timeout)
        try:
            yield
        finally:
            with suppress(errors.WarehouseError):  # a lost connection has released it
                self._wait_for(f"SELECT pg_advisory_unlock({lock})")

    @contextmanager
    def _transaction(self, plan: Plan) -> Iterator[None]:
        with super()._transaction(plan):
            if not plan.index_joins:
                self.execute("SET LOCAL enable_nestloop = off")
            yield

    def _create_work_table(self, step: Derive | Declare) -> str:
        # Parallel workers can read unlogged tables, but not temporary ones.
        return "CREATE UNLOGGED TABLE" if step.table.full_name.schema else super()._create_work_table(step)

    def _statements(self, step: Step) -> list[str]:
        statements = super()._statements(step)
        filled = step.extends if isinstance(step, Change) else step.table
        if filled is None:
            return statements
        name = self.dialect.table_name(filled.full_name)
        # Status columns change faster than their statistics. With an index, a wrongly chosen nested loop stays cheap.
        if not isinstance(step, Change) and step.index and (isinstance(step, Declare) or step.is_looked_up):
            statements.append(f"CREATE INDEX ON {name} ({', '.join(map(self.dialect.quote, step.index))})")
        return [*statements, f"ANALYZE {name}"]
