"""What a run is asked to check: its rules, bound to the table, and its window and filter."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple, Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.definitions import CheckContext
from airflow_dq_provider.jobs.checks.model import KEY_RULE, Rule
from airflow_dq_provider.jobs.checks.preflight import Predicate, refuse_unrunnable
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rules.measures.table_rules import TableRules
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.rules.table import TableColumns
from airflow_dq_provider.jobs.rules.tasks import Tasks, claim_of, definition
from airflow_dq_provider.jobs.rules.window import Window
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, flag
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.sql.names import suggestion
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run, warn

#: The first text constant after an operator or function that takes a pattern.
_PATTERN_IN_SQL = re.compile(r"(?i)(?:~|\bsimilar\s+to\b|\bregexp_\w+)[^'~]*('(?:[^']|'')*+')")


@dataclass(frozen=True)
class BoundRule:
    """A rule with its SQL for one table."""

    rule: Rule
    violated: Expr
    #: The rule's column, as the catalog names it.
    column: str | None
    #: The columns that hold the offending value. A waiver lasts until one of them changes.
    value_columns: tuple[Column, ...]
    needs_subquery: bool = False
    #: The names, case-folded, that surely refer to the row's own columns.
    reads: frozenset[str] = frozenset()

    @property
    def predicate(self) -> Predicate:
        return Predicate(self.rule.id, self.violated, self.needs_subquery, self.patterns)

    @cached_property
    def patterns(self) -> frozenset[str]:
        """An item for each regular expression that it is seen to have."""
        rule = self.rule
        own = [rule.describe()] if rule.check and rule.definition.uses_regex else []
        return frozenset([*own, *_PATTERN_IN_SQL.findall(f"{rule.where} {rule.violated_when}")])

    @property
    def has_limit(self) -> bool:
        return self.rule.max_failed_rate is not None or self.rule.max_failed_rows is not None

    @cached_property
    def identity(self) -> tuple[str, str]:
        """Its id and its definition. Ids alone can be the same in two tasks."""
        return self.rule.id, definition(self.rule)


@dataclass(frozen=True)
class RuleSet:
    """A table's rules, by the part that they play in one run."""

    #: What the run was asked to check, and every active rule. They differ under `rule_ids`.
    selected: Sequence[BoundRule]
    active: Sequence[BoundRule]
    #: The inactive rules: those whose errors this run resolves, and those that `rule_ids` leaves out.
    retired: Sequence[Rule] = ()
    ignored: Sequence[Rule] = ()
    is_partial: bool = False

    @classmethod
    def of(cls, rules: Sequence[BoundRule]) -> Self:
        return cls(rules, rules)


@dataclass(frozen=True)
class Peers:
    """What the other tasks that decide the table's statuses ask of a row."""

    #: Their rules, each narrowed to its tasks' rows.
    rules: Sequence[BoundRule]
    #: Whether a row is within the filter of any of them.
    covered: Expr
    #: Whether this run's own rules are meant for a row.
    reach: Expr


class Tally(NamedTuple):
    """The managed rows, those with a NULL status, and those that are failed or held."""

    rows: int
    nulls: int
    stopped: int


@dataclass(frozen=True)
class Request:
    """A run's arguments, tried against the table."""

    run_id: str
    rules: RuleSet
    window: Window
    where: Fragment | None
    reprocess: bool
    takes_late_rows: bool
    #: The most that one statement evaluates.
    rules_per_scan: int
    #: At first with this run's claim alone. The others are read under the table's lock.
    tasks: Tasks
    table_rules: TableRules
    #: From where `look_back` ends, for late rows and corrections. Unbounded without it.
    horizon: Window
    #: Whether steps share statements. See `ScriptPlan`.
    shares_statements: bool
    peers: Peers | None = None
    #: Where the table rules' pass has counted already.
    tally: Tally | None = None

    @property
    def filter(self) -> Expr:
        return self.where.sql if self.where else sa.true()


def make_request(
    engine: Engine, store: Store | None, run: Run, spec: RuleCheck, window: Window, listed: Sequence[Rule]
) -> Request:
    """Tries the rules, the window and the filter, so that a mistake in them is refused before any change."""
    columns, row_rules = window.columns, [rule for rule in listed if not rule.is_table_rule]
    ids = {rule.id for rule in listed}
    for wanted in spec.rule_ids:
        if wanted not in ids:
            raise ConfigError(f"`rule_ids`: {columns.relation.name} has no rule {wanted!r}.{suggestion(wanted, ids)}")
    chosen = set(spec.rule_ids) or ids
    rules = _rule_set(engine, spec, columns, row_rules, chosen)
    window.refuse_unfit_column()
    if columns.status and spec.passed_view and not spec.passed_status:
        warn("With `passed_status` 0, `passed_view` also shows the rows that no run has checked. Choose another code.")
    where = bind_filter(spec.where, columns, engine) if spec.where else None
    measured = [rule for rule in listed if rule.is_table_rule and rule.active and rule.id in chosen]
    knows_pending_rows = bool(columns.status or spec.passed_view)
    return Request(
        run.id,
        rules,
        window,
        where,
        reprocess=spec.reprocess,
        takes_late_rows=spec.passed_status != 0 and knows_pending_rows,
        rules_per_scan=engine.dialect.capabilities.rules_per_scan,
        tasks=Tasks(columns.relation.name, claim_of(run, spec, row_rules), (), {}),
        horizon=_horizon(window, spec.look_back),
        shares_statements=engine.dialect.capabilities.bills_statements,
        table_rules=TableRules.bind(engine, store, run, window, where, measured),
    )


