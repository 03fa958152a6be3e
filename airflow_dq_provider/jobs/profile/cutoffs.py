"""Spares the top values a sort of all the others: what is behind the tenth value of a sample cannot be among them."""

import sqlalchemy as sa

from airflow_dq_provider.jobs.profile.facts import TOP_VALUES
from airflow_dq_provider.jobs.profile.frequencies import Frequencies
from airflow_dq_provider.jobs.profile.readings import ORDINARY
from airflow_dq_provider.sql.expressions import Expr, Select, Table
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import TEXT

_SAMPLE_PERCENT = 2


def with_cutoffs(values: Frequencies, summary: Table) -> Select:
    """The summary, with the count, label and position of each column's cutoff where the sample has one."""
    fields = tuple(Column(field.name, TEXT) for field in values.table.c)
    sample = Frequencies(Relation(values.table.full_name, fields, sample_percent=_SAMPLE_PERCENT).sql, values.lanes)
    label = sample.cell.label
    rank = sa.func.row_number().over(partition_by=sample.column, order_by=[sample.rows.desc(), label, sample.position])
    ranked = (
        sa.select(sample.column, sample.rows, label, sample.position, rank.label("dq_rank"))
        .where(sample.cell.state == ORDINARY, sample.rows > 1)
        .subquery("dq_sample")
    )
    is_cutoff = sa.and_(ranked.c.dq_column == summary.c.dq_column, ranked.c.dq_rank == TOP_VALUES)
    return sa.select(
        *summary.c["dq_column", "dq_state", "dq_distinct"], *ranked.c["dq_count", "dq_label", "dq_position"]
    ).outerjoin_from(summary, ranked, is_cutoff)


def passes_cutoff(values: Frequencies, cutoffs: Table) -> Expr:
    """Without a cutoff every value does. So does one that ties with it."""
    label, count = values.cell.label, cutoffs.c.dq_count
    is_later = sa.or_(label > cutoffs.c.dq_label, sa.and_(label.is_(None), values.position > cutoffs.c.dq_position))
    return sa.case((values.rows < count, 0), (values.rows > count, 1), (is_later, 0), else_=1) == 1
