"""The part of step 6 that changes the user's table: its status column."""

from dataclasses import replace

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.hold import Holds
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.jobs.rules.wait import Evaluation
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.plan import Plan, RowUpdate, any_row


def write_statuses(plan: Plan, table: CheckedTable, request: Request, evaluation: Evaluation) -> None:
    """Only rows whose status changes are written. Stops come first and must land; a pass can be left for later."""
    _stop_rows(plan, table, evaluation.holds)
    _release_rows(plan, table, evaluation)
    if not request.rules.is_partial:
        _pass_rows(plan, table, evaluation)


def _stop_rows(plan: Plan, table: CheckedTable, holds: Holds) -> None:
    codes, flagged = table.codes, holds.failures.flagged
    fails, is_blocked = holds.failures.fails(table), holds.failures.is_blocked(table)

    def is_not(status: Expr, code: int) -> Expr:
        return sa.or_(status != code, status.is_(None))

    newly_failed = any_row(flagged.sql, flagged["dq_fails"] == 1, is_not(flagged["dq_status"], codes.error))
    mark = _set_status(table, codes.error, is_not(table.status, codes.error), fails)
    plan.update_rows("Mark the failed rows", mark, only_if=newly_failed)
    if held := holds.held:
        newly_held = any_row(held.sql, is_not(held["dq_status"], codes.held))
        is_held = table.key_in(table, held) if table.has_unique_key else sa.and_(is_blocked, ~fails)
        hold = _set_status(table, codes.held, is_not(table.status, codes.held), is_held)
        plan.update_rows("Hold rows", hold, only_if=newly_held)


def _release_rows(plan: Plan, table: CheckedTable, evaluation: Evaluation) -> None:
    holds, is_stopped = evaluation.holds, table.status.in_(table.codes.stopped)
    is_free = [~holds.failures.fails(table), ~holds.failures.is_blocked(table)]
    release = _set_status(table, table.codes.passed, is_stopped, *is_free, evaluation.may_pass(table, table))
    plan.update_rows("Release rows", replace(release, skippable=True), only_if=any_row(holds.leaving.sql))
    if waiting := evaluation.waiting:
        reset = _set_status(table, 0, is_stopped, *is_free, table.key_in(table, waiting.unclaimed))
        plan.update_rows("Leave unclaimed rows pending", replace(reset, skippable=True), any_row(waiting.unclaimed.sql))


def _pass_rows(plan: Plan, table: CheckedTable, evaluation: Evaluation) -> None:
    """By now no pending row is failed or blocked."""
    scanned, holds = evaluation.scanned, evaluation.holds
    passed, tally = table.codes.passed, scanned.tally
    is_due = table.pending if passed else table.status.is_(None)
    if scanned.checked:
        title, chosen, only_if = "Pass the checked rows", [table.key_in(table, scanned.checked)], None
    else:
        title, chosen, only_if = "Pass the rest", [], None if passed else any_row(tally, tally.c.dq_nulls > 0)
    stopped = [holds.failures.fails(table), holds.failures.is_blocked(table)]
    update = replace(
        _set_status(table, passed, is_due, *chosen, evaluation.may_pass(table, table)),
        skippable=True,
        overtaken=stopped,
    )
    plan.update_rows(title, update, only_if)


def _set_status(table: CheckedTable, code: int, is_due: Expr, *chosen: Expr) -> RowUpdate:
    """It tests again that the status is ours."""
    return RowUpdate(table.sql, {table.status: code}, sa.and_(table.managed, is_due), chosen)
