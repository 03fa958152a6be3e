"""The columns of error and holds tables, and how older ones get those that they lack."""

import logging
from collections.abc import Mapping

import sqlalchemy as sa

from airflow_dq_provider.errors import PermissionDenied
from airflow_dq_provider.sql.expressions import Expr, Table
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import NAME, TEXT, TIMESTAMP, ColumnType
from airflow_dq_provider.store import registry
from airflow_dq_provider.store.claims import definition_of, task_name
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.schema import StoreSchema

log = logging.getLogger(__name__)

#: What every error table has, and is recognised by.
ERROR_COLUMNS = {
    **dict.fromkeys(["dq_rule_id", "dq_column", "dq_code", "dq_severity"], NAME),
    "dq_value": TEXT,
    "dq_run_id": NAME,
    **dict.fromkeys(["dq_found_at", "dq_resolved_at"], TIMESTAMP),
    **dict.fromkeys(["dq_resolution", "dq_resolved_by"], NAME),
    "dq_waiver_reason": TEXT,
    "dq_waiver_ended_at": TIMESTAMP,
    "dq_fingerprint": NAME,
}
#: Since format 2, in the order in which they are added.
ADDED_COLUMNS = {
    "dq_task": TEXT,
    "dq_definition": NAME,
    "dq_waiver_expires_at": TIMESTAMP,
    "dq_waiver_revoked_by": NAME,
}
#: What a holds table has gained: the group's `hold_by` values as text, for stewards.
ADDED_TO_HOLDS = {"dq_hold_by": NAME}
_ADDED = {ObjectKind.ERRORS: ADDED_COLUMNS, ObjectKind.HOLDS: ADDED_TO_HOLDS}
#: A table that has it has had its errors attributed.
_AFTER_ATTRIBUTION = "dq_waiver_expires_at"


def waiver_in_force(errors: sa.FromClause) -> Expr:
    """One that has expired counts until a run has checked its row again."""
    return sa.and_(errors.c.dq_resolution == "waived", errors.c.dq_waiver_ended_at.is_(None))


def is_standing(errors: sa.FromClause) -> Expr:
    return sa.or_(errors.c.dq_resolved_at.is_(None), waiver_in_force(errors))


def lacking(table: Relation, added: Mapping[str, ColumnType] = ADDED_COLUMNS) -> list[str]:
    present = {column.name.lower() for column in table.columns}
    return [name for name in added if name not in present]


def upgrade_all(store: StoreSchema) -> None:
    entries = sorted(registry.read(store), key=lambda each: str(each.name))
    for entry in (each for each in entries if each.kind in _ADDED):
        try:
            if table := store.engine.catalog.existing(entry.name):
                upgrade(store, entry.kind, table)
        except PermissionDenied as denied:
            log.warning("%s", denied)


def upgrade(store: StoreSchema, kind: ObjectKind, table: Relation) -> None:
    added = _ADDED.get(kind, {})
    for name in lacking(table, added):
        try:
            if name == _AFTER_ATTRIBUTION:
                _attribute(store, table.name)
            store.execute(store.engine.dialect.add_column(table.name, name, added[name]))
        except PermissionDenied as denied:
            raise PermissionDenied(
                f"{table.name} needs new columns, and this account may not add them ({denied}). Run its check or "
                "`dq migrate` once with the account that owns it."
            ) from denied


def _attribute(store: StoreSchema, name: TableName) -> None:
    """Give each standing error the task and the definition that the logs have for the run that found it."""
    if not (store.has("dq_run_log") and store.has("dq_rule_result_log")):
        return
    engine, errors = store.engine, Table(name, {**ERROR_COLUMNS, **ADDED_COLUMNS})
    runs = Table(TableName(store.schema, "dq_run_log"), ["dq_run_id", "dag_id", "task_id", "map_index"])
    results = Table(
        TableName(store.schema, "dq_rule_result_log"), ["dq_run_id", "rule_id", "rule_text", "severity", "logged_at"]
    )
    found = sa.select(*errors.c["dq_run_id", "dq_rule_id"]).where(is_standing(errors)).distinct().subquery("dq_found")
    is_result = sa.and_(results.c.dq_run_id == found.c.dq_run_id, results.c.rule_id == found.c.dq_rule_id)
    logged = sa.select(
        found, *runs.c["dag_id", "task_id", "map_index"], *results.c["rule_text", "severity"]
    ).select_from(found.join(runs, runs.c.dq_run_id == found.c.dq_run_id).outerjoin(results, is_result))
    finders = {
        (run, rule): (task_name(*task), text and definition_of(text, severity))
        for run, rule, *task, text, severity in engine.execute(logged.order_by(results.c.logged_at)).rows
    }
    if not finders:
        return
    plan = engine.plan(store.schema)
    columns = {"dq_run_id": NAME, "dq_rule_id": NAME, "dq_task": TEXT, "dq_definition": NAME}
    rows = [[*error, *finder] for error, finder in sorted(finders.items())]
    known = plan.values_table("finders", "List the runs that found errors", columns, rows)
    on = sa.and_(errors.c.dq_run_id == known.c.dq_run_id, errors.c.dq_rule_id == known.c.dq_rule_id)
    values = {column: known.c[column] for column in ("dq_task", "dq_definition")}
    plan.dml("Name each error's task and rule", engine.dialect.update_from(errors, known, on, values))
    engine.run(plan)
