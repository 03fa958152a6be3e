"""Plans, locks and grants on PostgreSQL."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from itertools import count
from typing import Any, Self

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.engine import Engine
from airflow_dq_provider.engines.base.probes import Probes
from airflow_dq_provider.engines.base.session import Options, Row, retry_conflicts
from airflow_dq_provider.engines.postgres import views
from airflow_dq_provider.engines.postgres.catalog import PostgresCatalog
from airflow_dq_provider.engines.postgres.dialect import PostgresDialect
from airflow_dq_provider.engines.postgres.errors import is_past_a_size_limit
from airflow_dq_provider.engines.postgres.live import LiveUpdate, has_row_versions, prepare
from airflow_dq_provider.engines.postgres.session import PostgresSession
from airflow_dq_provider.sql.expressions import Query
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import WORK_PREFIX, CreateFromQuery, Dml, Plan, Step, ValuesTable
from airflow_dq_provider.sql.relation import Column, Relation

log = logging.getLogger(__name__)

#: How long a write waits for another program's lock before it lets go of its own.
_PATIENCE_MS = 20
#: The rows to write were just read, so looking them up is cheap. A join that spilled would write them out of order.
_WRITING = f"SET LOCAL random_page_cost = 1.1;\n{PostgresDialect.more_grouping_memory}"


def _lock_number(name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"airflow-dq {name}".encode()).digest()[:7])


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
        lock = _lock_number(str(table))

        def take() -> None:
            if not self.execute(f"SELECT pg_try_advisory_lock({lock})").rows[0][0]:
                raise errors.Conflict(f"another run is working on {table}")

        retry_conflicts(take, self.options.lock_timeout)
        try:
            yield
        finally:
            self._unlock(lock)

    def _unlock(self, lock: int) -> None:
        with suppress(errors.WarehouseError):  # a lost connection has released it
            self._wait_for(f"SELECT pg_advisory_unlock({lock})")

    def redefine_view(self, view: Relation, query: Query, columns: Sequence[Column], waits: bool) -> None:
        views.redefine(self, view, query, columns, waits)

    def copy_grants(self, source: TableName, target: TableName) -> None:
        for statement in views.grants(self, source, target):
            self.execute(statement)

    # Plans

    def run(self, plan: Plan) -> list[Row]:
        try:
            return super().run(plan)
        except errors.TooComplex as error:
            if not (plan.index_joins and is_past_a_size_limit(error)):
                raise
        log.info("A key may be too long for an index. Trying again without the work tables' indexes.")
        unindexed = copy(plan)
        unindexed.index_joins = False
        unindexed.steps = [step if isinstance(step, Dml) else replace(step, index=()) for step in plan.steps]
        return super().run(unindexed)

    def _run_once(self, plan: Plan) -> list[Row]:
        tables = {step.update.table for step in plan.steps if isinstance(step, Dml) and step.update}
        if tables and plan.work_schema and all(has_row_versions(self, table) for table in tables):
            with self._committed_work_tables(plan.work_schema, plan.token):
                return self._read_then_write(plan)
        return super()._run_once(plan)

    def _run_steps(self, plan: Plan) -> list[Row]:
        probes = Probes(self, plan)
        self._run_due(plan.reads, probes)
        if writes := plan.writes:
            self.flush()
            with self._giving_way():
                self._run_due(writes, probes)
        return self._result(plan)

    def _read_then_write(self, plan: Plan) -> list[Row]:
        """Decide on one snapshot. Then write in a transaction that other writers do not undo, or only it."""
        writes: list[Step | LiveUpdate] = []
        probes = Probes(self, plan)
        with self._transaction(plan):
            self._run_due(plan.reads, probes)
            for number, step in enumerate(plan.writes):
                if not probes.is_due(step):
                    continue
                if isinstance(step, Dml) and step.update:
                    writes.append(LiveUpdate(self, step.title, step.update, plan.work_name(f"rows{number}")))
                else:
                    writes.append(step)
            prepare(self, [write for write in writes if isinstance(write, LiveUpdate)])
        tries = count()
        return retry_conflicts(lambda: self._write(plan, writes, next(tries) > 0), self.options.lock_timeout)

    def _write(self, plan: Plan, writes: Sequence[Step | LiveUpdate], is_retry: bool) -> list[Row]:
        skipped = 0
        with self._transaction(plan), self._giving_way():
            self.queue("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
            self.queue(_WRITING)
            for write in writes:
                if is_retry and isinstance(write, LiveUpdate):
                    write.lock_rows()
            for write in writes:
                if isinstance(write, LiveUpdate):
                    skipped += write.write()
                else:
                    self._run_step(write)
            rows = self._result(plan)
        if skipped:
            log.warning("Rows that another program changed or locked meanwhile, left for the next run: %d", skipped)
        return rows

    @contextmanager
    def _giving_way(self) -> Iterator[None]:
        """Stop waiting for a lock long before the server looks for a deadlock, which would end the other side."""
        self.queue(f"SET LOCAL lock_timeout = {_PATIENCE_MS}")
        try:
            yield
            self.flush()
        except errors.LockTimeout as timeout:
            raise errors.Conflict("another program has locked rows that this run must change") from timeout

    @contextmanager
    def _committed_work_tables(self, schema: SchemaName, token: str) -> Iterator[None]:
        """A lock on their token tells other runs that they are in use. Those without one are swept."""
        try:
            self.execute(f"SELECT pg_advisory_lock({_lock_number(token)})")
            yield
        finally:
            try:
                self._sweep(schema, token)
            except errors.WarehouseError as error:  # it must neither hide the plan's error nor fail a committed run
                log.warning("Could not drop the work tables. A later run will: %s", error)

    def _sweep(self, schema: SchemaName, own_token: str) -> None:
        """Works after `cancel` too."""
        listing = f"""
            SELECT pg_advisory_unlock({_lock_number(own_token)});
            SELECT substr(relname, {len(WORK_PREFIX) + 1}, 8), string_agg(oid::regclass::text, ', ') FROM pg_class
            WHERE relnamespace = {self.dialect.literal(self.dialect.table_name(schema))}::regnamespace
              AND relkind = 'r' AND relname ~ '^{WORK_PREFIX}[0-9a-f]{{8}}_' AND pg_has_role(relowner, 'USAGE')
            GROUP BY 1"""
        for token, tables in self._wait_for(listing).rows:
            is_free = f"SELECT pg_try_advisory_xact_lock({_lock_number(token)})"
            if token == own_token or self._wait_for(is_free).rows[0][0]:
                # Long enough for autovacuum to give way, and too short to wait for a backup.
                self._wait_for(f"SET LOCAL lock_timeout = '3s'; DROP TABLE IF EXISTS {tables}")

    @contextmanager
    def _transaction(self, plan: Plan) -> Iterator[None]:
        with super()._transaction(plan):
            if not plan.index_joins:
                self.queue("SET LOCAL enable_nestloop = off")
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
