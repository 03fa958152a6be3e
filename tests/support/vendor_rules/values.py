"""As much of a value's type as the rules need."""

import re
from dataclasses import dataclass

from tests.support.vendor_rules.tokens import words

_KINDS = {
    "text": "N?(VAR)?CHAR",
    "clob": "N?CLOB",
    "json": "JSON",
    "opaque": r"BLOB|XML|UT|A1|ST_\w+|\w+ ARRAY",
    "date": "DATE",
    "time": "TIME(STAMP)?",
}


@dataclass(frozen=True)
class Value:
    #: One of `_KINDS`, or None.
    kind: str | None = None
    #: The declared characters of a text, or a time's digits of a second.
    size: int = 0
    #: The most characters that it can have, where SUBSTR has made them fewer than `size`.
    most: int | None = None
    is_latin: bool = False
    #: It is the start of a large object.
    is_cut: bool = False
    #: A constant's text.
    literal: str | None = None

    @property
    def is_large(self):
        return self.kind in ("clob", "json", "opaque")

    @property
    def is_unicode(self):
        return self.kind in ("text", "clob") and not self.is_latin

    @property
    def longest(self):
        return self.most or (10**9 if self.is_large else self.size)


def declared(tokens):
    """The value of a type as DDL and CAST write it."""
    written = words(tokens)
    kind = next((kind for kind, names in _KINDS.items() if re.match(rf"({names})\b", written)), None)
    size = re.match(r"\w+ \((\d+)\)", written)
    return Value(kind, int(size[1]) if size else 6 * (kind == "time"), is_latin="LATIN" in written)
