"""A figure over time: its chart, and the same as a list to read."""

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

#: The most points of one trend.
POINTS = 30
#: Months differ in length, and days where clocks change.
_SLACK = 1.2


@dataclass(frozen=True)
class Point:
    #: In UTC, as is `end`, which only a window has.
    start: datetime
    value: float | None
    text: str
    end: datetime | None = None
    is_bad: bool = False
    #: The expected band, either end of which may be open, and its wording.
    low: float | None = None
    high: float | None = None
    expected: str = ""


class Dot(NamedTuple):
    """In percent of the chart's width and height, from its top left."""

    x: float
    y: float
    is_bad: bool


class Band(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Trend:
    #: What the values are.
    name: str
    #: Oldest first, and at least one.
    points: Sequence[Point]
    #: Values that the scale includes, whatever the points are.
    scale: Sequence[float] = ()
    is_large: bool = False

    def date(self, moment: datetime) -> str:
        are_days = all(point.start.time() == time() for point in self.points)
        return moment.isoformat(" ")[: 10 if are_days else 16]

    @property
    def listed(self) -> Iterator[tuple[str, Point | None]]:
        """Newest first, with None for each stretch that has no point."""
        for place, point in reversed(list(enumerate(self.points))):
            if place in self._gaps:
                yield self.date(point.start + self._step(point)), None
            yield self.date(point.start), point

    @property
    def extremes(self) -> tuple[Point, Point] | None:
        known = sorted((point for point in self.points if point.value is not None), key=lambda point: point.value or 0)
        return (known[0], known[-1]) if known else None

    @cached_property
    def dots(self) -> dict[int, Dot]:
        return {
            place: Dot(self._x(point.start), self.y(point.value), point.is_bad)
            for place, point in enumerate(self.points)
            if point.value is not None
        }

    @property
    def lines(self) -> list[tuple[Dot, Dot]]:
        dots = self.dots
        return [(dots[place], dots[place + 1]) for place in dots if place + 1 in dots and place not in self._gaps]

    @property
    def bands(self) -> Iterator[Band]:
        for point in self.points:
            if (point.low, point.high) != (None, None):
                half = self._step(point) / 2
                left, right = (min(max(self._x(point.start + side), 0), 100) for side in (-half, half))
                top = 0 if point.high is None else self.y(point.high)
                bottom = 100 if point.low is None else self.y(point.low)
                yield Band(left, top, round(right - left, 1), round(max(bottom - top, 1), 1))

    def y(self, value: float) -> float:
        least, most = self._range
        return round(8 + 84 * (most - value) / (most - least), 1) if most > least else 50

    def _x(self, moment: datetime) -> float:
        first, last = self.points[0], self.points[-1]
        before, after = self._step(first) / 2, self._step(last) / 2
        return round(100 * ((moment - first.start + before) / (last.start - first.start + before + after)), 1)

    @cached_property
    def _range(self) -> tuple[float, float]:
        known = [each for point in self.points for each in (point.value, point.low, point.high) if each is not None]
        return min([*known, *self.scale], default=0), max([*known, *self.scale], default=0)

    @cached_property
    def _gaps(self) -> set[int]:
        """The places of the points after which one is missing."""
        pairs = enumerate(pairwise(self.points))
        return {place for place, (one, other) in pairs if other.start - one.start > self._step(one) * _SLACK}

    def _step(self, point: Point) -> timedelta:
        if point.end and point.end > point.start:
            return point.end - point.start
        steps = [other.start - one.start for one, other in pairwise(self.points) if other.start > one.start]
        return statistics.median_low(steps) if steps else timedelta(days=1)
