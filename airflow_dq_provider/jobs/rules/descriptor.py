"""A rule check's title, summary, page and lineage, and what pruning keeps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.descriptor import (
    Assertion,
    Details,
    JobDescriptor,
    PageAddress,
    Quality,
    RuleText,
)
from airflow_dq_provider.jobs.rules import findings
from airflow_dq_provider.jobs.rules.labels import with_labels
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.sweep import Sweep, last_of
from airflow_dq_provider.sql.expressions import Select, Table, exists
from airflow_dq_provider.sql.types import NAME, TIMESTAMP
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.claims import CLAIM_LOG
from airflow_dq_provider.store.connections import CONNECTION_LOG, located_runs
from airflow_dq_provider.store.error_columns import ERROR_COLUMNS, waiver_in_force
from airflow_dq_provider.store.measurements import MEASUREMENT_LOG, SAMPLE_LOG
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.rules import CHECKED_TABLES, RESULT_LOG
from airflow_dq_provider.store.run_log import run_date
from airflow_dq_provider.store.runs import counts
from airflow_dq_provider.store.schema import table_label
from airflow_dq_provider.store.state_tables import Event

_MOST_RULES = 20
#: How much of each series pruning leaves for anomalies: a year, and the weeks around its start.
_HISTORY = timedelta(days=400)


class _RuleCheck(JobDescriptor):
    def details(self, store: Store, run: Row, shows_values: bool) -> Details:
        broken = (row for row in findings.rule_results(store, run["dq_run_id"]) if row["rows_failed"])
        rules = sorted(broken, key=lambda row: -row["rows_failed"])[:_MOST_RULES]
        rows = [
            [row["rule_id"], row["description"] or RuleText(row["rule_text"]), row["severity"], row["rows_failed"]]
            for row in rules
        ]
        title = f"Rules most broken in {table_label(run)}" if run["table_name"] else "Rules most broken"
        return Details(title, *with_labels(["rule", "says", "severity", "rows failed"], rows, rules))

    def all_details(self, store: Store, run: Row, shows_values: bool) -> list[Details]:
        failed = [rule for rule in findings.measured(store, run["dq_run_id"]).values() if rule.failed]
        rows = [
            [
                row["rule_id"],
                row["description"] or RuleText(row["rule_text"]),
                row["severity"],
                rule.finding_with_values if shows_values else rule.finding,
            ]
            for rule in failed[:_MOST_RULES]
            for row in [rule.shown]
        ]
        shown = [rule.shown for rule in failed[:_MOST_RULES]]
        headings, rows = with_labels(["rule", "says", "severity", "found"], rows, shown)
        of_table = [Details(f"Table rules that failed in {table_label(run)}", headings, rows)] if rows else []
        return [*of_table, *super().all_details(store, run, shows_values)]

    def verdict(self, store: Store, run: Row) -> str:
        return findings.verdict(store, run)

    def news(self, store: Store, run: Row) -> list[str]:
        return list(findings.news(store, run))

    def pages(self, store: Store, runs: Sequence[Row]) -> dict[str, PageAddress]:
        checked = store.table(CHECKED_TABLES)
        query = sa.select(*checked.c["schema_name", "table_name", "name_suffix"]).order_by(checked.c.logged_at)
        names = {
            (row["schema_name"], row["table_name"]): row["name_suffix"] for row in store.read(CHECKED_TABLES, query)
        }

        def name_of(run: Row) -> str | None:
            table, conn_id = (run["schema_name"], run["table_name"]), run.get("conn_id")
            if table in names and not conn_id:
                return str(names[table])
            return findings.page_name(conn_id, *table) if "rows_checked" in counts(run) else None

        return {run["dq_run_id"]: PageAddress("table", {"name": name}) for run in runs if (name := name_of(run))}

    def tables(self, spec: RuleCheck, result: Mapping[str, Any]) -> tuple[Sequence[str], Sequence[str]]:
        if not result.get("error_table"):
            return [spec.table], []
        return [spec.table], [result["error_table"], *([spec.table] if spec.status_column else [])]

    def quality(self, store: Store, run: Row) -> Quality:
        assertions = [
            Assertion(
                row["rule_id"],
                row["column_name"],
                row["severity"],
                not row["rows_failed"],
                "0",
                str(row["rows_failed"]),
            )
            for row in findings.rule_results(store, run["dq_run_id"])
        ]
        for rule_id, rule in findings.measured(store, run["dq_run_id"]).items():
            row = rule.shown
            assertions.append(
                Assertion(rule_id, None, row["severity"], not rule.failed, row["rule_text"], rule.finding)
            )
        return Quality(counts(run).get("rows_checked"), assertions)

    def runs_to_keep(self, sweep: Sweep) -> Iterator[Select]:
        """Those that say how each task stands, and those whose results hold the wording of a standing error's rule."""
        ids: set[tuple[Any, ...]] = set()
        for errors in _error_tables(sweep.store):
            stands = sa.or_(errors.c.dq_resolved_at.is_(None), waiver_in_force(errors))
            ids.update(sweep.store.engine.execute(sa.select(errors.c.dq_run_id).where(stands).distinct()).rows)
        title = "List the runs of open errors"
        yield sa.select(sweep.plan.values_table("finders", title, {"dq_run_id": NAME}, sorted(ids)))
        runs = located_runs(sweep.store)
        task = ["conn_id", "job", "schema_name", "table_name", "dag_id", "task_id", "map_index"]
        date = run_date(runs)
        for moment, more in ((runs.c.logged_at, ["outcome"]), (date, [])):
            checks = sa.select(*runs.c["dq_run_id", *task, *more], moment.label("logged_at")).where(
                runs.c.job == self.name
            )
            yield last_of(checks.subquery("dq_checks"), [*task, *more], "dq_run_id")

    def prune(self, sweep: Sweep, kept_runs: Table) -> None:
        for log in (RESULT_LOG, SAMPLE_LOG):
            sweep.remove_old(log, unless_in=kept_runs)
        sweep.remove_old(CONNECTION_LOG, unless_in=_prune_measurements(sweep, kept_runs))
        if sweep.store.has(CLAIM_LOG):
            claims, task = sweep.store.table(CLAIM_LOG), ["schema_name", "table_name", "task"]
            last = sa.select(*claims.c[*task], sa.func.max(claims.c.logged_at).label("logged_at"))
            sweep.remove_old(CLAIM_LOG, unless_in=sweep.keys("claims", last.group_by(*claims.c[*task])))

    def prune_per_table(self, store: Store, new_sweep: Callable[[], Sweep]) -> Iterator[Sweep]:
        for errors in _error_tables(store):
            sweep = new_sweep()
            sweep.remove(errors, errors.c.dq_resolved_at < sweep.cutoff, errors.c.dq_resolution != "waived")
            yield sweep
        is_history = sa.column("dq_event") != Event.REORDERED
        yield from (new_sweep().remove_old_runs(name, is_history) for name in store.registered(ObjectKind.EVENT_LOG))


