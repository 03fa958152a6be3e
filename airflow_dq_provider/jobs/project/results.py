"""How each table of a project ended, and the summary of them all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.project.model import ProjectTable

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.rules.outcome import Outcome

_MOST_LINES = 50
_TOTALS = ("rows_checked", "rows_failed", "rows_held", "errors", "warnings", "new_errors", "resolved_errors")


class TableState(StrEnum):
    """The worst first."""

    NOT_CHECKED = "not checked"
    FAILED = "failed"
    #: Something is wrong with the data, but within what its rules allow.
    WARNED = "warned"
    #: It has no row in the window, and no table rule to say whether that is right.
    EMPTY = "empty"
    SKIPPED = "skipped"
    PASSED = "passed"


@dataclass(frozen=True)
class TableResult:
    """It holds no data value."""

    name: str
    state: TableState
    #: What was found, or why nothing could be.
    finding: str = ""
    owners: Sequence[str] = ()
    tags: Sequence[str] = ()
    #: The check's own result.
    result: Mapping[str, Any] = field(default_factory=dict)
    news: str | None = None

    @property
    def is_bad(self) -> bool:
        return self.state in (TableState.NOT_CHECKED, TableState.FAILED)

    def line(self) -> str:
        labels = [f"{name}: {', '.join(each)}" for name, each in (("owner", self.owners), ("tags", self.tags)) if each]
        about = f" ({'; '.join(labels)})" if labels else ""
        return f"{self.name}{about}: {self.finding or self.state}"


def checked(table: ProjectTable, outcome: Outcome, has_failed: bool) -> TableResult:
    """Its owners and tags are those of the rules that found something, or else the table's."""
    from airflow_dq_provider.jobs.rules.findings import flaws, judges_rows

    if not (outcome.rules or outcome.measurements):  # the run only resolved the errors of retired rules
        raise ConfigError(f"There is no active rule for {table.table}.")
    measured = [each.row() for each in outcome.measurements]
    broken = [rule for rule in outcome.rules if rule["rows_failed"]]
    broken += [row for row in measured if row["outcome"] == "failed"]
    found = flaws(outcome.summary)
    if has_failed or found:
        state = TableState.FAILED if has_failed else TableState.WARNED
    else:
        state = TableState.PASSED if outcome.summary["rows_checked"] or judges_rows(measured) else TableState.EMPTY
    if not outcome.summary["rows_checked"]:
        found.append("no rows were checked")
    if learning := {row["rule_id"] for row in measured if row["outcome"] == "learning"}:
        found.append(f"still learning: {', '.join(sorted(learning))}")
    own = unchecked(table, ", ".join(found))
    return replace(
        own,
        state=state,
        owners=sorted({rule["owner"] for rule in broken if rule.get("owner")}) or own.owners,
        tags=sorted({tag for rule in broken for tag in rule.get("tags") or ()}) or own.tags,
        result=outcome.summary,
    )


def unchecked(table: ProjectTable, why: str, state: TableState = TableState.NOT_CHECKED) -> TableResult:
    labels = table.labels
    return TableResult(table.name, state, why, [labels.owner] if labels.owner else [], labels.tags)


def totals(results: Sequence[TableResult]) -> dict[str, int]:
    states = Counter(each.state for each in results)
    return {
        "tables": len(results),
        **{f"tables_{state.name.lower()}": states[state] for state in reversed(TableState)},
        **{name: sum(each.result.get(name, 0) for each in results) for name in _TOTALS},
    }


def headline(results: Sequence[TableResult]) -> str:
    states = Counter(each.state for each in results)
    parts = ", ".join(f"{states[state]:,} {state}" for state in TableState if states[state])
    return f"{len(results):,} table{'s' * (len(results) != 1)}: {parts}"


def summary(results: Sequence[TableResult]) -> str:
    sections = {"New since the last run": news(results)}
    for state in (TableState.NOT_CHECKED, TableState.FAILED, TableState.WARNED, TableState.EMPTY, TableState.SKIPPED):
        sections[state.capitalize()] = _at_most([each.line() for each in results if each.state is state])
    return "\n\n".join(
        [headline(results), *("\n  ".join([title, *lines]) for title, lines in sections.items() if lines)]
    )


def news(results: Sequence[TableResult]) -> list[str]:
    return _at_most([f"{each.name}: {each.news}" for each in results if each.news])


def _at_most(lines: list[str]) -> list[str]:
    rest = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"And {rest:,} more."] if rest > 0 else lines
