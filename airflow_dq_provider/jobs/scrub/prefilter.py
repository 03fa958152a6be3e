"""The prefilter: a test that lets one scan drop the clean rows, so that the chains run on the few that are left."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.table import CleanedTable
from airflow_dq_provider.regex.pattern import Pattern, Piece
from airflow_dq_provider.regex.replacement import capturing_only
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.functions import text

#: Keeps a joint pattern well inside every engine's limit.
_LONGEST_JOINT_PATTERN = 2000


@dataclass(frozen=True)
class _Branch:
    """One WHEN of a column's test."""

    fires: Expr
    may_change: bool
    #: As in `BoundCleaning.patterns`.
    patterns: set[object]


def prefilter(table: CleanedTable, chains: Iterable[Sequence[BoundCleaning]]) -> Expr:
    """True for each row that may change. A cell can only if the first rule that fires on it as stored is no `keep`."""
    columns = [branches for chain in chains if (branches := list(_branches(table, chain)))]
    patterns = {pattern for branches in columns for branch in branches for pattern in branch.patterns}
    if len(patterns) > table.engine.dialect.capabilities.patterns_per_statement:
        return sa.true()
    tests = (sa.case(*((b.fires, int(b.may_change)) for b in branches), else_=0) == 1 for branches in columns)
    return sa.or_(sa.false(), *tests)


def _branches(table: CleanedTable, chain: Sequence[BoundCleaning]) -> Iterator[_Branch]:
    column = chain[0].column
    for can_join, rules in groupby(chain, _is_plain_search):
        if can_join:
            subject = text.exact_text(table.relation[column], column.type)
            for pattern in _joined(table.engine.dialect, [bound.rule.when.search_pattern() for bound in rules]):
                yield _Branch(text.regex_search(subject, pattern), True, {pattern})
            continue
        for bound in rules:
            if not bound.needs_subquery:
                yield _Branch(bound.on_stored.sql, not bound.is_keep, bound.patterns)
            elif not bound.is_keep:  # it cannot be asked here, so it may fire
                yield _Branch(sa.true(), True, set())


def _joined(dialect: Dialect, patterns: Sequence[Pattern]) -> Iterator[Pattern]:
    """The patterns as alternatives of as few as fit, because one search reads the value once."""
    pieces: list[Piece] = []
    room = _LONGEST_JOINT_PATTERN
    for pattern in patterns:
        size = len(dialect.pattern(pattern))
        if pieces and size > room:
            yield Pattern(tuple(pieces))
            pieces, room = [], _LONGEST_JOINT_PATTERN
        pieces += [*["|"] * bool(pieces), *capturing_only(pattern).pieces]
        room -= size
    yield Pattern(tuple(pieces))


def _is_plain_search(bound: BoundCleaning) -> bool:
    when = bound.rule.when
    return when.has_pattern and not (when.negate or bound.where or bound.is_keep)
