"""Reads the store for one visitor. Never writes, and never creates the store."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, reduce
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.blocks import Figure
from airflow_dq_provider.report.scheduler import Scheduler
from airflow_dq_provider.sql.expressions import Expr, Select
from airflow_dq_provider.sql.functions.text import as_text, left
from airflow_dq_provider.sql.names import may_be_same_table
from airflow_dq_provider.sql.types import TIMESTAMP
from airflow_dq_provider.store.base import Store, StoreTable, StoreView
from airflow_dq_provider.store.connections import CONNECTIONS, places
from airflow_dq_provider.store.run_log import RUN_LOG
from airflow_dq_provider.store.schema import table_label

HIDDEN = "Data values are shown only to users who may read this connection."


@dataclass(frozen=True)
class Reader:
    store: Store
    #: Whether the visitor may see keys, values and messages that quote them, besides names and counts.
    shows_values: bool = True
    page_size: int = 50
    #: Whether the visitor may read another connection, whose tables have their results here.
    may_read: Callable[[str], bool] = lambda conn_id: True
    scheduler: Scheduler = field(default_factory=Scheduler)
    #: Why the visitor may not waive errors or edit rules, and why not rules that hold SQL. None if they may.
    bars_changes: str | None = ""
    bars_sql: str | None = ""

    @property
    def may_change(self) -> bool:
        return self.bars_changes is None

    def on(self, conn_id: str | None) -> Self:
        """For a table on that connection. None is the store's own."""
        return replace(self, shows_values=False) if conn_id and not self.may_read(conn_id) else self

    def connections_of(self, table: str) -> list[str]:
        """The other connections on which a table of that name was checked. Their tasks read this store's rules too."""
        return sorted({row["conn_id"] for row in self._elsewhere if may_be_same_table(table_label(row), table)})

    def for_rules_of(self, table: str) -> Self:
        return reduce(lambda reader, conn_id: reader.on(conn_id), self.connections_of(table), self)

    def without_hidden_dags(self, text: str) -> str:
        """A message can name other tasks."""
        for dag_id, name in self._tasks if "." in text else ():
            if name in text and not self.scheduler.shows(dag_id):
                text = text.replace(name, "a task that you may not see")
        return text

    @cached_property
    def _elsewhere(self) -> list[Row]:
        return [row for row in places(self.store) if row["conn_id"]] if self.store.has(CONNECTIONS) else []

    @cached_property
    def _tasks(self) -> list[tuple[str, str]]:
        log = self.store.table(RUN_LOG)
        query = sa.select(log.c.dag_id, log.c.task_id).where(log.c.dag_id.is_not(None)).distinct()
        return [(row["dag_id"], f"{row['dag_id']}.{row['task_id']}") for row in self.rows(RUN_LOG, query)]

    def rows(self, needs: StoreTable | StoreView, query: Select) -> list[Row]:
        return self.store.read(needs, query)


def minute(time: Expr, name: str) -> Expr:
    return left(as_text(time, TIMESTAMP), 16).label(name)


def to_minute(time: datetime) -> str:
    return time.isoformat(" ")[:16]


def moment(time: datetime | None) -> Figure | None:
    return Figure(to_minute(time)) if time else None


def newest(query: Select, count: int, per: Iterable[Expr], by: Iterable[Expr]) -> Select:
    """The last `count` rows of each group, oldest first. They are sorted, so they may hold no large object."""
    age = sa.func.row_number().over(partition_by=list(per), order_by=[value.desc() for value in by])
    ranked = query.add_columns(age.label("dq_age")).subquery("dq_aged")
    return sa.select(ranked).where(ranked.c.dq_age <= count).order_by(ranked.c.dq_age.desc())
