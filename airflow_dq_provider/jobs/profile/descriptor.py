"""A profile's title, summary, page and lineage, and what pruning keeps."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.descriptor import ColumnMetrics, Details, JobDescriptor, PageAddress, Quality
from airflow_dq_provider.jobs.profile.rounding import shortened
from airflow_dq_provider.jobs.profile.spec import Profiling, TableChoice
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.sql.expressions import Select, Table, flag
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.profiles import COLUMN_LOG, DRIFT, DRIFT_LOG, HEADING_LOG, HEADINGS, PROFILES
from airflow_dq_provider.store.runs import counts
from airflow_dq_provider.store.schema import table_label


class _Profile(JobDescriptor):
    def details(self, store: Store, run: Row, shows_values: bool) -> Details:
        found = store.table(DRIFT)
        shown = ["column_name", "kind", *(["previous_val", "current_val"] if shows_values else [])]
        query = sa.select(*found.c[*shown]).where(found.c.dq_run_id == run["dq_run_id"])
        rows = store.read(DRIFT, query.order_by(found.c.column_name, found.c.kind))
        cells = [
            [
                row["column_name"],
                row["kind"].replace("_", " "),
                *(row[name] and shortened(row[name]) for name in shown[2:]),
            ]
            for row in rows
        ]
        headings = ["column", "what changed", "before", "now"][: len(shown)]
        return Details(f"Drift in {table_label(run)}", headings, cells, "No drift from an earlier profile.")

    def pages(self, store: Store, runs: Sequence[Row]) -> dict[str, PageAddress]:
        """A run that failed on drift has its profile too."""
        headings = store.table(HEADINGS)
        stored = sa.select(headings.c.dq_run_id).where(headings.c.dq_run_id.in_([run["dq_run_id"] for run in runs]))
        ids = (row["dq_run_id"] for row in store.read(HEADINGS, stored))
        return {run_id: PageAddress("profile", {"run": run_id}) for run_id in ids}

    def tables(self, spec: Profiling, result: Mapping[str, Any]) -> tuple[Sequence[str], Sequence[str]]:
        return [spec.table], []

    def quality(self, store: Store, run: Row) -> Quality:
        profiles = store.table(PROFILES)
        query = sa.select(*profiles.c["column_name", "null_vals", "distinct_vals"])
        rows = store.read(PROFILES, query.where(profiles.c.dq_run_id == run["dq_run_id"]))
        columns = {row["column_name"]: ColumnMetrics(row["null_vals"], row["distinct_vals"]) for row in rows}
        return Quality(counts(run).get("rows"), columns=columns)

    def runs_to_keep(self, sweep: Sweep) -> Iterator[Select]:
        if sweep.store.has(HEADING_LOG):
            yield _drift_baselines(sweep.store)

    def prune(self, sweep: Sweep, kept_runs: Table) -> None:
        for item in (HEADING_LOG, COLUMN_LOG, DRIFT_LOG):
            sweep.remove_old(item, unless_in=kept_runs)


def _drift_baselines(store: Store) -> Select:
    """The last profile of each table and choice of columns. A filter that names the day would make every one last."""
    headings = store.table(HEADING_LOG)
    is_whole = flag(sa.and_(headings.c.row_filter.is_(None), headings.c.sample_percent.is_(None)))
    series = [*headings.c["schema_name", "table_name", "columns_digest"], is_whole]
    age = sa.func.row_number().over(partition_by=series, order_by=headings.c.logged_at.desc())
    aged = sa.select(headings.c.dq_run_id, age.label("dq_age")).subquery("dq_aged")
    return sa.select(aged.c.dq_run_id).where(aged.c.dq_age == 1)


PROFILE = _Profile("profile", "Profile", Profiling)
PROFILE_PLAN = JobDescriptor("profile_plan", "Plan of the profiles", TableChoice, needs_store=True)
