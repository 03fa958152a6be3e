"""A session with SAP HANA."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.dbapi import LOCK_NAME, DbApiEngine, DuplicateKey
from airflow_dq_provider.engines.hana.catalog import HanaCatalog
from airflow_dq_provider.engines.hana.dialect import HanaDialect
from airflow_dq_provider.engines.names import SchemaName, TableName
from airflow_dq_provider.engines.plan import Declare, Derive, Plan
from airflow_dq_provider.engines.types import NAME

_ERRORS: dict[int, type[errors.WarehouseError]] = {
    **dict.fromkeys([131, 133, 138, 146], errors.Conflict),
    **dict.fromkeys([259, 260, 362, 397], errors.MissingObject),
    **dict.fromkeys([288, 322, 386], errors.AlreadyExists),
    **dict.fromkeys([10, 258, 414, 415, 416], errors.PermissionDenied),
    7: errors.BadSql,
    139: errors.Cancelled,
    301: DuplicateKey,
}
# The errors of SQL processing.
_BAD_SQL = range(256, 512)
_CLIENT_INFO = {"dag": "APPLICATIONSOURCE", "task": "APPLICATIONACTION"}


class _Plan(Plan):
    def _work_name(self, name: str) -> TableName:
        work = super()._work_name(name)
        return work if work.schema else TableName(None, f"#{work.name}")  # the mark of a local temporary table


class HanaEngine(DbApiEngine):
    dialect_class = HanaDialect
    catalog_class = HanaCatalog
    dialect: HanaDialect
    catalog: HanaCatalog

    @classmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        from airflow_provider_sap_hana.hooks.hana import SapHanaHook

        return cls(SapHanaHook(hana_conn_id=conn_id).get_conn, options)

    def _set_up_session(self) -> None:
        self._connection.setclientinfo("APPLICATION", "airflow-dq")
        for tag, key in _CLIENT_INFO.items():
            if tag in self.options.tags:
                self._connection.setclientinfo(key, self.options.tags[tag][:256])
        self.execute(f"SET TRANSACTION LOCK WAIT TIMEOUT {round(self.options.lock_timeout * 1000)}")

    def _set_autocommit(self, on: bool) -> None:
        self._connection.setautocommit(on)

    def _rows(self, cursor: Any) -> list[tuple[Any, ...]]:
        return [
            tuple(bytes(cell) if isinstance(cell, memoryview) else cell for cell in row) for row in cursor.fetchall()
        ]

    @staticmethod
    def sort_error(error: Exception) -> errors.WarehouseError | None:
        from hdbcli import dbapi

        if not isinstance(error, dbapi.Error):
            return None
        code = getattr(error, "errorcode", None) or 0
        message = f"[{code}] {error.errortext}" if code else str(error)
        return _ERRORS.get(code, errors.BadSql if code in _BAD_SQL else errors.WarehouseError)(message)

    def plan(self, store: SchemaName | None) -> Plan:
        return _Plan(store)

    @contextmanager
    def _transaction(self, plan: Plan) -> Iterator[None]:
        with super()._transaction(plan):
            # By default each statement has its own snapshot, and a row that arrives after the scan could be passed.
            self.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield

    def _empty_work_table(self, step: Derive | Declare) -> str:
        dialect, name = self.dialect, step.table.full_name
        if isinstance(step, Declare):
            return dialect.create_table(name, step.columns)
        columns = ", ".join(dialect.quote(column.name) for column in step.table.c)
        # A column would inherit NOT NULL from its source, and refuse rows added later. The outer join prevents that.
        shape = f'SELECT "DQ_SHAPE".* FROM DUMMY LEFT JOIN (\n{dialect.render(step.query)}\n) AS "DQ_SHAPE" ON 1 = 0'
        return dialect.create(name, f"({columns}) AS ({shape}) WITH NO DATA")

    def _old_tables(self, schema: SchemaName, days: int) -> Sequence[str]:
        return self.catalog.old_tables(schema, days)

    def _create_lock_table(self, name: TableName) -> str:
        return self.dialect.create(name, f"({self.dialect.column_list({LOCK_NAME: NAME})} PRIMARY KEY)")

    def _locking(self, query: str) -> str:
        return f"{query} FOR UPDATE NOWAIT"
