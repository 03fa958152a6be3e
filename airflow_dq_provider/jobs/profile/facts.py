"""What the warehouse finds out about a column, and the totals that exact and estimated profiles both ask for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.jobs.profile.readings import first_of
from airflow_dq_provider.sql.expressions import Expr, cast, total
from airflow_dq_provider.sql.functions.statistics import SpecialValue, divided, truncated, weighted_sum
from airflow_dq_provider.sql.types import FLOAT, INTEGER, ColumnType, Kind

TOP_VALUES = 10
BINS = 20
#: The decimal places of a number that has more than are looked for.
MANY_PLACES = 99
_FLOAT_PLACES = 9
#: Sums, differences and quotients of floats between this and its inverse neither overflow nor underflow.
_TAME = 1e150
#: Numbers too large to add up in their own type are added as floats, divided by this.
_SHRINK = 1e20
#: A sum has this many digits to spare for the number of rows.
_ROW_DIGITS = 12
#: Numbers with more digits before the point are never added exactly.
_EXACT_DIGITS = 19


@dataclass
class Facts:
    """Numbers are in the unit of the column's lane."""

    rows: int = 0
    special: Counter[SpecialValue] = field(default_factory=Counter)
    zeros: int = 0
    distinct: int = 0
    #: The most decimal places that a value needs.
    places: int = 0
    low: Fraction | None = None
    high: Fraction | None = None
    mean: Fraction | None = None
    quartiles: list[Fraction] = field(default_factory=list)
    #: The most frequent labels or numbers, with their counts.
    top: list[tuple[str | Fraction, int | None]] = field(default_factory=list)
    #: The rows in each bin of the histogram, by its number.
    bins: Counter[int] = field(default_factory=Counter)
    is_estimate: bool = False

    @property
    def ordinary(self) -> int:
        return self.rows - self.special.total()

    def read_totals(self, row: Mapping[str, Any], lane: int) -> None:
        """`row` holds the results of `totals`, and `lane` is the place of the column's lane among those given to it."""
        self.zeros, self.places = row["zeros"], row.get("places") or 0
        self.low, self.high = exactly(row[f"low{lane}"]), exactly(row[f"high{lane}"])
        whole = Fraction(row[f"sum{lane}"] or 0) + Fraction(row.get("large") or 0) * Fraction(_SHRINK)
        self.mean = min(max(whole / self.ordinary, self.low), self.high)


def exactly(number: Any) -> Fraction:
    """A float counts as the decimal that it prints as."""
    return Fraction(repr(number) if isinstance(number, float) else number)


def totals(numbers: Mapping[ColumnType, Expr], weight: Expr, lanes: Sequence[ColumnType] = ()) -> dict[str, Expr]:
    """Aggregates over a cell's numbers, each of which stands for `weight` rows.

    With `lanes`, they are those of a cell that has all these lanes, and nothing in the others.
    """
    lanes = lanes or list(numbers)
    found: dict[str, Expr] = {}
    large = []
    for i, lane in enumerate(lanes):
        if lane not in numbers:
            found |= {f"{name}{i}": cast(sa.null(), lane) for name in ("low", "high", "sum")}
            continue
        addend = number = numbers[lane]
        if limit := _largest_addend(lane):
            # Not ABS, which overflows on the lowest integer.
            is_small = sa.and_(number > -limit, number < limit)
            addend = sa.case((is_small, number))
            large.append(sa.case((~is_small, divided(cast(number, FLOAT), _SHRINK) * weight)))
        found |= {f"low{i}": sa.func.min(number), f"high{i}": sa.func.max(number)}
        found[f"sum{i}"] = weighted_sum(addend, lane, weight)
    if lanes:
        is_zero = sa.or_(sa.false(), *(number == 0 for number in numbers.values()))
        found["zeros"] = total(sa.case((is_zero, weight)))
    if any(map(_largest_addend, lanes)):
        found["large"] = sa.func.sum(first_of(large)) if large else cast(sa.null(), FLOAT)
    if not all(map(is_whole, lanes)):
        places = [_places(number, lane) for lane, number in numbers.items() if not is_whole(lane)]
        found["places"] = sa.func.max(first_of(places)) if places else cast(sa.null(), INTEGER)
    return found


def is_whole(lane: ColumnType) -> bool:
    return lane.kind is Kind.INTEGER or (lane.kind is Kind.DECIMAL and bool(lane.precision) and not lane.scale)


def _largest_addend(lane: ColumnType) -> float | Decimal | None:
    """None where the sum's type has room for any values."""
    if lane.kind is Kind.FLOAT:
        return _TAME
    digits = 38 if lane.kind is Kind.INTEGER and lane.native else lane.precision
    if not digits or digits <= 18:
        return None
    return Decimal(10) ** min(digits - (lane.scale or 0) - _ROW_DIGITS, _EXACT_DIGITS)


def _places(number: Expr, lane: ColumnType) -> Expr:
    tests: list[tuple[Expr, Any]] = [(number.is_(None), sa.null())]
    if lane.kind is Kind.FLOAT:
        # Within 15 digits the product is off by less than a half, and the division rounds as reading a decimal does.
        tests.append((sa.func.abs(number) >= 1e15, MANY_PLACES))
        rounded = [divided(sa.func.floor(number * 10**n + 0.5), 10**n) for n in range(_FLOAT_PLACES + 1)]
        # A shortcut for measurements, which would fail every test.
        tests.append((sa.and_(sa.func.abs(number) < 10 ** (15 - _FLOAT_PLACES), rounded[-1] != number), MANY_PLACES))
        tests += [(each == number, places) for places, each in enumerate(rounded)]
        return sa.case(*tests, else_=MANY_PLACES)
    declared = lane.scale if lane.precision else None
    tests += [(truncated(number, places) == number, places) for places in range(declared or 39)]
    return sa.case(*tests, else_=declared or MANY_PLACES)


def position(numbers: Mapping[ColumnType, Expr]) -> Expr:
    """A cell's number as a float that is safe to calculate with, if not exact."""
    floats = []
    for lane, number in numbers.items():
        plain = cast(number, FLOAT)
        if lane.kind is Kind.FLOAT or (lane.kind is Kind.DECIMAL and not lane.precision):
            limits = (number > _TAME, _TAME), (number < -_TAME, -_TAME), (sa.func.abs(number) < 1 / _TAME, 0)
            plain = sa.case(*limits, else_=plain)
        floats.append(plain)
    return first_of(floats)


def slice_of(place: Expr, start: Expr, width: Expr) -> Expr:
    """The number of the slice that a `position` is in."""
    return cast(sa.func.floor(divided(place - start, width)), INTEGER)


def bin_width(low: Fraction, high: Fraction, lane: ColumnType) -> Fraction:
    """Whole numbers get bins of a whole width, so that each bin has room for as many of them."""
    return Fraction((high - low) // BINS + 1) if is_whole(lane) else (high - low) / BINS
