"""`dq_runs`: which task did what, when, and how it ended."""

import json
import logging
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine, Row
from airflow_dq_provider.errors import DqError
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.zones import Zones
from airflow_dq_provider.store.base import Store, StoreTable, now
from airflow_dq_provider.store.connections import CONNECTION_LOG, CONNECTIONS
from airflow_dq_provider.store.run_log import RUN_LOG, RUNS

__all__ = [
    "RUNS",
    "RUN_LOG",
    "Run",
    "Try",
    "counts",
    "find_run",
    "open_try",
    "recorded",
    "store_at_end",
    "trying",
    "warn",
]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Run:
    """One try of a task instance, or with no arguments one call outside a DAG run. Times carry their zone."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    dag_id: str | None = None
    task_id: str | None = None
    #: Airflow's own id of the DAG run.
    run_id: str | None = None
    map_index: int | None = None
    try_number: int | None = None
    logical_date: datetime | None = None
    interval_start: datetime | None = None
    interval_end: datetime | None = None
    due_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    is_backfill: bool = False
    zones: Zones = field(default_factory=Zones)
    #: The connection that the table is on, where the store is on another.
    table_conn_id: str | None = None
    #: Who triggered the DAG run or typed the command. None for a scheduled run.
    started_by: str | None = None
    #: When someone triggered the DAG run, unless they chose an earlier date for it.
    triggered_at: datetime | None = None
    is_scheduled: bool = False

    @staticmethod
    def stable_id(dag_id: str | None, task_id: str, run_id: str, map_index: int) -> str:
        return uuid.uuid5(uuid.NAMESPACE_URL, json.dumps([dag_id, task_id, run_id, map_index])).hex


def find_run(store: Store, dq_run_id: str) -> Row | None:
    """The last try's row of `dq_runs`, less its times and Airflow's ids."""
    runs = store.table(RUNS)
    query = sa.select(*runs.c["dq_run_id", "job", "schema_name", "table_name", "outcome", "result"])
    return next(iter(store.read(RUNS, query.where(runs.c.dq_run_id == dq_run_id))), None)


def counts(run: Row) -> dict[str, int]:
    """The numbers in a run's result."""
    return {name: value for name, value in json.loads(run["result"] or "{}").items() if type(value) is int}


@dataclass
class Try:
    """One try of a run, as `dq_run_log` has it."""

    store: Store
    run: Run
    job: str
    table: TableName | None = None
    window: tuple[datetime | None, datetime | None] = (None, None)
    result: dict[str, Any] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    #: Rows for the job's own logs, which are stored with the try's end.
    findings: list[tuple[StoreTable, list[Row]]] = field(default_factory=list)
    #: What it logged last. The store may hold a later entry, from another try of the run.
    logged: Row | None = None
    #: Whether the job got as far as `recorded`.
    has_begun: bool = False
    #: The session with `run.table_conn_id`, once it is open.
    warehouse: Engine | None = None
    started_at: datetime = field(default_factory=lambda: now())
    _clock: float = field(default_factory=lambda: time.monotonic())

    @property
    def outcome(self) -> str | None:
        return self.logged["outcome"] if self.logged else None

    def start(self) -> None:
        self.store.just_stored.clear()
        self.store.ensure(RUN_LOG, RUNS)
        # First, so that the pages never take a run for one on the store's own connection.
        if self.run.table_conn_id and self.outcome is None:
            self.store.ensure(CONNECTION_LOG, CONNECTIONS)
            self.store.append(CONNECTION_LOG, [{"dq_run_id": self.run.id, "conn_id": self.run.table_conn_id}])
        self._log("running")

    @property
    def can_start_later(self) -> bool:
        """Whether a job is spared by one entry that names the table. A first try has no earlier outcome to hide."""
        is_first = (self.run.try_number or 1) == 1 and not self.run.table_conn_id
        return is_first and not self.has_begun and self.store.engine.dialect.capabilities.bills_statements

    @property
    def table_engine(self) -> Engine | None:
        return self.warehouse if self.run.table_conn_id else self.store.engine

    def succeed(self) -> None:
        self._finish("success", " ".join(self.warnings) or None)

    def fail(self, error: BaseException) -> None:
        self.store.engine.resume()
        try:
            self._finish("failed", (str(error) or type(error).__name__).replace("\0", ""))
        except DqError as second:
            log.warning("Could not record the failure in dq_runs: %s", second)

    def _finish(self, outcome: str, message: str | None) -> None:
        self.result.update(dq_run_id=self.run.id, **(self.warehouse or self.store.engine).usage())
        seconds = round(time.monotonic() - self._clock, 3)
        self._log(outcome, message=message, duration_seconds=seconds, result=json.dumps(self.result))

    def _log(self, outcome: str, **ending: Any) -> None:
        entry = {
            **vars(self.run),
            "dq_run_id": self.run.id,
            "job": self.job,
            "schema_name": self.table and self.table.schema_name,
            "table_name": self.table and self.table.name,
            "window_start": self.window[0],
            "window_end": self.window[1],
            "started_at": self.started_at,
            "outcome": outcome,
            "result": None,
            **ending,
        }
        findings, self.findings = self.findings, []
        self.store.append_together(*findings, (RUN_LOG, [entry]))
        self.store.just_stored |= {(log.name, self.run.id): rows for log, rows in findings}
        self.logged = entry


