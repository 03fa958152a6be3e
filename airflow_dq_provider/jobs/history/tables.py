"""The tables of a merge, and the part that each of their columns plays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.history.periods import Axis, Grain, Period
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.jobs.history.zoning import Zoning
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.functions import dates, text
from airflow_dq_provider.sql.functions.comparisons import has_value, serialised, unchanged
from airflow_dq_provider.sql.functions.text import without_trailing_blanks
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import DOCUMENT, ColumnType, Kind
from airflow_dq_provider.sql.zones import Zones
from airflow_dq_provider.store.base import Store

INCOMPARABLE = frozenset({Kind.ARRAY, Kind.OPAQUE})


@dataclass(frozen=True)
class Field:
    """A key or attribute column of the target, and how the sources' values are fitted to it and compared."""

    #: In the target.
    name: str
    type: ColumnType
    #: In work tables. Positional, so that it cannot clash with a name of ours.
    alias: str
    is_key: bool = False
    #: The target's column is CHAR(n), which cannot record trailing blanks.
    is_padded: bool = False
    zones: Zones = Zones()  # noqa: RUF009 (it is frozen)
    #: Of a key: its case does not count.
    ignores_case: bool = False
    #: Of an attribute: whether a change opens a new version.
    is_tracked: bool = True
    #: Of an attribute: `=` would miss some changes. See `TypeTraits.has_equal_forms`.
    has_equal_forms: bool = False

    @property
    def has_spellings(self) -> bool:
        return self.ignores_case or self.type.collation is not None

    def read(self, value: Expr, found: ColumnType, verbatim: bool = False) -> Expr:
        """The value as the target will hold it, so that a stored row and its source compare as equal.

        Unless it is read `verbatim`, a key comes in a form in which its spellings are equal.
        """
        if self.type.kind is not Kind.TEXT:
            return value if found == self.type else dates.converted(value, found, self.type, self.zones)
        if found.kind is not Kind.TEXT:
            value, found = text.as_text(value, found), DOCUMENT
        if found.padded:
            value = text.without_padding(value)
        elif self.is_padded:
            value = without_trailing_blanks(value)
        value = text.recoded(value, found, self.type)
        if not self.is_key:  # it is never cast to the target's length, which would cut a long text instead of failing
            return value
        value = text.as_text(cast(value, self.type), text.as_read(self.type))
        if self.type.collation and not verbatim:
            return text.collated(value, sa.literal_column(self.type.collation))
        return text.case_specific(text.lower(value) if self.ignores_case and not verbatim else value)

    def null(self) -> Expr:
        return cast(None, self.type).label(self.alias)

    def is_same(self, first: Expr, second: Expr) -> Expr:
        """NULL equals NULL. Case and trailing blanks count."""
        kind = self.type.kind
        if kind in INCOMPARABLE:
            return text.identical(serialised[kind](first), serialised[kind](second), DOCUMENT)
        if kind is Kind.TEXT or self.has_equal_forms:
            return text.identical(first, second, self.type)
        return unchanged(first, second)

    def has_value(self, value: Expr) -> Expr:
        return has_value[self.type.kind](value)


@dataclass(frozen=True, eq=False)
class HistoryTable:
    """A source or the target."""

    relation: Relation
    #: The table's own column for each field of the target.
    key: Mapping[Field, Column]
    attributes: Mapping[Field, Column]
    #: Valid time. None for a current table.
    period: Period | None
    #: System time. None unless the table is bitemporal.
    system_period: Period | None
    keeps_absent_keys: bool = False
    covers_all_time: bool = True
    #: Of a source: which rows are read. None for all.
    where: Expr | None = None
    #: Of the target: the attributes whose columns have yet to be added.
    lacks: Sequence[Field] = ()

    @property
    def name(self) -> TableName:
        return self.relation.name

    @property
    def is_snapshot(self) -> bool:
        return self.period is not None and self.period.end is None

    @cached_property
    def columns(self) -> dict[Field, Column]:
        return {**self.key, **self.attributes}

    @property
    def filter(self) -> Expr:
        return sa.true() if self.where is None else self.where

    def read(self, field: Field, verbatim: bool = False) -> Expr:
        column = self.columns[field]
        return (
            cast(None, field.type) if field in self.lacks else field.read(self.relation[column], column.type, verbatim)
        )

    def read_key(self) -> dict[str, Expr]:
        """By the names that the fields have in work tables."""
        return {field.alias: self.read(field) for field in self.key}

    def read_attributes(self) -> dict[str, Expr]:
        return {field.alias: self.read(field) for field in self.attributes}


@dataclass(frozen=True, eq=False)
class BoundMerge:
    """A merge's arguments, bound to the warehouse's tables and to the moment that the run speaks for."""

    store: Store
    spec: HistoryMerge
    sources: Sequence[HistoryTable]
    #: As it is, or as it will be created.
    target: HistoryTable
    target_exists: bool
    valid_time: Axis
    system_time: Axis
    #: In UTC, without a zone.
    as_of: datetime
    zoning: Zoning

    @property
    def valid_grain(self) -> Grain:
        return self.valid_time.grain

    @property
    def system_grain(self) -> Grain:
        return self.system_time.grain

    @property
    def engine(self) -> Engine:
        return self.store.engine

    @property
    def key_aliases(self) -> list[str]:
        return [field.alias for field in self.target.key]

    @property
    def today(self) -> Expr:
        """`as_of` in valid time."""
        return self.valid_time.at(self.as_of)

    @property
    def now(self) -> Expr:
        """`as_of` in system time."""
        return self.system_time.at(self.as_of)
