"""Columns in which nearly every row has a value of its own.

Counting each of their values would save no rows, and cost more than all the rest. So the table itself is read three
times: for the totals, for the slices, and for the numbers near the quartiles. It is read once more for the top values
of a column in which some do repeat.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.profile.facts import TOP_VALUES, position, slice_of, totals
from airflow_dq_provider.jobs.profile.frequencies import Frequencies, grouped_column, in_parts
from airflow_dq_provider.jobs.profile.readings import LABEL, ORDINARY, Cell, Subject, first_of
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows, total
from airflow_dq_provider.sql.functions.statistics import SPECIAL_VALUE_TESTS, SpecialValue
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import FLOAT, INTEGER, ColumnType

#: With fewer values than this, or than this share of the rows, counting them is quicker.
_LEAST_VALUES, _LEAST_SHARE = 20_000, 0.5
#: Each needs memory of its own to count its distinct values.
_COLUMNS_PER_SCAN = 4


def seems_unique(subject: Subject, source: ProfiledRows) -> bool:
    estimate = subject.estimate
    if not (estimate and source.is_repeatable and len(subject.keys) == 1 and subject.tells_values_apart):
        return False
    return estimate.values >= max(_LEAST_VALUES, _LEAST_SHARE * estimate.rows)


def in_scans(subjects: Mapping[int, Subject], dialect: Dialect) -> list[dict[int, Subject]]:
    """Those without numbers go together, since they are read only once."""
    numbered = sorted(subjects.items(), key=lambda pair: pair[1].lane is None)
    return in_parts(numbered, 1 if dialect.capabilities.is_columnar else _COLUMNS_PER_SCAN)


@dataclass(frozen=True)
class _Totals:
    """A column's fields in a work table of one row."""

    #: Of its ordinary values: `rows`, `distinct` and those of `facts.totals`.
    ordinary: Mapping[str, Expr]
    special: Mapping[SpecialValue, Expr]


