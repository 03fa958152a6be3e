"""Rewriting text."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from airflow_dq_provider.engines.pattern_order import in_written_order
from airflow_dq_provider.engines.replacements import Replacement
from airflow_dq_provider.engines.sql import Expr, Function, Spelled, cast
from airflow_dq_provider.engines.types import ColumnType, Kind

if TYPE_CHECKING:
    from airflow_dq_provider.engines.dialect import Dialect

without_first_character = Function("SUBSTR({0}, 2)", hana="SUBSTRING({0}, 2)")
without_trailing_blanks = Function("RTRIM({0}, ' ')", teradata="TRIM(TRAILING ' ' FROM {0})")
#: `as_text` ends a zoned timestamp with +00, and Teradata reads a zone only with its minutes.
_with_whole_zone = Function("{0}", teradata="({0} || ':00')")


def _unless_empty(template: str, length: str) -> str:
    """Neither Teradata nor HANA promises a result for the empty string, so {3} gives it."""
    return f"CASE WHEN {length}({{0}}) = 0 THEN {{3}} ELSE {template} END"


# Teradata may give NULL for an empty result.
_replace_first = Function(
    "REGEXP_REPLACE({0}, {1}, {2})",
    teradata=_unless_empty("COALESCE(REGEXP_REPLACE({0}, {1}, {2}, 1, 1, 'c'), '')", "CHARACTER_LENGTH"),
    hana=_unless_empty("REPLACE_REGEXPR({1} IN {0} WITH {2} OCCURRENCE 1)", "LENGTH"),
)
_replace_all = Function(
    "REGEXP_REPLACE({0}, {1}, {2}, 'g')",
    teradata=_unless_empty("COALESCE(REGEXP_REPLACE({0}, {1}, {2}, 1, 0, 'c'), '')", "CHARACTER_LENGTH"),
    hana=_unless_empty("REPLACE_REGEXPR({1} IN {0} WITH {2} OCCURRENCE ALL)", "LENGTH"),
    bigquery="REGEXP_REPLACE({0}, {1}, {2})",
)
_REWRITES = {
    "postgres": lambda given: Replacement(in_written_order(given.pattern), given.parts, given.everywhere),
    "bigquery": Replacement.as_replace_all,
}
#: PostgreSQL keeps 32 compiled patterns. A statement with more compiles them again for every row.
_PATTERNS_AT_ONCE = {"postgres": 30}


def regex_replace(text: Expr, replacement: Replacement) -> Expr:
    """For text that is not NULL."""

    def spell(dialect: Dialect, subject: str) -> str:
        own = _REWRITES[dialect.name](replacement) if dialect.name in _REWRITES else replacement
        literals = map(dialect.literal, (own.pattern.spell(dialect.regex), own.template, replacement.apply("")))
        return (_replace_all if own.everywhere else _replace_first).spell(dialect, subject, *literals)

    return Spelled(spell, text)


def from_text(text: Expr, column_type: ColumnType) -> Expr:
    """The value that `as_text` spelt. Text is not cast, which would cut it."""
    if column_type.kind is Kind.TEXT:
        return text
    return cast(_with_whole_zone(text) if column_type.kind is Kind.TIMESTAMPTZ else text, column_type)


def patterns_at_once(dialect: Dialect) -> int:
    return _PATTERNS_AT_ONCE.get(dialect.name, sys.maxsize)
