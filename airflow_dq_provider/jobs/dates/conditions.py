"""What is extreme in one column, as SQL. Dates that are held as text or numbers are read apart from the rest."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache, reduce

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.checks.formats import FORMATS
from airflow_dq_provider.jobs.dates.spec import Thresholds
from airflow_dq_provider.jobs.dates.work import DateColumn
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.regex.pattern import Pattern
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.functions import dates, statistics, text
from airflow_dq_provider.sql.names import exact
from airflow_dq_provider.sql.types import DATED, NAME, ColumnType, Kind

#: An impossible value is banked with this many characters at most.
LONGEST_VALUE = 100
# Teradata's text functions return thousands of characters, and it groups by the declared width.
_GROUP = ColumnType(Kind.TEXT, length=LONGEST_VALUE)


@dataclass(frozen=True)
class DateReader(ABC):
    dialect: Dialect
    value: Expr
    type: ColumnType
    thresholds: Thresholds

    @abstractmethod
    def is_extreme_or(self, days: Iterable[date]) -> Expr:
        """Whether the value is out of bounds, impossible, or on one of these days. Never true of NULL."""

    @abstractmethod
    def group(self) -> Expr:
        """What to count an extreme value under."""

    @abstractmethod
    def as_text(self, group: Expr) -> Expr:
        """A group as the bank holds it, in `comparable` form."""

    def is_candidate(self) -> Expr:
        """True of every finding, and of the accepted values, which are told apart once they are text."""
        return self.is_extreme_or([*self.thresholds.suspects, *self.thresholds.accepted_days])


class _Typed(DateReader):
    def is_extreme_or(self, days: Iterable[date]) -> Expr:
        outside = dates.outside(self.dialect, self.value, self.type, self.thresholds.earliest, self.thresholds.horizon)
        listed = self.thresholds.within_bounds(days)
        return sa.or_(outside, self.group().in_(listed)) if listed else outside

    def group(self) -> Expr:
        return dates.day_of(self.value, self.type)

    def as_text(self, group: Expr) -> Expr:
        return text.comparable(dates.day_as_text(group), NAME)


class _Textual(DateReader):
    """Never converts to a date: HANA may evaluate a conversion that a CASE guards, and fail on it."""

    @property
    def _text(self) -> Expr:
        return text.exact_text(self.value, self.type)

    @property
    def _digits(self) -> Expr:
        return text.left(text.replace(self._text, "-", ""), 8)

    @property
    def _is_a_day(self) -> Expr:
        return text.regex_search(self._text, _real_day())

    def is_extreme_or(self, days: Iterable[date]) -> Expr:
        thresholds, digits = self.thresholds, self._digits
        extreme = [digits < _compact(thresholds.earliest), digits >= _compact(thresholds.horizon)]
        if listed := thresholds.within_bounds(days):
            extreme.append(digits.in_(list(map(_compact, listed))))
        return sa.or_(*extreme, sa.not_(self._is_a_day))

    def group(self) -> Expr:
        year, month, day = (text.substring(self._digits, *part) for part in ((1, 4), (5, 2), (7, 2)))
        iso = text.concat(year, "-", month, "-", day)
        shown = sa.case((self._is_a_day, iso), else_=text.left(self._text, LONGEST_VALUE))
        return text.comparable(cast(shown, _GROUP), _GROUP)

    def as_text(self, group: Expr) -> Expr:
        return group


def reading(dialect: Dialect, column: DateColumn, top_level: Expr, thresholds: Thresholds) -> DateReader:
    """`top_level` is the column itself, or the struct that holds it."""
    value = reduce(statistics.field, column.path[1:], top_level)
    return (_Typed if column.type.kind in DATED else _Textual)(dialect, value, column.type, thresholds)


def accepted_texts(thresholds: Thresholds) -> list[str]:
    """An integer column loses the zeros that an early day starts with."""
    stored = [_compact(value) if isinstance(value, date) else value for value in thresholds.accepted]
    return sorted({*map(str, thresholds.accepted), *(str(int(value)) for value in stored if value.isdigit())})


def null_expression(column: DateColumn, thresholds: Thresholds, dialect: Dialect) -> str:
    """It tests the bounds and lists no finding, so it also catches the values that arrive after the scan."""
    bare = reading(dialect, column, sa.column(exact(column.path[0])), thresholds)
    return dialect.render(sa.case((bare.is_candidate(), sa.null()), else_=bare.value))


def _compact(day: date) -> str:
    return day.isoformat().replace("-", "")


@cache
def _real_day() -> Pattern:
    """`YYYYMMDD`, or an ISO day with or without a time."""
    iso = FORMATS["iso_date"]
    without_hyphens = re.sub(r"(\[.*?\])|-", r"\1", iso)
    return parse_pattern(rf"{without_hyphens}|(?:{iso})(?:[T ]\d\d:\d\d.*)?").whole()
