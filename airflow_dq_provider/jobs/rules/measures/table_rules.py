"""A run's table rules, from binding them to their verdicts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any, Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules.measures import apart, freshness
from airflow_dq_provider.jobs.rules.measures.anomalies import judge_anomalies
from airflow_dq_provider.jobs.rules.measures.judge import judge
from airflow_dq_provider.jobs.rules.measures.model import Measurement, Subject
from airflow_dq_provider.jobs.rules.measures.scan import (
    Aggregate,
    Scans,
    bind_aggregate,
    measured_window,
    try_aggregates,
)
from airflow_dq_provider.jobs.rules.window import Window
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.sql.functions.text import as_text
from airflow_dq_provider.sql.types import TIMESTAMP
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import RUN_LOG, Run, open_try


@dataclass(frozen=True)
class TableRules:
    subject: Subject
    rules: Sequence[Rule]
    #: Of those that are read in the table's scan.
    aggregates: Sequence[Aggregate]

    @classmethod
    def bind(
        cls,
        engine: Engine,
        store: Store | None,
        run: Run,
        window: Window,
        where: Fragment | None,
        rules: Sequence[Rule],
    ) -> Self:
        """Refuses a rule that cannot run."""
        relation = window.columns.relation
        started_at = _first_start(store, run) if any(rule.check == "freshness" for rule in rules) else datetime.now(UTC)
        subject = Subject(
            engine, store, run, measured_window(window), where, started_at, window.end or run.interval_end
        )
        bound = [bind_aggregate(rule, relation, engine) for rule in rules if not apart.is_apart(rule)]
        aggregates = [freshness.up_to_run_time(subject, each) if each.column else each for each in bound]
        try_aggregates(engine, relation, aggregates)
        for rule in rules:
            apart.preflight(subject, rule)
        return cls(subject, rules, aggregates)

    @property
    def reads_all_times(self) -> bool:
        return any(aggregate.column for aggregate in self.aggregates)

    def scans(self, rows: Expr, window: Window, horizon: Window, is_wide: bool) -> Scans:
        """Over the `rows` in the window or, if they are to be wide, at any time."""
        engine, relation = self.subject.engine, self.subject.relation
        if is_wide and window.is_bounded and engine.dialect.capabilities.bills_statements:
            beyond = sa.and_(rows, ~window.contains(), self._can_be_fresh(horizon))
            return Scans(engine, relation, sa.and_(rows, window.contains()), beyond)
        return Scans(engine, relation, rows if is_wide else sa.and_(rows, window.contains()))

    def _can_be_fresh(self, horizon: Window) -> Expr:
        """Spares the rows beyond `look_back` where they can change no verdict. A group there would be a stale one."""
        fresh = [each for each in self.aggregates if each.column]
        if not horizon.start or any(each.groups or each.column != horizon.columns.time for each in fresh):
            return sa.true()
        oldest = (freshness.oldest_fresh(self.subject, each.rule) for each in fresh)
        return replace(horizon, start=min(horizon.start, *oldest)).contains()

    def add_to(self, scans: Scans, scanned: Window | None) -> None:
        """`scanned` is the window that the scans keep to, if any."""
        window = self.subject.window
        inside: Expr | None = window.contains() if window.is_bounded and window != scanned else None
        for aggregate in self.aggregates:
            scans.add(aggregate, None if aggregate.column else inside)

    def name_the_culprit(self) -> None:
        subject = self.subject
        rows = sa.and_(subject.window.contains(), subject.where.sql if subject.where else sa.true())
        try_aggregates(subject.engine, subject.relation, self.aggregates, rows)

    def judged(self, values: Mapping[str, Mapping[tuple[Any, str | None], Any]]) -> list[Measurement]:
        """In the rules' order, given what the scans read."""
        subject = self.subject
        final, numbers = [], []
        for aggregate in self.aggregates:
            rule = aggregate.rule
            nothing = Decimal(0) if rule.check == "row_count" else None
            for (_, group), value in (values[rule.id] or {(None, None): nothing}).items():
                if aggregate.column:
                    final.append(freshness.judged(subject, aggregate, group, value))
                else:
                    numbers.append(Measurement(rule, value, group))
        for rule in filter(apart.is_apart, self.rules):
            (final if rule.check == "schema" else numbers).append(apart.measure_apart(subject, rule))
        final += judge(subject, [each for each in numbers if not each.rule.anomaly])
        if unusual := [each for each in numbers if each.rule.anomaly]:
            final += judge_anomalies(subject, unusual)
        places = {rule.id: place for place, rule in enumerate(self.rules)}
        return sorted(final, key=lambda each: (places[each.rule.id], each.group or ""))


def _first_start(store: Store | None, run: Run) -> datetime:
    """So that a retry gives the same verdict."""
    if store and (this := open_try(store, run)) and run.try_number == 1:
        return this.started_at.replace(tzinfo=UTC)
    if store and store.has(RUN_LOG):
        runs = store.table(RUN_LOG)
        first = sa.select(as_text(sa.func.min(runs.c.started_at), TIMESTAMP)).where(runs.c.dq_run_id == run.id)
        if started_at := next(iter(store.engine.execute(first).rows), [None])[0]:
            return datetime.fromisoformat(started_at).replace(tzinfo=UTC)
    return datetime.now(UTC)
