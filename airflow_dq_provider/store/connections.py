"""Which connection a run's table is on, where that is not the store's own."""

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.types import NAME, TEXT, TIMESTAMP
from airflow_dq_provider.store.run_log import RUN_LOG, RUNS
from airflow_dq_provider.store.schema import StoreSchema, StoreTable, latest_try

CONNECTION_LOG = StoreTable(
    "dq_run_connection_log", {"dq_run_id": NAME, "conn_id": TEXT, "logged_at": TIMESTAMP}, index=["dq_run_id"]
)
CONNECTIONS = latest_try("dq_run_connections", CONNECTION_LOG)


def located_runs(store: StoreSchema, runs: sa.FromClause | None = None) -> sa.Subquery:
    """`dq_runs`, or these runs, with a column `conn_id`, which is NULL for the store's own connection."""
    runs, others = store.table(RUNS) if runs is None else runs, store.table(CONNECTIONS)
    if not store.has(CONNECTIONS):
        return sa.select(runs, cast(None, TEXT).label("conn_id")).subquery("dq_located")
    query = sa.select(runs, others.c.conn_id).outerjoin_from(runs, others, runs.c.dq_run_id == others.c.dq_run_id)
    return query.subquery("dq_located")


def is_on(runs: sa.FromClause, conn_id: str | None, schema_name: str, table_name: str) -> Expr:
    """Whether a located run is on this table, and not on its namesake elsewhere."""
    return sa.and_(runs.c.conn_id == conn_id, runs.c.schema_name == schema_name, runs.c.table_name == table_name)


def places(store: StoreSchema) -> list[Row]:
    """The `conn_id`, `schema_name` and `table_name` of each table that a run has worked on."""
    runs = located_runs(store, store.table(RUN_LOG))
    query = sa.select(*runs.c["conn_id", "schema_name", "table_name"]).where(runs.c.table_name.is_not(None))
    return store.read(RUN_LOG, query.distinct())
