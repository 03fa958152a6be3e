"""Reads a test as schema.yml declares it, in any of dbt's spellings, and names it as dbt does."""

import re
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.dbt.model import JUDGING, OTHER_SETTINGS


def declared(entry: Any, column: str | None) -> tuple[str, Fields, Fields]:
    """Its macro, its arguments (with any name and description) and its config."""
    if isinstance(entry, str):
        entry = {entry: {}}
    if isinstance(entry, dict) and "test_name" in entry:
        entry = {str(entry["test_name"]): {key: value for key, value in entry.items() if key != "test_name"}}
    if not isinstance(entry, dict) or len(entry) != 1:
        raise Unconvertible("A test is a name, or one name with its arguments indented below it.")
    ((macro, body),) = entry.items()
    if not isinstance(body, dict | None) or not all(
        isinstance((body or {}).get(key), dict | None) for key in ("arguments", "config")
    ):
        raise Unconvertible(f"The arguments and the config of {macro} must be mappings.")
    given = {**(body or {}), **({"column_name": column} if column else {})}
    nested = given.pop("arguments", None) or {}
    given = {str(key): value for key, value in (given | nested).items()}
    # Older projects write settings among the arguments.
    config = {key: given.pop(key) for key in (*JUDGING, *OTHER_SETTINGS) if key in given}
    config |= given.pop("config", None) or {}
    return str(macro), given, config


def default_name(macro: str, target: str, arguments: Fields, is_source: bool) -> str:
    *package, name = macro.split(".")
    parts: list[Any] = []
    for _, value in sorted(arguments.items()):
        parts += value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
    suffix = "__".join(re.sub(r"[^0-9a-zA-Z_]+", "_", str(part)) for part in parts)
    return "_".join([*package, *(["source"] if is_source else []), name, target, suffix])
