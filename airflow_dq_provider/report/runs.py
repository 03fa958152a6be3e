"""Reads runs for any page, and words how they ended."""

from collections.abc import Callable, Iterable
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.index import descriptor_of
from airflow_dq_provider.report.blocks import Badge, Lines, Tone
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.store.connections import located_runs
from airflow_dq_provider.store.runs import RUN_LOG, RUNS, counts
from airflow_dq_provider.store.schema import latest

_TONES: dict[str, Tone] = {"success": "good", "failed": "bad", "running": "quiet"}
_DIED = "Its worker stopped before it could record an end. Nothing that it had not committed was kept."

#: The connection, schema and name of a table.
Place = tuple[str | None, str | None, str | None]


def place_of(row: Row) -> Place:
    return row.get("conn_id"), row["schema_name"], row["table_name"]


def find_runs(reader: Reader, limit: int = 100, **equal: Any) -> list[Row]:
    """Those that failed come first."""
    runs = located_runs(reader.store)
    wanted = (runs.c[name] == value for name, value in equal.items() if value is not None)
    order = [sa.case((runs.c.outcome == "success", 1), else_=0), runs.c.started_at, runs.c.dq_run_id]
    found = reader.rows(RUNS, sa.select(runs).where(*wanted).order_by(*order).limit(limit))
    return [as_ended(reader, run) for run in found]


def ranked_runs(
    reader: Reader, ranks: Callable[[sa.FromClause], Iterable[Expr]], among: Callable[[sa.FromClause], Expr] | None
) -> sa.Subquery:
    """For `runs_with_results`: the last tries of the runs that have an entry in the log that is `among` those wanted.

    It reads the log and not `dq_runs`, so that other runs and large objects are left out before anything is sorted.
    """
    log = reader.store.table(RUN_LOG)
    narrow = sa.select(*(column for column in log.c if column.name not in ("result", "message", "duration_seconds")))
    if among:
        narrow = narrow.where(log.c.dq_run_id.in_(sa.select(log.c.dq_run_id).where(among(log)).correlate(None)))
    runs = located_runs(reader.store, latest(narrow.subquery("dq_entries"), ["dq_run_id"]).subquery("dq_last"))
    return sa.select(*runs.c["dq_run_id", "logged_at", "conn_id"], *ranks(runs)).subquery("dq_ranks")


def runs_with_results(reader: Reader, ranked: sa.Subquery, chosen: Expr) -> list[Row]:
    log = reader.store.table(RUN_LOG)
    same = sa.and_(log.c.dq_run_id == ranked.c.dq_run_id, log.c.logged_at == ranked.c.logged_at)
    return reader.rows(RUNS, sa.select(log, ranked.c.conn_id).join_from(ranked, log, same).where(chosen))


def as_ended(reader: Reader, run: Row) -> Row:
    """A run whose worker was killed has failed, though the store never heard of it."""
    has_died = run["outcome"] == "running" and reader.scheduler.has_died(run)
    return {**run, "outcome": "failed", "message": _DIED} if has_died else run


def task_label(run: Row) -> str:
    mapped = f"[{run['map_index']}]" if run["map_index"] not in (None, -1) else ""
    return f"{run['task_id'] or run['job']}{mapped}"


def outcome(run: Row) -> Badge:
    return Badge(run["outcome"], _TONES[run["outcome"]])


def verdict(reader: Reader, run: Row) -> Badge:
    """A task that succeeded is not green above bad data."""
    is_sound = run["outcome"] != "success" or descriptor_of(run).verdict(reader.store, run).startswith("success")
    return outcome(run) if is_sound else Badge("finished", "warn")


def message_of(reader: Reader, run: Row) -> str | None:
    """A warehouse's message can quote the value that it failed on."""
    is_shown = run["message"] == _DIED or reader.on(run.get("conn_id")).shows_values
    return reader.without_hidden_dags(run["message"]) if is_shown and run["message"] else None


def result_cell(reader: Reader, run: Row) -> Lines:
    figures = ", ".join(f"{name.replace('_', ' ')} {value:,}" for name, value in counts(run).items())
    message = message_of(reader, run) or (run["outcome"] == "failed" and "The task's log has the reason.")
    return Lines([line for line in (message, figures) if line])
