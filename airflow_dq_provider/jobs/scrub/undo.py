"""A run that puts back what another run changed: its preparation and its plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub import change_log, constraints, result, rewrite
from airflow_dq_provider.jobs.scrub.digests import RowDigests
from airflow_dq_provider.jobs.scrub.recognition import Recognition
from airflow_dq_provider.jobs.scrub.replay import Replay, skipped_results
from airflow_dq_provider.jobs.scrub.result import RowKind
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.table import CleanedTable, ColumnState
from airflow_dq_provider.sql.expressions import Expr, Table, exists
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import warn


@dataclass(frozen=True)
class Undo:
    """An undo that is ready to run. It restores each cell that still holds what the run wrote, in the same row."""

    spec: Scrub
    run_id: str
    undone_run_id: str
    table: CleanedTable
    replay: Replay
    #: None where cells are restored by key and value alone.
    recognition: Recognition | None

    @classmethod
    def prepare(cls, store: Store, spec: Scrub, relation: Relation, run_id: str) -> Self:
        """Find the run's change log, and make sure that the table can still take its values."""
        undone_run_id = str(spec.undo_run_id)
        table = change_log.table_of_run(store, relation, undone_run_id)
        log = table.log
        is_standing = sa.and_(log.c.dq_run_id == undone_run_id, log.c.dq_undone_by.is_(None))
        replay = Replay.prepare(table, log, is_standing, expected="dq_new", wanted="dq_old")
        recognition = None
        if not spec.force:
            if _lacks_digests(table, is_standing, undone_run_id):
                warn("That run recorded no digests of its rows, so cells are restored by key and value alone.")
            if store.has(table.digest_table):
                storage = change_log.storage_at(store, undone_run_id)
                recognition = _recognition(RowDigests.choose(table), undone_run_id, replay, storage)
        return cls(spec, run_id, undone_run_id, table, replay, recognition)

    @classmethod
    def foreseen(cls, spec: Scrub, run_id: str, digests: RowDigests, states: Sequence[ColumnState]) -> Self:
        """That of a cleaning which has yet to run, to see how long its SQL will be."""
        replay = Replay(digests.table, states, expected="dq_new", wanted="dq_old")
        return cls(spec, run_id, run_id, digests.table, replay, _recognition(digests, run_id, replay, None))

    def plan(self, apply: bool, at: datetime) -> Plan:
        table, spec = self.table, self.spec
        plan = table.engine.plan(table.store.schema)
        plan.index_joins = False  # the log's statistics know nothing of its latest runs
        standing = change_log.standing_changes(plan, table, self.undone_run_id)
        earlier = self._list_restored(plan)
        doubted = self.recognition.doubted_rows(plan) if self.recognition else None
        is_due = sa.true() if doubted is None else ~exists(doubted, table.same_write(doubted, standing))
        changes = rewrite.list_changes(plan, table, self.replay.batches(plan, standing, is_due), earlier)
        is_restored = exists(changes.cells, table.same_cell(changes.cells, standing), changes.is_new)
        skipped = self.replay.skipped(plan, standing, is_restored, doubted)
        cascades = [] if spec.force else constraints.lasting_cascades(changes)
        refusals = rewrite.find_refusals(plan, changes, sa.true(), spec.max_changed_rate, cascades)
        if apply:
            written = rewrite.write(plan, changes, refusals)
            change_log.mark_undone(plan, table, written, self.undone_run_id, undone_by=self.run_id)
        plan.result = sa.union_all(
            sa.select(refusals),
            *result.totals(table, changes.cells),
            result.samples(RowKind.CHANGED_SAMPLE, table, changes.cells, spec.samples),
            *skipped_results(table, skipped, spec.samples),
            *([] if apply else constraints.unique_conflicts(changes)),
        )
        return plan

    def _list_restored(self, plan: Plan) -> Table:
        log = self.table.log
        swapped = (log.c.dq_new.label("dq_old"), log.c.dq_old.label("dq_new"))
        entries = sa.select(*self.table.key_of(log), log.c.dq_column, *swapped, log.c.dq_rules)
        query = entries.where(log.c.dq_run_id == self.undone_run_id, log.c.dq_undone_by == self.run_id)
        return plan.create_from_query("earlier", "List what earlier tries of this run restored", query)


def _recognition(digests: RowDigests, run_id: str, replay: Replay, storage: str | None) -> Recognition:
    table = digests.table
    recorded, own = table.store.table(table.digest_table), sa.select(table.log).where(table.log.c.dq_run_id == run_id)
    return Recognition(digests, recorded, recorded.c.dq_run_id == run_id, own, replay.names, storage)


def _lacks_digests(table: CleanedTable, is_standing: Expr, run_id: str) -> bool:
    """Whether any change is of a try that recorded none, as those of format 1 did not."""
    log, digests = table.log, table.store.table(table.digest_table)
    is_recorded = exists(digests, digests.c.dq_run_id == run_id, digests.c.dq_changed_at == log.c.dq_changed_at)
    lacking = ~is_recorded if table.store.has(table.digest_table) else sa.true()
    return bool(table.engine.execute(any_row(log, is_standing, lacking)).rows)
