"""The preflight: each rule is tried on the server before any row is touched.

A server that reads a pattern or a replacement in its own way would otherwise write wrong values without an error.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.preflight import refuse_unrunnable
from airflow_dq_provider.jobs.checks.values import constant, render_value
from airflow_dq_provider.jobs.diagnosis import blame_first_failure
from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.table import CleanedTable
from airflow_dq_provider.regex import tree
from airflow_dq_provider.regex.pattern import Anchor, Pattern
from airflow_dq_provider.regex.replacement import compiled
from airflow_dq_provider.regex.tree import Repeat
from airflow_dq_provider.sql.expressions import Expr, cast, count_rows, flag
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.text import regex_replace
from airflow_dq_provider.sql.types import TEXT, Kind

_RULES_AT_ONCE = 10
_LONGEST_SAMPLE = 300
#: Python's matcher can take exponential time over a repeat inside a repeat.
_LONGEST_SAMPLE_IF_NESTED = 18


@dataclass(frozen=True)
class _Trial:
    """An expression on constants, and the answer that the server must give."""

    sql: Expr
    expected: str | int
    #: A NUL in it stands for the server's answer.
    complaint: str


def preflight(table: CleanedTable, rules: Sequence[BoundCleaning]) -> None:
    """Refuse, by name, the first rule that does not compile or that the server would get wrong."""
    refuse_unrunnable(table.engine, table.sql, [bound.on_stored for bound in rules], rows=sa.true())
    for start in range(0, len(rules), _RULES_AT_ONCE):
        batch = rules[start : start + _RULES_AT_ONCE]
        blame_first_failure(batch, partial(_try, table), lambda bound: f"Rule {bound.rule.id!r}")


def _try(table: CleanedTable, rules: Sequence[BoundCleaning]) -> None:
    trials = [trial for bound in rules for trial in _trials(bound)]
    if not trials:
        return
    no_rows = sa.literal(1) == 0
    one_row = sa.select(count_rows().label("dq_none")).select_from(table.sql).where(no_rows).subquery("dq_one")
    query = sa.select(*(trial.sql.label(f"dq_{n}") for n, trial in enumerate(trials))).select_from(one_row)
    for trial, answer in zip(trials, table.engine.execute(query).rows[0], strict=True):
        if answer != trial.expected:
            raise ConfigError(trial.complaint.replace("\0", repr(answer)))


def _trials(bound: BoundCleaning) -> Iterator[_Trial]:
    rule, column = bound.rule, bound.column
    if bound.constant is not None and column.type.kind is not Kind.TEXT:
        # For a type such as bit(3), `constant` is itself a cast, and so cuts too.
        is_sized = column.type.kind is Kind.OTHER and column.type.precision is not None
        given = sa.literal(render_value(rule.value)) if is_sized else constant(rule.value, column.type)
        complaint = f"{render_value(rule.value)} would be rounded or cut in a {column.type.native} column."
        yield _Trial(flag(bound.constant == given), 1, complaint)
    if not rule.when.has_pattern:
        return
    pattern = rule.when.search_pattern()
    for sample in _samples(pattern):
        subject, matches = text.exact_text(cast(sample, TEXT), TEXT), bool(compiled(pattern).search(sample))
        complaint = f"On this server its pattern {'does not match' if matches else 'matches'} {sample!r}."
        yield _Trial(flag(text.regex_search(subject, pattern)), int(matches), complaint)
        if matches and bound.replacement:
            expected = bound.replacement.apply(sample)
            complaint = f"This server turns {sample!r} into \0, where {expected!r} is right."
            yield _Trial(regex_replace(subject, bound.replacement), expected, complaint)


def _samples(pattern: Pattern) -> list[str]:
    """Texts that the pattern matches wholly, in part, twice and not at all."""
    whole, pick = tree.tree(pattern), random.Random(0)
    first, second = (tree.example(whole[0], pick) for _ in range(2))
    # Python alone finds no \B in the empty text.
    samples = {first, f"{first} ~ {second}", f"~{second}~", ""} - (
        {""} if Anchor.NOT_WORD_EDGE in pattern.pieces else set()
    )
    bodies = (node.body for node in tree.walk(whole) if isinstance(node, Repeat) and node.most != 1)
    is_nested = any(map(tree.is_choice, tree.walk(tuple(bodies))))
    return sorted(s for s in samples if len(s) <= (_LONGEST_SAMPLE_IF_NESTED if is_nested else _LONGEST_SAMPLE))
