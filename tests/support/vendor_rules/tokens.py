"""Splits SQL into words, quoted texts, and the groups that brackets and CASE make."""

import re

_TOKEN = re.compile(r"""(?:U&|N)?'(?:[^']|'')*+'(?: UESCAPE '.'|XB)?|"(?:[^"]|"")*+"|\{[^}]*\}|--.*|\w+|\|\||\S""")


class Brackets(list):
    """What stands between ( and )."""


class Case(list):
    """What stands between CASE and END."""


def parse(sql):
    """Bare words come in capitals. Comments and the driver's escapes are left out."""
    stack = [[]]
    for token in _TOKEN.findall(sql):
        token = token if token[-1] in "'\"" else token.upper()
        if token in ("(", "CASE"):
            stack[-1].append(group := Brackets() if token == "(" else Case())
            stack.append(group)
        elif token in (")", "END"):
            stack.pop()
        elif not token.startswith(("{", "--")):
            stack[-1].append(token)
    return stack[0]


def sections(tokens, *marks):
    """The runs of tokens between the marks, each after the mark that precedes it. The first has None."""
    found = [(None, [])]
    for token in tokens:
        if isinstance(token, str) and token in marks:
            found.append((token, []))
        else:
            found[-1][1].append(token)
    return found


def split(tokens, *marks):
    return [run for _, run in sections(tokens, *marks)]


def words(tokens):
    """The tokens as text again."""
    forms = {Brackets: "({})", Case: "CASE {} END"}
    return " ".join(token if isinstance(token, str) else forms[type(token)].format(words(token)) for token in tokens)


def is_literal(token):
    return isinstance(token, str) and token.endswith("'")


def is_name(token):
    return isinstance(token, str) and (token[0] == '"' or token.isidentifier())


def is_query(token):
    return isinstance(token, Brackets) and token[:1] == ["SELECT"]


def dotted(tokens, start=0):
    """The parts of the name that starts there, in capitals, and the position after it."""
    end = start + 1
    while tokens[end : end + 1] == ["."]:
        end += 2
    return tuple(part.strip('"').upper() for part in tokens[start:end:2]), end
