"""Which tables a piece of users' SQL reads."""

from collections.abc import Iterator
from dataclasses import dataclass

from airflow_dq_provider.engines.dialect import Dialect
from airflow_dq_provider.engines.fragments import Fragment, tokens_of

_ENDS_FROM = frozenset({"where", "group", "having", "qualify", "window", "order", "union", "intersect", "except"})


@dataclass
class _Brackets:
    #: Tells a FROM clause from the FROM in EXTRACT or TRIM.
    is_query: bool = False
    in_from: bool = False


def sources_of(sql: Fragment, dialect: Dialect) -> Iterator[str]:
    """Each name that stands where a table can, as it is spelt. It may be that of a function or a WITH clause too."""
    tokens = [token for kind, token in tokens_of(sql.text, dialect) if kind != "blank"]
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
