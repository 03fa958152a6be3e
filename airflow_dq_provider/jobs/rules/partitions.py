"""The days that a script has work on, in variables, so that its statements are billed for those partitions only."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.table import CheckedTable, Keyed, Rows
from airflow_dq_provider.jobs.rules.window import Window
from airflow_dq_provider.sql.expressions import Expr, Select, flag
from airflow_dq_provider.sql.functions.dates import day_of, is_among, is_since
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.script import ScriptPlan, Shape, Variable
from airflow_dq_provider.sql.types import DATE, Kind

_LEAST = {Kind.DATE: date.min, Kind.TIMESTAMP: datetime.min, Kind.TIMESTAMPTZ: datetime.min.replace(tzinfo=UTC)}


@dataclass(frozen=True)
class Partitions:
    """Each method gives the table narrowed to where its variables, once settled, say that the rows are."""

    plan: ScriptPlan
    table: CheckedTable
    window: Window
    time: Column

    @classmethod
    def of(cls, plan: Plan, table: CheckedTable, window: Window) -> Self | None:
        """None where the warehouse needs no such help, or the run has no window."""
        time = table.columns.time
        return cls(plan, table, window, time) if isinstance(plan, ScriptPlan) and time and window.is_bounded else None

    def to_scan(self, keys: Keyed, stopped: list[Expr]) -> CheckedTable:
        """The window, and the other days that have one of the keys. `stopped` are the rows that `affected` adds."""
        table, is_outside = self.table, flag(~self.window.contains())
        lists = [self._times(is_outside, table.key_in(table, keys)), *(self._times(sa.literal(0), s) for s in stopped)]
        times = self.plan.create_from_query("times", "Find the times of the rows to work on", sa.union_all(*lists))
        self.plan.assign(self._since, sa.select(sa.func.min(times.c.dq_time)))
        days = self._days("days_to_scan", Rows(sa.select(times).where(times.c.dq_outside == 1).subquery("dq_times")))
        return self._narrowed(sa.or_(self.window.contains(), self._is_on(days)), self._is_since)

    def to_recheck(self, keys: Keyed, name: str = "days_to_recheck") -> CheckedTable:
        """The days that have one of the keys. `affected` takes them in from now on."""
        rows = Rows(self._times(sa.literal(1), self.table.key_in(self.table, keys)).subquery("dq_times"))
        earliest = sa.func.coalesce(sa.func.min(rows["dq_time"]), self._since.sql)
        self.plan.assign(self._since, sa.select(sa.func.least(earliest, self._since.sql)))
        return self._narrowed(self._is_on(self._days(name, rows)))

    def to_update(self, rows: Rows) -> CheckedTable:
        """The days of the rows, which have a `timed` column."""
        return self._narrowed(self._is_on(self._days("days_to_update", rows)), self._is_since)

    @property
    def affected(self) -> CheckedTable:
        """From the oldest row that is checked or stopped, provided that such a row can hold no earlier one."""
        return self._narrowed(self._is_since)

    @property
    def timed(self) -> Expr:
        """A row without a time can hold any other, so it counts as the earliest."""
        return sa.func.coalesce(self._value, _LEAST[self.time.type.kind]).label("dq_time")

    @property
    def _value(self) -> Expr:
        return self.table.columns.relation[self.time]

    @property
    def _since(self) -> Variable:
        return self.plan.variable("since", Shape.VALUE, self.time.type)

    @property
    def _is_since(self) -> Expr:
        if self.table.columns.order_by[:1] not in ([], [self.time]):
            return sa.true()
        return sa.or_(is_since(self._value, self._since.sql), self._value.is_(None))

    def _times(self, is_outside: Expr, chosen: Expr) -> Select:
        rows = self.table.select(self.timed, is_outside.label("dq_outside")).where(chosen).subquery("dq_timed")
        day = day_of(rows.c.dq_time, self.time.type)
        return sa.select(sa.func.min(rows.c.dq_time).label("dq_time"), rows.c.dq_outside).group_by(
            day, rows.c.dq_outside
        )

    def _days(self, name: str, rows: Rows) -> Variable:
        days = sa.select(day_of(rows["dq_time"], self.time.type).label("dq_day")).distinct()
        return self.plan.assign(self.plan.variable(name, Shape.LIST, DATE), days)

    def _is_on(self, days: Variable) -> Expr:
        return sa.or_(is_among(day_of(self._value, self.time.type), days.sql), self._value.is_(None))

    def _narrowed(self, *conditions: Expr) -> CheckedTable:
        return replace(self.table, within=sa.and_(self.table.within, *conditions))
