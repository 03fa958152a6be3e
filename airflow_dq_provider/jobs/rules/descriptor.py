"""A rule check's title, summary, page and lineage, and what pruning keeps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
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
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.sql.expressions import Select, Table
from airflow_dq_provider.sql.types import NAME
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.claims import CLAIM_LOG
from airflow_dq_provider.store.error_columns import ERROR_COLUMNS, waiver_in_force
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.rules import CHECKED_TABLES, RESULT_LOG, RESULTS
from airflow_dq_provider.store.runs import counts
from airflow_dq_provider.store.schema import table_label
from airflow_dq_provider.store.state_tables import Event

_MOST_RULES = 20


class _RuleCheck(JobDescriptor):
    def details(self, store: Store, run: Row, shows_values: bool) -> Details:
        results = store.table(RESULTS)
        broken = sa.select(*results.c["rule_id", "severity", "description", "rule_text", "rows_failed"])
        broken = broken.where(results.c.dq_run_id == run["dq_run_id"], results.c.rows_failed > 0).limit(_MOST_RULES)
        rows = [
            [row["rule_id"], row["description"] or RuleText(row["rule_text"]), row["severity"], row["rows_failed"]]
            for row in store.read(RESULTS, broken.order_by(results.c.rows_failed.desc(), results.c.rule_id))
        ]
        return Details(f"Rules most broken in {table_label(run)}", ["rule", "says", "severity", "rows failed"], rows)

    def pages(self, store: Store, runs: Sequence[Row]) -> dict[str, PageAddress]:
        checked = store.table(CHECKED_TABLES)
        query = sa.select(*checked.c["schema_name", "table_name", "name_suffix"]).order_by(checked.c.logged_at)
        names = {
            (row["schema_name"], row["table_name"]): row["name_suffix"] for row in store.read(CHECKED_TABLES, query)
        }
        return {
            run["dq_run_id"]: PageAddress("table", {"name": name})
            for run in runs
            if (name := names.get((run["schema_name"], run["table_name"])))
        }

    def tables(self, spec: RuleCheck, result: Mapping[str, Any]) -> tuple[Sequence[str], Sequence[str]]:
        if "error_table" not in result:
            return [spec.table], []
        return [spec.table], [result["error_table"], *([spec.table] if spec.status_column else [])]

    def quality(self, store: Store, run: Row) -> Quality:
        results = store.table(RESULTS)
        query = sa.select(*results.c[*Assertion._fields]).where(results.c.dq_run_id == run["dq_run_id"])
        rules = store.read(RESULTS, query.order_by(results.c.rule_id))
        return Quality(counts(run).get("rows_checked"), [Assertion(**rule) for rule in rules])

    def runs_to_keep(self, sweep: Sweep) -> Iterator[Select]:
        """Those that found an open or waived error, because their results hold the wording of its rule."""
        ids: set[tuple[Any, ...]] = set()
        for errors in _error_tables(sweep.store):
            stands = sa.or_(errors.c.dq_resolved_at.is_(None), waiver_in_force(errors))
            ids.update(sweep.store.engine.execute(sa.select(errors.c.dq_run_id).where(stands).distinct()).rows)
        title = "List the runs of open errors"
        yield sa.select(sweep.plan.values_table("finders", title, {"dq_run_id": NAME}, sorted(ids)))

    def prune(self, sweep: Sweep, kept_runs: Table) -> None:
        sweep.remove_old(RESULT_LOG, unless_in=kept_runs)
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


def _error_tables(store: Store) -> list[Table]:
    return [Table(name, ERROR_COLUMNS) for name in store.registered(ObjectKind.ERRORS)]


RULE_CHECK = _RuleCheck("rules", "Rule check", RuleCheck)
