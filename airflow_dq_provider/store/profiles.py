"""Stored profiles. A try writes its heading last, and the views show only tries that have one."""

import json
from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.sql.expressions import Expr, Query
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import BOOLEAN, DOCUMENT, FLOAT, INTEGER, NAME, TEXT, TIMESTAMP
from airflow_dq_provider.store.run_log import last_try_view
from airflow_dq_provider.store.schema import StoreSchema, StoreTable, StoreView, latest, now

STATISTICS = ("min_val", "first_quartile", "median", "mean_val", "third_quartile", "max_val")
_PROFILE_KEY = ("dq_run_id", "schema_name", "table_name")
_LISTS = ("top_values", "histogram", "suggested_rules")

HEADING_LOG = StoreTable(
    "dq_profiled_table_log",
    {
        **dict.fromkeys(_PROFILE_KEY, NAME),
        "logical_date": TIMESTAMP,
        "row_filter": TEXT,
        "sample_percent": FLOAT,
        **dict.fromkeys(["row_count", "column_count", "drift_count"], INTEGER),
        "previous_run_id": NAME,
        # Equal for profiles of the same rows, and of the same choice of columns. The second is NULL for all columns.
        **dict.fromkeys(["rows_digest", "columns_digest"], NAME),
        "logged_at": TIMESTAMP,
    },
    index=["dq_run_id"],
)
HEADINGS = last_try_view("dq_profiled_tables", HEADING_LOG, by=_PROFILE_KEY)

COLUMN_FIELDS = {
    "column_name": NAME,
    "ordinal_position": INTEGER,
    "data_type": TEXT,
    **dict.fromkeys(STATISTICS, TEXT),
    **dict.fromkeys(["distinct_vals", "null_vals", "total_count"], INTEGER),
    "suggested_type": TEXT,
    "summary_of": NAME,
    "is_approximate": BOOLEAN,
    **dict.fromkeys(["nan_vals", "infinite_vals", "empty_vals"], INTEGER),
    **dict.fromkeys(["null_share", "min_number", "max_number"], FLOAT),
    **dict.fromkeys(_LISTS, DOCUMENT),
    "problem": TEXT,
}
COLUMN_LOG = StoreTable(
    "dq_profile_log", {**dict.fromkeys(_PROFILE_KEY, NAME), **COLUMN_FIELDS, "logged_at": TIMESTAMP}, ["dq_run_id"]
)

DRIFT_LOG = StoreTable(
    "dq_profile_drift_log",
    {
        **dict.fromkeys([*_PROFILE_KEY, "column_name", "kind"], NAME),
        **dict.fromkeys(["previous_val", "current_val"], TEXT),
        **dict.fromkeys(["change", "threshold"], FLOAT),
        "logged_at": TIMESTAMP,
    },
    index=["dq_run_id"],
)


def _with_heading(name: str, log: StoreTable, *shown: str) -> StoreView:
    def query(store: StoreSchema) -> Query:
        rows, headings = store.table(log), store.table(HEADINGS)
        same_try = sa.and_(*(rows.c[key] == headings.c[key] for key in (*_PROFILE_KEY, "logged_at")))
        return sa.select(rows, *(headings.c[field] for field in shown)).join_from(rows, headings, same_try)

    return StoreView(name, query)


PROFILES = _with_heading("dq_profiles", COLUMN_LOG, "logical_date", "row_filter", "sample_percent")
DRIFT = _with_heading("dq_profile_drift", DRIFT_LOG, "logical_date", "previous_run_id")

SHARED = (HEADING_LOG, HEADINGS, COLUMN_LOG, PROFILES, DRIFT_LOG, DRIFT)


def save(store: StoreSchema, heading: Row, columns: Sequence[Row], drift: Sequence[Row]) -> None:
    shared = {key: heading[key] for key in _PROFILE_KEY} | {"logged_at": now()}
    encoded = [row | {name: json.dumps(row[name]) for name in _LISTS if row[name] is not None} for row in columns]
    for log, rows in ((COLUMN_LOG, encoded), (DRIFT_LOG, drift), (HEADING_LOG, [heading])):
        store.append(log, [row | shared for row in rows])


def previous(store: StoreSchema, heading: Row) -> tuple[str | None, list[Row]]:
    """The run and columns of the profile that was read last, of the same rows and of the same columns or all.

    Logical dates play no part: every run reads the table as it is now, and a scheduled run's date lies in the past.
    """
    # A profile stays the one to compare with even if a later try of its run failed.
    headings = latest(store.table(HEADING_LOG), _PROFILE_KEY).subquery("dq_headings")
    chosen = [headings.c.columns_digest == heading["columns_digest"]] if heading["columns_digest"] else []
    return _last(
        store,
        headings,
        headings.c.rows_digest == heading["rows_digest"],
        sa.or_(headings.c.columns_digest.is_(None), *chosen),
        headings.c.dq_run_id != heading["dq_run_id"],
    )


def of_run(store: StoreSchema, run_id: str, table: TableName) -> list[Row]:
    """A stored profile's columns, each with its `row_filter` and `sample_percent`. Empty if there is none."""
    if not store.has(PROFILES):
        return []
    headings, key = store.table(HEADINGS), (run_id, table.schema_name, str(table.name))
    is_it = [headings.c[name] == value for name, value in zip(_PROFILE_KEY, key, strict=True)]
    found = store.engine.fetch(sa.select(headings.c.row_filter, headings.c.sample_percent).where(*is_it))
    return [row | found[0] for row in _last(store, headings, *is_it)[1]] if found else []


def _last(store: StoreSchema, headings: sa.FromClause, *conditions: Expr) -> tuple[str | None, list[Row]]:
    log, same_try = store.table(COLUMN_LOG), [headings.c[key] for key in (*_PROFILE_KEY, "logged_at")]
    recency = sa.func.row_number().over(order_by=headings.c.logged_at.desc())
    ranked = sa.select(*same_try, recency.label("dq_recency")).where(*conditions).subquery("dq_ranked")
    rows = store.engine.fetch(
        sa.select(log.c.dq_run_id, *(log.c[name] for name in COLUMN_FIELDS))
        .join_from(log, ranked, sa.and_(*(log.c[key.name] == ranked.c[key.name] for key in same_try)))
        .where(ranked.c.dq_recency == 1)
        .order_by(log.c.ordinal_position)
    )
    decoded = [row | {name: json.loads(row[name]) for name in _LISTS if row[name] is not None} for row in rows]
    return (rows[0]["dq_run_id"] if rows else None), decoded
