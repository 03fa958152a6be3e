"""What table rules are measured on, and what they give."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from typing import Any

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules.window import Window
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run

MOST_GROUPS = 1000


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    LEARNING = "learning"


@dataclass(frozen=True)
class Subject:
    """The table and the rows that a run measures."""

    #: The warehouse. Only SELECTs may be sent to it.
    engine: Engine
    #: It may be on another connection, or not exist yet. None for a count that keeps nothing.
    store: Store | None
    run: Run
    window: Window
    where: Fragment | None
    #: When the run's first try started, in UTC.
    started_at: datetime
    #: The end of the window that was asked for, else of the data interval.
    interval_end: datetime | None = None

    @property
    def relation(self) -> Relation:
        return self.window.columns.relation


@dataclass(frozen=True)
class Measurement:
    """A row of `dq_measurements`."""

    rule: Rule
    #: None for NULL and NaN. Freshness is in seconds.
    observed: Decimal | None
    #: The group's values as text. None without `group_by`.
    group: str | None = None
    expected_min: Decimal | None = None
    expected_max: Decimal | None = None
    #: Failed until something has judged it.
    outcome: Verdict = Verdict.FAILED
    #: What was expected and why, in a sentence that holds no group value.
    reason: str = ""
    #: What later runs know its history by: a digest of the rule's definition and the run's `where`.
    series: str | None = None

    def row(self) -> dict[str, Any]:
        """Its own columns of `dq_measurement_log`."""
        numbers = {"observed": self.observed, "expected_min": self.expected_min, "expected_max": self.expected_max}
        return {
            "rule_id": self.rule.id,
            "group_value": self.group,
            **{name: None if number is None else float(number) for name, number in numbers.items()},
            "outcome": self.outcome.value,
            "series": self.series,
            "reason": self.reason,
            **self.rule.model_dump(include={"severity", "description", "owner", "tags"}),
            "rule_text": self.rule.text,
            "rule_source": self.rule.source,
        }