_current: ContextVar[Try | None] = ContextVar("dq_try", default=None)


def warn(text: str) -> None:
    """Log a warning that holds no data value. It goes into the try's summary too, and is a success's message."""
    log.warning("%s", text)
    if current := _current.get():
        current.warnings.append(text)


def store_at_end(log: StoreTable, rows: list[Row]) -> None:
    """Inside `recorded`: add the rows to one of the job's logs when the try ends, whether it succeeds or fails."""
    current = _current.get()
    assert current
    current.findings.append((log, rows))


def open_try(store: Store, run: Run) -> Try | None:
    current = _current.get()
    return current if current and current.store is store and current.run.id == run.id else None


@contextmanager
def trying(this: Try, table: str | None = None, starts: bool = True) -> Iterator[None]:
    """Log a try before anything can fail, so that no earlier try's outcome stands for it. `recorded` carries it on.

    `table` is the name as the user gave it. Without `starts`, the try is logged only if it reaches `recorded`.
    So is a first one, where a new store could not yet be put beside the data.
    """
    token = _current.set(this)
    starts = bool(starts and (this.has_begun or this.store.version or this.store.engine.can_place_schema))
    try:
        if starts and not this.can_start_later:
            this.start()
        yield
        if starts and this.outcome is None:
            this.start()
        if this.outcome == "running":
            this.succeed()
    except BaseException as error:
        if starts and this.outcome is None and this.can_start_later:
            this.store.engine.resume()
            with suppress(DqError):
                this.start()
        if this.outcome not in (None, "failed"):
            if table and not this.table and this.table_engine:
                with suppress(DqError):
                    this.table = this.table_engine.catalog.name_or_new(table)
            this.fail(error)
        raise
    finally:
        _current.reset(token)


@contextmanager
def recorded(
    store: Store,
    run: Run,
    job: str,
    table: TableName | None = None,
    window: tuple[datetime | None, datetime | None] = (None, None),
) -> Iterator[dict[str, Any]]:
    """Log what the run works on, and its end. Yields its result, for the job to fill in."""
    this = open_try(store, run) or Try(store, run, job)
    is_news = (this.outcome, this.job, this.table, this.window) != ("running", job, table, window)
    this.job, this.table, this.window, this.has_begun = job, table, window, True
    this.result = {"dq_run_id": run.id}
    with trying(this, starts=is_news):
        yield this.result
