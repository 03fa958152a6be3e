"""What a merge must give, worked out one day and one instant at a time. It shares nothing with the SQL.

Time is counted in ticks. The last tick stands for all later time, so a period that includes it is open.
"""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

DAYS = range(14)
INSTANTS = range(10)


class Row(NamedTuple):
    key: tuple
    values: tuple
    start: int | None = None
    #: The first tick that the row does not cover, or None.
    end: int | None = None
    since: int | None = None
    until: int | None = None


@dataclass(eq=False)
class Source:
    #: "none", "snapshot" or "period".
    form: str
    width: int = 1
    has_system_period: bool = False
    absent_keys: str = "close"
    covers: str = "all_time"
    rows: list[Row] = field(default_factory=list)
    #: Further rows of the table, which its `where` leaves out.
    deleted: list[Row] = field(default_factory=list)
    #: Whether its last attribute is.
    is_untracked: bool = False

    @property
    def blank(self):
        return (None,) * self.width

    def load_days(self, key):
        return [row.start for row in self.rows + self.deleted if self.absent_keys == "close" or row.key == key]

    def mentions(self, key):
        return any(row.key == key for row in self.rows + self.deleted)

    def believed(self, key, instant):
        rows = [row for row in self.rows if row.key == key]
        return [row for row in rows if within(instant, row.since, row.until)] if self.has_system_period else rows

    def on(self, key, day, instant):
        """The values that the source gives for the day, or None."""
        rows = self.believed(key, instant)
        if self.form == "snapshot":
            last_load = max((load for load in self.load_days(key) if load <= day), default=None)
            rows = [row for row in rows if row.start == last_load]
        elif self.form == "period":
            rows = [row for row in rows if within(day, row.start, row.end)]
        assert len(rows) <= 1
        return rows[0].values if rows else None


def within(tick, start, end):
    return start <= tick and (end is None or tick < end)


def keys_of(sources):
    return {row.key for source in sources for row in source.rows}


def runs(ticks, value_at):
    """(start, end, value) for each run of equal values other than None."""
    for value, run in groupby(ticks, value_at):
        first, *_, last = [*run] * 2
        if value is not None:
            yield first, None if last == ticks[-1] else last + 1, value


def flat(sources, parts):
    return tuple(value for source, part in zip(sources, parts, strict=True) for value in part or source.blank)


def tracked(sources, values):
    return values and tuple(part[: source.width - source.is_untracked] for source, part in _parts(sources, values))


def level0(sources, today, now, only_current):
    def chosen(source, key):
        if only_current or source.form == "none":
            return source.on(key, today, now)
        rows = source.believed(key, now)
        return max(rows, key=lambda row: row.start).values if rows else None

    parts = {key: [chosen(source, key) for source in sources] for key in keys_of(sources)}
    return [Row(key, flat(sources, found)) for key, found in parts.items() if found != [None] * len(sources)]


def dated_rows(sources, key, instant):
    days = {}
    for day in DAYS:
        parts = [None if source.form == "none" else source.on(key, day, instant) for source in sources]
        if any(part is not None for part in parts):
            days[day] = flat(sources, parts)
    return as_rows(sources, key, days)


def timeline(sources, key, today, instant, before_as_of=False, had_a_period=False):
    """The key's values on each day that has a row."""
    periods = [(row.start, row.end) for row in dated_rows(sources, key, instant)]
    undated = [s for s in sources if s.form == "none" and s.believed(key, instant)]
    undated = [source for source in undated if not (before_as_of and source.covers == "current")]

    def attaches(source, period):
        return source.covers == "all_time" or period[1] is None or period[1] - 1 >= today

    def finds_none(source):
        return not (had_a_period and source.covers == "all_time") and not any(attaches(source, p) for p in periods)

    if not before_as_of and any(map(finds_none, undated)):
        periods.append((today, None))

    def part(source, day, period):
        applies = source.form != "none" or (source in undated and attaches(source, period))
        return source.on(key, day, instant) if applies else None

    return {
        day: flat(sources, [part(source, day, period) for source in sources])
        for period in periods
        for day in DAYS
        if within(day, *period)
    }


def as_rows(sources, key, days):
    """A version lasts while its tracked values do, and has the untracked ones of its last day."""
    versions = runs(DAYS, lambda day: tracked(sources, days.get(day)))
    return [Row(key, days[(end or len(DAYS)) - 1], start, end) for start, end, _ in versions]


def level1(sources, today, now):
    return [row for key in keys_of(sources) for row in as_rows(sources, key, timeline(sources, key, today, now))]


def level2(sources, today, now):
    beliefs = {instant: set() for instant in INSTANTS}
    for key in keys_of(sources):
        starts = [row.since for s in sources if s.has_system_period for row in s.rows if row.key == key]
        for instant in INSTANTS[min([now, *starts]) :]:
            beliefs[instant].update(as_rows(sources, key, timeline(sources, key, today, instant, instant < now)))
    return with_system_periods(beliefs)


def with_system_periods(beliefs):
    """From the rows believed at each instant."""
    return [
        row._replace(since=since, until=until)
        for row in set().union(*beliefs.values())
        for since, until, _ in runs(INSTANTS, lambda instant, row=row: row in beliefs[instant] or None)
    ]


def extended(recorded, sources, today, now, restate_from, replaced=None):
    """The level-1 rows `recorded`, after one more load. No source's row may be all NULL, so that it shows.

    `replaced` is what an earlier try of this load left. It is forgotten, but for the loads that are purged by now.
    """
    versions = [(recorded, False), (recorded if replaced is None else replaced, True)]
    keys = keys_of(sources) | {row.key for rows, _ in versions for row in rows}
    past = {key: {day: {} for day in DAYS} for key in keys}
    for rows, for_purged in versions:
        for row, day in ((row, day) for row in rows for day in DAYS if within(day, row.start, row.end)):
            parts = _split(sources, row.values).items()
            past[row.key][day] |= {s: part for s, part in parts if _is_purged(s, row.key, day) == for_purged}
    return [
        row for key in keys for row in as_rows(sources, key, _extend(past[key], sources, key, today, now, restate_from))
    ]


def _is_purged(source, key, day):
    return source.form == "snapshot" and not any(load <= day for load in source.load_days(key))


def _parts(sources, values):
    remaining = iter(values)
    return [(source, tuple(next(remaining) for _ in source.blank)) for source in sources]


def _split(sources, values):
    """The part of each source that covered the row."""
    return {source: part for source, part in _parts(sources, values) if part != source.blank}


def _extend(past, sources, key, today, now, restate_from):
    def stays(source, day):
        if source.form == "none":
            return day < today or (source.absent_keys == "keep" and not source.mentions(key))
        return day < restate_from or _is_purged(source, key, day)

    def part(source, day):
        return past.get(day, {}).get(source) if stays(source, day) else source.on(key, day, now)

    # Old loads may be purged, so a period that came from one still counts as found.
    had_a_period = any(_is_purged(source, key, day) for day, parts in past.items() for source in parts)
    merged = timeline(sources, key, today, now, had_a_period=had_a_period)

    def is_covered(day):
        by_the_past = any(stays(source, day) for source in past.get(day, {}))
        return by_the_past or (day >= restate_from and day in merged)

    return {day: flat(sources, [part(source, day) for source in sources]) for day in DAYS if is_covered(day)}
