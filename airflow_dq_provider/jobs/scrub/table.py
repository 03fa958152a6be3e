"""The table to clean, and the form that its rows have in work tables.

A work table keeps the table's own columns under their own names, as they were before the run. Beside them, each
cleaned column has a `ColumnState`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect, Engine
from airflow_dq_provider.errors import ConfigError, PermissionDenied
from airflow_dq_provider.sql.expressions import Expr, Table, cast
from airflow_dq_provider.sql.fragments import Fragment, sources_of
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import TEXT, ColumnType, Kind
from airflow_dq_provider.store.base import Store, StoreTable
from airflow_dq_provider.store.scrub import CHANGE_COLUMNS, CHANGES, DIGESTS, PREVIEWS, SEEN

#: Our columns that sit beside those which rules read, and those that sit beside the key only.
_WORK_NAME = re.compile(r"dq_(row|found|(value|rules|ended|hit|key|done)\d+)", re.IGNORECASE)
_CELL_NAME = re.compile(
    rf"{'|'.join(CHANGE_COLUMNS)}|dq_(flaw|is_new|nth|place|digests|present|about|(old|new)\d+)", re.IGNORECASE
)
#: A row of a work table has up to 80 bytes for each that PostgreSQL cannot move out of its 8 kB page.
_COLUMNS_PER_BATCH = 80


@dataclass(frozen=True)
class ColumnState:
    """The work columns of one cleaned column: its value so far, the rules that acted, and whether its chain ended."""

    column: Column
    number: int

    @property
    def value(self) -> str:
        return f"dq_value{self.number}"

    @property
    def rules(self) -> str:
        """The column of the rules' ids, with a comma before each."""
        return f"dq_rules{self.number}"

    @property
    def ended(self) -> str:
        return f"dq_ended{self.number}"

    @property
    def text_type(self) -> ColumnType:
        """A type for any of the column's values from the log, whose own type not every engine can compare."""
        return ColumnType(Kind.TEXT, length=max(self.column.type.length or 0, TEXT.length or 0))

    def holds(self, rows: sa.FromClause, value: Expr) -> Expr:
        """Whether the stored cell is exactly this value, which is in its `working` form."""
        stored = rows.c[self.column.name]
        if self.column.type.kind is Kind.TEXT:
            return text.identical(working(stored, self.column.type), value, text.as_read(self.column.type))
        if self.column.type.kind is Kind.FLOAT:  # NaN does not equal itself everywhere
            return same(cast(stored, self.column.type), cast(value, self.column.type))  # the cast sheds a domain
        return sa.or_(stored == value, sa.and_(stored.is_(None), value.is_(None)))

    def is_changed(self, rows: sa.FromClause) -> Expr:
        # CASE, because a comparison with NULL is unknown.
        is_same = sa.case((text.length(rows.c[self.rules]) == 0, 1), (self.holds(rows, rows.c[self.value]), 1), else_=0)
        return is_same == 0

    def final(self, rows: sa.FromClause, dialect: Dialect) -> Expr:
        """What a changed row gets. 1.5 equals 1.50, so it is not logged as a change, and must not be written."""
        new: Expr = rows.c[self.value]
        if dialect.traits(self.column.type).is_narrow:  # an unchanged text may not have survived being read
            new = text.recoded(new, text.as_read(self.column.type), self.column.type)
        elif self.column.type.kind is Kind.TEXT:
            return new
        return sa.case((self.is_changed(rows), new), else_=rows.c[self.column.name])


def in_batches(states: Sequence[ColumnState]) -> Iterator[tuple[str, Sequence[ColumnState]]]:
    """As many as one work table holds, each batch with the suffix for the names of its work tables."""
    for number, start in enumerate(range(0, len(states), _COLUMNS_PER_BATCH)):
        yield f"_{number}" if number else "", states[start : start + _COLUMNS_PER_BATCH]


def working(value: Expr, column_type: ColumnType) -> Expr:
    """A stored value as the rules see it: text is plain text, without the padding of a CHAR."""
    return text.as_text(value, column_type) if column_type.kind is Kind.TEXT else value


