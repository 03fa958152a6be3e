"""One cleaning run or undo, from its arguments to its result."""

import json
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.scrub import decisions
from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.change_log import refuse_changes_in_another_log
from airflow_dq_provider.jobs.scrub.clean import Cleaning
from airflow_dq_provider.jobs.scrub.descriptor import CLEANING
from airflow_dq_provider.jobs.scrub.result import CleaningResult, RowKind
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.undo import Undo
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.runs import Run, recorded
from airflow_dq_provider.store.scrub import CLEANING_LOG, RESULT_LOG, SAMPLE_LOG, SHARED


@dataclass(frozen=True)
class Outcome:
    #: The operator's result.
    summary: dict[str, Any]
    #: Rows of dq_cleaning_results and of dq_cleaning_samples.
    rules: list[dict[str, Any]]
    samples: list[dict[str, Any]]
    #: What applying sends, or would send.
    sql: str
    change_table: str


@CLEANING.tried
def scrub(store: Store, run: Run, spec: Scrub) -> Outcome:
    """Clean a table or undo a cleaning, as a preview or for good."""
    spec = spec.with_where_for(store.engine.dialect)
    relation = store.engine.catalog.relation(spec.table)
    if spec.apply and relation.is_view:
        raise ConfigError(f"{relation.name} is a view. Clean the table behind it.")
    place = {"dq_run_id": run.id, "schema_name": relation.name.schema_name, "table_name": str(relation.name.name)}
    store.ensure(*SHARED)
    with recorded(store, run, CLEANING.name, relation.name) as summary:
        if spec.apply and run.started_by:
            decisions.record(store, run.id, "started", run.started_by)
        work = (Undo if spec.undo_run_id else Cleaning).prepare(store, spec, relation, run.id)
        result, sql = _execute(work, place)
        rules = _rule_results(work.rules, result) if isinstance(work, Cleaning) else []
        samples = result.samples()
        store.append(RESULT_LOG, [place | _storable(rule) for rule in rules])
        store.append(SAMPLE_LOG, [place | _storable(sample) for sample in samples])
        rows, cells = result.count(RowKind.ROWS), result.count(RowKind.CELLS)
        if result.refused_by:
            summary.update(rows_refused=rows, cells_refused=cells, refused_by=result.refused_by)
        result.raise_if_refused(relation, spec.max_changed_rate, run.id)
        summary.update(rows_changed=rows, cells_changed=cells, applied=spec.apply)
        if spec.undo_run_id:
            summary["cells_skipped"] = result.count(RowKind.SKIPPED)
    return Outcome(summary, rules, samples, sql, store.identifier(work.table.log.full_name))


def _execute(work: Cleaning | Undo, place: dict[str, str]) -> tuple[CleaningResult, str]:
    """Log the try and run its plan. Also returns the SQL that applies it, which a preview shows too."""
    spec, table = work.spec, work.table
    store, engine = table.store, table.engine
    entry = {
        "run_mode": spec.mode,
        "undo_run_id": spec.undo_run_id,
        "change_table": table.change_table_name,
        "key_columns": json.dumps([column.name for column in table.key]),
    }
    if spec.apply and not store.has(log := table.change_table):
        creation = engine.dialect.create_table(store.name(log), log.columns, log.index)
        store.create_for(table.relation.name, ObjectKind.CHANGE_LOG, store.name(log), creation)
    # Planned under the lock, so that the times in the log of changes are in the order of the commits.
    with engine.lock(table.relation.name, store.schema) if spec.apply else nullcontext():
        if spec.mode == "apply":
            refuse_changes_in_another_log(table, work.run_id)
        applying = work.plan(apply=True)
        sql = engine.script(applying)
        store.append(CLEANING_LOG, [{**place, **entry, "sql_text": sql}])
        try:
            return CleaningResult(engine.run(applying if spec.apply else work.plan(apply=False))), sql
        except BadSql:
            if isinstance(work, Cleaning):  # an undo runs none of the user's SQL
                work.name_the_culprit()
            raise


def _rule_results(rules: Sequence[BoundCleaning], result: CleaningResult) -> list[dict[str, Any]]:
    cells = result.cells_per_rule()
    return [
        {
            "rule_id": bound.rule.id,
            "column_name": bound.column.name,
            "description": bound.rule.description,
            "rule_text": bound.rule.text,
            "cells_changed": cells.get(bound.rule.id, 0),
        }
        for bound in rules
    ]


def _storable(row: dict[str, Any]) -> dict[str, Any]:
    """The row with NUL escaped. Values and patterns may hold it, SQL cannot, and the changes are committed by now."""
    return {name: cell.replace("\0", r"\x00") if isinstance(cell, str) else cell for name, cell in row.items()}
