"""Removes old records from the store, and keeps whatever describes the present."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.prune_spec import Pruning
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast, count_rows, exists
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import NAME
from airflow_dq_provider.store import catalog, dates, history, profiles, rules, scrub
from airflow_dq_provider.store.base import Store, StoreTable, latest
from airflow_dq_provider.store.runs import RUN_LOG, RUNS, Run, recorded
from airflow_dq_provider.store.state_tables import waiver_in_force

log = logging.getLogger(__name__)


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
    with nullcontext(unrecorded) if dry_run else recorded(store, run, "prune") as summary:
        removed = _sweep_all(store, partial(_Sweep, store, spec.older_than.replace(tzinfo=None), dry_run))
        summary["rows_removed"] = sum(removed.values())
    return Outcome(summary, dict(sorted(removed.items())))


class _Sweep:
    """One transaction of deletions."""

    def __init__(self, store: Store, cutoff: datetime, dry_run: bool) -> None:
        self.store = store
        self.cutoff = cutoff
        self.plan = store.engine.plan(None if dry_run else store.schema)
        self._dry_run = dry_run
        self._doomed: list[tuple[Table, Expr]] = []

    def keys(self, name: str, query: Query) -> Table:
        """Listed before anything is deleted, since the views that tell what is current read these very tables."""
        return self.plan.create_from_query(name, f"List the {name} to keep", query, query.selected_columns.keys()[:1])

    def recent_runs(self) -> Select:
        runs = self.store.table(RUN_LOG)
        return sa.select(runs.c.dq_run_id).where(runs.c.logged_at >= self.cutoff).distinct()

    def remove(self, table: Table, *conditions: Expr) -> None:
        self._doomed.append((table, sa.and_(*conditions)))

    def remove_old(self, item: StoreTable, unless_in: Table | None = None) -> None:
        if self.store.has(item):
            rows = self.store.table(item)
            spared = [] if unless_in is None else [exists(unless_in, *(key == rows.c[key.name] for key in unless_in.c))]
            self.remove(rows, rows.c.logged_at < self.cutoff, *map(sa.not_, spared))

    def run(self) -> dict[str, int]:
        tallies = (
            sa.select(
                cast(self.store.identifier(table.full_name), NAME).label("dq_table"), count_rows().label("dq_rows")
            )
            .select_from(table)
            .where(doomed)
            for table, doomed in self._doomed
        )
        self.plan.result = sa.select(
            self.plan.create_from_query("counts", "Count the old rows", sa.union_all(*tallies))
        )
        for table, doomed in [] if self._dry_run else self._doomed:
            self.plan.dml(f"Prune {table.name}", sa.delete(table).where(doomed), any_row(table, doomed))
        return {row["dq_table"]: row["dq_rows"] for row in self.store.engine.run(self.plan) if row["dq_rows"]}


def _sweep_all(store: Store, new_sweep: Callable[[], _Sweep]) -> dict[str, int]:
    error_tables = list(_error_tables(store))
    # The shared tables come first, so that no undo finds its run but not its changes.
    shared = new_sweep()
    _old_runs(shared, _runs_of_standing_errors(store, error_tables))
    _old_scans(shared)
    _old_catalog(shared)
    _old_loads(shared)
    removed = shared.run()
    for relation in error_tables:
        sweep = new_sweep()
        resolved_at, resolution = (relation[relation.column(name)] for name in ("dq_resolved_at", "dq_resolution"))
        sweep.remove(relation.sql, resolved_at < sweep.cutoff, resolution != "waived")
        removed |= sweep.run()
    for table in _tables_by_run(store):
        sweep = new_sweep()
        recent = sweep.keys("runs", sweep.recent_runs())
        sweep.remove(table, ~exists(recent, recent.c.dq_run_id == table.c.dq_run_id))
        removed |= sweep.run()
    return removed


def _current(store: Store, item: StoreTable, by: Sequence[str], *shown: str) -> Select:
    rows = latest(store.table(item), by).subquery("dq_current")
    return sa.select(*rows.c[*shown])


def _old_runs(sweep: _Sweep, pinned: Sequence[str]) -> None:
    store = sweep.store
    recent = sweep.keys("runs", sweep.recent_runs())
    for item in (scrub.CLEANING_LOG, scrub.RESULT_LOG, scrub.SAMPLE_LOG):
        sweep.remove_old(item, unless_in=recent)

    finders = sweep.plan.values_table(
        "finders", "List the runs of open errors", {"dq_run_id": NAME}, [[id_] for id_ in pinned]
    )
    last_runs = _current(store, RUN_LOG, ["job", "schema_name", "table_name", "outcome"], "dq_run_id")
    kept = [sa.select(recent), sa.select(finders), last_runs]
    if store.has(catalog.SCOPE_LOG):
        kept.append(_current(store, catalog.SCOPE_LOG, ["schema_spelling"], "dq_run_id"))
    if store.has(profiles.HEADING_LOG):
        kept.append(_drift_baselines(store))
    needed = sweep.keys("needed", sa.union(*kept))
    for item in (
        RUN_LOG,
        rules.RESULT_LOG,
        catalog.SCOPE_LOG,
        profiles.HEADING_LOG,
        profiles.COLUMN_LOG,
        profiles.DRIFT_LOG,
    ):
        sweep.remove_old(item, unless_in=needed)


def _drift_baselines(store: Store) -> Select:
    """The last profile of each table and choice of columns. A filter that names the day would make every one last."""
    headings = store.table(profiles.HEADING_LOG)
    is_whole = sa.case((headings.c.row_filter.is_(None), 1), else_=0)
    series = [*headings.c["schema_name", "table_name", "columns_digest"], is_whole]
    age = sa.func.row_number().over(
        partition_by=series, order_by=[headings.c.logical_date.desc(), headings.c.logged_at.desc()]
    )
    aged = sa.select(headings.c.dq_run_id, age.label("dq_age")).subquery("dq_aged")
    return sa.select(aged.c.dq_run_id).where(aged.c.dq_age == 1)


def _old_scans(sweep: _Sweep) -> None:
    store = sweep.store
    if not store.has(dates.BANK):
        return
    bank = sweep.keys("scans", sa.select(*store.table(dates.LATEST_SCANS).c["scan_id", "column_name"]))
    failures = sweep.keys("failures", sa.select(*store.table(dates.FAILURES).c["table_name", "schema_name", "plan_id"]))
    sweep.remove_old(dates.SCAN_LOG, unless_in=bank)
    sweep.remove_old(dates.VALUE_LOG, unless_in=bank)
    sweep.remove_old(dates.FAILURE_LOG, unless_in=failures)
    sweep.remove_old(dates.PLAN_LOG)
    sweep.remove_old(dates.DUE_LOG)


def _old_catalog(sweep: _Sweep) -> None:
    """A record of a drop can go too: the scans that it ended are older still, and go in the same transaction."""
    for name, item, key in (
        ("tables", catalog.TABLE_LOG, catalog.TABLE_KEY),
        ("columns", catalog.COLUMN_LOG, catalog.COLUMN_KEY),
    ):
        if sweep.store.has(item):
            rows = latest(sweep.store.table(item), key).subquery("dq_current")
            existing = sa.select(*rows.c[*key[::-1], "logged_at"]).where(rows.c.change_type != catalog.DROPPED)
            sweep.remove_old(item, unless_in=sweep.keys(name, existing))


def _old_loads(sweep: _Sweep) -> None:
    if sweep.store.has(history.LOAD_LOG):
        loads = sweep.store.table(history.LOAD_LOG)
        target = loads.c["table_name", "schema_name"]
        last = sa.select(*target, sa.func.max(loads.c.load_number).label("load_number")).group_by(*target)
        sweep.remove_old(history.LOAD_LOG, unless_in=sweep.keys("loads", last))


def _error_tables(store: Store) -> Iterator[Relation]:
    if not store.has(rules.CHECKED_TABLES):
        return
    for (spelling,) in store.engine.execute(sa.select(store.table(rules.CHECKED_TABLES).c.error_table).distinct()).rows:
        try:
            yield store.engine.catalog.relation(spelling)
        except NotFound:
            log.info("%s is gone.", spelling)


def _runs_of_standing_errors(store: Store, error_tables: Sequence[Relation]) -> list[str]:
    """Their results hold the wording of the rules."""
    ids = set()
    for relation in error_tables:
        errors = Table(relation.name, ["dq_run_id", "dq_resolved_at", "dq_resolution", "dq_waiver_ended_at"])
        stands = sa.or_(errors.c.dq_resolved_at.is_(None), waiver_in_force(errors))
        ids |= {id_ for (id_,) in store.engine.execute(sa.select(errors.c.dq_run_id).where(stands).distinct()).rows}
    return sorted(ids)


def _tables_by_run(store: Store) -> Iterator[Table]:
    """Each checked table's trail and each cleaned table's log of changes. The store may share a schema with data."""
    own = {"dq_trail_": "dq_event", "dq_changes_": "dq_undone_by"}
    for name, columns in sorted(store.engine.catalog.columns(store.schema).items()):
        names = {column.name.lower() for column in columns}
        if any(name.lower().startswith(prefix) and {mark, "dq_run_id"} <= names for prefix, mark in own.items()):
            yield Table(TableName(store.schema, exact(name)), ["dq_run_id"])
