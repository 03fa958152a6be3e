"""Puts a run's verdicts, counts and writes together into one plan."""

import logging
from dataclasses import replace

import sqlalchemy as sa

from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rules import writes
from airflow_dq_provider.jobs.rules.bound import key_rule, refuse_reading_status
from airflow_dq_provider.jobs.rules.counts import add_counts, measured
from airflow_dq_provider.jobs.rules.feed import Codes, Feed, Layout
from airflow_dq_provider.jobs.rules.reconcile import Fate
from airflow_dq_provider.jobs.rules.scan import RuleSet, Scanner
from airflow_dq_provider.jobs.rules.scope import Request
from airflow_dq_provider.jobs.rules.spec import RuleCheck, Window
from airflow_dq_provider.jobs.rules.verdicts import Records, Verdicts
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Table, count_rows
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.ledger import Ledger, Part

log = logging.getLogger(__name__)


class Planner:
    def __init__(
        self, store: Store, spec: RuleCheck, layout: Layout, rules: RuleSet, request: Request, ledger: Ledger
    ) -> None:
        self.engine = store.engine
        self._store = store
        self._spec = spec
        self.request = request
        self.ledger = ledger
        self._rules_per_scan = store.engine.dialect.capabilities.rules_per_scan
        self.feed = Feed(layout, Codes.of(spec), None, has_null_keys=True)
        self.feed = replace(self.feed, has_null_keys=bool(rules.active) and self._finds_null_keys())
        built_in = [key_rule(layout.relation, layout.key)] if self.feed.has_null_keys else []
        self.rules = replace(rules, selected=[*built_in, *rules.selected], active=[*built_in, *rules.active])

    def _finds_null_keys(self) -> bool:
        layout = self.feed.layout
        nulls = [layout.relation[column].is_(None) for column in layout.key if column.nullable]
        in_table = nulls and self.engine.execute(any_row(self.feed.table, self.feed.managed, sa.or_(*nulls))).rows
        return bool(in_table) or self.ledger.has_open_null_key()

    def halve_scans(self) -> bool:
        """Plan smaller statements from now on, if there can be any."""
        self._rules_per_scan = min(self._rules_per_scan, len(self.rules.active)) // 2
        log.info("The statement was too large. Trying again with %d rules per scan.", self._rules_per_scan)
        return self._rules_per_scan > 0

    def plan(self, dry_run: bool) -> Plan:
        engine, ledger = self.engine, self.ledger
        plan = engine.plan(None if dry_run else self._store.schema)
        plan.index_joins = not self.feed.has_null_keys

        def read(part: Part, name: str) -> Table:
            is_missing = dry_run and not ledger.existing(part)
            return (
                plan.values_table(f"no_{name}", f"Stand in for {part.name}", part.columns) if is_missing else part.sql
            )

        if not self.rules.active:
            self._retire_only(plan, dry_run)
            return plan
        feed = replace(self.feed, states=None if self.feed.layout.status else read(ledger.states, "states"))
        records = Records(ledger, read(ledger.errors, "errors"), read(ledger.trail, "trail"), self._spec.store_values)
        scanner = Scanner(plan, feed, self.rules, engine.dialect, self._rules_per_scan)
        verdicts = Verdicts(plan, feed, scanner, self.request, records)
        add_counts(verdicts)
        if not dry_run:
            writes.write_errors(verdicts, engine.dialect, now())
            writes.write_holds(verdicts)
            writes.write_trail(verdicts)
            if feed.states is None:
                writes.write_status_column(verdicts)
            else:
                writes.write_states(verdicts, keep_passed=bool(self._spec.passed_view))
        return plan

    def _retire_only(self, plan: Plan, dry_run: bool) -> None:
        log.warning("No rule is active, so no row is checked or passed.")
        errors, rule_id = self.ledger.errors.sql, self.ledger.errors.sql.c.dq_rule_id
        is_open = errors.c.dq_resolved_at.is_(None)
        if self.rules.retired and not dry_run:
            ending = {"dq_resolved_at": now(), "dq_resolution": Fate.RETIRED, "dq_resolved_by": self.request.run_id}
            plan.dml("Retire errors", sa.update(errors).where(is_open, rule_id.in_(self.rules.retired)).values(ending))
        listed = [*self.rules.retired, *self.rules.ignored]
        is_absent = rule_id.not_in(listed) if listed else sa.true()
        plan.result = measured("absent", count_rows(), rule_id).where(is_open, is_absent).group_by(rule_id)


def make_request(store: Store, spec: RuleCheck, layout: Layout, window: Window, run_id: str) -> Request:
    """Also tries the window and the filter, so that a mistake in them is refused before any change."""
    engine, where = store.engine, None
    layout.within(window)
    if spec.where:
        with blamed_on("`where`"):
            where = fragments.expression(spec.where, engine.dialect)
            engine.execute(any_row(layout.relation.sql, sa.literal(1) == 0, where.sql))
        if layout.status and not where.has_subquery:
            refuse_reading_status("`where`", where.names, layout.status)
    knows_pending_rows = bool(layout.status or spec.passed_view)
    return Request(run_id, window, where, spec.reprocess, spec.passed_status != 0 and knows_pending_rows)
