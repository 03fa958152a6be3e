"""The plan of a run that puts back what another run changed."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.scrub import report
from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.logs import target_of_run
from airflow_dq_provider.jobs.scrub.report import Finding
from airflow_dq_provider.jobs.scrub.rewrite import Rewrite
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.target import Lane, working
from airflow_dq_provider.jobs.scrub.tries import is_latest, logged_by
from airflow_dq_provider.sql.expressions import Select, Table, cast, count_rows, exists
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.conversions import is_altered
from airflow_dq_provider.sql.functions.text import from_text
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import TEXT, Kind
from airflow_dq_provider.store.base import Store


class Undo:
    rules: Sequence[BoundCleaning] = ()

    def __init__(self, store: Store, spec: Scrub, relation: Relation, run_id: str) -> None:
        self._spec, self._run_id = spec, run_id
        self.target = target_of_run(store, relation, str(spec.undo_run_id))
        self._of_run = self.target.log.c.dq_run_id == spec.undo_run_id
        logged = store.engine.execute(sa.select(self.target.log.c.dq_column).where(self._of_run).distinct()).rows
        # The cells of a column that is gone are among those skipped.
        columns = [column for column in relation.columns if (column.name,) in logged]
        # If none is left, a lane that nothing fills carries that through.
        self._lanes = [Lane(column, number) for number, column in enumerate(columns or self.target.key[:1])]
        for lane in self._lanes:
            if lane.column.type.kind is not Kind.TEXT:
                self._refuse_retyped(lane)

    def plan(self, apply: bool) -> Plan:
        target, spec, log = self.target, self._spec, self.target.log
        plan = target.engine.plan(target.store.schema)
        plan.index_joins = False  # the log's statistics know nothing of its latest runs
        entries = logged_by(plan, target, str(spec.undo_run_id))
        latest = sa.select(entries).where(is_latest(target, entries))
        standing = plan.create_from_query("standing", "Keep the latest change of each cell", latest)
        earlier = plan.create_from_query("earlier", "List what earlier tries of this run restored", self._restored())
        rows = plan.create_from_query("rows", "Find the cells that still hold the cleaned value", self._rows(standing))
        rewrite = Rewrite(plan, target, rows, self._lanes, earlier)
        cells = rewrite.cells
        others = sa.select(standing).where(~exists(cells, target.same_cell(cells, standing), cells.c.dq_is_new == 1))
        skipped = plan.create_from_query("skipped", "List the cells that have changed since, or are gone", others)
        refusals = rewrite.refusals(sa.true(), spec.max_changed_rate)
        if apply:
            written = rewrite.write(refusals)
            on = sa.and_(target.same_cell(log, written), self._of_run, log.c.dq_undone_by.is_(None))
            marking = target.engine.dialect.update_from(log, written, on, {"dq_undone_by": self._run_id})
            plan.dml("Mark the changes as undone", marking)
        plan.result = sa.union_all(
            sa.select(refusals),
            *report.totals(target, cells),
            report.finding(Finding.SKIPPED, count=count_rows()).select_from(skipped),
            report.samples(Finding.CHANGED_SAMPLE, target, cells, spec.samples),
            report.samples(Finding.SKIPPED_SAMPLE, target, skipped, spec.samples),
        )
        return plan

    def name_the_culprit(self) -> None:
        """An undo runs none of the user's SQL."""

    def _refuse_retyped(self, lane: Lane) -> None:
        """The log has the values as text, and the column's present type may round them or fail on them."""
        log, column = self.target.log, lane.column
        is_own = sa.and_(self._of_run, log.c.dq_undone_by.is_(None), log.c.dq_column == column.name)
        # CASE, because an engine may cast before it filters, and the log has other columns' values too.
        logged = (sa.case((is_own, cast(log.c[name], lane.text_type))) for name in ("dq_old", "dq_new"))
        altered = (
            is_altered(self.target.engine.dialect, value, lane.text_type, from_text(value, column.type), column.type)
            for value in logged
        )
        complaint = f"The column {column.name!r} is now {column.type.native}, which cannot hold the run's values"
        try:
            if self.target.engine.execute(any_row(log, is_own, sa.or_(*altered))).rows:
                raise ConfigError(f"{complaint} without rounding them. Change its type back first.")
        except BadSql as error:
            raise ConfigError(f"{complaint}: {error}. Change its type back first.") from error

    def _restored(self) -> Select:
        log = self.target.log
        swapped = (log.c.dq_new.label("dq_old"), log.c.dq_old.label("dq_new"))
        entry = (*self.target.key_of(log), log.c.dq_column, *swapped, log.c.dq_rules)
        return sa.select(*entry).where(self._of_run, log.c.dq_undone_by == self._run_id)

    def _rows(self, standing: Table) -> Select:
        target, table = self.target, self.target.table
        logged = self._by_row(standing)
        items = list(dict.fromkeys([*target.key_of(table), *(target.relation[lane.column] for lane in self._lanes)]))
        for lane in self._lanes:
            column_type = lane.column.type
            old, new = (from_text(logged.c[f"{name}{lane.number}"], column_type) for name in ("dq_old", "dq_new"))
            rules = logged.c[lane.rules]
            is_intact = sa.and_(rules.is_not(None), lane.holds(table, new))
            stored = working(target.relation[lane.column], column_type)
            items.append(sa.case((is_intact, old), else_=stored).label(lane.value))
            items.append(sa.case((is_intact, text.concat(",", rules)), else_="").label(lane.rules))
        return sa.select(*items).select_from(table.join(logged, target.same_key(table, logged)))

    def _by_row(self, standing: Table) -> sa.Subquery:
        """The log has a row for each cell. With one for each row of the table, that row is written once."""
        items = []
        for lane in self._lanes:
            for name, type_ in (("dq_old", lane.text_type), ("dq_new", lane.text_type), ("dq_rules", TEXT)):
                own = sa.case((standing.c.dq_column == lane.column.name, cast(standing.c[name], type_)))
                items.append(sa.func.max(own).label(f"{name}{lane.number}"))
        key = self.target.key_of(standing)
        return sa.select(*key, *items).group_by(*key).subquery("dq_logged")
