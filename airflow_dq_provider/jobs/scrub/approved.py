"""A run that applies a preview: its preparation and its plan. No rule runs, so nothing unseen can be written."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub import change_log, rewrite
from airflow_dq_provider.jobs.scrub.clean import narrowing
from airflow_dq_provider.jobs.scrub.ending import Ending
from airflow_dq_provider.jobs.scrub.previews import Preview
from airflow_dq_provider.jobs.scrub.recognition import Recognition
from airflow_dq_provider.jobs.scrub.replay import Replay, skipped_results
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.table import CleanedTable, ColumnState
from airflow_dq_provider.sql.expressions import exists
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.scrub import RESULTS


@dataclass(frozen=True)
class Approved:
    """A preview that is ready to be applied, to each of its cells that holds the previewed value, in the same row."""

    spec: Scrub
    run_id: str
    table: CleanedTable
    preview: Preview
    replay: Replay
    ending: Ending
    recognition: Recognition
    #: For `dq_cleaning_results`, as the preview has them.
    rule_rows: list[dict[str, Any]]

    @classmethod
    def prepare(cls, store: Store, spec: Scrub, relation: Relation, run_id: str) -> Self:
        preview = Preview.find(store, spec, relation)
        table, results = preview.table, store.table(RESULTS)
        replay = Replay.prepare(table, preview.log, preview.is_own, expected="dq_old", wanted="dq_new")
        where = narrowing(table, spec)
        ending = Ending.prepare(table, spec, run_id, where.sql if where else sa.true())
        rules = sa.select(*results.c["rule_id", "column_name", "description", "rule_text"]).order_by(results.c.rule_id)
        rule_rows = store.read(RESULTS, rules.where(results.c.dq_run_id == spec.preview_run_id))
        seen = store.table(table.seen_table)
        is_seen = sa.and_(seen.c.dq_run_id == spec.preview_run_id, seen.c.dq_changed_at == preview.entry["logged_at"])
        own = sa.select(preview.log).where(preview.is_own)
        recognition = Recognition(
            ending.digests, seen, is_seen, own, replay.names, preview.entry["table_storage"], is_preview=True
        )
        return cls(spec, run_id, table, preview, replay, ending, recognition, list(map(dict, rule_rows)))

    @property
    def states(self) -> Sequence[ColumnState]:
        return self.replay.states

    @property
    def definition(self) -> dict[str, str | None]:
        return {name: self.preview.entry[name] for name in ("rules_digest", "where_digest")}

    def plan(self, apply: bool, at: datetime) -> Plan:
        table = self.table
        plan = table.engine.plan(table.store.schema)
        plan.index_joins = False  # the log's statistics know nothing of its latest runs
        listed = sa.select(self.preview.log).where(self.preview.is_own)
        cells = plan.create_from_query("previewed", "List the previewed cells", listed)
        earlier = change_log.still_cleaned(plan, table, self.states, self.run_id) if apply else None
        doubted = self.recognition.doubted_rows(plan)
        is_due = ~exists(doubted, table.same_write(doubted, cells))
        if earlier is not None:
            is_due = sa.and_(is_due, ~exists(earlier, table.same_cell(earlier, cells)))
        changes = rewrite.list_changes(plan, table, self.replay.batches(plan, cells, is_due), earlier)
        skipped = self.replay.skipped(
            plan, cells, exists(changes.cells, table.same_cell(changes.cells, cells)), doubted
        )
        parts = self.ending.add_to(plan, changes, [rule["rule_id"] for rule in self.rule_rows], apply, at)
        plan.result = sa.union_all(*parts, *skipped_results(table, skipped, self.spec.samples))
        return plan
