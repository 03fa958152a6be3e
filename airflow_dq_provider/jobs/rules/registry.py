"""Ties each checked table to its state tables, and remembers its settings."""

import hashlib
import json
import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.rules.passed_view import keep_passed_view
from airflow_dq_provider.jobs.rules.spec import TableSettings
from airflow_dq_provider.jobs.rules.table import CheckedTable, TableColumns
from airflow_dq_provider.jobs.rules.tasks import Tasks, layout_of
from airflow_dq_provider.sql.names import SchemaName, TableName, exact, join_name, split_name
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.claims import Claim, Layout
from airflow_dq_provider.store.rules import CHECKED_TABLE_LOG
from airflow_dq_provider.store.state_tables import StateTables

log = logging.getLogger(__name__)

GONE = "The error table {} is gone. The next run creates it again."
_PREFIX = "dq_errors_"
#: The settings that decide which status a row gets.
_DECIDING = ("status_column", "passed_status", "error_status", "held_status", "hold_by", "order_by")


class _Review(NamedTuple):
    table: CheckedTable
    passed_view: TableName | None
    #: The log's earlier entries for these state tables.
    entries: list[Row]
    tasks: Tasks


def locate(store: Store, settings: TableSettings, columns: TableColumns) -> CheckedTable:
    """The table with the state tables that it has, or would get. Changes nothing."""
    return CheckedTable(settings, columns, _state_tables(store, settings, columns, _entries(store), None))


def preflight(store: Store, settings: TableSettings, columns: TableColumns, claim: Claim) -> tuple[CheckedTable, Tasks]:
    """As `locate`, with the table's other tasks and the warnings and refusals of a real run."""
    review = _review(store, settings, columns, claim, writes=False)
    return review.table, review.tasks


@contextmanager
def registered(
    store: Store, settings: TableSettings, columns: TableColumns, claim: Claim
) -> Iterator[tuple[CheckedTable, Tasks]]:
    """Lock the table, and create the state tables that it lacks. Changed settings count if the block succeeds."""
    review = partial(_review, store, settings, columns, claim, writes=True)
    with store.engine.lock(columns.relation.name, store.schema):
        with store.engine.catalog.remembering():
            ready = _with_state_tables(known) if (known := review()).entries else None
        if ready:
            yield from _in_use(store, ready)
            return
    # All tables of the store share this lock, so it is held only to reserve names.
    with store.engine.lock(store.name(CHECKED_TABLE_LOG), store.schema):
        if not (reserved := review()).entries:
            reserved.entries.append(_entry(reserved.table, reserved.passed_view))
            store.append(CHECKED_TABLE_LOG, reserved.entries)
    with store.engine.lock(columns.relation.name, store.schema):
        yield from _in_use(store, _with_state_tables(known if (known := review()).entries else reserved))


def _with_state_tables(review: _Review) -> _Review:
    table = review.table
    state = table.state.create(table.name, with_statuses=table.columns.status is None)
    return review._replace(table=replace(table, state=state))


def _in_use(store: Store, review: _Review) -> Iterator[tuple[CheckedTable, Tasks]]:
    table, view, own, tasks = review
    entry = _entry(table, view)
    tasks.record(store)
    has_changed = any(own[-1][name] != value for name, value in entry.items())
    if view and not has_changed:
        keep_passed_view(table, view, is_outdated=False)
    yield table, tasks
    if has_changed:
        # A view is replaced before its entry but created after it, so the next run mends a crash in between.
        made = [earlier for earlier in own if view and earlier["passed_view"] == entry["passed_view"]]
        if view and made and _view_meaning(made[-1]) != _view_meaning(entry):
            keep_passed_view(table, view, is_outdated=True)
        store.append(CHECKED_TABLE_LOG, [entry])
        if view:
            keep_passed_view(table, view, is_outdated=False)


def _view_meaning(entry: Row) -> list[object]:
    settings = json.loads(entry["settings"])
    return [settings[name] for name in ("key", "status_column", "passed_status")]


def checked_table(store: Store, table: str, error_table: str | None = None) -> CheckedTable:
    """A table as it was last checked."""
    settings = last_settings(store, table, error_table)
    if settings is None:
        raise NotFound(f"{table} has never been checked with the store {store.schema}.")
    return locate(store, settings, TableColumns.resolve(settings, store.engine))


def error_table_of(store: Store, entry: Row) -> TableName:
    """Of a row of `dq_checked_tables`, without asking the catalog."""
    if _has_default_name(entry):
        return TableName(store.schema, _PREFIX + entry["name_suffix"])
    *schema, name = split_name(entry["error_table"])
    return TableName(SchemaName.parse(join_name(schema)), exact(name))


def state_of(store: Store, entry: Row) -> StateTables:
    """Of a row of `dq_checked_tables`. The checked table itself need not exist."""
    name = error_table_of(store, entry)
    if not (errors := store.engine.catalog.existing(name)):
        raise NotFound(GONE.format(entry["error_table"]))
    key = list(map(errors.column, json.loads(entry["settings"])["key"]))
    return StateTables.named(store, key, name, entry["name_suffix"])


def states_of(store: Store, table: Row) -> list[StateTables]:
    """Those that exist of the table with this `schema_name` and `table_name`."""
    latest = _last_entries(store, table["schema_name"], table["table_name"])
    return [state_of(store, entry) for entry in latest if store.engine.catalog.existing(error_table_of(store, entry))]


def all_settings(store: Store, table: str) -> list[TableSettings]:
    """The last of each of the table's error tables."""
    name = store.engine.catalog.name_of(table)
    entries = _last_entries(store, name.schema_name, name.name)
    return [TableSettings.parse(json.loads(entry["settings"])) for entry in entries]


