"""Limits on a text column. A CSV cell cannot be quoted, so a limit is judged by how it reads, not by its type."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.operands import Operand, parsed
from airflow_dq_provider.jobs.checks.values import constant, render_value
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.types import INTEGER

#: A comparison, and what the value is compared with.
Limit = tuple[Callable[[Any, Any], Any], Any]

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|\.\d+|\d{1,3}(,\d{3})+(\.\d+)?|\d{1,3}(\.\d{3})+,\d+)([eE][+-]?\d+)?")
_YEAR_LAST = re.compile(r"\d\d?([./-])\d\d?\1\d{4}\b")
_SHORTEST_LONE_CODE = 4


def within_text_limits(value: Operand, limits: Sequence[Limit]) -> Expr:
    written = [render_value(limit).strip() for _, limit in limits]
    in_order = sa.and_(*(compare(value.comparable, constant(limit, value.type)) for compare, limit in limits))
    if not are_codes(written):
        return in_order
    # A value of another length than the codes would be out of place among them, so a number counts as one.
    as_number = parsed(value, INTEGER).sql
    in_range = sa.and_(*(compare(as_number, constant(Decimal(str(limit)), INTEGER)) for compare, limit in limits))
    return sa.or_(
        sa.and_(as_number.is_not(None), in_range), sa.and_(as_number.is_(None), value.matches(r"\d.*"), in_order)
    )


def are_codes(written: Sequence[str]) -> bool:
    """Whether the limits are digits of a fixed width, as postcodes are. Refuses other numbers, and dates."""
    if day := next(filter(_YEAR_LAST.match, written), None):
        raise ConfigError(f"The column holds text, where {day} is not ordered as a date. Cast it in `violated_when`.")
    if not all(map(_NUMBER.fullmatch, written)):
        return False
    first, *others = written
    is_fixed = len(first) == len(others[0]) if others else len(first) >= _SHORTEST_LONE_CODE or re.match(r"0\d", first)
    if not (is_fixed and "".join(written).isdigit()):
        raise ConfigError(
            f"The column holds text, where '10' sorts before '9', so {' to '.join(written)} is no limit for it. "
            "Cast it in `violated_when` or, for codes, give `range` two limits of one length, such as 00 and 20."
        )
    return True
