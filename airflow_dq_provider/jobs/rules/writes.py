"""The writing half of a run: errors, holds and statuses."""

from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.rules.feed import labelled, part
from airflow_dq_provider.jobs.rules.reconcile import DETAILS, RESOLVED, Fate
from airflow_dq_provider.jobs.rules.scope import LATE
from airflow_dq_provider.jobs.rules.verdicts import Verdicts
from airflow_dq_provider.sql.expressions import Expr, Select, Table, count_rows
from airflow_dq_provider.sql.plan import any_row, insert_from
from airflow_dq_provider.store.ledger import waiver_in_force


def write_errors(verdicts: Verdicts, dialect: Dialect, now: datetime) -> None:
    plan, ledger, fates, run_id = verdicts.plan, verdicts.records.ledger, verdicts.errors, verdicts.request.run_id
    errors = ledger.errors.sql
    same_error = sa.and_(
        verdicts.feed.same_key(ledger.key_of(errors), part(fates, "k")), errors.c.dq_rule_id == fates.c.dq_rule_id
    )

    def update(title: str, state: Expr, which: list[Fate], **values: object) -> None:
        chosen = fates.c.dq_fate.in_(which)
        plan.dml(
            title,
            dialect.update_from(errors, fates, sa.and_(same_error, state, chosen), values),
            any_row(fates, chosen),
        )

    is_open = errors.c.dq_resolved_at.is_(None)
    update(
        "Resolve errors", is_open, RESOLVED, dq_resolved_at=now, dq_resolution=fates.c.dq_fate, dq_resolved_by=run_id
    )
    update("Refresh open errors", is_open, [Fate.CHANGED], **{name: fates.c[name] for name in DETAILS})
    update("End waivers", waiver_in_force(errors), [Fate.LAPSED, Fate.REOPENED], dq_waiver_ended_at=now)

    is_new = fates.c.dq_fate.in_([Fate.NEW, Fate.REOPENED])
    copied = ("dq_rule_id", *DETAILS)
    new = sa.select(
        *part(fates, "k"), *(fates.c[name] for name in copied), *_constants(dq_run_id=run_id, dq_found_at=now)
    )
    targets = [*ledger.key_of(errors), *(errors.c[name] for name in (*copied, "dq_run_id", "dq_found_at"))]
    plan.dml("Record new errors", sa.insert(errors).from_select(targets, new.where(is_new)), any_row(fates, is_new))


def write_holds(verdicts: Verdicts) -> None:
    holds, held = verdicts.records.ledger.holds.sql, verdicts.held
    verdicts.plan.dml("Forget the last run's holds", sa.delete(holds))
    if held is not None:
        pairs = sa.select(*part(held, "k"), *part(held, "b"))
        verdicts.plan.dml(
            "Record the holds", insert_from(holds, pairs if verdicts.feed.has_unique_key else pairs.distinct())
        )


def write_trail(verdicts: Verdicts) -> None:
    def record(event: str, rows: Table, which: Expr) -> None:
        key = part(rows, "k")
        events = sa.select(
            *key, *_constants(dq_run_id=verdicts.request.run_id, dq_event=event), count_rows().label("dq_rows")
        )
        statement = insert_from(verdicts.records.ledger.trail.sql, events.where(which).group_by(*key))
        verdicts.plan.dml(f"Record the {event} rows", statement, any_row(rows, which))

    record("released", verdicts.leaving, verdicts.leaving.c.dq_status == verdicts.feed.codes.held)
    if verdicts.scope.counted is not None and verdicts.scope.has_late_arrivals:
        record("late", verdicts.scope.counted, verdicts.scope.counted.c.dq_arrival == LATE)


