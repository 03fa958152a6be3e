"""`dq_catalog`: the tables and columns that discovery found. The logs get a row only when something changes."""

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Query
from airflow_dq_provider.sql.types import BOOLEAN, DOCUMENT, INTEGER, NAME, TEXT, TIMESTAMP
from airflow_dq_provider.store.schema import StoreSchema, StoreTable, StoreView, latest

TABLE_KEY = ("schema_name", "table_name")
COLUMN_KEY = (*TABLE_KEY, "column_name")

ADDED, DROPPED, RETYPED = "added", "dropped", "retyped"
#: Any other difference, such as a new position or row estimate. It is stored, but not reported.
UPDATED = "updated"

TABLE_FACTS = {"table_type": NAME, "row_estimate": INTEGER}
COLUMN_FACTS = {
    "ordinal_position": INTEGER,
    "data_type": TEXT,
    "type_kind": NAME,
    "numeric_scale": INTEGER,
    **dict.fromkeys(["is_nullable", "is_padded", "is_nested"], BOOLEAN),
}

#: A row for each schema of a finished discovery, with its globs as JSON.
SCOPE_LOG = StoreTable(
    "dq_catalog_scope_log",
    {"dq_run_id": NAME, "schema_spelling": NAME, "globs": DOCUMENT, "logged_at": TIMESTAMP},
    index=["dq_run_id"],
)
TABLE_LOG = StoreTable(
    "dq_catalog_table_log",
    {**dict.fromkeys(["dq_run_id", *TABLE_KEY, "change_type"], NAME), **TABLE_FACTS, "logged_at": TIMESTAMP},
    index=TABLE_KEY,
)
COLUMN_LOG = StoreTable(
    "dq_catalog_column_log",
    {
        **dict.fromkeys(["dq_run_id", *COLUMN_KEY, "change_type"], NAME),
        **COLUMN_FACTS,
        "previous_type": TEXT,
        "logged_at": TIMESTAMP,
    },
    index=TABLE_KEY,
)


def current_tables(store: StoreSchema) -> Query:
    tables = latest(store.table(TABLE_LOG), TABLE_KEY).subquery("dq_tables")
    return sa.select(*tables.c[*TABLE_KEY, *TABLE_FACTS]).where(tables.c.change_type != DROPPED)


def current_columns(store: StoreSchema) -> Query:
    columns = latest(store.table(COLUMN_LOG), COLUMN_KEY).subquery("dq_columns")
    return sa.select(*columns.c[*COLUMN_KEY, *COLUMN_FACTS]).where(columns.c.change_type != DROPPED)


TABLES = StoreView("dq_catalog_tables", current_tables)


def _catalog(store: StoreSchema) -> Query:
    tables, columns = store.table(TABLES), current_columns(store).subquery("dq_current")
    same_table = sa.and_(*(columns.c[name] == tables.c[name] for name in TABLE_KEY))
    return sa.select(columns, *tables.c[*TABLE_FACTS]).join_from(columns, tables, same_table)


CATALOG = StoreView("dq_catalog", _catalog)


def _changes(store: StoreSchema) -> Query:
    log = store.table(COLUMN_LOG)
    shown = log.c["dq_run_id", *COLUMN_KEY, "change_type", "data_type", "previous_type"]
    return sa.select(*shown, log.c.logged_at.label("noticed_at")).where(log.c.change_type != UPDATED)


CHANGES = StoreView("dq_catalog_changes", _changes)

OBJECTS = (SCOPE_LOG, TABLE_LOG, COLUMN_LOG, TABLES, CATALOG, CHANGES)
