"""One run of a history merge, from its arguments to its result."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from airflow_dq_provider.engines.base import retry_conflicts
from airflow_dq_provider.errors import AlreadyExists, BadSql, ConfigError, Conflict, WarehouseError
from airflow_dq_provider.jobs.history import faults, loads
from airflow_dq_provider.jobs.history.binding import bind
from airflow_dq_provider.jobs.history.descriptor import HISTORY_MERGE
from airflow_dq_provider.jobs.history.loads import Load
from airflow_dq_provider.jobs.history.plan import LoadCounts, plan_load
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.jobs.history.tables import BoundMerge, HistoryTable
from airflow_dq_provider.jobs.history.undo import has_undo_table, undo_table
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.history import LOAD_LOG, LOADS
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.runs import Run, recorded, warn

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    #: The operator's result.
    summary: dict[str, Any]
    #: Of an extension: the keys whose dated sources differ from the target before `restate_from`.
    earlier_differences: int
    #: Of a dry run: what a real one would send.
    sql: str | None = None


@HISTORY_MERGE.tried
def merge_history(store: Store, run: Run, spec: HistoryMerge) -> Outcome:
    """Merge the sources into the target. If another run gets there first, this one decides on its load afresh."""
    engine = store.engine
    name, as_of = engine.catalog.name_or_new(spec.target.table), spec.moment_of(run)

    def attempt() -> Outcome:
        with engine.lock(name, store.schema):
            merge = bind(store, spec, name, run)
            if (load := _decide(merge, run)) is None:
                summary["rows_written"] = 0
                return Outcome(summary, 0)
            if merge.target.lacks:
                _add_columns(merge, load)
                merge = bind(store, spec, name, run)
            with _target_in_place(merge), _undo_table_in_place(merge, load):
                counts = _execute(merge, load, plan_load(merge, load))
                summary["rows_written"] = counts.rows_written
        return Outcome(summary, counts.earlier_differences)

    with recorded(store, run, HISTORY_MERGE.name, name, (None, as_of)) as summary:
        store.ensure(LOAD_LOG, LOADS)
        return retry_conflicts(attempt, engine.options.lock_timeout)


def dry_run(store: Store, run: Run, spec: HistoryMerge) -> Outcome:
    """The checks and the count of a run, and its SQL. Changes nothing, and does not create the store."""
    engine = store.engine
    merge = bind(store, spec, engine.catalog.name_or_new(spec.target.table), run)
    if (load := _decide(merge, run)) is None:
        return Outcome({"dq_run_id": run.id, "rows_written": 0}, 0, "")
    counts = _execute(merge, load, plan_load(merge, load, dry_run=True))
    summary = {"dq_run_id": run.id, "rows_written": counts.rows_written, **engine.usage()}
    creation = "" if merge.target_exists else f"-- Create the target\n{_create_target(merge)};\n\n"
    creation += "".join(f"-- Add a column to the target\n{statement};\n\n" for statement in _additions(merge))
    return Outcome(summary, counts.earlier_differences, creation + engine.script(plan_load(merge, load)))


def _decide(merge: BoundMerge, run: Run) -> Load | None:
    for remark in merge.spec.idle_arguments():
        warn(remark)
    with faults.naming_failures(merge):
        load = loads.next_load(merge, run)
    if load is None:
        warn(f"A run by hand has already loaded {merge.target.name} as of a later moment, so this one wrote nothing.")
        return None
    for table in (*merge.sources, *([merge.target] if load.restate_from else [])):
        _warn_of_midnights(merge, table)
    if load.restate_from is None:
        log.info("Merging into %s as of %s.", merge.target.name, merge.as_of)
    else:
        log.info("Extending %s as of %s, restated from %s.", merge.target.name, merge.as_of, load.restate_from)
    return load


def _warn_of_midnights(merge: BoundMerge, table: HistoryTable) -> None:
    period = table.period
    if period and period.end and period.is_inclusive and not period.end.is_date:
        is_closed, has_a_time = (any_row(table.relation.sql, test) for test in period.closed_ends())
        if not merge.engine.execute(has_a_time).rows and merge.engine.execute(is_closed).rows:
            warn(
                f"Every closed period of {table.name} ends at midnight, so it covers one second of its last day. If "
                'that means the whole day, give the table `"granularity": "day"`.'
            )


def _execute(merge: BoundMerge, load: Load, plan: Plan) -> LoadCounts:
    with faults.naming_failures(merge):
        result = merge.engine.run(plan)
    faults.raise_if_any(merge, result)
    counts = LoadCounts.from_result(result)
    if counts.earlier_differences:
        log.warning(
            "The sources differ from the target before %s for %d of its keys. These earlier differences were left "
            "alone; an earlier `restate_from` takes them over.",
            load.restate_from,
            counts.earlier_differences,
        )
    return counts


def _create_target(merge: BoundMerge) -> str:
    target = merge.target
    columns = {exact(column.name): column.type for column in target.relation.columns}
    return merge.engine.dialect.create_table(target.name, columns, [exact(field.name) for field in target.key])


def _additions(merge: BoundMerge) -> list[str]:
    target = merge.target
    return [merge.engine.dialect.add_column(target.name, exact(field.name), field.type) for field in target.lacks]


def _add_columns(merge: BoundMerge, load: Load) -> None:
    """The merge is checked first, because DDL may commit, and one that is refused must leave the target as it was."""
    with faults.naming_failures(merge):
        faults.raise_if_any(merge, merge.engine.run(plan_load(merge, load, dry_run=True)))
    for statement in _additions(merge):
        merge.engine.execute(statement)
    log.info("Added to %s: %s.", merge.target.name, ", ".join(field.name for field in merge.target.lacks))


@contextmanager
def _target_in_place(merge: BoundMerge) -> Iterator[None]:
    """Create an absent target, and drop it if the merge is refused. DDL comes before the transaction and its checks."""
    if merge.target_exists:
        yield
        return
    engine, target = merge.engine, merge.target
    try:
        engine.execute(_create_target(merge))
    except AlreadyExists as taken:
        if engine.catalog.existing(target.name) is None:
            raise
        raise Conflict(f"another run has just created {target.name}") from taken
    try:
        yield
    except (ConfigError, BadSql):
        with suppress(WarehouseError):  # the first error is the one to report
            if not engine.execute(any_row(target.relation.sql)).rows:
                engine.execute(engine.dialect.drop_table(target.name))
        raise


@contextmanager
def _undo_table_in_place(merge: BoundMerge, load: Load) -> Iterator[None]:
    """Create an extension's undo table. An earlier one that the load makes useless is dropped: it has users' values."""
    store, dialect = merge.store, merge.engine.dialect
    undo = undo_table(merge) if load.restate_from else None
    if undo and not has_undo_table(merge):
        creation = dialect.create_table(store.name(undo), undo.columns, undo.index)
        store.create_for(merge.target.name, ObjectKind.UNDO_LOG, store.name(undo), creation)
    yield
    if load.last_undo_table and not (undo and undo.name == load.last_undo_table):
        with suppress(WarehouseError):  # the load is committed, and must not be reported as failed
            store.drop_registered(TableName(store.schema, load.last_undo_table))
