"""Tells which steps of a running plan have something to do, in as few queries as it can."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile

import sqlalchemy as sa
from sqlalchemy.sql import visitors

from airflow_dq_provider.engines.base.session import Session
from airflow_dq_provider.sql.expressions import Select, Table
from airflow_dq_provider.sql.plan import Dml, Plan, Step, count_of

#: The time to plan a join grows quickly with its tables.
_PER_QUERY = 16


class Probes:
    """For one try of a plan. A probe is a step's `only_if`.

    Those that read only work tables are asked together, and an answer holds until a step changes one of these.
    """

    def __init__(self, session: Session, plan: Plan) -> None:
        self._session, self._steps, self._work_tables = session, plan.steps, set(plan.work_tables)
        self._answers: dict[Select, bool] = {}
        self._tables_of = cache(_tables_of)

    def is_due(self, step: Step) -> bool:
        """A step that is due is taken to run before the next is asked about."""
        if not isinstance(step, Dml):
            return True
        if step.only_if is not None and not self._has_row(step.only_if, step):
            return False
        changed = getattr(step.statement, "table", None)
        self._answers = {
            probe: answer
            for probe, answer in self._answers.items()
            if changed is not None and changed not in self._tables_of(probe)
        }
        return True

    def _has_row(self, probe: Select, step: Dml) -> bool:
        if not self._is_shareable(probe):
            return bool(self._session.execute(probe).rows)
        if probe not in self._answers:
            unasked = [each for each in self._ahead(step) if each not in self._answers and self._is_shareable(each)]
            self._ask(unasked[:_PER_QUERY])
        return self._answers[probe]

    def _is_shareable(self, probe: Select) -> bool:
        return self._tables_of(probe) <= self._work_tables

    def _ahead(self, step: Dml) -> list[Select]:
        """From the step up to the next work table, which does not exist yet."""
        start = next(number for number, each in enumerate(self._steps) if each is step)
        steps = takewhile(lambda each: isinstance(each, Dml), self._steps[start:])
        return list({each.only_if: None for each in steps if isinstance(each, Dml) and each.only_if is not None})

    def _ask(self, probes: Sequence[Select]) -> None:
        # A product of single rows, because Teradata allows no TOP under a UNION.
        counts = (count_of(probe.subquery("dq_probe")).subquery(f"dq_probe{n}") for n, probe in enumerate(probes))
        (found,) = self._session.execute(sa.select(*(each.c.dq_count.label(each.name) for each in counts))).rows
        self._answers |= dict(zip(probes, map(bool, found), strict=True))


def _tables_of(probe: Select) -> set[Table]:
    parts = [*visitors.iterate(probe)]
    return {table for part in parts if isinstance(table := getattr(part, "table", part), Table)}
