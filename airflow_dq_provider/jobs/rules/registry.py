"""Ties each checked table to its state tables, and remembers its settings."""

import hashlib
import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.rules.passed_view import keep_passed_view
from airflow_dq_provider.jobs.rules.spec import TableSettings
from airflow_dq_provider.jobs.rules.table import CheckedTable, TableColumns
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.rules import CHECKED_TABLE_LOG
from airflow_dq_provider.store.state_tables import StateTables

log = logging.getLogger(__name__)

_PREFIX = "dq_errors_"
#: The settings that decide which status a row gets.
_DECIDING = ("status_column", "passed_status", "error_status", "held_status", "hold_by", "order_by")


class _Review(NamedTuple):
    table: CheckedTable
    passed_view: TableName | None
    #: The log's earlier entries for these state tables.
    entries: list[Row]


def locate(store: Store, settings: TableSettings, columns: TableColumns) -> CheckedTable:
    """The table with the state tables that it has, or would get. Changes nothing."""
    return CheckedTable(settings, columns, _state_tables(store, settings, columns, _entries(store)))


def preflight(store: Store, settings: TableSettings, columns: TableColumns) -> CheckedTable:
    """As `locate`, with the warnings and refusals of a real run."""
    return _review(store, settings, columns).table


@contextmanager
def registered(store: Store, settings: TableSettings, columns: TableColumns) -> Iterator[CheckedTable]:
    """Claim state tables for the table, and create those missing. Changed settings count if the block succeeds."""
    with store.engine.lock(store.name(CHECKED_TABLE_LOG), store.schema):
        table, view, own = _review(store, settings, columns)
        entry = _entry(table, view)
        if not own:
            store.append(CHECKED_TABLE_LOG, [entry])
        table.state.create(table.name, with_statuses=columns.status is None)
        has_changed = bool(own) and any(own[-1][name] != value for name, value in entry.items())
        if view and not has_changed:
            keep_passed_view(table, view, is_outdated=False)
    yield table
    if has_changed:
        # A view is replaced before its entry but created after it, so the next run mends a crash in between.
        with store.engine.lock(store.name(CHECKED_TABLE_LOG), store.schema):
            if view and any(earlier["passed_view"] == entry["passed_view"] for earlier in own):
                keep_passed_view(table, view, is_outdated=True)
            store.append(CHECKED_TABLE_LOG, [entry])
            if view:
                keep_passed_view(table, view, is_outdated=False)


def checked_table(store: Store, table: str, error_table: str | None = None) -> CheckedTable:
    """A table as it was last checked."""
    settings = last_settings(store, table, error_table)
    if settings is None:
        raise NotFound(f"{table} has never been checked with the store {store.schema}.")
    return locate(store, settings, TableColumns.resolve(settings, store.engine))


def last_settings(store: Store, table: str, error_table: str | None = None) -> TableSettings | None:
    name = store.engine.catalog.relation(table).name
    latest = {entry["error_table"]: entry for entry in _entries(store) if _is_for(entry, name)}
    latest = {identifier: entry for identifier, entry in latest.items() if _exists(store, identifier)}
    if error_table:
        wanted = str(store.engine.catalog.name_or_new(error_table, store.schema))
        latest = {identifier: entry for identifier, entry in latest.items() if identifier == wanted}
    if not latest:
        return None
    if len(latest) > 1:
        raise ConfigError(f"{name} has several error tables: {', '.join(latest)}. Choose one with --error-table.")
    (entry,) = latest.values()
    return TableSettings.parse({**json.loads(entry["settings"]), "error_table": entry["error_table"]})


def _exists(store: Store, identifier: str) -> bool:
    with suppress(NotFound):
        return bool(store.engine.catalog.relation(identifier))
    return False


def _entries(store: Store) -> list[Row]:
    entries = store.table(CHECKED_TABLE_LOG)
    columns = (column for column in entries.c if column.name != "logged_at")
    return store.read(CHECKED_TABLE_LOG, sa.select(*columns).order_by(entries.c.logged_at))


def _is_for(entry: Row, table: TableName) -> bool:
    return (entry["schema_name"], entry["table_name"]) == (table.schema_name, table.name)


def _entry(table: CheckedTable, view: TableName | None) -> Row:
    """The row of the log that remembers the table's settings."""
    store, settings = table.state.store, table.settings
    fields = settings.model_dump(include=set(TableSettings.model_fields), exclude={"error_table"})
    remembered = {**fields, "table": str(table.name), "key": [column.name for column in table.columns.key]}
    return {
        **settings.model_dump(include={"passed_status", "error_status", "held_status"}),
        "schema_name": table.name.schema_name,
        "table_name": table.name.name,
        "error_table": store.identifier(table.state.errors.name),
        "held_view": store.identifier(table.state.held_view),
        "passed_view": view and str(view),
        "name_suffix": table.state.suffix,
        "settings": json.dumps(remembered),
    }


