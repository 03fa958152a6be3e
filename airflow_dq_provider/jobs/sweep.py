"""How pruning deletes old records. Each job's descriptor says which."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast, count_rows, exists
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.plan import Plan, any_row, count_of
from airflow_dq_provider.sql.types import NAME
from airflow_dq_provider.store.base import Store, StoreTable, latest
from airflow_dq_provider.store.runs import RUN_LOG


def last_of(log: sa.FromClause, by: Sequence[str], *shown: str) -> Select:
    """These columns of each group's last rows. The others, which may be large objects, are not sorted."""
    narrow = sa.select(*log.c[*dict.fromkeys([*by, *shown, "logged_at"])]).subquery("dq_narrow")
    return sa.select(*latest(narrow, by).subquery("dq_current").c[*shown])


class Sweep:
    """One transaction of deletions."""

    def __init__(self, store: Store, cutoff: datetime, dry_run: bool) -> None:
        self.store = store
        self.cutoff = cutoff
        self._dry_run = dry_run
        self._doomed: list[tuple[Table, Expr]] = []

    @cached_property
    def plan(self) -> Plan:
        return self.store.engine.plan(None if self._dry_run else self.store.schema)

    def keys(self, name: str, query: Query) -> Table:
        """Listed before anything is deleted, since the views that tell what is current read these very tables."""
        return self.plan.create_from_query(name, f"List the {name} to keep", query, query.selected_columns.keys()[:1])

    @cached_property
    def recent_runs(self) -> Table:
        runs = self.store.table(RUN_LOG)
        return self.keys("runs", sa.select(runs.c.dq_run_id).where(runs.c.logged_at >= self.cutoff).distinct())

    def current(self, item: StoreTable, by: Sequence[str], *shown: str) -> Select:
        """These columns of each group's last rows."""
        return last_of(self.store.table(item), by, *shown)

    def remove(self, table: Table, *conditions: Expr) -> None:
        self._doomed.append((table, sa.and_(*conditions)))

    def remove_old(self, item: StoreTable, unless_in: Table | None = None) -> None:
        if self.store.has(item):
            rows = self.store.table(item)
            spared = [] if unless_in is None else [exists(unless_in, *(key == rows.c[key.name] for key in unless_in.c))]
            self.remove(rows, rows.c.logged_at < self.cutoff, *map(sa.not_, spared))

    def remove_old_runs(self, name: TableName, *conditions: Expr) -> Self:
        """For a table whose rows have a `dq_run_id` and no time."""
        rows, recent = Table(name, ["dq_run_id"]), self.recent_runs
        self.remove(rows, ~exists(recent, recent.c.dq_run_id == rows.c.dq_run_id), *conditions)
        return self

    def run(self) -> dict[str, int]:
        """How many rows each table lost."""
        tallies = (
            sa.select(
                cast(self.store.identifier(table.full_name), NAME).label("dq_table"), count_rows().label("dq_rows")
            )
            .select_from(table)
            .where(doomed)
            for table, doomed in self._doomed
        )
        self.plan.result = sa.select(
            self.plan.create_from_query("counts", "Count the old rows", sa.union_all(*tallies))
        )
        for table, doomed in [] if self._dry_run else self._doomed:
            self.plan.dml(
                f"Prune {table.name}", sa.delete(table).where(doomed), any_row(table, doomed), count_of(table, doomed)
            )
        return {row["dq_table"]: row["dq_rows"] for row in self.store.engine.run(self.plan) if row["dq_rows"]}
