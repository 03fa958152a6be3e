"""The part of step 6 that changes the user's table: its status column."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.hold import Holds
from airflow_dq_provider.jobs.rules.partitions import Partitions
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.scan import is_inside
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, labelled
from airflow_dq_provider.jobs.rules.wait import Evaluation
from airflow_dq_provider.sql.expressions import Expr, Select, flag
from airflow_dq_provider.sql.functions.comparisons import serialised
from airflow_dq_provider.sql.plan import Plan, RowUpdate, any_row, count_of
from airflow_dq_provider.sql.script import ScriptPlan
from airflow_dq_provider.store.state_tables import KEY


class _Write(NamedTuple):
    title: str
    update: RowUpdate
    only_if: Select | None


def write_statuses(plan: Plan, table: CheckedTable, request: Request, evaluation: Evaluation) -> None:
    """Only rows whose status changes are written. Stops come first and must land; a pass can be left for later."""
    writes = [*_stops(table, evaluation.holds), *_releases(table, evaluation)]
    if not request.rules.is_partial:
        writes += _passes(table, request, evaluation)
    if isinstance(plan, ScriptPlan):
        _write_at_once(plan, table, [write.update for write in writes], evaluation.scanned.partitions)
    else:
        for write in writes:
            plan.update_rows(*write)


def _write_at_once(
    plan: Plan, table: CheckedTable, updates: Sequence[RowUpdate], partitions: Partitions | None
) -> None:
    """Where each UPDATE is billed for whole rows. A row takes the first of the updates that is meant for it."""
    # Rows that agree in these share their fate. As text they join even where they are NULL, and under any collation.
    outline = [serialised(value) for value in (*table.key, *table.group, *table.order, table.status)]
    affected, timed = (partitions.affected, [partitions.timed]) if partitions else (table, [])
    lists = (
        affected.select(*labelled(KEY, outline), *timed, sa.literal(rank).label("dq_rank")).where(*update.conditions)
        for rank, update in enumerate(updates)
    )
    due = Rows(sa.union_all(*(rows.correlate(None) for rows in lists)).subquery("dq_due"))
    codes = {rank: update.values[table.status] for rank, update in enumerate(updates)}
    code = sa.case(codes, value=sa.func.min(due["dq_rank"])).label("dq_code")
    changes = Rows(sa.select(*due.key, code).group_by(*due.key).subquery("dq_changes"))
    target = partitions.to_update(due) if partitions else table
    same_row = (own == listed for own, listed in zip(outline, changes.key, strict=True))
    statement = sa.update(table.sql).where(*same_row, target.within).values({table.status: changes["dq_code"]})
    plan.dml("Write the statuses", statement, only_if=any_row(due.sql))


def _stops(table: CheckedTable, holds: Holds) -> Iterator[_Write]:
    codes, flagged = table.codes, holds.failures.flagged
    fails, is_blocked = holds.failures.fails(table), holds.failures.is_blocked(table)

    def stop(title: str, code: int, is_meant: Expr, listed: Rows, *which: Expr) -> _Write:
        is_due, is_new = (sa.or_(status != code, status.is_(None)) for status in (table.status, listed["dq_status"]))
        update = _set_status(table, code, is_due, is_meant)
        if table.has_unique_key:
            chosen = [table.key_in(table, listed, *which, is_new)]
            update = replace(update, chosen=chosen, expected=count_of(listed.sql, *which, is_new))
        return _Write(title, update, only_if=any_row(listed.sql, *which, is_new))

    yield stop("Mark the failed rows", codes.error, fails, flagged, flagged["dq_fails"] == 1)
    if holds.held:
        yield stop("Hold rows", codes.held, sa.and_(is_blocked, ~fails), holds.held)


def _releases(table: CheckedTable, evaluation: Evaluation) -> Iterator[_Write]:
    holds, is_stopped = evaluation.holds, table.status.in_(table.codes.stopped)
    is_free = [~holds.failures.fails(table), ~holds.failures.is_blocked(table)]
    release = _set_status(table, table.codes.passed, is_stopped, *is_free, evaluation.may_pass(table, table))
    yield _Write("Release rows", replace(release, skippable=True), only_if=any_row(holds.leaving.sql))
    if waiting := evaluation.waiting:
        reset = _set_status(table, 0, is_stopped, *is_free, table.key_in(table, waiting.unclaimed))
        yield _Write("Leave unclaimed rows pending", replace(reset, skippable=True), any_row(waiting.unclaimed.sql))


def _passes(table: CheckedTable, request: Request, evaluation: Evaluation) -> Iterator[_Write]:
    """By now no pending row is failed or blocked."""
    scanned, failures, passed = evaluation.scanned, evaluation.holds.failures, table.codes.passed

    def pass_rows(title: str, *chosen: Expr, only_if: Select | None = None) -> _Write:
        is_due = table.pending if passed else table.status.is_(None)
        update = _set_status(table, passed, is_due, *chosen, evaluation.may_pass(table, table))
        stopped = [failures.fails(table), failures.is_blocked(table)]
        return _Write(title, replace(update, skippable=True, overtaken=stopped), only_if)

    if not (scanned.checked and scanned.selection and scanned.rechecked):
        tally = scanned.tally
        yield pass_rows("Pass the rest", only_if=None if passed else any_row(tally, tally.c.dq_nulls > 0))
    elif request.where or table.columns.may_have_triggers or table.engine.dialect.capabilities.bills_statements:
        # By their keys, since a filter or a trigger may have brought other rows inside by now.
        yield pass_rows("Pass the checked rows", table.key_in(table, scanned.checked))
    else:
        inside = is_inside(table, request)
        keys = (sa.select(*each.key) for each in (scanned.selection.outliers, scanned.rechecked))
        others = Rows(sa.union_all(*keys).subquery("dq_others"))
        yield pass_rows("Pass the window's rows and the late rows", inside)
        chosen = table.key_in(table, others), flag(inside) == 0
        yield pass_rows("Pass the other checked rows", *chosen, only_if=any_row(others.sql))


def _set_status(table: CheckedTable, code: int, is_due: Expr, *chosen: Expr) -> RowUpdate:
    """It tests again that the status is ours."""
    return RowUpdate(table.sql, {table.status: code}, sa.and_(table.managed, is_due), chosen)
