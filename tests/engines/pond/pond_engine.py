"""An engine as another package would write it. Pond is a made-up warehouse, played by DuckDB's driver."""

import fcntl
import hashlib
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import duckdb
from airflow.sdk import BaseHook

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base import Catalog, Engine, Reply, TableInfo, retry_conflicts
from airflow_dq_provider.engines.base.families import PostgresFamilyDialect
from airflow_dq_provider.regex.pattern import RE2
from airflow_dq_provider.sql.functions import dates, statistics, text
from airflow_dq_provider.sql.names import SchemaName, exact
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import ColumnType, Kind

TEMPLATES = {
    dates.epoch: "EPOCH_US({0})",
    statistics.is_nan: "ISNAN({0})",
    text.regex_matches: "REGEXP_MATCHES({0}, {1})",
}
KINDS = {
    **dict.fromkeys(["INTEGER", "BIGINT"], Kind.INTEGER),
    "DECIMAL": Kind.DECIMAL,
    "DOUBLE": Kind.FLOAT,
    "VARCHAR": Kind.TEXT,
    "BOOLEAN": Kind.BOOLEAN,
    "DATE": Kind.DATE,
    "TIME": Kind.TIME,
    "TIMESTAMP": Kind.TIMESTAMP,
    "TIMESTAMP WITH TIME ZONE": Kind.TIMESTAMPTZ,
}


class PondDialect(PostgresFamilyDialect):
    name = "Pond"
    capabilities = replace(PostgresFamilyDialect.capabilities, name_length=128)
    templates = TEMPLATES
    regex = RE2


class PondCatalog(Catalog):
    has_databases = False

    def default_schema(self):
        return "main"

    def schemas(self, database=None):
        query = "SELECT schema_name FROM information_schema.schemata WHERE catalog_name = current_database()"
        return [SchemaName(exact(name)) for (name,) in self.session.execute(query).rows]

    def tables(self, schema):
        query = f"""SELECT table_name, table_type = 'VIEW' FROM information_schema.tables
            WHERE table_schema = {self.session.dialect.literal(schema.name)}"""
        return [TableInfo(*row) for row in self.session.execute(query).rows]

    def columns(self, schema, table=None):
        query = f"""SELECT table_name, column_name, is_nullable = 'YES', data_type, numeric_precision, numeric_scale
            FROM information_schema.columns
            WHERE table_schema = {self.session.dialect.literal(schema.name)} ORDER BY ordinal_position"""
        found = defaultdict(list)
        for table_name, name, nullable, native, precision, scale in self.session.execute(query).rows:
            kind = KINDS.get(native.partition("(")[0], Kind.OPAQUE)
            sizes = {"precision": precision, "scale": scale} if kind is Kind.DECIMAL else {}
            found[table_name].append(Column(name, ColumnType(kind, native, **sizes), nullable))
        return {name: columns for name, columns in found.items() if table in (None, name)}


class PondEngine(Engine):
    dialect_class = PondDialect
    catalog_class = PondCatalog

    def __init__(self, path, options):
        super().__init__(options)
        self._path = path
        self._connection = duckdb.connect(path)
        self.execute("SET TimeZone = 'UTC'")

    @classmethod
    def from_airflow(cls, conn_id, options):
        return cls(BaseHook.get_connection(conn_id).extra_dejson["path"], options)

    def _send(self, sql):
        cursor = self._connection.execute(sql)
        return Reply([column[0] for column in cursor.description or ()], cursor.fetchall())

    def _interrupt(self):
        self._connection.interrupt()

    def _disconnect(self):
        self._connection.close()

    @staticmethod
    def classify_error(error):
        if isinstance(error, duckdb.TransactionException):
            return errors.Conflict(str(error))
        if isinstance(error, duckdb.CatalogException):
            return (errors.AlreadyExists if "already exists" in str(error) else errors.MissingObject)(str(error))
        if isinstance(error, duckdb.ProgrammingError | duckdb.DataError):
            return errors.BadSql(str(error))
        return errors.WarehouseError(str(error)) if isinstance(error, duckdb.Error) else None

    @contextmanager
    def lock(self, table, store):
        def take():
            try:
                fcntl.flock(marker, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise errors.Conflict(f"another run is working on {table}") from None

        with Path(f"{self._path}.{hashlib.sha256(str(table).encode()).hexdigest()}").open("w") as marker:
            retry_conflicts(take, self.options.lock_timeout)
            yield
