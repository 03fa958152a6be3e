"""Reads the regular expression syntax that RE2 and PCRE share, and refuses the rest by name."""

import re
from typing import NoReturn

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.regex import charsets
from airflow_dq_provider.regex.charsets import Ranges
from airflow_dq_provider.regex.pattern import Anchor, CharSet, Pattern, Piece

_MOST_REPEATS = 1000  # RE2's limit
_MOST_REPEATS_AT_ONCE = 255  # PostgreSQL's limit
_MOST_PIECES = 100_000
_MOST_DEPTH = 100
_ANCHORS = {"A": Anchor.START, "z": Anchor.END, "b": Anchor.WORD_EDGE, "B": Anchor.NOT_WORD_EDGE}
_CONTROLS = {"a": "\a", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_REPEAT = r"(?:[*+?]|\{([0-9]{1,9})(?:(,)([0-9]{0,9}))?\})(\??)"


def parse_pattern(text: str, ignore_case: bool = False) -> Pattern:
    return _Parser(text, ignore_case).parse()


class _Parser:
    def __init__(self, text: str, ignore_case: bool) -> None:
        self.text = text
        self.position = 0
        self.pieces: list[Piece] = []
        self.flags = frozenset("si" if ignore_case else "s")
        #: For each open group: where it starts in `pieces`, and the flags outside it.
        self.open_groups: list[tuple[int, frozenset[str]]] = []
        #: Where the thing that a repeat would apply to starts in `pieces`.
        self.atom: int | None = None

    def parse(self) -> Pattern:
        while self.position < len(self.text):
            self.read_piece()
            if len(self.pieces) > _MOST_PIECES or len(self.open_groups) > _MOST_DEPTH:
                self.refuse("it is too large")
        if self.open_groups:
            self.refuse("a ( is never closed")
        return Pattern(tuple(self.pieces))

    def refuse(self, reason: str) -> NoReturn:
        raise ConfigError(f"The pattern {self.text} cannot be used: {reason}.")

    def take(self, syntax: str) -> re.Match[str] | None:
        match = re.compile(syntax, re.DOTALL).match(self.text, self.position)
        if match:
            self.position = match.end()
        return match

    def add(self, piece: Piece) -> None:
        self.atom = len(self.pieces) if piece == "." or isinstance(piece, CharSet) else None
        self.pieces.append(piece)

    def cased(self, ranges: Ranges) -> Ranges:
        return charsets.in_both_cases(ranges) if "i" in self.flags else ranges

    def add_character(self, point: int) -> None:
        self.add(CharSet(self.cased(((point, point),))))

    def read_piece(self) -> None:
        if repeat := self.take(_REPEAT):
            self.add_repeat(repeat)
        elif self.take(r"\("):
            self.open_group()
        elif self.take(r"\)"):
            self.close_group()
        elif self.take(r"\["):
            self.add(self.read_set())
        elif self.take(r"\|"):
            self.add("|")
        elif self.take(r"\."):
            self.add("." if "s" in self.flags else CharSet(((10, 10),), negated=True))
        elif self.take(r"\^"):
            self.add(Anchor.LINE_START if "m" in self.flags else Anchor.START)
        elif self.take(r"\$"):
            self.add(Anchor.LINE_END if "m" in self.flags else Anchor.END)
        elif anchor := self.take(r"\\([AzbB])"):
            self.add(_ANCHORS[anchor[1]])
        elif quoted := self.take(r"\\Q(.*?)(?:\\E|\Z)"):
            for character in quoted[1]:
                self.add_character(ord(character))
        elif self.take(r"\{,[0-9]+\}"):
            self.refuse("engines read {,n} differently; write {0,n}")
        elif named := self.read_class():
            self.add(named)
        else:
            self.add_character(self.read_character())

    def open_group(self) -> None:
        if self.take(r"\?<?[=!]"):
            self.refuse("not every engine has lookahead and lookbehind; use `negate` or a second rule")
        flags, opening = self.flags, "("
        if change := self.take(r"\?([ims]*)(?:-([ims]+))?([:)])"):
            flags, opening = flags.union(change[1]).difference(change[2] or ""), "(?:"
            if change[3] == ")":
                self.flags, self.atom = flags, None
                return
        elif not self.take(r"\?P?<\w+>") and self.take(r"\?"):
            self.refuse("not every engine has this kind of (? group")
        self.open_groups.append((len(self.pieces), self.flags))
        self.flags = flags
        self.add(opening)

    def close_group(self) -> None:
        if not self.open_groups:
            self.refuse("a ) closes nothing")
        self.add(")")
        self.atom, self.flags = self.open_groups.pop()

    def add_repeat(self, repeat: re.Match[str]) -> None:
        if self.atom is None:
            self.refuse(f"there is nothing for {repeat[0]} to repeat")
        low, comma, high, lazy = repeat.groups()
        least, most = int(low or 0), int(high or low or 0)
        if not least <= most <= _MOST_REPEATS:
            self.refuse(f"{repeat[0]} must count upwards, to {_MOST_REPEATS} at most")
        atom = self.pieces[self.atom :]
        if most <= _MOST_REPEATS_AT_ONCE:
            return self.add(re.sub(r"\b0+\B", "", repeat[0]))  # RE2 reads {03} as text
        if "(" in atom:
            self.refuse(f"a capturing group repeats {_MOST_REPEATS_AT_ONCE} times at most; write (?:...)")
        while most > _MOST_REPEATS_AT_ONCE:
            step = min(least, _MOST_REPEATS_AT_ONCE)
            self.pieces += [f"{{{step},{_MOST_REPEATS_AT_ONCE}}}{lazy}", *atom]
            least, most = least - step, most - _MOST_REPEATS_AT_ONCE
        return self.add(f"{{{least},{'' if comma and not high else most}}}{lazy}")

    def read_set(self) -> CharSet:
        negated = bool(self.take(r"\^"))
        ranges: list[tuple[int, int]] = []
        while not (ranges and self.take(r"\]")):
            if named := self.read_posix_class() or self.read_class():
                ranges += charsets.complement(named.ranges) if named.negated else named.ranges
                continue
            low = self.read_character()
            high = self.read_character() if self.take(r"-(?!\])") else low
            if high < low:
                self.refuse(f"the range {chr(low)}-{chr(high)} runs backwards")
            ranges += self.cased(((low, high),))
        return CharSet(charsets.merged(ranges), negated)

    def read_posix_class(self) -> CharSet | None:
        if not (named := self.take(r"\[:(\^?)(\w+):\]")):
            return None
        if named[2] not in charsets.POSIX_CLASSES:
            self.refuse(f"{named[0]} is not a character class")
        return CharSet(self.cased(charsets.POSIX_CLASSES[named[2]]), negated=bool(named[1]))

    def read_class(self) -> CharSet | None:
        if shorthand := self.take(r"\\([dwsDWS])"):
            return CharSet(charsets.SHORTHANDS[shorthand[1].lower()], negated=shorthand[1].isupper())
        if not (named := self.take(r"\\([pP])(?:(\w)|\{(\w+)\})")):
            return None
        if not (ranges := charsets.unicode_category(named[2] or named[3])):
            self.refuse(rf"{named[0]} is not a general category such as \p{{L}}; list a script's letters as a range")
        return CharSet(self.cased(ranges), negated=named[1] == "P")

    def read_character(self) -> int:
        if code := self.take(r"\\x([0-9A-Fa-f]{2})|\\x\{([0-9A-Fa-f]{1,6})\}|\\(0[0-7]{0,2})"):
            point = int(code[3], 8) if code[3] else int(code[1] or code[2], 16)
        elif control := self.take(r"\\([afnrtv])"):
            point = ord(_CONTROLS[control[1]])
        elif escape := self.take(r"\\[0-9A-Za-z]"):
            self.refuse(f"{escape[0]} does not mean the same on every engine")
        elif character := self.take(r"\\(.)|([^\\])"):
            point = ord(character[1] or character[2])
        else:
            self.refuse("it ends inside a [ or after a backslash")
        if not 0 < point <= 0x10FFFF or 0xD800 <= point <= 0xDFFF:
            self.refuse(f"not every engine can hold the character {point:#x}")
        return point
