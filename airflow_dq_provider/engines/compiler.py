"""Private subclasses of SQLAlchemy's dialects. Nothing here changes SQLAlchemy for other code in the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sqlalchemy.engine.default import DefaultDialect

if TYPE_CHECKING:
    from airflow_dq_provider.engines.dialect import Dialect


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


def private_dialect(dialect: Dialect, vendor: type[DefaultDialect], overrides: tuple[type, ...]) -> DefaultDialect:
    members = {
        "dq": dialect,
        "statement_compiler": type("Compiler", (*overrides, _Compiler, vendor.statement_compiler), {}),
        "preparer": type("Preparer", (_Preparer, vendor.preparer), {}),
        "supports_statement_cache": False,
        "cte_follows_insert": True,
    }
    private: DefaultDialect = type(vendor.__name__, (vendor,), members)(paramstyle="named")
    return private
