"""Users' SQL: one expression or one SELECT, checked so that it stays inside the brackets that we give it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.sql.expressions import Expr, Rendered, Renderer

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_QUERY_WORDS = frozenset({"select", "sel", "with", "values", "from", "table"})
#: Aggregates of one argument that ignore NULL, and the words that may stand around them.
_SKIP_NULLS = frozenset(
    "count sum avg min max median stddev stddev_pop stddev_samp variance var_pop var_samp".split()  # noqa: SIM905
)
_SCALAR_WORDS = frozenset(
    "abs and as bigint case cast ceil coalesce decimal double else end float float64 floor greatest int int64 "  # noqa: SIM905
    "integer is least ln not null nullif numeric or power precision real round safe_divide sqrt then when".split()
)
_ENDS_FROM = frozenset({"where", "group", "having", "qualify", "window", "order", "union", "intersect", "except"})


@dataclass(frozen=True)
class Fragment:
    #: Without comments or a closing semicolon.
    text: str
    #: The bare words and quoted names in it, case-folded.
    names: frozenset[str]
    has_subquery: bool

    @property
    def sql(self) -> Expr:
        return Rendered(lambda dialect: f"({self.text})")


def expression(sql: str, dialect: Renderer) -> Fragment:
    tokens = list(_tokens(sql, dialect))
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


def query(sql: str, dialect: Renderer) -> Fragment:
    fragment = expression(sql, dialect)
    first_word = re.match(r"[\s(]*(\w+)", fragment.text)
    if not first_word or first_word[1].casefold() not in _QUERY_WORDS:
        raise ConfigError(f"The query is not a SELECT: {sql}")
    return fragment


def filtered_aggregates(sql: Fragment, condition: str, dialect: Renderer) -> str | None:
    """The expression with each aggregate limited to the rows that meet the condition. None if it is not understood."""
    tokens, written, position = list(_tokens(sql.text, dialect)), [], 0
    while position < len(tokens):
        kind, token = tokens[position]
        rest = "".join(text for _, text in tokens[position + 1 : position + 3]).lstrip()
        if kind == "word" and token.casefold() in _SKIP_NULLS and rest.startswith("("):
            start = next(n for n in range(position, len(tokens)) if tokens[n][1] == "(") + 1
            end = next(n for n in range(start, len(tokens)) if _is_closed(tokens[start:n], tokens[n][1]))
            argument = "".join(text for _, text in tokens[start:end]).strip()
            quantifier, value = re.fullmatch(r"(?is)(distinct\b|all\b)?(.*)", argument).groups("")  # type: ignore[union-attr]
            if any(
                text == "," and _is_closed(tokens[start:n], ")") for n, (_, text) in enumerate(tokens[start:end], start)
            ):
                return None
            written.append(f"{token}({quantifier} CASE WHEN {condition} THEN {1 if value == '*' else value} END)")
            position = end
        elif kind == "word" and not (token[0].isdigit() or token.casefold() in _SCALAR_WORDS):
            return None
        else:
            written.append(token)
        position += 1
    return None if sql.has_subquery else "".join(written)


def outer_words(sql: str, dialect: Renderer) -> list[tuple[str, int]]:
    """The bare words outside all brackets, case-folded, each with its position in a `Fragment.text`."""
    words, depth, position = [], 0, 0
    for kind, token in _tokens(sql, dialect):
        depth += (token in _CLOSING) - (token in _CLOSING.values())
        if kind == "word" and not depth:
            words.append((token.casefold(), position))
        position += len(token)
    return words


def _is_closed(inside: list[tuple[str, str]], token: str) -> bool:
    return token == ")" and _balanced([text for _, text in inside])


def _tokens(sql: str, dialect: Renderer) -> Iterator[tuple[str, str]]:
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


@dataclass
class _Brackets:
    #: Tells a FROM clause from the FROM in EXTRACT or TRIM.
    is_query: bool = False
    in_from: bool = False


def sources_of(sql: Fragment, dialect: Renderer) -> Iterator[str]:
    """Each name that stands where a table can, as it is typed. It may be that of a function or a WITH clause too."""
    tokens = [token for kind, token in _tokens(sql.text, dialect) if kind != "blank"]
    levels, before, is_expected = [_Brackets()], "(", False
    for position, token in enumerate(tokens):
        level, word, was_expected, is_expected = levels[-1], token.casefold(), is_expected, False
        if token in "([{":
            levels.append(_Brackets(in_from=was_expected))
            is_expected = was_expected
        elif token in ")]}":
            levels.pop()
        elif word in ("select", "sel") or (word in ("with", "values") and before == "("):
            level.is_query, level.in_from = True, False
        elif word in ("from", "table") and before != "distinct" and (level.is_query or before == "("):
            level.is_query = level.in_from = is_expected = True
        elif was_expected:
            yield _dotted_name(tokens[position:])
        elif word in _ENDS_FROM:
            level.in_from = False
        else:
            is_expected = word == "join" or (token == "," and level.in_from)
        before = word


def _dotted_name(tokens: list[str]) -> str:
    end = 1
    while tokens[end : end + 1] == ["."]:
        end += 2
    return "".join(tokens[:end])
