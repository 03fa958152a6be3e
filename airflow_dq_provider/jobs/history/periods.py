"""Period columns, and the conversion between each table's convention for them and the form that the steps work on.

In that form a period is half-open, in UTC without a zone, and its end is NULL while it is open. So no step does
arithmetic on an open-end marker.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from enum import Enum, auto

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.spec import LAST_DAY
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.functions import dates
from airflow_dq_provider.sql.types import DATE, TIMESTAMP, ColumnType, Kind


class Grain(Enum):
    """The smallest step that the target can record, in valid time or in system time."""

    DAY = auto()
    SECOND = auto()
    MILLISECOND = auto()
    MICROSECOND = auto()

    @property
    def type(self) -> ColumnType:
        return DATE if self is Grain.DAY else TIMESTAMP

    def at(self, moment: datetime) -> Expr:
        """The step that holds the moment."""
        if self is Grain.DAY:
            return cast(moment.date(), DATE)
        step = {Grain.SECOND: 1_000_000, Grain.MILLISECOND: 1000}.get(self, 1)
        return cast(moment.replace(microsecond=moment.microsecond // step * step), TIMESTAMP)

    def floor(self, value: Expr) -> Expr:
        if self is Grain.SECOND:
            return dates.whole_second(value)
        return dates.whole_millisecond(value) if self is Grain.MILLISECOND else value


@dataclass(frozen=True)
class TimeColumn:
    """A date or timestamp column of a user's table."""

    value: Expr
    type: ColumnType

    @property
    def is_date(self) -> bool:
        return self.type.kind is Kind.DATE

    def constant(self, day: date, clock: time = time()) -> Expr:
        zone = UTC if self.type.kind is Kind.TIMESTAMPTZ else None
        return sa.literal(day if self.is_date else datetime.combine(day, clock, zone))


@dataclass(frozen=True)
class Period:
    """The columns of one table's valid or system time, and how it writes their ends. A snapshot has a start only."""

    start: TimeColumn
    end: TimeColumn | None
    grain: Grain
    is_inclusive: bool = False
    open_end: date | None = None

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
        return cast(self._closed_end(), self.grain.type) < cast(self.start.value, self.grain.type)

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
        return sa.case((self.end.value < self.end.constant(self.open_end or LAST_DAY), self.end.value))

    def _rounded(self, value: Expr, column: TimeColumn) -> Expr:
        if self.grain is Grain.DAY:
            return value
        instant = cast(value, TIMESTAMP)  # every session is in UTC
        grain = Grain.SECOND if self.is_inclusive else self.grain
        if column.is_date or grain is Grain.MICROSECOND:
            return instant
        # Cast again, because on Teradata the first branch of a UNION sets the number of digits for all.
        return cast(grain.floor(instant), TIMESTAMP)

    def _stored(self, value: Expr, column: TimeColumn) -> Expr:
        value = self.grain.floor(value)
        return cast(value, column.type) if column.type.kind is Kind.TIMESTAMPTZ else value
