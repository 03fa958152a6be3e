"""Tells from a task's past runs when its next one was due."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.sql.expressions import flag
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.runs import RUN_LOG, RUNS

#: How many runs tell a task's rhythm.
_RHYTHM = 30
_DAY = timedelta(days=1)


def overdue_since(reader: Reader, tasks: Sequence[tuple[Row, timedelta]]) -> dict[str, datetime]:
    """For each task's latest run and the pause before it. Gives, by the run's id, the missed times of the next."""
    silent = [
        run
        for run, last_pause in tasks
        if run["dag_id"] and now() - run["started_at"] > min(last_pause, _DAY) + _patience(timedelta())
        if not reader.scheduler.has_been_idle(run["dag_id"], run["started_at"])
    ]
    rhythms = _rhythms(reader, {run["dag_id"] for run in silent}) if silent else {}
    return {
        run["dq_run_id"]: run["started_at"] + pause
        for run in silent
        if (pause := rhythms.get((run["dag_id"], run["task_id"])) or _window(run))
        if now() > run["started_at"] + pause + _patience(pause)
    }


def _patience(pause: timedelta) -> timedelta:
    return min(max(pause / 4, timedelta(hours=1)), _DAY)


def _window(run: Row) -> timedelta | None:
    has_one = run["window_start"] and run["window_end"] and run["run_id"].startswith("scheduled")
    return run["window_end"] - run["window_start"] if has_one else None


def _rhythms(reader: Reader, dag_ids: set[str]) -> dict[tuple[str, str], timedelta]:
    """Each task's longest pause between runs that nobody started by hand. One outage in ten pauses is left out."""
    log = reader.store.table(RUN_LOG)
    task, is_timed = log.c["dag_id", "task_id"], log.c.run_id.like("scheduled%")
    date = sa.func.min(sa.func.coalesce(log.c.logical_date, log.c.started_at))
    age = sa.func.row_number().over(partition_by=list(task), order_by=date.desc())
    runs = sa.select(*task, date.label("dq_date"), sa.func.max(flag(is_timed)).label("dq_timed"), age.label("dq_age"))
    runs = runs.where(log.c.dag_id.in_(sorted(dag_ids)), sa.or_(is_timed, log.c.run_id.like("asset%")))
    aged = runs.group_by(*task, log.c.run_id).subquery("dq_aged")
    dates, timed = defaultdict(list), set()
    for row in reader.rows(RUNS, sa.select(aged).where(aged.c.dq_age <= _RHYTHM)):
        dates[row["dag_id"], row["task_id"]].append(row["dq_date"])
        timed.update([(row["dag_id"], row["task_id"])] * row["dq_timed"])
    pauses = {task: sorted(b - a for a, b in pairwise(sorted(own))) for task, own in dates.items()}
    # Assets come when they will, so it takes more runs to tell.
    return {
        task: own[-2 if len(own) >= 10 else -1]
        for task, own in pauses.items()
        if len(own) >= (1 if task in timed else 5)
    }
