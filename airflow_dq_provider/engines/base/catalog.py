"""What exists in the warehouse, and which of it a user's identifier means."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, ClassVar, TypeVar

from airflow_dq_provider.engines.base.session import Session
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.sql import names
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.relation import Column, Partitioning, Relation
from airflow_dq_provider.sql.types import ColumnType

T = TypeVar("T")


@dataclass(frozen=True)
class TableInfo:
    name: str
    is_view: bool
    row_estimate: int | None = None


@dataclass(frozen=True)
class ForeignKey:
    columns: tuple[str, ...]
    parent: TableName
    #: In the order of `columns`.
    parent_columns: tuple[str, ...]


@dataclass(frozen=True)
class Cascade:
    """A foreign key whose rows the warehouse changes when the columns that it refers to are updated."""

    child: TableName
    columns: tuple[str, ...]
    #: In the order of `columns`.
    parent_columns: tuple[str, ...]
    #: True if the child gets the new values, and False if it gets NULL or its defaults.
    follows: bool
    #: Whether this account sees all of the child's rows.
    is_visible: bool = True


@dataclass(frozen=True)
class UniqueIndex:
    """What no two rows may share. Its SQL names the table's columns without the table."""

    parts: tuple[str, ...]
    #: SQL for the rows that a partial index covers.
    where: str | None = None
    nulls_collide: bool = False


@dataclass(frozen=True)
class DistinctEstimate:
    """What the planner believes of a column."""

    values: float
    rows: float


