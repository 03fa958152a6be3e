"""Whether a column can hold a value. Warehouses round and cut without a word."""

import sqlalchemy as sa

from airflow_dq_provider.engines.functions import text
from airflow_dq_provider.engines.functions.periods import serialised, unchanged
from airflow_dq_provider.engines.sql import Expr, Function, cast, flag
from airflow_dq_provider.engines.types import DATED, DOCUMENT, FLOAT, NUMERIC, ColumnType, Kind

#: BigQuery's CAST takes no scale, so there only the column rounds.
_at_scale = Function("{0}", bigquery="ROUND({0}, {1})")
#: These keep whatever they are given, though not its layout.
_DOCUMENTS = frozenset({"json", "jsonb", "xml", "variant"})


def is_too_long(value: Expr, column_type: ColumnType) -> Expr:
    """For a text, and a type that has a length."""
    return (text.byte_length if column_type.counts_bytes else text.length)(value) > column_type.length


def is_altered(value: Expr, found: ColumnType, converted: Expr, to: ColumnType, as_spelt: bool = False) -> Expr:
    """Whether `converted`, its cast to a type other than text, is another value.

    A text may be respelt, as 01.5 is by 1.50, unless it is wanted `as_spelt`.
    """
    if (to.native or "").lower() in _DOCUMENTS:
        return sa.false()
    if to.kind is Kind.DECIMAL and to.scale is not None:
        converted = _at_scale(converted, to.scale)
    if found.kind is Kind.TEXT:
        means_the_same = sa.false() if as_spelt else _means_the_same(value, converted, to)
        is_spelt_alike = _same_text(text.as_text(value, found), text.as_text(converted, to))
        # CASE, so that the wider cast is tried only where it is needed.
        return sa.case((is_spelt_alike, 0), (means_the_same, 0), else_=1) == 1
    if found.kind in DATED and to.kind is Kind.TIME:  # there is no cast back
        return value.is_not(None)
    back = cast(converted, found)
    if found.kind in (Kind.ARRAY, Kind.OPAQUE):
        return flag(_same_text(serialised(value), serialised(back))) == 0
    return flag(unchanged(value, back)) == 0


def _same_text(first: Expr, second: Expr) -> Expr:
    return unchanged(text.comparable(first, DOCUMENT), text.comparable(second, DOCUMENT))


def _means_the_same(spelling: Expr, converted: Expr, to: ColumnType) -> Expr:
    """Reads both as the widest type of their family."""
    if to.kind in NUMERIC:  # by way of text, because not every engine rounds a decimal to the nearest float
        return unchanged(cast(spelling, FLOAT), cast(text.as_text(converted, to), FLOAT))
    if to.kind in DATED or to.kind is Kind.TIME:
        widest = ColumnType(Kind.TIMESTAMPTZ if to.kind in DATED else Kind.TIME)
        return unchanged(cast(spelling, widest), cast(converted, widest))
    can_cut = to.kind in (Kind.ARRAY, Kind.OPAQUE) or to.precision is not None
    return sa.false() if can_cut else sa.true()
