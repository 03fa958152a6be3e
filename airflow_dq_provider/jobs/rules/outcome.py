"""The numbers that a run reports: the query that counts them, and what is made of its rows."""

import logging
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ThresholdExceeded
from airflow_dq_provider.jobs.rules.measures.model import Measurement
from airflow_dq_provider.jobs.rules.reconcile import OPEN, RESOLVED, Transition
from airflow_dq_provider.jobs.rules.request import BoundRule, Request, RuleSet
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, labelled
from airflow_dq_provider.jobs.rules.wait import Evaluation
from airflow_dq_provider.sql.expressions import Expr, Query, Select, cast, count_rows, total
from airflow_dq_provider.sql.functions.text import as_text, concat
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import DATE, INTEGER, NAME
from airflow_dq_provider.store.runs import warn
from airflow_dq_provider.store.state_tables import KEY, Event

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    """The result of a rule check."""

    #: The operator's result.
    summary: dict[str, Any]
    #: A row of dq_rule_results for each rule.
    rules: list[dict[str, Any]]
    #: Of a dry run: what a real one would send.
    sql: str | None = None
    #: The rows checked and failed on each day, where limits are judged by the day.
    days: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    #: Of a check by hand: the ids of the rules that were only counted.
    drafts: Sequence[str] = ()
    #: Where `days` has any: the rows failed on each, for the rules with a limit of their own.
    rule_days: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    measurements: Sequence[Measurement] = ()
    #: A sentence for each table rule, and each row rule's own limit, that fails the task.
    failures: Sequence[str] = ()
    #: The ids of the row rules that have a limit of their own.
    limited: Sequence[str] = ()

    def worst(self) -> tuple[str | None, int, int]:
        """The day, or None for the whole run, with the largest share of failed rows; its rows checked and failed."""
        whole = (None, self.summary["rows_checked"], self.summary["rows_failed"])
        parts = [whole, *((day, *rows) for day, rows in self.days.items())]
        return max(parts, key=lambda part: part[2] / (part[1] or 1))


class RulesFailed(ThresholdExceeded):
    def __init__(self, message: str, outcome: Outcome) -> None:
        super().__init__(message)
        self.outcome = outcome

    def __reduce__(self) -> tuple[Any, ...]:
        return ThresholdExceeded, self.args


def count(plan: Plan, table: CheckedTable, request: Request, evaluation: Evaluation) -> Query:
    """The plan's result. It is stored before anything is written, since writing changes what it reads."""
    measures = sa.union_all(*_row_counts(table, request, evaluation), *_error_counts(table, request, evaluation))
    columns = {"dq_measure": NAME, "dq_rule_id": NAME, "dq_count": INTEGER}
    return plan.keep("counts", "Count the outcomes", measures, columns)


def count_absent_rules(table: CheckedTable, rules: RuleSet, run_id: str) -> Query:
    """The result of a plan that has no active rule."""
    errors, listed = table.state.errors.sql, [rule.id for rule in (*rules.retired, *rules.ignored)]
    is_open, rule_id = errors.c.dq_resolved_at.is_(None), errors.c.dq_rule_id
    is_absent = rule_id.not_in(listed) if listed else sa.true()
    absent = _measured("absent", count_rows(), rule_id).where(is_open, is_absent).group_by(rule_id)
    return sa.union_all(absent, *_errors_on_record(table, run_id))


