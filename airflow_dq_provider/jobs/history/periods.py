"""Period columns, and the conversion between each table's convention for them and the form that the steps work on.

In that form a period is half-open, on the clock of its `Axis` without a zone, and its end is NULL while it is open.
So no step does arithmetic on an open-end marker.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo
from enum import Enum, auto

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.spec import LAST_DAY
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.functions import dates
from airflow_dq_provider.sql.types import DATE, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.sql.zones import Zones, in_zone, zone_key


class Grain(Enum):
    """The smallest step that the target can record, in valid time or in system time."""

    DAY = auto()
    SECOND = auto()
    MILLISECOND = auto()
    MICROSECOND = auto()

    @property
    def type(self) -> ColumnType:
        return DATE if self is Grain.DAY else TIMESTAMP

    def step(self, clock: datetime) -> datetime:
        """The start of the step that holds the time."""
        if self is Grain.DAY:
            return datetime.combine(clock.date(), time())
        size = {Grain.SECOND: 1_000_000, Grain.MILLISECOND: 1000}.get(self, 1)
        return clock.replace(microsecond=clock.microsecond // size * size)

    def at(self, clock: datetime) -> Expr:
        return cast(clock.date() if self is Grain.DAY else self.step(clock), self.type)

    def floor(self, value: Expr) -> Expr:
        if self is Grain.SECOND:
            return dates.whole_second(value)
        return dates.whole_millisecond(value) if self is Grain.MILLISECOND else value


@dataclass(frozen=True)
class Axis:
    """Valid or system time, as the target counts it. Its own values are never shifted, which could merge two."""

    grain: Grain
    zones: Zones
    #: Of the target's columns or, if it has none, of the sources'. TIMESTAMP where they differ.
    kind: Kind

    @property
    def zone(self) -> tzinfo:
        return {Kind.DATE: self.zones.days, Kind.TIMESTAMPTZ: UTC}.get(self.kind, self.zones.clocks)

    def clock(self, moment: datetime) -> datetime:
        """The step that holds a moment, which is in UTC without a zone."""
        local = moment if moment == datetime.min else in_zone(moment.replace(tzinfo=UTC), self.zone)
        return self.grain.step(local.replace(tzinfo=None))

    def at(self, moment: datetime) -> Expr:
        return self.grain.at(self.clock(moment))


@dataclass(frozen=True)
class TimeColumn:
    """A date or timestamp column of a user's table."""

    value: Expr
    type: ColumnType

    @property
    def is_date(self) -> bool:
        return self.type.kind is Kind.DATE

    def constant(self, day: date, clock: time = time(), zone: tzinfo = UTC) -> Expr:
        own = zone if self.type.kind is Kind.TIMESTAMPTZ else None
        return sa.literal(day if self.is_date else datetime.combine(day, clock, own))


@dataclass(frozen=True)
class Period:
    """The columns of one table's valid or system time, and how it writes their ends. A snapshot has a start only."""

    start: TimeColumn
    end: TimeColumn | None
    axis: Axis
    is_inclusive: bool = False
    open_end: date | None = None

    @property
    def grain(self) -> Grain:
        return self.axis.grain

    def read_start(self) -> Expr:
        return self._rounded(self.start.value, self.start)

    def read_end(self) -> Expr:
        assert self.end
        closed = self._closed_end()
        if not self.is_inclusive:
            return self._rounded(closed, self.end)
        if self.end.is_date:
            return self._rounded(dates.next_day(closed), self.end)
        return dates.next_second(self._rounded(closed, self.end))

    def is_backwards(self) -> Expr:
        if self.is_inclusive:
            return self.read_end() <= self.read_start()
        assert self.end
        return self._on_axis(self._closed_end(), self.end) < self._on_axis(self.start.value, self.start)

    def has_time(self) -> Expr:
        """False for a period that starts where it ends, which says nothing."""
        return sa.or_(self.read_end().is_(None), self.read_start() < self.read_end())

    def write(self, start: Expr, end: Expr) -> dict[str, Expr]:
        """The values to store, by the names of their columns."""
        assert self.end
        return {self.start.value.name: self._stored(start, self.start), self.end.value.name: self.write_end(end)}

    def write_end(self, end: Expr) -> Expr:
        assert self.end
        if self.is_inclusive:
            end = dates.previous_day(end) if self.grain is Grain.DAY else dates.previous_second(end)
        stored = self._stored(end, self.end)
        if self.open_end is None:
            return stored
        return sa.func.coalesce(stored, self.end.constant(self.open_end, time(23, 59, 59)))

    def cannot_hold(self, start: Expr, end: Expr) -> Expr:
        """Whether a period reaches so far that, once written here, it would be taken for open."""
        limit = self.grain.at(datetime.combine(self.open_end or LAST_DAY, time()))
        return sa.or_(start >= limit, end > limit if self.is_inclusive else end >= limit)

    def _closed_end(self) -> Expr:
        # The marker becomes NULL before any arithmetic, since HANA may evaluate a branch that CASE does not take.
        assert self.end
        day, local = self.open_end or LAST_DAY, self.axis.zones.days
        # A zoned marker may have been written as local midnight or as UTC's.
        zone = min(UTC, local, key=lambda each: datetime.combine(day, time(), each))
        return sa.case((self.end.value < self.end.constant(day, zone=zone), self.end.value))

    def _on_axis(self, value: Expr, column: TimeColumn) -> Expr:
        return value if self.grain is Grain.DAY else dates.clock_of(value, column.type, self.axis.zones, self.axis.zone)

    def _rounded(self, value: Expr, column: TimeColumn) -> Expr:
        if self.grain is Grain.DAY:
            return value
        instant = self._on_axis(value, column)
        grain = Grain.SECOND if self.is_inclusive else self.grain
        if column.is_date or grain is Grain.MICROSECOND:
            return instant
        # Cast again, because on Teradata the first branch of a UNION sets the number of digits for all.
        return cast(grain.floor(instant), TIMESTAMP)

    def _stored(self, value: Expr, column: TimeColumn) -> Expr:
        value = self.grain.floor(value)
        if column.type.kind is not Kind.TIMESTAMPTZ:
            return value
        return cast(dates.instant_in(value, zone_key(self.axis.zone)), column.type, ColumnType(Kind.TIMESTAMPTZ))
