"""Which of a finished run's findings fail its task."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules.measures.model import Verdict
from airflow_dq_provider.jobs.rules.outcome import Outcome
from airflow_dq_provider.jobs.rules.request import Request


def with_verdicts(outcome: Outcome, request: Request) -> Outcome:
    """Fills in `failures` and the result's `rules_failed`. Neither holds a value of the data."""
    failed, failures = [], []
    for rule_id, own in groupby(outcome.measurements, lambda each: each.rule.id):
        if bad := [each for each in own if each.outcome is Verdict.FAILED]:
            failed.append(rule_id)
            groups = f" for {len(bad):,} group{'s' * (len(bad) > 1)}" if bad[0].group is not None else ""
            if bad[0].rule.severity == "error":
                is_data = bad[0].rule.check == "metric"
                why = "The view dq_measurements has the reason." if is_data else bad[0].reason
                failures.append(f"The table rule {rule_id!r} failed{groups}. {why}".rstrip())
    for bound, result in zip(request.rules.selected, outcome.rules, strict=True):
        if excess := next(_excesses(bound.rule, result["rows_failed"], outcome), None):
            failed.append(bound.rule.id)
            failures.append(f"The rule {bound.rule.id!r} failed {excess}.")
    limited = [bound.rule.id for bound in request.rules.selected if bound.has_limit]
    return replace(outcome, summary={**outcome.summary, "rules_failed": failed}, failures=failures, limited=limited)


def past_max_failed_rate(outcome: Outcome, limit: float) -> Iterator[str]:
    day, checked, failed = outcome.worst()
    if failed / (checked or 1) > limit:
        errors = outcome.summary["error_table"]
        yield (
            f"{failed:,} of {checked:,} rows{f' of {day}' if day else ''} failed ({failed / checked:.2%}), "
            f"above max_failed_rate ({limit:g}).{f' The errors are in {errors}.' if errors else ''}"
        )


def _excesses(rule: Rule, failed_in_all: int, outcome: Outcome) -> Iterator[str]:
    daily = outcome.rule_days.get(rule.id, {})
    parts = [(f" of {day}", checked, daily.get(day, 0)) for day, (checked, _) in outcome.days.items()]
    # Late rows and rows without a day are judged with the whole. A count is not added up over days.
    whole = ("", outcome.summary["rows_checked"], failed_in_all)
    rest = ("", whole[1], failed_in_all - sum(daily.values()))
    for day, checked, failed in (*parts, whole):
        if rule.max_failed_rate is not None and failed / (checked or 1) > float(rule.max_failed_rate):
            yield f"{failed:,} of {checked:,} rows{day}, above its max_failed_rate ({float(rule.max_failed_rate):g})"
    for day, _, failed in (*parts, rest):
        if rule.max_failed_rows is not None and failed > rule.max_failed_rows:
            yield f"{failed:,} rows{day}, above its max_failed_rows ({rule.max_failed_rows:,})"
