"""Finds the per-table objects of a store of format 1, which has no registry. Its names are fixed for good."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import SchemaName, TableName, exact, join_name, split_name
from airflow_dq_provider.store.registry import ObjectKind, Registered
from airflow_dq_provider.store.schema import StoreSchema

_BY_SUFFIX = {
    ObjectKind.HOLDS: "dq_holds_",
    ObjectKind.HELD_VIEW: "dq_held_",
    ObjectKind.EVENT_LOG: "dq_trail_",
    ObjectKind.STATUSES: "dq_states_",
}


def objects(store: StoreSchema) -> set[Registered]:
    return {*_of_checked_tables(store), *_change_logs(store), *_undo_logs(store)}


def _of_checked_tables(store: StoreSchema) -> Iterator[Registered]:
    for suffix, error_table, *owner in _logged(store, "dq_checked_table_log", "name_suffix", "error_table"):
        for kind, prefix in _BY_SUFFIX.items():
            if store.has(prefix + suffix):
                yield Registered(kind, _in_store(store, prefix + suffix), *owner)
        *schema, name = split_name(error_table)
        # The first of three parts can be a DuckDB file's name, which may have changed.
        is_in_store = schema[-1] == store.schema.name and store.has(exact(name))
        place = store.schema if is_in_store else SchemaName.parse(join_name(schema))
        yield Registered(ObjectKind.ERRORS, TableName(place, exact(name)), *owner)


def _change_logs(store: StoreSchema) -> Iterator[Registered]:
    """By their names and columns, since the runs that name them may be pruned, and data may share the schema."""
    if not store.has("dq_cleaning_log"):
        return
    owners = {name.lower(): owner for name, *owner in _logged(store, "dq_cleaning_log", "change_table")}
    for name, columns in store.engine.catalog.columns(store.schema).items():
        is_a_log = {"dq_run_id", "dq_undone_by"} <= {column.name.lower() for column in columns}
        if is_a_log and name.lower().startswith("dq_changes_"):
            yield Registered(ObjectKind.CHANGE_LOG, _in_store(store, exact(name)), *owners.get(name.lower(), ()))


def _undo_logs(store: StoreSchema) -> Iterator[Registered]:
    for name, *owner in _logged(store, "dq_history_load_log", "undo_table"):
        if store.has(name):
            yield Registered(ObjectKind.UNDO_LOG, _in_store(store, name), *owner)


def _logged(store: StoreSchema, log: str, *columns: str) -> Sequence[Sequence[str]]:
    """The distinct values of these columns, followed by the schema and the name of the user's table."""
    if not store.has(log):
        return []
    table = Table(TableName(store.schema, log), [*columns, "schema_name", "table_name"])
    return store.engine.execute(sa.select(table).where(table.c[columns[0]].is_not(None)).distinct()).rows


def _in_store(store: StoreSchema, name: str) -> TableName:
    return TableName(store.schema, exact(store.engine.dialect.stored_name(name)))
