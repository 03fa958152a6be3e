"""The values that a check reads, and how two of different kinds are compared: rightly, or not at all."""

import re
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.formats import FORMATS
from airflow_dq_provider.jobs.checks.values import constant, render_value
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.types import DOCUMENT, FLOAT, NUMERIC, ColumnType, Kind, TypeTraits

_TIME = r"(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?"
#: The texts that every engine and session read alike.
_FORMS = {
    Kind.FLOAT: r" *[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d{1,2})? *",
    Kind.BOOLEAN: "(?i:true|false|[tf01])",
    Kind.DATE: FORMATS["iso_date"],
    Kind.TIME: _TIME,
    Kind.TIMESTAMP: rf"(?:{FORMATS['iso_date']})(?:[ T]{_TIME})?",
    Kind.TIMESTAMPTZ: rf"(?:{FORMATS['iso_date']})[ T]{_TIME}(?:Z|[+-]\d\d(?::?\d\d)?)",
}
_MOST_DIGITS = 38


@dataclass(frozen=True)
class Operand:
    """A value that a check reads, with its type."""

    sql: Expr
    type: ColumnType
    #: Read from a text, and so also NULL where that text is no value of the type.
    is_parsed: bool = False

    @property
    def comparable(self) -> Expr:
        return text.comparable(self.sql, self.type)

    @property
    def text(self) -> Expr:
        if self.type.kind in (Kind.BYTES, Kind.ARRAY):
            raise ConfigError(f"This check reads text, and the column is {self.type.native}.")
        if self.type.kind is Kind.OTHER:
            return text.binary_collation(text.as_shown(text.as_text(self.sql, self.type), self.sql))
        return text.exact_text(self.sql, self.type)

    @property
    def length(self) -> Expr:
        if self.type.kind in (Kind.TEXT, Kind.OPAQUE):
            return text.length_of(self.sql, self.type)
        return text.byte_length(self.sql) if self.type.kind is Kind.BYTES else text.length(self.text)

    def matches(self, pattern: str) -> Expr:
        return text.regex_search(self.text, parse_pattern(pattern).whole())


def own_constant(written: Any, column_type: ColumnType, traits: TypeTraits) -> Expr:
    """Like `constant`, but a plain amount of money is read as a number is: by a locale, 1,5 can be 15."""
    if traits.is_money and re.fullmatch(r"[-+\d.,' ]+", render_value(written)):
        return cast(constant(written, ColumnType(Kind.DECIMAL)), column_type)
    return constant(written, column_type)


def aligned(first: Operand, second: Operand, ordering: bool) -> tuple[Operand, Operand]:
    """Both in forms that compare by meaning. Two kinds of which neither is text are the warehouse's to refuse."""
    if first.type.is_enum or second.type.is_enum:
        if first.type == second.type:
            return first, second
        if not ordering:
            first, second = (_as_text(each) if each.type.is_enum else each for each in (first, second))
        elif Kind.TEXT not in (first.type.kind, second.type.kind):
            raise ConfigError(f"{first.type.native} and {second.type.native} have no order in common.")
    return _towards(first, second.type, ordering), _towards(second, first.type, ordering)


def _as_text(value: Operand) -> Operand:
    return Operand(value.text, DOCUMENT)


def _towards(value: Operand, other: ColumnType, ordering: bool) -> Operand:
    """The value, as it is compared with one of the other type."""
    kinds = value.type.kind, other.kind
    if kinds == (Kind.DECIMAL, Kind.FLOAT):  # or 0.1 would differ from a four-byte 0.1 on some engines
        return Operand(cast(value.sql, other), other)
    if kinds == (Kind.OPAQUE, Kind.TEXT) and not ordering:
        return _as_text(value)
    if value.type.kind is not Kind.TEXT or other.kind is Kind.TEXT or (other.kind is Kind.OPAQUE and not ordering):
        return value
    return parsed(value, other)


def parsed(value: Operand, like: ColumnType) -> Operand:
    """A text as the kind of value that `like` holds. Where that kind has no portable form, a bad text fails the run."""
    form = _FORMS.get(like.kind)
    if like.kind is Kind.FLOAT:
        to = like if like.native else FLOAT
    elif like.kind in NUMERIC:
        whole = min(max((like.precision or 0) - (like.scale or 0), 20), _MOST_DIGITS)
        to = ColumnType(Kind.DECIMAL, precision=_MOST_DIGITS, scale=_MOST_DIGITS - whole)
        form = rf" *[+-]?(?:0*\d{{1,{whole}}}(?:\.\d*)?|\.\d+|\d(?:\.\d*)?[eE](?:-\d\d?|\+?[01]?\d)) *"
    elif form:
        to = ColumnType(like.kind)
    elif str(like.native).lower() == "uuid":
        to, form = like, r"(?i)[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}"
    else:
        to = like
    converted = cast(text.as_text(value.sql, value.type), to, text.as_read(value.type))
    return Operand(sa.case((value.matches(form), converted)) if form else converted, to, is_parsed=bool(form))
