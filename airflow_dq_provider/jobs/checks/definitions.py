"""Every check: its name, its fields and its condition.

To add one, write its condition under `@_check`. A field that no other check has also goes into `CheckFields`, and
into the store's `dq_rules`.
"""

import logging
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any

import sqlalchemy as sa
from pydantic import BeforeValidator

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import Names, choice
from airflow_dq_provider.jobs.checks.entries import Entry, Scalar, Scalars, Truth
from airflow_dq_provider.jobs.checks.formats import FORMATS, LIBRARIES
from airflow_dq_provider.jobs.checks.operands import Operand, aligned, own_constant
from airflow_dq_provider.jobs.checks.text_limits import Limit, within_text_limits
from airflow_dq_provider.jobs.checks.values import constant, render_value, typed
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.regex.pattern import Pattern
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, exists
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.statistics import is_nan
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import DATED, DOCUMENT, INTEGER, NUMERIC, Kind

if TYPE_CHECKING:  # DAG files import this module
    from airflow_dq_provider.engines.base import Engine

log = logging.getLogger(__name__)

_WITHOUT_CASE = NUMERIC | DATED | {Kind.TIME, Kind.BOOLEAN}
_OPERATORS = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _operator(op: Any) -> str:
    return choice({"==": "=", "!=": "<>"}.get(str(op), op), (*_OPERATORS, "like"), "operator")


class CheckFields(Entry):
    """The fields of all checks. Each definition says which of them it takes."""

    check: str | None = None
    negate: Truth = False
    op: Annotated[str, BeforeValidator(_operator)] | None = None
    value: Scalar = None
    other_column: str | None = None
    query: str | None = None
    min: Scalar = None
    max: Scalar = None
    pattern: str | None = None
    ignore_case: Truth = False
    values: Scalars | None = None
    format: Annotated[str, BeforeValidator(lambda word: choice(word, tuple(FORMATS), "format"))] | None = None
    library: Annotated[str, BeforeValidator(lambda word: choice(word, tuple(LIBRARIES), "library"))] | None = None
    columns: Names | None = None


@dataclass(frozen=True)
class Condition:
    """The SQL of a check. Where the value or an operand is NULL, usually neither side is true."""

    holds: Expr
    fails: Expr
    #: Teradata allows such a condition in WHERE, but not in CASE.
    needs_subquery: bool = False


@dataclass(frozen=True)
class CheckContext:
    """What a check can refer to besides its own value."""

    engine: "Engine"
    relation: Relation
    #: The rule's own filter. `unique` compares only the rows that it keeps.
    where: Expr | None = None
    #: For statements that read the table's columns under other names.
    renamed: Callable[[Column], Operand] | None = None

    def column(self, identifier: str) -> Operand:
        column = self.relation.column(identifier)
        return self.renamed(column) if self.renamed else Operand(self.relation[column], column.type)


Builder = Callable[[CheckFields, Operand, CheckContext], Condition]


@dataclass(frozen=True)
class Definition:
    """All that is particular to one check."""

    condition: Builder
    #: Its fields: groups from each of which it needs at least one, those of which it needs exactly one, and the rest.
    needs: Sequence[Sequence[str]] = ()
    one_of: Sequence[str] = ()
    optional: Sequence[str] = ()
    #: The field in which the empty text is a value, and not an empty cell.
    may_be_empty: str | None = None
    #: The condition under `negate`, where swapping the sides would be wrong.
    negated: Builder | None = None
    #: What it searches for, if that is a pattern of the user's.
    pattern: Callable[[CheckFields], Pattern] | None = None
    uses_regex: bool = False
    reads_other_rows: bool = False

    @property
    def required(self) -> list[Sequence[str]]:
        return [group for group in (*self.needs, self.one_of) if group]

    @property
    def fields(self) -> set[str]:
        return {"negate", *self.optional, *(name for group in self.required for name in group)}


CHECKS: dict[str, Definition] = {}


def _check(name: str, **traits: Any) -> Callable[[Builder], Builder]:
    """Define a check by its condition. `traits` are the other fields of `Definition`."""

    def define(condition: Builder) -> Builder:
        CHECKS[name] = Definition(condition, **traits)
        return condition

    return define


def _plain(holds: Expr, needs_subquery: bool = False) -> Condition:
    return Condition(holds, sa.not_(holds), needs_subquery)


