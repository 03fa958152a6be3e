"""Whether a column can hold a value. Warehouses round and cut without a word."""

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Function, Rendered, Renderer, cast, flag
from airflow_dq_provider.sql.functions import dates, text
from airflow_dq_provider.sql.functions.comparisons import serialised, unchanged
from airflow_dq_provider.sql.types import DATED, DOCUMENT, FLOAT, NUMERIC, ColumnType, Kind
from airflow_dq_provider.sql.zones import Zones

_UTC = Zones()

#: A decimal as a column with {1} places stores it. The value itself, where CAST has rounded already.
at_scale = Function("at_scale")


def is_too_long(value: Expr, column_type: ColumnType) -> Expr:
    """For a text, and a type that has a length."""
    return (text.byte_length[Kind.TEXT] if column_type.counts_bytes else text.length)(value) > column_type.length


def is_untranslatable(value: Expr, column_type: ColumnType) -> Expr:
    """Whether a text from `as_text` has a character that the type's character set lacks."""
    return Rendered(lambda dialect, sql: dialect.untranslatable(sql, column_type), value)


def is_altered(
    dialect: Renderer,
    value: Expr,
    found: ColumnType,
    converted: Expr,
    to: ColumnType,
    verbatim: bool = False,
    zones: Zones = _UTC,
) -> Expr:
    """Whether `converted`, its cast to a type other than text, is another value.

    A text may be reformatted, as 01.5 is by 1.50, unless it is wanted `verbatim`.
    """
    if dialect.traits(to).is_document:
        return sa.false()
    if to.kind is Kind.DECIMAL and to.scale is not None:
        converted = at_scale(converted, to.scale)
    if found.kind is Kind.TEXT:
        means_the_same = sa.false() if verbatim else _means_the_same(value, converted, to)
        reads_alike = _same_text(text.as_text(value, found), text.as_text(converted, to))
        # CASE, so that the wider cast is tried only where it is needed.
        return sa.case((reads_alike, 0), (means_the_same, 0), else_=1) == 1
    if found.kind in DATED and to.kind is Kind.TIME:  # there is no cast back
        return value.is_not(None)
    back = dates.converted(converted, to, found, zones)
    if found.kind in (Kind.ARRAY, Kind.OPAQUE):
        return flag(_same_text(serialised(value), serialised(back))) == 0
    return flag(unchanged(value, back)) == 0


def _same_text(first: Expr, second: Expr) -> Expr:
    return unchanged(text.comparable(first, DOCUMENT), text.comparable(second, DOCUMENT))


def _means_the_same(written: Expr, converted: Expr, to: ColumnType) -> Expr:
    """Reads both as the widest type of their family."""
    if to.kind in NUMERIC:  # by way of text, because not every engine rounds a decimal to the nearest float
        return unchanged(cast(written, FLOAT), cast(text.as_text(converted, to), FLOAT))
    if to.kind in DATED or to.kind is Kind.TIME:
        widest = ColumnType(Kind.TIMESTAMPTZ if to.kind in DATED else Kind.TIME)
        return unchanged(cast(written, widest, found=DOCUMENT), cast(converted, widest))
    can_cut = to.kind in (Kind.ARRAY, Kind.OPAQUE) or to.precision is not None
    return sa.false() if can_cut else sa.true()
