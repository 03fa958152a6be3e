"""One run of a history merge, from its arguments to its result."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from airflow_dq_provider.engines.base import Engine, retry_conflicts
from airflow_dq_provider.errors import AlreadyExists, BadSql, ConfigError, Conflict, WarehouseError
from airflow_dq_provider.jobs.history.faults import Fault
from airflow_dq_provider.jobs.history.layout import History, Layout
from airflow_dq_provider.jobs.history.loads import Load, Loads
from airflow_dq_provider.jobs.history.misfits import naming_failed_conversions
from airflow_dq_provider.jobs.history.planner import Planner
from airflow_dq_provider.jobs.history.rows import FAULT
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.jobs.history.undo import is_in, undo_table
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.history import LOAD_LOG, LOADS
from airflow_dq_provider.store.runs import Run, recorded

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    #: The operator's result.
    summary: dict[str, Any]
    #: Of an extension: the keys whose dated sources differ from the target before `restate_from`.
    earlier_differences: int
    #: Of a dry run: what a real one would send.
    sql: str | None = None


def merge_history(store: Store, run: Run, spec: HistoryMerge) -> Outcome:
    engine = store.engine
    name = engine.catalog.name_or_new(spec.target.table)

    def attempt() -> Outcome:
        with engine.lock(name, store.schema):
            layout, load = _prepare(store, run, spec, name)
            with _target_in_place(engine, layout), _undo_table_in_place(store, layout, load):
                return _execute(engine, Planner(store, spec, layout, load), layout, load, summary)

    with recorded(store, run, "history", name, (None, spec.moment_of(run))) as summary:
        store.ensure(LOAD_LOG, LOADS)
        return retry_conflicts(attempt, engine.options.lock_timeout)


def dry_run(store: Store, run: Run, spec: HistoryMerge) -> Outcome:
    """The checks and the count of a run, and its SQL. Changes nothing, and does not create the store."""
    engine = store.engine
    layout, load = _prepare(store, run, spec, engine.catalog.name_or_new(spec.target.table))
    outcome = _execute(engine, Planner(store, spec, layout, load, dry_run=True), layout, load, {"dq_run_id": run.id})
    outcome.summary.update(engine.usage())
    creation = "" if layout.target_exists else f"-- Create the target\n{_create(engine, layout.target)};\n\n"
    return replace(outcome, sql=creation + engine.script(Planner(store, spec, layout, load).plan))


def _prepare(store: Store, run: Run, spec: HistoryMerge, name: TableName) -> tuple[Layout, Load]:
    for remark in spec.idle_arguments():
        log.warning("%s", remark)
    layout = Layout.resolve(spec, name, store.engine)
    with naming_failed_conversions(store.engine, layout):
        load = Loads(store, spec, layout).next(run)
    if load.restate_from is None:
        log.info("Merging into %s as of %s.", name, load.as_of)
    else:
        log.info("Extending %s as of %s, restated from %s.", name, load.as_of, load.restate_from)
    return layout, load


def _create(engine: Engine, target: History) -> str:
    columns = {exact(column.name): column.type for column in target.relation.columns}
    return engine.dialect.create_table(target.relation.name, columns, [exact(field.name) for field in target.key])


@contextmanager
def _target_in_place(engine: Engine, layout: Layout) -> Iterator[None]:
    """DDL comes before the transaction, and so before the checks. A merge that is refused takes its table back."""
    if layout.target_exists:
        yield
        return
    relation = layout.target.relation
    try:
        engine.execute(_create(engine, layout.target))
    except AlreadyExists as taken:
        if engine.catalog.existing(relation.name) is None:
            raise
        raise Conflict(f"another run has just created {relation.name}") from taken
    try:
        yield
    except (ConfigError, BadSql):
        with suppress(WarehouseError):  # the first error is the one to report
            if not engine.execute(any_row(relation.sql)).rows:
                engine.execute(engine.dialect.drop_table(relation.name))
        raise


@contextmanager
def _undo_table_in_place(store: Store, layout: Layout, load: Load) -> Iterator[None]:
    """It holds users' values, so an earlier one that this load makes useless is dropped."""
    undo = undo_table(layout) if load.restate_from else None
    if undo and not is_in(store, undo):
        store.create(store.engine.dialect.create_table(store.name(undo), undo.columns, undo.index))
    yield
    if load.last_undo_table and not (undo and undo.name == load.last_undo_table):
        with suppress(WarehouseError):  # the load is committed, and must not be reported as failed
            store.engine.execute(store.engine.dialect.drop_table(TableName(store.schema, load.last_undo_table)))


def _execute(engine: Engine, planner: Planner, layout: Layout, load: Load, summary: dict[str, Any]) -> Outcome:
    with naming_failed_conversions(engine, layout):
        rows = engine.run(planner.plan)
    faults = [row for row in rows if row[FAULT] is not None]
    if any(row[FAULT] == Fault.OVERTAKEN for row in faults):
        raise Conflict("another run has just written to the target")
    if faults:
        raise ConfigError(planner.faults.describe(faults))
    counts = {row["dq_key"]: int(row["dq_count"]) for row in rows}
    summary["rows_written"] = counts["rows_written"]
    if counts["earlier_differences"]:
        log.warning(
            "The sources differ from the target before %s for %d of its keys. These earlier differences were left "
            "alone; an earlier `restate_from` takes them over.",
            load.restate_from,
            counts["earlier_differences"],
        )
    return Outcome(summary, counts["earlier_differences"])