@_check("not_null")
def _not_null(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    return _plain(value.sql.is_not(None))


@_check("is_null")
def _is_null(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    return _plain(value.sql.is_(None))


@_check("is_empty")
def _is_empty(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    return _plain(value.length == 0)


@_check("not_empty", negated=_is_empty)  # swapping the sides would make it hold on NULL
def _not_empty(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    return _plain(sa.func.coalesce(value.length, 0) > 0)


def _numbers_only(context: CheckContext, *operands: Operand) -> list[Expr]:
    floats = (operand for operand in operands if operand.type.kind in (Kind.FLOAT, Kind.DECIMAL))
    return [sa.not_(is_nan(operand.sql)) for operand in floats if context.engine.dialect.capabilities.nan_is_ordered]


def _constant(written: Any, value: Operand, context: CheckContext) -> Expr:
    return own_constant(written, value.type, context.engine.dialect.traits(value.type))


def _refuse_unordered(context: CheckContext, *operands: Operand) -> None:
    for operand in operands:
        if context.engine.dialect.traits(operand.type).is_document:
            raise ConfigError(f"{operand.type.native} has no order. Extract and cast the value in `violated_when`.")


def _within(value: Operand, limits: Sequence[Limit], context: CheckContext) -> Expr:
    _refuse_unordered(context, value)
    if value.type.kind is Kind.TEXT:
        return within_text_limits(value, limits)
    return sa.and_(*(compare(value.comparable, _constant(limit, value, context)) for compare, limit in limits))


@_check("compare", needs=[["op"]], one_of=["value", "other_column", "query"], may_be_empty="value")
def _compare(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    if check.other_column or check.query:
        return _compare_operands(check, value, context)
    if check.op == "like":
        return _plain(text.like(value.text, _like_pattern(render_value(check.value))))
    compare = _OPERATORS[str(check.op)]
    if check.op in ("=", "<>"):
        return _plain(compare(value.comparable, _constant(check.value, value, context)))
    return _plain(sa.and_(_within(value, [(compare, check.value)], context), *_numbers_only(context, value)))


def _compare_operands(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    def read(sql: Expr) -> Expr:
        return sql if check.other_column else sa.select(sql).limit(1).correlate(None).scalar_subquery()

    other = context.column(check.other_column) if check.other_column else _first_column(check, value, context)
    known = sa.and_(value.sql.is_not(None), read(other.sql).is_not(None))
    if check.op == "like":
        holds = text.like(value.text, Operand(read(other.sql), other.type).text)
    else:
        if ordering := check.op not in ("=", "<>"):
            _refuse_unordered(context, value, other)
        left, right = aligned(value, other, ordering)
        right = replace(right, sql=read(right.sql))
        holds = _OPERATORS[str(check.op)](left.comparable, right.comparable)
        # A text that is no such value differs from every one, and is neither above nor below any.
        for side in (side for side in (left, right) if side.is_parsed):
            is_unread = side.sql.is_(None)
            holds = sa.or_(holds, sa.and_(known, is_unread)) if check.op == "<>" else sa.and_(holds, ~is_unread)
        if ordering:
            holds = sa.and_(holds, *_numbers_only(context, left, right))
    return Condition(holds, sa.and_(sa.not_(holds), known), needs_subquery=bool(check.query))


def _like_pattern(pattern: str) -> str:
    if re.sub(r"(?s)\\.", "", pattern).endswith("\\"):
        raise ConfigError(f"The like pattern {pattern} ends in a backslash. Write two for a literal one.")
    # Some engines refuse an escape before an ordinary character.
    return re.sub(r"(?s)\\(.)", lambda escape: escape[0] if escape[1] in "%_\\" else escape[1], pattern)


def _between(check: CheckFields, value: Operand, context: CheckContext) -> Expr:
    if value.type.kind in NUMERIC and any("nan" in str(limit).lower() for limit in (check.min, check.max)):
        raise ConfigError("NaN is in no range, so it cannot be `min` or `max`.")
    ends = ((operator.ge, check.min), (operator.le, check.max))
    within = _within(value, [(compare, limit) for compare, limit in ends if limit is not None], context)
    if check.min is not None and check.max is not None and value.type.kind is not Kind.OTHER:
        infinite = {check.min, check.max} & {"infinity", "-infinity"}
        if not infinite and typed(check.min, value.type) > typed(check.max, value.type):
            raise ConfigError(f"`min` ({check.min}) is above `max` ({check.max}), so no value could pass.")
    return within


@_check("range", needs=[["min", "max"]])
def _range(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    # NaN sorts above every number, so a finite upper limit already keeps it out.
    return _plain(
        sa.and_(_between(check, value, context), *(_numbers_only(context, value) if check.max is None else ()))
    )


@_check("length", needs=[["min", "max"]])
def _length(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    return _plain(_between(check, Operand(value.length, INTEGER), context))


def _anywhere(check: CheckFields) -> Pattern:
    return parse_pattern(str(check.pattern), check.ignore_case)


def _whole(check: CheckFields) -> Pattern:
    return _anywhere(check).whole()


@_check(
    "matches", needs=[["pattern"]], optional=["ignore_case"], may_be_empty="pattern", pattern=_whole, uses_regex=True
)
def _matches(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    return _plain(text.regex_search(value.text, _whole(check)))


@_check("contains", needs=[["pattern"]], optional=["ignore_case"], pattern=_anywhere, uses_regex=True)
def _contains(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    return _plain(text.regex_search(value.text, _anywhere(check)))


@_check("format", needs=[["format"]], uses_regex=True)
def _format(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    return _plain(value.matches(FORMATS[str(check.format)]))


def _folded(letter: str) -> str:
    """By way of the capital, which Greek's two small sigmas share."""
    return (letter.upper() if len(letter.upper()) == 1 else letter).lower()[0]


def _is_among(items: Sequence[Any], value: Operand) -> Condition:
    return _plain(value.comparable.in_([constant(item, value.type) for item in items]))


def _is_among_in_any_case(items: Sequence[Any], value: Operand) -> Condition:
    words, folded = [render_value(item) for item in items], value.text
    # Engines agree on LOWER for ASCII only, so the other letters that could match are folded first, by name.
    for letter in sorted({letter for word in words for letter in word + word.upper() + word.lower()}):
        if not letter.isascii() and _folded(letter) != letter:
            folded = text.replace(folded, letter, _folded(letter))
    return _is_among(sorted({"".join(map(_folded, word)) for word in words}), Operand(text.lower(folded), DOCUMENT))


@_check("in_list", needs=[["values"]], optional=["ignore_case"])
def _in_list(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    items = [item for item in check.values or () if item is not None]
    if check.ignore_case and value.type.kind not in _WITHOUT_CASE:
        return _is_among_in_any_case(items, value)
    return _plain(value.comparable.in_([_constant(item, value, context) for item in items]))


@_check("library", needs=[["library"]], optional=["ignore_case"])
def _library(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    items = LIBRARIES[str(check.library)]()
    return _is_among_in_any_case(items, value) if check.ignore_case else _is_among(items, Operand(value.text, DOCUMENT))


def _first_column(check: CheckFields, value: Operand, context: CheckContext) -> Operand:
    dialect = context.engine.dialect
    checked = fragments.query(str(check.query), dialect).text
    (_, found), *others = columns = context.engine.catalog.result_columns(checked)
    if others:
        log.warning(
            "Only the first of the %d columns of this query is compared: %s. To match several columns, use the check "
            "`references`, or NOT EXISTS in `violated_when`.",
            len(others) + 1,
            checked,
        )
    rows = dialect.derived_table(checked, [name for name, _ in columns], "dq_query", first_row=check.check == "compare")
    # Not every driver tells padded text from other text.
    is_alike = found is None or (found.kind is value.type.kind is Kind.TEXT and not found.native)
    alike = replace(text.as_read(value.type), length=None)  # its character set and its length are its own
    return Operand(rows.c[0], found if found and not is_alike else alike)


@_check("in_query", needs=[["query"]])
def _in_query(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
    member = _first_column(check, value, context)
    left, right = aligned(value, member, ordering=False)
    found = exists(member.sql.table, right.comparable == left.comparable)
    if not context.engine.dialect.capabilities.decorrelates_any_query:
        members = sa.select(right.comparable).where(right.comparable.is_not(None)).correlate(None)
        found = sa.and_(left.comparable.is_not(None), left.comparable.in_(members))
    return Condition(found, sa.and_(value.sql.is_not(None), sa.not_(found)), needs_subquery=True)


@_check("unique", optional=["columns"], reads_other_rows=True)
def _unique(check: CheckFields, value: Operand, context: CheckContext) -> Condition:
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
