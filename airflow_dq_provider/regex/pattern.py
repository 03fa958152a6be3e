"""A regular expression in a normal form, rendered in each engine's flavour."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from airflow_dq_provider.regex.charsets import Ranges


class Anchor(Enum):
    START = auto()
    END = auto()
    LINE_START = auto()
    LINE_END = auto()
    WORD_EDGE = auto()
    NOT_WORD_EDGE = auto()


@dataclass(frozen=True)
class CharSet:
    ranges: Ranges
    negated: bool = False


#: Text is syntax that every flavour shares: brackets, `|`, `.` and repeats.
Piece = str | Anchor | CharSet


@dataclass(frozen=True)
class Flavour:
    anchors: Mapping[Anchor, str]
    code_point: str
    #: Makes a dot match a newline.
    prefix: str = "(?s)"


RE2 = Flavour(dict(zip(Anchor, ["^", "$", "(?m:^)", "(?m:$)", r"\b", r"\B"], strict=True)), r"\x{{{:X}}}")
# PCRE's `$` also matches before a final newline.
PCRE = Flavour({**RE2.anchors, Anchor.END: r"\z"}, RE2.code_point)


@dataclass(frozen=True)
class Pattern:
    pieces: tuple[Piece, ...]

    @property
    def groups(self) -> int:
        return self.pieces.count("(")

    def whole(self) -> "Pattern":
        """The pattern that matches only where this one matches the entire value."""
        return Pattern((Anchor.START, "(?:", *self.pieces, ")", Anchor.END))

    def render(self, flavour: Flavour) -> str:
        return (flavour.prefix if "." in self.pieces else "") + "".join(_render(p, flavour) for p in self.pieces)


def _render(piece: Piece, flavour: Flavour) -> str:
    if isinstance(piece, str):
        return piece
    if isinstance(piece, Anchor):
        return flavour.anchors[piece]
    if not piece.negated and len(piece.ranges) == 1 and piece.ranges[0][0] == piece.ranges[0][1]:
        return _character(piece.ranges[0][0], r"\.^$|?*+()[]{}", flavour)
    spans = ("-".join(_character(point, r"\^-[]&~|:.=", flavour) for point in sorted({*span})) for span in piece.ranges)
    return f"[{'^' if piece.negated else ''}{''.join(spans)}]"


def _character(point: int, special: str, flavour: Flavour) -> str:
    character = chr(point)
    if character in special:
        return "\\" + character
    return character if character.isprintable() else flavour.code_point.format(point)
