"""`dq_store_objects`: the tables and views that belong to one of the user's tables, and what each is for."""

from dataclasses import dataclass, field
from enum import StrEnum

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.sql.expressions import Expr, Table
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.types import NAME, TIMESTAMP
from airflow_dq_provider.store.schema import StoreSchema, StoreTable


class ObjectKind(StrEnum):
    # Of a checked table
    ERRORS = "errors"
    HOLDS = "holds"
    HELD_VIEW = "held view"
    EVENT_LOG = "event log"
    STATUSES = "statuses"
    # Of a cleaned table
    CHANGE_LOG = "change log"
    PREVIEW_LOG = "preview log"
    ROW_DIGESTS = "row digests"
    # Of a merge's target
    UNDO_LOG = "undo log"


#: `object_schema` is NULL for the store's own, so that the store can be renamed or copied. A row may be repeated.
REGISTRY = StoreTable(
    "dq_store_objects",
    {
        **dict.fromkeys(["kind", "object_schema", "object_name", "schema_name", "table_name"], NAME),
        "logged_at": TIMESTAMP,
    },
    index=["object_name"],
)


@dataclass(frozen=True)
class Registered:
    kind: ObjectKind
    name: TableName
    #: The user's table. Unknown for a change log of format 1 whose runs were all pruned.
    schema_name: str | None = field(default=None, compare=False)
    table_name: str | None = field(default=None, compare=False)


def read(store: StoreSchema) -> set[Registered]:
    entries = store.table(REGISTRY)
    known = entries.c.kind.in_([kind.value for kind in ObjectKind])
    return {
        Registered(ObjectKind(entry["kind"]), _name(store, entry), entry["schema_name"], entry["table_name"])
        for entry in store.engine.fetch(sa.select(entries).where(known))
    }


def row(store: StoreSchema, entry: Registered) -> Row:
    owner = {"schema_name": entry.schema_name, "table_name": entry.table_name}
    return {"kind": entry.kind.value, **_place(store, entry.name), **owner}


def is_about(store: StoreSchema, entries: Table, name: TableName) -> list[Expr]:
    return [entries.c[column] == value for column, value in _place(store, name).items()]


def _place(store: StoreSchema, name: TableName) -> dict[str, str | None]:
    schema = None if name.schema == store.schema else str(name.schema)
    return {"object_schema": schema, "object_name": store.engine.dialect.stored_name(name.name)}


def _name(store: StoreSchema, entry: Row) -> TableName:
    schema = SchemaName.parse(entry["object_schema"]) if entry["object_schema"] else store.schema
    return TableName(schema, exact(entry["object_name"]))
