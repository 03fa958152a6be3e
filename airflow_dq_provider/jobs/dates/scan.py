"""Scans one chunk a table at a time. Each result is saved at once, so a later try starts with what is left."""

import logging
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row, retry_conflicts
from airflow_dq_provider.errors import TooComplex, WarehouseError
from airflow_dq_provider.jobs.dates.conditions import null_expression
from airflow_dq_provider.jobs.dates.descriptor import DATE_SCAN
from airflow_dq_provider.jobs.dates.query import findings_query
from airflow_dq_provider.jobs.dates.spec import Scanning, Thresholds
from airflow_dq_provider.jobs.dates.work import DueTable, load_chunk
from airflow_dq_provider.jobs.diagnosis import Failure, bisect
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.catalog import COLUMN_KEY, TABLE_KEY
from airflow_dq_provider.store.dates import FAILURE_LOG, SCAN_LOG, VALUE_LOG
from airflow_dq_provider.store.runs import Run, recorded

log = logging.getLogger(__name__)

#: The rows of `findings_query`, by their column's name.
Findings = dict[str, list[Row]]


@DATE_SCAN.tried
def scan_chunk(store: Store, run: Run, spec: Scanning) -> dict[str, Any]:
    started = time.monotonic()
    store.migrate()
    thresholds, tables = load_chunk(store, spec.chunk)
    scanner = _Scanner(store, run, spec.chunk.plan_id, thresholds)
    with recorded(store, run, DATE_SCAN.name) as summary:
        pending, scanned = scanner.resume(tables)
        tried = failed = 0
        for table in pending:
            # One table is always read, so that every run gets further.
            if tried and spec.time_budget is not None and time.monotonic() - started >= spec.time_budget:
                log.info("The time budget is used up. %d tables stay due.", len(pending) - tried)
                break
            progress = {"completed": tried, "total": len(pending)}
            log.info("Table %d of %d: %s", tried + 1, len(pending), table.name, extra={"progress": progress})
            if scanner.scan(table):
                scanned += len(table.columns)
            else:
                failed += 1
            tried += 1
        summary.update(columns_scanned=scanned, tables_failed=failed, tables_left=len(pending) - tried)
    return summary


@dataclass(frozen=True)
class _Scanner:
    store: Store
    run: Run
    plan_id: str
    thresholds: Thresholds

    def resume(self, tables: Sequence[DueTable]) -> tuple[list[DueTable], int]:
        """What is left of the tables, and how many of their columns the earlier tries of this run scanned."""
        scans = self.store.table(SCAN_LOG)
        query = sa.select(*scans.c[*COLUMN_KEY, "dq_run_id"]).where(scans.c.plan_id == self.plan_id)
        done = {row[:-1]: row[-1] for row in self.store.engine.execute(query).rows}
        left = (
            replace(table, columns=[column for column in table.columns if (*table.key, column.name) not in done])
            for table in tables
        )
        ours = sum(done.get((*table.key, column.name)) == self.run.id for table in tables for column in table.columns)
        return [table for table in left if table.columns], ours

    def scan(self, table: DueTable) -> bool:
        """Whether the table could be read."""
        entry = {
            **dict(zip(TABLE_KEY, table.key, strict=True)),
            "dq_run_id": self.run.id,
            "plan_id": self.plan_id,
            "logged_at": now(),
        }
        try:
            findings = self._read(table)
        except WarehouseError as error:
            # If the run was stopped or the connection is lost, this fails too and ends the task.
            self.store.append(FAILURE_LOG, [{**entry, "reason": str(error).replace("\0", "")}])
            log.warning("Could not read %s: %s", table.name, error)
            return False
        self._save(table, findings, entry)
        return True

    def _read(self, table: DueTable) -> Findings:
        """One query, or one for each half of the columns where they are more than the engine takes."""
        findings: Findings = {}
        for outcome in bisect(
            table.columns, lambda part: self._read_at_once(replace(table, columns=part)), (TooComplex,)
        ):
            if isinstance(outcome, Failure):
                raise outcome.error
            findings |= outcome
        return findings

    def _read_at_once(self, table: DueTable) -> Findings:
        engine = self.store.engine
        capabilities = engine.dialect.capabilities
        if len(table.columns) > min(capabilities.rules_per_scan, capabilities.group_by_items):
            raise TooComplex(f"{len(table.columns)} columns are more than one query takes.")
        query = findings_query(engine, table, self.thresholds)
        findings = defaultdict(list)
        for row in retry_conflicts(lambda: engine.fetch(query), engine.options.lock_timeout):
            findings[table.columns[row["dq_number"] - 1].name].append(row)
        return findings

    def _save(self, table: DueTable, findings: Findings, entry: Row) -> None:
        dialect, scan_id = self.store.engine.dialect, uuid4().hex
        values = [
            {
                "scan_id": scan_id,
                "column_name": name,
                # No SQL literal can hold a NUL.
                "date_value": row["dq_value"].removesuffix(dialect.blank_guard).replace("\0", r"\0"),
                "presence_count": row["dq_count"],
            }
            for name, rows in findings.items()
            for row in rows
            if row["dq_is_finding"]
        ]
        settings = {"settings_digest": self.thresholds.digest(table.filter), "table_filter": table.filter}
        columns = [
            {
                **entry,
                **settings,
                **_totals(findings.get(column.name, [])),
                "scan_id": scan_id,
                "column_name": column.name,
                "is_nested": column.is_nested,
                "null_expression": null_expression(column, self.thresholds, dialect),
            }
            for column in table.columns
        ]
        self.store.append(VALUE_LOG, values)
        self.store.append(SCAN_LOG, columns)


def _totals(found: Sequence[Row]) -> dict[str, int]:
    values, rows, nulled = (
        found[0][name] if found else 0 for name in ("dq_all_values", "dq_all_rows", "dq_nulled_rows")
    )
    listed = [row for row in found if row["dq_is_finding"]]
    return {
        "extreme_values": values,
        "extreme_rows": rows,
        "unlisted_values": values - len(listed),
        "unlisted_rows": rows - sum(row["dq_count"] for row in listed),
        "nulled_rows": nulled,
    }