class UniqueColumns:
    """Those that are read together. Each query's rows go below those of its counterpart for `Frequencies`."""

    def __init__(
        self,
        plan: Plan,
        source: ProfiledRows,
        subjects: Mapping[int, Subject],
        lanes: Sequence[ColumnType],
        dialect: Dialect,
    ) -> None:
        """Adds the step that finds their totals. `subjects` are by their places in the list."""
        self._source, self._subjects, self._lanes, self._dialect = source, subjects, lanes, dialect
        self._own_lanes = {place: subject.lane for place, subject in subjects.items() if subject.lane}
        items = []
        for place, subject in subjects.items():
            items += [key.label(f"dq_k{place}") for key in subject.keys.values()]
            items += [number.label(f"dq_n{place}") for number in Cell.of(subject.keys, dialect).numbers.values()]
        self._rows = dialect.evaluated_once(source.select(*items), "dq_source")

        wanted = {place: self._aggregates(place) for place in subjects}
        query = sa.select(
            *(each.label(f"dq_{place}_{name}") for place in subjects for name, each in wanted[place].ordinary.items()),
            *(each.label(f"dq_{place}_{value}") for place in subjects for value, each in wanted[place].special.items()),
        )
        row = plan.create_from_query(f"totals{min(subjects)}", "Sum up columns that rarely repeat a value", query).c
        self._totals = {
            place: _Totals(
                {name: row[f"dq_{place}_{name}"] for name in own.ordinary},
                {value: row[f"dq_{place}_{value}"] for value in own.special},
            )
            for place, own in wanted.items()
        }

    def _aggregates(self, place: int) -> _Totals:
        key, [reading] = self._rows.c[f"dq_k{place}"], self._subjects[place].keys
        numbers = {reading.lane: self._rows.c[f"dq_n{place}"]} if reading.lane else {}
        # A number stands for one value, and is NULL for a special one.
        value = next(iter(numbers.values()), key)
        counts = {"rows": sa.func.count(value), "distinct": self._distinct(value)}
        special = {SpecialValue.NULL: sa.func.count() - sa.func.count(key)}
        for each in self._dialect.capabilities.special_values.get(reading.type.kind, ()):
            special[each] = sa.func.count(sa.case((SPECIAL_VALUE_TESTS[each](key), 1)))
        return _Totals(counts | totals(numbers, sa.literal(1), self._lanes), special)

    def _distinct(self, value: Expr) -> Expr:
        if not self._dialect.capabilities.is_columnar:
            return sa.func.count(value.distinct())
        # Under a memory limit, DuckDB can fail at DISTINCT where this spills.
        repeated = sa.select(count_rows().label("dq_count")).where(value.is_not(None)).group_by(value)
        rows = repeated.having(sa.func.count() > 1).subquery("dq_repeated").c.dq_count
        return sa.func.count(value) - sa.select(total(rows - 1)).scalar_subquery()

    def special_counts(self) -> Iterator[Select]:
        nothing = Cell(sa.null(), cast(sa.null(), LABEL), {}).in_lanes(self._lanes)
        for place, own in self._totals.items():
            for value, rows in own.special.items():
                cell = replace(nothing, state=sa.literal(int(value)))
                yield sa.select(_column(place), rows.label("dq_count"), *cell.labelled()).where(rows > 0)

    def summaries(self) -> Iterator[Select]:
        for place, own in self._totals.items():
            fields = (each.label(f"dq_{name}") for name, each in own.ordinary.items())
            state = sa.literal(ORDINARY).label("dq_state")
            yield sa.select(_column(place), state, *fields).where(own.ordinary["rows"] > 0)

    def count_top_values(self, plan: Plan, values: Frequencies) -> None:
        """Adds the values that repeat, or all if they are few. They have no position, and so are in no slice."""
        for place, subject in self._subjects.items():
            if not subject.has_top_values:
                continue
            rows, distinct = (self._totals[place].ordinary[name] for name in ("rows", "distinct"))
            is_listed = sa.or_(sa.func.count() > 1, sa.select(distinct).scalar_subquery() <= TOP_VALUES)
            _, [keys] = self._source.scan([subject])
            [(reading, key)] = keys.items()
            grouped = sa.select(key, count_rows().label("dq_count")).group_by(key).having(is_listed)
            value, count = grouped.subquery("dq_grouped").c
            cell = Cell.of({reading: value}, self._dialect).in_lanes(self._lanes)
            found = sa.select(_column(place), count, *cell.labelled(), cast(sa.null(), FLOAT).label("dq_position"))
            has_any = sa.select(rows).where(sa.or_(distinct < rows, distinct <= TOP_VALUES))
            plan.extend(values.table, "Count the values that repeat", found, only_if=has_any)

    def slices(self, scales: Table) -> Iterator[Select]:
        if not self._own_lanes:
            return
        numbers = (slice_.label(f"dq_s{place}") for place, slice_ in self._slices(scales).items())
        rows = self._dialect.evaluated_once(sa.select(*numbers), "dq_sliced")
        grouped = self._counted(rows, sa.true(), first_of(list(rows.c)).label("dq_slice"))
        ends = (cast(sa.null(), FLOAT).label(name) for name in ("dq_first", "dq_last"))
        yield sa.select(grouped, *ends).where(grouped.c.dq_slice.is_not(None))

    def near_quartiles(self, scales: Table, wanted: Table) -> Iterator[Select]:
        if not self._own_lanes:
            return
        near = []
        for place, slice_ in self._slices(scales).items():
            is_wanted = slice_.in_(sa.select(wanted.c.dq_slice).where(wanted.c.dq_column == place))
            near.append(sa.case((is_wanted, self._rows.c[f"dq_n{place}"])).label(f"dq_n{place}"))
        rows = self._dialect.evaluated_once(sa.select(*near), "dq_wanted")
        numbers = []
        for i, lane in enumerate(self._lanes):
            alike = [rows.c[f"dq_n{place}"] for place, own in self._own_lanes.items() if own == lane]
            numbers.append((first_of(alike) if alike else cast(sa.null(), lane)).label(f"dq_n{i}"))
        grouped = self._counted(rows, sa.or_(*(number.is_not(None) for number in rows.c)), *numbers)
        column, found = grouped.c.dq_column, Cell.numbers_within(grouped, self._lanes)
        slice_ = slice_of(position(found), scales.c.dq_start, scales.c.dq_width)
        yield (
            sa.select(column, wanted.c.dq_before, wanted.c.dq_all, *found.values(), grouped.c.dq_count)
            .join_from(grouped, scales, scales.c.dq_column == column)
            .join(wanted, sa.and_(wanted.c.dq_column == column, wanted.c.dq_slice == slice_))
        )

    def _slices(self, scales: Table) -> dict[int, Expr]:
        """Each row's slice, for each column that has numbers."""
        found = {}
        for place, lane in self._own_lanes.items():
            own = scales.c.dq_column == place
            start, width = (sa.select(each).where(own).scalar_subquery() for each in scales.c["dq_start", "dq_width"])
            found[place] = slice_of(position({lane: self._rows.c[f"dq_n{place}"]}), start, width)
        return found

    def _counted(self, rows: sa.Subquery, condition: Expr, *items: Expr) -> sa.Subquery:
        """`rows` has a field for each column that has numbers, and is grouped by each in turn."""
        column = grouped_column(dict(zip(self._own_lanes, rows.c, strict=True)))
        query = sa.select(column, *items, count_rows().label("dq_count")).where(condition)
        return self._dialect.evaluated_once(
            query.group_by(sa.func.grouping_sets(*map(sa.tuple_, rows.c))), "dq_grouped"
        )


def _column(place: int) -> Expr:
    return cast(place, INTEGER).label("dq_column")
