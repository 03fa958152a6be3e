"""The tables of an ordinary site, with the types that tidy test tables lack, as each engine's catalog has them."""

from dataclasses import replace
from datetime import date
from importlib import import_module

import sqlalchemy as sa

from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.relation import Partitioning
from tests.support.warehouse import TYPES

# For each column: the facts in Teradata's dictionary, those in HANA's, and BigQuery's type.
_COLUMNS = {
    "code": (("CV", 20, None, None, 1, "C"), ("NVARCHAR", 20, None), "STRING(20)"),
    "branch": (("CF", 4, None, None, 1, "N"), ("NCHAR", 4, None), "STRING"),
    "name": (("CV", 40, None, None, 1, "N"), ("VARCHAR", 40, None), "STRING"),
    "widest": (("CV", 64_000, None, None, 2, "N"), ("NVARCHAR", 5000, None), "STRING"),
    "widest_latin": (("CV", 64_000, None, None, 1, "N"), ("VARCHAR", 5000, None), "STRING"),
    "body": (("CO", 2_097_088_000, None, None, 1, None), ("NCLOB", 2**31 - 1, None), "JSON"),
    "doc": (("JN", 16_776_192, None, None, 1, None), ("CLOB", 2**31 - 1, None), "JSON"),
    "place": (("UT", 16_776_192, None, None, 0, None), ("ST_GEOMETRY", 2**31 - 1, None), "GEOGRAPHY"),
    "sizes": (("A1", 100, None, None, 0, None), ("INTEGER ARRAY", 10, None), "ARRAY<INT64>"),
    "seen": (("TS", 19, None, 0, 0, None), ("SECONDDATE", 19, 0), "DATETIME"),
    "zoned": (("SZ", 25, None, 0, 0, None), ("TIMESTAMP", 27, 7), "TIMESTAMP"),
}
_PLAIN = {"day": "date", "fine": "timestamp", "status": "int"}
_ROWS = [
    {"code": "ab", "branch": "N", "name": "x 1", "widest": "a ", "widest_latin": "a ", "seen": "2024-01-02 10:00"},
    {"code": "AB", "branch": "S", "name": "20240102", "widest": "b", "widest_latin": "b", "seen": "2024-01-02 11:00"},
]
_NULL_KEY = {"branch": "S", "name": "y", "seen": "2024-01-02 12:00"}
_EVERY_ROW = {"day": "2024-01-02", "fine": "2024-01-02 10:00", "zoned": "2024-01-02 10:00Z", "status": 0}

SCHEMA = "site"
#: The statements that depend on these tables: those that name one, a work table, or a table that holds their key.
#: A cleaning's log is left out, since it repeats them as text.
OWN_STATEMENTS = (
    rf"""(?is)\A(?!DROP|\S+ \S+ \S+dq_cleaning_log).*(["`]{SCHEMA}["`.]|dq_work_|["`]dq_\w+_{SCHEMA}_|_undo_)"""
)
#: Fewer, for jobs whose other statements see only the key: those that read or write a table, and their work tables.
READS_AND_WRITES = rf"""(?is)["`]{SCHEMA}["`.]|\ACREATE MULTISET TABLE \S+dq_work_"""


def column_types(engine_name):
    catalog = import_module(f"airflow_dq_provider.engines.{engine_name}.catalog")
    place = ("teradata", "hana", "bigquery").index(engine_name)
    read = catalog.column_type if engine_name == "bigquery" else lambda facts: catalog._column_type(*facts)
    return {name: read(facts[place]) for name, facts in _COLUMNS.items()} | {n: TYPES[t] for n, t in _PLAIN.items()}


def tables(engine_name, with_null_key=False):
    """For `snapshot`."""
    types = column_types(engine_name)
    rows = [[(_EVERY_ROW | row).get(name) for name in types] for row in [*_ROWS, *[_NULL_KEY] * with_null_key]]
    return {f"{SCHEMA}.feed": (types, rows)}


def complete(engine, monkeypatch):
    """Make `branch` NOT NULL and add the view `recent`. On BigQuery, both then need a filter on `day`."""
    columns = engine.catalog.columns

    def with_required(*arguments):
        found = columns(*arguments).items()
        return {name: [replace(c, nullable=c.name.lower() != "branch") for c in own] for name, own in found}

    monkeypatch.setattr(engine.catalog, "columns", with_required)
    feed = engine.catalog.relation(f"{SCHEMA}.feed")
    engine.execute(engine.dialect.create_view(TableName(SchemaName(SCHEMA), "recent"), sa.select(feed.sql)))
    if engine.dialect.name == "BigQuery":
        by_day = dict.fromkeys(["feed", "recent"], Partitioning("day", date.min))
        monkeypatch.setattr(engine.catalog, "partitioning", lambda table: by_day.get(table.name))
