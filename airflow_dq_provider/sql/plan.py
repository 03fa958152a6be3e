"""One transaction, written down before any of it runs.

BigQuery needs the whole transaction as one script, and Teradata and HANA need the work tables created ahead of it,
so a job never reads a result halfway. What it needs to know along the way goes into work tables.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles

from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, count_rows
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
class RowUpdate:
    """An UPDATE of a user's table to constants, in parts, so that an engine can run it beside other writers."""

    table: Table
    values: Mapping[Expr, Any]
    #: Whether a row still lacks the values. It reads the row alone.
    is_due: Expr
    #: Which rows are meant. They read the row and work tables.
    chosen: Sequence[Expr]
    #: Whether it holds only for rows as they were read, and so skips any that changed since. If not, it must land.
    skippable: bool = False
    #: Conditions for the rows that are due before the plan's writes, and that an earlier write takes care of.
    overtaken: Sequence[Expr] = ()
    #: Counts from work tables the most rows that it can reach. If it reaches as many, it has missed none.
    expected: Select | None = None

    @property
    def conditions(self) -> list[Expr]:
        return [self.is_due, *self.chosen]


@dataclass(frozen=True)
class Dml:
    """A step that inserts, updates or deletes rows."""

    title: str
    statement: sa.ClauseElement | str
    #: The statement changes nothing unless this query has a row, so an engine may ask first and skip it.
    only_if: Select | None = None
    #: The work table that the statement adds to.
    extends: Table | None = None
    #: The rows that it adds.
    rows: Query | None = None
    #: Counts the rows that the statement must reach. A policy or a trigger can keep it from some without an error.
    planned: Select | None = None
    #: The statement's parts, if `Plan.update_rows` made it.
    update: RowUpdate | None = None


Step = CreateFromQuery | ValuesTable | Dml


class Plan:
    def __init__(self, work_schema: SchemaName | None) -> None:
        """Get one from `Engine.plan`."""
        self.steps: list[Step] = []
        #: The query whose rows `Engine.run` returns. It runs last.
        self.result: Query | None = None
        #: False where joins cannot use an index, so that a planner misled by old statistics still hashes them.
        self.index_joins = True
        self.work_schema = work_schema
        self.token = secrets.token_hex(4)

    @property
    def work_tables(self) -> list[Table]:
        return [step.table for step in self.steps if not isinstance(step, Dml)]

    @property
    def reads(self) -> list[Step]:
        """The steps before the first that changes anything but a work table."""
        own = self.work_tables
        return list(
            takewhile(
                lambda step: not isinstance(step, Dml) or getattr(step.statement, "table", None) in own, self.steps
            )
        )

    @property
    def writes(self) -> list[Step]:
        """The rest."""
        return self.steps[len(self.reads) :]

    def create_from_query(self, name: str, title: str, query: Query, index: Sequence[str] = ()) -> Table:
        table = Table(self.work_name(name), query.selected_columns.keys())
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
        table = Table(self.work_name(name), columns)
        self.steps.append(ValuesTable(title, table, columns, rows, index))
        return table

    def extend(self, work_table: Table, title: str, query: Query, only_if: Select | None = None) -> None:
        self.steps.append(Dml(title, insert_from(work_table, query), only_if, extends=work_table, rows=query))

    def dml(
        self,
        title: str,
        statement: sa.ClauseElement | str,
        only_if: Select | None = None,
        planned: Select | None = None,
    ) -> None:
        self.steps.append(Dml(title, statement, only_if, planned=planned))

    def update_rows(self, title: str, update: RowUpdate, only_if: Select | None = None) -> None:
        """With such a step, the `writes` may see the user's tables as they are by then.

        Each of their `only_if` may be asked before the first.
        """
        statement = sa.update(update.table).where(*update.conditions).values(update.values)
        planned = count_of(update.table, *update.conditions)
        self.steps.append(Dml(title, statement, only_if, planned=planned, update=update))

    def keep(self, name: str, title: str, query: Query, columns: Mapping[str, ColumnType]) -> Query:
        """The query's rows as they are at this step, for the `result` and nothing else."""
        return sa.select(self.create_from_query(name, title, query))

    def settle(self) -> None:
        """The work tables so far are costly and read often, so an engine must not work them out at each use."""

    def work_name(self, name: str) -> TableName:
        return TableName(self.work_schema, f"{WORK_PREFIX}{self.token}_{name}")


class Overwrite(sa.ClauseElement):
    """One statement that replaces all of a table's rows with a query's, which may read that table."""

    inherit_cache = False

    def __init__(self, table: Table, query: Query) -> None:
        self.table, self.rows = table, query.subquery("dq_new")


@compiles(Overwrite)
def _compile_overwrite(overwrite: Overwrite, compiler: Any, **options: Any) -> str:
    table, rows = (compiler.process(each, asfrom=True, **options) for each in (overwrite.table, overwrite.rows))
    names = ", ".join(compiler.preparer.quote(column.name) for column in overwrite.table.c)
    values = ", ".join(compiler.process(column, **options) for column in overwrite.rows.c)
    return (
        f"MERGE INTO {table} USING {rows}\nON FALSE\nWHEN NOT MATCHED BY SOURCE THEN DELETE\n"
        f"WHEN NOT MATCHED THEN INSERT ({names}) VALUES ({values})"
    )


def insert_from(table: Table, query: Query) -> sa.Insert:
    """Insert into the table's columns in their order."""
    return sa.insert(table).from_select(list(table.c), query)


def count_of(table: sa.FromClause, *conditions: Expr) -> Select:
    return sa.select(count_rows().label("dq_count")).select_from(table).where(*conditions)


def any_row(table: sa.FromClause, *conditions: Expr) -> Select:
    return sa.select(sa.literal(1).label("dq_one")).select_from(table).where(*conditions).limit(1)