def _prune_measurements(sweep: Sweep, kept_runs: Table) -> Table:
    """Spares the recent windows of each series that is still measured. Returns the runs that keep any record."""
    if not sweep.store.has(MEASUREMENT_LOG):
        return kept_runs
    log = sweep.store.table(MEASUREMENT_LOG)
    time, series = sa.func.coalesce(log.c.window_start, log.c.logged_at), ["schema_name", "table_name", "series"]
    ends = sa.select(*log.c[*series], sa.func.max(time).label("dq_end")).where(log.c.series.is_not(None))
    ends = ends.group_by(*log.c[*series]).having(sa.func.max(log.c.logged_at) >= now() - _HISTORY)
    starts = [(*key, min(end, now()) - _HISTORY) for *key, end in sweep.store.engine.execute(ends).rows]
    columns = {**dict.fromkeys(series, NAME), "dq_start": TIMESTAMP}
    recent = sweep.plan.values_table("series", "List where each series' history starts", columns, starts)
    is_history = exists(recent, *(recent.c[name] == log.c[name] for name in series), time >= recent.c.dq_start)
    runs = sweep.keys("measured", sa.union(sa.select(kept_runs), sa.select(log.c.dq_run_id).where(is_history)))
    sweep.remove_old(MEASUREMENT_LOG, unless_in=runs)
    return runs


def _error_tables(store: Store) -> list[Table]:
    return [Table(name, ERROR_COLUMNS) for name in store.registered(ObjectKind.ERRORS)]


RULE_CHECK = _RuleCheck("rules", "Rule check", RuleCheck)
