"""A counted check: each rule's counts and sample values from SELECTs alone, with no statuses, holds or waivers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import BadSql, TooComplex
from airflow_dq_provider.jobs.checks.preflight import refuse_unrunnable
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rules.measures.scan import in_turn
from airflow_dq_provider.jobs.rules.outcome import Outcome, rule_result
from airflow_dq_provider.jobs.rules.request import BoundRule, Request
from airflow_dq_provider.jobs.rules.scanner import value_text
from airflow_dq_provider.jobs.rules.shared_scan import SharedScan, Slot
from airflow_dq_provider.sql.expressions import Expr, cast, count_rows
from airflow_dq_provider.sql.functions.text import as_text, left
from airflow_dq_provider.sql.types import DATE, NAME


@dataclass(frozen=True)
class _Count:
    """Of the rows that meet a condition: over the run, and for each day where limits need that."""

    whole: Slot
    daily: Slot | None

    @property
    def rows(self) -> int:
        return int(self.whole.whole[0])

    @property
    def days(self) -> dict[str, int]:
        return {day: found[0] for (day,), found in self.daily.found.items() if day} if self.daily else {}


def count_rules(engine: Engine, request: Request, with_samples: bool) -> Outcome:
    """The rules share one scan with the table rules. One with a subquery has its own, unless that would be billed."""
    try:
        if engine.dialect.capabilities.bills_statements:
            with suppress(TooComplex):
                return _count(engine, request, with_samples, shares_all=True)
        return _count(engine, request, with_samples, shares_all=False)
    except BadSql:
        _name_the_culprit(engine, request)
        raise


def _count(engine: Engine, request: Request, with_samples: bool, shares_all: bool) -> Outcome:
    window, table_rules = request.window, request.table_rules
    relation, time = window.columns.relation, window.columns.time
    is_wide = window.is_bounded and table_rules.reads_all_times
    scans = table_rules.scans(request.filter, window, request.horizon, is_wide)
    inside = window.contains() if is_wide else None

    def counter(condition: Expr | None, needs_subquery: bool, by_day: bool, sample: Expr | None = None) -> _Count:
        conditions = [each for each in (inside, condition) if each is not None]
        is_apart = needs_subquery and not shares_all
        scan = scans.scan(sa.and_(*conditions) if is_apart else None)
        among = None if is_apart or not conditions else scan.marks(in_turn(*conditions))
        samples = (
            []
            if sample is None
            else _extremes(scan, sample if among is None else sa.case((in_turn(*conditions), sample)))
        )
        day = [as_text(relation[time], DATE)] if time and by_day and window.splits_days else []
        return _Count(scan.add(among, samples), scan.add(among, by=day) if day else None)

    rules = request.rules.selected
    failing = [bound for bound in rules if bound.rule.severity == "error"]
    checked = counter(None, False, by_day=True)
    counts = [
        counter(
            bound.violated, bound.needs_subquery, bound.has_limit, _sample(bound, request) if with_samples else None
        )
        for bound in rules
    ]
    failed = None
    if failing:
        any_broken = sa.or_(*(bound.violated for bound in failing))
        failed = counter(any_broken, any(bound.needs_subquery for bound in failing), by_day=True)
    table_rules.add_to(scans, None if is_wide else window)
    values = scans.run()

    def broken(severity: str) -> int:
        return sum(count.rows for bound, count in zip(rules, counts, strict=True) if bound.rule.severity == severity)

    summary: dict[str, Any] = {
        "dq_run_id": request.run_id,
        "error_table": None,
        **{"rows_checked": checked.rows, "rows_failed": failed.rows if failed else 0, "rows_held": 0},
        **{"rows_released": 0, "errors": broken("error"), "warnings": broken("warn"), "rows_waiting": 0},
        **{"new_errors": 0, "resolved_errors": 0},
    }
    results = [
        {**rule_result(request, bound, checked.rows, count.rows, 0), "samples": _distinct(count.whole.whole[1:])}
        for bound, count in zip(rules, counts, strict=True)
    ]
    days = {day: (rows, failed.days.get(day, 0) if failed else 0) for day, rows in sorted(checked.days.items())}
    rule_days = {bound.rule.id: count.days for bound, count in zip(rules, counts, strict=True)}
    return Outcome(summary, results, scans.script(), days, rule_days=rule_days, measurements=table_rules.judged(values))


def _sample(bound: BoundRule, request: Request) -> Expr | None:
    relation = request.window.columns.relation
    text = value_text({column: relation[column] for column in bound.value_columns})
    return cast(left(text, NAME.length), NAME) if bound.value_columns else None


def _extremes(scan: SharedScan, sample: Expr) -> list[Expr]:
    """The least and the greatest, which every engine finds without sorting."""
    value = scan.column(sample)
    return [sa.func.min(value), sa.func.max(value)]


def _distinct(samples: Sequence[str | None]) -> list[str]:
    return list(dict.fromkeys(sample for sample in samples if sample is not None))


def _name_the_culprit(engine: Engine, request: Request) -> None:
    table, rows = request.window.columns.relation.sql, sa.and_(request.window.contains(), request.filter)
    with blamed_on("`where`"):
        engine.execute(sa.select(count_rows()).select_from(table).where(rows))
    refuse_unrunnable(engine, table, [bound.predicate for bound in request.rules.selected], rows, on_data=True)
    request.table_rules.name_the_culprit()
