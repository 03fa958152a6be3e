"""The numbers that a run reports, taken from its verdicts before anything is written."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.rules.feed import part
from airflow_dq_provider.jobs.rules.reconcile import OPEN, Fate
from airflow_dq_provider.jobs.rules.verdicts import Verdicts
from airflow_dq_provider.sql.expressions import Expr, Select, cast, count_rows, exists, total
from airflow_dq_provider.sql.types import INTEGER, NAME


class Counts:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._by_rule: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        for row in rows:
            self._by_rule[row["dq_measure"]][row["dq_rule_id"]] += int(row["dq_count"])

    def total(self, measure: str) -> int:
        return sum(self._by_rule[measure].values())

    def by_rule(self, measure: str) -> dict[str, int]:
        return self._by_rule[measure]


def measured(name: str | Expr, count: Expr, rule_id: Expr | None = None) -> Select:
    return sa.select(
        cast(name, NAME).label("dq_measure"),
        cast(rule_id, NAME).label("dq_rule_id"),
        cast(count, INTEGER).label("dq_count"),
    )


def add_counts(verdicts: Verdicts) -> None:
    """Adds the work table that `Counts` reads, and makes it the plan's result."""
    checked = measured("rows_checked", verdicts.tally.c.dq_rows)
    measures = sa.union_all(checked, *_row_counts(verdicts), *_error_counts(verdicts))
    verdicts.plan.result = sa.select(verdicts.plan.create_from_query("counts", "Count the outcomes", measures))


def _row_counts(verdicts: Verdicts) -> Iterator[Select]:
    counted, holds, leaving, trail = verdicts.scope.counted, verdicts.holds, verdicts.leaving, verdicts.records.trail
    failed = measured("rows_failed", count_rows())
    if counted is None:
        yield failed.where(holds.flagged.c.dq_fails == 1)
    else:
        yield failed.select_from(counted).where(holds.fails(part(counted, "k")))
    if verdicts.held is not None:
        held = verdicts.held if counted is None else holds.held_among(counted).subquery("dq_held")
        yield measured("rows_held", count_rows()).select_from(held)
    yield measured("rows_released", count_rows()).where(leaving.c.dq_status == verdicts.feed.codes.held)
    earlier_tries = [trail.c.dq_run_id == verdicts.request.run_id, trail.c.dq_event == "released"]
    yield measured("rows_released", total(trail.c.dq_rows)).where(*earlier_tries)


def _error_counts(verdicts: Verdicts) -> Iterator[Select]:
    feed, errors, rules = verdicts.feed, verdicts.errors, verdicts.scanner.rules
    rows = verdicts.holds.flagged if verdicts.scope.counted is None else verdicts.scope.counted
    is_open, rule_id = errors.c.dq_fate.in_(OPEN), errors.c.dq_rule_id
    is_counted = feed.key_in(part(errors, "k"), rows)
    yield measured(errors.c.dq_severity, count_rows()).where(is_open, is_counted).group_by(errors.c.dq_severity)
    each_row = errors.join(rows, feed.joined(errors, rows))
    for name, state in (("failed", is_open), ("waived", errors.c.dq_fate == Fate.WAIVED)):
        yield measured(name, count_rows(), rule_id).select_from(each_row).where(state).group_by(rule_id)
    is_absent = ~exists(rules, rules.c.dq_rule_id == rule_id)
    yield measured("absent", count_rows(), rule_id).where(is_open, is_absent).group_by(rule_id)
