"""What a run has already changed, as its retries and its undo need to know it."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub.target import Lane, Target
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, exists
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.plan import Plan, any_row


def logged_by(plan: Plan, target: Target, run_id: str) -> Table:
    log = target.log
    entries = sa.select(log).where(log.c.dq_run_id == run_id, log.c.dq_undone_by.is_(None))
    return plan.create_from_query("logged", "List what the run has changed so far", entries)


def is_latest(target: Target, entries: Table) -> Expr:
    """A run has several entries for one cell if the row was loaded again between its tries."""
    later = entries.alias("dq_later")
    return ~exists(later, target.same_cell(later, entries), later.c.dq_changed_at > entries.c.dq_changed_at)


def still_cleaned(plan: Plan, target: Target, lanes: Sequence[Lane], run_id: str) -> Table:
    """The entries of earlier tries for the cells that hold what they wrote, or what a later run made of that.

    Any other cell has been loaded or edited since, so it is new data and is cleaned as such.
    """
    entries, written = logged_by(plan, target, run_id), _when_written(target, lanes).subquery("dq_written")
    since = sa.and_(target.same_cell(entries, written), written.c.dq_changed_at >= entries.c.dq_changed_at)
    intact = sa.select(entries).select_from(entries.join(written, since)).where(is_latest(target, entries))
    earlier = plan.values_table(
        "earlier", "Make room for the cells that are cleaned already", target.change_table.columns
    )
    plan.extend(earlier, "On a retry, list the cells that are cleaned already", intact, only_if=any_row(entries))
    return earlier


def _when_written(target: Target, lanes: Sequence[Lane]) -> Select:
    """When a run last wrote the value that each cell holds."""
    log, table = target.log, target.table

    def is_current(lane: Lane) -> Expr:
        stored = text.as_text(target.relation[lane.column], lane.column.type)
        sides = (text.comparable(side, lane.text_type) for side in (stored, cast(log.c.dq_new, lane.text_type)))
        return sa.and_(log.c.dq_column == lane.column.name, same(*sides))

    cell = [*target.key_of(log), log.c.dq_column]
    return (
        sa.select(*cell, sa.func.max(log.c.dq_changed_at).label("dq_changed_at"))
        .select_from(log.join(table, target.same_key(log, table)))
        .where(sa.or_(*map(is_current, lanes)))
        .group_by(*cell)
    )
