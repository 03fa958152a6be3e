"""What suggestions need to know of each column. It comes from a profile, or from SELECTs that need no store."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine, Row
from airflow_dq_provider.errors import BadSql, PermissionDenied
from airflow_dq_provider.jobs.diagnosis import Failure, bisect
from airflow_dq_provider.jobs.profile.exact import COLUMNS_PER_BATCH
from airflow_dq_provider.jobs.profile.facts import exactly
from airflow_dq_provider.jobs.profile.frequencies import value_counts
from airflow_dq_provider.jobs.profile.readings import ORDINARY, Cell, Subject, lanes_of
from airflow_dq_provider.jobs.profile.scales import Scale
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.sql.expressions import count_rows, total
from airflow_dq_provider.sql.functions.statistics import SpecialValue
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import DATED, NUMERIC, Kind

log = logging.getLogger(__name__)

#: The errors that one column or one other table can cause.
FAULTS = (BadSql, PermissionDenied)
_MEASURED = NUMERIC | DATED | {Kind.TEXT, Kind.OTHER}


@dataclass(frozen=True)
class Summary:
    column: Column
    rows: int
    nulls: int
    #: None where it was not counted.
    distinct: int | None = None
    #: Numbers, the lengths of texts, days since 1970 for dates, and seconds for timestamps.
    low: float | None = None
    high: float | None = None
    #: NaN, an infinity or an empty date.
    has_special_values: bool = False
    #: The rows of each value, if all values are known.
    values: Mapping[str, int] | None = None
    is_estimate: bool = False

    @classmethod
    def of_profile(cls, column: Column, row: Row) -> Self:
        top = {each["value"]: each["count"] for each in row["top_values"] or ()}
        is_estimate = bool(row["is_approximate"])
        has_empty_dates = column.type.kind in DATED and row["empty_vals"]
        return cls(
            column,
            row["total_count"],
            row["null_vals"],
            row["distinct_vals"],
            row["min_number"],
            row["max_number"],
            bool(row["nan_vals"] or row["infinite_vals"] or has_empty_dates),
            top if len(top) == row["distinct_vals"] and not is_estimate else None,
            is_estimate,
        )

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def kind(self) -> Kind:
        return self.column.type.kind

    @property
    def filled(self) -> int:
        return self.rows - self.nulls

    @property
    def is_all_different(self) -> bool:
        return not self.is_estimate and self.distinct == self.rows > 0


def survey(engine: Engine, source: ProfiledRows) -> list[Summary]:
    """A column that cannot be read is left out."""

    def read_a_row() -> None:  # raises if the fault is the table's
        engine.execute(source.select(sa.literal(1).label("dq_one")).limit(1))

    found: list[Summary] = []
    for start in range(0, len(source.columns), COLUMNS_PER_BATCH):
        batch = source.columns[start : start + COLUMNS_PER_BATCH]
        for outcome in bisect(batch, lambda part: _summaries(engine, source, part), FAULTS, read_a_row):
            if not isinstance(outcome, Failure):
                found += outcome
            elif not found and outcome.item is source.columns[-1]:
                raise outcome.error
            else:
                log.warning(
                    "%s: the column %s gets no rule: %s", source.relation.name, outcome.item.name, outcome.error
                )
    return found


def _summaries(engine: Engine, source: ProfiledRows, columns: Sequence[Column]) -> list[Summary]:
    relation, dialect = source.relation, engine.dialect
    subjects = [
        Subject.full(each, relation[each], dialect)
        if each.type.kind in _MEASURED
        else Subject.counts_only(each, relation[each])
        for each in columns
    ]
    lanes = lanes_of(subjects)
    parts = value_counts(source, dict(enumerate(source.with_estimates(subjects, engine))), lanes, dialect)
    counts = sa.union_all(*parts).subquery("dq_counts")
    ends = [
        end(number).label(f"dq_{name}{i}")
        for i, number in enumerate(Cell.within(counts, lanes).numbers.values())
        for name, end in (("low", sa.func.min), ("high", sa.func.max))
    ]
    groups = counts.c.dq_column, counts.c.dq_state
    query = sa.select(*groups, total(counts.c.dq_count).label("dq_rows"), count_rows().label("dq_values"), *ends)
    by_state: list[dict[int, Row]] = [{} for _ in subjects]
    for row in engine.fetch(query.group_by(*groups)):
        by_state[row["dq_column"]][row["dq_state"]] = row

    summaries = []
    for subject, states in zip(subjects, by_state, strict=True):
        nulls = states.pop(SpecialValue.NULL, {"dq_rows": 0})["dq_rows"]
        rows = nulls + sum(row["dq_rows"] for row in states.values())
        distinct = sum(row["dq_values"] for row in states.values()) if subject.tells_values_apart else None
        low = high = None
        if subject.lane and (row := states.get(ORDINARY, {})):
            scale, i = Scale.of(subject.column.type, dialect, False), lanes.index(subject.lane)
            low, high = (scale.magnitude(exactly(row[f"dq_{name}{i}"])) for name in ("low", "high"))
        summaries.append(Summary(subject.column, rows, nulls, distinct, low, high, bool(states.keys() - {ORDINARY})))
    return summaries
