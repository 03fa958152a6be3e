"""DuckDB, the embedded default."""

import json
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

import duckdb

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base import Engine, Options, Reply, retry_conflicts
from airflow_dq_provider.engines.catalog import Catalog, Column, TableInfo
from airflow_dq_provider.engines.dialect import NESTED_COMMENT_TOKEN, POSTGRES_QUOTED_TOKEN, Dialect, Limits
from airflow_dq_provider.engines.names import SchemaName, TableName, exact, pick
from airflow_dq_provider.engines.plan import Plan
from airflow_dq_provider.engines.sql import Query, Table
from airflow_dq_provider.engines.types import ColumnType, Kind

# The first pattern that matches a type's whole name wins.
_KINDS = {
    r".*\]": Kind.ARRAY,
    r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER": Kind.INTEGER,
    r"DECIMAL.*": Kind.DECIMAL,
    r"FLOAT|DOUBLE": Kind.FLOAT,
    r"VARCHAR": Kind.TEXT,
    r"BLOB": Kind.BYTES,
    r"BOOLEAN": Kind.BOOLEAN,
    r"DATE": Kind.DATE,
    r"TIME(_NS)?": Kind.TIME,
    r"TIMESTAMP(_\w+)?": Kind.TIMESTAMP,
    r"TIMESTAMP WITH TIME ZONE|TIMESTAMPTZ.*": Kind.TIMESTAMPTZ,
    r"JSON|VARIANT|(GEOMETRY|STRUCT|MAP|UNION).*": Kind.OPAQUE,
}

# The first entry whose class and words both fit wins.
_ERRORS: list[tuple[Any, str, type[errors.WarehouseError]]] = [
    (duckdb.InterruptException, "", errors.Cancelled),
    (duckdb.IOException, "Could not set lock", errors.Conflict),
    (duckdb.TransactionException, "onflict", errors.Conflict),
    (duckdb.CatalogException, "already exists", errors.AlreadyExists),
    (duckdb.CatalogException, "does not exist", errors.MissingObject),
    (duckdb.PermissionException, "", errors.PermissionDenied),
    (duckdb.Error, "read-only mode", errors.PermissionDenied),
    (duckdb.Error, "Max expression depth", errors.TooComplex),
    ((duckdb.ProgrammingError, duckdb.DataError, duckdb.IntegrityError, duckdb.NotSupportedError), "", errors.BadSql),
    (duckdb.Error, "", errors.WarehouseError),
]

_JSON_ROWS = 20_000

# The file lock keeps other processes out. These keep this process's threads apart.
_turns: dict[tuple[str, TableName], threading.Lock] = {}


class DuckDBDialect(Dialect):
    name = "duckdb"
    limits = Limits(name_length=255, select_items=10_000)
    quoted_token = POSTGRES_QUOTED_TOKEN
    comment_token = NESTED_COMMENT_TOKEN
    nan_is_ordered = True

    def create_view(self, name: TableName, query: Query) -> str:
        # The database is named after its file. A view that spelt that name out would break when the file is copied.
        body = self.render(query)
        if name.schema and name.schema.database:
            body = body.replace(f"{self.table_name(name.schema)}.", "")
        return f"CREATE VIEW {self.table_name(name)} AS\n{body}"

    def insert_rows(self, table: Table, rows: Sequence[Sequence[Any]]) -> Iterator[str]:
        if len(rows) <= self.limits.rows_per_insert:
            yield from super().insert_rows(table, rows)
            return
        # The parser takes twenty times as long over VALUES as the JSON reader does. The INSERT casts each text.
        names = ", ".join(self.quote(column.name) for column in table.c)
        cells = ", ".join(f"cells[{position + 1}]" for position in range(len(table.c)))
        for start in range(0, len(rows), _JSON_ROWS):
            batch = self.literal(json.dumps(rows[start : start + _JSON_ROWS], default=str))
            source = f"""UNNEST(FROM_JSON({batch}, '[["VARCHAR"]]')) AS batch (cells)"""
            yield f"INSERT INTO {self.table_name(table.full_name)} ({names}) SELECT {cells} FROM {source}"


