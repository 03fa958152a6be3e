"""`dq_history_loads`: every merge that was written to a target."""

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import INTEGER, NAME, TIMESTAMP
from airflow_dq_provider.store.schema import StoreSchema, StoreTable, latest_try

#: A row is added in the transaction that changes the target, so the two cannot disagree.
LOAD_LOG = StoreTable(
    "dq_history_load_log",
    {
        **dict.fromkeys(["dq_run_id", "schema_name", "table_name"], NAME),
        # Counts up for each target. Workers' clocks cannot be trusted to order the loads.
        "load_number": INTEGER,
        "load_mode": NAME,
        # How the periods were written, which the rows themselves do not tell.
        "target_form": NAME,
        "as_of": TIMESTAMP,
        # NULL for a full merge.
        "restated_from": TIMESTAMP,
        # Of an extension: the table in the store that tells what it changed.
        "undo_table": NAME,
        **dict.fromkeys(["rows_written", "earlier_differences", "target_rows"], INTEGER),
        "logged_at": TIMESTAMP,
        # 1 if `as_of` is the moment at which someone triggered the run.
        "by_hand": INTEGER,
        # They tell a repeat of a load from another task's load with the same `as_of`.
        **dict.fromkeys(["task", "sources_digest"], NAME),
    },
    index=["table_name"],
)
LOADS = latest_try("dq_history_loads", LOAD_LOG)

#: The zones that a target's loads read dates and zoneless timestamps in, from `load_number` on. Format 1 kept none.
LOAD_ZONES = StoreTable(
    "dq_history_zones",
    {
        **dict.fromkeys(["schema_name", "table_name"], NAME),
        "load_number": INTEGER,
        **dict.fromkeys(["day_zone", "clock_zone"], NAME),
    },
    index=["table_name"],
)


def last_row(store: StoreSchema, item: StoreTable, target: TableName) -> Row | None:
    """The target's row of the highest load number, in the log of loads or of zones."""
    rows = store.table(item)
    query = sa.select(rows).where(rows.c.schema_name == target.schema_name, rows.c.table_name == str(target.name))
    return next(iter(store.read(item, query.order_by(rows.c.load_number.desc()).limit(1))), None)
