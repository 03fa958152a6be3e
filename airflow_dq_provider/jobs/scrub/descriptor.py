"""A cleaning's title, summary, page and lineage, and how it is pruned."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.descriptor import (
    Details,
    JobDescriptor,
    PageAddress,
    RuleText,
)
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.states import JOB, cleaning_run
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.schema import table_label
from airflow_dq_provider.store.scrub import CLEANING_LOG, CLEANINGS, DECISION_LOG, RESULT_LOG, RESULTS, SAMPLE_LOG

_MOST_RULES = 50


class _Cleaning(JobDescriptor):
    def details(self, store: Store, run: Row, shows_values: bool) -> Details:
        every = self.rules(store, run)
        cut = f": the {_MOST_RULES} of {len(every.rows):,} with the most cells" if len(every.rows) > _MOST_RULES else ""
        return replace(every, title=every.title + cut, rows=every.rows[:_MOST_RULES])

    def rules(self, store: Store, run: Row) -> Details:
        results = store.table(RESULTS)
        query = sa.select(*results.c["rule_id", "column_name", "description", "rule_text", "cells_changed"])
        query = query.where(results.c.dq_run_id == run["dq_run_id"])
        rows = [
            [row["rule_id"], row["column_name"], row["description"] or RuleText(row["rule_text"]), row["cells_changed"]]
            for row in store.read(RESULTS, query.order_by(results.c.cells_changed.desc(), results.c.rule_id))
        ]
        title = f"Cleaning rules for {table_label(run)}"
        return Details(title, ["rule", "column", "says", "cells"], rows, "No rule ran.")

    def verdict(self, store: Store, run: Row) -> str:
        """A success that was rejected or undone since no longer stands."""
        found = cleaning_run(store, run["dq_run_id"]) if run["outcome"] == "success" else None
        return found.state if found and found.state in ("rejected", "undone", "partly undone") else str(run["outcome"])

    def pages(self, store: Store, runs: Sequence[Row]) -> dict[str, PageAddress]:
        ids = (run["dq_run_id"] for run in runs if run["table_name"] and store.has(CLEANINGS))
        return {run_id: PageAddress("cleaning", {"run": run_id}) for run_id in ids}

    def tables(self, spec: Scrub, result: Mapping[str, Any]) -> tuple[Sequence[str], Sequence[str]]:
        return [spec.table], [spec.table] if result.get("applied") else []

    def prune(self, sweep: Sweep, kept_runs: Table) -> None:
        """Even a table's last cleaning goes, with its changes, so that none seems able to be undone and is not."""
        for item in (CLEANING_LOG, RESULT_LOG, SAMPLE_LOG, DECISION_LOG):
            sweep.remove_old(item, unless_in=sweep.recent_runs)

    def prune_per_table(self, store: Store, new_sweep: Callable[[], Sweep]) -> Iterator[Sweep]:
        # The digests go after the changes, which an undo would otherwise restore without them.
        kinds = (ObjectKind.CHANGE_LOG, ObjectKind.ROW_DIGESTS, ObjectKind.PREVIEW_LOG)
        return (new_sweep().remove_old_runs(name) for kind in kinds for name in store.registered(kind))


CLEANING = _Cleaning(JOB, "Cleaning", Scrub)
