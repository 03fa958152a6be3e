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

_LAST_SECOND = time(23, 59, 59)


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

    stored: Expr
    stored_type: ColumnType
    #: Of timestamps that stand for whole days: the zone of those days.
    day_zone: tzinfo | None = None

    @property
    def name(self) -> str:
        return str(self.stored.name)

    @property
    def type(self) -> ColumnType:
        """As it is read."""
        return DATE if self.day_zone else self.stored_type

    @property
    def is_date(self) -> bool:
        return self.type.kind is Kind.DATE

    @property
    def is_zoned(self) -> bool:
        return self.stored_type.kind is Kind.TIMESTAMPTZ

    @property
    def value(self) -> Expr:
        return self.read(self.stored)

    def read(self, stored: Expr) -> Expr:
        return cast(self.clock(stored, self.day_zone), DATE) if self.day_zone else stored

    def clock(self, stored: Expr, zone: tzinfo) -> Expr:
        """A timestamp without a zone. One that has none is not shifted."""
        return dates.clock_of(stored, self.stored_type, Zones(zone), zone)

    def constant(self, day: date, clock: time = time(), zone: tzinfo = UTC) -> Expr:
        is_date = self.stored_type.kind is Kind.DATE
        return sa.literal(day if is_date else datetime.combine(day, clock, zone if self.is_zoned else None))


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

    def write_start(self, start: Expr) -> Expr:
        return self._stored(start, self.start)

    def write_end(self, end: Expr) -> Expr:
        assert self.end
        if self.is_inclusive:
            end = dates.previous_day(end) if self.grain is Grain.DAY else dates.previous_second(end)
        stored = self._stored(end, self.end)
        if self.open_end is None:
            return stored
        return sa.func.coalesce(stored, self.end.constant(self.open_end, time() if self.end.day_zone else _LAST_SECOND))

    def cannot_hold(self, start: Expr, end: Expr) -> Expr:
        """Whether a period reaches so far that, once written here, it would be taken for open."""
        limit = self.grain.at(datetime.combine(self.open_end or LAST_DAY, time()))
        return sa.or_(start >= limit, end > limit if self.is_inclusive else end >= limit)

    def closed_ends(self) -> tuple[Expr, Expr]:
        """Whether a stored timestamp is an end that is not open, and whether it is one that is not at midnight."""
        assert self.end
        end = self._closed_end()
        zones = dict.fromkeys([UTC, self.axis.zones.days if self.end.is_zoned else UTC])
        clocks = (self.end.clock(end, zone) for zone in zones)
        return end.is_not(None), sa.and_(*(clock != cast(cast(clock, DATE), TIMESTAMP) for clock in clocks))

    def _closed_end(self) -> Expr:
        # The marker becomes NULL before any arithmetic, since HANA may evaluate a branch that CASE does not take.
        assert self.end
        day, local = self.open_end or LAST_DAY, self.axis.zones.days
        # A zoned marker may have been written as local midnight or as UTC's.
        zone = min(UTC, local, key=lambda each: datetime.combine(day, time(), each))
        return self.end.read(sa.case((self.end.stored < self.end.constant(day, zone=zone), self.end.stored)))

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
        value = cast(value, TIMESTAMP) if column.day_zone else self.grain.floor(value)
        if not column.is_zoned:
            return dates.whole_second(value) if column.day_zone else value
        return cast(dates.instant_in(value, zone_key(self.axis.zone)), column.stored_type, ColumnType(Kind.TIMESTAMPTZ))
