"""One cleaning run or undo, from its arguments to its result."""

import json
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.scrub import decisions
from airflow_dq_provider.jobs.scrub.approved import Approved
from airflow_dq_provider.jobs.scrub.change_log import create_log, refuse_changes_in_another_log
from airflow_dq_provider.jobs.scrub.clean import Cleaning
from airflow_dq_provider.jobs.scrub.descriptor import CLEANING
from airflow_dq_provider.jobs.scrub.result import CleaningResult, RowKind, SkipReason
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.undo import Undo
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.runs import Run, recorded, warn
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
        kind = Undo if spec.undo_run_id else Approved if spec.preview_run_id else Cleaning
        work = kind.prepare(store, spec, relation, run.id)
        result, sql = _execute(work, place)
        per_rule = result.cells_per_rule()
        listed = [] if isinstance(work, Undo) else work.rule_rows
        rules = [rule | {"cells_changed": per_rule.get(rule["rule_id"], 0)} for rule in listed]
        samples = result.samples()
        store.append(RESULT_LOG, [place | _storable(rule) for rule in rules])
        store.append(SAMPLE_LOG, [place | _storable(sample) for sample in samples])
        rows, cells = result.count(RowKind.ROWS), result.count(RowKind.CELLS)
        if result.refused_by:
            summary.update(rows_refused=rows, cells_refused=cells, refused_by=result.refused_by)
        result.raise_if_refused(relation, spec.max_changed_rate, run.id)
        summary.update(rows_changed=rows, cells_changed=cells, applied=spec.apply)
        if spec.undo_run_id or spec.preview_run_id:
            summary["cells_skipped"] = result.count(RowKind.SKIPPED)
        if conflicts := result.counts_about(RowKind.UNIQUE_CONFLICT):
            summary["unique_conflicts"] = sum(conflicts.values())
        _warn(result, spec)
    return Outcome(summary, rules, samples, sql, store.identifier(work.table.log.full_name))


def _execute(work: Cleaning | Approved | Undo, place: dict[str, str]) -> tuple[CleaningResult, str]:
    """Log the try and run its plan. Also returns the SQL that applies it, which a preview shows too."""
    spec, table = work.spec, work.table
    store, engine = table.store, table.engine
    entry = {
        "run_mode": spec.mode,
        "undo_run_id": spec.undo_run_id,
        "preview_run_id": spec.preview_run_id,
        "change_table": table.change_table_name,
        "table_storage": table.storage,
        "key_columns": json.dumps([column.name for column in table.key]),
        **({} if isinstance(work, Undo) else work.definition),
    }
    if spec.mode == "apply":
        create_log(table, ObjectKind.CHANGE_LOG, table.change_table)
        create_log(table, ObjectKind.ROW_DIGESTS, table.digest_table)
    # Planned under the lock, so that the times in the change log are in the order of the commits.
    with engine.lock(table.relation.name, store.schema) if spec.apply else nullcontext():
        if spec.mode == "apply":
            refuse_changes_in_another_log(table, work.run_id)
        applying = work.plan(apply=True, at=(at := now()))
        sql = engine.script(applying)
        _refuse_too_long(engine, sql, "This run")
        room = engine.dialect.capabilities.statement_bytes
        # Nothing is cleaned that could not be undone. An undo's SQL is at most a few times as long.
        if not isinstance(work, Undo) and len(sql) * 4 > room:
            undo = Undo.foreseen(spec, work.run_id, work.ending.digests, work.states)
            _refuse_too_long(engine, engine.script(undo.plan(apply=True, at=at)), "The undo of this run")
        start = sql.encode()[: room // 2].decode(errors="ignore")  # escaping makes it longer
        store.append(CLEANING_LOG, [{**place, **entry, "sql_text": start, "logged_at": at}])
        try:
            return CleaningResult(engine.run(applying if spec.apply else work.plan(apply=False, at=at))), sql
        except BadSql:
            if isinstance(work, Cleaning):  # the others run no rules
                work.name_the_culprit()
            raise


def _refuse_too_long(engine: Engine, sql: str, sender: str) -> None:
    capabilities = engine.dialect.capabilities
    sent = [sql] if capabilities.bills_statements else sql.split(";\n")
    if (size := max(len(each.encode()) for each in sent)) > capabilities.statement_bytes:
        raise ConfigError(
            f"{sender} would send {size:,} bytes of SQL at once, and {engine.dialect.name} takes "
            f"{capabilities.statement_bytes:,}. Clean fewer columns in a run, with `rule_ids`."
        )


def _warn(result: CleaningResult, spec: Scrub) -> None:
    for columns, rows in result.counts_about(RowKind.UNIQUE_CONFLICT).items():
        warn(f"Applying this would fail: {rows:,} rows would break the UNIQUE constraint on ({columns}).")
    if spec.preview_run_id:
        if skipped := result.counts_about(RowKind.SKIPPED):
            reasons = ", ".join(f"{reason}: {cells:,}" for reason, cells in sorted(skipped.items()))
            warn(f"Some previewed cells stay as they are ({reasons}). Preview again to clean them.")
    elif cells := result.counts_about(RowKind.SKIPPED).get(SkipReason.UNRECOGNISED):
        warn(
            f"Cells that stay as they are because their key may belong to another row by now: {cells:,}. "
            "If it does not, undo with `force`."
        )


def _storable(row: dict[str, Any]) -> dict[str, Any]:
    """The row with NUL escaped. Values and patterns may hold it, SQL cannot, and the changes are committed by now."""
    return {name: cell.replace("\0", r"\x00") if isinstance(cell, str) else cell for name, cell in row.items()}