def report(table: CheckedTable, request: Request, result: Iterable[Row]) -> Outcome:
    """Read the rows of a plan's result."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in result:
        counts[row["dq_measure"]][row["dq_rule_id"]] += int(row["dq_count"])
    theirs = {rule_id for claim in request.tasks.sharing for rule_id in claim.definitions}
    for rule_id in sorted(counts["absent"].keys() - theirs):
        log.warning(
            "Rule %r is absent, so its %d open errors stay open. To retire them, list it with active: false, or run: "
            "dq rules retire --table %s --rule %s",
            *(rule_id, counts["absent"][rule_id], table.name, shlex.quote(rule_id)),
        )
    if (left := sum(counts["absent"].values())) and request.tasks.is_split:
        message = (
            "%d open errors are not this task's to resolve. If theirs is gone: dq rules retire --table %s --task NAME"
        )
        log.info(message, left, table.name)
    if waiting := counts["rows_waiting"].total():
        names = ", ".join(str(claim.task) for claim in request.tasks.sharing)
        warn(
            f"{waiting:,} rows wait, because they or earlier rows of their group are for another task to judge: "
            f"{names}. If a task is gone, run: dq rules retire --table {table.name} --task NAME"
        )
    summary = {
        "dq_run_id": request.run_id,
        "error_table": table.state.store.identifier(table.state.errors.name),
        **{name: counts[name].total() for name in ("rows_checked", "rows_failed", "rows_held", "rows_released")},
        "errors": counts["error"].total(),
        "warnings": counts["warn"].total(),
        "rows_waiting": waiting,
        **{name: counts[name].total() for name in ("new_errors", "resolved_errors")},
    }
    if counts["rows_late"].total():
        summary |= {name: counts[name].total() for name in ("rows_late", "rows_late_failed")}
    if request.horizon.start:
        beyond = summary["errors_beyond_look_back"] = counts["errors_beyond_look_back"].total()
        if beyond:
            warn(
                f"Open errors beyond `look_back`: {beyond:,}. To notice their correction, run their own windows again."
            )
    checked, failed, waived = counts["rows_checked"].total(), counts["failed"], counts["waived"]
    rules = [
        rule_result(request, bound, checked, failed[bound.rule.id], waived[bound.rule.id])
        | {"rows_late_failed": counts["failed late"][bound.rule.id]}
        for bound in request.rules.selected
    ]
    days = {day: (rows, counts["failed_on"][day]) for day, rows in sorted(counts["checked_on"].items())}
    limited = (bound.rule.id for bound in request.rules.selected if bound.has_limit)
    rule_days = {rule_id: {day: counts[f"failed {day}"][rule_id] for day in days} for rule_id in limited}
    return Outcome(summary, rules, days=days, rule_days=rule_days)


def rule_result(request: Request, bound: BoundRule, checked: int, failed: int, waived: int) -> dict[str, Any]:
    """A row of dq_rule_results."""
    table = request.window.columns.relation.name
    return {
        "dq_run_id": request.run_id,
        "schema_name": table.schema_name,
        "table_name": str(table.name),
        "rule_id": bound.rule.id,
        "column_name": bound.column,
        **bound.rule.model_dump(include={"code", "severity", "description", "owner", "tags"}),
        "rule_text": bound.rule.text,
        "rule_source": bound.rule.source,
        "rows_checked": checked,
        "rows_passed": checked - failed - waived,
        "rows_failed": failed,
        "rows_waived": waived,
    }


def failed_rate(summary: Mapping[str, Any]) -> float:
    return float(summary["rows_failed"] / (summary["rows_checked"] or 1))


def _measured(name: str | Expr, number: Expr, rule_id: Expr | None = None) -> Select:
    return sa.select(
        cast(name, NAME).label("dq_measure"),
        cast(rule_id, NAME).label("dq_rule_id"),
        cast(number, INTEGER).label("dq_count"),
    )


def _row_counts(table: CheckedTable, request: Request, evaluation: Evaluation) -> Iterator[Select]:
    selection, holds, events = evaluation.scanned.selection, evaluation.holds, table.state.events.sql
    yield _measured("rows_checked", evaluation.scanned.tally.c.dq_rows)
    failed = _measured("rows_failed", count_rows())
    if selection:
        yield failed.select_from(selection.counted.sql).where(holds.failures.fails(selection.counted))
    else:
        yield failed.where(holds.failures.flagged["dq_fails"] == 1)
    if selection and selection.has_late_rows:
        yield _measured("rows_late", count_rows()).where(selection.is_late)
        yield _measured("rows_late_failed", count_rows()).where(
            selection.is_late, holds.failures.fails(selection.counted)
        )
    if selection and request.window.splits_days:
        day = selection.counted["dq_day"]
        for name, which in (("checked_on", sa.true()), ("failed_on", holds.failures.fails(selection.counted))):
            yield _measured(name, count_rows(), as_text(day, DATE)).where(day.is_not(None), which).group_by(day)
    if evaluation.waiting:
        yield _measured("rows_waiting", count_rows()).select_from(evaluation.waiting.keys.sql)
    if holds.held:
        held = holds.failures.held_among(selection.counted).subquery("dq_held") if selection else holds.held.sql
        yield _measured("rows_held", count_rows()).select_from(held)
    yield _measured("rows_released", count_rows()).where(holds.leaving["dq_status"] == table.codes.held)
    earlier_tries = [events.c.dq_run_id == request.run_id, events.c.dq_event == Event.RELEASED]
    yield _measured("rows_released", total(events.c.dq_rows)).where(*earlier_tries)


def _errors_on_record(table: CheckedTable, run_id: str) -> Iterator[Select]:
    """What the run has opened and resolved already, so that a retry does not lose its news."""
    errors = table.state.errors.sql
    yield _measured("new_errors", count_rows()).where(errors.c.dq_run_id == run_id)
    yield _measured("resolved_errors", count_rows()).where(errors.c.dq_resolved_by == run_id)


def _error_counts(table: CheckedTable, request: Request, evaluation: Evaluation) -> Iterator[Select]:
    scanned, errors, transition = evaluation.scanned, evaluation.reconciled.errors, evaluation.reconciled.transition
    rows = scanned.selection.counted if scanned.selection else evaluation.holds.failures.flagged
    is_open, rule_id, severity = transition.in_(OPEN), errors["dq_rule_id"], errors["dq_severity"]
    yield _measured(severity, count_rows()).where(is_open, table.key_in(errors, rows)).group_by(severity)
    each_row = errors.sql.join(rows.sql, table.same_key(errors, rows))
    states = {"failed": is_open, "waived": transition == Transition.WAIVED}
    if scanned.selection and scanned.selection.has_late_rows:
        states["failed late"] = sa.and_(is_open, scanned.selection.is_late)
    for name, state in states.items():
        yield (
            _measured(name, count_rows(), rule_id)
            .select_from(each_row)
            .where(state, errors["dq_own"] == 1)
            .group_by(rule_id)
        )
    yield _measured("absent", count_rows(), rule_id).where(is_open, errors["dq_own"] == 0).group_by(rule_id)
    yield _measured("new_errors", count_rows()).where(transition.in_([Transition.NEW, Transition.REOPENED]))
    yield _measured("resolved_errors", count_rows()).where(transition.in_(RESOLVED))
    yield from _errors_on_record(table, request.run_id)
    if scanned.selection and request.window.splits_days and any(bound.has_limit for bound in request.rules.selected):
        day = rows["dq_day"]
        daily = _measured(concat("failed ", as_text(day, DATE)), count_rows(), rule_id).select_from(each_row)
        yield daily.where(is_open, errors["dq_own"] == 1, day.is_not(None)).group_by(day, rule_id)
    if request.horizon.start:
        old = Rows(table.select(*labelled(KEY, table.key)).where(request.horizon.precedes()).subquery("dq_old"))
        yield _measured("errors_beyond_look_back", count_rows()).where(is_open, table.key_in(errors, old))
        if table.has_past:
            yield _measured("errors_beyond_look_back", count_rows()).where(
                is_open, transition != Transition.NEW, ~table.key_in(errors, scanned.present)
            )