class Catalog(ABC):
    """Engines supply the queries. Each reads a whole schema at once, so their number never grows with the tables."""

    #: Whether a name may start with a database or project.
    has_databases: ClassVar[bool] = True
    _remembered: dict[tuple[Any, ...], Any] | None = None

    def __init__(self, session: Session) -> None:
        self.session = session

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

    def tables_named(self, schema: SchemaName, name: str) -> list[TableInfo] | None:
        """Those that the name may mean, for engines that can look one up. None has the whole schema listed."""
        return None

    def base_name(self, table: TableName) -> TableName:
        """What a synonym stands for. Any other name stands for itself."""
        return table

    def nested_columns(self, schema: SchemaName) -> dict[str, list[Column]]:
        """Each table's fields inside structs, named by their dotted paths. Fields under an array are left out."""
        return {}

    def primary_key(self, table: TableName) -> list[str]:
        """Its columns in their declared order, enforced or not. Empty for a table that has none."""
        return []

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        """The sets of columns on which the warehouse enforces uniqueness."""
        return ()

    def unique_indexes(self, table: TableName) -> list[UniqueIndex]:
        """The `unique_keys`, and where an engine has them, the indexes on expressions or on some rows."""
        quote = self.session.dialect.quote
        return [UniqueIndex(tuple(quote(exact(name)) for name in sorted(key))) for key in self.unique_keys(table)]

    def foreign_keys(self, table: TableName) -> list[ForeignKey]:
        """Those that the table declares, enforced or not."""
        return []

    def collation(self, table: TableName, column: str) -> str | None:
        """A text column's collation as SQL names it, if different texts can be equal under it."""
        return None

    def cascades(self, table: TableName) -> list[Cascade]:
        """Those that refer to the table."""
        return []

    def partitions(self, schema: SchemaName) -> set[str]:
        """The listed tables that are parts of a partitioned table."""
        return set()

    def lacks_row_identity(self, table: TableName) -> bool:
        """Whether replication would stop updates of the table, and this account may mend that."""
        return False

    def may_have_triggers(self, table: TableName) -> bool:
        """Whether an UPDATE of one column can change others."""
        return self.session.dialect.capabilities.has_triggers

    def storage_of(self, table: TableName) -> str | None:
        """A text that changes when the table is truncated or created anew, where the engine has one."""
        return None

    def has_strayed(self, view: TableName, table: TableName) -> bool:
        """Whether a view made on `table` reads another now. Most warehouses look the name up at each query."""
        return False

    def partitioning(self, table: TableName) -> Partitioning | None:
        """Of a table that refuses a statement with no condition on its partition column."""
        return None

    def distinct_estimates(self, table: TableName) -> dict[str, DistinctEstimate]:
        """By column, where there are statistics. They may be far off, so only the speed may depend on them."""
        return {}

    def result_type(self, type_code: Any) -> ColumnType | None:
        """The type that the driver's code for a column of a result stands for, if that is known."""
        return None

    def result_columns(self, query: str) -> list[tuple[str, ColumnType | None]]:
        """The names and types of a query's columns. It reads no row."""
        alias = self.session.dialect.quote("dq_query")
        with self.session.compiling():
            reply = self.session.execute(f"SELECT * FROM ({query}) AS {alias} WHERE 1 = 0")
        return list(zip_longest(reply.columns, map(self.result_type, reply.type_codes)))

    @contextmanager
    def remembering(self) -> Iterator[None]:
        """In the block each listing is read once, so it must look up no name after changing a definition."""
        outer, self._remembered = self._remembered, self._remembered or {}
        try:
            yield
        finally:
            self._remembered = outer

    def _once(self, read: Callable[..., T], *arguments: Any) -> T:
        known: dict[tuple[Any, ...], T] = {} if self._remembered is None else self._remembered
        if (key := (read, *arguments)) not in known:
            known[key] = read(*arguments)
        return known[key]

    def schema(self, identifier: str) -> SchemaName:
        return self._schema(self._split(identifier, most_parts=1))

    def schema_or_new(self, identifier: str) -> tuple[SchemaName, bool]:
        """The schema and whether it exists."""
        try:
            return self.schema(identifier), True
        except NotFound:
            *database, name = self._split(identifier, most_parts=1)
            return self.new_schema(name, exact(database[0]) if database else None), False

    def new_schema(self, name: str, database: str | None) -> SchemaName:
        return SchemaName(exact(self.session.dialect.fold(name)), database)

    def relation(self, identifier: str) -> Relation:
        return self._describe(*self._table(identifier))

    def name_of(self, identifier: str) -> TableName:
        """That of the `relation`."""
        schema, info = self._table(identifier)
        return TableName(schema, exact(info.name))

    def existing(self, name: TableName) -> Relation | None:
        assert name.schema
        info = self._listed_as(name.schema, name.name)
        return self._describe(name.schema, info) if info else None

    def has(self, name: TableName) -> bool:
        """Whether it is `existing`."""
        assert name.schema
        return self._listed_as(name.schema, name.name) is not None

    def name_or_new(self, identifier: str, default_schema: SchemaName | None = None) -> TableName:
        """The name of a table that may not exist yet. Its schema must, unless it is `default_schema`."""
        *schema_parts, table = self._split(identifier, most_parts=2)
        if default_schema and names.join_name(schema_parts).casefold() in ("", default_schema.name.casefold()):
            schema = default_schema
        else:
            schema = self._schema(schema_parts)
        named = self.tables_named(schema, table)
        found = names.find(table, self.table_names(schema) if named is None else [info.name for info in named], "table")
        dialect = self.session.dialect
        if not found and len(table.encode()) > dialect.capabilities.name_length:
            raise ConfigError(
                f"The name {table!r} is longer than the {dialect.capabilities.name_length} bytes allowed."
            )
        return TableName(schema, exact(found or (table if identifier.rstrip()[-1] in '"`' else dialect.fold(table))))

    def _table(self, identifier: str) -> tuple[SchemaName, TableInfo]:
        *schema_parts, table = self._split(identifier, most_parts=2)
        schema = self._schema(schema_parts)
        named = self._once(self.tables_named, schema, table)
        if named == []:  # the error suggests names, which are cheaper to list than tables
            names.pick(table, self.table_names(schema), "table", str(schema))
        tables = {info.name: info for info in named or self._once(self.tables, schema)}
        return schema, tables[names.pick(table, tables, "table", str(schema))]

    def _listed_as(self, schema: SchemaName, table: str) -> TableInfo | None:
        stored = self.session.dialect.stored_name(table)
        named = self._once(self.tables_named, schema, stored)
        listed = self._once(self.tables, schema) if named is None else named
        return next((info for info in listed if info.name == stored), None)

    def _foreign_keys(self, rows: Iterable[Sequence[Any]], database: str | None = None) -> list[ForeignKey]:
        """From a row for each column: the constraint, the column, and the parent's schema, table and column."""
        pairs = defaultdict(list)
        for constraint, column, schema, table, parent_column in rows:
            parent = TableName(SchemaName(exact(schema), database), exact(table))
            pairs[constraint, parent].append((column, parent_column))
        return [
            ForeignKey(tuple(own for own, _ in names), parent, tuple(theirs for _, theirs in names))
            for (_, parent), names in pairs.items()
        ]

    def _cascades(self, rows: Iterable[Sequence[Any]]) -> list[Cascade]:
        """From a row for each column: as for `_foreign_keys` but with the child's name, then the two flags."""
        by_flags = defaultdict(list)
        for *row, follows, is_visible in rows:
            by_flags[bool(follows), bool(is_visible)].append(row)
        return [
            Cascade(key.parent, key.columns, key.parent_columns, *flags)
            for flags, own in by_flags.items()
            for key in self._foreign_keys(own)
        ]

    def _describe(self, schema: SchemaName, info: TableInfo) -> Relation:
        columns = self._once(self.columns, schema, info.name).get(info.name, ())
        name = TableName(schema, exact(info.name))
        return Relation(name, tuple(columns), info.is_view, self.partitioning(name))

    def _split(self, identifier: str, most_parts: int) -> list[str]:
        parts = names.split_name(identifier)
        if len(parts) > most_parts + self.has_databases:
            raise ConfigError(f"{identifier!r} has too many parts. Put double quotes around a part that holds a dot.")
        return parts

    def _schema(self, parts: list[str]) -> SchemaName:
        wanted = parts[-1] if parts else self._once(self.default_schema)
        if wanted is None:
            raise NotFound("The connection has no default schema. Write schema.table.")
        schemas = {schema.name: schema for schema in self._once(self.schemas, parts[0] if len(parts) > 1 else None)}
        return schemas[names.pick(wanted, schemas, "schema")]
