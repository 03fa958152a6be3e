"""Tries rules against the warehouse before a job relies on them: the tables that they name, and their SQL."""

import logging
import sys
from collections.abc import Callable, Sequence, Set
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeVar

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.diagnosis import blame_first_failure
from airflow_dq_provider.sql.expressions import Expr, count_rows, flag
from airflow_dq_provider.sql.names import TableName, split_name

log = logging.getLogger(__name__)


def names_table(engine: Engine, table: TableName) -> Callable[[str], bool]:
    """A test of whether a rule's `table` means this one. It asks the catalog only about identifiers that could."""

    @cache
    def test(identifier: str) -> bool:
        parts = [part.casefold() for part in split_name(identifier)]
        if any(part != own.casefold() for part, own in zip(parts[::-1], table.parts[::-1], strict=False)):
            return False
        try:
            meant = engine.catalog.name_of(identifier)
        except NotFound:
            return len(parts) == 1
        if meant != table and len(parts) == 1:
            log.warning("The rules for %s apply to %s, and not to %s. Give them a schema.", identifier, meant, table)
        return meant == table

    return test


def warn_of_missing_tables(engine: Engine, identifiers: set[str]) -> None:
    for identifier in sorted(identifiers)[:50]:
        try:
            engine.catalog.relation(identifier)
        except NotFound as missing:
            log.warning("The rules for %s apply to no table. %s", identifier, missing)


@dataclass(frozen=True)
class Predicate:
    """A rule's condition on the rows of a table."""

    rule_id: str
    sql: Expr
    needs_subquery: bool = False
    #: An item for each regular expression in it.
    patterns: Set[str] = frozenset()


class _Batchable(Protocol):
    @property
    def needs_subquery(self) -> bool: ...
    @property
    def patterns(self) -> Set[str]: ...


R = TypeVar("R", bound=_Batchable)


def batches(rules: Sequence[R], size: int, most_patterns: int = sys.maxsize) -> list[Sequence[R]]:
    """The rules in groups that one statement can evaluate. Each joins the first that has room for it."""
    groups: list[tuple[list[R], set[str]]] = []
    for rule in (rule for rule in rules if not rule.needs_subquery):
        for group, patterns in groups:
            if len(group) < size and len(patterns) + len(rule.patterns - patterns) <= most_patterns:
                group.append(rule)
                patterns.update(rule.patterns)
                break
        else:
            groups.append(([rule], set(rule.patterns)))
    return [*(group for group, _ in groups), *([rule] for rule in rules if rule.needs_subquery)]


def refuse_unrunnable(
    engine: Engine, source: sa.FromClause, predicates: Sequence[Predicate], rows: Expr, on_data: bool = False
) -> None:
    """Raise for the first rule that does not compile or, `on_data`, that fails on one of the rows."""

    def attempt(batch: Sequence[Predicate]) -> None:
        if on_data and not batch[0].needs_subquery:
            # OR would stop at a row's first broken rule, and the scan does not.
            sums = (sa.func.max(flag(predicate.sql)).label(f"dq_{i}") for i, predicate in enumerate(batch))
            query = sa.select(*sums).where(rows)
        else:
            broken = sa.or_(*(predicate.sql for predicate in batch))
            query = sa.select(count_rows()).where(rows, sa.true() if on_data else sa.literal(1) == 0, broken)
        with nullcontext() if on_data else engine.compiling():
            engine.execute(query.select_from(source))

    capabilities = engine.dialect.capabilities
    most_patterns = capabilities.patterns_per_statement if on_data else sys.maxsize
    for batch in batches(predicates, capabilities.rules_per_scan, most_patterns):
        blame_first_failure(batch, attempt, lambda predicate: f"Rule {predicate.rule_id!r}")
