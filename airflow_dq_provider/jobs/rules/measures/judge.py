"""Judges measurements against a rule's own limits, or against what its `equals_query` gives."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import MAX_PREC, Decimal, localcontext

from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.checks.table_fields import finite
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rules.measures.model import Measurement, Subject, Verdict
from airflow_dq_provider.jobs.rules.measures.queries import other_side, read_numbers


def judge(subject: Subject, measurements: Sequence[Measurement]) -> list[Measurement]:
    """Those of any number of rules. One that has no limits or `equals_query` is returned as it is."""
    by_rule: dict[str, list[Measurement]] = {}
    for measurement in measurements:
        by_rule.setdefault(measurement.rule.id, []).append(measurement)
    judged = []
    for own in by_rule.values():
        rule = own[0].rule
        if rule.equals_query:
            judged += _reconciled(subject, rule, own)
        elif rule.min is not None or rule.max is not None:
            judged += map(_within_limits, own)
        else:
            judged += own
    return judged


def _within_limits(measurement: Measurement) -> Measurement:
    low, high = (None if limit is None else finite(limit) for limit in (measurement.rule.min, measurement.rule.max))
    if low is None or high is None:
        wanted = f"at most {high:f}" if low is None else f"at least {low:f}"
    else:
        wanted = f"{low:f}" if low == high else f"{low:f} to {high:f}"
    return _between(measurement, low, high, f"Expected {wanted}.")


def _reconciled(subject: Subject, rule: Rule, own: Sequence[Measurement]) -> list[Measurement]:
    with blamed_on(f"Rule {rule.id!r}"), other_side(subject.engine, rule.equals_conn_id) as engine:
        groups = [subject.relation.column(name) for name in rule.group_by]
        expected = read_numbers(engine, str(rule.equals_query), groups)
    source = f"the query on {rule.equals_conn_id}" if rule.equals_conn_id else "the query"
    if not expected and own[0].group is None:  # nothing to count on either side
        return [_between(own[0], Decimal(0), Decimal(0), f"Neither the table nor {source} has any group.")]
    observed = {each.group: each for each in own if each.group is not None or not groups}
    judged = []
    for group in {**observed, **expected}:
        measurement = observed.get(group) or replace(own[0], group=group, observed=None)
        if group not in expected:
            judged.append(_failed(measurement, f"The table has this group, and {source} does not."))
        elif (number := expected[group]) is None or not number.is_finite():
            judged.append(_failed(measurement, f"There is nothing to compare with: {source} gave no number."))
        else:
            margin = f", give or take {rule.tolerance}" if rule.tolerance else ""
            reason = f"Expected {number:f}{margin}, as {source} gives."
            lack = "The table lacks this group." if group not in observed else None
            judged.append(_between(measurement, *_around(number, rule.tolerance or "0"), reason, lack))
    return judged


def _around(number: Decimal, tolerance: str) -> tuple[Decimal, Decimal]:
    with localcontext(prec=MAX_PREC):  # the default rounds to 28 digits
        margin = Decimal(tolerance.removesuffix("%"))
        if tolerance.endswith("%"):
            margin = abs(number) * margin.scaleb(-2)
        return number - margin, number + margin


def _between(
    measurement: Measurement, low: Decimal | None, high: Decimal | None, reason: str, lack: str | None = None
) -> Measurement:
    observed, measurement = measurement.observed, replace(measurement, expected_min=low, expected_max=high)
    if observed is None or observed.is_nan():
        return _failed(measurement, f"{reason} {lack or 'The measurement is NULL or NaN.'}")
    holds = (low is None or low <= observed) and (high is None or observed <= high)
    return replace(measurement, outcome=Verdict.PASSED if holds else Verdict.FAILED, reason=reason)


def _failed(measurement: Measurement, reason: str) -> Measurement:
    return replace(measurement, outcome=Verdict.FAILED, reason=reason)
