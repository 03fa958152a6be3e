"""Private subclasses of SQLAlchemy's dialects. Nothing here changes SQLAlchemy for other code in the worker."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.ext.compiler import compiles

from airflow_dq_provider.sql.expressions import Expr, Renderer, Table


class _Preparer:
    dialect: Any

    def quote(self, ident: str, force: Any = None) -> str:
        return str(self.dialect.dq.quote(ident))

    def format_table(self, table: Any, use_schema: bool = True, name: str | None = None) -> str:
        return str(self.dialect.dq.table_name(table.full_name))


class _Compiler:
    """Writes every value in place, because drivers disagree on parameters and on `%` in users' SQL."""

    dialect: Any
    preparer: Any

    def visit_bindparam(self, bindparam: Any, **options: Any) -> str:
        literal = self.dialect.dq.literal
        if bindparam.expanding:
            return f"({', '.join(map(literal, bindparam.value))})"
        return str(literal(bindparam.value))

    def visit_table(self, table: Any, **options: Any) -> str:
        return str(self.preparer.format_table(table))

    def visit_true(self, element: Any, **options: Any) -> str:
        return "(1 = 1)"

    def visit_false(self, element: Any, **options: Any) -> str:
        return "(1 = 0)"


class _PartitionFilters:
    """Adds each table's partition filter to every statement and subquery that reads or changes the table."""

    def _compose_select_body(self, text: str, select: Any, state: Any, columns: Any, froms: Any, *rest: Any) -> Any:
        # Only here does SQLAlchemy know which tables are the query's own, and which it correlates.
        return super()._compose_select_body(text, _filtered(select, froms), state, columns, froms, *rest)  # type: ignore[misc]

    def visit_update(self, update: Any, *arguments: Any, **options: Any) -> Any:
        return super().visit_update(_filtered(update, [update.table]), *arguments, **options)  # type: ignore[misc]

    def visit_delete(self, delete: Any, *arguments: Any, **options: Any) -> Any:
        return super().visit_delete(_filtered(delete, [delete.table]), *arguments, **options)  # type: ignore[misc]


def _filtered(statement: Any, froms: Iterable[sa.FromClause]) -> Any:
    filters = list(_partition_filters(froms))
    return statement.where(*filters) if filters else statement


def _partition_filters(froms: Iterable[sa.FromClause]) -> Iterator[Expr]:
    for source in froms:
        if isinstance(source, sa.FromGrouping):
            yield from _partition_filters([source.element])
        elif isinstance(source, sa.Join):
            yield from _partition_filters([source.left, source.right])
        elif isinstance(source, Table) and source.partition_filter is not None:
            yield source.partition_filter


class Merge(sa.ClauseElement):
    """Standard SQL's joined update, which SQLAlchemy lacks."""

    inherit_cache = False

    def __init__(self, target: Table, source: sa.FromClause, on: Expr, values: Mapping[str, Any]) -> None:
        self.target, self.source, self.on = target, source, on
        self.values = {
            target.c[name]: value if isinstance(value, sa.ColumnElement) else sa.literal(value)
            for name, value in values.items()
        }


@compiles(Merge)
def _compile_merge(merge: Merge, compiler: Any, **options: Any) -> str:
    target, source = (compiler.process(table, asfrom=True, **options) for table in (merge.target, merge.source))
    # Subqueries find the two tables here, and so do not list them again.
    tables = {merge.target, *merge.source._from_objects}
    compiler.stack.append({"correlate_froms": tables, "asfrom_froms": tables, "selectable": merge})
    on = compiler.process(sa.and_(merge.on, *_partition_filters([merge.target])), **options)
    settings = ", ".join(
        f"{compiler.preparer.quote(column.name)} = {compiler.process(value, **options)}"
        for column, value in merge.values.items()
    )
    compiler.stack.pop()
    return f"MERGE INTO {target} USING {source}\nON {on}\nWHEN MATCHED THEN UPDATE SET {settings}"


def private_dialect(dialect: Renderer, vendor: type[DefaultDialect], overrides: tuple[type, ...]) -> DefaultDialect:
    private: Any = _private_class(cast(type, vendor), overrides)(paramstyle="named")
    private.dq = dialect
    return cast(DefaultDialect, private)


@cache
def _private_class(vendor: Any, overrides: tuple[type, ...]) -> type:
    members = {
        "statement_compiler": type(
            "Compiler", (*overrides, _PartitionFilters, _Compiler, vendor.statement_compiler), {}
        ),
        "preparer": type("Preparer", (_Preparer, vendor.preparer), {}),
        "supports_statement_cache": False,
        "cte_follows_insert": True,
    }
    return type(vendor.__name__, (vendor,), members)
