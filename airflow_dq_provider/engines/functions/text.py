"""Text, compared the same way everywhere: case and trailing blanks count, and no collation has a say."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from airflow_dq_provider.engines.patterns import RE2, Flavour, Pattern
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
    # HASHROW is the only built-in digest. It ignores case and trailing blanks, which the code points keep.
    teradata="(TO_CHAR(CHARACTER_LENGTH({0})) || ':' || "
    "CAST(FROM_BYTES(HASHROW(CHAR2HEXINT({0})), 'base16') AS VARCHAR(9)))",
    hana="BINTOHEX(HASH_MD5(TO_BINARY({0})))",
    bigquery="TO_HEX(MD5({0}))",
)

_concat = Function(lambda *parts: f"({' || '.join(parts)})")
_to_text = Function(
    "CAST({0} AS TEXT)",
    teradata="TRIM(CAST({0} AS VARCHAR(2000)))",
    hana="TO_NVARCHAR({0})",
    bigquery="CAST({0} AS STRING)",
)


def _trimmed_fraction(text: str) -> str:
    return f"TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM {text}))"


def _or_empty(empty: str, text: str) -> str:
    """HANA's empty date is below every real one, and is not NULL."""
    return f"CASE WHEN {{0}} < DATE '0001-01-01' THEN '{empty}' ELSE {text} END"


_TERADATA_NUMBER = "REGEXP_REPLACE(TO_CHAR({0}), '(?<![0-9])[.]', '0.', 1, 1, 'c')"  # TO_CHAR gives .5
_TERADATA_TIMESTAMP = _trimmed_fraction("TO_CHAR({0}, 'YYYY-MM-DD HH24:MI:SS.FF6')")
_HANA_TIMESTAMP = _or_empty("0000-00-00 00:00:00", _trimmed_fraction("TO_NVARCHAR({0}, 'YYYY-MM-DD HH24:MI:SS.FF7')"))
# Where `_to_text` would follow a column's or a session's display format, or would fail.
_TO_TEXT_BY_KIND = {
    "bigquery": {
        Kind.BYTES: "TO_HEX({0})",
        **dict.fromkeys([Kind.ARRAY, Kind.OPAQUE], "IF({0} IS NULL, NULL, TO_JSON_STRING({0}))"),
    },
    "teradata": {
        Kind.TEXT: "{0}",
        Kind.INTEGER: "TO_CHAR({0})",
        Kind.DECIMAL: _TERADATA_NUMBER,
        Kind.FLOAT: _TERADATA_NUMBER,
        # FROM_BYTES reads a signed number. The extra byte keeps it positive, and keeps its leading zeros.
        Kind.BYTES: "SUBSTR(FROM_BYTES('01'XB || {0}, 'base16'), CHARACTER_LENGTH(FROM_BYTES('01'XB, 'base16')) + 1)",
        Kind.BOOLEAN: "CASE {0} WHEN 1 THEN 'true' WHEN 0 THEN 'false' END",
        Kind.DATE: "TO_CHAR({0}, 'YYYY-MM-DD')",
        Kind.TIME: _trimmed_fraction("TO_CHAR({0}, 'HH24:MI:SS.FF6')"),
        Kind.TIMESTAMP: _TERADATA_TIMESTAMP,
        Kind.TIMESTAMPTZ: f"({_TERADATA_TIMESTAMP.format('{0} AT LOCAL')} || '+00')",  # the session is in UTC
    },
    "hana": {
        Kind.BYTES: "BINTOHEX({0})",
        Kind.BOOLEAN: "CASE WHEN {0} = TRUE THEN 'true' WHEN {0} = FALSE THEN 'false' END",
        Kind.DATE: _or_empty("0000-00-00", "TO_NVARCHAR({0}, 'YYYY-MM-DD')"),
        Kind.TIME: "TO_NVARCHAR({0}, 'HH24:MI:SS')",
        Kind.TIMESTAMP: _HANA_TIMESTAMP,
        Kind.TIMESTAMPTZ: f"({_HANA_TIMESTAMP} || '+00')",
    },
}
_without_padding = Function("CAST({0} AS TEXT)", teradata="TRIM(TRAILING ' ' FROM {0})", hana="RTRIM({0})")
_binary_collation = Function(
    '({0} COLLATE "C")', teradata="({0} (CASESPECIFIC))", hana="{0}", bigquery="COLLATE({0}, '')"
)
# Neither Teradata nor HANA promises a match on the empty string, so {2} gives that answer, as 0 or 1.
_regex_search = Function(
    "({0} ~ {1})",
    duckdb="REGEXP_MATCHES({0}, {1})",
    teradata="(CASE WHEN CHARACTER_LENGTH({0}) = 0 THEN {2} ELSE REGEXP_INSTR({0}, {1}, 1, 1, 0, 'c') END > 0)",
    hana="(LENGTH({0}) = 0 AND {2} = 1 OR LENGTH({0}) > 0 AND {0} LIKE_REGEXPR {1})",
    bigquery="REGEXP_CONTAINS({0}, {1})",
)
_PYTHON = Flavour(RE2.anchors, r"\U{:08X}")


def concat(*parts: Expr | str) -> Expr:
    """NULL if any part is."""
    return _concat(*parts)


def as_text(value: Expr, column_type: ColumnType) -> Expr:
    """Any value as text. Dates and times come in ISO form, zoned ones in UTC."""

    def spell(dialect: Dialect, text: str) -> str:
        template = _TO_TEXT_BY_KIND.get(dialect.name, {}).get(column_type.kind)
        return template.format(text) if template else _to_text.spell(dialect, text)

    return _without_padding(value) if column_type.padded else Spelled(spell, value)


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
    return _regex_search(text, pattern_literal(pattern), int(bool(re.search(pattern.spell(_PYTHON), ""))))
