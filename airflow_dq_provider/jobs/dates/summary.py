"""Sums up the scans of one run: what is in the bank, what is new, and what could not be read."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.engines.sql import Select, count_rows, exists
from airflow_dq_provider.errors import ThresholdExceeded
from airflow_dq_provider.jobs.dates.spec import Summarizing
from airflow_dq_provider.store.base import Store, latest
from airflow_dq_provider.store.catalog import COLUMN_KEY, TABLE_KEY
from airflow_dq_provider.store.dates import BANK, FAILURE_LOG, OBJECTS, SCAN_LOG, with_values
from airflow_dq_provider.store.runs import Run, recorded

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


def summarize(store: Store, run: Run, spec: Summarizing) -> Outcome:
    scans = {scan.dq_run_id: scan for scan in spec.scans}
    store.ensure(*OBJECTS)
    with recorded(store, run, "date_summary") as summary:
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
                f"The bank is {store.spelling(store.name(BANK))}.{unread}"
            )
    return Outcome(summary, new_values, failures)


def describe(value: Row) -> str:
    return f"{value['date_value']!r} in {_dotted(value, COLUMN_KEY)} (rows: {value['presence_count']:,})"


def _dotted(row: Row, key: Sequence[str]) -> str:
    return ".".join(row[name] for name in key)


def _new_values(store: Store, run_ids: Sequence[str]) -> tuple[list[Row], int]:
    """A value is new to the run that first found it in its column, so a retry of the summary says the same."""
    scans = store.table(SCAN_LOG)
    found = with_values(store, scans)
    key = (*scans.c[*COLUMN_KEY], found.right.c.date_value)
    sighting = sa.func.row_number().over(partition_by=key, order_by=(scans.c.logged_at, scans.c.scan_id))
    shown = (*key, found.right.c.presence_count)
    seen = sa.select(*shown, scans.c.dq_run_id, sighting.label("dq_sighting")).select_from(found).subquery("dq_seen")
    new = sa.select(*(seen.c[column.name] for column in shown))
    new = new.where(seen.c.dq_sighting == 1, seen.c.dq_run_id.in_(run_ids))
    count = store.engine.execute(sa.select(count_rows()).select_from(new.subquery("dq_new"))).rows[0][0]
    most_frequent = new.order_by(seen.c.presence_count.desc(), *seen.c[*COLUMN_KEY, "date_value"]).limit(MOST_NAMED)
    return (store.engine.fetch(most_frequent) if count else []), count


def _failures(store: Store, run_ids: Sequence[str]) -> Select:
    """Less those that a later try of the same task read."""
    same_task = ("dq_run_id", *TABLE_KEY)
    failures, scans = latest(store.table(FAILURE_LOG), same_task).subquery("dq_failures"), store.table(SCAN_LOG)
    read = exists(scans, *(scans.c[name] == failures.c[name] for name in (*same_task, "plan_id")))
    query = sa.select(*failures.c[*TABLE_KEY, "reason"]).where(failures.c.dq_run_id.in_(run_ids), ~read)
    return query.order_by(*failures.c[*TABLE_KEY])
