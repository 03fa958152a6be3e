"""A merge's title, page and lineage, and what pruning keeps of its loads."""

from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.descriptor import JobDescriptor, PageAddress
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.history import LOAD_LOG


class _HistoryMerge(JobDescriptor):
    def pages(self, store: Store, runs: Sequence[Row]) -> dict[str, PageAddress]:
        return {
            run["dq_run_id"]: PageAddress("loads", {"schema": run["schema_name"], "table": run["table_name"]})
            for run in runs
            if run["table_name"]
        }

    def tables(self, spec: HistoryMerge, result: Mapping[str, Any]) -> tuple[Sequence[str], Sequence[str]]:
        return [source.table for source in spec.sources], [spec.target.table] if "rows_written" in result else []

    def prune(self, sweep: Sweep, kept_runs: Table) -> None:
        if sweep.store.has(LOAD_LOG):
            loads = sweep.store.table(LOAD_LOG)
            target = loads.c["table_name", "schema_name"]
            last = sa.select(*target, sa.func.max(loads.c.load_number).label("load_number")).group_by(*target)
            sweep.remove_old(LOAD_LOG, unless_in=sweep.keys("loads", last))


HISTORY_MERGE = _HistoryMerge("history", "History merge", HistoryMerge)
