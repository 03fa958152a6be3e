"""A project, and a table's entry in it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.ages import Age
from airflow_dq_provider.jobs.arguments import Arguments, Names, SessionArguments
from airflow_dq_provider.jobs.checks.entries import Located, field_name
from airflow_dq_provider.jobs.rules.spec import RuleCheck

#: As in Airflow, a bare number is seconds.
_Span = Annotated[Age, BeforeValidator(lambda span: timedelta(seconds=span) if type(span) is int else span)]


class Labels(Arguments):
    """What an entry says of its table. The owner and tags are also those of its rules."""

    task_id: Annotated[str, Field(pattern=r"^[\w.-]+$", max_length=200)] | None = None
    owner: str | None = None
    tags: Names = Field(default_factory=list)
    description: str | None = None


class TaskArguments(Arguments):
    """Those of Airflow's own that a file can hold. Assets are given by name."""

    retries: int | None = None
    retry_delay: _Span | None = None
    retry_exponential_backoff: bool | None = None
    max_retry_delay: _Span | None = None
    execution_timeout: _Span | None = None
    pool: str | None = None
    pool_slots: int | None = None
    queue: str | None = None
    executor: str | None = None
    executor_config: dict[str, Any] | None = None
    priority_weight: int | None = None
    weight_rule: str | None = None
    trigger_rule: str | None = None
    depends_on_past: bool | None = None
    wait_for_downstream: bool | None = None
    max_active_tis_per_dag: int | None = None
    run_as_user: str | None = None
    email: Names | None = None
    email_on_failure: bool | None = None
    email_on_retry: bool | None = None
    do_xcom_push: bool | None = None
    task_display_name: str | None = None
    doc_md: str | None = None
    inlets: Names | None = None
    outlets: Names | None = None


ENTRY_MODELS = (RuleCheck, Labels, SessionArguments, TaskArguments)
ENTRY_FIELDS = frozenset(name for model in ENTRY_MODELS for name in model.model_fields)


class Place(NamedTuple):
    file: Path
    line: int

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}"


@dataclass
class ProjectTable:
    """One entry, with its defaults. A file that cannot be read is an entry too, with only a mistake."""

    #: Its task's id.
    name: str
    place: Place
    #: With the variables that are known before a run replaced.
    table: str | None = None
    labels: Labels = field(default_factory=Labels)
    #: The fields of `RuleCheck`, as written. Its `rules` are `Located`.
    check: dict[str, Any] = field(default_factory=dict)
    #: Whether it lists rules itself. If not, those of `defaults` are added to the table's in `dq_rules`.
    has_own_rules: bool = False
    #: The fields of `SessionArguments` that the entry has.
    session: dict[str, Any] = field(default_factory=dict)
    task: dict[str, Any] = field(default_factory=dict)
    #: Where each field was written.
    places: Mapping[str, Place] = field(default_factory=dict)
    #: What keeps it from running, with its file and line.
    mistake: str | None = None

    @property
    def rules(self) -> Sequence[Located]:
        return self.check.get("rules") or ()

    def located(self, error: Exception) -> str:
        """The message, after the file and line of the rule or field that it is about."""
        message = str(error)
        if message == self.mistake:
            return message
        for rule in self.rules:
            own = message.removeprefix(rule.place)
            if own != message and own[:1] not in ",:":  # a longer number, and so another line
                continue
            if own != message or f"Rule {id_of(rule)!r}" in message:
                lines = {field_name(name): line for name, line in rule.fields.lines.items()}
                line = lines.get(_field_in(own, lines), rule.fields.line)
                return f"{rule.place.rpartition(' ')[0]} {line}{own if own != message else f': {own}'}"
        return f"{self.places.get(_field_in(message, self.places), self.place)}: {message}"

    def line_of(self, rule_id: str) -> int:
        """The rule's line if it is in the entry's file, or else the entry's."""
        own = (rule for rule in self.rules if rule.place == str(Place(self.place.file, rule.fields.line)))
        return next((rule.fields.line for rule in own if id_of(rule) == rule_id), self.place.line)

    def refuse_if_broken(self) -> None:
        if self.mistake:
            raise ConfigError(self.mistake)


def field_of(rule: Located, wanted: str) -> Any:
    return next((value for name, value in rule.fields.items() if field_name(name) == wanted), None)


def id_of(rule: Located) -> str:
    return str(field_of(rule, "id"))


def has_template(value: Any) -> bool:
    """Whether Airflow would render it."""
    return "{{" in str(value) or "{%" in str(value)


def _field_in(message: str, names: Mapping[str, Any]) -> str:
    """The first of these fields that a message names."""
    named = (quoted or unknown for quoted, unknown in re.findall(r"`(\w+)[\w.]*`|field '(\w+)'", message))
    return next((name for name in named if name in names), "")


@dataclass(frozen=True)
class Project:
    tables: Sequence[ProjectTable]
    warnings: Sequence[str] = ()
