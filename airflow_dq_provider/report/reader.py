"""Reads the store for one visitor. Never writes, and never creates the store."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.sql.expressions import Expr, Select
from airflow_dq_provider.sql.functions.text import as_text, left
from airflow_dq_provider.sql.types import TIMESTAMP
from airflow_dq_provider.store.base import Store, StoreTable, StoreView

HIDDEN = "Data values are shown only to users who may read this connection."


@dataclass(frozen=True)
class Reader:
    store: Store
    #: Whether the visitor may see keys, values and messages that quote them, besides names and counts.
    shows_values: bool = True
    page_size: int = 50
    #: Whether the visitor may read another connection, whose tables have their results here.
    may_read: Callable[[str], bool] = lambda conn_id: True

    def on(self, conn_id: str | None) -> Self:
        """For a table on that connection. None is the store's own."""
        return replace(self, shows_values=False) if conn_id and not self.may_read(conn_id) else self

    def rows(self, needs: StoreTable | StoreView, query: Select) -> list[Row]:
        return self.store.read(needs, query)


def minute(time: Expr, name: str) -> Expr:
    return left(as_text(time, TIMESTAMP), 16).label(name)


def newest(query: Select, count: int, per: Iterable[Expr], by: Iterable[Expr]) -> Select:
    """The last `count` rows of each group, oldest first. They are sorted, so they may hold no large object."""
    age = sa.func.row_number().over(partition_by=list(per), order_by=[value.desc() for value in by])
    ranked = query.add_columns(age.label("dq_age")).subquery("dq_aged")
    return sa.select(ranked).where(ranked.c.dq_age <= count).order_by(ranked.c.dq_age.desc())


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
