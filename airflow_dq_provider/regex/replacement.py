"""A pattern with its replacement. What would give different results on different engines is refused."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import count

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.regex.pattern import RE2, Anchor, Flavour, Pattern
from airflow_dq_provider.regex.tree import Group, Node, Nodes, Repeat, can_be_empty, is_choice, tree, walk

_PYTHON = Flavour({**RE2.anchors, Anchor.END: r"\Z"}, r"\U{:08X}")
_ESCAPES = {"\\": "\\", "n": "\n", "r": "\r", "t": "\t"}
_TOKEN = re.compile(r"\\(?P<group>[1-9])|\\x(?P<code>[0-9A-Fa-f]{2})|\\(?P<escape>.?)|[^\\]+", re.DOTALL)


@dataclass(frozen=True)
class Replacement:
    #: Captures only the groups that `parts` uses.
    pattern: Pattern
    #: Text, and numbers of groups.
    parts: tuple[str | int, ...]
    #: Every match, or only the first.
    everywhere: bool

    @property
    def template(self) -> str:
        return "".join(f"\\{part}" if isinstance(part, int) else part.replace("\\", "\\\\") for part in self.parts)

    def apply(self, text: str) -> str:
        """What every engine must make of the text."""

        def filled(match: re.Match[str]) -> str:
            return "".join(match[part] or "" if isinstance(part, int) else part for part in self.parts)

        return compiled(self.pattern).sub(filled, text, count=0 if self.everywhere else 1)

    def as_replace_all(self) -> "Replacement":
        """The same for an engine that always replaces every match: anchored at the start, it matches once."""
        if self.everywhere or _is_anchored(self.pattern):
            return self
        if self.pattern.groups == 9:
            raise ConfigError("On this warehouse, replace_first can use eight groups at most.")
        pattern = Pattern((Anchor.START, "(", ".", "*?", ")", "(?:", *self.pattern.pieces, ")"))
        return Replacement(pattern, (1, *(part + 1 if isinstance(part, int) else part for part in self.parts)), True)


def compiled(pattern: Pattern) -> re.Pattern[str]:
    return re.compile(pattern.render(_PYTHON), re.ASCII)


def capturing_only(pattern: Pattern, groups: Collection[int] = ()) -> Pattern:
    numbers = count(1)
    return Pattern(tuple("(?:" if piece == "(" and next(numbers) not in groups else piece for piece in pattern.pieces))


def parse_replacement(pattern: Pattern, text: str, everywhere: bool) -> Replacement:
    written = list(_parts(text))
    used = sorted({part for part in written if isinstance(part, int)})
    if used and used[-1] > pattern.groups:
        raise ConfigError(f"The replacement uses \\{used[-1]}, and the pattern has no such group.")
    parts = tuple(used.index(part) + 1 if isinstance(part, int) else part for part in written)
    replacement = Replacement(capturing_only(pattern, used), parts, everywhere and not _is_anchored(pattern))
    if reason := _disagreement(replacement):
        raise ConfigError(f"Engines disagree on what this pattern replaces, because {reason}.")
    return replacement


def _parts(text: str) -> Iterator[str | int]:
    for token in _TOKEN.finditer(text):
        if token["group"]:
            yield int(token["group"])
        elif token["code"]:
            yield chr(int(token["code"], 16))
        elif token["escape"] is None:
            yield token[0]
        elif token["escape"] in _ESCAPES:
            yield _ESCAPES[token["escape"]]
        else:
            raise ConfigError(rf"The replacement has {token[0]}. Write \1 to \9 for a group and \\ for a backslash.")


def _is_anchored(pattern: Pattern) -> bool:
    (whole,) = tree(pattern)
    assert isinstance(whole, Group)
    return all(branch[:1] == (Anchor.START,) for branch in whole.branches)


def _disagreement(replacement: Replacement) -> str | None:
    whole = tree(replacement.pattern)
    nodes = list(walk(whole))
    for repeat in (node for node in nodes if isinstance(node, Repeat) and (node.least, node.most) != (0, 1)):
        if is_choice(repeat) and can_be_empty(repeat.body):
            return "it repeats something that can be empty, as (a*)+ does"
        has_last_iteration = repeat.most is None or repeat.least == repeat.most > 0
        if _captures((repeat.body,)) and not (has_last_iteration and _always_captures(repeat.body)):
            return "the replacement uses a group inside a repeat; put the brackets around the whole repeat"
    if can_be_empty(whole[0]):
        if Anchor.NOT_WORD_EDGE in nodes:
            return r"\B alone can match inside a character"
        # Engines differ on the empty matches next to a longer one, which shows unless those change nothing.
        adds_text = any(isinstance(part, str) for part in replacement.parts)
        prefers_empty = any(node.lazy if isinstance(node, Repeat) else is_choice(node) for node in nodes)
        if replacement.everywhere and (adds_text or prefers_empty):
            return "it can match the empty text between characters; write + in place of *, or use replace_first"
    return None


def _captures(nodes: Nodes) -> bool:
    return any(isinstance(node, Group) and node.captures for node in walk(nodes))


def _always_captures(body: Node) -> bool:
    """Where a iteration skips a group, some engines keep what an earlier iteration captured and others forget it."""
    for node in walk((body,)):
        if isinstance(node, Repeat) and node.least == 0 and _captures((node.body,)):
            return False
        if isinstance(node, Group) and is_choice(node) and any(map(_captures, node.branches)):
            return False
    return True
