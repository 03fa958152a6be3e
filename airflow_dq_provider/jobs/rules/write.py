"""Step 6, write: the errors, the holds, the event log and the statuses that change."""

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.reconcile import RESOLVED, Reconciliation, Transition
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.scan import LATE, is_own_error, list_rules
from airflow_dq_provider.jobs.rules.statuses import write_statuses
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, WorkTable
from airflow_dq_provider.jobs.rules.triggers import log_moved_rows
from airflow_dq_provider.jobs.rules.wait import Evaluation
from airflow_dq_provider.sql.expressions import Expr, Select, count_rows, exists
from airflow_dq_provider.sql.functions.comparisons import unchanged
from airflow_dq_provider.sql.functions.text import identical
from airflow_dq_provider.sql.plan import Overwrite, Plan, any_row, insert_from
from airflow_dq_provider.sql.script import ScriptPlan
from airflow_dq_provider.sql.types import NAME, Kind
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.error_columns import waiver_in_force
from airflow_dq_provider.store.state_tables import ERROR_DETAILS, Event


def write(plan: Plan, table: CheckedTable, request: Request, evaluation: Evaluation) -> None:
    _write_errors(plan, table, request, evaluation.reconciled)
    _write_holds(plan, table, evaluation.holds.held)
    _log_events(plan, table, request.run_id, evaluation)
    if table.columns.status:
        write_statuses(plan, table, request, evaluation)
        if table.columns.may_have_triggers:
            log_moved_rows(plan, table, request, evaluation)
    else:
        new, waiting = _statuses_by_key(table, request, evaluation), evaluation.waiting
        unclaimed = waiting.unclaimed if waiting else None
        (_overwrite_statuses if isinstance(plan, ScriptPlan) else _record_statuses)(plan, table, new, unclaimed)


def retire_errors(plan: Plan, table: CheckedTable, request: Request) -> None:
    """All that a run writes when no rule is active."""
    errors = table.state.errors.sql
    rules = list_rules(plan, "rules", request)
    is_retired = exists(rules, is_own_error(errors, rules, request.tasks), rules.c.dq_role == "retired")
    retired = [errors.c.dq_resolved_at.is_(None), is_retired]
    ending = {"dq_resolved_at": now(), "dq_resolution": Transition.RETIRED, "dq_resolved_by": request.run_id}
    plan.dml("Retire errors", sa.update(errors).where(*retired).values(ending))


def _write_errors(plan: Plan, table: CheckedTable, request: Request, reconciled: Reconciliation) -> None:
    run_id = request.run_id
    stored, errors, transition, moment = table.state.errors, reconciled.errors, reconciled.transition, now()
    same_error = sa.and_(
        table.same_key(stored, errors),
        stored.sql.c.dq_rule_id == errors["dq_rule_id"],
        sa.func.coalesce(stored.sql.c.dq_definition, "") == sa.func.coalesce(errors["dq_was"], ""),
    )

    def update(title: str, state: Expr, which: list[Transition], *more: Expr, **values: object) -> None:
        chosen = sa.and_(transition.in_(which), *more)
        statement = table.engine.dialect.update_from(stored.sql, errors.sql, sa.and_(same_error, state, chosen), values)
        plan.dml(title, statement, any_row(errors.sql, chosen))

    is_open, is_waived = stored.sql.c.dq_resolved_at.is_(None), waiver_in_force(stored.sql)
    update("Resolve errors", is_open, RESOLVED, dq_resolved_at=moment, dq_resolution=transition, dq_resolved_by=run_id)
    update("Refresh open errors", is_open, [Transition.CHANGED], **{name: errors[name] for name in ERROR_DETAILS})
    update("End waivers", is_waived, [Transition.LAPSED, Transition.REOPENED], dq_waiver_ended_at=moment)

    is_edited = errors["dq_definition"] != sa.func.coalesce(errors["dq_was"], "")
    update(
        "Keep edited rules' waivers", is_waived, [Transition.WAIVED], is_edited, dq_definition=errors["dq_definition"]
    )
    is_new = transition.in_([Transition.NEW, Transition.REOPENED])
    values = [
        *(errors[name] for name in ("dq_rule_id", "dq_task", *ERROR_DETAILS)),
        *_constants(dq_run_id=run_id, dq_found_at=moment),
    ]
    targets = [*stored.key, *(stored.sql.c[value.name] for value in values)]
    insert = sa.insert(stored.sql).from_select(targets, sa.select(*errors.key, *values).where(is_new))
    plan.dml("Record new errors", insert, any_row(errors.sql, is_new))


