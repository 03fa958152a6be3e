"""Plans, locks and grants on PostgreSQL."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.engine import Engine
from airflow_dq_provider.engines.base.session import Options, retry_conflicts
from airflow_dq_provider.engines.postgres.catalog import PostgresCatalog
from airflow_dq_provider.engines.postgres.session import PostgresSession
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import CreateFromQuery, Dml, Plan, Step, ValuesTable


class PostgresEngine(PostgresSession, Engine):
    catalog_class = PostgresCatalog
    # A row that arrives after the scan stays invisible, so it cannot be passed unchecked.
    begin = "BEGIN ISOLATION LEVEL REPEATABLE READ"

    @classmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        from airflow.providers.postgres.hooks.postgres import PostgresHook

        hook = PostgresHook(postgres_conn_id=conn_id, **options.hook_params)
        with cls.classified_errors():
            connection: Any = hook.get_conn()
        engine = cls(connection, options)
        engine.hook = hook
        return engine

    @contextmanager
    def lock(self, table: TableName, store: SchemaName) -> Iterator[None]:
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

    def copy_grants(self, source: TableName, target: TableName) -> None:
        # A grant on ALL TABLES reaches only those that existed at the time.
        grants = f"""
            SELECT string_agg(DISTINCT privilege_type, ', '),
                   CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
            FROM pg_class, aclexplode(COALESCE(relacl, acldefault('r', relowner)))
            WHERE oid = {self.dialect.literal(self.dialect.table_name(source))}::regclass
              AND pg_get_userbyid(grantee) <> current_user
            GROUP BY grantee"""
        for privileges, role in self.execute(grants).rows:
            self.execute(f"GRANT {privileges} ON {self.dialect.table_name(target)} TO {role}")

    @contextmanager
    def _transaction(self, plan: Plan) -> Iterator[None]:
        with super()._transaction(plan):
            if not plan.index_joins:
                self.execute("SET LOCAL enable_nestloop = off")
            yield

    def _create_work_table(self, step: CreateFromQuery | ValuesTable) -> str:
        # Parallel workers can read unlogged tables, but not temporary ones.
        return "CREATE UNLOGGED TABLE" if step.table.full_name.schema else super()._create_work_table(step)

    def _statements(self, step: Step) -> list[str]:
        statements = super()._statements(step)
        filled = step.extends if isinstance(step, Dml) else step.table
        if filled is None:
            return statements
        name = self.dialect.table_name(filled.full_name)
        # Status columns change faster than their statistics. With an index, a wrongly chosen nested loop stays cheap.
        if not isinstance(step, Dml) and step.index and (isinstance(step, ValuesTable) or step.is_looked_up):
            statements.append(f"CREATE INDEX ON {name} ({', '.join(map(self.dialect.quote, step.index))})")
        return [*statements, f"ANALYZE {name}"]
