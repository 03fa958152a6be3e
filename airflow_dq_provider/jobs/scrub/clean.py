"""A run that cleans: its preparation and its plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

import sqlalchemy as sa

from airflow_dq_provider.jobs.checks.preflight import refuse_unrunnable
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.scrub import change_log, previews, rewrite
from airflow_dq_provider.jobs.scrub.bound import BoundCleaning, bind, chosen_rules
from airflow_dq_provider.jobs.scrub.chains import chains_of, find_candidates, run_chains
from airflow_dq_provider.jobs.scrub.changes import Batch
from airflow_dq_provider.jobs.scrub.ending import Ending
from airflow_dq_provider.jobs.scrub.preflight import preflight
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.table import (
    CleanedTable,
    ColumnState,
    in_batches,
    refuse_unfit_key,
    refuse_work_names,
)
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, Table, count_rows, exists
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.scrub import change_table_name


@dataclass(frozen=True)
class Cleaning:
    """Rules that are ready to run on a table. They work from its rows as they are then."""

    spec: Scrub
    run_id: str
    table: CleanedTable
    rules: Sequence[BoundCleaning]
    where: Expr
    ending: Ending
    #: Whether a rule or `where` may see other rows of the table.
    reads_own_table: bool

    @classmethod
    def prepare(cls, store: Store, spec: Scrub, relation: Relation, run_id: str) -> Self:
        """Choose the rules, bind them and try them on the server."""
        engine, key = store.engine, list(dict.fromkeys(map(relation.column, spec.key)))
        refuse_unfit_key(key)
        table = CleanedTable(store, relation, key, change_table_name(store, relation.name, key))
        rules = [bind(rule, table) for rule in chosen_rules(spec, engine, relation.name)]
        where = narrowing(table, spec)
        reads_own_table = table.may_be_read_by(where) or any(bound.reads_own_table() for bound in rules)
        preflight(table, rules)
        rows = where.sql if where else sa.true()
        return cls(spec, run_id, table, rules, rows, Ending.prepare(table, spec, run_id, rows), reads_own_table)

    @property
    def states(self) -> Sequence[ColumnState]:
        return list(chains_of(self.rules))

    @property
    def definition(self) -> dict[str, str | None]:
        return previews.definition([bound.rule for bound in self.rules], self.spec.where)

    @property
    def rule_rows(self) -> list[dict[str, Any]]:
        """For `dq_cleaning_results`."""
        return [
            {
                "rule_id": bound.rule.id,
                "column_name": bound.column.name,
                "description": bound.rule.description,
                "rule_text": bound.rule.text,
            }
            for bound in self.rules
        ]

    def plan(self, apply: bool, at: datetime) -> Plan:
        table, chains = self.table, chains_of(self.rules)
        plan, batches = table.engine.plan(table.store.schema), []
        earlier = change_log.still_cleaned(plan, table, list(chains), self.run_id) if apply else None
        for suffix, states in in_batches(list(chains)):
            own = {state: chains[state] for state in states}
            candidates = find_candidates(plan, table, own, self._rows_to_clean(earlier), earlier, suffix)
            batches.append(Batch(run_chains(plan, table, own, candidates, suffix), states))
        changes = rewrite.list_changes(plan, table, batches, earlier)
        rule_ids = [bound.rule.id for bound in self.rules]
        plan.result = sa.union_all(*self.ending.add_to(plan, changes, rule_ids, apply, at))
        return plan

    def name_the_culprit(self) -> None:
        """Raise for the `where` or rule that failed the plan. SQL that compiles can still fail on a value."""
        engine, source = self.table.engine, self.table.sql
        with blamed_on("`where`"):
            engine.execute(sa.select(count_rows()).select_from(source).where(self.where))
        refuse_unrunnable(engine, source, [bound.on_stored for bound in self.rules], self.where, on_data=True)

    def _rows_to_clean(self, earlier: Table | None) -> Expr:
        # Through a subquery on the table itself, a retry would see what the first try wrote to other rows.
        is_open = ~exists(earlier) if earlier is not None and self.reads_own_table else sa.true()
        return sa.and_(self.where, is_open)


def narrowing(table: CleanedTable, spec: Scrub) -> Fragment | None:
    """The run's `where`."""
    with blamed_on("`where`"):
        where = fragments.expression(spec.where, table.engine.dialect) if spec.where else None
        refuse_work_names(table.named_in(where))
    return where
