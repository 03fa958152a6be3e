"""The checked table, and the work tables that stand for its rows.

Both have a `key`, a `group` (the `hold_by` values) and an `order` (the `order_by` values), so one test serves both.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol, Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.rules.spec import TableSettings
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, exists
from airflow_dq_provider.sql.functions.comparisons import same_key
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import NUMERIC, ColumnType, Kind
from airflow_dq_provider.store.error_columns import ADDED_COLUMNS, ERROR_COLUMNS
from airflow_dq_provider.store.state_tables import BLOCKER, GROUP, KEY, ORDER, StateTables


def labelled(prefix: str, values: Sequence[Expr]) -> list[Expr]:
    return [value.label(f"{prefix}{position}") for position, value in enumerate(values)]


class Keyed(Protocol):
    """Anything that holds the checked table's key: that table, a work table or a state table."""

    @property
    def sql(self) -> sa.FromClause: ...
    @property
    def key(self) -> list[Expr]: ...


@dataclass(frozen=True)
class Rows:
    """A work table or a subquery, with the checked table's columns under positional names."""

    sql: sa.FromClause

    def __getitem__(self, name: str) -> Expr:
        return self.sql.c[name]

    @property
    def key(self) -> list[Expr]:
        return self._columns(KEY)

    @property
    def group(self) -> list[Expr]:
        return self._columns(GROUP)

    @property
    def order(self) -> list[Expr]:
        return self._columns(ORDER)

    @property
    def blocker_key(self) -> list[Expr]:
        return self._columns(BLOCKER)

    def _columns(self, prefix: str) -> list[Expr]:
        return [self[name] for name in _with_prefix(prefix, self.sql.c.keys())]


@dataclass(frozen=True)
class WorkTable(Rows):
    """Rows that a step of the plan stores, indexed by their key."""

    sql: Table

    @staticmethod
    def empty(plan: Plan, name: str, title: str, columns: Mapping[str, ColumnType]) -> "WorkTable":
        return WorkTable(plan.values_table(name, title, columns, index=_with_prefix(KEY, columns)))

    @staticmethod
    def from_query(plan: Plan, name: str, title: str, query: Query, indexed_by: str = KEY) -> "QueryTable":
        index = _with_prefix(indexed_by, query.selected_columns.keys())
        return QueryTable(plan.create_from_query(name, title, query, index), title, query)


@dataclass(frozen=True)
class QueryTable(WorkTable):
    """A work table that remembers its query, so that it can be filled again."""

    title: str
    query: Query

    def refill(self, plan: Plan, only_if: Select) -> None:
        plan.dml(f"{self.title}, again: clear", sa.delete(self.sql), only_if)
        plan.extend(self.sql, f"{self.title}, again", self.query, only_if)


def _with_prefix(prefix: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if name.rstrip("0123456789") == prefix]


@dataclass(frozen=True)
class TableColumns:
    """The columns that the settings name, as the catalog has them."""

    relation: Relation
    key: Sequence[Column]
    time: Column | None
    status: Column | None
    hold_by: Sequence[Column]
    order_by: Sequence[Column]
    #: Whether the warehouse keeps two rows from sharing a key that has no NULL.
    is_key_enforced: bool
    #: Whether writing a status may change other columns.
    may_have_triggers: bool

    @classmethod
    def resolve(cls, settings: TableSettings, engine: Engine) -> Self:
        relation = engine.catalog.relation(settings.table)

        def columns(names: Sequence[str]) -> list[Column]:
            return list(dict.fromkeys(map(relation.column, names)))

        time_column = relation.column(settings.time_column) if settings.time_column else None
        status = relation.column(settings.status_column) if settings.status_column else None
        order_by = columns(settings.order_by) or ([time_column] if time_column else [])
        hold_by = columns(settings.hold_by)
        key = columns(settings.key)
        is_enforced = any(unique <= {c.name for c in key} for unique in engine.catalog.unique_keys(relation.name))
        has_triggers = bool(status) and engine.catalog.may_have_triggers(relation.name)
        resolved = cls(
            relation, key, time_column, status, hold_by, order_by if hold_by else [], is_enforced, has_triggers
        )
        resolved._refuse_unfit_columns()
        return resolved

    def _refuse_unfit_columns(self) -> None:
        compared = (*self.key, *self.hold_by, *self.order_by)
        for column in compared:
            if column.type.kind is Kind.OPAQUE:
                raise ConfigError(f"The column {column.name!r} is {column.type.native}, which cannot be compared.")
        for column in self.key:
            if column.name.lower() in {*ERROR_COLUMNS, *ADDED_COLUMNS}:
                raise ConfigError(f"The key column {column.name!r} has the name of a column of the error table.")
        if self.status and self.status.type.kind not in NUMERIC:
            raise ConfigError(f"The status column {self.status.name!r} is {self.status.type.native}, not a number.")
        if self.status in compared:
            raise ConfigError("The status column cannot be part of `key`, `hold_by` or `order_by`.")

    def values(self, columns: Sequence[Column]) -> list[Expr]:
        return [self.relation[column] for column in columns]


