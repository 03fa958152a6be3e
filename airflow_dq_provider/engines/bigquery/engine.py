"""Every statement is a job, and every plan is one script."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self

import sqlalchemy as sa
from google.cloud import bigquery

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.engine import Engine, LineageNamespace
from airflow_dq_provider.engines.base.session import Options, Reply, Row, retry_conflicts
from airflow_dq_provider.engines.bigquery.catalog import BigQueryCatalog
from airflow_dq_provider.engines.bigquery.dialect import BigQueryDialect
from airflow_dq_provider.engines.bigquery.errors import BackendFailed, RateLimited, classify_error, classify_reason
from airflow_dq_provider.engines.bigquery.locks import Lock
from airflow_dq_provider.engines.bigquery.script import BEGIN, COMMIT, write_script
from airflow_dq_provider.engines.bigquery.settings import Settings
from airflow_dq_provider.sql.expressions import Query, Table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import Plan

log = logging.getLogger(__name__)

#: The seconds before each further try. They are few, because each try is billed.
PAUSES = (1, 4, 16, 64)
#: A table up to this size is listed through the free API, in one or two calls.
_LISTED_BYTES = 2_000_000


class BigQueryEngine(Engine):
    dialect_class = BigQueryDialect
    dialect: BigQueryDialect
    catalog: BigQueryCatalog
    begin = BEGIN
    classify_error = staticmethod(classify_error)

    def __init__(self, client: bigquery.Client, settings: Settings, options: Options) -> None:
        super().__init__(options)
        self.client = client
        self.settings = settings
        self.catalog = BigQueryCatalog(self, client, settings.dataset)
        self.dialect.project = client.project
        self._job: bigquery.QueryJob | None = None
        self._locks: list[Lock] = []
        self._bytes_billed = 0
        self._zone = options.forced_zone

    @classmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        from airflow.providers.google.cloud.hooks.bigquery import BigQueryHook

        # Only the client: the hook's DB-API layer has no transactions, and garbles dates.
        hook = BigQueryHook(gcp_conn_id=conn_id, **{**options.hook_params, "use_legacy_sql": False})
        settings = Settings.from_extras({**hook.extras, **options.hook_params})
        with cls.classified_errors():
            if not hook.project_id:
                raise errors.ConfigError(f"The connection {conn_id!r} names no project. Fill in its Project Id.")
            engine = cls(hook.get_client(project_id=hook.project_id, location=settings.location), settings, options)
        engine.hook = hook
        return engine

    def lineage_namespace(self, connection: Any) -> LineageNamespace:
        return LineageNamespace("bigquery", self.client.project)

    @property
    def can_place_schema(self) -> bool:
        return bool(self.settings.location or self.catalog.data_location)

    # Statements

    def execute(self, statement: sa.ClauseElement | str) -> Reply:
        send = super().execute
        return retry_conflicts(lambda: send(statement), self.options.lock_timeout, PAUSES)

    def fetch_or_list(self, table: Table, query: Query) -> list[Row]:
        found = self.catalog.describe(table.full_name)
        if found and found.table_type == "TABLE" and (found.num_bytes or 0) <= _LISTED_BYTES:
            names = query.selected_columns.keys()
            # A policy on its rows or columns lets only queries through.
            with suppress(errors.PermissionDenied), self.classified_errors():
                return [{name: row[name] for name in names} for row in self.client.list_rows(found)]
        return self.fetch(query)

    def use_utc(self) -> str | None:
        alike = (f"TIMESTAMP '{day}' = TIMESTAMP '{day} 00:00:00+00'" for day in ("2024-01-01", "2024-07-01"))
        rows = self.execute(f"SELECT {' AND '.join(alike)}").rows
        self._zone = "UTC"
        return "the project's default time zone" if rows and not rows[0][0] else None

    def usage(self) -> dict[str, int]:
        return {"bytes_billed": self._bytes_billed}

    def _send(self, sql: str) -> Reply:
        # BigQuery cannot always tell where a script's tables are, and would put it or a new dataset in the US.
        needs_place = sql.startswith(("CREATE SCHEMA", "DECLARE", self.begin))
        location = self.settings.location or (self.catalog.data_location if needs_place else None)
        config = self.settings.job_config(self.options.tags, self._zone)
        if self._only_compiles:
            config.dry_run = True
            return _reply(self.client.query(sql, config, location=location, job_retry=None).schema or (), ())
        # The client's own job retry would send a script again that has already committed.
        self._job = job = self.client.query(sql, config, job_id_prefix="airflow_dq_", location=location, job_retry=None)
        try:
            rows = job.result(job_retry=None)
            return _reply(rows.schema, rows)
        except Exception as error:
            raise self._failure_of(job, error) from error
        finally:
            self._job = None
            self._bytes_billed += job.total_bytes_billed or 0

    def _failure_of(self, job: bigquery.QueryJob, error: Exception) -> errors.WarehouseError:
        """Only the job's own verdict counts. If asking for it failed, the job may still run or have succeeded."""
        with suppress(Exception):
            if not job.error_result:
                job.reload()
            if job.error_result:
                failure = classify_reason(job.error_result.get("reason", ""), job.error_result.get("message", ""))
                goes_on = not job.query.rstrip().endswith(COMMIT)
                may_have_committed = isinstance(failure, RateLimited) and job.num_child_jobs and goes_on
                return errors.WarehouseError(str(failure)) if may_have_committed else failure
            self._interrupt()
        return errors.WarehouseError(f"Lost track of the job {job.job_id}: {error}")

    def _interrupt(self) -> None:
        if job := self._job:
            self.client.cancel_job(job.job_id, job.project, job.location, bigquery.DEFAULT_RETRY.with_timeout(5), 5)

    def _disconnect(self) -> None:
        self.client.close()

    @contextmanager
    def lock(self, table: TableName, store: SchemaName) -> Iterator[None]:
        lock = Lock(self.catalog, table, store)

        def take() -> None:
            if self._is_stopped:
                raise errors.Cancelled("The run was stopped.")
            lock.take()

        retry_conflicts(take, self.options.lock_timeout)
        self._locks.append(lock)
        try:
            yield
        finally:
            self._locks.remove(lock)
            lock.release()

    # Plans

    def plan(self, store: SchemaName | None) -> Plan:
        # A transaction can create temporary tables only.
        return super().plan(None)

    def script(self, plan: Plan) -> str:
        return write_script(self.dialect, plan, [lock.proof for lock in self._locks])

    def run(self, plan: Plan) -> list[Row]:
        return retry_conflicts(lambda: self._run_once(plan), self.options.lock_timeout, PAUSES)

    def _run_once(self, plan: Plan) -> list[Row]:
        log.debug("Running %d steps as one script", len(plan.steps))
        try:
            reply = super().execute(self.script(plan))
        except BackendFailed as failure:
            raise errors.WarehouseError(str(failure)) from failure
        except errors.BadSql as error:
            for lock in self._locks:
                if lock.holder in str(error) or lock.name.name in str(error):
                    raise errors.LockTimeout(f"The run's lock on {lock.table} expired, so it was undone.") from error
            raise
        if plan.result is None:
            return []
        names = plan.result.selected_columns.keys()
        return [dict(zip(names, row, strict=True)) for row in reply.rows]


def _reply(fields: Sequence[bigquery.SchemaField], rows: Iterable[Any]) -> Reply:
    return Reply([field.name for field in fields], [tuple(row) for row in rows], type_codes=list(fields))
