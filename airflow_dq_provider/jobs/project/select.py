"""Chooses among a project's tables."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import listed
from airflow_dq_provider.jobs.checks.entries import Located, field_name
from airflow_dq_provider.jobs.project.model import ProjectTable, field_of
from airflow_dq_provider.jobs.rule_files import read_entries
from airflow_dq_provider.sql.names import suggestion

#: The field that each prefix looks at.
_LABELS = {"tag": "tags", "owner": "owner"}


def selected(tables: Sequence[ProjectTable], terms: Sequence[str]) -> list[ProjectTable]:
    """Those that any term matches, or all. What cannot be read is always among them, since it might match."""
    if not terms:
        return list(tables)
    unread = [table for table in tables if table.mistake and not table.table]
    chosen, unmatched = [], dict.fromkeys(terms)
    for table in tables:
        matches = {term: match for term in terms if (match := _match(table, term))}
        unmatched = {term: None for term in unmatched if term not in matches}
        if True in matches.values() or (table.mistake and (matches or not table.table)):
            chosen.append(table)
        elif matches:
            ids = {rule_id for match in matches.values() if isinstance(match, list) for rule_id in match}
            if own := table.check.get("rule_ids"):
                ids &= set(map(str, listed(own)))
            chosen += [replace(table, check={**table.check, "rule_ids": sorted(ids)})] if ids else []
    for term in () if unread else unmatched:
        known = {*(str(table.table) for table in tables), *(f"tag:{tag}" for t in tables for tag in t.labels.tags)}
        raise ConfigError(f"No table of the project matches {term!r}.{suggestion(term, sorted(known))}")
    return chosen


def _match(table: ProjectTable, term: str) -> bool | list[str]:
    """Whether the whole table matches, or else the ids of those of its rules that do."""
    kind, _, pattern = (part.strip() for part in term.casefold().partition(":"))
    if not (label := _LABELS.get(kind)):
        name = (table.table or "").replace('"', "").replace("`", "").casefold()
        return _any_matches([name, name.rpartition(".")[2], table.name], term.casefold())
    inherited = getattr(table.labels, label)
    if label == "tags" and _any_matches(inherited, pattern):
        return True
    rules = [{field_name(name): value for name, value in rule.fields.items()} for rule in _written(table)]
    ids = [str(rule.get("id")) for rule in rules if _any_matches(rule.get(label) or inherited, pattern)]
    return _any_matches(inherited, pattern) if not rules else len(ids) == len(rules) or ids


def _written(table: ProjectTable) -> list[Located]:
    """Its own rules and its rule file's. The run reports a mistake in that."""
    entries: list[Located] = []
    if isinstance(path := table.check.get("rules_file"), Path):
        with suppress(ConfigError):
            entries = [entry for entry in read_entries(path, "rules") if isinstance(entry.fields, Mapping)]
    return [rule for rule in (*table.rules, *entries) if _may_be_for(table, rule)]


def _may_be_for(table: ProjectTable, rule: Located) -> bool:
    """Defaults and rule files can hold other tables' rules."""
    own, named = (str(name).rpartition(".")[2].strip('"`') for name in (table.table, field_of(rule, "table") or ""))
    return named.casefold() in ("", own.casefold()) or "${" in named


def _any_matches(labels: Any, pattern: str) -> bool:
    try:
        names = listed(labels or [])
    except ValueError:  # the run reports it
        return True
    return any(pattern == (plain := str(name).casefold()) or fnmatchcase(plain, pattern) for name in names)