def refuse_work_names(columns: Iterable[Column], taken: re.Pattern[str] = _WORK_NAME) -> None:
    for column in columns:
        if taken.fullmatch(column.name):
            raise ConfigError(f"The column {column.name!r} has a name that cleaning uses in its own tables. Rename it.")


def refuse_unfit_key(key: Sequence[Column]) -> None:
    for column in key:
        if column.type.kind is Kind.OPAQUE:
            raise ConfigError(f"The key column {column.name!r} is {column.type.native}, which cannot be compared.")
    refuse_work_names(key, _CELL_NAME)
    refuse_work_names(key)


@dataclass(frozen=True)
class CleanedTable:
    """The table that a run cleans or restores, with its key and its change log."""

    store: Store
    relation: Relation
    key: Sequence[Column]
    change_table_name: str

    @property
    def engine(self) -> Engine:
        return self.store.engine

    @property
    def sql(self) -> Table:
        return self.relation.sql

    @cached_property
    def is_key_enforced(self) -> bool:
        # An index may tell 'a' from 'A' where the column's collation, and so our UPDATE, does not.
        names = {column.name for column in self.key if column.type.kind is not Kind.TEXT}
        return any(unique <= names for unique in self.engine.catalog.unique_keys(self.relation.name))

    @cached_property
    def change_table(self) -> StoreTable:
        """The definition of `log`."""
        return CHANGES.table(self.change_table_name, self.key)

    @cached_property
    def log(self) -> Table:
        """The change log, which has a row for each changed cell."""
        return self.store.table(self.change_table)

    @cached_property
    def preview_table(self) -> StoreTable:
        return PREVIEWS.table(self.change_table_name, self.key)

    @cached_property
    def digest_table(self) -> StoreTable:
        return DIGESTS.table(self.change_table_name, self.key)

    @cached_property
    def seen_table(self) -> StoreTable:
        return SEEN.table(self.change_table_name, self.key)

    @cached_property
    def storage(self) -> str | None:
        return self.engine.catalog.storage_of(self.relation.name)

    def may_be_read_by(self, sql: Fragment | None) -> bool:
        """False only if all that the user's SQL selects from is other tables. A view may hide this one."""
        return sql is not None and not all(map(self._is_another_table, set(sources_of(sql, self.engine.dialect))))

    def _is_another_table(self, identifier: str) -> bool:
        try:
            found = self.engine.catalog.relation(identifier)
        except (ConfigError, PermissionDenied):
            return False
        base_name = self.engine.catalog.base_name
        return not found.is_view and base_name(found.name) != base_name(self.relation.name)

    def named_in(self, sql: Fragment | None) -> list[Column]:
        return [column for column in self.relation.columns if sql and column.name.casefold() in sql.names]

    def key_of(self, rows: sa.FromClause) -> list[Expr]:
        return [rows.c[column.name] for column in self.key]

    def same_key(self, first: sa.FromClause, second: sa.FromClause) -> Expr:
        return sa.and_(*(a == b for a, b in zip(self.key_of(first), self.key_of(second), strict=True)))

    def same_cell(self, first: sa.FromClause, second: sa.FromClause) -> Expr:
        return sa.and_(self.same_key(first, second), first.c.dq_column == second.c.dq_column)

    def same_write(self, first: sa.FromClause, second: sa.FromClause) -> Expr:
        """Whether two entries are of one row, and of one try."""
        return sa.and_(self.same_key(first, second), first.c.dq_changed_at == second.c.dq_changed_at)

    def shown_key(self, rows: sa.FromClause) -> Expr:
        """The key as text, for people to read. Nothing is joined on it."""
        parts: list[Expr | str] = []
        for column in self.key:
            value = sa.func.coalesce(cast(text.as_text(rows.c[column.name], column.type), TEXT), "NULL")
            parts += [f"{', ' * bool(parts)}{column.name}=", value]
        return text.concat(*parts)
