"""Sets of characters for regular expressions, listed in full so that no engine's locale has a say."""

import sys
import unicodedata
from collections.abc import Iterable
from functools import cache

#: Sorted, disjoint, inclusive ranges of code points.
Ranges = tuple[tuple[int, int], ...]

_LAST_CASED = 0x1E943
_SURROGATES = (0xD800, 0xDFFF)


def merged(ranges: Iterable[tuple[int, int]]) -> Ranges:
    result: list[tuple[int, int]] = []
    for low, high in sorted(ranges):
        if result and low <= result[-1][1] + 1:
            result[-1] = (result[-1][0], max(high, result[-1][1]))
        else:
            result.append((low, high))
    return tuple(result)


def complement(ranges: Ranges) -> Ranges:
    # NUL and surrogates cannot be written in every engine's patterns.
    taken = merged([(0, 0), _SURROGATES, *ranges])
    next_starts = [low for low, _ in taken[1:]] + [sys.maxunicode + 1]
    return tuple((high + 1, start - 1) for (_, high), start in zip(taken, next_starts, strict=True) if high + 1 < start)


def in_both_cases(ranges: Ranges) -> Ranges:
    letters = (chr(point) for low, high in ranges for point in range(low, min(high, _LAST_CASED) + 1))
    others = (other for letter in letters for other in (letter.lower(), letter.upper()) if len(other) == 1)
    return merged([*ranges, *{(ord(other), ord(other)) for other in others}])


@cache
def unicode_category(name: str) -> Ranges:
    """A general category such as `L` or `Nd`; empty for any other name."""
    return merged(
        (point, point)
        for point in range(1, sys.maxunicode + 1)
        if (category := unicodedata.category(chr(point))).startswith(name) and category not in ("Cs", "Cn")
    )


def _pairs(bounds: str) -> Ranges:
    return merged((ord(low), ord(high)) for low, high in zip(bounds[::2], bounds[1::2], strict=True))


SHORTHANDS = {"d": _pairs("09"), "w": _pairs("09AZaz__"), "s": _pairs("\t\n\f\r  ")}
POSIX_CLASSES = {
    "alnum": _pairs("09AZaz"),
    "alpha": _pairs("AZaz"),
    "ascii": _pairs("\x01\x7f"),
    "blank": _pairs("\t\t  "),
    "cntrl": _pairs("\x01\x1f\x7f\x7f"),
    "digit": _pairs("09"),
    "graph": _pairs("!~"),
    "lower": _pairs("az"),
    "print": _pairs(" ~"),
    "punct": _pairs("!/:@[`{~"),
    "space": _pairs("\t\r  "),
    "upper": _pairs("AZ"),
    "word": SHORTHANDS["w"],
    "xdigit": _pairs("09AFaf"),
}
