"""Makes sure that users' SQL is one expression or one SELECT, so that it stays inside the brackets we give it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from airflow_dq_provider.engines.dialect import Dialect
from airflow_dq_provider.engines.sql import Expr, Spelled
from airflow_dq_provider.errors import ConfigError

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_QUERY_WORDS = frozenset({"select", "sel", "with", "values", "from", "table"})


@dataclass(frozen=True)
class Fragment:
    #: Without comments or a closing semicolon.
    text: str
    #: The bare words and quoted names in it, case-folded.
    names: frozenset[str]
    has_subquery: bool

    @property
    def sql(self) -> Expr:
        return Spelled(lambda dialect: f"({self.text})")


def expression(sql: str, dialect: Dialect) -> Fragment:
    tokens = list(tokens_of(sql, dialect))
    text = "".join(token for _, token in tokens).strip().removesuffix(";").rstrip()
    if not text:
        raise ConfigError("The SQL is empty.")
    marks = [token for kind, token in tokens if kind != "blank"]
    if ";" in marks[:-1]:
        raise ConfigError(f"The SQL holds a second statement: {sql}")
    if not _balanced(marks):
        raise ConfigError(f"The SQL has unbalanced brackets: {sql}")
    words = {token.casefold() for kind, token in tokens if kind == "word"}
    quoted = {token[1:-1].replace('""', '"').casefold() for _, token in tokens if token[0] in '"`'}
    return Fragment(text, frozenset(words | quoted), has_subquery=bool(words & {"select", "sel"}))


def query(sql: str, dialect: Dialect) -> Fragment:
    fragment = expression(sql, dialect)
    first_word = re.match(r"[\s(]*(\w+)", fragment.text)
    if not first_word or first_word[1].casefold() not in _QUERY_WORDS:
        raise ConfigError(f"The query is not a SELECT: {sql}")
    return fragment


def tokens_of(sql: str, dialect: Dialect) -> Iterator[tuple[str, str]]:
    """Each with its kind: quoted, word, blank or mark."""
    lexer = (
        rf"(?P<quoted>{dialect.quoted_token})|(?P<comment>{dialect.comment_token})"
        r"|(?P<unclosed>['\"`]|/\*|\$(?:[^\W\d]\w*)?\$)|(?P<word>\w[\w$]*)|(?P<blank>\s+)|(?P<mark>.)"
    )
    for match in re.finditer(lexer, sql, re.DOTALL):
        if match.lastgroup == "unclosed":
            raise ConfigError(f"The SQL never closes its {match[0]}: {sql}")
        yield ("blank", " ") if match.lastgroup == "comment" else (str(match.lastgroup), match[0])


def _balanced(tokens: list[str]) -> bool:
    expected: list[str] = []
    for token in tokens:
        if token in _CLOSING:
            expected.append(_CLOSING[token])
        elif token in _CLOSING.values() and (not expected or expected.pop() != token):
            return False
    return not expected
