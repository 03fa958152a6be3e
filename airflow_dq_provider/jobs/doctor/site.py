"""A schema of the doctor's own, with an awkward table and a store, so that the real store hears of none of its jobs."""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import BadSql, ConfigError, WarehouseError
from airflow_dq_provider.sql.expressions import Expr, Table
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import DATE, INTEGER, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.store.base import Store

DAY = date(2024, 1, 2)
#: id, code, customer, booked, ends, amount, phone and status. Two codes differ only in case, and one is NULL.
ROWS: list[list[Any]] = [
    [1, "ab", 1, datetime(2024, 1, 2, 10), date(2024, 6, 1), -5, "55 12", 0],
    [2, "AB", 1, datetime(2024, 1, 2, 11), date(9999, 1, 1), 10, "none", 0],
    [3, "cd", 2, datetime(2024, 1, 2, 12), date(2024, 6, 1), 20, "NONE", 0],
    [4, None, 3, datetime(2024, 1, 2, 13), date(2024, 6, 1), 30, None, 0],
    [5, "ef", 4, datetime(2024, 1, 1, 23, 59, 59), date(2024, 6, 1), 45, "né", 0],
]


class Site:
    def __init__(self, engine: Engine, beside: SchemaName, given: str | None) -> None:
        """`given` is an empty schema to use. Without it, one is made beside the store."""
        self.engine, self.awkward, self.is_own = engine, engine.dialect.awkward, not given
        catalog = engine.catalog
        new_name = f"dq_doctor_{secrets.token_hex(4)}"
        self.schema = catalog.schema(given) if given else catalog.new_schema(new_name, beside.database)
        if given and catalog.table_names(self.schema):
            raise ConfigError(f"The scratch schema {self.schema} must be empty, because all in it is dropped.")

    @cached_property
    def store(self) -> Store:
        return Store(self.engine, str(self.schema))

    @cached_property
    def feed(self) -> Relation:
        return self.engine.catalog.relation(self.identifier("feed"))

    def name(self, table: str) -> TableName:
        return TableName(self.schema, table)

    def identifier(self, table: str) -> str:
        return str(self.name(self.engine.dialect.fold(table)))

    def create_schema(self) -> None:
        if self.is_own:
            self.engine.execute(self.engine.dialect.create_schema(self.schema))

    def fill(self) -> None:
        """The table `feed`, the view `recent` over it and, where the warehouse has them, the synonym `alias`."""
        engine, dialect, awkward = self.engine, self.engine.dialect, self.awkward
        text = ColumnType(Kind.TEXT, length=20)
        columns = {
            "id": INTEGER,
            "code": replace(text, native=awkward.key_type),
            "customer": INTEGER,
            "booked": replace(TIMESTAMP, native=awkward.time_type),
            "ends": DATE,
            "amount": INTEGER,
            "phone": replace(text, native=awkward.text_type),
            "status": INTEGER,
            **{name: ColumnType(Kind.OPAQUE, native) for name, (native, _) in awkward.others.items()},
        }
        engine.execute(dialect.create_table(self.name("feed"), columns, ["id"]) + awkward.options)
        head = dialect.insert_into(Table(self.name("feed"), columns))
        for row in ROWS:
            # The time as text, since a literal's fraction would have to be cut.
            cells = [dialect.literal(str(cell) if isinstance(cell, datetime) else cell) for cell in row]
            engine.execute(f"{head} VALUES ({', '.join([*cells, *(sql for _, sql in awkward.others.values())])})")
        engine.execute(dialect.create_view(self.name("recent"), sa.select(self.feed.sql)))
        if awkward.synonym:
            engine.execute(awkward.synonym[0].format(*map(dialect.table_name, map(self.name, ["alias", "feed"]))))

    def column(self, name: str) -> Expr:
        return self.feed[self.feed.column(name)]

    def values(self, name: str) -> list[Any]:
        return [
            value for (value,) in self.engine.execute(sa.select(self.column(name)).order_by(self.column("id"))).rows
        ]

    def set(self, id_: int, name: str, value: Any) -> None:
        self.engine.execute(sa.update(self.feed.sql).where(self.column("id") == id_).values({self.column(name): value}))

    def clear(self) -> None:
        engine, dialect = self.engine, self.engine.dialect
        engine.resume()
        if self.awkward.synonym:
            with suppress(BadSql):  # it may not have been made
                engine.execute(self.awkward.synonym[1].format(dialect.table_name(self.name("alias"))))
        self._drop_objects()
        if self.is_own:
            engine.execute(self.awkward.drop_schema.format(dialect.table_name(self.schema)))

    def _drop_objects(self) -> None:
        """In rounds, because some warehouses keep a view that another reads."""
        dialect, left = self.engine.dialect, self.engine.catalog.tables(self.schema)
        while left:
            refusal = None
            for info in sorted(left, key=lambda info: not info.is_view):
                drop = dialect.drop_view if info.is_view else dialect.drop_table
                try:
                    self.engine.execute(drop(self.name(exact(info.name))))
                except WarehouseError as error:
                    refusal = error
            before, left = len(left), self.engine.catalog.tables(self.schema) if refusal else []
            if refusal and len(left) == before:
                raise refusal
