"""A session with SAP HANA."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

import sqlalchemy as sa

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.dbapi import LOCK_NAME, DbApiEngine
from airflow_dq_provider.engines.base.session import Options
from airflow_dq_provider.engines.hana.catalog import HanaCatalog
from airflow_dq_provider.engines.hana.dialect import HanaDialect
from airflow_dq_provider.engines.hana.errors import classify_error
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import CreateFromQuery, Plan, ValuesTable
from airflow_dq_provider.sql.types import NAME, Kind

_CLIENT_INFO = {"dag": "APPLICATIONSOURCE", "task": "APPLICATIONACTION"}


class _Plan(Plan):
    def work_name(self, name: str) -> TableName:
        work = super().work_name(name)
        return work if work.schema else TableName(None, f"#{work.name}")  # the mark of a local temporary table


class HanaEngine(DbApiEngine):
    dialect_class = HanaDialect
    catalog_class = HanaCatalog
    dialect: HanaDialect
    catalog: HanaCatalog
    classify_error = staticmethod(classify_error)
    default_port = 443

    @classmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        from airflow_provider_sap_hana.hooks.hana import SapHanaHook

        hook = SapHanaHook(hana_conn_id=conn_id, **options.hook_params)
        engine = cls(hook.get_conn, options)
        engine.hook = hook
        return engine

    def _set_up_session(self) -> None:
        if self.options.forced_zone:
            raise errors.ConfigError("A HANA session has the server's time zone. Leave out `session_timezone`.")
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

    def plan(self, store: SchemaName | None) -> Plan:
        return _Plan(store)

    @contextmanager
    def _transaction(self, plan: Plan) -> Iterator[None]:
        with super()._transaction(plan):
            # By default each statement has its own snapshot, and a row that arrives after the scan could be passed.
            self.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield

    def _empty_work_table(self, step: CreateFromQuery | ValuesTable) -> str:
        dialect, name = self.dialect, step.table.full_name
        if isinstance(step, ValuesTable):
            return dialect.create_table(name, step.columns)
        columns = ", ".join(dialect.quote(column.name) for column in step.table.c)
        # A column would inherit NOT NULL from its source, and refuse rows added later. An expression does not, and
        # the outer join is for the types that no expression takes.
        rows = step.query.subquery("dq_shape")
        values = (sa.func.nullif(value, value) if _is_required(value) else value for value in rows.c)
        joined = Table(TableName(None, "dummy"), ()).outerjoin(rows, sa.false())
        shape = dialect.render(sa.select(*values).select_from(joined))
        return dialect.create(name, f"({columns}) AS ({shape}) WITH NO DATA")

    def _old_tables(self, schema: SchemaName, days: int) -> Sequence[str]:
        return self.catalog.old_tables(schema, days)

    def _create_lock_table(self, name: TableName) -> str:
        return self.dialect.create(name, f"({self.dialect.column_list({LOCK_NAME: NAME})} PRIMARY KEY)")

    def _locking(self, query: str) -> str:
        return f"{query} FOR UPDATE NOWAIT"


def _is_required(value: Any) -> bool:
    """Whether it is a user's NOT NULL column, unchanged, of a type that can be compared."""
    stored = (source for source in value.base_columns if hasattr(getattr(source, "table", None), "relation"))
    columns = (column for source in stored for column in source.table.relation.columns if column.name == source.name)
    return any(not column.nullable and column.type.kind is not Kind.OPAQUE for column in columns)
