"""Ties each checked table to its ledger, and remembers its settings."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.rules.changes import review_settings
from airflow_dq_provider.jobs.rules.feed import Layout
from airflow_dq_provider.jobs.rules.passed_view import keep_passed_view
from airflow_dq_provider.jobs.rules.spec import FeedSettings
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.ledger import Ledger
from airflow_dq_provider.store.rules import FEED_LOG

_PREFIX = "dq_errors_"


@dataclass(frozen=True)
class CheckedTable:
    settings: FeedSettings
    layout: Layout
    ledger: Ledger


def locate(store: Store, settings: FeedSettings, layout: Layout) -> Ledger:
    """The ledger that the table has, or would get. Changes nothing."""
    return _locate(store, settings, layout, _entries(store))[0]


def rehearse(store: Store, settings: FeedSettings, layout: Layout) -> Ledger:
    """As `locate`, with the warnings and refusals of a real run."""
    return _review(store, settings, layout)[0]


@contextmanager
def registered(store: Store, settings: FeedSettings, layout: Layout) -> Iterator[Ledger]:
    """Claim a ledger for the table, and create what is missing of it. Changed settings count if the block succeeds."""
    engine = store.engine

    def keep_view(is_outdated: bool) -> None:
        if settings.passed_view:
            view = engine.catalog.name_or_new(settings.passed_view, store.schema)
            keep_passed_view(view, layout, settings.passed_status, ledger, is_outdated)

    with engine.lock(store.name(FEED_LOG), store.schema):
        ledger, entry, own = _review(store, settings, layout)
        if not own:
            store.append(FEED_LOG, [entry])
        ledger.create(with_states=layout.status is None)
        has_changed = bool(own) and any(own[-1][name] != value for name, value in entry.items())
        if not has_changed:
            keep_view(is_outdated=False)
    yield ledger
    if has_changed:
        # A view is replaced before its entry but created after it, so the next run mends a crash in between.
        with engine.lock(store.name(FEED_LOG), store.schema):
            if any(earlier["passed_view"] == entry["passed_view"] for earlier in own):
                keep_view(is_outdated=True)
            store.append(FEED_LOG, [entry])
            keep_view(is_outdated=False)


def _review(store: Store, settings: FeedSettings, layout: Layout) -> tuple[Ledger, Row, list[Row]]:
    """The ledger, the entry for these settings, and the ledger's earlier entries."""
    engine, table, entries = store.engine, layout.relation.name, _entries(store)
    ledger, suffix = _locate(store, settings, layout, entries)
    ledger.existing(ledger.errors)
    own = [entry for entry in entries if entry["name_suffix"] == suffix]
    view = settings.passed_view and engine.catalog.name_or_new(settings.passed_view, store.schema)
    if view and engine.catalog.existing(view) and all(entry["passed_view"] != str(view) for entry in own):
        raise ConfigError(
            f"`passed_view` names {view}, which exists and was not made by this check. Choose another name."
        )
    if own:
        review_settings(FeedSettings.parse(json.loads(own[-1]["settings"])), settings, layout, ledger)
    entry = {
        **settings.model_dump(include={"passed_status", "error_status", "held_status"}),
        "schema_name": table.schema_name,
        "table_name": table.name,
        "error_table": store.identifier(ledger.errors.name),
        "held_view": store.identifier(store.name(ledger.held_view)),
        "passed_view": view and str(view),
        "name_suffix": suffix,
        "settings": json.dumps(_remembered(settings, layout)),
    }
    return ledger, entry, own


def checked_table(store: Store, table: str, error_table: str | None = None) -> CheckedTable:
    """A table as it was last checked."""
    settings = last_settings(store, table, error_table)
    if settings is None:
        raise NotFound(f"{table} has never been checked with the store {store.schema}.")
    layout = Layout.resolve(settings, store.engine)
    return CheckedTable(settings, layout, locate(store, settings, layout))


def last_settings(store: Store, table: str, error_table: str | None = None) -> FeedSettings | None:
    name = store.engine.catalog.relation(table).name
    latest = {entry["error_table"]: entry for entry in _entries(store) if _is_for(entry, name)}
    latest = {spelling: entry for spelling, entry in latest.items() if _exists(store, spelling)}
    if error_table:
        wanted = str(store.engine.catalog.name_or_new(error_table, store.schema))
        latest = {spelling: entry for spelling, entry in latest.items() if spelling == wanted}
    if not latest:
        return None
    if len(latest) > 1:
        raise ConfigError(f"{name} has several error tables: {', '.join(latest)}. Choose one with --error-table.")
    (entry,) = latest.values()
    return FeedSettings.parse({**json.loads(entry["settings"]), "error_table": entry["error_table"]})


def _exists(store: Store, spelling: str) -> bool:
    with suppress(NotFound):
        return bool(store.engine.catalog.relation(spelling))
    return False


def _entries(store: Store) -> list[Row]:
    entries = store.table(FEED_LOG)
    columns = (column for column in entries.c if column.name != "logged_at")
    return store.engine.fetch(sa.select(*columns).order_by(entries.c.logged_at)) if store.has(FEED_LOG) else []


def _is_for(entry: Row, table: TableName) -> bool:
    return (entry["schema_name"], entry["table_name"]) == (table.schema_name, table.name)


def _remembered(settings: FeedSettings, layout: Layout) -> dict[str, Any]:
    fields = settings.model_dump(include=set(FeedSettings.model_fields), exclude={"error_table"})
    return {**fields, "table": str(layout.relation.name), "key": [column.name for column in layout.key]}


def _locate(store: Store, settings: FeedSettings, layout: Layout, entries: list[Row]) -> tuple[Ledger, str]:
    table = layout.relation.name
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
            if key == [column.name for column in layout.key]:
                return Ledger(store, layout.key, name, suffix), suffix
            if not _exists(store, entry["error_table"]):
                continue
            raise ConfigError(
                f"{entry['error_table']} records errors by the key {', '.join(key)}. "
                "List it in that order or, for another key, drop that table or name another `error_table`."
            )
    suffix = _free_suffix(store, table, (named, settings.key), {entry["name_suffix"] for entry in entries})
    return Ledger(store, layout.key, named or TableName(store.schema, _PREFIX + suffix), suffix), suffix


def _free_suffix(store: Store, table: TableName, distinction: object, taken: set[str]) -> str:
    plain = re.sub(r"[^a-z0-9_]+", "_", "_".join(table.parts[-2:]).lower())
    room = store.engine.dialect.capabilities.name_length - len(_PREFIX)
    is_free = plain not in taken and not store.engine.catalog.existing(TableName(store.schema, _PREFIX + plain))
    if len(plain) <= room and is_free:
        return plain
    digest = hashlib.sha256(f"{table} {distinction}".encode()).hexdigest()[:8]
    return f"{plain[: room - 9]}_{digest}"
