"""A table's change log, from which a retry and an undo learn what a run has done."""

import json
from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.scrub.table import CleanedTable, ColumnState, refuse_unfit_key
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, exists
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.plan import Plan, any_row, insert_from
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import NAME, NUMERIC
from airflow_dq_provider.store.base import Store, StoreTable
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.scrub import CHANGES, CLEANING_LOG, CLEANINGS

# Writing it


def create_log(table: CleanedTable, kind: ObjectKind, log: StoreTable) -> None:
    """One of the table's logs, unless it exists. Whoever may use its change log may use the others."""
    store, engine = table.store, table.engine
    if not store.has(log):
        creation = engine.dialect.create_table(store.name(log), log.columns, log.index)
        store.create_for(table.relation.name, kind, store.name(log), creation)
        if kind is not ObjectKind.CHANGE_LOG and store.has(table.change_table):
            engine.copy_grants(table.log.full_name, store.name(log))


def entries_of(table: CleanedTable, cells: sa.FromClause, run_id: str, at: datetime) -> Select:
    """The cells, in the columns that the change log shares with that of previews."""
    stamp = (sa.literal(run_id).label("dq_run_id"), sa.literal(at).label("dq_changed_at"))
    return sa.select(*table.key_of(cells), *cells.c["dq_column", "dq_old", "dq_new", "dq_rules"], *stamp)


def log_changes(plan: Plan, table: CleanedTable, written: sa.Subquery, run_id: str, at: datetime) -> None:
    entries = entries_of(table, written, run_id, at).add_columns(cast(None, NAME).label("dq_undone_by"))
    plan.dml("Log each changed cell", insert_from(table.log, entries))


def mark_undone(plan: Plan, table: CleanedTable, restored: sa.Subquery, run_id: str, undone_by: str) -> None:
    log = table.log
    on = sa.and_(table.same_cell(log, restored), log.c.dq_run_id == run_id, log.c.dq_undone_by.is_(None))
    marking = table.engine.dialect.update_from(log, restored, on, {"dq_undone_by": undone_by})
    plan.dml("Mark the changes as undone", marking)


# Reading it


def standing_changes(plan: Plan, table: CleanedTable, run_id: str) -> Table:
    """The run's latest entry for each cell, unless it is undone."""
    entries = _logged_by(plan, table, run_id)
    latest = sa.select(entries).where(_is_latest(table, entries))
    return plan.create_from_query("standing", "Keep the latest change of each cell", latest)


def still_cleaned(plan: Plan, table: CleanedTable, states: Sequence[ColumnState], run_id: str) -> Table:
    """The entries of earlier tries for the cells that hold what they wrote, or what a later run made of that.

    Any other cell has been loaded or edited since, so it is new data and is cleaned as such.
    """
    entries, written = _logged_by(plan, table, run_id), _when_written(table, states).subquery("dq_written")
    since = sa.and_(table.same_cell(entries, written), written.c.dq_changed_at >= entries.c.dq_changed_at)
    intact = sa.select(entries).select_from(entries.join(written, since)).where(_is_latest(table, entries))
    earlier = plan.values_table(
        "earlier", "Make room for the cells that are cleaned already", table.change_table.columns
    )
    plan.extend(earlier, "On a retry, list the cells that are cleaned already", intact, only_if=any_row(entries))
    return earlier


def _logged_by(plan: Plan, table: CleanedTable, run_id: str) -> Table:
    """The run's entries that are not undone."""
    log = table.log
    entries = sa.select(log).where(log.c.dq_run_id == run_id, log.c.dq_undone_by.is_(None))
    return plan.create_from_query("logged", "List what the run has changed so far", entries)


def _is_latest(table: CleanedTable, entries: Table) -> Expr:
    """Whether an entry is its cell's last. A run has several if the row was loaded again between its tries."""
    later = entries.alias("dq_later")
    return ~exists(later, table.same_cell(later, entries), later.c.dq_changed_at > entries.c.dq_changed_at)


def _when_written(table: CleanedTable, states: Sequence[ColumnState]) -> Select:
    """When a run last wrote the value that each cell holds."""
    log = table.log

    def is_current(state: ColumnState) -> Expr:
        stored = text.as_text(table.relation[state.column], state.column.type)
        sides = (text.comparable(side, state.text_type) for side in (stored, cast(log.c.dq_new, state.text_type)))
        return sa.and_(log.c.dq_column == state.column.name, same(*sides))

    cell = [*table.key_of(log), log.c.dq_column]
    return (
        sa.select(*cell, sa.func.max(log.c.dq_changed_at).label("dq_changed_at"))
        .select_from(log.join(table.sql, table.same_key(log, table.sql)))
        .where(sa.or_(*map(is_current, states)))
        .group_by(*cell)
    )