def _state_tables(store: Store, settings: TableSettings, columns: TableColumns, entries: list[Row]) -> StateTables:
    table = columns.relation.name
    named = store.engine.catalog.name_or_new(settings.error_table, store.schema) if settings.error_table else None
    for entry in reversed(entries):
        suffix = entry["name_suffix"]
        name = named or TableName(store.schema, _PREFIX + suffix)
        # A default name is recognised by its last part, which stays the same when a DuckDB file is renamed.
        is_same = entry["error_table"].split(".")[-1] == store.identifier(name).split(".")[-1]
        if named and entry["error_table"] == str(named) and not _is_for(entry, table):
            raise ConfigError(f"{named} holds the errors of {entry['schema_name']}.{entry['table_name']}.")
        if _is_for(entry, table) and (entry["error_table"] == str(named) if named else is_same):
            key = json.loads(entry["settings"])["key"]
            if key == [column.name for column in columns.key]:
                return StateTables.named(store, columns.key, name, suffix)
            if not _exists(store, entry["error_table"]):
                continue
            raise ConfigError(
                f"{entry['error_table']} records errors by the key {', '.join(key)}. "
                "List it in that order or, for another key, drop that table or name another `error_table`."
            )
    suffix = _free_suffix(store, table, (named, settings.key), {entry["name_suffix"] for entry in entries})
    return StateTables.named(store, columns.key, named or TableName(store.schema, _PREFIX + suffix), suffix)


def _free_suffix(store: Store, table: TableName, distinction: object, taken: set[str]) -> str:
    plain = re.sub(r"[^a-z0-9_]+", "_", "_".join(table.parts[-2:]).lower())
    room = store.engine.dialect.capabilities.name_length - len(_PREFIX)
    is_free = plain not in taken and not store.engine.catalog.existing(TableName(store.schema, _PREFIX + plain))
    if len(plain) <= room and is_free:
        return plain
    digest = hashlib.sha256(f"{table} {distinction}".encode()).hexdigest()[:8]
    return f"{plain[: room - 9]}_{digest}"


def _review(store: Store, settings: TableSettings, columns: TableColumns) -> _Review:
    """Locate the table, and refuse settings that would harm what exists."""
    entries = _entries(store)
    table = CheckedTable(settings, columns, _state_tables(store, settings, columns, entries))
    table.state.existing(table.state.errors)
    own = [entry for entry in entries if entry["name_suffix"] == table.state.suffix]
    view = store.engine.catalog.name_or_new(settings.passed_view, store.schema) if settings.passed_view else None
    if view and store.engine.catalog.existing(view) and all(entry["passed_view"] != str(view) for entry in own):
        raise ConfigError(
            f"`passed_view` names {view}, which exists and was not made by this check. Choose another name."
        )
    if own:
        _review_changes(TableSettings.parse(json.loads(own[-1]["settings"])), table)
    return _Review(table, view, own)


def _review_changes(old: TableSettings, table: CheckedTable) -> None:
    """Guard the statuses against settings that are not those of the last run."""
    new = table.settings
    pairs = {name: (getattr(old, name), getattr(new, name)) for name in _DECIDING}
    changed = {name: (was, now) for name, (was, now) in pairs.items() if str(was).casefold() != str(now).casefold()}
    if table.columns.status and "status_column" not in changed:
        for name in ("error_status", "held_status"):
            was, now = pairs[name]
            if was not in (new.error_status, new.held_status) and _has_stopped_row_at(was, table):
                raise ConfigError(
                    f"`{name}` was {was} in the last check, and stopped rows still have that status. It would now "
                    f"count as your own and end their errors and holds. First update those rows from {was} to {now}."
                )
    for name, (was, now) in changed.items():
        log.warning(
            "`%s` was %s in the last check of this table, and is %s now. Statuses and holds follow the new value.",
            name,
            was,
            now,
        )


def _has_stopped_row_at(status: int, table: CheckedTable) -> bool:
    """Whether a row with this status has an open error or a hold. One with neither got the status from its owner."""
    state = table.state
    table = replace(table, has_null_keys=state.has_open_null_key())
    failing = table.key_in(table, state.errors, state.errors.sql.c.dq_resolved_at.is_(None))
    return any(
        state.existing(record) and table.engine.execute(any_row(table.sql, table.status == status, on)).rows
        for record, on in ((state.errors, failing), (state.holds, table.key_in(table, state.holds)))
    )
