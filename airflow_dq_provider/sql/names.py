"""Parses identifiers as users type them, and matches them with the names that exist."""

import difflib
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from sqlalchemy import quoted_name

from airflow_dq_provider.errors import ConfigError, NotFound

_PART = re.compile(r'\s*(?:"((?:[^"]|"")+)"|`([^`]+)`|([^."`\s][^.]*?))\s*(\.|\Z)')
_PLAIN = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def exact(name: str) -> str:
    """Mark a name as the catalog's own. Unmarked names are ours, and take the engine's usual letter case."""
    return quoted_name(name, quote=True)


@dataclass(frozen=True)
class SchemaName:
    name: str
    database: str | None = None

    @classmethod
    def parse(cls, identifier: str) -> Self:
        """Reads back `str(schema)`."""
        *database, name = map(exact, split_name(identifier))
        return cls(name, *database)

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.database, self.name) if self.database else (self.name,)

    def __str__(self) -> str:
        return join_name(self.parts)


@dataclass(frozen=True)
class TableName:
    #: None for a temporary table.
    schema: SchemaName | None
    name: str

    @property
    def parts(self) -> tuple[str, ...]:
        return (*self.schema.parts, self.name) if self.schema else (self.name,)

    @property
    def schema_name(self) -> str:
        return ".".join(self.parts[:-1])

    def __str__(self) -> str:
        return join_name(self.parts)


def split_name(text: str) -> list[str]:
    """Split `a.b`, `"a.1"."b"` or a backticked path into its unquoted parts."""
    parts: list[str] = []
    position = 0
    while match := _PART.match(text, position):
        quoted, backticked, bare, dot = match.groups()
        parts += backticked.split(".") if backticked else [bare or quoted.replace('""', '"')]
        if not dot and all(parts):
            return parts
        position = match.end()
    raise ConfigError(f"{text!r} is not a name. Write schema.table, with double quotes around a part that holds a dot.")


def join_name(parts: Collection[str]) -> str:
    """The identifier that `split_name` reads back."""
    return ".".join(part if _PLAIN.fullmatch(part) else '"' + part.replace('"', '""') + '"' for part in parts)


def may_be_same_table(first: str | None, second: str | None) -> bool:
    """By their identifiers alone, for a table that is gone or on another connection."""
    try:
        parts = zip(*(split_name((name or "").casefold())[::-1] for name in (first, second)), strict=False)
    except ConfigError:
        return False
    return all(one == other for one, other in parts)


def find(wanted: str, names: Collection[str], what: str) -> str | None:
    """The exact name, else the one name that differs only in case."""
    if wanted in names:
        return wanted
    matches = sorted(name for name in names if name.casefold() == wanted.casefold())
    if len(matches) > 1:
        raise ConfigError(f"The {what} {wanted!r} could be {' or '.join(map(repr, matches))}. Write it exactly.")
    return matches[0] if matches else None


def pick(wanted: str, names: Collection[str], what: str, place: str = "") -> str:
    found = find(wanted, names, what)
    if found is None:
        raise NotFound(f"There is no {what} {wanted!r}{place and ' in ' + place}.{suggestion(wanted, names)}")
    return found


def suggestion(wanted: str, names: Collection[str]) -> str:
    by_folded = {name.casefold(): name for name in names}
    if near := difflib.get_close_matches(wanted.casefold(), by_folded, n=3):
        return f" Did you mean {' or '.join(repr(str(by_folded[name])) for name in near)}?"
    shown = sorted(names)[:20]
    return f" Choose from: {', '.join(shown)}{', ...' if len(names) > len(shown) else '.'}" if names else ""
