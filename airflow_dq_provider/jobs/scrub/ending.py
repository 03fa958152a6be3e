"""How the plan of a cleaning ends, whether its changes come from rules or from a preview."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.errors import PermissionDenied
from airflow_dq_provider.jobs.scrub import change_log, constraints, result, rewrite
from airflow_dq_provider.jobs.scrub.changes import Changes
from airflow_dq_provider.jobs.scrub.digests import RowDigests
from airflow_dq_provider.jobs.scrub.result import RowKind
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.table import CleanedTable
from airflow_dq_provider.sql.expressions import Expr, Select, exists
from airflow_dq_provider.sql.plan import Plan, insert_from
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.runs import warn
from airflow_dq_provider.store.schema import StoreTable


@dataclass(frozen=True)
class Ending:
    spec: Scrub
    run_id: str
    #: The rows of which `max_changed_rate` is a share.
    where: Expr
    digests: RowDigests
    #: Whether a preview keeps its cells, so that it can be applied.
    keeps_cells: bool

    @classmethod
    def prepare(cls, table: CleanedTable, spec: Scrub, run_id: str, where: Expr) -> Self:
        logs = {ObjectKind.PREVIEW_LOG: table.preview_table, ObjectKind.ROW_DIGESTS: table.seen_table}
        keeps_cells = not (spec.apply or table.relation.is_view) and all(_open(table, *log) for log in logs.items())
        return cls(spec, run_id, where, RowDigests.choose(table), keeps_cells)

    def add_to(self, plan: Plan, changes: Changes, rule_ids: Sequence[str], apply: bool, at: datetime) -> list[Select]:
        """Write and log the changes, or keep them as a preview. Returns the parts of the result."""
        table, spec = changes.table, self.spec
        cascades = constraints.lasting_cascades(changes)
        refusals = rewrite.find_refusals(plan, changes, self.where, spec.max_changed_rate, cascades)
        per_rule = result.counts_per_rule(plan, changes.cells, rule_ids)
        if apply:
            written = rewrite.write(plan, changes, refusals)
            change_log.log_changes(plan, table, written, self.run_id, at)
            self.digests.record(plan, table.digest_table, written, self.run_id, at)
        elif self.keeps_cells:
            entries = change_log.entries_of(table, changes.cells, self.run_id, at).where(~exists(refusals))
            plan.dml("Keep the previewed cells", insert_from(table.store.table(table.preview_table), entries))
            kept = sa.select(changes.cells).where(~exists(refusals)).subquery("dq_kept")
            self.digests.record(plan, table.seen_table, kept, self.run_id, at)
        return [
            sa.select(refusals),
            *result.totals(table, changes.cells),
            per_rule,
            result.samples(RowKind.CHANGED_SAMPLE, table, changes.cells, spec.samples),
            *([] if apply else constraints.unique_conflicts(changes)),
        ]


def _open(table: CleanedTable, kind: ObjectKind, item: StoreTable) -> bool:
    """False for an account that may not add to the log that another has created."""
    is_new, log = not table.store.has(item), table.store.table(item)
    try:
        change_log.create_log(table, kind, item)
        if not is_new:
            with table.engine.compiling():
                table.store.execute(insert_from(log, sa.select(log).where(sa.literal(1) == 0)))
    except PermissionDenied:
        name = table.store.identifier(log.full_name)
        warn(f"This account may not write to {name}, so this preview cannot be applied with `preview_run_id`.")
        return False
    return True
