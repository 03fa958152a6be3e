"""Follows the rows whose time a trigger changed when their status was written, such as through an `updated_at`."""

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.scan import LATE_ON_EARLIER_TRY, is_in_scope
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, labelled
from airflow_dq_provider.jobs.rules.wait import Evaluation
from airflow_dq_provider.sql.expressions import Expr, count_rows
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.plan import Plan, insert_from
from airflow_dq_provider.store.state_tables import KEY, Event


def log_moved_rows(plan: Plan, table: CheckedTable, request: Request, evaluation: Evaluation) -> None:
    """After the statuses are written."""
    events = table.state.events

    def record(event: Event, rows: Rows, *conditions: Expr) -> None:
        marks = (sa.literal(request.run_id).label("dq_run_id"), sa.literal(event).label("dq_event"))
        moved = sa.select(*rows.key, *marks, count_rows().label("dq_rows")).where(*conditions).group_by(*rows.key)
        plan.dml(f"Record the rows that a trigger {event}", insert_from(events.sql, moved))

    if selection := evaluation.scanned.selection:
        counted = selection.counted
        inside = Rows(table.select(*labelled(KEY, table.key)).where(is_in_scope(table, request)).subquery("dq_inside"))
        record(Event.MOVED, counted, counted["dq_arrival"] < LATE_ON_EARLIER_TRY, ~table.key_in(counted, inside))
    if table.group:
        failures, rows = evaluation.holds.failures, table.rows
        flagged, is_reordered = failures.flagged, events.sql.c.dq_event == Event.REORDERED
        plan.dml("Forget those that no longer fail", sa.delete(events.sql).where(is_reordered, ~failures.fails(events)))
        in_place = table.key_in(flagged, rows, *map(same, flagged.order, rows.order))
        record(Event.REORDERED, flagged, flagged["dq_fails"] == 1, ~in_place)
