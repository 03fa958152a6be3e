"""Rules bound to a table's columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.definitions import CheckContext
from airflow_dq_provider.jobs.checks.model import KEY_RULE, Rule
from airflow_dq_provider.jobs.checks.preflight import Predicate
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, flag
from airflow_dq_provider.sql.relation import Column, Relation


@dataclass(frozen=True)
class BoundRule:
    rule: Rule
    violated: Expr
    #: The catalog's spelling of the rule's column.
    column: str | None
    #: The columns that hold the offending value. A waiver lasts until one of them changes.
    value_columns: tuple[Column, ...]
    needs_subquery: bool = False
    #: The names, case-folded, that surely refer to the row's own columns.
    reads: frozenset[str] = frozenset()

    @property
    def predicate(self) -> Predicate:
        return Predicate(self.rule.id, self.violated, self.needs_subquery)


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
            scope = CheckContext(engine, relation, where.sql if where else None)
            checked = rule.condition(scope.column(values[0].name), scope)
            violated, needs_subquery = checked.fails, checked.needs_subquery
    if where and (needs_subquery or where.has_subquery):
        violated, needs_subquery = sa.and_(where.sql, violated), True
    elif where:
        # CASE, so that a filter such as `n <> 0` protects the division that follows it.
        violated = sa.case((where.sql, flag(violated)), else_=0) == 1
    reads = {name for sql in (where, fragment) if sql and not sql.has_subquery for name in sql.names}
    reads |= {column.name.casefold() for column in values if not fragment}
    return BoundRule(
        rule, violated, own[0].name if own else rule.column, tuple(values), needs_subquery, frozenset(reads)
    )


def refuse_reading_status(culprit: str, reads: frozenset[str], status: Column) -> None:
    if status.name.casefold() in reads:
        raise ConfigError(
            f"{culprit} reads the status column {status.name!r}, which each run changes, so a retry would give "
            "another answer. Leave it out: rows with a status of your own are never checked."
        )


def key_rule(relation: Relation, key: Sequence[Column]) -> BoundRule:
    nulls = " OR ".join(f"{column.name} IS NULL" for column in key)
    rule = Rule.model_construct(id=KEY_RULE, description="The key has no NULL", violated_when=nulls)
    return BoundRule(rule, sa.or_(*(relation[column].is_(None) for column in key)), None, ())
