"""The SQL of each check."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.formats import FORMATS, LIBRARIES
from airflow_dq_provider.jobs.checks.model import Check
from airflow_dq_provider.jobs.checks.values import constant, render_value, typed
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.regex.pattern import Pattern
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, exists, raw_table
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.statistics import is_nan
from airflow_dq_provider.sql.names import exact
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import DOCUMENT, INTEGER, NUMERIC, ColumnType, Kind

_OPERATORS = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True)
class Operand:
    sql: Expr
    type: ColumnType

    @property
    def comparable(self) -> Expr:
        return text.comparable(self.sql, self.type)

    @property
    def text(self) -> Expr:
        if self.type.kind in (Kind.BYTES, Kind.ARRAY):
            raise ConfigError(f"This check reads text, and the column is {self.type.native}.")
        return text.exact_text(self.sql, self.type)

    @property
    def length(self) -> Expr:
        return text.byte_length(self.sql) if self.type.kind is Kind.BYTES else text.length(self.text)


@dataclass(frozen=True)
class Condition:
    """Where the value or an operand is NULL, usually neither side is true."""

    holds: Expr
    fails: Expr
    #: Teradata allows such a condition in WHERE, but not in CASE.
    needs_subquery: bool = False


@dataclass(frozen=True)
class CheckContext:
    """What a check can refer to besides its own value."""

    engine: Engine
    relation: Relation
    #: The rule's own filter. `unique` compares only the rows that it keeps.
    where: Expr | None = None
    #: For statements that read the table's columns under other names.
    renamed: Callable[[str], Expr] | None = None

    def column(self, spelling: str) -> Operand:
        column = self.relation.column(spelling)
        return Operand(self.renamed(column.name) if self.renamed else self.relation[column], column.type)


def condition(check: Check, value: Operand, context: CheckContext) -> Condition:
    if check.check == "not_empty" and check.negate:
        return _plain(value.length == 0)  # swapping the sides would make it hold on NULL
    result = _BUILDERS[str(check.check)](check, value, context)
    return replace(result, holds=result.fails, fails=result.holds) if check.negate else result


def pattern_of(check: Check) -> Pattern:
    """What `matches` or `contains` searches for."""
    pattern = parse_pattern(str(check.pattern), check.ignore_case)
    return pattern.whole() if check.check == "matches" else pattern


def _plain(holds: Expr, needs_subquery: bool = False) -> Condition:
    return Condition(holds, sa.not_(holds), needs_subquery)


def _not_empty(check: Check, value: Operand, context: CheckContext) -> Condition:
    return _plain(sa.func.coalesce(value.length, 0) > 0)


def _numbers_only(context: CheckContext, *operands: Operand) -> list[Expr]:
    floats = (operand for operand in operands if operand.type.kind in (Kind.FLOAT, Kind.DECIMAL))
    return [sa.not_(is_nan(operand.sql)) for operand in floats if context.engine.dialect.capabilities.nan_is_ordered]


def _bound(limit: Any, value: Operand) -> Expr:
    if value.type.kind is Kind.TEXT and isinstance(limit, int | float | Decimal):
        raise ConfigError(f"The column holds text, where '10' sorts before '9'. Quote {limit} to compare it as text.")
    return constant(limit, value.type)


def _compare(check: Check, value: Operand, context: CheckContext) -> Condition:
    ordering = check.op not in ("=", "<>", "like")
    if check.other_column:
        other = context.column(check.other_column)
    elif check.query:
        first_row = sa.select(_first_column(check.query, context)).limit(1).correlate(None).scalar_subquery()
        other = Operand(first_row, DOCUMENT if value.type.kind is Kind.TEXT else ColumnType(Kind.OTHER))
    elif check.op == "like":
        return _plain(text.like(value.text, _like_pattern(render_value(check.value))))
    elif ordering:
        in_order = _OPERATORS[str(check.op)](value.comparable, _bound(check.value, value))
        return _plain(sa.and_(in_order, *_numbers_only(context, value)))
    else:
        return _plain(_OPERATORS[str(check.op)](value.comparable, constant(check.value, value.type)))

    if check.op == "like":
        holds = text.like(value.text, other.text)
    else:
        holds = _OPERATORS[str(check.op)](value.comparable, other.comparable)
    if ordering:
        holds = sa.and_(holds, *_numbers_only(context, value, other))
    known = sa.and_(value.sql.is_not(None), other.sql.is_not(None))
    return Condition(holds, sa.and_(sa.not_(holds), known), needs_subquery=bool(check.query))


def _like_pattern(pattern: str) -> str:
    if re.sub(r"(?s)\\.", "", pattern).endswith("\\"):
        raise ConfigError(f"The like pattern {pattern} ends in a backslash. Write two for a literal one.")
    # Some engines refuse an escape before an ordinary character.
    return re.sub(r"(?s)\\(.)", lambda escape: escape[0] if escape[1] in "%_\\" else escape[1], pattern)


def _between(check: Check, value: Operand) -> list[Expr]:
    if value.type.kind in NUMERIC and any("nan" in str(limit).lower() for limit in (check.min, check.max)):
        raise ConfigError("NaN is in no range, so it cannot be `min` or `max`.")
    if check.min is not None and check.max is not None and value.type.kind is not Kind.OTHER:
        infinite = {check.min, check.max} & {"infinity", "-infinity"}
        if not infinite and typed(check.min, value.type) > typed(check.max, value.type):
            _bound(check.min, value)
            raise ConfigError(f"`min` ({check.min}) is above `max` ({check.max}), so no value could pass.")
    limits = ((operator.ge, check.min), (operator.le, check.max))
    return [within(value.comparable, _bound(limit, value)) for within, limit in limits if limit is not None]


def _range(check: Check, value: Operand, context: CheckContext) -> Condition:
    # NaN sorts above every number, so a finite upper limit already keeps it out.
    return _plain(sa.and_(*_between(check, value), *(_numbers_only(context, value) if check.max is None else ())))


def _length(check: Check, value: Operand, context: CheckContext) -> Condition:
    return _plain(sa.and_(*_between(check, Operand(value.length, INTEGER))))


def _search(check: Check, value: Operand, context: CheckContext) -> Condition:
    return _plain(text.regex_search(value.text, pattern_of(check)))


def _format(check: Check, value: Operand, context: CheckContext) -> Condition:
    return _plain(text.regex_search(value.text, parse_pattern(FORMATS[str(check.format)]).whole()))


def _folded(letter: str) -> str:
    """By way of the capital, which Greek's two small sigmas share."""
    return (letter.upper() if len(letter.upper()) == 1 else letter).lower()[0]


