"""`dq_runs`: which task did what, when, and how it ended."""

import json
import logging
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import DqError
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import DOCUMENT, FLOAT, INTEGER, NAME, TEXT, TIMESTAMP
from airflow_dq_provider.sql.zones import Zones
from airflow_dq_provider.store.base import Store, StoreTable, latest_try, now

log = logging.getLogger(__name__)

RUN_LOG = StoreTable(
    "dq_run_log",
    {
        **dict.fromkeys(["dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id"], NAME),
        **dict.fromkeys(["map_index", "try_number"], INTEGER),
        **dict.fromkeys(["logical_date", "window_start", "window_end", "started_at"], TIMESTAMP),
        "duration_seconds": FLOAT,
        "outcome": NAME,
        "message": TEXT,
        "result": DOCUMENT,
        "logged_at": TIMESTAMP,
    },
    index=["dq_run_id"],
)
RUNS = latest_try("dq_runs", RUN_LOG)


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


@contextmanager
def recorded(
    store: Store,
    run: Run,
    job: str,
    table: TableName | None = None,
    window: tuple[datetime | None, datetime | None] = (None, None),
) -> Iterator[dict[str, Any]]:
    """Log the run's start and end. Yields its result, for the job to fill in."""
    store.ensure(RUN_LOG, RUNS)
    entry = {
        **vars(run),
        "dq_run_id": run.id,
        "job": job,
        "schema_name": table and table.schema_name,
        "table_name": table and table.name,
        "window_start": window[0],
        "window_end": window[1],
        "started_at": now(),
    }
    result: dict[str, Any] = {"dq_run_id": run.id}
    started = time.monotonic()

    def finish(outcome: str, message: str | None = None) -> None:
        result.update(store.engine.usage())
        ending = {"outcome": outcome, "message": message, "duration_seconds": round(time.monotonic() - started, 3)}
        store.append(RUN_LOG, [{**entry, **ending, "result": json.dumps(result)}])

    store.append(RUN_LOG, [{**entry, "outcome": "running"}])
    try:
        yield result
    except BaseException as error:
        store.engine.resume()
        try:
            finish("failed", (str(error) or type(error).__name__).replace("\0", ""))
        except DqError as second:
            log.warning("Could not record the failure in dq_runs: %s", second)
        raise
    finish("success")
