"""Removes old records from the store, and keeps whatever describes the present."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.index import JOBS, PRUNING
from airflow_dq_provider.jobs.prune_spec import Pruning
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import RUN_LOG, RUNS, Run, recorded


@dataclass(frozen=True)
class Outcome:
    #: The operator's result.
    summary: dict[str, Any]
    #: How many rows each table lost.
    tables: dict[str, int]


def prune(store: Store, run: Run, spec: Pruning, dry_run: bool = False) -> Outcome:
    if not store.has(RUNS):
        raise NotFound(f"There is no store in {store.schema}: no job has run with that `store_schema`.")
    unrecorded: dict[str, Any] = {"dq_run_id": run.id}
    with nullcontext(unrecorded) if dry_run else recorded(store, run, PRUNING.name) as summary:
        removed = _sweep_all(store, partial(Sweep, store, spec.older_than.replace(tzinfo=None), dry_run))
        summary["rows_removed"] = sum(removed.values())
    return Outcome(summary, dict(sorted(removed.items())))


def _sweep_all(store: Store, new_sweep: Callable[[], Sweep]) -> dict[str, int]:
    # The shared tables come first, so that no undo finds its run but not its changes.
    shared = new_sweep()
    last_runs = shared.current(RUN_LOG, ["job", "schema_name", "table_name", "outcome"], "dq_run_id")
    needed = (query for job in JOBS for query in job.runs_to_keep(shared))
    kept_runs = shared.keys("needed", sa.union(sa.select(shared.recent_runs), last_runs, *needed))
    shared.remove_old(RUN_LOG, unless_in=kept_runs)
    for job in JOBS:
        job.prune(shared, kept_runs)
    removed = shared.run()
    for job in JOBS:
        for sweep in job.prune_per_table(store, new_sweep):
            removed |= sweep.run()
    return removed
