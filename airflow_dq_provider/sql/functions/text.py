"""Text, compared the same way everywhere: case and trailing blanks count, and no collation has a say."""

import re

from airflow_dq_provider.regex.pattern import RE2, Flavour, Pattern
from airflow_dq_provider.regex.replacement import Replacement
from airflow_dq_provider.sql.expressions import Expr, Function, Rendered, Renderer, cast
from airflow_dq_provider.sql.types import ColumnType, Kind

length = Function("length")
byte_length = Function("byte_length")
#: The first {1} characters.
left = Function("left")
#: Of a text, a start (from 1) and a length.
substring = Function("substring")
without_first_character = Function("without_first_character")
without_trailing_blanks = Function("without_trailing_blanks")
#: A CHAR(n) value as varying text. Needed only where there is such a type.
without_padding = Function("without_padding")
#: Of any number of texts. NULL if any is.
concat = Function("concat")
lower = Function("lower")
#: Of a text, what to look for, and what to put in its place.
replace = Function("replace")
#: Backslash is the escape character.
like = Function("like")
#: A short digest of a text. It tells whether one value changed, and is never joined on.
fingerprint = Function("fingerprint")
#: By kind: any value as text, whatever the session's formats. Dates and times come in ISO form, zoned ones in UTC.
to_text = Function("to_text")
#: A `to_text` of a type that `holds_times`, evaluated as in a session in UTC with ISO dates.
under_utc = Function("under_utc")
#: Of the `to_text` of a value of an engine's own type, and the value: the text that the engine's client shows.
as_shown = Function("as_shown")
#: The text of a zoned timestamp, which ends in +00, in a form that CAST reads.
with_whole_zone = Function("with_whole_zone")
#: The text under a collation that compares code points.
binary_collation = Function("binary_collation")
#: Whether the pattern {1} matches any part of {0}. {2} is the answer for the empty text, as 0 or 1.
regex_matches = Function("regex_matches")
# Of a text, a pattern and a replacement with \1 for a group. {3} is the result for the empty text.
regex_replace_first = Function("regex_replace_first")
regex_replace_all = Function("regex_replace_all")

_PYTHON = Flavour(RE2.anchors, r"\U{:08X}")


def as_text(value: Expr, column_type: ColumnType) -> Expr:
    if column_type.padded:
        return without_padding(value)
    text = to_text[column_type.kind](value)
    if column_type.kind not in (Kind.ARRAY, Kind.OTHER, Kind.OPAQUE):
        return text
    return Rendered(
        lambda dialect, sql: dialect.call(under_utc, sql) if dialect.traits(column_type).holds_times else sql, text
    )


def from_text(text: Expr, column_type: ColumnType) -> Expr:
    """The value that `as_text` rendered. Text is not cast, which would cut it."""
    if column_type.kind is Kind.TEXT:
        return text
    return cast(with_whole_zone(text) if column_type.kind is Kind.TIMESTAMPTZ else text, column_type)


def exact_text(value: Expr, column_type: ColumnType) -> Expr:
    """The form to give to `like` and `regex_search`."""
    return binary_collation(as_text(value, column_type))


def comparable(value: Expr, column_type: ColumnType) -> Expr:
    """The form to compare, group or sort by. Text on the other side needs it too, or `comparable_literal`."""
    if column_type.kind is not Kind.TEXT:
        return value

    def guarded(dialect: Renderer, text: str) -> str:
        return dialect.call(concat, text, dialect.literal(dialect.blank_guard)) if dialect.blank_guard else text

    return Rendered(guarded, exact_text(value, column_type))


def comparable_literal(text: str) -> Expr:
    return Rendered(lambda dialect: dialect.literal(text + dialect.blank_guard))


def regex_search(text: Expr, pattern: Pattern) -> Expr:
    """Whether the pattern matches any part of the text."""
    literal = Rendered(lambda dialect: dialect.literal(dialect.pattern(pattern)))
    return regex_matches(text, literal, int(bool(re.search(pattern.render(_PYTHON), ""))))


def regex_replace(text: Expr, replacement: Replacement) -> Expr:
    """The text, which must not be NULL, with its matches replaced."""

    def render(dialect: Renderer, subject: str) -> str:
        own = dialect.replacement(replacement)
        literals = map(dialect.literal, (dialect.pattern(own.pattern), own.template, replacement.apply("")))
        return dialect.call(regex_replace_all if own.everywhere else regex_replace_first, subject, *literals)

    return Rendered(render, text)
