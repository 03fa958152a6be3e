"""A counted check: each rule's counts and sample values from SELECTs alone, with no statuses, holds or waivers."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import BadSql, TooComplex
from airflow_dq_provider.jobs.checks.preflight import batches, refuse_unrunnable
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rules.counter import RuleCounter
from airflow_dq_provider.jobs.rules.outcome import Outcome, rule_result
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.sql.expressions import count_rows


def count_rules(engine: Engine, request: Request, with_samples: bool, with_sql: bool = True) -> Outcome:
    """The rules share one scan with the table rules. One with a subquery has its own, unless that would be billed."""
    try:
        if engine.dialect.capabilities.bills_statements:
            with suppress(TooComplex):
                return _count(engine, request, with_samples, with_sql, shares_all=True)
        return _count(engine, request, with_samples, with_sql, shares_all=False)
    except BadSql:
        _name_the_culprit(engine, request)
        raise


def _count(engine: Engine, request: Request, with_samples: bool, with_sql: bool, shares_all: bool) -> Outcome:
    window, table_rules, rules = request.window, request.table_rules, request.rules.selected
    is_wide = window.is_bounded and table_rules.reads_all_times
    scans = table_rules.scans(request.filter, window, request.horizon, is_wide)
    counter = RuleCounter(scans, request, window.contains() if is_wide else None, with_samples)
    capabilities, in_row = engine.dialect.capabilities, [bound for bound in rules if not bound.needs_subquery]
    groups = batches(in_row, request.rules_per_scan, capabilities.patterns_per_statement)
    needs_every_row = bool(table_rules.aggregates) or window.splits_days
    checked = counter.add_rules(groups, capabilities.counts_apart and not needs_every_row)
    counter.add_subqueries([bound for bound in rules if bound.needs_subquery], shares_all)
    counts, failed = [counter.counts[bound.identity] for bound in rules], counter.failed
    table_rules.add_to(scans, None if is_wide else window)
    values = scans.run()

    def broken(severity: str) -> int:
        return sum(count.rows for bound, count in zip(rules, counts, strict=True) if bound.rule.severity == severity)

    summary: dict[str, Any] = {
        "dq_run_id": request.run_id,
        "error_table": None,
        **{"rows_checked": checked.rows, "rows_failed": sum(count.rows for count in failed), "rows_held": 0},
        **{"rows_released": 0, "errors": broken("error"), "warnings": broken("warn"), "rows_waiting": 0},
        **{"new_errors": 0, "resolved_errors": 0},
    }
    results = [
        {**rule_result(request, bound, checked.rows, count.rows, 0), "samples": _distinct(count.whole.whole[1:])}
        for bound, count in zip(rules, counts, strict=True)
    ]
    failed_on = sum((Counter(count.days) for count in failed), Counter[str]())
    days = {day: (rows, failed_on[day]) for day, rows in sorted(checked.days.items())}
    rule_days = {bound.rule.id: count.days for bound, count in zip(rules, counts, strict=True)}
    sql = scans.script() if with_sql else None
    return Outcome(summary, results, sql, days, rule_days=rule_days, measurements=table_rules.judged(values))


def _distinct(samples: Sequence[str | None]) -> list[str]:
    return list(dict.fromkeys(sample for sample in samples if sample is not None))


def _name_the_culprit(engine: Engine, request: Request) -> None:
    table, rows = request.window.columns.relation.sql, sa.and_(request.window.contains(), request.filter)
    with blamed_on("`where`"):
        engine.execute(sa.select(count_rows()).select_from(table).where(rows))
    refuse_unrunnable(engine, table, [bound.predicate for bound in request.rules.selected], rows, on_data=True)
    request.table_rules.name_the_culprit()
