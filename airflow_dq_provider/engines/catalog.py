"""What exists in the warehouse, and which of it a user's spelling means."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

import sqlalchemy as sa

from airflow_dq_provider.engines import names
from airflow_dq_provider.engines.names import SchemaName, TableName, exact
from airflow_dq_provider.engines.sql import Expr, Table
from airflow_dq_provider.engines.types import ColumnType
from airflow_dq_provider.errors import ConfigError, NotFound

if TYPE_CHECKING:
    from airflow_dq_provider.engines.base import Engine


@dataclass(frozen=True)
class TableInfo:
    name: str
    is_view: bool
    row_estimate: int | None = None


@dataclass(frozen=True)
class Column:
    name: str
    type: ColumnType
    nullable: bool = True


@dataclass(frozen=True)
class Relation:
    """A table or view that exists."""

    name: TableName
    columns: tuple[Column, ...]
    is_view: bool = False

    @cached_property
    def sql(self) -> Table:
        return Table(self.name, (exact(column.name) for column in self.columns))

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    def column(self, spelling: str) -> Column:
        quoted = spelling not in self._by_name and spelling[:1] in ('"', "`")
        wanted = ".".join(names.split_name(spelling)) if quoted else spelling
        return self._by_name[names.pick(wanted, self._by_name, "column", str(self.name))]

    def __getitem__(self, column: Column) -> Expr:
        return self.sql.c[column.name]


class Catalog(ABC):
    """Engines supply the queries. Each reads a whole schema at once, so their number never grows with the tables."""

    #: Whether a name may start with a database or project.
    has_databases: ClassVar[bool] = True

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @abstractmethod
    def default_schema(self) -> str | None:
        """Where a table named without a schema is."""

    @abstractmethod
    def schemas(self, database: str | None = None) -> list[SchemaName]:
        """The schemas of a database, or of the connection's own, with `exact` names."""

    @abstractmethod
    def tables(self, schema: SchemaName) -> list[TableInfo]: ...

    @abstractmethod
    def columns(self, schema: SchemaName, table: str | None = None) -> dict[str, list[Column]]:
        """Each table's and view's columns, in their order."""

    def table_names(self, schema: SchemaName) -> list[str]:
        """For engines that can list them more cheaply than with row estimates."""
        return [info.name for info in self.tables(schema)]

    def nested_columns(self, schema: SchemaName) -> dict[str, list[Column]]:
        """Each table's fields inside structs, named by their dotted paths. Fields under an array are left out."""
        return {}

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        """The sets of columns on which the warehouse enforces uniqueness."""
        return ()

    def has_strayed(self, view: TableName, table: TableName) -> bool:
        """Whether a view made on `table` reads another now. Most warehouses look the name up at each query."""
        return False

    def readable(self, relation: Relation) -> Expr:
        """A condition that keeps every row. Some tables refuse a query that has none on their partition column."""
        return sa.true()

    def schema(self, spelling: str) -> SchemaName:
        return self._schema(self._split(spelling, most_parts=1))

    def schema_or_new(self, spelling: str) -> tuple[SchemaName, bool]:
        """The schema and whether it exists."""
        try:
            return self.schema(spelling), True
        except NotFound:
            *database, name = self._split(spelling, most_parts=1)
            return self.new_schema(name, exact(database[0]) if database else None), False

    def new_schema(self, name: str, database: str | None) -> SchemaName:
        return SchemaName(exact(self.engine.dialect.fold(name)), database)

    def relation(self, spelling: str) -> Relation:
        *schema_parts, table = self._split(spelling, most_parts=2)
        schema = self._schema(schema_parts)
        tables = {info.name: info for info in self.tables(schema)}
        return self._describe(schema, tables[names.pick(table, tables, "table", str(schema))])

    def existing(self, name: TableName) -> Relation | None:
        assert name.schema
        stored = self.engine.dialect.stored_name(name.name)
        info = next((info for info in self.tables(name.schema) if info.name == stored), None)
        return self._describe(name.schema, info) if info else None

    def name_or_new(self, spelling: str, default_schema: SchemaName | None = None) -> TableName:
        """The name of a table that may not exist yet. Its schema must, unless it is `default_schema`."""
        *schema_parts, table = self._split(spelling, most_parts=2)
        if default_schema and names.join_name(schema_parts).casefold() in ("", default_schema.name.casefold()):
            schema = default_schema
        else:
            schema = self._schema(schema_parts)
        found = names.find(table, self.table_names(schema), "table")
        dialect = self.engine.dialect
        if not found and len(table.encode()) > dialect.limits.name_length:
            raise ConfigError(f"The name {table!r} is longer than the {dialect.limits.name_length} bytes allowed.")
        return TableName(schema, exact(found or (table if spelling.rstrip()[-1] in '"`' else dialect.fold(table))))

    def _describe(self, schema: SchemaName, info: TableInfo) -> Relation:
        columns = self.columns(schema, info.name).get(info.name, ())
        return Relation(TableName(schema, exact(info.name)), tuple(columns), info.is_view)

    def _split(self, spelling: str, most_parts: int) -> list[str]:
        parts = names.split_name(spelling)
        if len(parts) > most_parts + self.has_databases:
            raise ConfigError(f"{spelling!r} has too many parts. Put double quotes around a part that holds a dot.")
        return parts

    def _schema(self, parts: list[str]) -> SchemaName:
        wanted = parts[-1] if parts else self.default_schema()
        if wanted is None:
            raise NotFound("The connection has no default schema. Write schema.table.")
        schemas = {schema.name: schema for schema in self.schemas(parts[0] if len(parts) > 1 else None)}
        return schemas[names.pick(wanted, schemas, "schema")]
