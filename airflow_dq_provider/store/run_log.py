"""The log of every try, and the views that show only what a run's last try stored."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Query
from airflow_dq_provider.sql.types import DOCUMENT, FLOAT, INTEGER, NAME, TEXT, TIMESTAMP
from airflow_dq_provider.store.schema import StoreSchema, StoreTable, StoreView, latest_try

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


def run_date(runs: sa.FromClause) -> Expr:
    """What a run is for. The pages judge a task by its run for the latest, so pruning keeps that one."""
    return sa.func.coalesce(runs.c.logical_date, runs.c.window_start, runs.c.started_at)


def of_last_try(store: StoreSchema, log: StoreTable, by: Sequence[str] = ("dq_run_id",)) -> Query:
    """The rows that were logged last, unless their run has been tried again since."""
    rows, runs = store.latest(log, by).subquery("dq_latest"), store.table(RUN_LOG)
    starts = sa.select(runs.c.dq_run_id, sa.func.max(runs.c.started_at).label("dq_started"))
    last = starts.group_by(runs.c.dq_run_id).subquery("dq_tries")
    is_current = sa.or_(last.c.dq_started.is_(None), last.c.dq_started <= rows.c.logged_at)
    return sa.select(rows).outerjoin_from(rows, last, rows.c.dq_run_id == last.c.dq_run_id).where(is_current)


def last_try_view(name: str, log: StoreTable, by: Sequence[str] = ("dq_run_id",)) -> StoreView:
    return StoreView(name, lambda store: of_last_try(store, log, by), needs=[RUN_LOG])
