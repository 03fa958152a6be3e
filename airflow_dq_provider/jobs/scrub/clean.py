"""A run that cleans: its preparation and its plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.jobs.checks.preflight import refuse_unrunnable
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.scrub import change_log, result, rewrite
from airflow_dq_provider.jobs.scrub.bound import BoundCleaning, bind, chosen_rules
from airflow_dq_provider.jobs.scrub.chains import chains_of, find_candidates, run_chains
from airflow_dq_provider.jobs.scrub.preflight import preflight
from airflow_dq_provider.jobs.scrub.result import RowKind
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.table import CleanedTable, refuse_unfit_key, refuse_work_names
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, Table, count_rows, exists
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.scrub import change_table_name


@dataclass(frozen=True)
class Cleaning:
    """Rules that are ready to run on a table. They work from its rows as they are then, never from a preview."""

    spec: Scrub
    run_id: str
    table: CleanedTable
    rules: Sequence[BoundCleaning]
    where: Expr
    #: Whether a rule or `where` may see other rows of the table.
    reads_own_table: bool

    @classmethod
    def prepare(cls, store: Store, spec: Scrub, relation: Relation, run_id: str) -> Self:
        """Choose the rules, bind them and try them on the server."""
        engine, key = store.engine, list(dict.fromkeys(map(relation.column, spec.key)))
        refuse_unfit_key(key)
        table = CleanedTable(store, relation, key, change_table_name(store, relation.name, key))
        rules = [bind(rule, table) for rule in chosen_rules(spec, engine, relation.name)]
        with blamed_on("`where`"):
            where = fragments.expression(spec.where, engine.dialect) if spec.where else None
            refuse_work_names(table.named_in(where))
        reads_own_table = table.may_be_read_by(where) or any(bound.reads_own_table() for bound in rules)
        preflight(table, rules)
        return cls(spec, run_id, table, rules, where.sql if where else sa.true(), reads_own_table)

    def plan(self, apply: bool) -> Plan:
        table, chains = self.table, chains_of(self.rules)
        plan, states = table.engine.plan(table.store.schema), list(chains)
        earlier = change_log.still_cleaned(plan, table, states, self.run_id) if apply else None
        candidates = find_candidates(plan, table, chains, self._rows_to_clean(earlier), earlier)
        cleaned = run_chains(plan, table, chains, candidates)
        changes = rewrite.list_changes(plan, table, cleaned, states, earlier)
        refusals = rewrite.find_refusals(plan, changes, self.where, self.spec.max_changed_rate)
        if apply:
            written = rewrite.write(plan, changes, refusals)
            change_log.log_changes(plan, table, written, self.run_id)
        plan.result = sa.union_all(
            sa.select(refusals),
            *result.totals(table, changes.cells),
            result.counts_per_rule(plan, changes.cells, [bound.rule.id for bound in self.rules]),
            result.samples(RowKind.CHANGED_SAMPLE, table, changes.cells, self.spec.samples),
        )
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
