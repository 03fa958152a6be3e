"""The pass over a keyed table that measures its table rules. It takes the place of the run's other counting passes."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql
from airflow_dq_provider.jobs.rules.measures.model import Measurement
from airflow_dq_provider.jobs.rules.request import Request, Tally
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.store.runs import warn
from airflow_dq_provider.store.state_tables import Event


@dataclass(frozen=True)
class Survey:
    measurements: Sequence[Measurement] = ()
    #: Each is None unless the pass saw all the rows that it takes.
    tally: Tally | None = None
    has_null_key: bool | None = None


def survey(table: CheckedTable, request: Request) -> Survey:
    """Before the plan, so that a rule that fails on the data changes nothing, and no write is measured."""
    rules, window = request.table_rules, request.window
    if rules.aggregates and table.columns.may_have_triggers and _has_moved_rows(table):
        warn(
            "A trigger changed the time of rows as their status was written, so the table rules count them in another "
            "window and take them for fresh. Let the trigger ignore the status column."
        )
    # A script looks for NULL keys itself, and need not widen this pass for them.
    nulls = None if table.engine.dialect.capabilities.bills_statements else table.null_keys
    is_wide = rules.reads_all_times or not window.is_bounded or (nulls is not None and not request.where)
    measured = rules.subject.window
    scans = rules.scans(request.filter, measured, request.horizon, is_wide)
    rules.add_to(scans, None if is_wide else measured)
    conditions: dict[str, Expr] = {}
    if rules.aggregates and is_wide and not request.where:
        if nulls is not None:
            conditions["null_keys"] = nulls
        if not window.is_bounded:
            conditions["rows"] = sa.literal(1) == 1
        if not window.is_bounded and table.columns.status:
            conditions |= {"nulls": table.status.is_(None), "stopped": table.status.in_(table.codes.stopped)}
    scan = scans.scan()
    slots = {name: scan.add(scan.marks(sa.and_(table.managed, each))) for name, each in conditions.items()}
    try:
        values = scans.run()
    except BadSql:
        rules.name_the_culprit()
        raise
    counts = {name: slot.whole[0] for name, slot in slots.items()}
    # Statuses in the store were not read, so some may be stopped.
    tally = Tally(counts["rows"], counts.get("nulls", 0), counts.get("stopped", 1)) if "rows" in counts else None
    return Survey(rules.judged(values), tally, bool(counts["null_keys"]) if "null_keys" in counts else None)


def _has_moved_rows(table: CheckedTable) -> bool:
    events = table.state.events
    moved = any_row(events.sql, events.sql.c.dq_event == Event.MOVED)
    return bool(table.state.has(events) and table.engine.execute(moved).rows)
