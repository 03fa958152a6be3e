"""A session with a DuckDB file."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import duckdb

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.engine import Engine, LineageNamespace
from airflow_dq_provider.engines.base.session import Options, Reply, retry_conflicts
from airflow_dq_provider.engines.duckdb.catalog import DuckDBCatalog
from airflow_dq_provider.engines.duckdb.dialect import DuckDBDialect
from airflow_dq_provider.engines.duckdb.errors import classify_error
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import Plan

# The file lock keeps other processes out. These keep this process's threads apart.
_locks: dict[tuple[str, TableName], threading.Lock] = {}


class DuckDBEngine(Engine):
    dialect_class = DuckDBDialect
    catalog_class = DuckDBCatalog
    classify_error = staticmethod(classify_error)
    can_miss_rows = False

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
            with self.classified_errors():
                return connect()

        self._connection = retry_conflicts(open_file, options.lock_timeout)
        # DuckDB has no accounts, and would take the zone of whichever worker opens the file.
        self.execute(
            f"SET TimeZone = {self.dialect.literal(options.forced_zone or 'UTC')}; SET enable_progress_bar = false"
        )

    @classmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        from airflow.providers.duckdb.hooks.duckdb import DuckDBHook

        hook = DuckDBHook(duckdb_conn_id=conn_id, **options.hook_params)
        engine = cls(hook.get_database(), hook.get_conn, options)
        engine.hook = hook
        return engine

    @classmethod
    def from_file(cls, path: str, options: Options) -> Self:
        # The hook's settings: one process cannot open a file under two different ones.
        config: dict[str, Any] = {
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": True,
            "allow_community_extensions": False,
        }
        return cls(path, lambda: duckdb.connect(path, config=config), options)

    def lineage_namespace(self, connection: Any) -> LineageNamespace:
        # What follows a question mark can be a token.
        return LineageNamespace(f"duckdb://{self.hook.get_database()}".partition("?")[0])

    def _send(self, sql: str) -> Reply:
        cursor = self._connection.execute(sql)
        columns = cursor.description or ()
        names, type_codes = [column[0] for column in columns], [column[1] for column in columns]
        return Reply(names, cursor.fetchall(), type_codes=type_codes)

    def _interrupt(self) -> None:
        self._connection.interrupt()

    def _disconnect(self) -> None:
        self._connection.close()

    @contextmanager
    def lock(self, table: TableName, store: SchemaName) -> Iterator[None]:
        lock = _locks.setdefault((self._database, table), threading.Lock())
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
