"""Rules bound to a table's columns, and the search for the one that cannot run."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.checks.conditions import Scope, condition
from airflow_dq_provider.jobs.rules.rule import KEY_RULE, Rule
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, count_rows, flag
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


@contextmanager
def blamed_on(culprit: str) -> Iterator[None]:
    try:
        yield
    except (ConfigError, BadSql) as error:
        raise ConfigError(f"{culprit} cannot run: {error}") from error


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
            scope = Scope(engine, relation, where.sql if where else None)
            checked = condition(rule, scope.column(values[0].name), scope)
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


def batches(rules: Sequence[BoundRule], size: int) -> list[Sequence[BoundRule]]:
    """The rules in groups that one statement can evaluate."""
    in_row = [rule for rule in rules if not rule.needs_subquery]
    alone = [[rule] for rule in rules if rule.needs_subquery]
    return [*(in_row[start : start + size] for start in range(0, len(in_row), size)), *alone]


def refuse_unrunnable(
    engine: Engine, source: sa.FromClause, rules: Sequence[BoundRule], rows: Expr, on_data: bool = False
) -> None:
    """Raise for the first rule that does not compile or, `on_data`, that fails on one of the rows."""

    def attempt(batch: Sequence[BoundRule]) -> None:
        if on_data and not batch[0].needs_subquery:
            # OR would stop at a row's first broken rule, and the scan does not.
            sums = (sa.func.max(flag(rule.violated)).label(f"dq_{i}") for i, rule in enumerate(batch))
            query = sa.select(*sums).where(rows)
        else:
            broken = sa.or_(*(rule.violated for rule in batch))
            query = sa.select(count_rows()).where(rows, sa.true() if on_data else sa.literal(1) == 0, broken)
        engine.execute(query.select_from(source))

    for batch in batches(rules, engine.dialect.capabilities.rules_per_scan):
        _bisect(batch, attempt)


def _bisect(rules: Sequence[BoundRule], attempt: Callable[[Sequence[BoundRule]], None]) -> None:
    if len(rules) == 1:
        with blamed_on(f"Rule {rules[0].rule.id!r}"):
            return attempt(rules)
    try:
        attempt(rules)
    except (BadSql, ConfigError):
        _bisect(rules[: len(rules) // 2], attempt)
        _bisect(rules[len(rules) // 2 :], attempt)
    return None
