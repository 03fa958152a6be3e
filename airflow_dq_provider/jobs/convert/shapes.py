"""Reads the parts of another tool's file, and refuses those of the wrong shape."""

from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError


def place_of(path: Path, entry: Any, key: str | None = None) -> str:
    line = getattr(entry, "lines", {}).get(key) or getattr(entry, "line", None)
    return f"{path}, line {line}" if line else str(path)


def mapping(path: Path, parent: dict[str, Any], key: str) -> dict[str, Any]:
    value = parent.get(key)
    if not isinstance(value, dict | None):
        raise ConfigError(f"{place_of(path, parent, key)}: `{key}` must be a mapping.")
    return {} if value is None else value


def sequence(path: Path, parent: dict[str, Any], key: str) -> list[Any]:
    value = parent.get(key)
    if not isinstance(value, list | None):
        raise ConfigError(f"{place_of(path, parent, key)}: `{key}` must be a list.")
    return value or []


def entries(path: Path, parent: dict[str, Any], key: str, needs: str | None = None) -> list[dict[str, Any]]:
    """A list of mappings, in each of which `needs` is text."""
    found = sequence(path, parent, key)
    for entry in found:
        if not isinstance(entry, dict):
            raise ConfigError(f"{place_of(path, parent, key)}: each entry of `{key}` must be a mapping.")
        if needs and (isinstance(entry.get(needs), dict | list) or entry.get(needs) in (None, "")):
            raise ConfigError(f"{place_of(path, entry)}: each entry of `{key}` needs a `{needs}`.")
        if needs:
            entry[needs] = str(entry[needs])
    return found


def words(*values: Any) -> list[str]:
    """The different items of several values, each of which is a list, one item or None."""
    lists = (value if isinstance(value, list) else [value] for value in values)
    return list(dict.fromkeys(str(item) for items in lists for item in items if item is not None))