def _last_entries(store: Store, schema_name: str, table_name: str) -> list[Row]:
    """One for each of the table's error tables."""
    own = (
        entry for entry in _entries(store) if (entry["schema_name"], entry["table_name"]) == (schema_name, table_name)
    )
    return list({entry["name_suffix"]: entry for entry in own}.values())


def last_settings(store: Store, table: str, error_table: str | None = None) -> TableSettings | None:
    name = store.engine.catalog.name_of(table)
    latest = {entry["error_table"]: entry for entry in _entries(store) if _is_for(entry, name)}
    latest = {identifier: entry for identifier, entry in latest.items() if exists(store, identifier)}
    if error_table:
        wanted = str(store.engine.catalog.name_or_new(error_table, store.schema))
        latest = {identifier: entry for identifier, entry in latest.items() if identifier == wanted}
    if not latest:
        return None
    # Of the error tables that we named, stewards mean the one that statuses depend on.
    defaults = sorted(filter(_has_default_name, latest.values()), key=lambda entry: _layout(entry).rank)
    latest = {identifier: entry for identifier, entry in latest.items() if entry not in defaults[:-1]}
    if len(latest) > 1:
        raise ConfigError(f"{name} has several error tables: {', '.join(latest)}. Choose one with --error-table.")
    (entry,) = latest.values()
    return TableSettings.parse({**json.loads(entry["settings"]), "error_table": entry["error_table"]})


def _has_default_name(entry: Row) -> bool:
    """By its last part, which stays the same when a DuckDB file is renamed."""
    return bool(entry["error_table"].split(".")[-1].strip('"').lower() == _PREFIX + entry["name_suffix"])


def _layout(entry: Row) -> Layout:
    return layout_of(TableSettings.parse(json.loads(entry["settings"])))


def exists(store: Store, identifier: str) -> bool:
    with suppress(NotFound):
        return bool(store.engine.catalog.relation(identifier))
    return False


def _entries(store: Store) -> list[Row]:
    return sorted(store.read_all(CHECKED_TABLE_LOG, *CHECKED_TABLE_LOG.columns), key=itemgetter("logged_at"))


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


def _state_tables(
    store: Store, settings: TableSettings, columns: TableColumns, entries: list[Row], tasks: Tasks | None
) -> StateTables:
    table = columns.relation.name
    named = store.engine.catalog.name_or_new(settings.error_table, store.schema) if settings.error_table else None
    layouts = defaultdict(list)
    for entry in entries:
        if _is_for(entry, table) and _has_default_name(entry):
            layouts[entry["name_suffix"]].append(_layout(entry))
    chosen = [tasks.choose_state(dict(reversed(layouts.items())))] if tasks else list(layouts)
    for entry in reversed(entries):
        suffix = entry["name_suffix"]
        name = named or TableName(store.schema, _PREFIX + suffix)
        if named and entry["error_table"] == str(named) and not _is_for(entry, table):
            raise ConfigError(f"{named} holds the errors of {entry['schema_name']}.{entry['table_name']}.")
        if _is_for(entry, table) and (entry["error_table"] == str(named) if named else suffix in chosen):
            key = json.loads(entry["settings"])["key"]
            if key == [column.name for column in columns.key]:
                return StateTables.named(store, columns.key, name, suffix)
            if not exists(store, entry["error_table"]):
                continue
            raise ConfigError(
                f"{entry['error_table']} records errors by the key {', '.join(key)}. "
                "List it in that order or, for another key, drop that table or name another `error_table`."
            )
    suffix = _free_suffix(store, table, (named, settings.key, *layouts), {entry["name_suffix"] for entry in entries})
    return StateTables.named(store, columns.key, named or TableName(store.schema, _PREFIX + suffix), suffix)


def _free_suffix(store: Store, table: TableName, distinction: object, taken: set[str]) -> str:
    plain = re.sub(r"[^a-z0-9_]+", "_", "_".join(table.parts[-2:]).lower())
    room = store.engine.dialect.capabilities.name_length - len(_PREFIX)
    is_free = plain not in taken and not store.engine.catalog.existing(TableName(store.schema, _PREFIX + plain))
    if len(plain) <= room and is_free:
        return plain
    digest = hashlib.sha256(f"{table} {distinction}".encode()).hexdigest()[:8]
    return f"{plain[: room - 9]}_{digest}"


def _review(store: Store, settings: TableSettings, columns: TableColumns, claim: Claim, writes: bool) -> _Review:
    """Locate the table, and refuse settings that would harm what exists."""
    entries, tasks = _entries(store), Tasks.read(store, columns.relation.name, claim)
    table = CheckedTable(settings, columns, _state_tables(store, settings, columns, entries, tasks))
    tasks = replace(tasks, own=replace(tasks.own, suffix=table.state.suffix))
    if conflict := tasks.conflict():
        if writes:
            tasks.record_refusal(store)
        raise conflict
    table.state.existing(table.state.errors)
    own = [entry for entry in entries if entry["name_suffix"] == table.state.suffix]
    view = store.engine.catalog.name_or_new(settings.passed_view, store.schema) if settings.passed_view else None
    if view and store.engine.catalog.existing(view) and all(entry["passed_view"] != str(view) for entry in own):
        raise ConfigError(
            f"`passed_view` names {view}, which exists and was not made by this check. Choose another name."
        )
    if own:
        _review_changes(TableSettings.parse(json.loads(own[-1]["settings"])), table)
    return _Review(table, view, own, tasks)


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
