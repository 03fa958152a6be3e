"""SQLAlchemy building blocks that a dialect renders in its own way."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from airflow_dq_provider.regex.pattern import Pattern
from airflow_dq_provider.regex.replacement import Replacement
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.types import INTEGER, ColumnType, Kind, TypeTraits
from airflow_dq_provider.sql.zones import Zones

if TYPE_CHECKING:
    Select: TypeAlias = sa.Select[*tuple[Any, ...]]
    Query: TypeAlias = Select | sa.CompoundSelect[*tuple[Any, ...]]
else:  # SQLAlchemy 2.0 takes other type parameters
    Select = sa.Select
    Query = sa.Select | sa.CompoundSelect

Expr: TypeAlias = sa.ColumnElement[Any]


class Renderer(Protocol):
    """What this package asks of a dialect. `engines.base.Dialect` describes each member."""

    @property
    def zones(self) -> Zones: ...
    @property
    def blank_guard(self) -> str: ...
    @property
    def quoted_token(self) -> str: ...
    @property
    def comment_token(self) -> str: ...
    def quote(self, name: str) -> str: ...
    def table_name(self, name: TableName | SchemaName) -> str: ...
    def literal(self, value: Any) -> str: ...
    def cast(self, value: str, to: ColumnType) -> str: ...
    def convert(self, value: str, found: ColumnType, to: ColumnType) -> str: ...
    def as_text(self, value: str, found: ColumnType) -> str: ...
    def object_text(self, value: str, found: ColumnType) -> str: ...
    def length(self, value: str, found: ColumnType) -> str: ...
    def guarded(self, value: str, length: int | None) -> str: ...
    def recoded(self, value: str, found: ColumnType, to: ColumnType) -> str: ...
    def untranslatable(self, value: str, to: ColumnType) -> str: ...
    def same_key(self, first: str, second: str, key: ColumnType) -> str: ...
    def traits(self, column_type: ColumnType) -> TypeTraits: ...
    def call(self, function: "Function", *arguments: str) -> str: ...
    def pattern(self, pattern: Pattern) -> str: ...
    def replacement(self, replacement: Replacement) -> Replacement: ...


class Rendered(FunctionElement[Any]):
    """An expression whose text is `render(dialect, *text_of_each_argument)`."""

    name = "dq"
    inherit_cache = False

    def __init__(self, render: Callable[..., str], *arguments: Any, compares_as: ColumnType | None = None) -> None:
        super().__init__(*arguments)
        self.render = render
        #: The type whose case rule the result has, for engines whose work tables must declare it.
        self.compares_as = compares_as


@compiles(Rendered)
def _compile_rendered(element: Rendered, compiler: Any, **options: Any) -> str:
    options = {**options, "within_columns_clause": False, "add_to_result_map": None}
    arguments = (compiler.process(argument.self_group(), **options) for argument in element.clauses)
    return element.render(compiler.dialect.dq, *arguments)


@dataclass(frozen=True)
class Function:
    """An abstract SQL function. It has no SQL until a dialect looks up its template for it."""

    name: str
    #: The kind of its first argument, where templates depend on it.
    kind: Kind | None = None

    def __getitem__(self, kind: Kind) -> "Function":
        """The overload for one kind. Without a template of its own, it takes that of the plain function."""
        return replace(self, kind=kind)

    def __call__(self, *arguments: Any) -> Expr:
        return Rendered(lambda dialect, *texts: dialect.call(self, *texts), *arguments)

    def __str__(self) -> str:
        return f"{self.name}[{self.kind}]" if self.kind else self.name


class Table(sa.TableClause):
    inherit_cache = False
    #: A condition that the compiler adds to each statement that reads or changes the table. See `Relation`.
    partition_filter: Expr | None = None

    def __init__(self, full_name: TableName, columns: Iterable[str]) -> None:
        super().__init__(full_name.name, *map(sa.column, columns))
        self.full_name = full_name
        #: Known where the columns are given with their types.
        self.types: Mapping[str, ColumnType] = columns if isinstance(columns, Mapping) else {}


def raw_table(query: str, columns: Iterable[str], alias: str) -> sa.Subquery:
    # text() reads `:name` as a parameter unless the colon is escaped.
    return sa.text(query.replace(":", r"\:")).columns(*map(sa.column, columns)).subquery(alias)


def cast(value: Any, to: ColumnType, found: ColumnType | None = None) -> Expr:
    """Give the type `found` where it is text, or a time that may have more digits than `to`."""

    def render(dialect: Renderer, text: str) -> str:
        return dialect.convert(text, found, to) if found else dialect.cast(text, to)

    return Rendered(render, value, compares_as=to)


def flag(condition: Expr) -> Expr:
    """1 where the condition is true, else 0. Teradata and HANA cannot use a predicate as a value."""
    return sa.case((condition, 1), else_=0)


def total(value: Expr) -> Expr:
    """A sum that is 0 over no rows, and has 64 bits where the engine's default has 32."""
    return cast(sa.func.coalesce(sa.func.sum(cast(value, INTEGER)), 0), INTEGER)


def count_rows() -> Expr:
    return cast(sa.func.count(), INTEGER)


def exists(source: sa.FromClause, *conditions: Expr) -> Expr:
    """Whether `source` has a row that meets the conditions. Every other table belongs to the enclosing statement."""
    return sa.select(sa.literal(1)).select_from(source).where(*conditions).correlate_except(source).exists()