@dataclass(frozen=True)
class Codes:
    """The statuses that a run writes."""

    passed: int = 1
    error: int = 6
    held: int = 7

    @classmethod
    def of(cls, settings: TableSettings) -> Self:
        """Statuses that are recorded in the store always have the default codes."""
        chosen = (settings.passed_status, settings.error_status, settings.held_status)
        return cls(*chosen) if settings.status_column else cls()

    @property
    def stopped(self) -> list[int]:
        return [self.error, self.held]


@dataclass(frozen=True)
class CheckedTable:
    """A table with its settings and its state tables, and the terms in which a plan speaks of its rows."""

    settings: TableSettings
    columns: TableColumns
    state: StateTables
    #: Joins that match NULL keys cannot use an index, so they are left out once it is known that there are none.
    has_null_keys: bool = True
    #: The partitions that its queries keep to. See `reach` and `Partitions`.
    within: Expr = field(default_factory=sa.true)
    #: Whether it may have rows that the whole run leaves unread.
    has_past: bool = False

    @property
    def name(self) -> TableName:
        return self.columns.relation.name

    @property
    def engine(self) -> Engine:
        return self.state.store.engine

    @property
    def codes(self) -> Codes:
        return Codes.of(self.settings)

    @property
    def has_unique_key(self) -> bool:
        return self.columns.is_key_enforced and not self.has_null_keys

    @property
    def sql(self) -> Table:
        return self.columns.relation.sql

    @property
    def key(self) -> list[Expr]:
        return self.columns.values(self.columns.key)

    @property
    def group(self) -> list[Expr]:
        return self.columns.values(self.columns.hold_by)

    @property
    def order(self) -> list[Expr]:
        return self.columns.values(self.columns.order_by)

    @property
    def status(self) -> Expr:
        column = self.columns.status
        return self.columns.relation[column] if column else self.state.statuses.sql.c.dq_status

    @cached_property
    def source(self) -> sa.FromClause:
        """The table, joined to its statuses where the store keeps them."""
        statuses = self.state.statuses
        return self.sql if self.columns.status else self.sql.outerjoin(statuses.sql, self.same_key(self, statuses))

    @cached_property
    def pending(self) -> Expr:
        return sa.or_(self.status == 0, self.status.is_(None))

    @cached_property
    def managed(self) -> Expr:
        """Whether a row is the check's to judge and to change."""
        ours: Expr = sa.true()
        if self.columns.status:
            ours = sa.or_(self.status.in_(sorted({0, *vars(self.codes).values()})), self.status.is_(None))
        # A NULL key that arrives after the plan was made waits for the next run.
        nullable = [column for column in self.columns.key if column.nullable and not self.has_null_keys]
        keyed = (value.is_not(None) for value in self.columns.values(nullable))
        return sa.and_(ours, *keyed)

    @property
    def null_keys(self) -> Expr | None:
        """Whether a row has a NULL in its key. None if no key column allows one."""
        nulls = [value.is_(None) for column, value in zip(self.columns.key, self.key, strict=True) if column.nullable]
        return sa.or_(*nulls) if nulls else None

    def select(self, *columns: Expr) -> Select:
        return sa.select(*columns).select_from(self.source).where(self.managed, self.within)

    @cached_property
    def outline(self) -> list[Expr]:
        """All that holding and releasing need to know of a row."""
        positional = [*labelled(KEY, self.key), *labelled(GROUP, self.group), *labelled(ORDER, self.order)]
        return [*positional, self.status.label("dq_status")]

    @cached_property
    def rows(self) -> Rows:
        """The outline of each managed row."""
        return Rows(self.select(*self.outline).subquery("dq_rows"))

    @property
    def all_keys(self) -> Rows:
        """Of its rows, managed or not."""
        return Rows(sa.select(*labelled(KEY, self.key)).where(self.within).subquery("dq_present"))

    def same_key(self, first: Keyed, second: Keyed) -> Expr:
        pairs = zip(self.columns.key, first.key, second.key, strict=True)
        return sa.and_(
            *(
                same_key(a, b, column.type) if self.has_null_keys and column.nullable else a == b
                for column, a, b in pairs
            )
        )

    def key_in(self, row: Keyed, keys: Keyed, *conditions: Expr) -> Expr:
        """Whether `keys` has a row that meets the conditions, with the key of the enclosing statement's `row`."""
        return exists(keys.sql, self.same_key(keys, row), *conditions)
