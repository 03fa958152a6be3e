"""The tables that each checked table has to itself. They hold its key, so they cannot be shared."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import INTEGER, NAME, TEXT, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.store.base import Store, StoreView

ERROR_COLUMNS = {
    **dict.fromkeys(["dq_rule_id", "dq_column", "dq_code", "dq_severity"], NAME),
    "dq_value": TEXT,
    "dq_run_id": NAME,
    **dict.fromkeys(["dq_found_at", "dq_resolved_at"], TIMESTAMP),
    **dict.fromkeys(["dq_resolution", "dq_resolved_by"], NAME),
    "dq_waiver_reason": TEXT,
    "dq_waiver_ended_at": TIMESTAMP,
    "dq_fingerprint": NAME,
}


def numbered(prefix: str, columns: Sequence[Column]) -> dict[str, ColumnType]:
    """Positional names, which cannot clash with a name in users' SQL."""
    return {f"dq_{prefix}{position}": column.type for position, column in enumerate(columns)}


def waiver_in_force(errors: sa.FromClause) -> Expr:
    return sa.and_(errors.c.dq_resolution == "waived", errors.c.dq_waiver_ended_at.is_(None))


@dataclass(frozen=True)
class Part:
    name: TableName
    columns: Mapping[str, ColumnType]
    index: Sequence[str]

    @cached_property
    def sql(self) -> Table:
        return Table(self.name, self.columns)


class Ledger:
    def __init__(self, store: Store, key: Sequence[Column], error_table: TableName, suffix: str) -> None:
        self.store = store
        self.key = key
        own_key = {exact(column.name): column.type for column in key}
        keys = numbered("k", key)

        def part(kind: str, columns: Mapping[str, ColumnType]) -> Part:
            return Part(TableName(store.schema, f"dq_{kind}_{suffix}"), {**keys, **columns}, list(keys))

        self.errors = Part(error_table, {**own_key, **ERROR_COLUMNS}, list(own_key))
        #: Each held key and the key that blocks it, as of the last run.
        self.holds = part("holds", numbered("b", key))
        #: The late arrivals and the releases of each run, so that a retry counts them too.
        self.trail = part("trail", {"dq_run_id": NAME, "dq_event": NAME, "dq_rows": INTEGER})
        #: Stands in for the status column of a table that has none.
        self.states = part("states", {"dq_status": INTEGER, "dq_rows": INTEGER})
        self.held_view = StoreView(f"dq_held_{suffix}", lambda _: self._held_rows())

    def key_of(self, errors: sa.FromClause) -> list[Expr]:
        return [errors.c[column.name] for column in self.key]

    def existing(self, part: Part) -> Relation | None:
        """The part as it is in the warehouse. Refuses a table of that name that was made for something else."""
        engine = self.store.engine
        found = engine.catalog.existing(part.name)
        if found:
            names = {column.name for column in found.columns}
            wanted = {engine.dialect.stored_name(name) for name in part.columns}
            if not wanted <= names:
                raise ConfigError(
                    f"{part.name} exists but lacks the columns {', '.join(sorted(wanted - names))}, so it was not "
                    "made for this table and key. Name another `error_table`."
                )
        return found

    def has_open_null_key(self) -> bool:
        errors = self.errors.sql
        has_null = sa.or_(*(value.is_(None) for value in self.key_of(errors)))
        search = any_row(errors, errors.c.dq_resolved_at.is_(None), has_null)
        return bool(self.existing(self.errors) and self.store.engine.execute(search).rows)

    def create(self, with_states: bool) -> None:
        engine, dialect = self.store.engine, self.store.engine.dialect
        found = {
            part.name: (part, self.existing(part))
            for part in (self.errors, self.holds, self.trail, *[self.states] * with_states)
        }
        retypes = [
            statement for part, relation in found.values() if relation for statement in self._retypes(part, relation)
        ]
        if retypes and self._has_held_view():
            engine.execute(dialect.drop_view(self.store.name(self.held_view)))
        for statement in retypes:
            engine.execute(statement)
        for part, relation in found.values():
            if not relation:
                self.store.create(dialect.create_table(part.name, part.columns, part.index))
        if not self._has_held_view():
            self.store.create(dialect.create_view(self.store.name(self.held_view), self._held_rows()))

    def _has_held_view(self) -> bool:
        return self.store.engine.catalog.existing(self.store.name(self.held_view)) is not None

    def _retypes(self, part: Part, found: Relation) -> Iterator[str]:
        """What gives the stored keys the types that the table's key has now, provided that none of them changes."""
        engine = self.store.engine
        for name, wanted in part.columns.items():
            column = found.column(engine.dialect.stored_name(name))
            if not wanted.native or wanted.native == column.type.native or _holds_all_values(column.type, wanted):
                continue
            there_and_back = cast(cast(found[column], wanted), column.type)
            with suppress(BadSql):
                if not engine.execute(any_row(found.sql, there_and_back != found[column])).rows:
                    yield engine.dialect.retype_column(part.name, name, wanted)
                    continue
            raise ConfigError(
                f"The key is now {wanted.native}, which cannot hold every {column.type.native} in the column "
                f"{column.name!r} of {part.name}. Delete those rows there, or name another `error_table`."
            )

    def _held_rows(self) -> Query:
        # Reads the store alone. A view on the user's table would stop PostgreSQL from dropping or altering it.
        holds, errors = self.holds.sql, self.errors.sql
        blockers = [holds.c[name] for name in numbered("b", self.key)]
        room = self.store.engine.dialect.capabilities.name_length

        def blocker_name(column: Column, position: int) -> str:
            name = f"dq_blocker_{column.name.lower()}"
            distinct = [other.name.lower() for other in self.key].count(column.name.lower()) == 1
            return name if distinct and len(name.encode()) <= room else f"dq_blocker_{position + 1}"

        def joined_on(equal: Callable[[Expr, Expr], Expr]) -> Select:
            return (
                sa.select(
                    *(holds.c[f"dq_k{i}"].label(exact(column.name)) for i, column in enumerate(self.key)),
                    *(blockers[i].label(blocker_name(column, i)) for i, column in enumerate(self.key)),
                    *errors.c["dq_rule_id", "dq_column", "dq_code", "dq_value", "dq_found_at"],
                )
                .select_from(holds.join(errors, sa.and_(*map(equal, blockers, self.key_of(errors)))))
                .where(errors.c.dq_resolved_at.is_(None), errors.c.dq_severity == "error")
            )

        # The join that matches NULLs is slow on some engines, so it sees only the keys that have one.
        have_nulls = (sa.or_(*(value.is_(None) for value in key)) for key in (blockers, self.key_of(errors)))
        return sa.union_all(joined_on(operator.eq), joined_on(same).where(*have_nulls))


def _holds_all_values(stored: ColumnType, wanted: ColumnType) -> bool:
    """Narrowing would cut the keys of past errors."""
    if stored.kind is wanted.kind is Kind.DECIMAL and stored.precision and wanted.precision:
        more_places = (stored.scale or 0) - (wanted.scale or 0)
        return 0 <= more_places <= stored.precision - wanted.precision
    both_text = stored.kind is wanted.kind is Kind.TEXT and not stored.padded
    return both_text and (stored.length is None or (wanted.length is not None and stored.length >= wanted.length))