class DuckDBCatalog(Catalog):
    @cached_property
    def _own_database(self) -> str:
        return str(self.engine.execute("SELECT current_database()").rows[0][0])

    @cached_property
    def _databases(self) -> list[str]:
        return [name for (name,) in self.engine.execute("SELECT database_name FROM duckdb_databases()").rows]

    def _rows(self, query: str, schema: SchemaName, table: str | None = None) -> list[tuple[Any, ...]]:
        wanted = {"database_name": schema.database or self._own_database, "schema_name": schema.name}
        wanted |= {"table_name": table} if table else {}
        scope = " AND ".join(f"{column} = {self.engine.dialect.literal(value)}" for column, value in wanted.items())
        return self.engine.execute(query.format(scope=scope)).rows

    def default_schema(self) -> str:
        return str(self.engine.execute("SELECT current_schema()").rows[0][0])

    def schemas(self, database: str | None = None) -> list[SchemaName]:
        database = pick(database, self._databases, "database") if database else self._own_database
        query = (
            f"SELECT schema_name FROM duckdb_schemas() WHERE database_name = {self.engine.dialect.literal(database)}"
        )
        return [self.new_schema(name, database) for (name,) in self.engine.execute(query).rows]

    def new_schema(self, name: str, database: str | None) -> SchemaName:
        # In a file named dq.duckdb, `dq.x` could mean the database or the schema.
        ambiguous = name.casefold() in map(str.casefold, self._databases)
        database = database or self._own_database
        return SchemaName(exact(name), exact(database) if ambiguous or database != self._own_database else None)

    def tables(self, schema: SchemaName) -> list[TableInfo]:
        query = """
            SELECT table_name, false, estimated_size FROM duckdb_tables() WHERE {scope}
            UNION ALL SELECT view_name, true, NULL FROM duckdb_views() WHERE {scope} AND NOT internal"""
        return [TableInfo(*row) for row in self._rows(query, schema)]

    def columns(self, schema: SchemaName, table: str | None = None) -> dict[str, list[Column]]:
        query = """
            SELECT table_name, column_name, is_nullable, data_type, numeric_precision, numeric_scale
            FROM duckdb_columns() WHERE {scope} AND NOT internal ORDER BY table_name, column_index"""
        columns = defaultdict(list)
        for table_name, name, nullable, native, precision, scale in self._rows(query, schema, table):
            columns[table_name].append(Column(name, _column_type(native, precision, scale), nullable))
        return dict(columns)

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        assert table.schema
        query = """
            SELECT constraint_column_names FROM duckdb_constraints()
            WHERE {scope} AND constraint_type IN ('PRIMARY KEY', 'UNIQUE')"""
        return [frozenset(names) for (names,) in self._rows(query, table.schema, table.name)]


@cache
def _column_type(native: str, precision: int | None, scale: int | None) -> ColumnType:
    kind = next((kind for form, kind in _KINDS.items() if re.fullmatch(form, native, re.DOTALL)), Kind.OTHER)
    return (
        ColumnType(kind, native, precision=precision, scale=scale) if kind is Kind.DECIMAL else ColumnType(kind, native)
    )


class DuckDBEngine(Engine):
    dialect_class = DuckDBDialect
    catalog_class = DuckDBCatalog

    def __init__(self, database: str, connect: Callable[[], duckdb.DuckDBPyConnection], options: Options) -> None:
        if database.startswith(":memory:"):
            raise errors.ConfigError(
                "The DuckDB connection opens :memory:, where results would be lost. Put the file's path in its "
                "Host field; a URI such as duckdb:///data/x.duckdb does not do that."
            )
        if not re.match(r"\w{2,}:", database) and not Path(database).expanduser().is_file():
            raise errors.ConfigError(f"There is no DuckDB file {database}.")
        super().__init__(options)
        self._database = str(Path(database).resolve())

        def open_file() -> duckdb.DuckDBPyConnection:
            with self.sorted_errors():
                return connect()

        self._connection = retry_conflicts(open_file, options.lock_timeout)
        self.execute("SET TimeZone = 'UTC'; SET enable_progress_bar = false")

    @classmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        from airflow.providers.duckdb.hooks.duckdb import DuckDBHook

        hook = DuckDBHook(duckdb_conn_id=conn_id)
        return cls(hook.get_database(), hook.get_conn, options)

    @classmethod
    def from_file(cls, path: str, options: Options) -> Self:
        # The hook's settings: one process cannot open a file under two different ones.
        config: dict[str, Any] = {
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": True,
            "allow_community_extensions": False,
        }
        return cls(path, lambda: duckdb.connect(path, config=config), options)

    def _send(self, sql: str) -> Reply:
        cursor = self._connection.execute(sql)
        return Reply([column[0] for column in cursor.description or ()], cursor.fetchall())

    def _interrupt(self) -> None:
        self._connection.interrupt()

    def _disconnect(self) -> None:
        self._connection.close()

    @staticmethod
    def sort_error(error: Exception) -> errors.WarehouseError | None:
        message = str(error).split("\n\nLINE ")[0]
        return next(
            (sort(message) for kind, words, sort in _ERRORS if isinstance(error, kind) and words in message), None
        )

    @contextmanager
    def turn(self, table: TableName, store: SchemaName) -> Iterator[None]:
        lock = _turns.setdefault((self._database, table), threading.Lock())
        if not lock.acquire(timeout=self.options.lock_timeout):
            raise errors.LockTimeout(
                f"Gave up waiting for another run on {table} after {self.options.lock_timeout:g} s."
            )
        try:
            yield
        finally:
            lock.release()

    def plan(self, store: SchemaName | None) -> Plan:
        # Temporary tables need no privilege here, and never reach the file.
        return super().plan(None)
