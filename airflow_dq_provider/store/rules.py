"""The tables and views that all rule checks share."""

import json
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Query, Select, cast
from airflow_dq_provider.sql.types import BOOLEAN, DOCUMENT, INTEGER, NAME, TEXT, TIMESTAMP
from airflow_dq_provider.store.run_log import last_try_view
from airflow_dq_provider.store.schema import StoreSchema, StoreTable, StoreView

#: They say whom a rule concerns, and are no part of its definition. Tags are a JSON list.
LABELS = {"owner": NAME, "tags": TEXT}
#: Where a rule is written: a place in a file, a rules table, or an operator's argument.
SOURCE = {"rule_source": TEXT}

#: The columns of `dq_rules` that format 1 lacks.
LATER_FIELDS = {
    "sql": DOCUMENT,
    "max_age": NAME,
    "group_by": TEXT,
    "equals_query": DOCUMENT,
    **dict.fromkeys(["equals_conn_id", "tolerance", "anomaly", "sensitivity", "ref_table"], NAME),
    "ref_columns": TEXT,
    **dict.fromkeys(["max_failed_rate", "max_failed_rows"], NAME),
    **LABELS,
}

#: Users edit this one. Its columns are a rule's fields.
RULES = StoreTable(
    "dq_rules",
    {
        **dict.fromkeys(["id", "table", "column"], NAME),
        "description": TEXT,
        **dict.fromkeys(["code", "severity"], NAME),
        "active": BOOLEAN,
        **dict.fromkeys(["where", "violated_when"], DOCUMENT),
        "check": NAME,
        "negate": BOOLEAN,
        "op": NAME,
        "value": DOCUMENT,
        "other_column": NAME,
        "query": DOCUMENT,
        **dict.fromkeys(["min", "max"], NAME),
        "pattern": DOCUMENT,
        "ignore_case": BOOLEAN,
        "values": DOCUMENT,
        **dict.fromkeys(["format", "library"], NAME),
        "columns": TEXT,
        **LATER_FIELDS,
    },
    index=["id"],
)

#: A row for each change that was made to `dq_rules` in the editor. The two versions are JSON objects of its cells.
RULE_CHANGES = StoreTable(
    "dq_rule_changes",
    {
        **dict.fromkeys(["rule_table", "rule_id", "change_type", "changed_by"], NAME),
        **dict.fromkeys(["old_rule", "new_rule"], DOCUMENT),
        "logged_at": TIMESTAMP,
    },
    index=["rule_id"],
)

RESULT_LOG = StoreTable(
    "dq_rule_result_log",
    {
        **dict.fromkeys(["dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity"], NAME),
        "description": TEXT,
        "rule_text": DOCUMENT,
        **dict.fromkeys(["rows_checked", "rows_passed", "rows_failed", "rows_waived"], INTEGER),
        "logged_at": TIMESTAMP,
        **LABELS,
        **SOURCE,
        "rows_late_failed": INTEGER,
    },
    index=["dq_run_id"],
)
RESULTS = last_try_view("dq_rule_results", RESULT_LOG)


def with_stored_tags(row: Mapping[str, Any]) -> dict[str, Any]:
    return {**row, "tags": json.dumps(row["tags"], ensure_ascii=False) if row["tags"] else None}


#: A row each time that a table is first checked, or checked with other settings.
CHECKED_TABLE_LOG = StoreTable(
    "dq_checked_table_log",
    {
        **dict.fromkeys(["schema_name", "table_name"], NAME),
        **dict.fromkeys(["error_table", "held_view", "passed_view"], TEXT),
        **dict.fromkeys(["passed_status", "error_status", "held_status"], INTEGER),
        "name_suffix": NAME,
        "settings": DOCUMENT,
        "logged_at": TIMESTAMP,
    },
    index=["table_name"],
)
CHECKED_TABLES = StoreView("dq_checked_tables", lambda store: store.latest(CHECKED_TABLE_LOG, by=["name_suffix"]))


def _status_codes(store: StoreSchema) -> Query:
    checked = store.table(CHECKED_TABLES)

    def listed(code: Expr, meaning: str) -> Select:
        return sa.select(
            cast(code, INTEGER).label("status_code"),
            cast(meaning, NAME).label("meaning"),
            checked.c.schema_name,
            checked.c.table_name,
        )

    return sa.union_all(
        listed(sa.literal(0), "pending"),
        listed(checked.c.passed_status, "passed"),
        listed(checked.c.error_status, "data quality error"),
        listed(checked.c.held_status, "held"),
    )


STATUS_CODES = StoreView("dq_status_codes", _status_codes)

SHARED = (RULES, RESULT_LOG, RESULTS, CHECKED_TABLE_LOG, CHECKED_TABLES, STATUS_CODES)
