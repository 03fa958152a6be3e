"""The tasks that check one table, as one of them sees the others: whose errors are whose, and what they share."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.checks.values import render_value
from airflow_dq_provider.jobs.rules.spec import RuleCheck, TableSettings
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.store import claims
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.claims import BY_HAND, Claim, Layout, definition_of, task_name
from airflow_dq_provider.store.rules import LABELS, RULES
from airflow_dq_provider.store.runs import Run


def definition(rule: Rule) -> str:
    return definition_of(rule.text, rule.severity)


def layout_of(settings: TableSettings) -> Layout:
    def plain(name: str) -> str:
        return name.strip('"`').casefold()

    order_by = (settings.order_by or [str(settings.time_column)]) if settings.hold_by else []
    return Layout(
        settings.status_column and plain(settings.status_column),
        settings.error_status,
        settings.held_status,
        sorted(map(plain, settings.hold_by)),
        list(map(plain, order_by)),
        settings.passed_view and plain(settings.passed_view.rpartition(".")[2]),
    )


def claim_of(run: Run, spec: RuleCheck, rules: Sequence[Rule]) -> Claim:
    active = [rule for rule in rules if rule.active]
    failing = [_without_labels(rule.fields()) for rule in active if rule.severity == "error"]
    return Claim(
        task_name(run.dag_id, run.task_id, run.map_index),
        layout_of(spec),
        {rule.id: definition(rule) for rule in active},
        json.loads(json.dumps(failing, default=render_value)),
        spec.where,
        _source(spec, is_task=bool(run.task_id)),
        [run.id, now().isoformat()],
        names_error_table=bool(spec.error_table),
    )


def _without_labels(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in LABELS}


def _source(spec: RuleCheck, is_task: bool) -> str | None:
    """Tasks with the same source have the same rules, so other values of `vars` make it another."""
    if spec.rules is not None:
        return None
    source = str(spec.rules_file.resolve()) if spec.rules_file else (spec.rules_table or RULES.name).casefold()
    if spec.vars is None or not is_task:
        return source
    return f"{source} {hashlib.sha256(json.dumps(spec.vars, sort_keys=True).encode()).hexdigest()[:16]}"


@dataclass(frozen=True)
class Tasks:
    table: TableName
    own: Claim
    #: The other tasks, less those whose place this one takes.
    others: Sequence[Claim]
    #: Every task's claim as the store has it.
    stored: Mapping[str | None, Claim]

    @classmethod
    def read(cls, store: Store, table: TableName, own: Claim) -> Self:
        stored = {claim.task: claim for claim in claims.read(store, table)}
        last = stored.get(own.task)
        # Tasks that read one file have the same rules, though only this one may have seen the latest edit.
        others = [
            replace(claim, definitions=own.definitions, rules=own.rules) if _same_source(own, claim) else claim
            for claim in stored.values()
            if claim is not last
        ]
        replaced = [claim for claim in others if _takes_over(own, claim, is_new=last is None)]
        former = {name for claim in (*replaced, *filter(None, [last])) for name in claim.names} - {own.task}
        alike = (claim.since for claim in (*filter(None, [last]), *replaced) if claim.where == own.where)
        own = replace(own, former_names=sorted(former), since=next(alike, own.since))
        return cls(table, own, [claim for claim in others if claim not in replaced], stored)

    @property
    def sharing(self) -> list[Claim]:
        """The other tasks that decide the same statuses."""
        return [claim for claim in self.others if claim.layout.shares_statuses(self.own.layout)]

    @property
    def is_split(self) -> bool:
        """Whether another task decides the same statuses by other rules."""
        return any(claim.definitions != self.own.definitions for claim in self.sharing)

    @property
    def has_new_filter(self) -> bool:
        """Such as a templated `where`, which then says nothing of the rows that the rules are meant for."""
        last = self.stored.get(self.own.task)
        return last is not None and last.where != self.own.where

    def record(self, store: Store) -> None:
        if self.own.task:
            new = {claim.task: claim for claim in (self.own, *self.others)}
            changed = (task for task in {*new, *self.stored} if new.get(task) != self.stored.get(task))
            claims.write(store, self.table, {task: new.get(task) for task in sorted(map(str, changed))})

    # Errors

    def finder(self, rule_id: str, definition: str) -> str | None:
        """Whose error a new one is. One that a command finds with a task's rule is that task's."""
        having = (claim.task for claim in self.sharing if claim.has(rule_id, definition))
        return self.own.task or next(having, self.own.source and BY_HAND + self.own.source)

    def found(self, task: Expr) -> Expr:
        """Whether this task found the error, and so may resolve it under an edited rule."""
        if not self.own.task:
            return sa.or_(task.is_(None), task == BY_HAND + (self.own.source or ""))
        alike = (claim for claim in self.sharing if _same_source(self.own, claim))
        names = sorted({name for claim in (self.own, *alike) for name in claim.names})
        return sa.or_(task.is_(None), task.like(f"{BY_HAND}%"), task.in_(names))

    def found_within_filter(self, errors: sa.FromClause, run_id: str) -> Expr | None:
        """Whether the task found the error under the `where` that it has kept since an earlier run."""
        first_run, moment = self.own.since
        if not (self.own.where and self.is_split) or first_run == run_id:
            return None
        return sa.and_(errors.c.dq_task.in_(self.own.names), errors.c.dq_found_at >= datetime.fromisoformat(moment))

    def retirable(self, rule: Rule) -> str | None:
        """An inactive rule's definition, unless another task still runs it and so keeps its own errors of it."""
        own = definition(rule)
        return None if self.own.task and any(claim.has(rule.id, own) for claim in self.sharing) else own

    @property
    def departed(self) -> list[str]:
        """The tasks that decide other statuses. An older release may have put their errors among these."""
        return sorted({str(claim.task) for claim in self.others if claim not in self.sharing} - set(self.own.names))

    # State tables

    def choose_state(self, layouts: Mapping[str, Sequence[Layout]]) -> str | None:
        """The suffix of the state tables to use, given the layouts that each has had. None for new ones."""
        own, last = self.own.layout, self.stored.get(self.own.task)

        def rivals(suffix: str) -> list[Claim]:
            return [claim for claim in self.others if claim.suffix == suffix and claim not in self.sharing]

        def outranks(suffix: str) -> bool:
            return all(own.rank > rival.layout.rank for rival in rivals(suffix))

        def is_unclaimed(suffix: str) -> bool:
            return all(claim.suffix != suffix for claim in self.others)

        preferences: list[Callable[[str], bool]] = [
            lambda suffix: own.shares_statuses(layouts[suffix][-1]) and outranks(suffix),
            lambda suffix: last is not None and last.suffix == suffix and not rivals(suffix),
            lambda suffix: (
                (is_unclaimed(suffix) or any(map(own.shares_statuses, layouts[suffix])))
                and own.rank >= layouts[suffix][-1].rank
                and outranks(suffix)
            ),
        ]
        return next((suffix for fits in preferences for suffix in layouts if fits(suffix)), None)

    def conflict(self) -> ConfigError | None:
        """Settings under which this run would undo another task's statuses or holds."""
        own = self.own.layout
        for claim in (claim for claim in self.others if not claim.is_changing):
            theirs, same_state = claim.layout, claim.suffix == self.own.suffix
            if claim not in self.sharing:
                if not (same_state and (claim.names_error_table or theirs.rank >= own.rank)):
                    continue
                problem = "keeps its errors in the same table, for other statuses. Name another `error_table`."
            else:
                names = ("error_status", "held_status", "hold_by", "order_by")
                name = next((name for name in names if getattr(own, name) != getattr(theirs, name)), None)
                if not (name and (same_state or (own.status_column and own.held_status == theirs.held_status))):
                    continue
                problem = (
                    f"decides the same statuses with `{name}` {getattr(theirs, name)}, so each would undo the other's "
                    "holds. Give both the same, and run each once."
                )
            return ConfigError(f"The task {claim.task} {problem} {how_to_retire(self.table, claim)}")
        return None

    def record_refusal(self, store: Store) -> None:
        if (last := self.stored.get(self.own.task)) and not last.is_changing and last.layout != self.own.layout:
            claims.write(store, self.table, {str(last.task): replace(last, is_changing=True)})


def how_to_retire(table: TableName, claim: Claim) -> str:
    return f"If that task is gone, run: dq rules retire --table {table} --task {claim.task}"


def _same_source(own: Claim, other: Claim) -> bool:
    return bool(own.task and own.source and own.source == other.source)


def _takes_over(own: Claim, other: Claim, is_new: bool) -> bool:
    """Whether `other` may be this task under an earlier name or map index. If it is not, it claims again."""
    is_covered = other.where == own.where and other.definitions.items() <= own.definitions.items()
    same_task = str(own.task).partition("[")[0] == str(other.task).partition("[")[0]
    return bool(own.task and (is_new or same_task) and is_covered and other.layout.shares_statuses(own.layout))
