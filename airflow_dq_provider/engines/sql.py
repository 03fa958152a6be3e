"""SQLAlchemy building blocks that each engine spells in its own way when a statement is rendered."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from airflow_dq_provider.engines.names import TableName
from airflow_dq_provider.engines.types import INTEGER, ColumnType

if TYPE_CHECKING:
    from airflow_dq_provider.engines.dialect import Dialect

    Select: TypeAlias = sa.Select[*tuple[Any, ...]]
    Query: TypeAlias = Select | sa.CompoundSelect[*tuple[Any, ...]]
else:  # SQLAlchemy 2.0 takes other type parameters
    Select = sa.Select
    Query = sa.Select | sa.CompoundSelect

Expr: TypeAlias = sa.ColumnElement[Any]


class Spelled(FunctionElement[Any]):
    """An expression whose text is `spell(dialect, *text_of_each_argument)`."""

    name = "dq"
    inherit_cache = False

    def __init__(self, spell: Callable[..., str], *arguments: Any) -> None:
        super().__init__(*arguments)
        self.spell = spell


@compiles(Spelled)
def _compile_spelled(element: Spelled, compiler: Any, **options: Any) -> str:
    options = {**options, "within_columns_clause": False, "add_to_result_map": None}
    arguments = (compiler.process(argument.self_group(), **options) for argument in element.clauses)
    return element.spell(compiler.dialect.dq, *arguments)


class Function:
    """One operation with its spelling per engine: a template of `{0}`, `{1}`, or a callable that returns the text.

    Arguments arrive bracketed where they need it. A template that is not a function call brackets itself.
    """

    def __init__(self, standard: str | Callable[..., str], **by_engine: str | Callable[..., str]) -> None:
        self._standard = standard
        self._by_engine = by_engine

    def spell(self, dialect: Dialect, *arguments: str) -> str:
        spelling = self._by_engine.get(dialect.name, self._standard)
        return spelling.format(*arguments) if isinstance(spelling, str) else spelling(*arguments)

    def __call__(self, *arguments: Any) -> Expr:
        return Spelled(self.spell, *arguments)


class Table(sa.TableClause):
    inherit_cache = False

    def __init__(self, full_name: TableName, columns: Iterable[str]) -> None:
        super().__init__(full_name.name, *map(sa.column, columns))
        self.full_name = full_name


def raw_table(query: str, columns: Iterable[str], alias: str) -> sa.Subquery:
    # text() reads `:name` as a parameter unless the colon is escaped.
    return sa.text(query.replace(":", r"\:")).columns(*map(sa.column, columns)).subquery(alias)


def cast(value: Any, to: ColumnType) -> Expr:
    return Spelled(lambda dialect, text: dialect.cast(text, to), value)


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