def _horizon(window: Window, look_back: timedelta | None) -> Window:
    if window.start and look_back and look_back.days < window.start.toordinal() - 2:
        return replace(window, start=window.start - look_back, end=None)
    return replace(window, start=None, end=None)


def with_key_rule(request: Request, columns: TableColumns) -> Request:
    """The request with the built-in rule that fails a row with a NULL in its key."""
    nulls = " OR ".join(f"{column.name} IS NULL" for column in columns.key)
    rule = Rule.model_construct(id=KEY_RULE, description="The key has no NULL", violated_when=nulls)
    bound = BoundRule(rule, sa.or_(*(value.is_(None) for value in columns.values(columns.key))), None, ())
    rules = request.rules
    return replace(request, rules=replace(rules, selected=[bound, *rules.selected], active=[bound, *rules.active]))


def bind(rule: Rule, relation: Relation, engine: Engine) -> BoundRule:
    with blamed_on(f"Rule {rule.id!r}"):
        where = fragments.expression(rule.where, engine.dialect) if rule.where else None
        fragment = fragments.expression(rule.violated_when, engine.dialect) if rule.violated_when else None
        # Beside SQL that spans several columns, rules tables say so with a label such as `a, b` or `*`.
        is_label = bool(fragment and re.search(r"[,*]", rule.column or ""))
        own = [relation.column(rule.column)] if rule.column and not is_label else []
        if fragment:
            violated, needs_subquery = fragment.sql, fragment.has_subquery
            values = own or [column for column in relation.columns if column.name.casefold() in fragment.names]
        else:
            values = [relation.column(name) for name in rule.columns] if rule.columns else own
            context = CheckContext(engine, relation, where.sql if where else None)
            checked = rule.condition(context.column(values[0].name), context)
            violated, needs_subquery = checked.fails, checked.needs_subquery
    reads = {name for sql in (where, fragment) if sql and not sql.has_subquery for name in sql.names}
    reads |= {column.name.casefold() for column in values if not fragment}
    return narrowed(
        BoundRule(rule, violated, own[0].name if own else rule.column, tuple(values), needs_subquery, frozenset(reads)),
        where,
    )


def narrowed(bound: BoundRule, where: Fragment | None) -> BoundRule:
    """The rule, for the rows of a filter only."""
    if where is None:
        return bound
    if bound.needs_subquery or where.has_subquery:
        return replace(bound, violated=sa.and_(where.sql, bound.violated), needs_subquery=True)
    # CASE, so that a filter such as `n <> 0` protects the division that follows it.
    return replace(bound, violated=sa.case((where.sql, flag(bound.violated)), else_=0) == 1)


def _rule_set(
    engine: Engine, spec: RuleCheck, columns: TableColumns, rules: Sequence[Rule], chosen: set[str]
) -> RuleSet:
    relation = columns.relation
    active = [bind(rule, relation, engine) for rule in rules if rule.active]
    if columns.status:
        for bound in active:
            refuse_reading_status(f"Rule {bound.rule.id!r}", bound.reads, columns.status)
    refuse_unrunnable(engine, relation.sql, [bound.predicate for bound in active], sa.true())
    return RuleSet(
        selected=[bound for bound in active if bound.rule.id in chosen],
        active=active,
        retired=[rule for rule in rules if not rule.active and rule.id in chosen],
        ignored=[rule for rule in rules if not rule.active and rule.id not in chosen],
        is_partial=bool(spec.rule_ids),
    )


def bind_filter(sql: str, columns: TableColumns, engine: Engine) -> Fragment:
    with blamed_on("`where`"), engine.compiling():
        where = fragments.expression(sql, engine.dialect)
        engine.execute(any_row(columns.relation.sql, sa.literal(1) == 0, where.sql))
    if columns.status and not where.has_subquery:
        refuse_reading_status("`where`", where.names, columns.status)
    return where


def refuse_reading_status(culprit: str, reads: frozenset[str], status: Column) -> None:
    if status.name.casefold() in reads:
        raise ConfigError(
            f"{culprit} reads the status column {status.name!r}, which each run changes, so a retry would give "
            "another answer. Leave it out: rows with a status of your own are never checked."
        )
