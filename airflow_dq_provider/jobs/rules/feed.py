"""The checked table: its resolved columns, and the terms in which the plan speaks of its rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time
from functools import cached_property
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.rules.spec import FeedSettings, Window
from airflow_dq_provider.sql.expressions import Expr, Select, Table, exists
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import DATED, NUMERIC, Kind
from airflow_dq_provider.store.ledger import ERROR_COLUMNS


def part(table: sa.FromClause, prefix: str) -> list[Expr]:
    """A work table's key (`k`), hold_by (`h`), order_by (`o`) or blocker's key (`b`) columns."""
    return [column for column in table.c if column.name.rstrip("0123456789") == f"dq_{prefix}"]


def labelled(prefix: str, values: Sequence[Expr]) -> list[Expr]:
    return [value.label(f"dq_{prefix}{position}") for position, value in enumerate(values)]


def not_later(first: Sequence[Expr], second: Sequence[Expr]) -> Expr:
    """Compares column by column. Reaching a NULL before any difference makes a tie."""
    a, b = first[0], second[0]
    decided = a <= b if len(first) == 1 else sa.or_(a < b, sa.and_(a == b, not_later(first[1:], second[1:])))
    return sa.or_(decided, a.is_(None), b.is_(None))


@dataclass(frozen=True)
class Layout:
    relation: Relation
    key: Sequence[Column]
    time: Column | None
    status: Column | None
    hold_by: Sequence[Column]
    order_by: Sequence[Column]
    #: Whether the warehouse keeps two rows from sharing a key that has no NULL.
    is_key_enforced: bool

    @classmethod
    def resolve(cls, settings: FeedSettings, engine: Engine) -> Self:
        relation = engine.catalog.relation(settings.table)

        def columns(names: Sequence[str]) -> list[Column]:
            return list(dict.fromkeys(map(relation.column, names)))

        time_column = relation.column(settings.time_column) if settings.time_column else None
        status = relation.column(settings.status_column) if settings.status_column else None
        order_by = columns(settings.order_by) or ([time_column] if time_column else [])
        hold_by = columns(settings.hold_by)
        key = columns(settings.key)
        is_enforced = any(unique <= {c.name for c in key} for unique in engine.catalog.unique_keys(relation.name))
        layout = cls(relation, key, time_column, status, hold_by, order_by if hold_by else [], is_enforced)
        layout._refuse_unfit_columns()
        return layout

    def _refuse_unfit_columns(self) -> None:
        compared = (*self.key, *self.hold_by, *self.order_by)
        for column in compared:
            if column.type.kind is Kind.OPAQUE:
                raise ConfigError(f"The column {column.name!r} is {column.type.native}, which cannot be compared.")
        for column in self.key:
            if column.name.lower() in ERROR_COLUMNS:
                raise ConfigError(f"The key column {column.name!r} has the name of a column of the error table.")
        if self.status and self.status.type.kind not in NUMERIC:
            raise ConfigError(f"The status column {self.status.name!r} is {self.status.type.native}, not a number.")
        if self.status in compared:
            raise ConfigError("The status column cannot be part of `key`, `hold_by` or `order_by`.")

    def values(self, columns: Sequence[Column]) -> list[Expr]:
        return [self.relation[column] for column in columns]

    def before(self, moment: datetime) -> Expr:
        assert self.time
        kind = self.time.type.kind
        if kind not in DATED:
            raise ConfigError(
                f"The time column {self.time.name!r} is {self.time.type.native}, and a window needs a date or a "
                "timestamp. Narrow the rows with `where`, and name this column in `order_by`."
            )
        utc = moment.astimezone(UTC)
        value = self.relation[self.time]
        if kind is Kind.DATE:  # a day counts as its midnight
            return value < utc.date() if utc.time() == time() else value <= utc.date()
        return value < (utc if kind is Kind.TIMESTAMPTZ else utc.replace(tzinfo=None))

    def within(self, window: Window) -> Expr:
        if not (self.time and any(window)):
            return sa.true()
        started = sa.not_(self.before(window.start)) if window.start else sa.true()
        inside = sa.and_(started, self.before(window.end) if window.end else sa.true())
        return sa.or_(inside, self.relation[self.time].is_(None)) if self.time.nullable else inside


@dataclass(frozen=True)
class Codes:
    passed: int = 1
    error: int = 6
    held: int = 7

    @classmethod
    def of(cls, settings: FeedSettings) -> Self:
        """Statuses that are recorded in the store always have the default codes."""
        chosen = (settings.passed_status, settings.error_status, settings.held_status)
        return cls(*chosen) if settings.status_column else cls()

    @property
    def stopped(self) -> list[int]:
        return [self.error, self.held]


@dataclass(frozen=True)
class Feed:
    layout: Layout
    codes: Codes
    #: Holds the statuses where the table has no column for them.
    states: Table | None
    #: Joins that match NULL keys cannot use an index, so they are planned only where such keys exist.
    has_null_keys: bool

    @property
    def has_unique_key(self) -> bool:
        return self.layout.is_key_enforced and not self.has_null_keys

    @property
    def table(self) -> Table:
        return self.layout.relation.sql

    @cached_property
    def key(self) -> list[Expr]:
        return self.layout.values(self.layout.key)

    @cached_property
    def source(self) -> sa.FromClause:
        if self.states is None:
            return self.table
        return self.table.outerjoin(self.states, self.same_key(self.key, part(self.states, "k")))

    @cached_property
    def status(self) -> Expr:
        if self.states is not None:
            return self.states.c.dq_status
        assert self.layout.status
        return self.layout.relation[self.layout.status]

    @cached_property
    def pending(self) -> Expr:
        return sa.or_(self.status == 0, self.status.is_(None))

    @cached_property
    def managed(self) -> Expr:
        ours: Expr = sa.true()
        if self.layout.status:
            ours = sa.or_(self.status.in_(sorted({0, *vars(self.codes).values()})), self.status.is_(None))
        # A NULL key that arrives after the plan was made waits for the next run.
        nullable = [column for column in self.layout.key if column.nullable and not self.has_null_keys]
        keyed = (value.is_not(None) for value in self.layout.values(nullable))
        return sa.and_(ours, *keyed)

    def select(self, *columns: Expr) -> Select:
        return sa.select(*columns).select_from(self.source).where(self.managed)

    @cached_property
    def outline(self) -> list[Expr]:
        """All that holding and releasing need to know of a row."""
        return [
            *labelled("k", self.key),
            *labelled("h", self.layout.values(self.layout.hold_by)),
            *labelled("o", self.layout.values(self.layout.order_by)),
            self.status.label("dq_status"),
        ]

    def same_key(self, first: Sequence[Expr], second: Sequence[Expr]) -> Expr:
        pairs = zip(self.layout.key, first, second, strict=True)
        return sa.and_(*(same(a, b) if self.has_null_keys and column.nullable else a == b for column, a, b in pairs))

    def joined(self, first: sa.FromClause, second: sa.FromClause) -> Expr:
        return self.same_key(part(first, "k"), part(second, "k"))

    def key_in(self, key: Sequence[Expr], keys: sa.FromClause, *conditions: Expr) -> Expr:
        return exists(keys, self.same_key(part(keys, "k"), key), *conditions)
