"""One session with a warehouse: sending statements, running plans, taking turns and cancelling."""

import logging
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, TypeVar

import sqlalchemy as sa

from airflow_dq_provider.engines.catalog import Catalog
from airflow_dq_provider.engines.dialect import Dialect
from airflow_dq_provider.engines.names import SchemaName, TableName
from airflow_dq_provider.engines.plan import Change, Declare, Derive, Plan, Step
from airflow_dq_provider.engines.sql import Query
from airflow_dq_provider.errors import Cancelled, Conflict, DqError, LockTimeout, WarehouseError

log = logging.getLogger(__name__)
T = TypeVar("T")
Row = dict[str, Any]


@dataclass(frozen=True)
class Options:
    #: Seconds to wait for other writers.
    lock_timeout: float = 600
    #: Shown with the session's queries in the warehouse's monitoring: dag, task.
    tags: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    columns: list[str]
    rows: list[tuple[Any, ...]]


class Engine(ABC):
    """Every statement of a plan sees one snapshot of the data, and the plan commits entirely or not at all."""

    dialect_class: ClassVar[type[Dialect]]
    catalog_class: ClassVar[type[Catalog]]
    begin: ClassVar[str] = "BEGIN"

    def __init__(self, options: Options) -> None:
        self.options = options
        self.dialect = self.dialect_class()
        self.catalog = self.catalog_class(self)
        self._cancelled = False
        # Drivers block signals while they wait. Waiting here instead lets timeouts and SIGTERM through.
        self._driver_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="dq-driver")

    # What each engine supplies

    @classmethod
    @abstractmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        """Connect through the hook of the warehouse's own provider."""

    @abstractmethod
    def _send(self, sql: str) -> Reply:
        """Run one statement, committing it unless a transaction is open."""

    @abstractmethod
    def _interrupt(self) -> None:
        """Stop the running statement. Called from another thread."""

    @abstractmethod
    def _disconnect(self) -> None: ...

    @staticmethod
    @abstractmethod
    def sort_error(error: Exception) -> WarehouseError | None:
        """Our error for one of the driver's; None for any other exception."""

    @abstractmethod
    def turn(self, table: TableName, store: SchemaName) -> AbstractContextManager[None]:
        """Keep the plans run inside from overlapping with those of other holders of this table's turn."""

    # Statements

    def execute(self, statement: sa.ClauseElement | str) -> Reply:
        if self._cancelled:
            raise Cancelled("The run was stopped.")
        return self._wait_for(self.dialect.render(statement))

    def fetch(self, query: Query) -> list[Row]:
        names = query.selected_columns.keys()
        return [dict(zip(names, row, strict=True)) for row in self.execute(query).rows]

    def column_names(self, query: str) -> list[str]:
        return self.execute(f"SELECT * FROM ({query}) AS {self.dialect.quote('dq_query')} WHERE 1 = 0").columns

    def usage(self) -> dict[str, int]:
        """What the session has cost so far, where the warehouse bills for queries. Joins each job's result."""
        return {}

    def cancel(self) -> None:
        """Stop the running statement and refuse further ones. Safe in a signal handler or another thread."""
        self._cancelled = True
        with suppress(Exception):
            self._interrupt()

    def resume(self) -> None:
        """Accept statements again after `cancel`, to record how the run ended."""
        self._cancelled = False

    def _wait_for(self, sql: str) -> Reply:
        log.debug("%s", sql)
        pending = self._driver_thread.submit(self._send, sql)
        try:
            # A request to stop is repeated, because one that arrives before the statement starts is lost.
            while not wait([pending], timeout=0.5).done:
                if self._cancelled:
                    self.cancel()
        except BaseException:
            for _ in range(20):
                self.cancel()
                if wait([pending], timeout=0.5).done:
                    break
            raise
        with self.sorted_errors():
            return pending.result()

    @classmethod
    @contextmanager
    def sorted_errors(cls) -> Iterator[None]:
        try:
            yield
        except DqError:
            raise
        except Exception as error:
            if ours := cls.sort_error(error):
                raise ours from error
            raise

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
                self.execute(self.dialect.drop_table(table.full_name))
        return rows

    def _run_steps(self, plan: Plan) -> list[Row]:
        for number, step in enumerate(plan.steps, 1):
            if isinstance(step, Change) and step.only_if is not None and not self.execute(step.only_if).rows:
                continue
            log.info("Step %d of %d: %s", number, len(plan.steps), step.title)
            for sql in self._statements(step):
                self.execute(sql)
        return [] if plan.result is None else self.fetch(plan.result)

    @contextmanager
    def _transaction(self, plan: Plan) -> Iterator[None]:
        try:
            self.execute(self.begin)
            yield
            self.execute("COMMIT")
        except BaseException:
            with suppress(WarehouseError):  # the first error is the one to report
                self._wait_for("ROLLBACK")
            raise

    def _statements(self, step: Step) -> list[str]:
        dialect = self.dialect
        if isinstance(step, Change):
            return [dialect.render(step.statement)]
        create = f"{self._create_work_table(step)} {dialect.table_name(step.table.full_name)}"
        if isinstance(step, Derive):
            return [f"{create} AS\n{dialect.render(step.query)}"]
        return [f"{create} ({dialect.column_list(step.columns)})", *dialect.insert_rows(step.table, step.rows)]

    def _create_work_table(self, step: Derive | Declare) -> str:
        return "CREATE TABLE" if step.table.full_name.schema else "CREATE TEMPORARY TABLE"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._driver_thread.shutdown(wait=False)
        self._disconnect()


def retry_conflicts(action: Callable[[], T], timeout: float) -> T:
    deadline = time.monotonic() + timeout
    pause = 0.05
    while True:
        try:
            return action()
        except Conflict as conflict:
            left = deadline - time.monotonic()
            if left <= 0:
                raise LockTimeout(f"Gave up waiting for another writer after {timeout:g} s: {conflict}") from conflict
            if pause == 0.05:
                log.info("Waiting for another writer, up to %g s: %s", timeout, conflict)
            time.sleep(min(left, random.uniform(pause / 2, pause)))
            pause = min(pause * 2, 1)
