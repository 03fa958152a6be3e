"""A run that puts back what another run changed: its preparation and its plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.scrub import change_log, result, rewrite
from airflow_dq_provider.jobs.scrub.result import RowKind
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.table import CleanedTable, ColumnState, working
from airflow_dq_provider.sql.expressions import Table, cast, count_rows, exists
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.conversions import is_altered
from airflow_dq_provider.sql.functions.text import from_text
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import TEXT, Kind
from airflow_dq_provider.store.base import Store


@dataclass(frozen=True)
class Undo:
    """An undo that is ready to run. It restores each cell that still holds what the undone run wrote."""

    spec: Scrub
    run_id: str
    undone_run_id: str
    table: CleanedTable
    #: Of the columns that the undone run changed.
    states: Sequence[ColumnState]

    @classmethod
    def prepare(cls, store: Store, spec: Scrub, relation: Relation, run_id: str) -> Self:
        """Find the run's log of changes, and make sure that the table can still take its values."""
        undone_run_id = str(spec.undo_run_id)
        table = change_log.table_of_run(store, relation, undone_run_id)
        log = table.log
        logged = store.engine.execute(sa.select(log.c.dq_column).where(log.c.dq_run_id == undone_run_id).distinct())
        # The cells of a column that is gone are among those skipped.
        columns = [column for column in relation.columns if (column.name,) in logged.rows]
        # If none is left, a state that nothing fills carries that through.
        states = [ColumnState(column, number) for number, column in enumerate(columns or table.key[:1])]
        for state in states:
            if state.column.type.kind is not Kind.TEXT:
                _refuse_lossy_cast(table, state, undone_run_id)
        return cls(spec, run_id, undone_run_id, table, states)

    def plan(self, apply: bool) -> Plan:
        table, spec = self.table, self.spec
        plan = table.engine.plan(table.store.schema)
        plan.index_joins = False  # the log's statistics know nothing of its latest runs
        standing = change_log.standing_changes(plan, table, self.undone_run_id)
        earlier = self._list_restored(plan)
        restored = self._restore(plan, standing)
        changes = rewrite.list_changes(plan, table, restored, self.states, earlier)
        skipped = _list_skipped(plan, standing, changes)
        refusals = rewrite.find_refusals(plan, changes, where=sa.true(), max_changed_rate=spec.max_changed_rate)
        if apply:
            written = rewrite.write(plan, changes, refusals)
            change_log.mark_undone(plan, table, written, self.undone_run_id, undone_by=self.run_id)
        plan.result = sa.union_all(
            sa.select(refusals),
            *result.totals(table, changes.cells),
            result.result_row(RowKind.SKIPPED, count=count_rows()).select_from(skipped),
            result.samples(RowKind.CHANGED_SAMPLE, table, changes.cells, spec.samples),
            result.samples(RowKind.SKIPPED_SAMPLE, table, skipped, spec.samples),
        )
        return plan

    def _list_restored(self, plan: Plan) -> Table:
        log = self.table.log
        swapped = (log.c.dq_new.label("dq_old"), log.c.dq_old.label("dq_new"))
        entries = sa.select(*self.table.key_of(log), log.c.dq_column, *swapped, log.c.dq_rules)
        query = entries.where(log.c.dq_run_id == self.undone_run_id, log.c.dq_undone_by == self.run_id)
        return plan.create_from_query("earlier", "List what earlier tries of this run restored", query)

    def _restore(self, plan: Plan, standing: Table) -> Table:
        """The logged rows, with the old value for each cell that is intact."""
        table, logged = self.table, self._by_row(standing)
        items = list(dict.fromkeys([*table.key_of(table.sql), *(table.relation[s.column] for s in self.states)]))
        for state in self.states:
            column_type = state.column.type
            old, new = (from_text(logged.c[f"{name}{state.number}"], column_type) for name in ("dq_old", "dq_new"))
            rules = logged.c[state.rules]
            is_intact = sa.and_(rules.is_not(None), state.holds(table.sql, new))
            stored = working(table.relation[state.column], column_type)
            items.append(sa.case((is_intact, old), else_=stored).label(state.value))
            items.append(sa.case((is_intact, text.concat(",", rules)), else_="").label(state.rules))
        query = sa.select(*items).select_from(table.sql.join(logged, table.same_key(table.sql, logged)))
        return plan.create_from_query("rows", "Find the cells that still hold the cleaned value", query)

    def _by_row(self, standing: Table) -> sa.Subquery:
        """The log's cells, pivoted to one row for each of the table's, so that each row is written once."""
        items = []
        for state in self.states:
            for name, type_ in (("dq_old", state.text_type), ("dq_new", state.text_type), ("dq_rules", TEXT)):
                own = sa.case((standing.c.dq_column == state.column.name, cast(standing.c[name], type_)))
                items.append(sa.func.max(own).label(f"{name}{state.number}"))
        key = self.table.key_of(standing)
        return sa.select(*key, *items).group_by(*key).subquery("dq_logged")


def _list_skipped(plan: Plan, standing: Table, changes: rewrite.Changes) -> Table:
    is_restored = exists(changes.cells, changes.table.same_cell(changes.cells, standing), changes.is_new)
    query = sa.select(standing).where(~is_restored)
    return plan.create_from_query("skipped", "List the cells that have changed since, or are gone", query)


def _refuse_lossy_cast(table: CleanedTable, state: ColumnState, run_id: str) -> None:
    """Refuse a column whose present type would round or fail on the run's values, which the log has as text."""
    log, column = table.log, state.column
    is_own = sa.and_(log.c.dq_run_id == run_id, log.c.dq_undone_by.is_(None), log.c.dq_column == column.name)
    # CASE, because an engine may cast before it filters, and the log has other columns' values too.
    logged = (sa.case((is_own, cast(value, state.text_type))) for value in (log.c.dq_old, log.c.dq_new))
    altered = (
        is_altered(table.engine.dialect, value, state.text_type, from_text(value, column.type), column.type)
        for value in logged
    )
    complaint = f"The column {column.name!r} is now {column.type.native}, which cannot hold the run's values"
    try:
        if table.engine.execute(any_row(log, is_own, sa.or_(*altered))).rows:
            raise ConfigError(f"{complaint} without rounding them. Change its type back first.")
    except BadSql as error:
        raise ConfigError(f"{complaint}: {error}. Change its type back first.") from error
