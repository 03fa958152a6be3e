"""A session that also knows the catalog, runs plans and takes locks."""

import logging
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from airflow_dq_provider.engines.base.catalog import Catalog
from airflow_dq_provider.engines.base.probes import Probes
from airflow_dq_provider.engines.base.session import Options, Row, Session, retry_conflicts
from airflow_dq_provider.errors import PermissionDenied, WarehouseError
from airflow_dq_provider.sql.expressions import Query
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import CreateFromQuery, Dml, Plan, Step, ValuesTable
from airflow_dq_provider.sql.relation import Column, Relation

log = logging.getLogger(__name__)


class LineageNamespace(NamedTuple):
    """How OpenLineage names the tables of a connection."""

    uri: str
    #: The first part of a table's name, where the name has no database of its own.
    database: str | None = None


class Engine(Session):
    """Every statement of a plan sees one snapshot of the data, and the plan commits entirely or not at all."""

    catalog_class: ClassVar[type[Catalog]]
    begin: ClassVar[str] = "BEGIN"
    #: Whether a policy or a trigger can keep a write from a row without an error.
    can_miss_rows: ClassVar[bool] = True
    #: For lineage, where the connection names no port.
    default_port: ClassVar[int | None] = None
    #: The Airflow hook that `from_airflow` connected through.
    hook: Any = None
    #: The Airflow connection, where `connect` opened it.
    conn_id: str | None = None

    @cached_property
    def catalog(self) -> Catalog:
        return self.catalog_class(self)

    # What each engine supplies

    @classmethod
    @abstractmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        """Connect through the hook of the warehouse's own provider."""

    @abstractmethod
    def lock(self, table: TableName, store: SchemaName) -> AbstractContextManager[None]:
        """An exclusive lock on the name, among our runs. It outlasts the plans run inside, and dies with the worker."""

    def lineage_namespace(self, connection: Any) -> LineageNamespace:
        """The hook's, where it has one, so that lineage joins that of the warehouse's own operators."""
        describe = getattr(self.hook, "get_openlineage_database_info", None)
        if info := describe and describe(connection):
            return LineageNamespace(
                f"{info.scheme}://{info.authority}" if info.authority else info.scheme, info.database
            )
        port = connection.port or self.default_port
        return LineageNamespace(f"{connection.conn_type}://{connection.host or ''}{f':{port}' if port else ''}")

    @property
    def can_place_schema(self) -> bool:
        """False where schemas have a location, until that of the data is known."""
        return True

    def copy_grants(self, source: TableName, target: TableName) -> None:
        """Let whoever may use `source` use `target`. Most warehouses grant on the schema, which covers both."""

    def redefine_view(self, view: Relation, query: Query, columns: Sequence[Column], waits: bool) -> None:
        """Give a view a query with these columns, and keep its grants. Unless it `waits`, a reader is a Conflict."""
        self.execute(self.dialect.replace_view(view.name, query))

    # Plans

    def plan(self, store: SchemaName | None) -> Plan:
        """A plan with its work tables in the store. Without one they are temporary, for runs that change nothing."""
        return Plan(store)

    def run(self, plan: Plan) -> list[Row]:
        return retry_conflicts(lambda: self._run_once(plan), self.options.lock_timeout)

    def script(self, plan: Plan) -> str:
        """The plan as SQL to read."""
        parts = [f"-- {step.title}\n" + ";\n".join(self._statements(step)) for step in plan.steps]
        if plan.result is not None:
            parts.append(f"-- Result\n{self.dialect.render(plan.result)}")
        return ";\n\n".join(parts) + ";\n"

    def _run_once(self, plan: Plan) -> list[Row]:
        """For engines whose DDL is part of the transaction, so that no failure leaves a work table behind."""
        with self._transaction(plan):
            rows = self._run_steps(plan)
            for table in plan.work_tables:
                self.queue(self.dialect.drop_table(table.full_name))
        return rows

    def _run_steps(self, plan: Plan) -> list[Row]:
        self._run_due(plan.steps, Probes(self, plan))
        return self._result(plan)

    def _run_due(self, steps: Sequence[Step], probes: Probes) -> None:
        for step in filter(probes.is_due, steps):
            self._run_step(step)

    def _result(self, plan: Plan) -> list[Row]:
        return [] if plan.result is None else self.fetch(plan.result)

    def _run_step(self, step: Step) -> None:
        log.debug("Step: %s", step.title)
        if not (isinstance(step, Dml) and step.planned is not None and self.can_miss_rows):
            for sql in self._statements(step):
                self.queue(sql)
            return
        planned = self.execute(step.planned).rows
        replies = [self.execute(sql) for sql in self._statements(step)]
        if planned and (reached := replies[0].reached) is not None and reached < planned[0][0]:
            raise PermissionDenied(
                f"{step.title}: the write reached {reached:,} of {planned[0][0]:,} rows, so the run was undone. "
                "Row-level security or a trigger may keep this account from changing them."
            )

    @contextmanager
    def _transaction(self, plan: Plan) -> Iterator[None]:
        try:
            self.queue(self.begin)
            yield
            self.execute("COMMIT")
        except BaseException:
            self._queued = []
            with suppress(WarehouseError):  # the first error is the one to report
                self._wait_for("ROLLBACK")
            raise

    def _statements(self, step: Step) -> list[str]:
        dialect = self.dialect
        if isinstance(step, Dml):
            return [dialect.render(step.statement)]
        create = f"{self._create_work_table(step)} {dialect.table_name(step.table.full_name)}"
        if isinstance(step, CreateFromQuery):
            return [f"{create} AS\n{dialect.render(step.query)}"]
        return [f"{create} ({dialect.column_list(step.columns)})", *dialect.insert_rows(step.table, step.rows)]

    def _create_work_table(self, step: CreateFromQuery | ValuesTable) -> str:
        return "CREATE TABLE" if step.table.full_name.schema else "CREATE TEMPORARY TABLE"
