"""Text, compared the same way everywhere: case and trailing blanks count, and no collation has a say."""

from __future__ import annotations

from typing import TYPE_CHECKING

from airflow_dq_provider.engines.patterns import Pattern
from airflow_dq_provider.engines.sql import Expr, Function, Spelled
from airflow_dq_provider.engines.types import ColumnType, Kind

if TYPE_CHECKING:
    from airflow_dq_provider.engines.dialect import Dialect

length = Function("LENGTH({0})", teradata="CHARACTER_LENGTH({0})")
byte_length = Function("OCTET_LENGTH({0})", teradata="BYTES({0})", hana="LENGTH({0})", bigquery="BYTE_LENGTH({0})")
left = Function("SUBSTR({0}, 1, {1})", hana="SUBSTRING({0}, 1, {1})")
lower = Function("LOWER({0})")
replace = Function("REPLACE({0}, {1}, {2})", teradata="OREPLACE({0}, {1}, {2})")
#: Backslash is the escape character.
like = Function(r"({0} LIKE {1} ESCAPE '\')", bigquery="({0} LIKE {1})")
#: A short digest of a text. It tells whether one value changed, and is never joined on.
fingerprint = Function(
    "MD5({0})",
    teradata="FROM_BYTES(HASHROW(TO_BYTES({0}, 'ascii')), 'base16')",
    hana="BINTOHEX(HASH_MD5(TO_BINARY({0})))",
    bigquery="TO_HEX(MD5({0}))",
)

_concat = Function(lambda *parts: f"({' || '.join(parts)})")
_to_text = Function(
    "CAST({0} AS TEXT)",
    teradata="TRIM(CAST({0} AS VARCHAR(2000) CHARACTER SET UNICODE))",
    hana="TO_NVARCHAR({0})",
    bigquery="CAST({0} AS STRING)",
)
_without_padding = Function("CAST({0} AS TEXT)", teradata="TRIM(TRAILING ' ' FROM {0})", hana="RTRIM({0})")
_binary_collation = Function(
    '({0} COLLATE "C")', teradata="({0} (CASESPECIFIC))", hana="{0}", bigquery="COLLATE({0}, '')"
)
_regex_search = Function(
    "({0} ~ {1})",
    duckdb="REGEXP_MATCHES({0}, {1})",
    teradata="(REGEXP_INSTR({0}, {1}, 1, 1, 0, 'c') > 0)",
    hana="({0} LIKE_REGEXPR {1})",
    bigquery="REGEXP_CONTAINS({0}, {1})",
)


def concat(*parts: Expr | str) -> Expr:
    """NULL if any part is."""
    return _concat(*parts)


def as_text(value: Expr, column_type: ColumnType) -> Expr:
    """Any value as text. Dates and times come in ISO form, zoned ones in UTC."""
    return _without_padding(value) if column_type.padded else _to_text(value)


def exact_text(value: Expr, column_type: ColumnType) -> Expr:
    """The form to give to `like` and `regex_search`."""
    return _binary_collation(as_text(value, column_type))


def comparable(value: Expr, column_type: ColumnType) -> Expr:
    """The form to compare, group or sort by. Text on the other side needs it too, or `comparable_literal`."""
    if column_type.kind is not Kind.TEXT:
        return value

    def guarded(dialect: Dialect, text: str) -> str:
        return f"({text} || {dialect.literal(dialect.blank_guard)})" if dialect.blank_guard else text

    return Spelled(guarded, exact_text(value, column_type))


def comparable_literal(text: str) -> Expr:
    return Spelled(lambda dialect: dialect.literal(text + dialect.blank_guard))


def pattern_literal(pattern: Pattern) -> Expr:
    return Spelled(lambda dialect: dialect.literal(pattern.spell(dialect.regex)))


def regex_search(text: Expr, pattern: Pattern) -> Expr:
    """Whether the pattern matches any part of the text."""
    return _regex_search(text, pattern_literal(pattern))