def _write_holds(plan: Plan, table: CheckedTable, held: Rows | None) -> None:
    stored, is_script = table.state.holds.sql, isinstance(plan, ScriptPlan)
    if not held:
        plan.dml("Forget the last run's holds", sa.delete(stored), any_row(stored) if is_script else None)
        return
    pairs = sa.select(*held.key, *held.blocker_key, held["dq_hold_by"])
    pairs = pairs if table.has_unique_key else pairs.distinct()
    if is_script:
        either = sa.union_all(pairs, sa.select(stored)).subquery("dq_either")
        plan.dml("Replace the holds", Overwrite(stored, pairs), any_row(either))
        return
    old, new = Rows(stored), Rows(pairs.subquery("dq_pairs"))
    types = [column.type for column in table.columns.key] * 2 + [NAME]
    values = ([*rows.key, *rows.blocker_key, rows["dq_hold_by"]] for rows in (old, new))
    # Under a collation, texts can be equal and yet be spelled differently.
    kept = (
        identical(was, value, type_) if type_.kind is Kind.TEXT else unchanged(was, value)
        for was, value, type_ in zip(*values, types, strict=True)
    )
    is_same = sa.and_(table.same_key(old, new), *kept)
    plan.dml("Forget the holds that ended or changed", sa.delete(stored).where(~exists(new.sql, is_same)))
    plan.dml("Record the new holds", insert_from(stored, sa.select(new.sql).where(~exists(stored, is_same))))


def _log_events(plan: Plan, table: CheckedTable, run_id: str, evaluation: Evaluation) -> None:
    def record(event: Event, rows: Rows, which: Expr) -> None:
        events = sa.select(*rows.key, *_constants(dq_run_id=run_id, dq_event=event), count_rows().label("dq_rows"))
        statement = insert_from(table.state.events.sql, events.where(which).group_by(*rows.key))
        plan.dml(f"Record the {event} rows", statement, any_row(rows.sql, which))

    leaving, selection = evaluation.holds.leaving, evaluation.scanned.selection
    record(Event.RELEASED, leaving, leaving["dq_status"] == table.codes.held)
    if selection and selection.has_late_rows:
        record(Event.LATE, selection.counted, selection.counted["dq_arrival"] == LATE)


def _statuses_by_key(table: CheckedTable, request: Request, evaluation: Evaluation) -> Select:
    """For a table without a status column: the worst status among each key's rows, and their number."""
    holds, flagged, codes = evaluation.holds, evaluation.holds.failures.flagged, table.codes
    failed, held, passed = range(3)

    def claim(rows: Rows, rank: int) -> Select:
        return sa.select(*rows.key, *_constants(dq_rank=rank))

    claims = [claim(flagged, failed).where(flagged["dq_fails"] == 1), claim(holds.leaving, passed)]
    if holds.held:
        claims.append(claim(holds.held, held))
    if table.settings.passed_view and not request.rules.is_partial:
        checked = evaluation.scanned.checked or table.rows
        claims.append(claim(checked, passed).where(evaluation.may_pass(table, checked)))
    claimed = Rows(sa.union_all(*claims).subquery("dq_claims"))
    status = sa.case({failed: codes.error, held: codes.held}, value=sa.func.min(claimed["dq_rank"]), else_=codes.passed)
    worst = Rows(sa.select(*claimed.key, status.label("dq_status")).group_by(*claimed.key).subquery("dq_worst"))
    return (
        sa.select(worst.sql, count_rows().label("dq_rows"))
        .select_from(table.sql.join(worst.sql, table.same_key(table, worst)))
        .where(table.within)
        .group_by(*worst.sql.c)
    )


def _record_statuses(plan: Plan, table: CheckedTable, by_key: Select, unclaimed: Rows | None) -> None:
    stored, new = table.state.statuses, WorkTable.from_query(plan, "states", "Give each key its status", by_key)
    plan.dml("Forget the old statuses", sa.delete(stored.sql).where(table.key_in(stored, new)))
    plan.dml("Forget the deleted keys", sa.delete(stored.sql).where(~table.key_in(stored, table.all_keys)))
    plan.dml("Record the statuses", insert_from(stored.sql, _worth_keeping(table, new)))
    if unclaimed:
        plan.dml("Forget the unclaimed keys", sa.delete(stored.sql).where(table.key_in(stored, unclaimed)))


def _overwrite_statuses(plan: Plan, table: CheckedTable, by_key: Select, unclaimed: Rows | None) -> None:
    """The same in one statement. A key that is out of reach may not be gone."""
    stored, new = table.state.statuses, Rows(by_key.subquery("dq_states"))
    is_present = sa.true() if table.has_past else table.key_in(stored, table.all_keys)
    others = sa.select(stored.sql).where(~table.key_in(stored, new), is_present)
    rows = Rows(sa.union_all(others, _worth_keeping(table, new)).subquery("dq_kept"))
    is_claimed = ~table.key_in(rows, unclaimed) if unclaimed else sa.true()
    plan.dml("Record the statuses", Overwrite(stored.sql, sa.select(rows.sql).where(is_claimed)))


def _worth_keeping(table: CheckedTable, new: Rows) -> Select:
    """Passes are kept only for a view."""
    return sa.select(new.sql).where(sa.true() if table.settings.passed_view else new["dq_status"] != table.codes.passed)


def _constants(**values: object) -> list[Expr]:
    return [sa.literal(value).label(name) for name, value in values.items()]
