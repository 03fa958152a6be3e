"""Text, compared the same way everywhere: case and trailing blanks count, and no collation has a say."""

import re
from dataclasses import replace as _changed

from airflow_dq_provider.regex.pattern import RE2, Flavour, Pattern
from airflow_dq_provider.regex.replacement import Replacement
from airflow_dq_provider.sql.expressions import Expr, Function, Rendered, Renderer, cast
from airflow_dq_provider.sql.functions.comparisons import unchanged
from airflow_dq_provider.sql.types import TEXT, ColumnType, Kind

length = Function("length")
#: By kind: of bytes, or of a text as it is stored.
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
#: The text under the collation {1}, as `Catalog.collation` names it. Needed only where that names any.
collated = Function("collated")
#: Whether the pattern {1} matches any part of {0}. {2} is the answer for the empty text, as 0 or 1.
regex_matches = Function("regex_matches")
# Of a text, a pattern and a replacement with \1 for a group. {3} is the result for the empty text.
regex_replace_first = Function("regex_replace_first")
regex_replace_all = Function("regex_replace_all")

_PYTHON = Flavour(RE2.anchors, r"\U{:08X}")


def as_text(value: Expr, column_type: ColumnType) -> Expr:
    """Any value as text that can meet any other. Of a large object, an engine may give only the start, or NULL."""
    return Rendered(lambda dialect, sql: dialect.as_text(sql, column_type), value)


def as_read(column_type: ColumnType) -> ColumnType:
    """The type of a text once `as_text` has read it: it no longer has its column's character set."""
    return _changed(column_type, native=None) if column_type.kind is Kind.TEXT else column_type


def recoded(value: Expr, found: ColumnType, to: ColumnType) -> Expr:
    """A text in a form that can be stored as `to`. It is translated only if their character sets differ."""
    return Rendered(lambda dialect, sql: dialect.recoded(sql, found, to), value)


def length_of(value: Expr, column_type: ColumnType) -> Expr:
    """The characters of a whole text or large object, even where `as_text` gives only its start."""
    return Rendered(lambda dialect, sql: dialect.length(sql, column_type), value)


def from_text(text: Expr, column_type: ColumnType) -> Expr:
    """The value that `as_text` rendered. Text is not cast, which would cut it."""
    if column_type.kind is Kind.TEXT:
        return text
    return cast(with_whole_zone(text) if column_type.kind is Kind.TIMESTAMPTZ else text, column_type, found=TEXT)


def case_specific(text: Expr) -> Expr:
    """The text under `binary_collation`, which a work table's column keeps."""
    return Rendered(lambda dialect, sql: dialect.call(binary_collation, sql), text, compares_as=TEXT)


def exact_text(value: Expr, column_type: ColumnType) -> Expr:
    """The form to give to `like` and `regex_search`."""
    if column_type.kind is Kind.OPAQUE:
        return case_specific(Rendered(lambda dialect, sql: dialect.object_text(sql, column_type), value))
    return case_specific(as_text(value, column_type))


def comparable(value: Expr, column_type: ColumnType) -> Expr:
    """The form to compare, group or sort by. Text on the other side needs it too, or `comparable_literal`."""
    if column_type.kind is not Kind.TEXT:
        return value
    exact = exact_text(value, column_type)
    return Rendered(lambda dialect, sql: dialect.guarded(sql, column_type.length), exact, compares_as=TEXT)


def identical(first: Expr, second: Expr, column_type: ColumnType) -> Expr:
    """Whether two texts are the same or both NULL. Unlike `comparable`, it neither cuts nor translates them."""

    def render(dialect: Renderer, *sides: str) -> str:
        if not dialect.blank_guard:
            return dialect.call(
                unchanged, *(dialect.call(binary_collation, dialect.as_text(s, column_type)) for s in sides)
            )
        texts = [dialect.call(without_padding, side) if column_type.padded else side for side in sides]
        equal, as_long = (
            dialect.call(unchanged, *(dialect.call(form, s) for s in texts)) for form in (binary_collation, length)
        )
        return f"({equal} AND {as_long})"

    return Rendered(render, first, second)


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
