"""How often each column holds each value, by GROUPING SETS."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.profile.facts import position
from airflow_dq_provider.jobs.profile.readings import Cell, Reading, Subject, first_of
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import FLOAT, INTEGER, ColumnType

#: A column with more values than this, or than this share of the rows, is grouped by sorting the rows.
_MANY_VALUES, _LARGE_SHARE = 100_000, 0.2
#: Narrow rows sort quicker.
_SORTED_PER_PART = 4


@dataclass(frozen=True)
class Frequencies:
    """A work table with a row for each column and value."""

    table: Table
    lanes: Sequence[ColumnType]

    @classmethod
    def create(cls, plan: Plan, parts: Sequence[Select], lanes: Sequence[ColumnType]) -> Self:
        """From queries like those of `value_counts`."""
        counts = sa.union_all(*parts).subquery("dq_counts")
        place = position(Cell.within(counts, lanes).numbers) if lanes else cast(sa.null(), FLOAT)
        query = sa.select(counts, place.label("dq_position"))
        return cls(plan.create_from_query("frequencies", "Count the values of each column", query), lanes)

    @property
    def column(self) -> Expr:
        """The subject's place in the list."""
        return self.table.c.dq_column

    @property
    def rows(self) -> Expr:
        return self.table.c.dq_count

    @property
    def cell(self) -> Cell:
        return Cell.within(self.table, self.lanes)

    @property
    def position(self) -> Expr:
        return self.table.c.dq_position


def value_counts(
    source: ProfiledRows, subjects: Mapping[int, Subject], lanes: Sequence[ColumnType], dialect: Dialect
) -> list[Select]:
    """Queries with a row for each column and value: `dq_column`, `dq_count` and a cell."""
    # Columns that are read alike go together, so that each part has few conversions to make.
    numbered = sorted(subjects.items(), key=lambda pair: repr(list(pair[1].keys)))
    size = dialect.capabilities.grouping_sets
    if not (size and source.is_cheap_to_reread and len(numbered) > size):
        parts = in_parts(numbered, max(1, len(numbered)))
    else:
        parts = in_parts([pair for pair in numbered if not _has_many_values(pair[1])], size)
        parts += in_parts([pair for pair in numbered if _has_many_values(pair[1])], _SORTED_PER_PART)
    return [_counts(source, part, lanes, dialect) for part in parts]


def _has_many_values(subject: Subject) -> bool:
    estimate = subject.estimate
    return estimate is not None and estimate.values > min(_MANY_VALUES, _LARGE_SHARE * estimate.rows)


def in_parts(numbered: Sequence[tuple[int, Subject]], size: int) -> list[dict[int, Subject]]:
    return [dict(numbered[start : start + size]) for start in range(0, len(numbered), size)]


def grouped_column(keys: Mapping[int, Expr]) -> Expr:
    """The place of the subject whose grouping set a row is from, given a key of each."""
    cases = ((sa.func.grouping(key) == 0, place) for place, key in keys.items())
    return cast(sa.case(*cases), INTEGER).label("dq_column")


def _counts(
    source: ProfiledRows, subjects: Mapping[int, Subject], lanes: Sequence[ColumnType], dialect: Dialect
) -> Select:
    """Values are converted after they are grouped, when there are far fewer."""
    scan, keys = source.scan(list(subjects.values()))
    by_reading: dict[Reading, list[Expr]] = defaultdict(list)
    for own in keys:
        for reading, key in own.items():
            by_reading[reading].append(key)
    which = grouped_column({place: next(iter(own.values())) for place, own in zip(subjects, keys, strict=True)})
    counted = (
        sa.select(which, count_rows().label("dq_count"))
        .add_columns(*(first_of(alike).label(f"dq_r{i}") for i, alike in enumerate(by_reading.values())))
        .select_from(scan)
        .group_by(sa.func.grouping_sets(*(sa.tuple_(*own.values()) for own in keys)))
    )
    grouped = dialect.evaluated_once_by_any_worker(counted, "dq_grouped")
    cell = Cell.of({reading: grouped.c[f"dq_r{i}"] for i, reading in enumerate(by_reading)}, dialect)
    converted = sa.select(grouped.c.dq_column, grouped.c.dq_count, *cell.in_lanes(lanes).labelled())
    # `position` uses each number several times.
    return sa.select(dialect.evaluated_once_by_any_worker(converted, "dq_converted"))
