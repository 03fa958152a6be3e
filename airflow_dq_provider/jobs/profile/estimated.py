"""Estimated statistics, from one SELECT that needs no work table. Counts, extremes and means are still exact."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect, Row
from airflow_dq_provider.jobs.profile.facts import TOP_VALUES, Facts, bin_width, exactly, position, totals
from airflow_dq_provider.jobs.profile.readings import Cell, Subject, read_label
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.sql.expressions import Expr, count_rows, flag, total
from airflow_dq_provider.sql.functions import statistics
from airflow_dq_provider.sql.functions.statistics import PERCENTILES, SpecialValue
from airflow_dq_provider.sql.types import Kind
from airflow_dq_provider.store.base import Store

#: Each takes about 4 KB of SQL, and BigQuery allows 1 MB.
COLUMNS_PER_BATCH = 200
ITEMS_PER_COLUMN = 16


def measure(store: Store, source: ProfiledRows, subjects: Sequence[Subject]) -> list[Facts]:
    dialect = store.engine.dialect
    _, keys = source.scan(subjects)
    cells = [Cell.of(own, dialect) for own in keys]
    converted = sa.select(
        *(next(iter(own.values())).label(f"dq_{i}_key") for i, own in enumerate(keys)),
        *(item for i, cell in enumerate(cells) for item in cell.labelled(f"dq_{i}_")),
    ).subquery("dq_cells")
    wanted = [
        _aggregates(subject, Cell.within(converted, cell.numbers, f"dq_{i}_"), converted.c[f"dq_{i}_key"])
        for i, (subject, cell) in enumerate(zip(subjects, cells, strict=True))
    ]
    items = (aggregate.label(f"dq_{i}_of_{name}") for i, own in enumerate(wanted) for name, aggregate in own.items())
    [row] = store.engine.fetch(sa.select(*items).select_from(converted))
    return [
        _read({name: row[f"dq_{i}_of_{name}"] for name in wanted[i]}, subject, dialect)
        for i, subject in enumerate(subjects)
    ]


def _aggregates(subject: Subject, cell: Cell, key: Expr) -> dict[str, Expr]:
    found = {"rows": count_rows(), "distinct": statistics.approximate_distinct(key)}
    found |= {value.name.lower(): total(flag(cell.state == int(value))) for value in SpecialValue}
    found |= totals(cell.numbers, sa.literal(1))
    if subject.lane:
        found["percentiles"] = statistics.approximate_percentiles(position(cell.numbers))
    if subject.has_top_values:
        by_number = subject.lane and subject.column.type.kind not in (Kind.TEXT, Kind.ARRAY)
        value = next(iter(cell.numbers.values())) if by_number else cell.label
        found["top"] = statistics.approximate_top(value, TOP_VALUES + 1)  # NULL may be among them
    return found


def _read(row: Row, subject: Subject, dialect: Dialect) -> Facts:
    facts = Facts(row["rows"], Counter({value: row[value.name.lower()] for value in SpecialValue}), is_estimate=True)
    if subject.lane and facts.ordinary:
        facts.read_totals(row, 0)
    facts.distinct = min(row["distinct"] or 0, facts.rows - facts.special[SpecialValue.NULL])
    for value, count in statistics.top_counts(row.get("top"))[:TOP_VALUES]:
        facts.top.append((read_label(value, dialect) if isinstance(value, str) else exactly(value), count))
    if subject.lane and facts.low is not None and facts.high is not None:
        percentiles = [min(max(exactly(number), facts.low), facts.high) for number in row["percentiles"]]
        facts.quartiles = [percentiles[PERCENTILES * quarter // 4] for quarter in (1, 2, 3)]
        width = bin_width(facts.low, facts.high, subject.lane) or Fraction(1)
        # Each percentile stands for an equal share of the rows.
        for step, number in enumerate(percentiles):
            before, through = (facts.ordinary * steps // len(percentiles) for steps in (step, step + 1))
            facts.bins[(number - facts.low) // width] += through - before
    return facts