# Finding it. Each table and key has its own log, and both can change between the tries of a run.


def refuse_changes_in_another_log(table: CleanedTable, run_id: str) -> None:
    """Refuse a retry whose earlier changes are in another log. It could not tell those cells, and would clean again."""
    store, name = table.store, table.relation.name
    assert name.schema
    for entry in _applied(_tries(store, run_id)):
        if entry["change_table"] == table.change_table_name or entry["schema_name"] != name.schema_name:
            continue
        # A table that is gone may be this one, renamed.
        is_another = entry["table_name"] in {*store.engine.catalog.table_names(name.schema)} - {name.name}
        if not is_another and _has_changes(store, entry, run_id, standing=True):
            raise ConfigError(
                f"An earlier try of this run cleaned {entry['table_name']} by the key "
                f"({', '.join(json.loads(entry['key_columns']))}). The key, its types or the table's name have changed "
                f"since, so cells could be cleaned twice. Undo the run {run_id} first, or start a new run."
            )


def table_of_run(store: Store, relation: Relation, run_id: str) -> CleanedTable:
    """The table as that run saw it."""
    tries = _tries(store, run_id)
    if not tries:
        raise NotFound(f"There is no cleaning run {run_id!r} in the store {store.schema}. They are in dq_cleanings.")
    applied = _applied(tries)
    if not applied:
        raise ConfigError(f"The run {run_id} did not apply cleaning rules (it was: {tries[0]['run_mode']}).")
    place = (relation.name.schema_name, relation.name.name)
    own = [entry for entry in applied if (entry["schema_name"], entry["table_name"]) == place]
    if not own:
        raise ConfigError(
            f"The run {run_id} cleaned {applied[0]['schema_name']}.{applied[0]['table_name']}, not {relation.name}."
        )
    entry = own[0]
    if len(own) > 1:  # a try that failed is listed too
        entry = max(own, key=lambda one: [_has_changes(store, one, run_id, standing) for standing in (True, False)])
    key = [relation.column(name) for name in json.loads(entry["key_columns"])]
    refuse_unfit_key(key)
    table = CleanedTable(store, relation, key, entry["change_table"])
    _refuse_retyped_key(table)
    return table


def storage_at(store: Store, run_id: str) -> str | None:
    """`Catalog.storage_of` the table, as the run's last try found it."""
    cleanings = store.table(CLEANINGS)
    rows = store.read(CLEANINGS, sa.select(cleanings.c.table_storage).where(cleanings.c.dq_run_id == run_id))
    return rows[0]["table_storage"] if rows else None


def has_standing_changes(store: Store, run_id: str) -> bool:
    """Whether any try of the run, even one that failed afterwards, has changes that are not undone."""
    return any(_has_changes(store, entry, run_id, standing=True) for entry in _applied(_tries(store, run_id)))


def _tries(store: Store, run_id: str) -> list[Row]:
    """The run's tries, the latest first."""
    runs = store.table(CLEANING_LOG)
    columns = runs.c["schema_name", "table_name", "run_mode", "change_table", "key_columns"]
    return store.engine.fetch(sa.select(*columns).where(runs.c.dq_run_id == run_id).order_by(runs.c.logged_at.desc()))


def _applied(tries: list[Row]) -> list[Row]:
    """The tries that applied rules, one for each log."""
    return list({entry["change_table"]: entry for entry in tries if entry["run_mode"] == "apply"}.values())


def _has_changes(store: Store, entry: Row, run_id: str, standing: bool) -> bool:
    log = store.table(CHANGES.table(entry["change_table"], ()))
    if store.engine.catalog.existing(log.full_name) is None:
        return False
    wanted = log.c.dq_undone_by.is_(None) if standing else sa.true()
    return bool(store.engine.execute(any_row(log, log.c.dq_run_id == run_id, wanted)).rows)


def _refuse_retyped_key(table: CleanedTable) -> None:
    log = table.engine.catalog.existing(table.log.full_name)
    if log is None:
        raise NotFound(f"The log of that run's changes, {table.store.identifier(table.log.full_name)}, is gone.")
    for column in table.key:
        logged = log.column(column.name)
        kinds = {column.type.kind, logged.type.kind}
        if len(kinds) > 1 and not kinds <= NUMERIC:
            raise ConfigError(
                f"The key column {column.name!r} is now {column.type.native}, and was {logged.type.native} in the run "
                "to undo, so its rows cannot be found. Change the type back first."
            )
