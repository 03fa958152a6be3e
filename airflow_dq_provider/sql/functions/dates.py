"""Dates and times. Nothing here depends on the session's zone or date format."""

from datetime import UTC, date, datetime, time, tzinfo

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Function, Renderer, cast
from airflow_dq_provider.sql.functions.text import as_text
from airflow_dq_provider.sql.types import DATE, DATED, INTEGER, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.sql.zones import Zones, zone_key

#: The day in UTC of a zoned timestamp.
utc_day = Function("utc_day")
#: What clocks in the IANA zone {1} read at the zoned timestamp {0}, and the reverse.
clock_in = Function("clock_in")
instant_in = Function("instant_in")
#: A date's text, with a year before Christ marked by a plain BC.
plain_era = Function("plain_era")
next_day = Function("next_day")
previous_day = Function("previous_day")
# These four take timestamps without a zone.
next_second = Function("next_second")
previous_second = Function("previous_second")
whole_second = Function("whole_second")
#: Needed only where a type ends at milliseconds.
whole_millisecond = Function("whole_millisecond")
#: By kind: a date's days since 1970, or the ticks since 1970 or midnight. See `Capabilities.tick_digits`.
epoch = Function("epoch")
#: Needed only where a type holds nanoseconds.
epoch_nanoseconds = Function("epoch_nanoseconds")
NANOSECOND_DIGITS = 9
# Whether {0} is not before the variable {1}, and whether it is in that list. They only prune, so they may be true.
is_since = Function("is_since")
is_among = Function("is_among")


def has_nanoseconds(dialect: Renderer, column_type: ColumnType) -> bool:
    return dialect.traits(column_type).second_digits == NANOSECOND_DIGITS


def ticks(dialect: Renderer, value: Expr, column_type: ColumnType) -> Expr:
    """A finite date or time as a whole number of 64 bits, to calculate with."""
    count = epoch_nanoseconds if has_nanoseconds(dialect, column_type) else epoch[column_type.kind]
    return cast(count(value), INTEGER)


def day_of(value: Expr, column_type: ColumnType) -> Expr:
    if column_type.kind is Kind.TIMESTAMPTZ:
        return utc_day(value)
    return value if column_type.kind is Kind.DATE else cast(value, DATE)


def clock_of(value: Expr, column_type: ColumnType, zones: Zones, frame: tzinfo) -> Expr:
    """A date or timestamp as clocks in the zone `frame` read it. A date stands for its first moment."""
    if column_type.kind is Kind.TIMESTAMPTZ:
        if frame is UTC:
            return clock_in(value, "UTC")
        return _unless_extreme(clock_in(value, "UTC"), clock_in(value, zone_key(frame)))
    clock, own = cast(value, TIMESTAMP), zones.days if column_type.kind is Kind.DATE else zones.clocks
    if own == frame:
        return clock
    return _unless_extreme(clock, clock_in(instant_in(clock, zone_key(own)), zone_key(frame)))


def _unless_extreme(plain: Expr, shifted: Expr) -> Expr:
    """The calendar's first and last days are markers, which a shift would push off it."""
    return sa.case((plain.between(datetime(1, 1, 2), datetime(9999, 12, 30)), shifted), else_=plain)


def converted(value: Expr, found: ColumnType, to: ColumnType, zones: Zones) -> Expr:
    """A cast that, between zoned and other times, goes by `zones` and not by the session's zone."""
    kinds = {found.kind, to.kind}
    if len(kinds) == 2 and kinds <= DATED and Kind.TIMESTAMPTZ in kinds:
        zone = zone_key(zones.days if Kind.DATE in kinds else zones.clocks)
        value = instant_in(cast(value, TIMESTAMP), zone) if to.kind is Kind.TIMESTAMPTZ else clock_in(value, zone)
        found = ColumnType(Kind.TIMESTAMPTZ) if to.kind is Kind.TIMESTAMPTZ else TIMESTAMP
    return cast(value, to, found)


def day_as_text(day: Expr) -> Expr:
    """Also `infinity`, `0044-03-15 BC` and the empty date, `0000-00-00`."""
    return plain_era(as_text(day, DATE))


def outside(dialect: Renderer, value: Expr, column_type: ColumnType, first: date, end: date) -> Expr:
    """Whether a date or timestamp lies before the day `first`, or on or after the day `end`."""
    # The bounds would be converted to nanoseconds, which reach only from 1677 to 2262.
    if column_type.kind is Kind.DATE or has_nanoseconds(dialect, column_type):
        value, low, high = day_of(value, column_type), first, end
    else:
        zone = UTC if column_type.kind is Kind.TIMESTAMPTZ else None
        low, high = (datetime.combine(day, time(), zone) for day in (first, end))
    return sa.or_(value < low, value >= high)
