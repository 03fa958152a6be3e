"""Turns logged cells into changes: forwards for an approved preview, and backwards for an undo."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.scrub import result
from airflow_dq_provider.jobs.scrub.changes import Batch
from airflow_dq_provider.jobs.scrub.result import RowKind, SkipReason
from airflow_dq_provider.jobs.scrub.table import CleanedTable, ColumnState, in_batches, working
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.comparisons import unchanged
from airflow_dq_provider.sql.functions.conversions import is_altered
from airflow_dq_provider.sql.functions.text import from_text
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.types import NAME, TEXT, Kind

_Side = Literal["dq_old", "dq_new"]


@dataclass(frozen=True)
class Replay:
    table: CleanedTable
    #: Of the columns that have logged cells.
    states: Sequence[ColumnState]
    #: The value that a cell must hold, and the one that it then gets.
    expected: _Side
    wanted: _Side

    @classmethod
    def prepare(cls, table: CleanedTable, log: Table, is_own: Expr, expected: _Side, wanted: _Side) -> Self:
        """For the log's entries that meet `is_own`. It makes sure that the table can still take their values."""
        logged = table.engine.execute(sa.select(log.c.dq_column).where(is_own).distinct())
        # The cells of a column that is gone are among those skipped.
        columns = [column for column in table.relation.columns if (column.name,) in logged.rows]
        # If none is left, a state that nothing fills carries that through.
        states = [ColumnState(column, number) for number, column in enumerate(columns or table.key[:1])]
        for _, batch in in_batches([state for state in states if state.column.type.kind is not Kind.TEXT]):
            _refuse_lossy_casts(table, log, is_own, batch)
        return cls(table, states, expected, wanted)

    @property
    def names(self) -> set[str]:
        return {state.column.name for state in self.states}

    def batches(self, plan: Plan, cells: Table, is_due: Expr) -> list[Batch]:
        """The rows of the `cells` that are due, with the wanted value for each that holds the expected one."""
        title = "Find the cells that still hold the logged value"
        return [
            Batch(plan.create_from_query(f"rows{suffix}", title, self._rows(cells, is_due, states)), states)
            for suffix, states in in_batches(self.states)
        ]

    def _rows(self, cells: Table, is_due: Expr, states: Sequence[ColumnState]) -> Select:
        table, logged = self.table, self._by_row(cells, is_due, states)
        items = list(dict.fromkeys([*table.key_of(table.sql), *(table.relation[s.column] for s in states)]))
        for state in states:
            column_type, sides = state.column.type, (self.expected, self.wanted)
            expected, wanted = (from_text(logged.c[f"{side}{state.number}"], column_type) for side in sides)
            rules = logged.c[state.rules]
            is_intact = sa.and_(rules.is_not(None), state.holds(table.sql, expected))
            stored = working(table.relation[state.column], column_type)
            items.append(sa.case((is_intact, wanted), else_=stored).label(state.value))
            items.append(sa.case((is_intact, text.concat(",", rules)), else_="").label(state.rules))
        return sa.select(*items).select_from(table.sql.join(logged, table.same_key(table.sql, logged)))

    def _by_row(self, cells: Table, is_due: Expr, states: Sequence[ColumnState]) -> sa.Subquery:
        """The cells, pivoted to one row for each of the table's, so that each row is written once."""
        items = []
        for state in states:
            for name, type_ in (("dq_old", state.text_type), ("dq_new", state.text_type), ("dq_rules", TEXT)):
                own = sa.case((cells.c.dq_column == state.column.name, cast(cells.c[name], type_)))
                items.append(sa.func.max(own).label(f"{name}{state.number}"))
        key, is_own = self.table.key_of(cells), cells.c.dq_column.in_([state.column.name for state in states])
        return sa.select(*key, *items).where(is_own, is_due).group_by(*key).subquery("dq_logged")

    def skipped(self, plan: Plan, cells: Table, is_done: Expr, doubted: Table | None = None) -> Table:
        """The `cells` that are not done, with what each holds now and why it stays. It comes before the write.

        `doubted` lists the rows that were not recognised.
        """
        table = self.table
        left = plan.create_from_query("left", "List the cells that stay as they are", sa.select(cells).where(~is_done))
        present = self._present(left)
        reasons: list[tuple[Expr, str]] = [(present.c.dq_column.is_(None), SkipReason.GONE.value)]
        source = left.outerjoin(present, table.same_cell(left, present))
        if doubted is not None:
            source = source.outerjoin(doubted, table.same_write(left, doubted))
            is_intact = unchanged(present.c.dq_present, result.shown(left.c[self.expected]))
            reasons.append((sa.and_(doubted.c.dq_changed_at.is_not(None), is_intact), SkipReason.UNRECOGNISED.value))
        reason = cast(sa.case(*reasons, else_=SkipReason.CHANGED.value), NAME)
        query = sa.select(left, present.c.dq_present, reason.label("dq_about")).select_from(source)
        return plan.create_from_query("skipped", "Look up what they hold", query)

    def _present(self, cells: Table) -> sa.Subquery:
        table, columns = self.table, [state.column for state in self.states]
        texts = {column.name: result.shown(text.as_text(table.relation[column], column.type)) for column in columns}
        cell = [*table.key_of(cells), cells.c.dq_column]
        return (
            sa.select(*cell, sa.func.max(sa.case(texts, value=cells.c.dq_column)).label("dq_present"))
            .select_from(cells.join(table.sql, table.same_key(cells, table.sql)))
            .where(cells.c.dq_column.in_(list(texts)))
            .group_by(*cell)
            .subquery("dq_now")
        )


def skipped_results(table: CleanedTable, skipped: Table, most_samples: int) -> list[Select]:
    counts = result.result_row(RowKind.SKIPPED, count=count_rows(), about=skipped.c.dq_about)
    return [
        counts.group_by(skipped.c.dq_about),
        result.samples(RowKind.SKIPPED_SAMPLE, table, skipped, most_samples),
    ]


def _refuse_lossy_casts(table: CleanedTable, log: Table, is_own: Expr, states: Sequence[ColumnState]) -> None:
    """Refuse a column whose present type would round or fail on the values, which the log has as text."""
    altered = []
    for state in states:
        column_type = state.column.type
        for side in (log.c.dq_old, log.c.dq_new):
            # CASE, because an engine may cast before it filters, and the log has other columns' values too.
            value = sa.case((sa.and_(is_own, log.c.dq_column == state.column.name), cast(side, state.text_type)))
            read = from_text(value, column_type)
            is_lossy = is_altered(table.engine.dialect, value, state.text_type, read, column_type)
            altered.append(sa.and_(log.c.dq_column == state.column.name, is_lossy))
    try:
        if not table.engine.execute(any_row(log, is_own, sa.or_(*altered))).rows:
            return
        fault = " without rounding them"
    except BadSql as error:
        fault = f": {error}"
    if len(states) > 1:
        for state in states:
            _refuse_lossy_casts(table, log, is_own, [state])
        return
    column = states[0].column
    raise ConfigError(
        f"The column {column.name!r} is now {column.type.native}, which cannot hold the run's values{fault}. "
        "Change its type back first."
    )
