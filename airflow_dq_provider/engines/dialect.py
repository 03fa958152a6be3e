"""How an engine spells names, values and statements, and its limits. Needs no connection."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql.base import PGDialect
from sqlalchemy.engine.default import DefaultDialect

from airflow_dq_provider.engines import patterns
from airflow_dq_provider.engines.compiler import private_dialect
from airflow_dq_provider.engines.names import SchemaName, TableName
from airflow_dq_provider.engines.sql import Expr, Query, Select, Table
from airflow_dq_provider.engines.types import FLOAT, ColumnType, Kind
from airflow_dq_provider.errors import ConfigError

STANDARD_QUOTED_TOKEN = r"'(?:[^']|'')*+'" + r'|"(?:[^"]|"")*+"'
POSTGRES_QUOTED_TOKEN = (
    r"[eE]'(?:[^'\\]|\\.|'')*+'|\$(?P<tag>(?:[^\W\d]\w*)?)\$.*?\$(?P=tag)\$|" + STANDARD_QUOTED_TOKEN
)
NESTED_COMMENT_TOKEN = r"--[^\r\n]*|/\*(?>/\*.*?\*/|(?!\*/).)*+\*/"


@dataclass(frozen=True)
class Limits:
    name_length: int = 63
    select_items: int = 1600
    rules_per_scan: int = 500
    rows_per_insert: int = 1000
    statement_bytes: int = 100_000_000


class Dialect:
    """Standard SQL. An engine sets the flags, fills the table of types and overrides what is left."""

    #: Selects this engine's spellings in `engines.functions`.
    name: ClassVar[str]
    vendor: ClassVar[type[DefaultDialect]] = PGDialect
    #: Mixed into the vendor's statement compiler, ahead of everything else.
    compiler_overrides: ClassVar[tuple[type, ...]] = ()
    limits: Limits = Limits()
    regex: ClassVar[patterns.Flavour] = patterns.RE2
    #: Regular expressions for one quoted string or name, and for one comment, in users' SQL.
    quoted_token: ClassVar[str] = STANDARD_QUOTED_TOKEN
    comment_token: ClassVar[str] = r"--[^\r\n]*|/\*.*?\*/"
    #: Appended to both sides of a comparison where the engine would ignore trailing blanks.
    blank_guard: ClassVar[str] = ""
    #: Whether NaN equals itself and sorts above every number, as opposed to not existing or comparing as false.
    nan_is_ordered: ClassVar[bool] = False
    types: ClassVar[Mapping[Kind, str]] = {
        Kind.INTEGER: "BIGINT",
        Kind.DECIMAL: "DECIMAL",
        Kind.FLOAT: "DOUBLE PRECISION",
        Kind.TEXT: "TEXT",
        Kind.BOOLEAN: "BOOLEAN",
        Kind.DATE: "DATE",
        Kind.TIME: "TIME",
        Kind.TIMESTAMP: "TIMESTAMP",
        Kind.TIMESTAMPTZ: "TIMESTAMP WITH TIME ZONE",
    }

    @cached_property
    def _sqlalchemy(self) -> DefaultDialect:
        return private_dialect(self, self.vendor, self.compiler_overrides)

    def render(self, statement: sa.ClauseElement | str) -> str:
        return statement if isinstance(statement, str) else str(statement.compile(dialect=self._sqlalchemy))

    # Names

    def fold(self, name: str) -> str:
        """One of our own names, in the letter case that users can type without quotes."""
        return name

    def stored_name(self, name: str) -> str:
        return str(name) if getattr(name, "quote", False) else self.fold(name)

    def quote(self, name: str) -> str:
        return '"' + self.stored_name(name).replace('"', '""') + '"'

    def table_name(self, name: TableName | SchemaName) -> str:
        return ".".join(map(self.quote, name.parts))

    # Values

    def literal(self, value: Any) -> str:
        match value:
            case None:
                return "NULL"
            case str() if "\0" in value:
                raise ConfigError(f"SQL cannot hold the NUL character in {value!r}.")
            case str():
                return self.text_literal(value)
            case bool():
                return self.boolean_literal(value)
            case float() | Decimal() if not math.isfinite(value):
                return f"CAST('{float(value)}' AS {self.cast_type(FLOAT)})"
            case int() | float():
                return repr(value)
            case Decimal():
                return format(value, "f")
            case datetime():
                return self.timestamp_literal(value.astimezone(UTC) if value.tzinfo else value)
            case date():
                return f"DATE '{value.isoformat()}'"
            case time():
                return f"TIME '{value.isoformat()}'"
        raise TypeError(f"No SQL literal for {type(value).__name__}")

    def boolean_literal(self, value: bool) -> str:
        return "TRUE" if value else "FALSE"

    def text_literal(self, value: str) -> str:
        return "'" + value.replace("'", "''") + "'"

    def timestamp_literal(self, value: datetime) -> str:
        return f"{self.types[Kind.TIMESTAMPTZ if value.tzinfo else Kind.TIMESTAMP]} '{value.isoformat(' ')}'"

    # Types

    def cast_type(self, column_type: ColumnType) -> str:
        if column_type.native:
            return column_type.native
        digits = column_type.kind is Kind.DECIMAL and column_type.precision
        return self.types[column_type.kind] + (f"({digits}, {column_type.scale or 0})" if digits else "")

    def cast(self, value: str, to: ColumnType) -> str:
        return f"CAST({value} AS {self.cast_type(to)})"

    def column_type(self, column_type: ColumnType) -> str:
        """The type in a CREATE TABLE."""
        return self.cast_type(column_type)

    # Statements. `index` names the columns by which a table's rows are looked up.

    def create_schema(self, schema: SchemaName) -> str:
        return f"CREATE SCHEMA {self.table_name(schema)}"

    def column_list(self, columns: Mapping[str, ColumnType]) -> str:
        return ", ".join(f"{self.quote(name)} {self.column_type(type_)}" for name, type_ in columns.items())

    def create_table(self, name: TableName, columns: Mapping[str, ColumnType], index: Sequence[str] = ()) -> str:
        return f"CREATE TABLE {self.table_name(name)} ({self.column_list(columns)})"

    def create_view(self, name: TableName, query: Query) -> str:
        return f"CREATE VIEW {self.table_name(name)} AS\n{self.render(query)}"

    def replace_view(self, name: TableName, query: Query) -> str:
        return self.create_view(name, query).replace("CREATE", "CREATE OR REPLACE", 1)

    def drop_table(self, name: TableName) -> str:
        return f"DROP TABLE {self.table_name(name)}"

    def drop_view(self, name: TableName) -> str:
        return f"DROP VIEW {self.table_name(name)}"

    def retype_column(self, table: TableName, column: str, to: ColumnType) -> str:
        name, type_ = self.quote(column), self.column_type(to)
        return f"ALTER TABLE {self.table_name(table)} ALTER COLUMN {name} TYPE {type_} USING CAST({name} AS {type_})"

    def insert_rows(self, table: Table, rows: Sequence[Sequence[Any]]) -> Iterator[str]:
        head = f"INSERT INTO {self.table_name(table.full_name)} ({', '.join(self.quote(c.name) for c in table.c)})"
        for start in range(0, len(rows), self.limits.rows_per_insert):
            batch = rows[start : start + self.limits.rows_per_insert]
            yield f"{head} VALUES\n" + ",\n".join(f"({', '.join(map(self.literal, row))})" for row in batch)

    def update_from(
        self, target: Table, source: sa.FromClause, on: Expr, values: Mapping[str, Any]
    ) -> sa.ClauseElement | str:
        """Update the rows of `target` that join `source`, which has at most one row for each."""
        return sa.update(target).where(on).values(values)

    def since_the_earliest(self, moment: Expr, others: Expr) -> Expr:
        """Lets an index on `moment` skip the rows that are before all of a work table's `others`. NULL skips none."""
        return sa.true()

    def evaluated_once(self, query: Select, alias: str) -> sa.Subquery:
        """A derived table whose expressions the planner does not copy to each place that uses them."""
        return query.subquery(alias)
