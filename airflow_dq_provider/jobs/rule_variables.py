"""Reads rules and cleaning rules with their variables filled in."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.entries import E, Entry, Located, parse_entries, place_of, structured, table_of
from airflow_dq_provider.jobs.variables import SQL_FIELDS, in_fields, in_sql, in_text, names_in
from airflow_dq_provider.sql.substitution import Quoting

Values = Mapping[str, str]
#: The dialect of a connection, or for None that of the table's. It is asked only for SQL that has a variable.
DialectOf = Callable[[str | None], Quoting | None]


def parse_filled(model: type[E], entries: Iterable[Located], given: Values | None, dialect_of: DialectOf) -> list[E]:
    """`given` wins over what a file declares. SQL is filled in last, since a rule can name the engine that runs it."""
    entries = list(map(structured, entries))
    rules = parse_entries(model, (_with_fields(entry, given) for entry in entries))
    return [
        _filled(entry, given, rule, partial(_with_sql, dialect_of=dialect_of))
        for entry, rule in zip(entries, rules, strict=True)
    ]


def set_aside(
    entries: Iterable[Located], given: Values | None, is_own: Callable[[str], bool]
) -> tuple[list[Located], set[str]]:
    """The entries less other tables' that use variables, which this run need not have; and those tables."""
    kept, others = [], set()
    for entry in map(structured, entries):
        if isinstance(entry.fields, Mapping) and names_in(entry.fields) and isinstance(table := table_of(entry), str):
            table = _filled(entry, given, table, in_text).strip()
            if table and not is_own(table):
                others.add(table)
                continue
        kept.append(entry)
    return kept, others


def _filled(entry: Located, given: Values | None, part: Any, fill: Callable[[Any, Values], Any]) -> Any:
    if given is None and entry.declared is None:
        return part
    try:
        return fill(part, {**(entry.declared or {}), **(given or {})})
    except ConfigError as refusal:
        raise ConfigError(f"{place_of(entry)}: {refusal}") from None


def _with_fields(entry: Located, given: Values | None) -> Located:
    is_rule = isinstance(entry.fields, Mapping)
    return replace(entry, fields=_filled(entry, given, entry.fields, in_fields)) if is_rule else entry


def _with_sql(rule: E, values: Values, dialect_of: DialectOf) -> E:
    changes: dict[str, Any] = {}
    for name, value in rule:
        if isinstance(value, Entry):
            changes[name] = _with_sql(value, values, dialect_of)
        elif name in SQL_FIELDS and "${" in (value or ""):
            is_elsewhere = name == "equals_query" and getattr(rule, "active", True)
            conn_id = getattr(rule, "equals_conn_id", None) if is_elsewhere else None
            changes[name] = in_sql(value, values, dialect_of(conn_id))
    return rule.model_copy(update=changes) if changes else rule
