"""A table or view that exists, with its columns."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles

from airflow_dq_provider.sql import names
from airflow_dq_provider.sql.expressions import Expr, Table
from airflow_dq_provider.sql.functions.statistics import table_sample, view_sample
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.types import ColumnType


@dataclass(frozen=True)
class Column:
    name: str
    type: ColumnType
    nullable: bool = True


@dataclass(frozen=True)
class Partitioning:
    """The partition column of a table that refuses any statement without a condition on it."""

    column: str
    #: The lowest value of the column's type.
    least: Any


@dataclass(frozen=True)
class Relation:
    name: TableName
    columns: tuple[Column, ...]
    is_view: bool = False
    partitioning: Partitioning | None = None
    #: Queries read only this random share of the rows, under the table's own name.
    sample_percent: float | None = None

    @cached_property
    def sql(self) -> Table:
        return _RelationTable(self)

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    def column(self, identifier: str) -> Column:
        quoted = identifier not in self._by_name and identifier[:1] in ('"', "`")
        wanted = ".".join(names.split_name(identifier)) if quoted else identifier
        return self._by_name[names.pick(wanted, self._by_name, "column", str(self.name))]

    def __getitem__(self, column: Column) -> Expr:
        return self.sql.c[column.name]


class _RelationTable(Table):
    """Its partition filter keeps every row, so no job needs to know of it."""

    inherit_cache = False

    def __init__(self, relation: Relation) -> None:
        super().__init__(relation.name, (exact(column.name) for column in relation.columns))
        self.relation = relation
        self.partition_filter = sa.true()
        if partitioning := relation.partitioning:
            value: Expr = sa.column(partitioning.column, _selectable=self)  # it may be a hidden column
            self.partition_filter = sa.or_(value >= partitioning.least, value.is_(None))


@compiles(_RelationTable)
def _compile_relation(table: _RelationTable, compiler: Any, **options: Any) -> str:
    dialect, relation = compiler.dialect.dq, table.relation
    full_name: str = dialect.table_name(relation.name)
    if relation.sample_percent is None:
        return full_name
    percent = Decimal(repr(relation.sample_percent))
    shares = (format(share.normalize(), "f") for share in (percent, percent / 100))  # not as typed literals
    sample = view_sample if relation.is_view else table_sample
    return str(dialect.call(sample, full_name, dialect.quote(relation.name.name), *shares))
