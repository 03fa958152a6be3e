"""Random sources for the model, and the tables that hold them."""

import random
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from airflow_dq_provider.operators import HistoryMergeOperator
from tests.history.model import DAYS, INSTANTS, Row, Source

START = datetime(2024, 1, 1)
DAY, SECOND, MICROSECOND = timedelta(days=1), timedelta(seconds=1), timedelta(microseconds=1)
# Glued together, the first two would collide.
KEYS = [(4, "56"), (45, "6"), *((number, name) for number in range(1, 6) for name in ("k", "K"))]
TEXTS = [None, None, "a", "a", "a", "A", "a "]
#: Each kind of source. A 2 after the name gives it a system period.
KINDS = {
    "plain": {"form": "none"},
    "current": {"form": "none", "covers": "current"},
    "changes": {"form": "none", "absent_keys": "keep"},
    "period": {"form": "period"},
    "snapshot": {"form": "snapshot"},
    "delta": {"form": "snapshot", "absent_keys": "keep"},
}


@dataclass(frozen=True)
class Convention:
    """How one table writes ticks down."""

    is_inclusive: bool
    open_end: date | None
    is_zoned: bool = False

    def type(self, tick):
        return "date" if tick == DAY else "timestamptz" if self.is_zoned else "timestamp"

    def value(self, moment, tick):
        return moment.date() if tick == DAY else moment.replace(tzinfo=UTC if self.is_zoned else None)

    def span(self, start, end, tick):
        if end is not None:
            return [self.value(START + n * tick, tick) for n in (start, end - self.is_inclusive)]
        marker = self.open_end and self.value(datetime.combine(self.open_end, time(23, 59, 59)), tick)
        return [self.value(START + start * tick, tick), marker]

    def options(self):
        return {"end_inclusive": self.is_inclusive, "open_end": self.open_end and self.open_end.isoformat()}


class Scenario:
    """Valid time ticks in days, seconds or microseconds, and system time in whatever lets `as_of` serve both."""

    def __init__(self, wh, kinds, tick, blank_rows=True):
        self.wh = wh
        self.random = random.Random(kinds)
        self.tick = tick
        self._blank_rows = blank_rows
        self.sources = [self._source(kind) for kind in kinds.split("-")]
        self.target = self._convention(is_zoned=False)
        self.conventions = [self._convention(is_zoned=self.random.random() < 0.3) for _ in self.sources]
        self._loads = 0

    def _convention(self, is_zoned):
        open_end = self.random.choice([None, date(3000, 12, 31), date(9999, 12, 31)])
        return Convention(self.tick != MICROSECOND and self.random.random() < 0.6, open_end, is_zoned)

    def _source(self, kind):
        width = self.random.choice([1, 1, 2]) if self._blank_rows else 2
        source = Source(width=width, has_system_period=kind.endswith("2"), **KINDS[kind.removesuffix("2")])
        self._fill(source, KEYS)
        return source

    def _fill(self, source, keys):
        """Throws rows at the table, and keeps those that clash with none before."""
        for key in keys:
            for _ in range(self.random.choice([0, 1, 3, 12])):
                row = self._row(source, key)
                is_wanted = self._blank_rows or row.values != source.blank
                if is_wanted and not any(other.key == key and _clash(row, other) for other in source.rows):
                    source.rows.append(row)

    def _row(self, source, key):
        choose = self.random.choice

        def span(ticks):
            start = choose(ticks[:-4])
            return start, choose([None, start + 1, start + 1, start + 2, start + 3])

        row = Row(key, (choose(TEXTS), choose([None, 1, 1]))[: source.width])
        if source.form == "period":
            row = Row(key, row.values, *span(DAYS))
        elif source.form == "snapshot":
            day = choose([1, 2, 3, 5, 6, 9])
            row = Row(key, row.values, day, day + 1)
        return Row(*row[:4], *span(INSTANTS)) if source.has_system_period else row

    def change(self):
        """Rewrite some keys, and purge a snapshot's oldest load."""
        for source in self.sources:
            keys = self.random.sample(KEYS, 5)
            purged = min(source.load_days(keys[0]), default=None) if source.form == "snapshot" else -1
            source.rows = [row for row in source.rows if row.key not in keys and row.start != purged]
            self._fill(source, keys[:4])

    def create_sources(self):
        self._loads += 1
        self.specs = [self._create(n, *pair) for n, pair in enumerate(zip(self.sources, self.conventions, strict=True))]

    def _create(self, number, source, convention):
        time_type = convention.type(self.tick)
        columns, spec = {"id": "int", "part": "text"}, convention.options()
        if source.form == "snapshot":
            columns["cdd"], spec["snapshot"] = time_type, "cdd"
        if source.form == "period":
            columns |= {"rsd": time_type, "red": time_type}
            spec["period"] = ["rsd", "red"]
        if source.has_system_period:
            system_type = convention.type(SECOND)
            columns |= {"vsd": system_type, "ved": system_type}
            spec["system_period"] = ["vsd", "ved"]
        columns |= dict([(f"text{number}", "text"), (f"count{number}", "int")][: source.width])
        width = {"none": 0, "snapshot": 1, "period": 2}[source.form]
        table = self.wh.create(
            f"s{number}_{self._loads}", columns, [self._cells(r, convention, width) for r in source.rows]
        )
        return {"table": table, "absent_keys": source.absent_keys, "covers": source.covers, **spec}

    def _cells(self, row, convention, width=2):
        period = convention.span(row.start, row.end, self.tick)[:width] if row.start is not None else []
        return (*row.key, *period, *self._system_cells(row, convention), *row.values)

    def _system_cells(self, row, convention):
        if row.since is None:
            return []
        # A system period that ticks in days still ends a second before the next starts.
        per_tick = DAY // SECOND if self.tick == DAY else 1
        until = row.until and row.until * per_tick
        return convention.span(row.since * per_tick, until, min(self.tick, SECOND))

    def merge(self, table, level, as_of, **arguments):
        periods = dict([("period", ["rsd", "red"]), ("system_period", ["vsd", "ved"])][:level])
        target = {"table": f"{self.wh.data}.{table}", **periods, **self.target.options()}
        if arguments.get("restate_from") is not None:
            arguments["restate_from"] = START + arguments["restate_from"] * self.tick
        as_of = START + as_of * self.tick
        return self.wh.run(
            HistoryMergeOperator, key=["id", "part"], sources=self.specs, target=target, as_of=as_of, **arguments
        )

    def assert_holds(self, table, rows):
        assert rows
        found = Counter(self.wh.sql(f"SELECT * FROM {{data}}.{table}"))
        assert found == Counter(self._cells(row, self.target) for row in rows)


def _clash(first, second):
    def overlap(start, end, other_start, other_end):
        return start is None or ((end is None or other_start < end) and (other_end is None or start < other_end))

    return overlap(*first[2:4], *second[2:4]) and overlap(*first[4:], *second[4:])
