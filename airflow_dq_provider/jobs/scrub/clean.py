"""The plan of a run that cleans."""

import sqlalchemy as sa

from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.scrub import rehearsal, report
from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.chains import Chains
from airflow_dq_provider.jobs.scrub.report import Finding
from airflow_dq_provider.jobs.scrub.rewrite import Rewrite
from airflow_dq_provider.jobs.scrub.rule import chosen_rules
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.target import Target, refuse_work_names
from airflow_dq_provider.jobs.scrub.tries import still_cleaned
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import cast, count_rows, exists
from airflow_dq_provider.sql.plan import Plan, insert_from
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import NAME
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.scrub import change_table_name


class Cleaning:
    """Every run works from the rows as they are then. Nothing that a preview computed is ever written."""

    def __init__(self, store: Store, spec: Scrub, relation: Relation, run_id: str) -> None:
        engine, key = store.engine, list(dict.fromkeys(map(relation.column, spec.key)))
        self.target = Target(store, relation, key, change_table_name(store, relation.name, key))
        self.rules = [BoundCleaning(rule, self.target) for rule in chosen_rules(spec, engine, relation.name)]
        self._spec, self._run_id = spec, run_id
        self._chains = Chains(self.target, self.rules)
        with blamed_on("`where`"):
            where = fragments.expression(spec.where, engine.dialect) if spec.where else None
            refuse_work_names(self.target.named_in(where))
        self._scope = sa.true() if where is None else where.sql
        self._reads_own_table = self.target.may_be_read_by(where) or any(rule.reads_own_table for rule in self.rules)
        rehearsal.rehearse(self.target, self.rules)

    def plan(self, apply: bool) -> Plan:
        target, spec = self.target, self._spec
        plan = target.engine.plan(target.store.schema)
        earlier = still_cleaned(plan, target, self._chains.lanes, self._run_id) if apply else None
        # Through a subquery on the table itself, a retry would see what the first try wrote to other rows.
        is_open = ~exists(earlier) if earlier is not None and self._reads_own_table else sa.true()
        rows = self._chains.run(plan, sa.and_(self._scope, is_open), earlier)
        rewrite = Rewrite(plan, target, rows, self._chains.lanes, earlier)
        refusals = rewrite.refusals(self._scope, spec.max_changed_rate)
        if apply:
            self._log(plan, rewrite.write(refusals))
        plan.result = sa.union_all(
            sa.select(refusals),
            *report.totals(target, rewrite.cells),
            report.counts_per_rule(plan, rewrite.cells, [bound.rule.id for bound in self.rules]),
            report.samples(Finding.CHANGED_SAMPLE, target, rewrite.cells, spec.samples),
        )
        return plan

    def name_the_culprit(self) -> None:
        """SQL that compiles can still fail on a value."""
        with blamed_on("`where`"):
            self.target.engine.execute(sa.select(count_rows()).select_from(self.target.table).where(self._scope))
        rehearsal.refuse_failing(self.target, self.rules, self._scope, on_data=True)

    def _log(self, plan: Plan, written: sa.Subquery) -> None:
        entries = sa.select(
            *self.target.key_of(written),
            *(written.c[name] for name in ("dq_column", "dq_old", "dq_new", "dq_rules")),
            sa.literal(self._run_id).label("dq_run_id"),
            sa.literal(now()).label("dq_changed_at"),
            cast(None, NAME).label("dq_undone_by"),
        )
        plan.dml("Log each changed cell", insert_from(self.target.log, entries))
