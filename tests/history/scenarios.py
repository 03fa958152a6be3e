"""Random sources for the model, and the tables that hold them."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from airflow_dq_provider.operators import HistoryMergeOperator
from tests.history.model import DAYS, INSTANTS, Row, Source

START = datetime(2024, 1, 1)
DAY, SECOND, MICROSECOND = timedelta(days=1), timedelta(seconds=1), timedelta(microseconds=1)
# Glued together, the first two would collide.
KEYS = [(4, "56"), (45, "6"), *((number, name) for number in range(1, 6) for name in ("k", "K"))]
TEXTS = [None, None, "a", "a", "a", "A", "a "]
#: How many rows may be thrown at a key.
THROWS = [0, 1, 3, 12]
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
    #: Days are written as midnights.
    has_midnights: bool = False

    def type(self, tick):
        return "date" if tick == DAY and not self.has_midnights else "timestamptz" if self.is_zoned else "timestamp"

    def value(self, moment, tick):
        if self.type(tick) == "date":
            return moment.date()
        moment = datetime.combine(moment, time()) if tick == DAY else moment
        return moment.replace(tzinfo=UTC if self.is_zoned else None)

    def span(self, start, end, tick):
        if end is not None:
            return [self.value(START + n * tick, tick) for n in (start, end - self.is_inclusive)]
        marker = self.open_end and self.value(datetime.combine(self.open_end, time(23, 59, 59)), tick)
        return [self.value(START + start * tick, tick), marker]

    def options(self):
        days = {"granularity": "day"} if self.has_midnights else {}
        return {"end_inclusive": self.is_inclusive, "open_end": self.open_end and self.open_end.isoformat(), **days}


class Scenario:
    """Valid time ticks in days, seconds or microseconds, and system time in whatever lets `as_of` serve both.

    `options` are some of: "where" (with `exclude`), "untracked", "midnights" and "new column".
    """

    def __init__(self, wh, kinds, tick, blank_rows=True, options=(), seed=""):
        self.wh = wh
        self.random = random.Random(kinds + seed)
        self.tick = tick
        self.options = options
        self._blank_rows = blank_rows
        self.sources = [self._source(kind) for kind in kinds.split("-")]
        self.target = self._convention(is_zoned=False)
        self.conventions = [self._convention(is_zoned=self.random.random() < 0.3) for _ in self.sources]
        if "midnights" in options:
            self.target = replace(self.target, has_midnights=True)
            self.conventions = [replace(each, has_midnights=True) for each in self.conventions]
        if "new column" in options:
            self.sources[0].rows = [row._replace(values=(row.values[0], None)) for row in self.sources[0].rows]
        self._loads = 0
        #: By target, once it has them: each row's generated key and note, by its key and starts.
        self._extras = {}

    def _convention(self, is_zoned):
        open_end = self.random.choice([None, date(3000, 12, 31), date(9999, 12, 31)])
        return Convention(self.tick != MICROSECOND and self.random.random() < 0.6, open_end, is_zoned)

    def _source(self, kind):
        width = self.random.choice([1, 1, 2]) if self._blank_rows else 2
        source = Source(width=width, has_system_period=kind.endswith("2"), **KINDS[kind.removesuffix("2")])
        source.is_untracked = "untracked" in self.options and self.random.random() < 0.8
        self._fill(source, KEYS)
        return source

    def _fill(self, source, keys):
        """Throws rows at the table, and keeps those that clash with none before."""
        for key in keys:
            for _ in range(self.random.choice(THROWS)):
                row = self._row(source, key)
                # Where a row's values must show that it is there, only a tracked one that is read from the start can.
                shown = row.values[:1] if self.options else row.values
                is_wanted = self._blank_rows or any(value is not None for value in shown)
                if "where" in self.options and self.random.random() < 0.3:
                    source.deleted.append(row)
                elif is_wanted and not any(other.key == key and clash(row, other) for other in source.rows):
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
            for rows in (source.rows, source.deleted):
                rows[:] = [row for row in rows if row.key not in keys and row.start != purged]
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
        attributes = _attributes(number, source)
        columns |= attributes
        if source.is_untracked:
            spec["untracked"] = list(attributes)[-1:]
        width = {"none": 0, "snapshot": 1, "period": 2}[source.form]
        rows = [self._cells(row, convention, width) for row in source.rows + source.deleted]
        if "new column" in self.options and (number, self._loads) == (0, 1):
            columns, rows = dict([*columns.items()][:-1]), [row[:-1] for row in rows]
        if "where" in self.options:
            columns["alive"], spec["where"], spec["exclude"] = "int", "alive > 0", ["alive"]
            alive = [self.random.randrange(1, 9) for _ in source.rows]
            alive += [self.random.choice([0, None]) for _ in source.deleted]
            rows = [(*row, value) for row, value in zip(rows, alive, strict=True)]
        table = self.wh.create(f"s{number}_{self._loads}", columns, rows)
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
        arguments |= {"key": ["id", "part"], "sources": self.specs, "target": target, "as_of": as_of}
        return self.wh.run(HistoryMergeOperator, add_columns="new column" in self.options, **arguments)

    def assert_holds(self, table, rows):
        assert rows
        names = ["id", "part", *["rsd", "red", "vsd", "ved"][: 2 * _level(rows[0])]]
        names += [name for number, source in enumerate(self.sources) for name in _attributes(number, source)]
        if "new column" in self.options and self._loads == 1:
            names[names.index("count0")] = "NULL"
        columns = ", ".join(names) if self.options or table in self._extras else "*"
        found = Counter(self.wh.sql(f"SELECT {columns} FROM {{data}}.{table}"))
        assert found == Counter(self._cells(row, self.target) for row in rows)

    def assert_rows_were_kept(self, table, level):
        """The first call gives the target a generated key and a column for notes."""
        name, before = f"{{data}}.{table}", self._extras.get(table)
        if before is None:
            self.wh.sql(
                f"CREATE SEQUENCE {name}_keys",
                f"ALTER TABLE {name} ADD COLUMN sk INT DEFAULT nextval('{name}_keys')",
                f"ALTER TABLE {name} ADD COLUMN note INT",
            )
        query = f"SELECT sk, note, {', '.join(['id', 'part', 'rsd', 'vsd'][: 2 + level])} FROM {name}"
        if before is not None:
            found = {row[2:]: row[:2] for row in self.wh.sql(query)}
            still_there = found.keys() & before.keys()
            assert still_there
            assert {row: found[row] for row in still_there} == {row: before[row] for row in still_there}
        self.wh.sql(f"UPDATE {name} SET note = -sk")
        self._extras[table] = {row[2:]: row[:2] for row in self.wh.sql(query)}


def _attributes(number, source):
    return dict([(f"text{number}", "text"), (f"count{number}", "int")][: source.width])


def _level(row):
    return (row.start is not None) + (row.since is not None)


def clash(first, second):
    def overlap(start, end, other_start, other_end):
        return start is None or ((end is None or other_start < end) and (other_end is None or start < other_end))

    return overlap(*first[2:4], *second[2:4]) and overlap(*first[4:], *second[4:])
