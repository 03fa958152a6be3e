"""The part of step 5 that changes the user's table: its status column."""

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.hold import Holds
from airflow_dq_provider.jobs.rules.recheck import Evaluation
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.scan import Scan
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.plan import Plan, any_row


def write_statuses(plan: Plan, table: CheckedTable, request: Request, evaluation: Evaluation) -> None:
    _stop_and_release_rows(plan, table, evaluation.holds)
    if not request.rules.is_partial:
        _pass_rows(plan, table, evaluation.scanned)


def _stop_and_release_rows(plan: Plan, table: CheckedTable, holds: Holds) -> None:
    """Only rows whose status changes are written."""
    codes, flagged = table.codes, holds.failures.flagged
    fails, is_blocked = holds.failures.fails(table), holds.failures.is_blocked(table)

    def is_not(status: Expr, code: int) -> Expr:
        return sa.or_(status != code, status.is_(None))

    newly_failed = any_row(flagged.sql, flagged["dq_fails"] == 1, is_not(flagged["dq_status"], codes.error))
    mark = _set_status(table, codes.error, is_not(table.status, codes.error), fails)
    plan.dml("Mark the failed rows", mark, only_if=newly_failed)
    if held := holds.held:
        newly_held = any_row(held.sql, is_not(held["dq_status"], codes.held))
        is_held = table.key_in(table, held) if table.has_unique_key else sa.and_(is_blocked, ~fails)
        plan.dml("Hold rows", _set_status(table, codes.held, is_not(table.status, codes.held), is_held), newly_held)
    release = _set_status(table, codes.passed, table.status.in_(codes.stopped), ~fails, ~is_blocked)
    plan.dml("Release rows", release, only_if=any_row(holds.leaving.sql))


def _pass_rows(plan: Plan, table: CheckedTable, scanned: Scan) -> None:
    """By now no pending row is failed or blocked."""
    passed, tally = table.codes.passed, scanned.tally
    waiting = table.pending if passed else table.status.is_(None)
    if scanned.checked:
        plan.dml("Pass the checked rows", _set_status(table, passed, waiting, table.key_in(table, scanned.checked)))
    else:
        only_if = None if passed else any_row(tally, tally.c.dq_nulls > 0)
        plan.dml("Pass the rest", _set_status(table, passed, waiting), only_if)


def _set_status(table: CheckedTable, code: int, *conditions: Expr) -> sa.Update:
    """An UPDATE that tests again that the status is ours."""
    return sa.update(table.sql).where(table.managed, *conditions).values({table.status: code})
