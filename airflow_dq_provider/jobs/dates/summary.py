"""Sums up the scans of one run: what is in the bank, what is new, and what could not be read."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ThresholdExceeded, WarehouseError
from airflow_dq_provider.jobs.dates.descriptor import DATE_SUMMARY
from airflow_dq_provider.jobs.dates.spec import Summarizing
from airflow_dq_provider.sql.expressions import Select, count_rows, exists, flag
from airflow_dq_provider.store.base import Store, latest
from airflow_dq_provider.store.catalog import COLUMN_KEY, TABLE_KEY
from airflow_dq_provider.store.dates import BANK, FAILURE_LOG, FAILURES, OBJECTS, PLAN_LOG, SCAN_LOG, with_values
from airflow_dq_provider.store.runs import Run, recorded, warn

log = logging.getLogger(__name__)

#: How many tables or values are named in XCom and in an error.
MOST_NAMED = 20


@dataclass(frozen=True)
class Outcome:
    #: The operator's result.
    summary: dict[str, Any]
    #: The most frequent of the values that no earlier scan found in their column.
    new_values: list[Row]
    #: Each table that could not be read, with the reason.
    failures: list[Row]


@DATE_SUMMARY.tried
def summarize(store: Store, run: Run, spec: Summarizing) -> Outcome:
    scans = {scan.dq_run_id: scan for scan in spec.scans}
    store.ensure(*OBJECTS)
    with recorded(store, run, DATE_SUMMARY.name) as summary:
        new_values, new_count = _new_values(store, list(scans)) if scans else ([], 0)
        unlucky = [run_id for run_id, scan in scans.items() if scan.tables_failed]
        failures = store.engine.fetch(_failures(store, unlucky)) if unlucky else []
        for name in ("columns_scanned", "tables_failed", "tables_left"):
            summary[name] = sum(getattr(scan, name) for scan in scans.values())
        summary.update(
            findings=store.engine.execute(sa.select(count_rows()).select_from(store.table(BANK))).rows[0][0],
            new_findings=new_count,
            failed_tables=[_dotted(failure, TABLE_KEY) for failure in failures[:MOST_NAMED]],
        )
        if spec.fail_on_new and new_count:
            unread = f" Could not read: {', '.join(summary['failed_tables'])}." if failures else ""
            raise ThresholdExceeded(
                f"Extreme values not seen before: {new_count:,}. {'; '.join(map(describe, new_values))}. "
                f"The bank is {store.identifier(store.name(BANK))}.{unread}"
            )
        if failures and not summary["columns_scanned"]:
            raise WarehouseError(
                f"None of the due tables could be read: {', '.join(summary['failed_tables'])}. The reasons are in "
                f"{store.identifier(store.name(FAILURES))}. To go without a table, name it in `exclude`."
            )
        if failures:
            warn(f"Tables that could not be read, and so were not scanned: {len(failures):,}.")
    return Outcome(summary, new_values, failures)


def describe(value: Row) -> str:
    return f"{value['date_value']!r} in {_dotted(value, COLUMN_KEY)} (rows: {value['presence_count']:,})"


def _dotted(row: Row, key: Sequence[str]) -> str:
    return ".".join(row[name] for name in key)


def _new_values(store: Store, run_ids: Sequence[str]) -> tuple[list[Row], int]:
    """A value is new to the run that first found it in its column, so a retry of the summary says the same."""
    finds = _finds(store, run_ids).subquery("dq_finds")
    key = finds.c[*COLUMN_KEY, "date_value"]
    sighting = sa.func.row_number().over(partition_by=list(key), order_by=(finds.c.dq_found_at, finds.c.dq_planner))
    seen = sa.select(finds, sighting.label("dq_sighting")).subquery("dq_seen")
    new = sa.select(*seen.c[*COLUMN_KEY, "date_value", "presence_count"])
    new = new.where(seen.c.dq_sighting == 1, seen.c.dq_is_ours == 1)
    count = store.engine.execute(sa.select(count_rows()).select_from(new.subquery("dq_new"))).rows[0][0]
    most_frequent = new.order_by(seen.c.presence_count.desc(), *seen.c[*COLUMN_KEY, "date_value"]).limit(MOST_NAMED)
    return (store.engine.fetch(most_frequent) if count else []), count


def _finds(store: Store, run_ids: Sequence[str]) -> Select:
    """A row for each value and each run whose last try found it, with the time at which any of its tries first did.

    A run is told by its planning task, since a new plan may hand a table to another of the scan tasks.
    """
    log, plans = store.table(SCAN_LOG), store.table(PLAN_LOG)
    planner = sa.func.coalesce(plans.c.dq_run_id, log.c.plan_id)  # old plans are pruned
    is_replaced = flag(plans.c.logged_at < sa.func.max(plans.c.logged_at).over(partition_by=planner))
    scans = (
        sa.select(*log.c[*COLUMN_KEY, "scan_id", "dq_run_id", "logged_at"])
        .add_columns(planner.label("dq_planner"), is_replaced.label("dq_is_replaced"))
        .outerjoin_from(log, plans, log.c.plan_id == plans.c.plan_id)
        .subquery("dq_scans")
    )
    found, stands = with_values(store, scans), scans.c.dq_is_replaced == 0
    group = (*scans.c[*COLUMN_KEY, "dq_planner"], found.right.c.date_value)
    facts = (
        sa.func.min(scans.c.logged_at).label("dq_found_at"),
        sa.func.max(sa.case((stands, found.right.c.presence_count))).label("presence_count"),
        sa.func.max(flag(sa.and_(stands, scans.c.dq_run_id.in_(run_ids)))).label("dq_is_ours"),
    )
    return sa.select(*group, *facts).select_from(found).group_by(*group).having(sa.func.max(flag(stands)) == 1)


def _failures(store: Store, run_ids: Sequence[str]) -> Select:
    """Less those that a later try of the same task read."""
    same_task = ("dq_run_id", *TABLE_KEY)
    failures, scans = latest(store.table(FAILURE_LOG), same_task).subquery("dq_failures"), store.table(SCAN_LOG)
    read = exists(scans, *(scans.c[name] == failures.c[name] for name in (*same_task, "plan_id")))
    query = sa.select(*failures.c[*TABLE_KEY, "reason"]).where(failures.c.dq_run_id.in_(run_ids), ~read)
    return query.order_by(*failures.c[*TABLE_KEY])
