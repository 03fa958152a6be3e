"""The test that lets one scan drop the clean rows, so that the chains run on the few that are left."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.target import Target
from airflow_dq_provider.regex.pattern import Pattern, Piece
from airflow_dq_provider.regex.replacement import capturing_only
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.functions import text

#: Keeps a joint pattern well inside every engine's limit.
_LONGEST_JOINT_PATTERN = 2000


class Sieve:
    """A cell can change only if the first rule that fires on its stored value is not a `keep`."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._patterns: set[object] = set()

    def may_change(self, chains: Sequence[Sequence[BoundCleaning]]) -> Expr:
        verdicts = [list(self._verdicts(chain)) for chain in chains]
        cells = [sa.false(), *(sa.case(*verdict, else_=0) == 1 for verdict in verdicts if verdict)]
        return (
            sa.or_(*cells)
            if len(self._patterns) <= self._target.engine.dialect.capabilities.patterns_per_statement
            else sa.true()
        )

    def _verdicts(self, chain: Sequence[BoundCleaning]) -> Iterator[tuple[Expr, int]]:
        for can_join, rules in groupby(chain, _is_plain_search):
            if can_join:
                column = chain[0].column
                subject = text.exact_text(self._target.relation[column], column.type)
                for pattern in self._joined([bound.rule.when.search_pattern() for bound in rules]):
                    self._patterns.add(pattern)
                    yield text.regex_search(subject, pattern), 1
                continue
            for bound in rules:
                if not bound.needs_subquery:
                    self._patterns |= bound.patterns
                    yield bound.fires_on_stored, int(not bound.is_keep)
                elif not bound.is_keep:  # it cannot be asked here, so it may fire
                    yield sa.true(), 1

    def _joined(self, patterns: Sequence[Pattern]) -> Iterator[Pattern]:
        """One search for several patterns reads the value once."""
        pieces: list[Piece] = []
        room = _LONGEST_JOINT_PATTERN
        for pattern in patterns:
            size = len(self._target.engine.dialect.pattern(pattern))
            if pieces and size > room:
                yield Pattern(tuple(pieces))
                pieces, room = [], _LONGEST_JOINT_PATTERN
            pieces += [*["|"] * bool(pieces), *capturing_only(pattern).pieces]
            room -= size
        yield Pattern(tuple(pieces))


def _is_plain_search(bound: BoundCleaning) -> bool:
    when = bound.rule.when
    return when.has_pattern and not (when.negate or bound.where or bound.is_keep)
