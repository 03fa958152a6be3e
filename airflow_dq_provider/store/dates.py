"""The bank of extreme dates, and the plans and scans behind it."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast
from airflow_dq_provider.sql.types import BOOLEAN, DOCUMENT, INTEGER, NAME, TEXT, TIMESTAMP
from airflow_dq_provider.store import catalog
from airflow_dq_provider.store.catalog import COLUMN_KEY, DROPPED, RETYPED, TABLE_KEY
from airflow_dq_provider.store.schema import StoreSchema, StoreTable, StoreView, latest

#: Each try of the planning task makes a plan of its own, so a chunk always means the same work.
PLAN_LOG = StoreTable(
    "dq_date_plan_log",
    {"plan_id": NAME, "dq_run_id": NAME, "thresholds": DOCUMENT, "logged_at": TIMESTAMP},
    index=["plan_id"],
)
#: A row for each column that a plan found due.
DUE_LOG = StoreTable(
    "dq_date_due_log",
    {
        "plan_id": NAME,
        **dict.fromkeys(["chunk_number", "queue_position"], INTEGER),
        **dict.fromkeys(["schema_spelling", "table_name", "column_name", "data_type", "type_kind"], NAME),
        **dict.fromkeys(["is_padded", "is_nested"], BOOLEAN),
        "table_filter": DOCUMENT,
        "logged_at": TIMESTAMP,
    },
    index=["plan_id", "table_name"],
)
#: Values count only once their column's row is in SCAN_LOG, which is written after them.
VALUE_LOG = StoreTable(
    "dq_date_value_log",
    {
        **dict.fromkeys(["scan_id", "column_name", "date_value"], NAME),
        "presence_count": INTEGER,
        "logged_at": TIMESTAMP,
    },
    index=["scan_id", "column_name"],
)
#: A row for each column that was read, clean ones too. `logged_at` is when the reading began.
SCAN_LOG = StoreTable(
    "dq_date_scan_log",
    {
        **dict.fromkeys([*COLUMN_KEY, "dq_run_id", "plan_id", "scan_id", "settings_digest"], NAME),
        "is_nested": BOOLEAN,
        **dict.fromkeys(["extreme_values", "extreme_rows", "unlisted_values", "unlisted_rows"], INTEGER),
        **dict.fromkeys(["null_expression", "table_filter"], DOCUMENT),
        "logged_at": TIMESTAMP,
        # The rows that `null_expression` changes: the extreme and the accepted. NULL for a scan of format 1.
        "nulled_rows": INTEGER,
    },
    index=TABLE_KEY,
)
FAILURE_LOG = StoreTable(
    "dq_date_failure_log",
    {**dict.fromkeys([*TABLE_KEY, "dq_run_id", "plan_id"], NAME), "reason": TEXT, "logged_at": TIMESTAMP},
    index=TABLE_KEY,
)


def _standing(
    store: StoreSchema, log: StoreTable, key: Sequence[str], time: str, *endings: tuple[Table, Expr]
) -> Select:
    """The latest row of `log` for each key, unless one of the `endings`, rows of other logs, came after it.

    A UNION and not NOT EXISTS, whose size PostgreSQL would misjudge. Large objects are kept out of it, for Teradata.
    """
    rows = store.table(log)
    columns = {name: type_ for name, type_ in log.columns.items() if type_ != DOCUMENT and name in rows.c}

    def blanked(other: Table, condition: Expr) -> Select:
        shared = {name: other.c[name] for name in (*key, "logged_at")}
        cells = (shared.get(name, cast(None, type_)).label(name) for name, type_ in columns.items())
        return sa.select(*cells).where(condition)

    events = sa.union_all(sa.select(*rows.c[*columns]), *(blanked(*ending) for ending in endings))
    last = latest(events.subquery("dq_events"), key).subquery("dq_last")
    shown = (column.label(time) if column.name == "logged_at" else column for column in last.c)
    return sa.select(*shown).where(last.c.dq_run_id.is_not(None))


def _latest_scans(store: StoreSchema) -> Query:
    changes = store.table(catalog.COLUMN_LOG)
    gone = changes.c.change_type.in_([DROPPED, RETYPED])
    return _standing(store, SCAN_LOG, COLUMN_KEY, "last_checked_at", (changes, gone))


LATEST_SCANS = StoreView("dq_date_latest_scans", _latest_scans)


def _columns(store: StoreSchema) -> Query:
    scans, log = store.table(LATEST_SCANS), store.table(SCAN_LOG)
    same_scan = sa.and_(scans.c.scan_id == log.c.scan_id, scans.c.column_name == log.c.column_name)
    shown = sorted([*scans.c, log.c.null_expression, log.c.table_filter], key=lambda each: each.name == "nulled_rows")
    return sa.select(*shown).join_from(scans, log, same_scan)  # a column that was added later comes last


COLUMNS = StoreView("dq_date_columns", _columns)


def _failures(store: StoreSchema) -> Query:
    changes = store.table(catalog.TABLE_LOG)
    endings = (store.table(SCAN_LOG), sa.true()), (changes, changes.c.change_type == DROPPED)
    return _standing(store, FAILURE_LOG, TABLE_KEY, "last_tried_at", *endings)


FAILURES = StoreView("dq_date_failures", _failures)


def with_values(store: StoreSchema, scans: sa.FromClause) -> sa.Join:
    values = store.table(VALUE_LOG)
    return scans.join(values, sa.and_(*(scans.c[name] == values.c[name] for name in VALUE_LOG.index)))


def _bank(store: StoreSchema) -> Query:
    scans = store.table(LATEST_SCANS)
    found = with_values(store, scans)
    shown = (*scans.c[*COLUMN_KEY], *found.right.c["date_value", "presence_count"], scans.c.last_checked_at)
    return sa.select(*shown).select_from(found)


BANK = StoreView("dq_extreme_dates", _bank)

OBJECTS = (*catalog.OBJECTS, PLAN_LOG, DUE_LOG, VALUE_LOG, SCAN_LOG, FAILURE_LOG, LATEST_SCANS, COLUMNS, FAILURES, BANK)
