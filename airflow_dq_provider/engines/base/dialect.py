"""How a warehouse writes names, values, functions and statements. Needs no connection."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar, TypeAlias

import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultDialect

from airflow_dq_provider.engines.base.awkward import Awkward
from airflow_dq_provider.engines.base.capabilities import Capabilities
from airflow_dq_provider.engines.base.compiler import Merge, private_dialect
from airflow_dq_provider.errors import ConfigError, UnsupportedOperation
from airflow_dq_provider.regex.pattern import Flavour, Pattern
from airflow_dq_provider.regex.replacement import Replacement
from airflow_dq_provider.sql.expressions import Expr, Function, Query, Select, Table, raw_table
from airflow_dq_provider.sql.functions import FUNCTIONS, comparisons, conversions, dates, statistics, text
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.types import FLOAT, ColumnType, Kind, TypeTraits
from airflow_dq_provider.sql.zones import Zones

#: Each function's SQL: text with {0}, {1} for the arguments, or a callable that is given them. Arguments arrive
#: rendered, and bracketed where they need it. A template that is not a function call brackets itself.
Templates: TypeAlias = Mapping[Function, str | Callable[..., str]]

_NULL_SAFE = "({0} = {1} OR {0} IS NULL AND {1} IS NULL)"
# Only standard SQL that means the same everywhere, and the steps that most engines can leave out.
_STANDARD: Templates = {
    comparisons.same: _NULL_SAFE,
    comparisons.unchanged: _NULL_SAFE,
    comparisons.has_value: "({0} IS NOT NULL)",
    comparisons.skipping_others: "{0}",
    conversions.at_scale: "{0}",
    dates.plain_era: "{0}",
    dates.is_since: "(1 = 1)",
    dates.is_among: "(1 = 1)",
    dates.next_second: "({0} + INTERVAL '1' SECOND)",
    dates.previous_second: "({0} - INTERVAL '1' SECOND)",
    statistics.divided: "({0} / {1})",
    statistics.sum_of_products: "SUM({0} * {1})",
    statistics.exact_sum_of_products: "SUM({0} * {1})",
    text.as_shown: "{0}",
    text.concat: lambda *parts: f"({' || '.join(parts)})",
    text.like: r"({0} LIKE {1} ESCAPE '\')",
    text.lower: "LOWER({0})",
    text.under_utc: "{0}",
    text.with_whole_zone: "{0}",
}


class Dialect:
    """Standard SQL. An engine adds its capabilities, templates and types, and overrides what is left."""

    #: The warehouse, for messages.
    name: ClassVar[str]
    capabilities: Capabilities = Capabilities()
    awkward: ClassVar[Awkward] = Awkward()
    #: How users' constants are read. The session sets it.
    zones: Zones = Zones()
    #: Of these, of `types` and of `type_traits`, a subclass lists only its own and inherits the rest.
    templates: ClassVar[Templates] = _STANDARD
    #: The SQLAlchemy dialect that compiles statements.
    vendor: ClassVar[type[DefaultDialect]] = DefaultDialect
    #: Mixed into the vendor's statement compiler, ahead of everything else.
    compiler_overrides: ClassVar[tuple[type, ...]] = ()
    #: None without regular expressions.
    regex: ClassVar[Flavour | None] = None
    #: Regular expressions for one quoted string or name, and for one comment, in users' SQL.
    quoted_token: ClassVar[str] = r"'(?:[^']|'')*+'" + r'|"(?:[^"]|"")*+"'
    comment_token: ClassVar[str] = r"--[^\r\n]*|/\*.*?\*/"
    #: Whether the first part of a table's name may have hyphens without quotes.
    has_hyphenated_names: ClassVar[bool] = False
    #: Appended to both sides of a comparison where the engine would ignore trailing blanks.
    blank_guard: ClassVar[str] = ""
    #: A statement that gives GROUP BY more memory until the commit.
    more_grouping_memory: ClassVar[str | None] = None
    #: The widest type of each kind. Standard SQL has none for text that can be compared and has any length.
    types: ClassVar[Mapping[Kind, str]] = {
        Kind.INTEGER: "BIGINT",
        Kind.DECIMAL: "DECIMAL",
        Kind.FLOAT: "DOUBLE PRECISION",
        Kind.BOOLEAN: "BOOLEAN",
        Kind.DATE: "DATE",
        Kind.TIME: "TIME",
        Kind.TIMESTAMP: "TIMESTAMP",
        Kind.TIMESTAMPTZ: "TIMESTAMP WITH TIME ZONE",
    }
    #: By a type's native name, where its traits are not the default ones.
    type_traits: ClassVar[Mapping[str, TypeTraits]] = {}

    def __init_subclass__(cls) -> None:
        for table in ("templates", "types", "type_traits"):
            inherited = (vars(ancestor).get(table, {}) for ancestor in reversed(cls.__mro__))
            setattr(cls, table, {key: value for entries in inherited for key, value in entries.items()})

    @cached_property
    def _sqlalchemy(self) -> DefaultDialect:
        return private_dialect(self, self.vendor, self.compiler_overrides)

    def render(self, statement: sa.ClauseElement | str) -> str:
        return statement if isinstance(statement, str) else str(statement.compile(dialect=self._sqlalchemy))

    def unsupported(self, operation: str) -> UnsupportedOperation:
        return UnsupportedOperation(f"The {self.name} dialect has no {operation}.")

    # Functions

    def call(self, function: Function, *arguments: str) -> str:
        template = self.templates.get(function) or self.templates.get(replace(function, kind=None))
        if template is None:
            raise self.unsupported(f"template for the function {function}")
        return template.format(*arguments) if isinstance(template, str) else template(*arguments)

    @classmethod
    def missing_functions(cls) -> list[str]:
        """The names of the functions that have no template."""
        return sorted({function.name for function in FUNCTIONS} - {function.name for function in cls.templates})

    def pattern(self, pattern: Pattern) -> str:
        if self.regex is None:
            raise self.unsupported("regular expressions")
        return pattern.render(self.regex)

    def replacement(self, replacement: Replacement) -> Replacement:
        """The form in which this engine's matcher gives the result that RE2 and PCRE give."""
        return replacement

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

    def escaped(self, text: str, token: str) -> str | None:
        """The text as it is written inside this `quoted_token` of users' SQL. None if the token is a name."""
        return text.replace("'", "''") if token[0] == "'" else None

    def timestamp_literal(self, value: datetime) -> str:
        return f"{self.types[Kind.TIMESTAMPTZ if value.tzinfo else Kind.TIMESTAMP]} '{value.isoformat(' ')}'"

    # Types

    def cast_type(self, column_type: ColumnType) -> str:
        if column_type.native:
            return column_type.native
        if column_type.kind not in self.types:
            raise self.unsupported(f"type for {column_type.kind}")
        digits = column_type.kind is Kind.DECIMAL and column_type.precision
        return self.types[column_type.kind] + (f"({digits}, {column_type.scale or 0})" if digits else "")

    def cast(self, value: str, to: ColumnType) -> str:
        return f"CAST({value} AS {self.cast_type(to)})"

    def convert(self, value: str, found: ColumnType, to: ColumnType) -> str:
        """`cast`, for a value whose type is known."""
        return self.cast(value, to)

    def column_type(self, column_type: ColumnType) -> str:
        """The type in a CREATE TABLE."""
        return self.cast_type(column_type)

    def traits(self, column_type: ColumnType) -> TypeTraits:
        native = column_type.native or ""
        if declared := re.search(r"(?i)\bTIME\w*\((\d)\)", native):  # standard SQL's TIMESTAMP(3)
            return TypeTraits(second_digits=int(declared[1]))
        return self.type_traits.get(native, TypeTraits())

    def decimal_type(self, whole_digits: int, places: int) -> str:
        """The name of the narrowest exact type for such numbers, without its sizes."""
        return "DECIMAL"

    def same_key(self, first: str, second: str, key: ColumnType) -> str:
        """Equality under which NULL equals NULL, in a form that the planner can hash."""
        return self.call(comparisons.same, first, second)

    # Text whose SQL depends on its type. `sql.functions.text` describes each.

    def as_text(self, value: str, found: ColumnType) -> str:
        if found.padded:
            return self.call(text.without_padding, value)
        rendered = self.call(text.to_text[found.kind], value)
        has_times = found.kind in (Kind.ARRAY, Kind.OTHER, Kind.OPAQUE) and self.traits(found).holds_times
        return self.call(text.under_utc, rendered) if has_times else rendered

    def object_text(self, value: str, found: ColumnType) -> str:
        """What a check reads of a large object or document."""
        return self.as_text(value, found)

    def length(self, value: str, found: ColumnType) -> str:
        return self.call(text.length, self.as_text(value, found))

    def guarded(self, value: str, length: int | None) -> str:
        """A text of at most this length, with the `blank_guard`."""
        return self.call(text.concat, value, self.literal(self.blank_guard)) if self.blank_guard else value

    def recoded(self, value: str, found: ColumnType, to: ColumnType) -> str:
        return value

    def untranslatable(self, value: str, to: ColumnType) -> str:
        """Needed only for a type that `is_narrow`."""
        raise self.unsupported("test of a text's character set")

    def fitted(self, value: str, length: int) -> str:
        """The start of a text that a column of this length holds."""
        return value[:length]

    # Users' queries, each the text of a `Fragment`

    def derived_table(self, query: str, names: Sequence[str], alias: str, first_row: bool = False) -> sa.Subquery:
        """The query as an item of FROM. Read its columns by position, since a dialect may rename them.

        `names` come from `Catalog.result_columns`. With `first_row`, only the first row in the query's order is read.
        """
        if len(set(names)) < len(names):
            return raw_table(*self._renamed(query, len(names)), alias)
        return raw_table(query, map(exact, names), alias)

    def scalar_query(self, query: str) -> str:
        """The query as a value. The engine refuses a second row or column."""
        return f"({query})"

    def _renamed(self, query: str, width: int) -> tuple[str, list[str]]:
        """The query with its columns named by position, and those names."""
        names = [f"dq_c{position}" for position in range(width)]
        return f"SELECT * FROM ({query}) AS {self.quote('dq_named')} ({', '.join(map(self.quote, names))})", names

    # Statements. `index` names the columns by which a table's rows are looked up.

    def create_schema(self, schema: SchemaName) -> str:
        return f"CREATE SCHEMA {self.table_name(schema)}"

    def column_list(self, columns: Mapping[str, ColumnType]) -> str:
        return ", ".join(
            f"{self.quote(name)} {self.column_type(type_)}" + (f" COLLATE {type_.collation}" if type_.collation else "")
            for name, type_ in columns.items()
        )

    def create_table(self, name: TableName, columns: Mapping[str, ColumnType], index: Sequence[str] = ()) -> str:
        return f"CREATE TABLE {self.table_name(name)} ({self.column_list(columns)})"

    def identify_rows(self, table: TableName) -> str:
        """Lets a table without a key be changed while it is replicated. See `Catalog.lacks_row_identity`."""
        raise self.unsupported("statement that sets a replica identity")

    def create_view(self, name: TableName, query: Query) -> str:
        return f"CREATE VIEW {self.table_name(name)} AS\n{self.render(query)}"

    def replace_view(self, name: TableName, query: Query) -> str:
        """For a query with the view's columns or more. The view's grants, and the views over it, must stay."""
        return self.create_view(name, query).replace("CREATE", "CREATE OR REPLACE", 1)

    def drop_table(self, name: TableName) -> str:
        return f"DROP TABLE {self.table_name(name)}"

    def drop_view(self, name: TableName) -> str:
        return f"DROP VIEW {self.table_name(name)}"

    def add_column(self, table: TableName, column: str, column_type: ColumnType) -> str:
        return f"ALTER TABLE {self.table_name(table)} ADD COLUMN {self.column_list({column: column_type})}"

    def retype_column(self, table: TableName, column: str, to: ColumnType) -> str:
        raise self.unsupported("statement that changes a column's type")

    def insert_into(self, table: Table) -> str:
        return f"INSERT INTO {self.table_name(table.full_name)} ({', '.join(self.quote(c.name) for c in table.c)})"

    def insert_rows(self, table: Table, rows: Sequence[Sequence[Any]]) -> Iterator[str]:
        head = self.insert_into(table)
        for start in range(0, len(rows), self.capabilities.rows_per_insert):
            batch = rows[start : start + self.capabilities.rows_per_insert]
            yield f"{head} VALUES\n" + ",\n".join(f"({', '.join(map(self.literal, row))})" for row in batch)

    def update_from(
        self, target: Table, source: sa.FromClause, on: Expr, values: Mapping[str, Any]
    ) -> sa.ClauseElement | str:
        """Update the rows of `target` that join `source`, which has at most one row for each."""
        if self.capabilities.has_update_from:
            return sa.update(target).where(on).values(values)
        return Merge(target, source, on, values)

    def since_the_earliest(self, moment: Expr, others: Expr) -> Expr:
        """Lets an index on `moment` skip the rows that are before all of a work table's `others`. NULL skips none."""
        return sa.true()

    def evaluated_once(self, query: Select, alias: str) -> sa.Subquery:
        """A derived table whose expressions the planner does not copy to each place that uses them."""
        return query.subquery(alias)

    def evaluated_once_by_any_worker(self, query: Select, alias: str) -> sa.Subquery:
        """The same, where parallel workers may also run what reads it."""
        return self.evaluated_once(query, alias)
