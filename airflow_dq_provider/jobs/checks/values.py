"""Reads a rule's constants as the type of the column that they are compared with."""

import re
from collections.abc import Callable
from datetime import date, time
from decimal import Decimal, InvalidOperation
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.instants import instant, reading
from airflow_dq_provider.sql.expressions import Expr, Rendered, cast
from airflow_dq_provider.sql.functions.text import comparable_literal
from airflow_dq_provider.sql.types import NUMERIC, ColumnType, Kind

_TRUTHS = {
    **dict.fromkeys(["true", "t", "yes", "y", "on", "x", "1", "wahr", "vrai"], True),
    **dict.fromkeys(["false", "f", "no", "n", "off", "0", "falsch", "faux"], False),
}


def truth(value: Any) -> bool:
    """Also the words that a German or French Excel writes."""
    try:
        return _TRUTHS[render_value(value).strip().lower().removesuffix(".0")]
    except KeyError:
        raise ValueError(f"{value!r} is neither true nor false.") from None


def render_value(value: Any) -> str:
    """The value as a user would write it."""
    if isinstance(value, bool):
        return str(value).lower()
    return format(value, "f") if isinstance(value, Decimal) else str(value)


def number(value: Any) -> Decimal:
    text = " ".join(str(value).split())  # spreadsheets group digits with no-break spaces
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
        raise ValueError(f"{value!r} could be {text.replace(',', '')} or {text.replace(',', '.')}. Write one of these.")
    for separator, point in ((",", "."), (".", ","), ("'", "."), (" ", ","), (" ", ".")):
        grouped = rf"[+-]?[1-9]\d{{0,2}}(\{separator}\d{{3}})+(\{point}\d+)?"
        if re.fullmatch(grouped, text) and not re.fullmatch(r"[+-]?\d+\.\d+", text):
            text = text.replace(separator, "")
    try:
        parsed = Decimal(text.replace(",", "."))
    except InvalidOperation:
        raise ValueError(f"{value!r} is not a number.") from None
    if parsed.is_finite() and abs(parsed.adjusted()) > 308:
        raise ValueError(f"{value!r} is out of any column's range.")
    return parsed


def _day(value: Any) -> date:
    parsed = reading(value)
    if parsed.time() != time():  # midnight in another zone may still be one in UTC
        parsed = instant(value)
    if parsed.time() != time():
        raise ValueError(f"{value!r} has a time of day, and the column holds dates.")
    return parsed.date()


_READERS: dict[Kind, Callable[[Any], Any]] = {
    **dict.fromkeys(NUMERIC, number),
    Kind.BOOLEAN: truth,
    Kind.DATE: _day,
    Kind.TIME: lambda value: time.fromisoformat(re.sub(r"^\d:", r"0\g<0>", str(value).strip())),
    Kind.TIMESTAMP: lambda value: instant(value).replace(tzinfo=None),
    Kind.TIMESTAMPTZ: instant,
}


def typed(value: Any, column_type: ColumnType) -> Any:
    """The Python value that `value` means in a column of this type."""
    try:
        return (_READERS.get(column_type.kind) or render_value)(value)
    except (ValueError, OverflowError) as wrong:
        raise ConfigError(str(wrong)) from None


def constant(value: Any, column_type: ColumnType) -> Expr:
    """SQL for `value`, to compare with the `comparable` form of a column."""
    kind = column_type.kind
    if kind in (Kind.DATE, Kind.TIMESTAMP, Kind.TIMESTAMPTZ) and value in ("infinity", "-infinity"):
        return cast(value, column_type)
    python_value = typed(value, column_type)
    if kind is Kind.TEXT:
        return comparable_literal(python_value)
    # Without the cast, 0.1 in a four-byte float would be above the literal 0.1.
    if kind is Kind.FLOAT:
        return cast(float(python_value), column_type)
    if kind is Kind.TIMESTAMPTZ:
        return Rendered(lambda dialect: dialect.literal(instant(value, dialect.zones.clocks)))
    if kind is Kind.TIMESTAMP and reading(value).tzinfo:
        return Rendered(lambda dialect: dialect.literal(dialect.zones.clock(instant(value))))
    if kind in _READERS:
        return Rendered(lambda dialect: dialect.literal(python_value))
    return cast(python_value, column_type)
