"""The state tables: those that each checked table has to itself. They hold its key, so they cannot be shared."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast
from airflow_dq_provider.sql.functions.comparisons import same_key
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import INTEGER, NAME, ColumnType, Kind
from airflow_dq_provider.store import error_columns
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.error_columns import ADDED_COLUMNS, ADDED_TO_HOLDS, ERROR_COLUMNS
from airflow_dq_provider.store.registry import ObjectKind

#: What an open error says about its row. It follows the row and the rule for as long as it is open.
ERROR_DETAILS = ("dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition")

#: The prefixes of positional columns: a row's key, its `hold_by` and `order_by` values, and its blocker's key.
KEY, GROUP, ORDER, BLOCKER = "dq_k", "dq_h", "dq_o", "dq_b"
_ADDED = {*ADDED_COLUMNS, *ADDED_TO_HOLDS}


class Event(StrEnum):
    """What the event log records of a key."""

    LATE = "late"
    RELEASED = "released"
    #: A trigger took it out of the run's window or filter.
    MOVED = "moved"
    #: It is failed, and a trigger changed its place in its group.
    REORDERED = "reordered"


def numbered(prefix: str, columns: Sequence[Column]) -> dict[str, ColumnType]:
    """Positional names, which cannot clash with a name in users' SQL."""
    return {f"{prefix}{position}": column.type for position, column in enumerate(columns)}


def state_table_name(store: Store, kind: str, suffix: str) -> TableName:
    return TableName(store.schema, f"dq_{kind}_{suffix}")


def blocker_names(store: Store, key: Sequence[str]) -> list[str]:
    """The held view's columns for the blocker's key. One that would clash or be too long is numbered."""
    names, room = [f"dq_blocker_{name.lower()}" for name in key], store.engine.dialect.capabilities.name_length
    return [
        name if names.count(name) == 1 and len(name.encode()) <= room else f"dq_blocker_{number}"
        for number, name in enumerate(names, 1)
    ]


@dataclass(frozen=True)
class StateTable:
    name: TableName
    columns: Mapping[str, ColumnType]
    #: The columns that hold the checked table's key.
    index: Sequence[str]

    @cached_property
    def sql(self) -> Table:
        return Table(self.name, self.columns)

    @property
    def key(self) -> list[Expr]:
        return [self.sql.c[name] for name in self.index]


