"""One discovery: read the warehouse's catalog a schema at a time, and store how it differs from the last."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row, TableInfo
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.catalog.descriptor import DISCOVERY
from airflow_dq_provider.jobs.catalog.scope import Facts, Scope, matches
from airflow_dq_provider.jobs.catalog.spec import Discovery
from airflow_dq_provider.sql.expressions import count_rows
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import TEXT
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.catalog import (
    ADDED,
    CHANGES,
    COLUMN_KEY,
    COLUMN_LOG,
    DROPPED,
    OBJECTS,
    RETYPED,
    TABLE_KEY,
    TABLE_LOG,
    UPDATED,
    current_columns,
    current_tables,
)
from airflow_dq_provider.store.error_columns import ERROR_COLUMNS
from airflow_dq_provider.store.runs import Run, recorded, warn

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Inventory:
    tables: Facts = field(default_factory=dict)
    columns: Facts = field(default_factory=dict)
    #: The tables that the patterns do not cover.
    left_out: list[TableInfo] = field(default_factory=list)


@DISCOVERY.tried
def discover(store: Store, run: Run, spec: Discovery) -> dict[str, Any]:
    store.ensure(*OBJECTS)
    with recorded(store, run, DISCOVERY.name) as summary:
        scope = Scope.resolve(store, spec)
        with store.engine.lock(store.name(COLUMN_LOG), store.schema):
            found = _read_warehouse(scope)
            log.info("Storing what changed")
            for changes_log, key, stored, facts in (
                (COLUMN_LOG, COLUMN_KEY, current_columns(store), found.columns),
                (TABLE_LOG, TABLE_KEY, current_tables(store), found.tables),
            ):
                store.append(changes_log, list(_differences(run, key, scope.read(stored, key), facts)))
        scope.save(run.id)
        summary.update(tables=len(found.tables), columns=len(found.columns), **_count_changes(store, run.id))
        _judge_coverage(scope, found)
    return summary


def _judge_coverage(scope: Scope, found: _Inventory) -> None:
    """An empty schema is no mistake. Patterns that leave no table would keep every later task green for ever."""
    advice = "Check `schemas`, `include`, `exclude` and the account's rights."
    if not found.tables:
        if scope.globs.include or found.left_out:
            raise NotFound(f"No table matches the patterns. {advice}")
        warn(f"No table was found. {advice}")
    for glob in scope.globs.include:
        if not any(matches([glob], *scope.identifiers(*key)) for key in found.tables):
            warn(f"`include`: {glob!r} adds no table.")


def changes(store: Store, summary: Mapping[str, Any], most: int) -> list[Row]:
    """What a discovery noticed, with the dropped and retyped columns first."""
    if not any(summary[change] for change in (ADDED, DROPPED, RETYPED)):
        return []
    view, discovery_id = store.table(CHANGES), summary["dq_run_id"]
    order = (sa.case((view.c.change_type == ADDED, 1), else_=0), *view.c[*COLUMN_KEY])
    shown = view.c[*COLUMN_KEY, "change_type", "data_type", "previous_type"]
    return store.engine.fetch(sa.select(*shown).where(view.c.dq_run_id == discovery_id).order_by(*order).limit(most))


def _read_warehouse(scope: Scope) -> _Inventory:
    catalog, found = scope.store.engine.catalog, _Inventory()
    for done, (name, schema) in enumerate(scope.by_name.items()):
        progress = {"completed": done, "total": len(scope.schemas)}
        log.info("Reading the catalog of %s", schema, extra={"progress": progress})
        tables: list[TableInfo] = []
        for table in outside_stores(catalog.tables(schema)):
            (tables if scope.covers(name, table.name) else found.left_out).append(table)
        columns, nested = (catalog.columns(schema), catalog.nested_columns(schema)) if tables else ({}, {})
        for table in tables:
            own = columns.get(table.name, [])
            if is_error_table(own):
                continue
            table_type = "view" if table.is_view else "table"
            found.tables[name, table.name] = {"table_type": table_type, "row_estimate": table.row_estimate}
            for position, column in enumerate([*own, *nested.get(table.name, [])], 1):
                found.columns[name, table.name, column.name] = _facts(column, position, is_nested=position > len(own))
    return found


def is_error_table(columns: Sequence[Column]) -> bool:
    """Under any name and in any schema."""
    return ERROR_COLUMNS.keys() <= {column.name.lower() for column in columns}


def outside_stores(tables: Sequence[TableInfo]) -> Sequence[TableInfo]:
    """A store, ours or another, may share its schema with data, so its tables go by their names."""
    if all(table.name.casefold() != "dq_store" for table in tables):
        return tables
    return [table for table in tables if not table.name.casefold().startswith("dq_")]


def _facts(column: Column, position: int, is_nested: bool) -> Row:
    return {
        "ordinal_position": position,
        # Cut as the store would cut it, or a long struct would look retyped each time.
        "data_type": column.type.native and column.type.native[: TEXT.length],
        "type_kind": column.type.kind.value,
        "numeric_scale": column.type.scale,
        "is_nullable": column.nullable,
        "is_padded": column.type.padded,
        "is_nested": is_nested,
    }


def _differences(run: Run, key_names: Sequence[str], before: Facts, after: Facts) -> Iterator[Row]:
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if old == new or (old and new and _type_is_unknown(new)):
            continue
        old_type = old and old.get("data_type")
        if old is None or new is None:
            change = ADDED if old is None else DROPPED
        else:
            change = UPDATED if old_type == new.get("data_type") else RETYPED
        named = dict(zip(key_names, key, strict=True))
        yield {"dq_run_id": run.id, **named, **(new or {}), "change_type": change, "previous_type": old_type}


def _type_is_unknown(facts: Row) -> bool:
    """As in a Teradata view that is broken just now. What was known of the column then still stands."""
    return "data_type" in facts and facts["data_type"] is None


def _count_changes(store: Store, discovery_id: str) -> dict[str, int]:
    """Counted in the store, so that a retry still reports what an earlier try wrote."""
    view = store.table(CHANGES)
    query = sa.select(view.c.change_type, count_rows().label("dq_count")).where(view.c.dq_run_id == discovery_id)
    counts = {row["change_type"]: row["dq_count"] for row in store.engine.fetch(query.group_by(view.c.change_type))}
    return {change: counts.get(change, 0) for change in (ADDED, DROPPED, RETYPED)}