def _in_list(check: Check, value: Operand, context: CheckContext) -> Condition:
    items = LIBRARIES[check.library]() if check.library else [item for item in check.values or () if item is not None]
    if check.ignore_case:
        words, folded = [render_value(item) for item in items], value.text
        # Engines agree on LOWER for ASCII only, so the other letters that could match are folded first, by name.
        for letter in sorted({letter for word in words for letter in word + word.upper() + word.lower()}):
            if not letter.isascii() and _folded(letter) != letter:
                folded = text.replace(folded, letter, _folded(letter))
        items = sorted({"".join(map(_folded, word)) for word in words})
        value = Operand(text.lower(folded), DOCUMENT)
    elif check.library:
        value = Operand(value.text, DOCUMENT)
    return _plain(value.comparable.in_([constant(item, value.type) for item in items]))


def _first_column(query: str, context: CheckContext) -> Expr:
    checked = fragments.query(query, context.engine.dialect).text
    name, *others = map(exact, context.engine.column_names(checked))
    if name in others:  # only PostgreSQL lets a derived table repeat a name, and it can rename by position
        name, checked = exact("dq_first"), f"SELECT dq_first FROM ({checked}) AS dq_renamed (dq_first)"
    return raw_table(checked, [name], "dq_query").c[name]


def _in_query(check: Check, value: Operand, context: CheckContext) -> Condition:
    member = _first_column(str(check.query), context)
    found = exists(member.table, Operand(member, value.type).comparable == value.comparable)
    return Condition(found, sa.and_(value.sql.is_not(None), sa.not_(found)), needs_subquery=True)


def _unique(check: Check, value: Operand, context: CheckContext) -> Condition:
    values = [context.column(name) for name in check.columns] if check.columns else [value]
    # Reads the stored rows, whatever names the enclosing statement gives to their columns.
    stored = [replace(context, renamed=None).column(name) for name in check.columns] if check.columns else [value]
    repeated = (
        sa.select(*(operand.comparable.label(f"dq_u{i}") for i, operand in enumerate(stored)))
        .select_from(context.relation.sql)
        .where(*([] if context.where is None else [context.where]))
        .group_by(*(operand.comparable for operand in stored))
        .having(sa.func.count() > 1)
        .correlate(None)
        .subquery("dq_repeated")
    )
    copied = exists(
        repeated, *(column == operand.comparable for column, operand in zip(repeated.c, values, strict=True))
    )
    known = sa.and_(*(operand.sql.is_not(None) for operand in values))
    return Condition(sa.and_(known, sa.not_(copied)), copied, needs_subquery=True)


_BUILDERS: dict[str, Callable[[Check, Operand, CheckContext], Condition]] = {
    "not_null": lambda check, value, context: _plain(value.sql.is_not(None)),
    "is_null": lambda check, value, context: _plain(value.sql.is_(None)),
    "not_empty": _not_empty,
    "is_empty": lambda check, value, context: _plain(value.length == 0),
    "compare": _compare,
    "range": _range,
    "length": _length,
    "matches": _search,
    "contains": _search,
    "in_list": _in_list,
    "in_query": _in_query,
    "format": _format,
    "library": _in_list,
    "unique": _unique,
}
