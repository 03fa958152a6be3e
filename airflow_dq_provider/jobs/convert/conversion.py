"""What a conversion collects: tables with their rules, and all that it could not convert exactly."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.entries import MOST_RULES_PER_TABLE, Located
from airflow_dq_provider.jobs.checks.model import parse_rules
from airflow_dq_provider.jobs.checks.unrendered import refuse_templates

Fields = dict[str, Any]

#: Stands for ${schema} until the files are written, so that it is told from a `${` in the source.
SCHEMA = "\ue000schema\ue001"
DEFAULT_SCHEMA = "public"


class Unconvertible(Exception):
    """Its message is the reason."""


@dataclass(frozen=True)
class Gap:
    place: str
    name: str
    reason: str
    #: Whether a rule that comes close was written.
    written: bool = False


@dataclass(frozen=True)
class Table:
    #: As in SQL.
    name: str
    owner: str | None = None
    tags: Sequence[str] = ()


@dataclass
class Conversion:
    #: The default of ${schema}.
    schema: str | None = None
    tables: dict[str, Fields] = field(default_factory=dict)
    gaps: list[Gap] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    @contextmanager
    def attempt(self, place: str, name: str) -> Iterator[list[str]]:
        """Lists what the block cannot convert. It yields a list for the ways in which the block's rules differ."""
        differences: list[str] = []
        try:
            yield differences
        except Unconvertible as reason:
            self.gaps.append(Gap(place, name, str(reason).replace(SCHEMA, "${schema}")))
        else:
            self.gaps += [Gap(place, name, reason, written=True) for reason in dict.fromkeys(differences)]

    def add(self, table: Table, rules: Sequence[Mapping[str, Any]]) -> None:
        """Adds all of the rules or none."""
        checked = [_validated(rule) for rule in rules]
        if not checked:
            return
        about = present({"table": table.name, "owner": table.owner, "tags": list(table.tags)})
        written = self.tables.setdefault(table.name, {**about, "rules": []})["rules"]
        if len(written) + len(checked) > MOST_RULES_PER_TABLE:
            raise Unconvertible(f"A table takes at most {MOST_RULES_PER_TABLE:,} rules.")
        for rule in checked:
            written.append({**rule, "id": unused(rule["id"], {other["id"] for other in written})})


def present(fields: Mapping[str, Any]) -> Fields:
    return {name: value for name, value in fields.items() if value not in (None, "", [])}


def unused(name: str, taken: set[str]) -> str:
    candidates = (f"{name}_{n}" if n > 1 else name for n in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def _validated(fields: Mapping[str, Any]) -> Fields:
    given = present(fields)
    try:
        (rule,) = parse_rules([Located(given, "As converted")])
        if rule.check and rule.has_pattern:
            rule.search_pattern()
        refuse_templates(rule.id, given, "rules")
    except ConfigError as error:
        raise Unconvertible(str(error)) from None
    return given
