"""GoogleSQL's names, values, types and statements."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, ClassVar

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql.base import PGDialect

from airflow_dq_provider.engines.base.capabilities import Capabilities
from airflow_dq_provider.engines.base.dialect import Dialect
from airflow_dq_provider.engines.bigquery.awkward import AWKWARD
from airflow_dq_provider.engines.bigquery.templates import TEMPLATES
from airflow_dq_provider.regex.pattern import RE2
from airflow_dq_provider.regex.replacement import Replacement
from airflow_dq_provider.sql.expressions import Table, raw_table
from airflow_dq_provider.sql.functions.statistics import SpecialValue
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.types import ColumnType, Kind, TypeTraits

_ESCAPES = {"\\": r"\\", "'": r"\'", "`": r"\`", "\n": r"\n", "\r": r"\r", "\t": r"\t"}
# Each decimal type's digits before and after the point, narrowest first.
DECIMAL_DIGITS = {"NUMERIC": (29, 9), "BIGNUMERIC": (38, 38)}


class _Compiler(sa.sql.compiler.SQLCompiler):
    compound_keywords: ClassVar[Any] = {  # type: ignore[misc]
        keyword: text if text.endswith("ALL") else f"{text} DISTINCT"
        for keyword, text in sa.sql.compiler.COMPOUND_KEYWORDS.items()
    }

    def visit_update(self, update_stmt: Any, *arguments: Any, **options: Any) -> str:
        return super().visit_update(_with_where(update_stmt), *arguments, **options)

    def visit_delete(self, delete_stmt: Any, *arguments: Any, **options: Any) -> str:
        return str(super().visit_delete(_with_where(delete_stmt), *arguments, **options))  # type: ignore[no-untyped-call]

    def visit_table(self, table: Any, *arguments: Any, **options: Any) -> str:
        source = self.dialect.dq.sources.get(table.full_name)  # type: ignore[attr-defined]
        return source or str(self.preparer.format_table(table))

    def visit_mod_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return f"MOD({self.process(binary.left, **options)}, {self.process(binary.right, **options)})"

    def visit_truediv_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return f"{self.process(binary.left, **options)} / {self.process(binary.right, **options)}"


def _with_where(statement: Any) -> Any:
    return statement.where(sa.true()) if statement.whereclause is None else statement


class BigQueryDialect(Dialect):
    name = "BigQuery"
    vendor = PGDialect
    compiler_overrides = (_Compiler,)
    capabilities = Capabilities(
        name_length=300,
        select_items=10_000,
        statement_bytes=1_000_000,
        has_update_from=True,
        bills_statements=True,
        decorrelates_any_query=False,
        special_values={Kind.FLOAT: (SpecialValue.NAN, SpecialValue.INFINITY, SpecialValue.MINUS_INFINITY)},
        renders_documents=True,
        can_estimate=True,
        estimates_by_default=True,
        integer_types={64: "INT64"},
        varying_types={Kind.TEXT: ("STRING({})", 2**63 - 1), Kind.BYTES: ("BYTES({})", 2**63)},
    )
    templates = TEMPLATES
    awkward = AWKWARD
    regex = RE2
    type_traits: ClassVar[Mapping[str, TypeTraits]] = {
        "JSON": TypeTraits(is_document=True),
        "INTERVAL": TypeTraits(has_equal_forms=True),
    }
    # Raw strings end where plain ones do: in both, a backslash takes the next character with it.
    quoted_token = "|".join(rf"{mark}(?:\\.|(?!{mark})[^\\])*+{mark}" for mark in ("'''", '"""', "'", '"', "`"))
    comment_token = r"(?:--|#)[^\r\n]*|/\*.*?\*/"
    has_hyphenated_names = True
    types: ClassVar[Mapping[Kind, str]] = {
        Kind.INTEGER: "INT64",
        Kind.DECIMAL: "NUMERIC",
        Kind.FLOAT: "FLOAT64",
        Kind.TEXT: "STRING",
        Kind.BYTES: "BYTES",
        Kind.BOOLEAN: "BOOL",
        Kind.DATE: "DATE",
        Kind.TIME: "TIME",
        Kind.TIMESTAMP: "DATETIME",
        Kind.TIMESTAMPTZ: "TIMESTAMP",
    }
    #: Completes names that have none, so that a view in another project finds its tables.
    project: str | None = None
    #: The work tables that are parts of another, each with the derived table that reads it. `Script` sets them.
    sources: Mapping[TableName, str] = {}

    def reading(self, sources: Mapping[TableName, str]) -> "BigQueryDialect":
        dialect = BigQueryDialect()
        dialect.project, dialect.zones, dialect.sources = self.project, self.zones, sources
        return dialect

    def replacement(self, replacement: Replacement) -> Replacement:
        return replacement.as_replace_all()

    def quote(self, name: str) -> str:
        return _quoted(name, "`")

    def table_name(self, name: TableName | SchemaName) -> str:
        schema = name.schema if isinstance(name, TableName) else name
        project = [self.project] if self.project and schema and not schema.database else []
        return ".".join(map(self.quote, [*project, *name.parts]))

    def literal(self, value: Any) -> str:
        is_exact = type(value) is int or (isinstance(value, Decimal) and value.is_finite())
        return _exact_number(Decimal(value)) if is_exact else super().literal(value)

    def text_literal(self, value: str) -> str:
        return _quoted(value, "'")

    def escaped(self, text: str, token: str) -> str | None:
        return None if token[0] == "`" else _quoted(text, token[0])[1:-1]

    def cast_type(self, column_type: ColumnType) -> str:
        # CAST takes no length or precision.
        return re.sub(r"\([\d, ]+\)", "", self.column_type(column_type))

    def column_type(self, column_type: ColumnType) -> str:
        if column_type.native or column_type.kind is not Kind.DECIMAL or not column_type.precision:
            return super().cast_type(column_type)
        scale = column_type.scale or 0
        name = _decimal_type(column_type.precision - scale, scale)
        return f"{name}({column_type.precision}, {scale})" if name else "BIGNUMERIC"

    def rows_type(self, columns: Mapping[str, ColumnType]) -> str:
        fields = ", ".join(f"{self.quote(name)} {self.cast_type(type_)}" for name, type_ in columns.items())
        return f"ARRAY<STRUCT<{fields}>>"

    def unnested(self, rows: str, columns: Iterable[str]) -> str:
        """The query that reads an array of structs."""
        fields = ", ".join(f"dq_row.{name} AS {name}" for name in map(self.quote, columns))
        return f"SELECT {fields} FROM UNNEST({rows}) AS dq_row"

    def decimal_type(self, whole_digits: int, places: int) -> str:
        return _decimal_type(whole_digits, places) or "BIGNUMERIC"

    def derived_table(self, query: str, names: Sequence[str], alias: str, first_row: bool = False) -> sa.Subquery:
        # A result calls a column without a name f0_, but SQL cannot.
        if any(re.search(r"^f\d+_$|\W", name) for name in names):
            return raw_table(*self._renamed(query, len(names)), alias)
        return super().derived_table(query, names, alias, first_row)

    def _renamed(self, query: str, width: int) -> tuple[str, list[str]]:
        """An alias takes no list of columns, but a union takes its names from its first query."""
        names = [f"dq_c{position}" for position in range(width)]
        heading = f"SELECT {', '.join(f'NULL AS {name}' for name in names)} FROM UNNEST([1]) WHERE FALSE"
        return f"{heading} UNION ALL ({query})", names

    def retype_column(self, table: TableName, column: str, to: ColumnType) -> str:
        # SET DATA TYPE only widens numbers and lengths.
        name, cast = self.table_name(table), f"CAST({self.quote(column)} AS {self.cast_type(to)})"
        return f"CREATE OR REPLACE TABLE {name} AS SELECT * REPLACE ({cast} AS {self.quote(column)}) FROM {name}"

    def insert_rows(self, table: Table, rows: Sequence[Sequence[Any]]) -> Iterator[str]:
        for start in range(0, len(rows), self.capabilities.rows_per_insert):
            batch = rows[start : start + self.capabilities.rows_per_insert]
            (statement,) = super().insert_rows(table, batch)
            if len(batch) == 1 or len(statement.encode()) <= self.capabilities.statement_bytes:
                yield statement
            else:
                yield from self.insert_rows(table, batch[: len(batch) // 2])
                yield from self.insert_rows(table, batch[len(batch) // 2 :])


def _quoted(text: str, mark: str) -> str:
    escaped = re.sub(rf"[\\{mark}\x00-\x1f\x7f]", lambda hit: _ESCAPES.get(hit[0], rf"\x{ord(hit[0]):02x}"), text)
    return mark + escaped + mark


def _decimal_type(before: int, after: int) -> str | None:
    return next((name for name, most in DECIMAL_DIGITS.items() if before <= most[0] and after <= most[1]), None)


def _exact_number(value: Decimal) -> str:
    """A bare 0.1 would be a FLOAT64."""
    if value == int(value) and -(2**63) <= value < 2**63:
        return str(int(value))
    digits = format(value, "f")
    before, _, after = digits.lstrip("-").partition(".")
    name = _decimal_type(len(before), len(after.rstrip("0")))
    return f"{name} '{digits}'" if name else format(value, "e")
