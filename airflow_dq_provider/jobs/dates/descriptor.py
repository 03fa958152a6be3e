"""The titles of a date scan's three tasks, their page, and what pruning keeps of the bank."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.dates.spec import Planning, Scanning, Summarizing
from airflow_dq_provider.jobs.descriptor import JobDescriptor, PageAddress
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.store import dates
from airflow_dq_provider.store.base import Store


class _FillsTheBank(JobDescriptor):
    def pages(self, store: Store, runs: Sequence[Row]) -> dict[str, PageAddress]:
        return {run["dq_run_id"]: PageAddress("dates", {}) for run in runs}


class _DateScan(_FillsTheBank):
    def prune(self, sweep: Sweep, kept_runs: Table) -> None:
        store = sweep.store
        if not store.has(dates.BANK):
            return
        bank = sweep.keys("scans", sa.select(*store.table(dates.LATEST_SCANS).c["scan_id", "column_name"]))
        failed = sa.select(*store.table(dates.FAILURES).c["table_name", "schema_name", "plan_id"])
        sweep.remove_old(dates.SCAN_LOG, unless_in=bank)
        sweep.remove_old(dates.VALUE_LOG, unless_in=bank)
        sweep.remove_old(dates.FAILURE_LOG, unless_in=sweep.keys("failures", failed))
        sweep.remove_old(dates.PLAN_LOG)
        sweep.remove_old(dates.DUE_LOG)


DATE_PLAN = JobDescriptor("date_plan", "Plan of the date scan", Planning, needs_store=True)
DATE_SCAN = _DateScan("date_scan", "Date scan", Scanning, needs_store=True)
DATE_SUMMARY = _FillsTheBank("date_summary", "Extreme dates", Summarizing)
