"""What a run changes, as its work tables hold it: by row, in batches of columns, and by cell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub.table import CleanedTable, ColumnState
from airflow_dq_provider.sql.expressions import Expr, Table
from airflow_dq_provider.sql.relation import Column


@dataclass(frozen=True)
class Batch:
    #: A work table with the new values, in the columns that `states` name.
    rows: Table
    states: Sequence[ColumnState]


@dataclass(frozen=True)
class Changes:
    table: CleanedTable
    batches: Sequence[Batch]
    #: A work table with each cell that changes, or that an earlier try of the run changed.
    cells: Table

    @cached_property
    def columns(self) -> dict[Column, tuple[ColumnState, Table]]:
        """Those that may change, each with its work columns and the work table that has them."""
        return {state.column: (state, batch.rows) for batch in self.batches for state in batch.states}

    @property
    def is_new(self) -> Expr:
        """Of one of the `cells`: whether it is this try that changes it."""
        return self.cells.c.dq_is_new == 1

    def beside_table(self, columns: Iterable[Column]) -> sa.FromClause:
        """All of the table's rows, each joined to the new values of these columns, where it has any."""
        source: sa.FromClause = self.table.sql
        for rows in dict.fromkeys(self.columns[column][1] for column in columns if column in self.columns):
            source = source.outerjoin(rows, self.table.same_key(self.table.sql, rows))
        return source
