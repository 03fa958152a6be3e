"""Reads the bank and the NULL expressions. Changes nothing, and does not create the store."""

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.sql.expressions import Select, Table
from airflow_dq_provider.store.base import Store, StoreView
from airflow_dq_provider.store.catalog import COLUMN_KEY
from airflow_dq_provider.store.dates import BANK, COLUMNS


def findings(store: Store, table: str | None = None) -> list[Row]:
    bank = _view(store, BANK)
    query = sa.select(bank).order_by(*bank.c[*COLUMN_KEY], bank.c.presence_count.desc(), bank.c.date_value)
    return _fetch(store, bank, query, table)


def scanned_columns(store: Store, table: str | None = None) -> list[Row]:
    """With their totals and NULL expressions."""
    columns = _view(store, COLUMNS)
    totals = ("extreme_values", "extreme_rows", "unlisted_values", "unlisted_rows")
    query = sa.select(*columns.c[*COLUMN_KEY, "is_nested", *totals, "null_expression"]).order_by(
        *columns.c[*COLUMN_KEY]
    )
    return _fetch(store, columns, query, table)


def _view(store: Store, view: StoreView) -> Table:
    if not store.has(view):
        raise ConfigError(f"No dates have been scanned into the store {store.schema}. Run `dq dates scan` first.")
    return store.table(view)


def _fetch(store: Store, view: Table, query: Select, table: str | None) -> list[Row]:
    if table:
        name = store.engine.catalog.relation(table).name
        query = query.where(view.c.schema_name == name.schema_name, view.c.table_name == str(name.name))
    return store.engine.fetch(query)
