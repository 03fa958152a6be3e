"""When a table's rows arrive: its time column, and the rules on freshness and volume that follow."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate, pairwise
from statistics import median
from typing import NamedTuple

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.ages import render_age
from airflow_dq_provider.jobs.profile.scales import Scale
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.suggestions import words
from airflow_dq_provider.jobs.profile.suggestions.fields import Fields, identifier, rule
from airflow_dq_provider.jobs.profile.suggestions.summary import Summary
from airflow_dq_provider.jobs.profile.suggestions.words import hints
from airflow_dq_provider.sql.expressions import Expr, count_rows
from airflow_dq_provider.sql.functions import dates
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import DATE, DATED, Kind

_HOUR, _DAY = 3600, 86400
_EPOCH = date(1970, 1, 1)
_DAYS_READ = 366
_MOST_TRIED = 3
#: With fewer rows or days than these, or longer usual gaps, a table is a dimension, and is checked whole.
_LEAST_ROWS, _LEAST_DAYS, _LONGEST_USUAL_GAP = 50, 7, 35
#: Four weekends.
_DAYS_TO_BE_SURE = 28
_BUSY_DAY = 10


class Day(NamedTuple):
    #: Since 1970.
    number: int
    rows: int
    #: The seconds since 1970 at which its first value begins and its last one ends.
    first: float
    last: float


@dataclass(frozen=True)
class Arrivals:
    column: Column
    #: The days that have rows, in the year up to the newest.
    days: Sequence[Day]

    @property
    def span(self) -> int:
        return self.days[-1].number - self.days[0].number + 1

    @property
    def is_daily(self) -> bool:
        """Rarer rows are often dated back, to before the window of the run that would check them."""
        return 2 * len(self.days) > self.span

    def is_static(self, now: datetime) -> bool:
        """A trickle that has ended, as in a lookup table. A busy table that stopped is more likely a stalled load."""
        return self._usual_rows < _BUSY_DAY and now.timestamp() - self.days[-1].last > self._allowed_age

    def is_early(self, relation: Relation) -> Expr:
        """Whether a row came before the later half of that year's rows."""
        totals = list(accumulate(day.rows for day in self.days))
        middle = next(day for day, rows in zip(self.days, totals, strict=True) if 2 * rows >= totals[-1])
        return dates.day_of(relation[self.column], self.column.type) <= _EPOCH + timedelta(middle.number)

    def rules(self, now: datetime) -> Iterator[Fields]:
        days, span = self.days, self.span
        # A time of change is overwritten, so it does not show how earlier days looked.
        keeps_history = not hints(self.column.name, words.CHANGED)
        gaps = [later.number - earlier.number for earlier, later in pairwise(days)]
        is_regular = self.is_daily or max(gaps) <= 1.25 * median(gaps)
        is_sure = keeps_history and is_regular and span >= _DAYS_TO_BE_SURE
        yield self._freshness(now.timestamp() - days[-1].last, is_sure)

        has_yesterday = days[-1].number >= now.timestamp() // _DAY - 1
        if is_sure and has_yesterday and len(days) == span and min(day.rows for day in days[1:-1]) >= _BUSY_DAY:
            yield rule("has_rows", "row_count", f"Rows on each of {span} days", min=1)
        if keeps_history and self.is_daily and self._usual_rows >= _BUSY_DAY:
            yield rule("volume", "row_count", f"About {self._usual_rows:.0f} rows a day", False, anomaly=True)

    @property
    def _usual_rows(self) -> float:
        return median(day.rows for day in self.days)

    @property
    def _longest_gap(self) -> float:
        return max(later.first - earlier.last for earlier, later in pairwise(self.days))

    @property
    def _allowed_age(self) -> float:
        # Half as long again, and a day for a nightly load to bring the rows.
        return max(1.5 * self._longest_gap + _DAY, 36 * _HOUR)

    def _freshness(self, age: float, is_sure: bool) -> Fields:
        gap, limit = self._longest_gap, self._allowed_age
        why = f"No gap in {self.span} days"
        if age > limit:
            why, is_sure = "Already stale when it was suggested", False
        elif age > max(gap, _DAY):  # the rows may always come this late, and a run at another hour finds them older
            why, limit = f"The newest row was {render_age(_rounded_up(age))} old", max(limit, age + _DAY)
        elif gap:
            why = f"The longest gap in {self.span} days was {render_age(_rounded_up(gap))}"
        max_age = render_age(_rounded_up(limit))
        return rule("fresh", "freshness", why, is_sure, column=identifier(self.column.name), max_age=max_age)


def _rounded_up(seconds: float) -> timedelta:
    unit = _HOUR if seconds <= 3 * _DAY else _DAY
    return timedelta(seconds=math.ceil(seconds / unit) * unit)


def find_arrivals(engine: Engine, source: ProfiledRows, summaries: Sequence[Summary], now: datetime) -> Arrivals | None:
    table = set(words.words(source.relation.name.name))

    def rank(each: Summary) -> tuple[bool, ...]:
        against = hints(each.name, words.LATER_STEP) and not hints(each.name, frozenset(table))
        kinds = (words.LOADED, words.CREATED, frozenset(table))
        return hints(each.name, words.CHANGED), against, each.nulls > 0, *(not hints(each.name, k) for k in kinds)

    for summary in sorted((each for each in summaries if _may_be_arrival(each, now)), key=rank)[:_MOST_TRIED]:
        days = _days(engine, source, summary)
        gaps = [later.number - earlier.number for earlier, later in pairwise(days)]
        if len(days) >= _LEAST_DAYS and median(gaps) <= _LONGEST_USUAL_GAP:
            return Arrivals(summary.column, days)
    return None


def _may_be_arrival(summary: Summary, now: datetime) -> bool:
    if summary.kind not in DATED or summary.has_special_values or hints(summary.name, words.NOT_ARRIVAL):
        return False
    if summary.rows < _LEAST_ROWS or summary.nulls > summary.rows / 100 or (summary.distinct or 0) < _LEAST_DAYS:
        return False
    # A day's grace, for clocks that are ahead of UTC.
    return 0 < _newest_day(summary) <= (now.astimezone(UTC).date() - _EPOCH).days + 1


def _newest_day(summary: Summary) -> int:
    return int((summary.high or 0) // (1 if summary.kind is Kind.DATE else _DAY))


def _days(engine: Engine, source: ProfiledRows, summary: Summary) -> list[Day]:
    dialect, type_, value = engine.dialect, summary.column.type, source.relation[summary.column]
    day = dates.day_of(value, type_)
    recent = source.select(day.label("dq_day"), dates.ticks(dialect, value, type_).label("dq_tick"))
    rows = recent.where(day > _EPOCH + timedelta(_newest_day(summary) - _DAYS_READ)).subquery("dq_source")
    items = (
        dates.ticks(dialect, rows.c.dq_day, DATE),
        count_rows(),
        sa.func.min(rows.c.dq_tick),
        sa.func.max(rows.c.dq_tick),
    )
    query = sa.select(*(item.label(f"dq_a{i}") for i, item in enumerate(items))).group_by(rows.c.dq_day)
    found = sorted(engine.execute(query).rows)
    if type_.kind is Kind.DATE:
        return [Day(number, count, number * _DAY, (number + 1) * _DAY) for number, count, _, _ in found]
    second = 10 ** Scale.of(type_, dialect, False).digits
    return [Day(number, count, first / second, last / second) for number, count, first, last in found]
