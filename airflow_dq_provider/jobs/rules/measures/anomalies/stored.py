"""What earlier runs measured."""

import hashlib
import json
from collections.abc import Collection, Iterable
from datetime import UTC

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules.measures.anomalies.calendar import Span
from airflow_dq_provider.jobs.rules.measures.model import Subject
from airflow_dq_provider.sql.expressions import Expr, Query, Table
from airflow_dq_provider.store.measurements import MEASUREMENT_LOG
from airflow_dq_provider.store.schema import latest, stored_time

#: One rule's measurement of one window, by group.
Observed = dict[str | None, float | None]

_RUNS = 28


def series_of(subject: Subject, rule: Rule) -> str:
    """A digest of what is measured. A rule keeps its history when its id, severity or sensitivity changes."""
    time = subject.window.columns.time
    definition = [rule.check, rule.sql, rule.query, rule.where, list(rule.group_by)]
    rows = [str(subject.relation.name), time and time.name, subject.where and subject.where.text]
    rows += filter(None, [subject.run.table_conn_id])  # a namesake on another connection has a history of its own
    return hashlib.sha256(json.dumps([definition, rows]).encode()).hexdigest()[:32]


def stored_windows(
    subject: Subject, series: Collection[str], spans: Collection[Span]
) -> dict[str, dict[Span, Observed]]:
    """By series, the last measurement of each of those windows."""
    found: dict[str, dict[Span, Observed]] = {each: {} for each in series}
    if not (spans and subject.store and subject.store.has(MEASUREMENT_LOG)):
        return found
    log = subject.store.table(MEASUREMENT_LOG)
    starts = sorted({stored_time(start) for start, _ in spans})
    rows = _rows(log, log.c.series.in_(sorted(series)), log.c.window_start.in_(starts)).subquery("dq_measured")
    for row in subject.store.read(MEASUREMENT_LOG, latest(rows, ["series", "window_start", "window_end"])):
        span = (row["window_start"].replace(tzinfo=UTC), row["window_end"] and row["window_end"].replace(tzinfo=UTC))
        if span in spans:
            found[row["series"]].setdefault(span, {}).update(_observed([row]))
    return found


def stored_runs(subject: Subject, series: str) -> dict[int, Observed]:
    """The last try of each earlier run whose window was open at the same ends, by how many runs ago it was."""
    if not (subject.store and subject.store.has(MEASUREMENT_LOG)):
        return {}
    log, start, end = subject.store.table(MEASUREMENT_LOG), subject.window.start, subject.window.end
    is_earlier = sa.and_(
        log.c.window_start.is_not(None) if start else log.c.window_start.is_(None),
        log.c.window_end < stored_time(end) if end else log.c.window_end.is_(None),
    )
    is_own = log.c.dq_run_id == subject.run.id
    first_try, last_try = sa.func.min(log.c.logged_at), sa.func.max(log.c.logged_at)
    runs = (
        sa.select(log.c.dq_run_id, log.c.window_end, first_try.label("first_try"), last_try.label("last_try"))
        .where(log.c.series == series, sa.or_(is_earlier, is_own))
        .group_by(log.c.dq_run_id, log.c.window_end)
    )
    logged = sorted(subject.store.read(MEASUREMENT_LOG, runs), key=lambda run: run["first_try"])
    ids = [run["dq_run_id"] for run in logged]
    if end:
        by_end = {run["window_end"]: run["dq_run_id"] for run in sorted(logged, key=lambda run: run["last_try"])}
        ids = [by_end[each] for each in sorted(each for each in by_end if each and each < stored_time(end))]
    elif subject.run.id in ids:  # it is tried again, and those that began since are not its past
        ids = ids[: ids.index(subject.run.id)]
    if not (ids := ids[::-1][:_RUNS]):
        return {}
    tries = _rows(log, log.c.series == series, log.c.dq_run_id.in_(ids)).subquery("dq_measured")
    rows = subject.store.read(MEASUREMENT_LOG, latest(tries, ["dq_run_id"]))
    return {age: _observed(row for row in rows if row["dq_run_id"] == run) for age, run in enumerate(ids, 1)}


def _rows(log: Table, *conditions: Expr) -> Query:
    columns = log.c["dq_run_id", "series", "group_value", "window_start", "window_end", "observed", "logged_at"]
    return sa.select(*columns).where(*conditions)


def _observed(rows: Iterable[Row]) -> Observed:
    return {row["group_value"]: None if row["observed"] is None else float(row["observed"]) for row in rows}
