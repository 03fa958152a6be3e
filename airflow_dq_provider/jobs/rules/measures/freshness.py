"""The age of a table's newest value."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules.measures.model import Measurement, Subject, Verdict
from airflow_dq_provider.jobs.rules.measures.scan import Aggregate
from airflow_dq_provider.sql.types import Kind


def run_time(subject: Subject, max_age: timedelta) -> datetime:
    """When the first try started or, for a backfill, when its interval ended."""
    end = subject.interval_end
    return end if end and subject.started_at - end > max_age else subject.started_at


def oldest_fresh(subject: Subject, rule: Rule) -> datetime:
    """No value from before this moment is fresh, even as a date."""
    assert rule.max_age is not None
    moment = run_time(subject, rule.max_age)
    return moment - min(rule.max_age, moment - datetime(1, 1, 9, tzinfo=UTC)) - timedelta(days=2)


def up_to_run_time(subject: Subject, aggregate: Aggregate) -> Aggregate:
    """So that a value in the future, such as 9999-12-31, makes nothing fresh."""
    column, max_age, zones = aggregate.column, aggregate.rule.max_age, subject.run.zones
    assert column
    assert max_age is not None
    moment = run_time(subject, max_age)
    latest = {Kind.DATE: zones.day(moment), Kind.TIMESTAMP: zones.clock(moment)}.get(column.type.kind, moment)
    return replace(aggregate, is_past=subject.relation[column] <= latest)


def judged(subject: Subject, aggregate: Aggregate, group: str | None, newest: str | None) -> Measurement:
    rule, max_age = aggregate.rule, aggregate.rule.max_age
    assert aggregate.column
    assert max_age is not None
    limit = Measurement(rule, None, group, expected_max=_seconds(max_age))
    written = None
    with suppress(ValueError):  # minus infinity and the like are no date at all
        written = datetime.fromisoformat(newest or "")
    if written is None:
        return replace(limit, reason="It has no value up to the run's time.")
    lasts_to: date = written.date() + timedelta(days=1) if aggregate.column.type.kind is Kind.DATE else written
    age = max(run_time(subject, max_age) - subject.run.zones.instant(lasts_to), timedelta())
    outcome = Verdict.PASSED if age <= max_age else Verdict.FAILED
    reason = f"The newest value is {_span(age)} old, and may be {_span(max_age)}."
    return replace(limit, observed=_seconds(age), outcome=outcome, reason=reason)


def _seconds(span: timedelta) -> Decimal:
    return Decimal(repr(span.total_seconds()))


def _span(span: timedelta) -> str:
    seconds = span.total_seconds()
    units = (("d", 86400), ("h", 3600), ("min", 60))
    unit, size = next((pair for pair in units if seconds >= 3 * pair[1]), ("s", 1))
    return f"{round(seconds / size, 1):g} {unit}"
