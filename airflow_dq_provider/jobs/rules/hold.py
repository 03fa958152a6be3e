"""Step 3, hold: finds the failed rows, the rows behind them, and the rows that are no longer either.

Each group is reduced to one row first, so no join is quadratic in a customer's rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.reconcile import OPEN, Reconciliation, Transition
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.scan import Scan
from airflow_dq_provider.jobs.rules.scanner import value_text
from airflow_dq_provider.jobs.rules.table import CheckedTable, Keyed, QueryTable, Rows, WorkTable, labelled
from airflow_dq_provider.sql.expressions import Expr, Select, cast, exists, flag
from airflow_dq_provider.sql.functions.text import left
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import DATED, NAME
from airflow_dq_provider.store.state_tables import BLOCKER, GROUP, Event


@dataclass(frozen=True)
class Failures:
    """The failed rows, and the tests that other rows are put to because of them."""

    table: CheckedTable
    #: The rows that have an open or waived error. dq_fails says whether one of these fails the row.
    flagged: QueryTable
    #: Each group's first failed row. None without `hold_by`.
    blockers: QueryTable | None

    def fails(self, row: Keyed) -> Expr:
        return self.table.key_in(row, self.flagged, self.flagged["dq_fails"] == 1)

    def is_blocked(self, row: Rows | CheckedTable, *conditions: Expr) -> Expr:
        return exists(self.blockers.sql, self._blocks(row), *conditions) if self.blockers else sa.false()

    def held_among(self, rows: Rows) -> Select:
        assert self.blockers
        return (
            sa.select(*rows.key, rows["dq_status"], *labelled(BLOCKER, self.blockers.key))
            .select_from(rows.sql.join(self.blockers.sql, self._blocks(rows)))
            .where(~self.fails(rows))
        )

    def _blocks(self, row: Rows | CheckedTable) -> Expr:
        assert self.blockers
        if "dq_reordered" not in self.blockers.sql.c:
            return blocks(self.blockers, row)
        # A row that passed beside this blocker was the earlier one, whatever a trigger has made of their times.
        status = row["dq_status"] if isinstance(row, Rows) else row.status
        is_exposed = sa.or_(self.blockers["dq_reordered"] == 0, sa.func.coalesce(status, 0) != self.table.codes.passed)
        return sa.and_(blocks(self.blockers, row), is_exposed)


@dataclass(frozen=True)
class Holds:
    """The rows that are to be stopped, and those that are to go."""

    failures: Failures
    #: The rows behind a failed row, each with its blocker's key and its group's text. None without `hold_by`.
    held: QueryTable | None
    #: The rows that have the error or the held status, and no longer deserve it.
    leaving: QueryTable

    @property
    def tables(self) -> list[QueryTable]:
        """Each after those that it reads."""
        return [table for table in (self.failures.flagged, self.failures.blockers, self.held, self.leaving) if table]


def hold(plan: Plan, table: CheckedTable, request: Request, scanned: Scan, reconciled: Reconciliation) -> Holds:
    table = scanned.partitions.affected if scanned.partitions else table
    failures = _find_failures(plan, table, reconciled)
    held = None
    if failures.blockers:
        later = failures.held_among(table.rows).where(_within_reach(table, request, failures.blockers))
        later = later.add_columns(_group_text(table, failures.blockers).label("dq_hold_by"))
        held = WorkTable.from_query(plan, "held", "List the rows behind them", later)
    cleared = _no_longer_stopped(table, failures, held)
    if not scanned.selection:  # the count has read every status already
        cleared = cleared.where(exists(scanned.tally, scanned.tally.c.dq_stopped > 0))
    leaving = WorkTable.from_query(plan, "leaving", "List the rows that are no longer failed or held", cleared)
    return Holds(failures, held, leaving)


def blocks(failed: Rows, row: Rows | CheckedTable) -> Expr:
    return sa.and_(_same_group(failed, row), _not_later(failed.order, row.order))


def behind(stopped: Rows, rows: Rows) -> Select:
    """The keys of the rows that are not earlier than a stopped row of their group."""
    first = Rows(_one_per_group(stopped).subquery("dq_first"))
    return sa.select(*rows.key).select_from(rows.sql.join(first.sql, blocks(first, rows)))


def pending_ahead_of_releases(holds: Holds, rows: Rows) -> Select:
    """The keys of the pending rows that are not later than a leaving row of their group."""
    last = Rows(_one_per_group(holds.leaving, last=True).subquery("dq_last"))
    return (
        sa.select(*rows.key)
        .select_from(rows.sql.join(last.sql, sa.and_(_same_group(last, rows), _not_later(rows.order, last.order))))
        .where(sa.func.coalesce(rows["dq_status"], 0) == 0, ~holds.failures.fails(rows))
    )


def _find_failures(plan: Plan, table: CheckedTable, reconciled: Reconciliation) -> Failures:
    rows, errors = table.rows, reconciled.errors
    fails = sa.and_(reconciled.transition.in_(OPEN), errors["dq_severity"] == "error")
    keys = Rows(
        sa.select(*errors.key, sa.func.max(flag(fails)).label("dq_fails"))
        .where(reconciled.transition.in_([*OPEN, Transition.WAIVED]))
        .group_by(*errors.key)
        .subquery("dq_keys")
    )
    with_errors = sa.select(rows.sql, keys["dq_fails"]).select_from(rows.sql.join(keys.sql, table.same_key(rows, keys)))
    flagged = WorkTable.from_query(plan, "flagged", "List the rows that have errors", with_errors)
    blockers = None
    if table.group:
        first = _one_per_group(flagged, flagged["dq_fails"] == 1)
        if table.columns.may_have_triggers and table.codes.passed:
            first = _with_reordered(table, Rows(first.subquery("dq_first")))
        blockers = WorkTable.from_query(plan, "blockers", "Find each group's first failed row", first, indexed_by=GROUP)
    return Failures(table, flagged, blockers)


def _group_text(table: CheckedTable, rows: Rows) -> Expr:
    text = left(value_text(dict(zip(table.columns.hold_by, rows.group, strict=True))), NAME.length)
    return cast(text if table.settings.store_values else None, NAME)


def _with_reordered(table: CheckedTable, blockers: Rows) -> Select:
    events = table.state.events
    logged = sa.select(*events.key, sa.literal(1).label("dq_reordered")).where(events.sql.c.dq_event == Event.REORDERED)
    moved = Rows(logged.distinct().subquery("dq_moved"))
    return sa.select(blockers.sql, sa.func.coalesce(moved["dq_reordered"], 0).label("dq_reordered")).select_from(
        blockers.sql.outerjoin(moved.sql, table.same_key(moved, blockers))
    )


def _within_reach(table: CheckedTable, request: Request, blockers: Rows) -> Expr:
    """A condition that spares a run over one window the history before the oldest error."""
    if not request.window.start or table.columns.order_by[0].type.kind not in DATED:
        return sa.true()
    return table.engine.dialect.since_the_earliest(table.rows.order[0], blockers.order[0])


def _no_longer_stopped(table: CheckedTable, failures: Failures, held: Rows | None) -> Select:
    rows = table.rows
    is_held = rows["dq_status"] == table.codes.held
    if held and not table.columns.status:
        # Recorded statuses are per key, and any held copy holds the key.
        stays_held = table.key_in(rows, held, is_held)
    else:
        stays_held = failures.is_blocked(rows, is_held)
    return sa.select(rows.sql).where(rows["dq_status"].in_(table.codes.stopped), ~failures.fails(rows), ~stays_held)


def _one_per_group(rows: Rows, *conditions: Expr, last: bool = False) -> Select:
    """Each group's first or last row. NULL sorts to the chosen end, since it ties with everything."""
    order = [(value.desc() if last else value.asc()).nulls_first() for value in (*rows.order, *rows.key)]
    place = sa.func.row_number().over(partition_by=rows.group, order_by=order).label("dq_place")
    has_group = (value.is_not(None) for value in rows.group)
    ranked = Rows(sa.select(rows.sql, place).where(*conditions, *has_group).subquery("dq_ranked"))
    return sa.select(*ranked.key, *ranked.group, *ranked.order).where(ranked["dq_place"] == 1)


def _same_group(first: Rows, second: Rows | CheckedTable) -> Expr:
    return sa.and_(*(a == b for a, b in zip(first.group, second.group, strict=True)))


def _not_later(first: Sequence[Expr], second: Sequence[Expr]) -> Expr:
    """Compares column by column. Reaching a NULL before any difference makes a tie."""
    a, b = first[0], second[0]
    decided = a <= b if len(first) == 1 else sa.or_(a < b, sa.and_(a == b, _not_later(first[1:], second[1:])))
    return sa.or_(decided, a.is_(None), b.is_(None))
