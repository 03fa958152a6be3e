"""How far back a check reads its table, where each statement is billed by the partitions that it names.

It reaches back to `look_back`, and further only for the rows that the store says are stopped.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, labelled
from airflow_dq_provider.sql.expressions import Expr, Select, flag, total
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.sql.script import ScriptPlan
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.error_columns import waiver_in_force
from airflow_dq_provider.store.run_log import RUN_LOG
from airflow_dq_provider.store.schema import stored_time
from airflow_dq_provider.store.state_tables import KEY

#: The premises of a plan.
NULL_KEYS, OLDER_ROWS = "NULL keys", "older rows"
#: How many times the `look_back` each search for the oldest stopped row goes back.
_SEARCHES = (4, 16)


def reaching(table: CheckedTable, request: Request, start: datetime | None) -> CheckedTable:
    """The table without its rows from before `start`."""
    if start is None:
        return replace(table, within=sa.true(), has_past=False)
    return replace(table, within=replace(request.horizon, start=start).contains(), has_past=True)


def state_premises(plan: ScriptPlan, table: CheckedTable, request: Request) -> None:
    """What the plan takes for granted, so that a routine run need not ask first."""
    if not table.has_null_keys and (nulls := list(_null_keys(table))):
        plan.flag("null_keys", "Look for a NULL key", any_row(sa.union_all(*nulls).subquery("dq_nulls")), NULL_KEYS)
    if table.has_past and (sought := _sought(table, request)):
        lost = any_row(sought.sql, ~table.key_in(sought, rows := _in_reach(table), _is_the_row(sought, rows)))
        plan.flag("lost", "Look for a stopped row that is out of reach", lost, OLDER_ROWS)


def oldest_stopped(table: CheckedTable, request: Request) -> datetime | None:
    """From when on the table has all the stopped rows. None if one is gone, or too old to search for."""
    window, sought = request.window, _sought(table, request)
    if not (window.start and window.columns.time and sought):
        return None
    look_back, time = _look_back(request), window.columns.relation[window.columns.time]
    for times in (times for times in _SEARCHES if (look_back.days + 1) * times < window.start.toordinal()):
        near = reaching(table, request, window.start - look_back * times)
        rows = _in_reach(near, time.label("dq_time"))
        search = sa.select(total(flag(rows["dq_failed"].is_(None))), sa.func.min(rows["dq_time"]))
        joined = sought.sql.outerjoin(rows.sql, sa.and_(table.same_key(sought, rows), _is_the_row(sought, rows)))
        ((lost, oldest),) = table.engine.execute(search.select_from(joined)).rows
        if not lost:
            # A day early, since clocks that go back give one time to two instants.
            found = window.zones.instant(oldest) - timedelta(days=1) if oldest else window.start
            return min(found, window.start - look_back)
    return None


def _in_reach(table: CheckedTable, *more: Expr) -> Rows:
    """Without a status column, any row may be the one that failed."""
    failed = flag(table.status == table.codes.error) if table.columns.status else sa.literal(1)
    rows = sa.select(*labelled(KEY, table.key), failed.label("dq_failed"), *more)
    return Rows(rows.where(table.within).subquery("dq_near"))


def _is_the_row(sought: Rows, rows: Rows) -> Expr:
    """A newer row with a failed row's key must not pass for its correction."""
    return rows["dq_failed"] >= sought["dq_failed"]


def _look_back(request: Request) -> timedelta:
    assert request.window.start
    assert request.horizon.start
    return request.window.start - request.horizon.start


def _null_keys(table: CheckedTable) -> Iterator[Select]:
    if table.null_keys is not None:
        is_managed = replace(table, has_null_keys=True).managed
        yield sa.select(sa.literal(1).label("dq_one")).where(is_managed, table.null_keys, table.within)
    if table.state.existing(table.state.errors):
        yield table.state.open_null_keys()


def _sought(table: CheckedTable, request: Request) -> Rows | None:
    """The keys that a run must see to keep their statuses right. An old warning or waiver stops no row."""
    state, lists = table.state, []
    lately = now() - min(_look_back(request), now() - datetime.min)
    if state.existing(state.errors):
        errors = state.readable(state.errors)
        is_open, stops = errors.c.dq_resolved_at.is_(None), errors.c.dq_severity == "error"
        # An error keeps no row's time, so the window of the run that found it stands for that.
        runs, horizon = state.store.table(RUN_LOG), request.horizon.start
        assert horizon
        recent_runs = sa.select(runs.c.dq_run_id).where(runs.c.window_start >= stored_time(horizon))
        reasons = [
            sa.and_(is_open, sa.or_(stops, errors.c.dq_run_id.in_(recent_runs))),
            sa.and_(errors.c.dq_resolution.in_(["waived", "retired"]), errors.c.dq_resolved_at >= lately),
            sa.and_(waiver_in_force(errors), errors.c.dq_waiver_expires_at <= now()),
        ]
        key = [errors.c[name] for name in state.errors.index]
        lists.append(
            sa.select(*labelled(KEY, key), flag(sa.and_(is_open, stops)).label("dq_failed")).where(sa.or_(*reasons))
        )
    if state.existing(state.holds):
        lists.append(sa.select(*state.holds.key, sa.literal(0)))
    if not table.columns.status and state.existing(state.statuses):
        lists.append(sa.select(*state.statuses.key, sa.literal(0)).where(table.status.in_(table.codes.stopped)))
    return Rows(sa.union_all(*lists).subquery("dq_sought")) if lists else None
