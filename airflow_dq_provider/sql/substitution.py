"""Puts the values of variables into users' SQL: escaped inside a literal, and elsewhere only a name or a number."""

import re
from collections.abc import Callable
from typing import Protocol

from airflow_dq_provider.errors import ConfigError

_WORD = r"[^\W\d]\w*"
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
#: What means the same inside any quotes.
_PLAIN = re.compile(r"[\w .,:/-]*")
#: Before a literal that has escapes of its own or none: U&'..', r'..', and one that continues another.
_ODD_OPENING = re.compile(r"(?i)(?:\bu&|\b(?:r|rb|br)|'\s+)\Z")

#: Gives the SQL for a variable's name and value.
Write = Callable[[str, str], str]


class Quoting(Protocol):
    """What is asked of a dialect. `engines.base.Dialect` describes each member."""

    @property
    def quoted_token(self) -> str: ...
    @property
    def comment_token(self) -> str: ...
    @property
    def has_hyphenated_names(self) -> bool: ...
    def escaped(self, text: str, token: str) -> str | None: ...


class _AnyEngine:
    """For rules that are only listed or validated, with no connection."""

    quoted_token = r"'(?:[^']|'')*+'" + r'|"(?:[^"]|"")*+"|`[^`]*`|\$(?P<tag>\w*)\$.*?\$(?P=tag)\$'
    comment_token = r"--[^\r\n]*|/\*.*?\*/"
    has_hyphenated_names = True

    def escaped(self, text: str, token: str) -> str | None:
        return text if token[0] == "$" else text.replace(token[0], token[0] * 2)


def substituted(
    sql: str, variable: re.Pattern[str], replace: Callable[[str, Write], str], dialect: Quoting | None
) -> str:
    """`replace` changes each `variable` in a text. Comments stay as they are."""
    quoting = dialect or _AnyEngine()
    lexer = (
        rf"(?P<quoted>{quoting.quoted_token})|(?P<comment>{quoting.comment_token})|(?P<variable>{variable.pattern})"
        r"|\w(?:\w|\$(?!\$?\{))*|."
    )
    written, code = [], ""  # `code` is the end of what came before, with a blank for each comment
    for found in re.finditer(lexer, sql, re.DOTALL):
        token = found[0]
        if found["quoted"] and "${" in token:
            token = _in_quotes(token, bool(_ODD_OPENING.search(code)), replace, quoting)
        elif found["variable"]:
            token = replace(token, _bare(code[-1:], sql[found.end() : found.end() + 1], quoting))
        written.append(token)
        code = f"{code.rstrip()} " if found["comment"] or token.isspace() else (code + token)[-4:]
    return "".join(written)


def _in_quotes(token: str, is_odd: bool, replace: Callable[[str, Write], str], dialect: Quoting) -> str:
    def write(name: str, value: str) -> str:
        if _PLAIN.fullmatch(value):
            return value
        if is_odd or (escaped := dialect.escaped(value, token)) is None:
            raise ConfigError(f"${{{name}}} stands in {token:.80}, where {value!r:.80} cannot be escaped.")
        return escaped

    # The dollar signs that quote a text are no part of a variable.
    start = token.index("$", 1) + 1 if token[0] == "$" else 0
    end = len(token) - start
    filled = token[:start] + replace(token[start:end], write) + token[end:]
    if not (again := re.match(dialect.quoted_token, filled, re.DOTALL)) or again.end() < len(filled):
        raise ConfigError(f"A value would end the quotes of {token:.80}. Use plain single quotes.")
    return filled


def _bare(before: str, after: str, dialect: Quoting) -> Write:
    def write(name: str, value: str) -> str:
        if _NUMBER.fullmatch(value):
            # Or a sign would join the operator before it, and after a minus start a comment.
            return f"({value})" if value[0] in "+-" else value
        first = r"\w+" if re.match(r"\w", before) else _WORD
        if dialect.has_hyphenated_names and "." in value + after:
            first += r"(?:-\w+)*"
        if not re.fullmatch(rf"{first}(?:\.{_WORD})*", value):
            raise ConfigError(
                f"${{{name}}} stands outside quotes, so it must be a name or a number, and it is {value!r:.80}. "
                f"For a text or a date, write '${{{name}}}'."
            )
        return value

    return write