def write_status_column(verdicts: Verdicts) -> None:
    """Only rows whose status changes are written, and each UPDATE tests again that the status is ours."""
    feed, holds, held, tally = verdicts.feed, verdicts.holds, verdicts.held, verdicts.tally
    layout, codes = feed.layout, feed.codes
    fails = holds.fails(feed.key)
    is_blocked = holds.is_blocked(layout.values(layout.hold_by), layout.values(layout.order_by))

    def set_status(title: str, code: int, *conditions: Expr, only_if: Select | None) -> None:
        statement = sa.update(feed.table).where(feed.managed, *conditions).values({feed.status: code})
        verdicts.plan.dml(title, statement, only_if)

    def is_not(status: Expr, code: int) -> Expr:
        return sa.or_(status != code, status.is_(None))

    newly_failed = any_row(holds.flagged, holds.flagged.c.dq_fails == 1, is_not(holds.flagged.c.dq_status, codes.error))
    set_status("Mark the failed rows", codes.error, is_not(feed.status, codes.error), fails, only_if=newly_failed)
    if held is not None:
        newly_held = any_row(held, is_not(held.c.dq_status, codes.held))
        is_held = feed.key_in(feed.key, held) if feed.has_unique_key else sa.and_(is_blocked, ~fails)
        set_status("Hold rows", codes.held, is_not(feed.status, codes.held), is_held, only_if=newly_held)
    is_stopped = feed.status.in_(codes.stopped)
    set_status("Release rows", codes.passed, is_stopped, ~fails, ~is_blocked, only_if=any_row(verdicts.leaving))
    if verdicts.rules.is_partial:
        return
    # By now no pending row is failed or blocked.
    waiting = feed.pending if codes.passed else feed.status.is_(None)
    if verdicts.checked is not None:
        set_status(
            "Pass the checked rows", codes.passed, waiting, feed.key_in(feed.key, verdicts.checked), only_if=None
        )
    else:
        set_status(
            "Pass the rest",
            codes.passed,
            waiting,
            only_if=None if codes.passed else any_row(tally, tally.c.dq_nulls > 0),
        )


def write_states(verdicts: Verdicts, keep_passed: bool) -> None:
    """Without a status column, each key's status is recorded in the store. Passes are kept only for a view."""
    feed, plan, flagged, states = (
        verdicts.feed,
        verdicts.plan,
        verdicts.holds.flagged,
        verdicts.records.ledger.states.sql,
    )
    codes = feed.codes

    def keys(table: sa.FromClause, rank: int) -> Select:
        return sa.select(*part(table, "k"), *_constants(dq_rank=rank))

    claims = [keys(flagged, 0).where(flagged.c.dq_fails == 1), keys(verdicts.leaving, 2)]
    if verdicts.held is not None:
        claims.append(keys(verdicts.held, 1))
    if keep_passed and not verdicts.rules.is_partial:
        claims.append(keys(verdicts.rows if verdicts.checked is None else verdicts.checked, 2))
    claimed = sa.union_all(*claims).subquery("dq_claims")
    status = sa.case({0: codes.error, 1: codes.held}, value=sa.func.min(claimed.c.dq_rank), else_=codes.passed)
    worst = sa.select(*part(claimed, "k"), status.label("dq_status")).group_by(*part(claimed, "k")).subquery("dq_worst")
    with_copies = (
        sa.select(worst, count_rows().label("dq_rows"))
        .select_from(feed.table.join(worst, feed.same_key(feed.key, part(worst, "k"))))
        .group_by(*worst.c)
    )
    new = plan.create_from_query(
        "states", "Give each key its status", with_copies, [column.name for column in part(worst, "k")]
    )

    key = part(states, "k")
    present = sa.select(*labelled("k", feed.key)).subquery("dq_present")
    plan.dml("Forget the old statuses", sa.delete(states).where(feed.key_in(key, new)))
    plan.dml("Forget the deleted keys", sa.delete(states).where(~feed.key_in(key, present)))
    kept = sa.select(new).where(sa.true() if keep_passed else new.c.dq_status != codes.passed)
    plan.dml("Record the statuses", insert_from(states, kept))


def _constants(**values: object) -> list[Expr]:
    return [sa.literal(value).label(name) for name, value in values.items()]
