"""The store's schema: its format version, and the creation of its objects on first use."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine, retry_conflicts
from airflow_dq_provider.errors import AlreadyExists, ConfigError, PermissionDenied
from airflow_dq_provider.sql.expressions import Query, Table
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import INTEGER, ColumnType

#: Raise it, with a migration, when an existing object changes. A new object needs neither: it is created on first use.
FORMAT_VERSION = 1


@dataclass(frozen=True)
class StoreTable:
    name: str
    columns: Mapping[str, ColumnType]
    #: The columns by which rows are looked up and spread.
    index: Sequence[str] = ()


@dataclass(frozen=True)
class StoreView:
    name: str
    query: Callable[[Store], Query]


_FORMAT = StoreTable("dq_store", {"format_version": INTEGER})


def now() -> datetime:
    """The store's times are in UTC and carry no zone, because HANA has no zoned type."""
    return datetime.now(UTC).replace(tzinfo=None)


def latest(log: sa.FromClause, by: Sequence[str]) -> Query:
    """Of each group in an append-only table, the rows that were logged last."""
    recency = sa.func.rank().over(partition_by=[log.c[name] for name in by], order_by=log.c.logged_at.desc())
    ranked = sa.select(log, recency.label("dq_recency")).subquery("dq_ranked")
    # PostgreSQL expects `= 1` to keep one row in 200, and would then join the result with nested loops.
    return sa.select(*(ranked.c[column.name] for column in log.c)).where(ranked.c.dq_recency <= 1)


def latest_try(name: str, log: StoreTable, by: Sequence[str] = ("dq_run_id",)) -> StoreView:
    return StoreView(name, lambda store: latest(store.table(log), by))


class Store:
    """Opening one changes nothing. `ensure` creates."""

    def __init__(self, engine: Engine, schema: str = "dq") -> None:
        self.engine = engine
        self.schema, self._schema_exists = engine.catalog.schema_or_new(schema)
        self._objects = set(engine.catalog.table_names(self.schema)) if self._schema_exists else set()
        self._version = self._read_version() if self.has(_FORMAT) else None

    def has(self, item: StoreTable | StoreView) -> bool:
        return self.engine.dialect.stored_name(item.name) in self._objects

    def name(self, item: StoreTable | StoreView) -> TableName:
        return TableName(self.schema, item.name)

    def identifier(self, name: TableName) -> str:
        """The name as users would type it."""
        return str(TableName(name.schema, self.engine.dialect.stored_name(name.name)))

    spelling = identifier  # its released name

    def table(self, item: StoreTable | StoreView) -> Table:
        columns = item.columns if isinstance(item, StoreTable) else item.query(self).selected_columns.keys()
        return Table(self.name(item), columns)

    def ensure(self, *items: StoreTable | StoreView) -> None:
        dialect = self.engine.dialect
        if not self._schema_exists:
            self.create(dialect.create_schema(self.schema))
            self._schema_exists = True
        for item in (_FORMAT, *items):
            if self.has(item):
                continue
            if isinstance(item, StoreTable):
                self.create(dialect.create_table(self.name(item), item.columns, item.index))
            else:
                self.create(dialect.create_view(self.name(item), item.query(self)))
            self._objects.add(dialect.stored_name(item.name))
        if self._version is None:
            self.append(_FORMAT, [{"format_version": FORMAT_VERSION}])
            self._version = FORMAT_VERSION

    def create(self, statement: str) -> None:
        """Run a CREATE that another run may be sending too."""
        try:
            with suppress(AlreadyExists):
                self._execute(statement)
        except PermissionDenied as denied:
            raise PermissionDenied(
                f"Cannot create the store's objects in {self.schema}: {denied}. Create that schema and let this "
                "account create tables and views in it, or name another `store_schema`."
            ) from denied

    def append(self, item: StoreTable, rows: Sequence[Mapping[str, Any]]) -> None:
        """Add rows. Columns left out are NULL, `logged_at` is filled in, and text is cut to its column's length."""
        stamp = {"logged_at": now()}
        stamped = ({**stamp, **row} for row in rows)
        values = [[_fitted(row.get(name), type_) for name, type_ in item.columns.items()] for row in stamped]
        for statement in self.engine.dialect.insert_rows(self.table(item), values):
            self._execute(statement)

    def _execute(self, statement: str) -> None:
        retry_conflicts(lambda: self.engine.execute(statement), self.engine.options.lock_timeout)

    def _read_version(self) -> int | None:
        newest = sa.func.max(self.table(_FORMAT).c.format_version).label("dq_version")
        version: int | None = self.engine.fetch(sa.select(newest))[0]["dq_version"]
        if version is not None and version > FORMAT_VERSION:
            raise ConfigError(
                f"The store in {self.schema} has format {version}, and this release reads up to {FORMAT_VERSION}. "
                "Upgrade airflow-dq-provider."
            )
        return version


def _fitted(value: Any, column_type: ColumnType) -> Any:
    if isinstance(value, datetime) and value.tzinfo:
        return value.astimezone(UTC).replace(tzinfo=None)
    return value[: column_type.length] if isinstance(value, str) else value
