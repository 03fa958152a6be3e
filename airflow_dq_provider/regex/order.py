"""Makes a matcher that takes the longest match, as PostgreSQL's does, take the one that RE2 and PCRE take.

Those try a pattern's choices in order, and settle for the first from which the rest of the pattern matches. So each
later choice gets a lookahead that says "and no earlier one would do". That leaves one way to match, which is then the
longest too. Where the next character decides, as in most patterns, nothing is added.
"""

from collections.abc import Iterator
from itertools import islice

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.regex.pattern import Pattern, Piece
from airflow_dq_provider.regex.tree import Group, Node, Nodes, Repeat, can_start_alike, is_choice, tree, walk

_MOST_PIECES = 50_000


def in_written_order(pattern: Pattern) -> Pattern:
    pieces = tuple(islice(_ordered(tree(pattern), (), capture=True), _MOST_PIECES))
    if len(pieces) == _MOST_PIECES:
        raise ConfigError("The pattern has too many overlapping choices for this warehouse. Split the rule.")
    return Pattern(pieces)


def _ordered(nodes: Nodes, rest: Nodes, capture: bool) -> Iterator[Piece]:
    """`rest` is all that must match after the nodes. Of the copies of a repeated group, only one may `capture`."""
    for position, node in enumerate(nodes, 1):
        if isinstance(node, Group):
            yield from _ordered_group(node, nodes[position:] + rest, capture)
        elif isinstance(node, Repeat):
            yield from _ordered_repeat(node, nodes[position:] + rest, capture)
        else:
            yield node


def _ordered_group(group: Group, rest: Nodes, capture: bool) -> Iterator[Piece]:
    yield "(" if group.captures and capture else "(?:"
    for position, branch in enumerate(group.branches):
        yield from ["|"] * bool(position)
        if rivals := tuple(b for b in group.branches[:position] if can_start_alike(b + rest, branch + rest)):
            yield from _unless((Group(rivals), *rest))
        yield from _ordered(branch, rest, capture)
    yield ")"


def _ordered_repeat(repeat: Repeat, rest: Nodes, capture: bool) -> Iterator[Piece]:
    is_decided = not is_choice(repeat) or not (rest or repeat.lazy) or not can_start_alike((repeat.body, *rest), rest)
    if is_decided and not any(map(is_choice, walk((repeat.body,)))):
        yield from _plain(repeat, capture)
        return
    for iteration in range(1, repeat.least):
        yield from _iteration(repeat, iteration, rest, capture=False)
    if repeat.most is None:
        yield from _open_ended(repeat, rest, capture)
        return
    if repeat.least:
        yield from _iteration(repeat, repeat.least, rest, capture)
    optional = range(repeat.least + 1, repeat.most + 1)
    for iteration in optional:
        yield "(?:"
        yield from _unless(rest) if repeat.lazy else ()
        yield from _iteration(repeat, iteration, rest, capture)
    for iteration in reversed(optional):
        yield "|"
        yield from () if repeat.lazy else _unless((repeat.body, *_after(repeat, iteration), *rest))
        yield ")"


def _open_ended(repeat: Repeat, rest: Nodes, capture: bool) -> Iterator[Piece]:
    """The last required iteration, if there is one, and any number more."""

    def iteration(capture: bool) -> Iterator[Piece]:
        return _iteration(repeat, repeat.least, rest, capture)

    if not repeat.lazy:
        yield from ("(?:", *iteration(capture), ")", "+" if repeat.least else "*")
        yield from _unless((Repeat(repeat.body, 1, None), *rest))
    elif repeat.least:
        yield from ("(?:", *iteration(False), *_unless(rest), ")", "*", *iteration(capture))
    else:
        yield from ("(?:", *_unless(rest), *iteration(capture), ")", "*")


def _iteration(repeat: Repeat, number: int, rest: Nodes, capture: bool) -> Iterator[Piece]:
    return _ordered((repeat.body,), _after(repeat, number) + rest, capture)


def _after(repeat: Repeat, iterations: int) -> Nodes:
    most = None if repeat.most is None else repeat.most - iterations
    return () if most == 0 else (Repeat(repeat.body, max(repeat.least - iterations, 0), most),)


def _unless(nodes: Nodes) -> Iterator[Piece]:
    yield "(?!"
    for node in nodes:
        yield from _plain(node, capture=False)
    yield ")"


def _plain(node: Node, capture: bool) -> Iterator[Piece]:
    """Without lazy repeats, because one of them would make PostgreSQL seek the shortest match."""
    if isinstance(node, Repeat):
        yield from _plain(node.body, capture)
        yield f"{{{node.least},{'' if node.most is None else node.most}}}"
    elif isinstance(node, Group):
        yield "(" if node.captures and capture else "(?:"
        for position, branch in enumerate(node.branches):
            yield from ["|"] * bool(position)
            for part in branch:
                yield from _plain(part, capture)
        yield ")"
    else:
        yield node
