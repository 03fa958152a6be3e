"""The tables and views of a store's schema: how they are declared, created and added to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect, Engine, Row, retry_conflicts
from airflow_dq_provider.errors import AlreadyExists, PermissionDenied
from airflow_dq_provider.sql.expressions import Query, Table
from airflow_dq_provider.sql.names import SchemaName, TableName, join_name
from airflow_dq_provider.sql.types import DOCUMENT, ColumnType


@dataclass(frozen=True)
class StoreTable:
    name: str
    columns: Mapping[str, ColumnType]
    #: The columns by which rows are looked up and spread.
    index: Sequence[str] = ()


@dataclass(frozen=True)
class StoreView:
    name: str
    query: Callable[[StoreSchema], Query]
    #: Tables that it reads, and that the job which creates it may not have created yet.
    needs: Sequence[StoreTable] = ()


StoreObject = StoreTable | StoreView


def now() -> datetime:
    return stored_time(datetime.now(UTC))


def stored_time(moment: datetime) -> datetime:
    """The store's times are in UTC and carry no zone, because HANA has no zoned type."""
    return moment.astimezone(UTC).replace(tzinfo=None)


def table_label(row: Row) -> str:
    """The user's table that a row of the store is about."""
    return join_name([*row["schema_name"].split("."), row["table_name"]])


def latest(log: sa.FromClause, by: Sequence[str]) -> Query:
    """Of each group in an append-only table, the rows that were logged last. It may hold no large object."""
    recency = sa.func.rank().over(partition_by=[log.c[name] for name in by], order_by=log.c.logged_at.desc())
    ranked = sa.select(log, recency.label("dq_recency")).subquery("dq_ranked")
    # PostgreSQL expects `= 1` to keep one row in 200, and would then join the result with nested loops.
    return sa.select(*(ranked.c[column.name] for column in log.c)).where(ranked.c.dq_recency <= 1)


def latest_try(name: str, log: StoreTable, by: Sequence[str] = ("dq_run_id",)) -> StoreView:
    return StoreView(name, lambda store: store.latest(log, by))


class StoreSchema:
    """The objects as they are, whatever their format. Jobs and pages use `Store`."""

    def __init__(self, engine: Engine, schema: SchemaName, exists: bool = True) -> None:
        self.engine = engine
        self.schema = schema
        self._exists = exists
        self._objects = set(engine.catalog.table_names(schema)) if exists else set()

    def has(self, item: StoreObject | str) -> bool:
        """As of when the store was opened, or since by this session."""
        return self.engine.dialect.stored_name(item if isinstance(item, str) else item.name) in self._objects

    def name(self, item: StoreObject) -> TableName:
        return TableName(self.schema, item.name)

    def identifier(self, name: TableName) -> str:
        """The name as users would type it."""
        return str(TableName(name.schema, self.engine.dialect.stored_name(name.name)))

    def table(self, item: StoreObject) -> Table:
        if isinstance(item, StoreTable):
            return Table(self.name(item), item.columns)
        columns = item.query(self).selected_columns
        view = Table(self.name(item), columns.keys())
        sources = ((name, source) for name, column in columns.items() for source in column.base_columns)
        stored = ((name, source) for name, source in sources if isinstance(getattr(source, "table", None), Table))
        view.types = {
            name: source.table.types[source.name] for name, source in stored if source.name in source.table.types
        }
        return view

    def latest(self, log: StoreTable, by: Sequence[str]) -> Query:
        """`latest` for whole rows of a log. If it has large objects, `by` must never be NULL."""
        rows = self.table(log)
        if DOCUMENT not in log.columns.values() or self.engine.dialect.capabilities.renders_documents:
            return latest(rows, by)
        # A join, because a window function sorts whole rows, and a large object cannot be sorted.
        group = rows.c[*by]
        last = (
            sa.select(*group, sa.func.max(rows.c.logged_at).label("logged_at")).group_by(*group).subquery("dq_newest")
        )
        return sa.select(rows).join_from(rows, last, sa.and_(*(rows.c[each.name] == each for each in last.c)))

    def read(self, needs: StoreObject, query: Query) -> list[Row]:
        """No rows if the job that creates `needs` has never run."""
        return self.engine.fetch(query) if self.has(needs) else []

    def read_all(self, item: StoreTable, *columns: str) -> list[Row]:
        """Every row of a small table, in no order."""
        table = self.table(item)
        return self.engine.fetch_or_list(table, sa.select(*table.c[*columns])) if self.has(item) else []

    def create_missing(self, *items: StoreObject) -> None:
        """And the schema itself."""
        dialect = self.engine.dialect
        if not self._exists:
            self.create(dialect.create_schema(self.schema))
            self._exists = True
        for item in items:
            if self.has(item):
                continue
            if isinstance(item, StoreTable):
                self.create(dialect.create_table(self.name(item), item.columns, item.index))
            else:
                self.create_missing(*item.needs)
                self.create(dialect.create_view(self.name(item), item.query(self)))
            self._objects.add(dialect.stored_name(item.name))

    def create(self, statement: str) -> None:
        """Run a CREATE that another run may be sending too."""
        try:
            with suppress(AlreadyExists):
                self.execute(statement)
        except PermissionDenied as denied:
            raise PermissionDenied(
                f"Cannot create the store's objects in {self.schema}: {denied}. Create that schema and let this "
                "account create tables and views in it, or name another `store_schema`."
            ) from denied

    def append(self, item: StoreTable, rows: Sequence[Mapping[str, Any]]) -> None:
        """Add rows. Columns left out are NULL, `logged_at` is filled in, and text is cut to its column's length."""
        for statement in self.inserts(item, rows):
            self.execute(statement)

    def append_together(self, *batches: tuple[StoreTable, Sequence[Mapping[str, Any]]]) -> None:
        """As `append`, for each table in turn. They share one request or job where they can."""
        statements = [statement for item, rows in batches for statement in self.inserts(item, rows)]
        capabilities = self.engine.dialect.capabilities
        fit = sum(len(statement.encode()) for statement in statements) < capabilities.statement_bytes * 0.9
        if capabilities.takes_batches and fit:
            self.execute(";\n".join(statements))
        elif capabilities.bills_statements and len(statements) > 1 and fit:
            plan = self.engine.plan(self.schema)
            for statement in statements:
                plan.dml("Log", statement)
            self.engine.run(plan)
        else:
            for statement in statements:
                self.execute(statement)

    def inserts(self, item: StoreTable, rows: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        """The statements of `append`, for a plan."""
        stamp = {"logged_at": now()}
        stamped = ({**stamp, **row} for row in rows)
        dialect = self.engine.dialect
        values = [[_fitted(dialect, row.get(name), type_) for name, type_ in item.columns.items()] for row in stamped]
        return dialect.insert_rows(self.table(item), values)

    def execute(self, statement: sa.ClauseElement | str) -> None:
        """A statement of its own, sent again if another writer was in the way."""
        retry_conflicts(lambda: self.engine.execute(statement), self.engine.options.lock_timeout)


def _fitted(dialect: Dialect, value: Any, column_type: ColumnType) -> Any:
    if isinstance(value, datetime) and value.tzinfo:
        return stored_time(value)
    return dialect.fitted(value, column_type.length) if isinstance(value, str) and column_type.length else value
