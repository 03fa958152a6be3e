"""From new values in a work table to changed rows: list the cells, look for reasons to refuse, and write."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub.report import Finding, finding
from airflow_dq_provider.jobs.scrub.target import Lane, Target
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows, exists, flag
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.conversions import is_too_long
from airflow_dq_provider.sql.functions.text import from_text, without_first_character
from airflow_dq_provider.sql.names import exact
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import DOCUMENT, FLOAT, NAME, TEXT, Kind


class Rewrite:
    """A plan cannot stop halfway, so every write asks whether the work table of refusals is empty."""

    def __init__(self, plan: Plan, target: Target, rows: Table, lanes: Sequence[Lane], earlier: Table | None) -> None:
        """`earlier` has the log's entries for what earlier tries of this run did, which count as this run's."""
        self._plan, self._target, self._rows, self._lanes = plan, target, rows, lanes
        parts = [*map(self._changed_cells, lanes), *([] if earlier is None else [self._earlier_cells(earlier)])]
        self.cells = plan.create_from_query("cells", "List the cells that change", sa.union_all(*parts))
        self._is_new = self.cells.c.dq_is_new == 1
        self._is_changed = sa.or_(*(lane.is_changed(rows) for lane in lanes))

    def refusals(self, scope: Expr, max_changed_rate: float | None) -> Table:
        reasons = [self._unfit_cells()]
        if not self._target.is_key_enforced:
            reasons.append(self._shared_keys())
        if max_changed_rate is not None:
            reasons.append(self._too_many_rows(scope, max_changed_rate))
        return self._plan.create_from_query("refusals", "Look for reasons to refuse the run", sa.union_all(*reasons))

    def write(self, refusals: Table) -> sa.Subquery:
        """Update each changed row once. Returns the cells that were written, for the log."""
        target, rows, allowed = self._target, self._rows, ~exists(refusals)
        changed = (
            sa.select(*target.key_of(rows), *(lane.final(rows).label(lane.value) for lane in self._lanes))
            .where(self._is_changed, allowed)
            .subquery("dq_changed")
        )
        values = {exact(lane.column.name): changed.c[lane.value] for lane in self._lanes}
        on = target.same_key(target.table, changed)
        self._plan.dml("Write the changed rows", target.engine.dialect.update_from(target.table, changed, on, values))
        return sa.select(self.cells).where(self._is_new, allowed).subquery("dq_written")

    def _changed_cells(self, lane: Lane) -> Select:
        rows, column = self._rows, lane.column
        old, new = (text.as_text(rows.c[name], column.type) for name in (column.name, lane.value))
        return sa.select(
            *self._target.key_of(rows),
            cast(column.name, NAME).label("dq_column"),
            cast(old, DOCUMENT).label("dq_old"),
            cast(new, DOCUMENT).label("dq_new"),
            cast(without_first_character(rows.c[lane.rules]), TEXT).label("dq_rules"),
            cast(self._flaw(lane), NAME).label("dq_flaw"),
            sa.literal(1).label("dq_is_new"),
        ).where(lane.is_changed(rows))

    def _earlier_cells(self, earlier: Table) -> Select:
        entry = (earlier.c[name] for name in ("dq_column", "dq_old", "dq_new", "dq_rules"))
        return sa.select(
            *self._target.key_of(earlier), *entry, cast(None, NAME).label("dq_flaw"), sa.literal(0).label("dq_is_new")
        )

    def _flaw(self, lane: Lane) -> Expr:
        rows, column = self._rows, lane.column
        old, new = rows.c[column.name], rows.c[lane.value]
        flaws: dict[Finding, Expr] = {Finding.NULL_KEY: sa.or_(*(key.is_(None) for key in self._target.key_of(rows)))}
        if not column.nullable:
            flaws[Finding.NULL_VALUE] = new.is_(None)
        if column.type.kind is not Kind.TEXT:
            logged = from_text(text.as_text(old, column.type), column.type)
            flaws[Finding.NOT_RESTORABLE] = flag(lane.holds(rows, logged)) == 0
        elif column.type.length:
            flaws[Finding.TOO_LONG] = is_too_long(new, column.type)
        return sa.case(*((condition, flaw.value) for flaw, condition in flaws.items()))

    def _unfit_cells(self) -> Select:
        cells = self.cells
        return (
            finding(
                cells.c.dq_flaw,
                count=count_rows(),
                key=sa.func.min(self._target.shown_key(cells)),
                column=cells.c.dq_column,
                rules=cells.c.dq_rules,
            )
            .where(cells.c.dq_flaw.is_not(None))
            .group_by(cells.c.dq_flaw, cells.c.dq_column, cells.c.dq_rules)
        )

    def _shared_keys(self) -> Select:
        """Shared with any row of the table, because the UPDATE would reach that row too."""
        target, table = self._target, self._target.table
        shared = (
            sa.select(*target.key_of(table))
            .where(exists(self.cells, target.same_key(self.cells, table), self._is_new))
            .group_by(*target.key_of(table))
            .having(count_rows() > 1)
            .subquery("dq_shared")
        )
        summary = sa.select(
            count_rows().label("dq_keys"), sa.func.min(target.shown_key(shared)).label("dq_key")
        ).subquery("dq_summary")
        return finding(Finding.SHARED_KEY, count=summary.c.dq_keys, key=summary.c.dq_key).where(summary.c.dq_keys > 0)

    def _too_many_rows(self, scope: Expr, max_changed_rate: float) -> Select:
        counted = sa.select(count_rows().label("dq_rows"))
        changed = counted.select_from(self._rows).where(self._is_changed).subquery("dq_changed")
        seen = counted.select_from(self._target.table).where(scope).subquery("dq_seen")
        rate = cast(changed.c.dq_rows, FLOAT).op("/")(sa.func.nullif(seen.c.dq_rows, 0))
        return (
            finding(Finding.TOO_MANY_ROWS, count=seen.c.dq_rows)
            .select_from(changed.join(seen, sa.true()))
            .where(rate > cast(max_changed_rate, FLOAT))
        )
