"""A pattern's structure, for the questions that its flat normal form cannot answer."""

from __future__ import annotations

import random
import string
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from airflow_dq_provider.regex import charsets
from airflow_dq_provider.regex.charsets import Ranges
from airflow_dq_provider.regex.pattern import Anchor, CharSet, Pattern, Piece

_SHORT_REPEATS = {"*": "0,", "+": "1,", "?": "0,1"}
#: No text holds NUL, so it stands for the end of the text.
_END: Ranges = ((0, 0),)
_ANY: Ranges = ((1, sys.maxunicode),)


@dataclass(frozen=True)
class Group:
    branches: tuple[Nodes, ...]
    captures: bool = False


@dataclass(frozen=True)
class Repeat:
    body: Node
    least: int
    most: int | None
    lazy: bool = False


Node = Piece | Group | Repeat
Nodes = tuple[Node, ...]


def tree(pattern: Pattern) -> Nodes:
    return (Group(_branches(iter(pattern.pieces))),)


def _branches(pieces: Iterator[Piece]) -> tuple[Nodes, ...]:
    branches: list[list[Node]] = [[]]
    for piece in pieces:
        if piece == ")":
            break
        if piece == "|":
            branches.append([])
        elif piece in ("(", "(?:"):
            branches[-1].append(Group(_branches(pieces), captures=piece == "("))
        elif isinstance(piece, str) and piece != ".":
            branches[-1].append(_repeat(branches[-1].pop(), piece))
        else:
            branches[-1].append(piece)
    return tuple(map(tuple, branches))


def _repeat(body: Node, syntax: str) -> Repeat:
    least, comma, most = (_SHORT_REPEATS.get(syntax[0]) or syntax.strip("{}?")).partition(",")
    limit = int(most) if most else None if comma else int(least)
    return Repeat(body, int(least), limit, lazy=syntax[1:].endswith("?"))


def walk(nodes: Nodes) -> Iterator[Node]:
    for node in nodes:
        yield node
        if isinstance(node, Repeat):
            yield from walk((node.body,))
        elif isinstance(node, Group):
            for branch in node.branches:
                yield from walk(branch)


def is_choice(node: Node) -> bool:
    """Whether the node leaves the matcher more than one way to go."""
    if isinstance(node, Group):
        return len(node.branches) > 1
    return isinstance(node, Repeat) and node.least != node.most


def can_be_empty(node: Node) -> bool:
    if isinstance(node, Group):
        return any(all(map(can_be_empty, branch)) for branch in node.branches)
    if isinstance(node, Repeat):
        return node.least == 0 or can_be_empty(node.body)
    return isinstance(node, Anchor)


def can_start_alike(first: Nodes, second: Nodes) -> bool:
    """False only if the next character always tells which of the two could match."""
    others = _openings(second, _END + _ANY)
    return any(low <= top and bottom <= high for low, high in _openings(first, _END + _ANY) for bottom, top in others)


def _openings(nodes: Nodes, after: Ranges) -> Ranges:
    for node in reversed(nodes):
        if isinstance(node, Group):
            after = charsets.merged(span for branch in node.branches for span in _openings(branch, after))
        elif isinstance(node, Repeat):
            after = charsets.merged(_openings((node.body,), after) + (() if node.least else after))
        elif node is Anchor.END:
            after = _END
        elif not isinstance(node, Anchor):
            after = _characters(node)
    return after


def _characters(piece: CharSet | str) -> Ranges:
    if isinstance(piece, str):
        return _ANY
    return charsets.complement(piece.ranges) if piece.negated else piece.ranges


def example(node: Node, pick: random.Random) -> str:
    """A short text that the node matches, unless one of its anchors is in the way."""
    if isinstance(node, Group):
        return "".join(example(part, pick) for part in pick.choice(node.branches))
    if isinstance(node, Repeat):
        count = node.least + (pick.randint(0, 1) if is_choice(node) else 0)
        return "".join(example(node.body, pick) for _ in range(count))
    if isinstance(node, Anchor) or not (ranges := _characters(node)):
        return ""
    plain = [c for c in string.ascii_letters + string.digits + " -." if any(a <= ord(c) <= b for a, b in ranges)]
    return pick.choice(plain) if plain else chr(ranges[0][0])
