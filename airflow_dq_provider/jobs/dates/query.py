"""The one query that reads a table and counts the extreme values of all its date columns."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.dates.conditions import DateReader, accepted_texts, reading
from airflow_dq_provider.jobs.dates.spec import Thresholds
from airflow_dq_provider.jobs.dates.work import DueTable
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, Select, cast, count_rows, flag, total
from airflow_dq_provider.sql.functions import statistics, text
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import INTEGER

#: The bank keeps this many of a column's values, the most frequent.
MOST_VALUES = 1000


def findings_query(engine: Engine, table: DueTable, thresholds: Thresholds) -> Select:
    """A row for each finding: `dq_number` (of its column, from 1), `dq_value`, `dq_count` and its column's totals.

    Accepted values follow, with `dq_is_finding` 0. They are counted because the NULL expression changes them too.
    """
    top_level = {column.path[0]: Column(column.path[0], column.type) for column in table.columns}
    relation = Relation(table.name, tuple(top_level.values()), partitioning=engine.catalog.partitioning(table.name))
    readings = [reading(engine.dialect, column, relation.sql.c[column.path[0]], thresholds) for column in table.columns]
    rows = fragments.expression(table.filter, engine.dialect).sql if table.filter else sa.true()
    combinations = _combinations(relation, readings, rows)
    cells = _cells(combinations, readings, statistics.numbers(len(readings)))
    return _most_frequent(_counts(cells, accepted_texts(thresholds)))


def _combinations(relation: Relation, readings: Sequence[DateReader], rows: Expr) -> sa.Subquery:
    """The only read of the table. Ordinary values become NULL, so the rows fold into few groups."""
    masks = [sa.case((one.is_candidate(), one.group())).label(f"dq_c{n}") for n, one in enumerate(readings, 1)]
    any_candidate = sa.or_(*(one.is_candidate() for one in readings))
    masked = sa.select(*masks).select_from(relation.sql).where(rows, any_candidate).subquery("dq_masked")
    return sa.select(masked, count_rows().label("dq_count")).group_by(*masked.c).subquery("dq_combinations")


def _cells(combinations: sa.Subquery, readings: Sequence[DateReader], numbers: sa.FromClause) -> sa.Subquery:
    """Turns each combination into a row for each column."""
    texts = {n: one.as_text(combinations.c[f"dq_c{n}"]) for n, one in enumerate(readings, 1)}
    value = sa.case(texts, value=numbers.c.dq_number).label("dq_value")
    cells = sa.select(numbers.c.dq_number, value, combinations.c.dq_count)
    return cells.select_from(combinations, numbers).subquery("dq_cells")


def _counts(cells: sa.Subquery, accepted: Sequence[str]) -> sa.Subquery:
    key = (cells.c.dq_number, cells.c.dq_value)
    is_finding = cells.c.dq_value.not_in(list(map(text.comparable_literal, accepted))) if accepted else None
    facts = (
        total(cells.c.dq_count).label("dq_total"),
        (cast(1, INTEGER) if is_finding is None else flag(is_finding)).label("dq_is_finding"),
    )
    return sa.select(*key, *facts).where(cells.c.dq_value.is_not(None)).group_by(*key).subquery("dq_counts")


def _most_frequent(counts: sa.Subquery) -> Select:
    column, is_finding = counts.c.dq_number, counts.c.dq_is_finding
    by_frequency = (is_finding.desc(), counts.c.dq_total.desc(), counts.c.dq_value)

    def over_column(amount: Expr) -> Expr:
        return sa.func.sum(amount).over(partition_by=column, order_by=by_frequency, rows=(None, None))

    ranked = sa.select(
        column,
        counts.c.dq_value,
        counts.c.dq_total.label("dq_count"),
        is_finding,
        cast(over_column(cast(is_finding, INTEGER)), INTEGER).label("dq_all_values"),
        cast(over_column(counts.c.dq_total * is_finding), INTEGER).label("dq_all_rows"),
        cast(over_column(counts.c.dq_total), INTEGER).label("dq_nulled_rows"),
        sa.func.row_number().over(partition_by=column, order_by=by_frequency).label("dq_rank"),
    ).subquery("dq_ranked")
    return sa.select(ranked).where(ranked.c.dq_rank <= MOST_VALUES).order_by(ranked.c.dq_number, ranked.c.dq_rank)