@dataclass(frozen=True)
class StateTables:
    """What the store keeps about one checked table between runs. The tables need not exist before `create`."""

    store: Store
    key: Sequence[Column]
    #: What their names end in.
    suffix: str
    errors: StateTable
    #: Each held key and the key that blocks it, as of the last run.
    holds: StateTable
    #: The event log: the late rows, moved rows and releases of each run, so that a retry counts them too.
    events: StateTable
    #: Stands in for the status column of a table that has none.
    statuses: StateTable
    #: Whether this run has been through `create`.
    is_created: bool = False

    @classmethod
    def named(cls, store: Store, key: Sequence[Column], error_table: TableName, suffix: str) -> Self:
        own_key = {exact(column.name): column.type for column in key}
        keys = numbered(KEY, key)

        def keyed(kind: str, columns: Mapping[str, ColumnType]) -> StateTable:
            return StateTable(state_table_name(store, kind, suffix), {**keys, **columns}, list(keys))

        return cls(
            store,
            key,
            suffix,
            errors=StateTable(error_table, {**own_key, **ERROR_COLUMNS, **ADDED_COLUMNS}, list(own_key)),
            holds=keyed("holds", {**numbered(BLOCKER, key), **ADDED_TO_HOLDS}),
            events=keyed("trail", {"dq_run_id": NAME, "dq_event": NAME, "dq_rows": INTEGER}),
            statuses=keyed("states", {"dq_status": INTEGER, "dq_rows": INTEGER}),
        )

    @property
    def held_view(self) -> TableName:
        return TableName(self.store.schema, f"dq_held_{self.suffix}")

    def readable(self, table: StateTable) -> sa.FromClause:
        """The table for those that only read it, and so cannot add the columns that it lacks."""
        found = self.existing(table)
        added = {name: type_ for name, type_ in table.columns.items() if name in _ADDED}
        if not (lacking := error_columns.lacking(found, added) if found else []):
            return table.sql
        present = (column for column in table.sql.c if column.name not in lacking)
        blank = (cast(None, added[name]).label(name) for name in lacking)
        return sa.select(*present, *blank).subquery("dq_errors" if table is self.errors else "dq_holds")

    def with_stand_ins(self, plan: Plan, with_statuses: bool) -> Self:
        """For a dry run, which reads an empty work table in place of each one that does not exist yet."""

        def or_empty(table: StateTable, name: str) -> StateTable:
            if self.existing(table):
                return table
            return replace(table, name=plan.values_table(name, f"Stand in for {table.name}", table.columns).full_name)

        errors = or_empty(self.errors, "no_errors")
        if errors is self.errors and (completed := self.readable(errors)) is not errors.sql:
            copy = plan.create_from_query("old_errors", f"Stand in for {errors.name}", sa.select(completed))
            errors = replace(errors, name=copy.full_name)
        return replace(
            self,
            statuses=or_empty(self.statuses, "no_states") if with_statuses else self.statuses,
            errors=errors,
            events=or_empty(self.events, "no_trail"),
        )

    def existing(self, table: StateTable) -> Relation | None:
        """The table as it is in the warehouse. Refuses a table of that name that was made for something else."""
        engine = self.store.engine
        found = engine.catalog.existing(table.name)
        if found:
            names = {column.name for column in found.columns}
            wanted = {engine.dialect.stored_name(name) for name in table.columns if name not in _ADDED}
            if not wanted <= names:
                raise ConfigError(
                    f"{table.name} exists but lacks the columns {', '.join(sorted(wanted - names))}, so it was not "
                    "made for this table and key. Name another `error_table`."
                )
        return found

    def has(self, table: StateTable) -> bool:
        return (self.is_created and table is not self.statuses) or self.existing(table) is not None

    def open_null_keys(self) -> Select:
        errors = self.errors.sql
        has_null = sa.or_(*(value.is_(None) for value in self.errors.key))
        return sa.select(sa.literal(1).label("dq_one")).where(errors.c.dq_resolved_at.is_(None), has_null)

    def has_open_null_key(self) -> bool:
        return self.has(self.errors) and bool(self.store.engine.execute(self.open_null_keys().limit(1)).rows)

    def create(self, owner: TableName, with_statuses: bool) -> Self:
        """Create what is missing for the checked table `owner`, and follow its key's types."""
        engine, dialect = self.store.engine, self.store.engine.dialect
        wanted = {ObjectKind.ERRORS: self.errors, ObjectKind.HOLDS: self.holds, ObjectKind.EVENT_LOG: self.events}
        wanted |= {ObjectKind.STATUSES: self.statuses} if with_statuses else {}
        found = {kind: (table, self.existing(table)) for kind, table in wanted.items()}
        has_held_view = engine.catalog.has(self.held_view)
        retypes = [
            statement for table, relation in found.values() if relation for statement in self._retypes(table, relation)
        ]
        if retypes and has_held_view:
            engine.execute(dialect.drop_view(self.held_view))
        for statement in retypes:
            engine.execute(statement)
        for kind, (table, relation) in found.items():
            if not relation:
                creation = dialect.create_table(table.name, table.columns, table.index)
                self.store.create_for(owner, kind, table.name, creation)
            else:
                error_columns.upgrade(self.store, kind, relation)
        if retypes or not has_held_view:
            creation = dialect.create_view(self.held_view, self._held_rows())
            self.store.create_for(owner, ObjectKind.HELD_VIEW, self.held_view, creation)
        return replace(self, is_created=True)

    def _retypes(self, table: StateTable, found: Relation) -> Iterator[str]:
        """What gives the stored keys the types that the table's key has now, provided that none of them changes."""
        engine = self.store.engine
        for name, wanted in table.columns.items():
            if not wanted.native:
                continue
            column = found.column(engine.dialect.stored_name(name))
            if wanted.native == column.type.native or _holds_all_values(column.type, wanted):
                continue
            there_and_back = cast(cast(found[column], wanted, column.type), column.type, wanted)
            with suppress(BadSql):
                if not engine.execute(any_row(found.sql, there_and_back != found[column])).rows:
                    yield engine.dialect.retype_column(table.name, name, wanted)
                    continue
            raise ConfigError(
                f"The key is now {wanted.native}, which cannot hold every {column.type.native} in the column "
                f"{column.name!r} of {table.name}. Delete those rows there, or name another `error_table`."
            )

    def _held_rows(self) -> Query:
        # Reads the store alone. A view on the user's table would stop PostgreSQL from dropping or altering it.
        holds, errors = self.holds.sql, self.errors.sql
        blockers = [holds.c[name] for name in numbered(BLOCKER, self.key)]
        types = [column.type for column in self.key]
        labels = blocker_names(self.store, [column.name for column in self.key])

        def joined_on(equal: Callable[[Expr, Expr, ColumnType], Expr]) -> Select:
            return (
                sa.select(
                    *(self.holds.key[i].label(exact(column.name)) for i, column in enumerate(self.key)),
                    *(blocker.label(label) for blocker, label in zip(blockers, labels, strict=True)),
                    *errors.c["dq_rule_id", "dq_column", "dq_code", "dq_value", "dq_found_at"],
                )
                .select_from(holds.join(errors, sa.and_(*map(equal, blockers, self.errors.key, types))))
                .where(errors.c.dq_resolved_at.is_(None), errors.c.dq_severity == "error")
            )

        # The join that matches NULLs is slow on some engines, so it sees only the keys that have one.
        have_nulls = (sa.or_(*(value.is_(None) for value in key)) for key in (blockers, self.errors.key))
        return sa.union_all(joined_on(lambda first, second, _: first == second), joined_on(same_key).where(*have_nulls))


def _holds_all_values(stored: ColumnType, wanted: ColumnType) -> bool:
    """Narrowing would cut the keys of past errors."""
    if stored.kind is wanted.kind is Kind.DECIMAL and stored.precision and wanted.precision:
        more_places = (stored.scale or 0) - (wanted.scale or 0)
        return 0 <= more_places <= stored.precision - wanted.precision
    both_text = stored.kind is wanted.kind is Kind.TEXT and not stored.padded
    return both_text and (stored.length is None or (wanted.length is not None and stored.length >= wanted.length))
