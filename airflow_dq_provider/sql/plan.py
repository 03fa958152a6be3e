"""One transaction, written down before any of it runs.

BigQuery needs the whole transaction as one script, and Teradata and HANA need the work tables created ahead of it,
so a job never reads a result halfway. What it needs to know along the way goes into work tables.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.types import ColumnType

WORK_PREFIX = "dq_work_"


@dataclass(frozen=True)
class CreateFromQuery:
    """A step that creates a work table from a query."""

    title: str
    table: Table
    query: Query
    index: Sequence[str]
    #: False if no join will look rows up by `index`. It then only spreads them, on engines that do.
    is_looked_up: bool = True


@dataclass(frozen=True)
class ValuesTable:
    """A step that creates a work table of constants."""

    title: str
    table: Table
    columns: Mapping[str, ColumnType]
    rows: Sequence[Sequence[Any]]
    index: Sequence[str]


@dataclass(frozen=True)
class Dml:
    """A step that inserts, updates or deletes rows."""

    title: str
    statement: sa.ClauseElement | str
    #: The statement changes nothing unless this query has a row, so an engine may ask first and skip it.
    only_if: Select | None = None
    #: The work table that the statement adds to.
    extends: Table | None = None
    #: Counts the rows that the statement must reach. A policy or a trigger can keep it from some without an error.
    planned: Select | None = None


Step = CreateFromQuery | ValuesTable | Dml


class Plan:
    def __init__(self, work_schema: SchemaName | None) -> None:
        """Get one from `Engine.plan`."""
        self.steps: list[Step] = []
        #: The query whose rows `Engine.run` returns. It runs last.
        self.result: Query | None = None
        #: False where joins cannot use an index, so that a planner misled by old statistics still hashes them.
        self.index_joins = True
        self._work_schema = work_schema
        self._token = secrets.token_hex(4)

    @property
    def work_tables(self) -> list[Table]:
        return [step.table for step in self.steps if not isinstance(step, Dml)]

    def create_from_query(self, name: str, title: str, query: Query, index: Sequence[str] = ()) -> Table:
        table = Table(self._work_name(name), query.selected_columns.keys())
        self.steps.append(CreateFromQuery(title, table, query, index, is_looked_up=self.index_joins))
        return table

    def values_table(
        self,
        name: str,
        title: str,
        columns: Mapping[str, ColumnType],
        rows: Sequence[Sequence[Any]] = (),
        index: Sequence[str] = (),
    ) -> Table:
        table = Table(self._work_name(name), columns)
        self.steps.append(ValuesTable(title, table, columns, rows, index))
        return table

    def extend(self, work_table: Table, title: str, query: Query, only_if: Select | None = None) -> None:
        self.steps.append(Dml(title, insert_from(work_table, query), only_if, extends=work_table))

    def dml(
        self,
        title: str,
        statement: sa.ClauseElement | str,
        only_if: Select | None = None,
        planned: Select | None = None,
    ) -> None:
        self.steps.append(Dml(title, statement, only_if, planned=planned))

    def _work_name(self, name: str) -> TableName:
        return TableName(self._work_schema, f"{WORK_PREFIX}{self._token}_{name}")


def insert_from(table: Table, query: Query) -> sa.Insert:
    """Insert into the table's columns in their order."""
    return sa.insert(table).from_select(list(table.c), query)


def any_row(table: sa.FromClause, *conditions: Expr) -> Select:
    return sa.select(sa.literal(1).label("dq_one")).select_from(table).where(*conditions).limit(1)
