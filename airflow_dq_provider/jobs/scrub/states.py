"""What became of cleaning runs: whether they wrote, what was decided on them, and what undid them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.sql.expressions import Select, cast
from airflow_dq_provider.sql.types import NAME
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import RUNS
from airflow_dq_provider.store.scrub import CLEANINGS, DECISIONS

JOB = "scrub"


@dataclass(frozen=True)
class CleaningRun:
    #: Its row of `dq_runs`, with `run_mode` and the ids of the runs that it undoes or applies, once it had a plan.
    row: Row
    #: Its row of `dq_cleaning_decisions`, if that is about its last try.
    decision: Row | None
    #: The undos that have written since its last try, the oldest first.
    undos: Sequence["CleaningRun"]

    @property
    def id(self) -> str:
        return str(self.row["dq_run_id"])

    @cached_property
    def result(self) -> dict[str, Any]:
        return dict(json.loads(self.row["result"] or "{}"))

    def count(self, unit: str) -> int | None:
        """The `rows` or `cells` that it changed, or would have."""
        return self.result.get(f"{unit}_changed", self.result.get(f"{unit}_refused"))

    @property
    def cells_restored(self) -> int:
        return sum(undo.count("cells") or 0 for undo in self.undos)

    @property
    def state(self) -> str:
        if self.row["outcome"] != "success":
            return "refused" if "refused_by" in self.result else str(self.row["outcome"])
        if not self.result.get("applied"):
            decision = self.decision["decision"] if self.decision else None
            return decision if decision in ("approved", "rejected") else "previewed"
        if self.cells_restored:
            return "undone" if self.cells_restored >= self.result["cells_changed"] else "partly undone"
        return "applied"


def select_runs(store: Store) -> Select:
    """For `cleaning_runs`, once it is narrowed by its `selected_columns`."""
    runs, cleanings = store.table(RUNS), store.table(CLEANINGS)
    previewed = cleanings.c.get("preview_run_id", cast(None, NAME)).label("preview_run_id")
    query = sa.select(runs, *cleanings.c["run_mode", "undo_run_id"], previewed).where(runs.c.job == JOB)
    return query.outerjoin_from(runs, cleanings, runs.c.dq_run_id == cleanings.c.dq_run_id)


def cleaning_run(store: Store, run_id: str) -> CleaningRun | None:
    query = select_runs(store)
    return next(
        iter(cleaning_runs(store, store.read(CLEANINGS, query.where(query.selected_columns.dq_run_id == run_id)))), None
    )


def cleaning_runs(store: Store, rows: Sequence[Row]) -> list[CleaningRun]:
    """For rows of `select_runs`, in at most two more queries."""
    undo_rows, decided = [], {}
    if applied := [row["dq_run_id"] for row in rows if row["run_mode"] == "apply"]:
        query = select_runs(store)
        run = query.selected_columns
        query = query.where(run.undo_run_id.in_(applied), run.run_mode == "undo", run.outcome == "success")
        undo_rows = sorted(store.read(CLEANINGS, query), key=lambda row: row["started_at"])
    if ids := [row["dq_run_id"] for row in (*rows, *undo_rows)]:
        decisions = store.table(DECISIONS)
        found = store.read(DECISIONS, sa.select(decisions).where(decisions.c.dq_run_id.in_(ids)))
        decided = {row["dq_run_id"]: row for row in found}

    def complete(row: Row) -> CleaningRun:
        decision = decided.get(row["dq_run_id"])
        is_current = decision and decision["decision"] != "asked" and decision["logged_at"] >= row["started_at"]
        own = (undo for undo in undo_rows if undo["undo_run_id"] == row["dq_run_id"])
        undos = [complete(undo) for undo in own if undo["started_at"] > row["started_at"]]
        return CleaningRun(row, decision if is_current else None, undos)

    return list(map(complete, rows))
