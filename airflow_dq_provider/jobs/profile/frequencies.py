"""How often each column holds each value, by GROUPING SETS."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect, Engine
from airflow_dq_provider.jobs.profile.facts import position
from airflow_dq_provider.jobs.profile.readings import Cell, Reading, Subject, first_of
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import FLOAT, INTEGER, ColumnType

_KEYS_PER_PART = 4


@dataclass(frozen=True)
class Frequencies:
    """A work table with a row for each column and value."""

    table: Table
    lanes: Sequence[ColumnType]

    @classmethod
    def count(cls, plan: Plan, source: ProfiledRows, subjects: Sequence[Subject], engine: Engine) -> Self:
        dialect = engine.dialect
        counts, lanes = value_counts(source, subjects, engine)
        place = position(Cell.within(counts, lanes).numbers) if lanes else cast(sa.null(), FLOAT)
        if setting := dialect.more_grouping_memory:
            plan.dml("Make room for the counts", setting)
        query = sa.select(counts, place.label("dq_position"))
        return cls(plan.create_from_query("frequencies", f"Count the values of {len(subjects)} columns", query), lanes)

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
    source: ProfiledRows, subjects: Sequence[Subject], engine: Engine
) -> tuple[sa.Subquery, list[ColumnType]]:
    """The same rows as a subquery, without `dq_position`, and their lanes."""
    lanes = list(dict.fromkeys(subject.lane for subject in subjects if subject.lane))
    parts = [_counts(source, part, lanes, engine.dialect) for part in _parts(source, subjects, engine)]
    return sa.union_all(*parts).subquery("dq_counts"), lanes


def _parts(source: ProfiledRows, subjects: Sequence[Subject], engine: Engine) -> list[dict[int, Subject]]:
    """The subjects of each GROUP BY, by their places in the list."""
    # Columns that are read alike go together, so that each part has few conversions to make.
    numbered = sorted(enumerate(subjects), key=lambda pair: repr(list(pair[1].keys)))
    size = engine.dialect.capabilities.grouping_sets
    if not (size and source.is_cheap_to_reread and len(subjects) > size):
        return [dict(numbered)]
    names = engine.catalog.rarely_repeating_columns(source.relation.name)
    usual, keys = ([pair for pair in numbered if (pair[1].column.name in names) == is_key] for is_key in (False, True))
    return [
        dict(pairs[start : start + most])
        for pairs, most in ((usual, size), (keys, _KEYS_PER_PART))
        for start in range(0, len(pairs), most)
    ]


def _counts(
    source: ProfiledRows, subjects: Mapping[int, Subject], lanes: Sequence[ColumnType], dialect: Dialect
) -> Select:
    """Values are converted after they are grouped, when there are far fewer."""
    scan, keys = source.scan(list(subjects.values()))
    by_reading: dict[Reading, list[Expr]] = defaultdict(list)
    for own in keys:
        for reading, key in own.items():
            by_reading[reading].append(key)
    is_grouped = (sa.func.grouping(next(iter(own.values()))) == 0 for own in keys)
    which = cast(sa.case(*zip(is_grouped, subjects, strict=True)), INTEGER)
    counted = (
        sa.select(which.label("dq_column"), count_rows().label("dq_count"))
        .add_columns(*(first_of(alike).label(f"dq_r{i}") for i, alike in enumerate(by_reading.values())))
        .select_from(scan)
        .group_by(sa.func.grouping_sets(*(sa.tuple_(*own.values()) for own in keys)))
    )
    grouped = dialect.evaluated_once(counted, "dq_grouped")
    cell = Cell.of({reading: grouped.c[f"dq_r{i}"] for i, reading in enumerate(by_reading)}, dialect)
    cell = replace(cell, numbers={lane: cell.numbers.get(lane, cast(sa.null(), lane)) for lane in lanes})
    converted = sa.select(grouped.c.dq_column, grouped.c.dq_count, *cell.labelled())
    return sa.select(dialect.evaluated_once(converted, "dq_converted"))  # `position` uses each number several times
