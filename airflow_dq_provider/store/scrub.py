"""What cleaning runs record: shared tables for their reports, and for each cleaned table the log of its changes."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Query
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import DOCUMENT, INTEGER, NAME, TEXT, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.store.run_log import RUN_LOG, last_try_view, of_last_try
from airflow_dq_provider.store.schema import StoreSchema, StoreTable, StoreView, latest_try

_PLACE = dict.fromkeys(["dq_run_id", "schema_name", "table_name"], NAME)

#: Since format 2. The digests are of the rules and of `where`, for an apply to compare with those of its preview.
ADDED_TO_CLEANINGS = dict.fromkeys(["preview_run_id", "rules_digest", "where_digest", "table_storage"], NAME)
ADDED_TO_SAMPLES = {"present_value": TEXT, "skip_reason": NAME}

#: Written before the run's transaction, so that an undo finds the changes even if the worker died at the commit.
CLEANING_LOG = StoreTable(
    "dq_cleaning_log",
    {
        **_PLACE,
        **dict.fromkeys(["run_mode", "undo_run_id", "change_table"], NAME),
        "key_columns": TEXT,
        "sql_text": DOCUMENT,
        "logged_at": TIMESTAMP,
        **ADDED_TO_CLEANINGS,
    },
    index=["dq_run_id"],
)
RESULT_LOG = StoreTable(
    "dq_cleaning_result_log",
    {
        **_PLACE,
        **dict.fromkeys(["rule_id", "column_name"], NAME),
        "description": TEXT,
        "rule_text": DOCUMENT,
        "cells_changed": INTEGER,
        "logged_at": TIMESTAMP,
    },
    index=["dq_run_id"],
)
SAMPLE_LOG = StoreTable(
    "dq_cleaning_sample_log",
    {
        **_PLACE,
        "row_key": TEXT,
        "column_name": NAME,
        **dict.fromkeys(["old_value", "new_value", "rule_ids"], TEXT),
        "outcome": NAME,
        "logged_at": TIMESTAMP,
        **ADDED_TO_SAMPLES,
    },
    index=["dq_run_id"],
)
CLEANINGS = latest_try("dq_cleanings", CLEANING_LOG)
RESULTS = last_try_view("dq_cleaning_results", RESULT_LOG)


def _samples(store: StoreSchema) -> Query:
    """A try that found nothing to change logs no sample, and must still hide those of the try before it."""
    samples, tries = of_last_try(store, SAMPLE_LOG).subquery("dq_samples"), store.table(CLEANINGS)
    same_try = sa.and_(samples.c.dq_run_id == tries.c.dq_run_id, samples.c.logged_at >= tries.c.logged_at)
    return sa.select(samples).join_from(samples, tries, same_try)


SAMPLES = StoreView("dq_cleaning_samples", _samples, needs=[RUN_LOG])
SHARED = (CLEANING_LOG, RESULT_LOG, SAMPLE_LOG, CLEANINGS, RESULTS, SAMPLES)

#: That someone was `asked` about a preview, who `approved` or `rejected` it, or who `started` a run that writes.
#: It is created with its first row.
DECISION_LOG = StoreTable(
    "dq_cleaning_decision_log",
    {**dict.fromkeys(["dq_run_id", "decision", "decided_by"], NAME), "logged_at": TIMESTAMP},
    index=["dq_run_id"],
)
DECISIONS = latest_try("dq_cleaning_decisions", DECISION_LOG)

CHANGE_COLUMNS = {
    "dq_column": NAME,
    **dict.fromkeys(["dq_old", "dq_new"], DOCUMENT),
    "dq_rules": TEXT,
    "dq_run_id": NAME,
    "dq_changed_at": TIMESTAMP,
    "dq_undone_by": NAME,
}
PREVIEW_COLUMNS = {name: type_ for name, type_ in CHANGE_COLUMNS.items() if name != "dq_undone_by"}
DIGEST_COLUMNS = {"dq_digests": ColumnType(Kind.TEXT, length=400), "dq_run_id": NAME, "dq_changed_at": TIMESTAMP}
#: The prefixes of a table's other logs are no longer, so their names fit too.
_CHANGES = "dq_changes"


def change_table_name(store: StoreSchema, table: TableName, key: Sequence[Column]) -> str:
    """The log holds the key in its own types, so another key, or a retyped one, starts another log."""
    identity = json.dumps([table.parts, [(column.name, column.type.native) for column in key]])
    digest = hashlib.sha256(identity.encode()).hexdigest()[:8]
    plain = re.sub(r"[^a-z0-9_]+", "_", "_".join([_CHANGES, *table.parts[-2:]]).lower())
    return f"{plain[: store.engine.dialect.capabilities.name_length - 9]}_{digest}"


@dataclass(frozen=True)
class TableLog:
    """A kind of log that each cleaned table has. Its rows start with that table's key."""

    prefix: str
    columns: Mapping[str, ColumnType]

    def table(self, change_table_name: str, key: Sequence[Column]) -> StoreTable:
        own_key = {exact(column.name): column.type for column in key}
        name = change_table_name.replace(_CHANGES, self.prefix, 1)
        return StoreTable(name, {**own_key, **self.columns}, index=list(own_key))


CHANGES = TableLog(_CHANGES, CHANGE_COLUMNS)
#: The cells that each try of a preview would change.
PREVIEWS = TableLog("dq_preview", PREVIEW_COLUMNS)
#: Rows as each try of a cleaning left them, by which an undo recognises them.
DIGESTS = TableLog("dq_digests", DIGEST_COLUMNS)
#: The same of previews. It is apart, because an account that previews may not be one that applies.
SEEN = TableLog("dq_seen", DIGEST_COLUMNS)
