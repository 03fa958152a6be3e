"""Dialects to start from, for the two families of SQL that several warehouses share."""

import math
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, ClassVar

from sqlalchemy.dialects.postgresql.base import PGDialect

from airflow_dq_provider.engines.base.capabilities import Capabilities
from airflow_dq_provider.engines.base.dialect import Dialect, Templates
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.regex.pattern import PCRE
from airflow_dq_provider.sql.functions import comparisons, dates, statistics, text
from airflow_dq_provider.sql.functions.statistics import SpecialValue
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import DATED, ColumnType, Kind

_INFINITIES = (SpecialValue.INFINITY, SpecialValue.MINUS_INFINITY)
_AS_TEXT = "CAST({0} AS TEXT)"
_POSTGRES_FAMILY: Templates = {
    comparisons.unchanged: "({0} IS NOT DISTINCT FROM {1})",
    comparisons.serialised: _AS_TEXT,
    comparisons.bit_and: "({0} & {1})",
    dates.utc_day: "CAST({0} AT TIME ZONE 'UTC' AS DATE)",
    dates.clock_in: "({0} AT TIME ZONE {1})",
    dates.instant_in: "({0} AT TIME ZONE {1})",
    dates.next_day: "({0} + 1)",
    dates.previous_day: "({0} - 1)",
    dates.whole_second: "DATE_TRUNC('second', {0})",
    dates.whole_millisecond: "DATE_TRUNC('millisecond', {0})",
    dates.epoch[Kind.DATE]: "({0} - DATE '1970-01-01')",
    statistics.is_infinity: "({0} = 'Infinity')",
    statistics.is_minus_infinity: "({0} = '-Infinity')",
    statistics.truncated: "TRUNC({0}, {1})",
    statistics.float_digits: _AS_TEXT,
    # Integers add exactly and much faster than decimals, and most values of a key have a weight of 1.
    statistics.exact_sum_of_products: "(SUM({2}) + COALESCE(SUM(CASE WHEN {1} > 1 THEN {0} * ({1} - 1) END), 0))",
    statistics.number_series: "SELECT n AS {1} FROM GENERATE_SERIES(1, {0}) AS series (n)",
    text.collated: "({0} COLLATE {1})",
    text.length: "LENGTH({0})",
    text.byte_length: "OCTET_LENGTH({0})",
    text.left: "SUBSTR({0}, 1, {1})",
    text.substring: "SUBSTR({0}, {1}, {2})",
    text.without_first_character: "SUBSTR({0}, 2)",
    text.without_trailing_blanks: "RTRIM({0}, ' ')",
    text.without_padding: _AS_TEXT,
    text.replace: "REPLACE({0}, {1}, {2})",
    text.fingerprint: "MD5({0})",
    text.to_text: _AS_TEXT,
    text.binary_collation: '({0} COLLATE "C")',
    text.regex_replace_first: "REGEXP_REPLACE({0}, {1}, {2})",
    text.regex_replace_all: "REGEXP_REPLACE({0}, {1}, {2}, 'g')",
}


class PostgresFamilyDialect(Dialect):
    """SQL that descends from PostgreSQL's."""

    capabilities = Capabilities(
        has_update_from=True,
        special_values={Kind.FLOAT: (SpecialValue.NAN, *_INFINITIES), **dict.fromkeys(DATED, _INFINITIES)},
        nan_is_ordered=True,
        renders_documents=True,
    )
    templates = _POSTGRES_FAMILY
    vendor = PGDialect
    quoted_token = r"[eE]'(?:[^'\\]|\\.|'')*+'|\$(?P<tag>(?:[^\W\d]\w*)?)\$.*?\$(?P=tag)\$|" + Dialect.quoted_token
    # Comments nest.
    comment_token = r"--[^\r\n]*|/\*(?>/\*.*?\*/|(?!\*/).)*+\*/"
    types: ClassVar[Mapping[Kind, str]] = {Kind.TEXT: "TEXT"}

    def escaped(self, text: str, token: str) -> str | None:
        if token[0] in "eE":
            return text.replace("\\", "\\\\").replace("'", "''")
        return text if token[0] == "$" else super().escaped(text, token)

    def retype_column(self, table: TableName, column: str, to: ColumnType) -> str:
        name, type_ = self.quote(column), self.column_type(to)
        return f"ALTER TABLE {self.table_name(table)} ALTER COLUMN {name} TYPE {type_} USING CAST({name} AS {type_})"


class PredicateCompiler:
    """SQLAlchemy would compare a predicate with 1 or TRUE where a dialect has no boolean values."""

    process: Any

    def visit_is_true_unary_operator(self, element: Any, operator: Any, **options: Any) -> str:
        return str(self.process(element.element, **options))

    def visit_is_false_unary_operator(self, element: Any, operator: Any, **options: Any) -> str:
        return f"NOT {self.process(element.element, **options)}"

    def visit_ne_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return self.render_binary("{0} <> {1}", binary, **options)

    def render_binary(self, template: str, binary: Any, **options: Any) -> str:
        return template.format(self.process(binary.left, **options), self.process(binary.right, **options))


class StrictDialect(Dialect):
    """SQL in which a predicate is never a value and floats are finite. Its compiler is a PredicateCompiler."""

    regex = PCRE

    def literal(self, value: Any) -> str:
        if isinstance(value, float | Decimal) and not math.isfinite(value):
            raise ConfigError(f"This warehouse has no number {value}.")
        return super().literal(value)

    def fitted(self, value: str, length: int) -> str:
        """Lengths count UTF-16 units, of which an emoji has two."""
        return value[:length].encode("utf-16-le", "replace")[: 2 * length].decode("utf-16-le", "ignore")

    def without_text(self, found: ColumnType) -> ConfigError:
        """For a check that would read NULL in place of a value, and so pass it."""
        return ConfigError(f"This check reads text, and the column is {found.native}. Convert it in `violated_when`.")
