"""The entries of a list, a file or a table of rules, and how they become checked models."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, time
from decimal import Decimal
from typing import Annotated, Any, Protocol, TypeVar

from pydantic import BeforeValidator, Field

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import Model, structure
from airflow_dq_provider.jobs.checks.lists import values_of
from airflow_dq_provider.jobs.checks.values import render_value, truth

MOST_RULES_PER_TABLE = 5000
MOST_RULE_BYTES = 64 * 1024
#: Fields in which blanks are part of the value.
VERBATIM_FIELDS = frozenset({"value", "pattern"})


def _scalar(value: Any) -> Any:
    if not isinstance(value, str | int | float | Decimal | date | time | None):
        raise ValueError(f"Give one value, not {value!r:.80}.")
    return value


def _scalars(values: Any) -> Any:
    values = values_of(values)
    if not isinstance(values, list | tuple | set) or all(value is None for value in values):
        raise ValueError("Give a list with at least one value.")
    return [_scalar(value) for value in values]


def field_name(heading: Any) -> str:
    return "_".join(str(heading).lower().replace("-", " ").split())


Truth = Annotated[bool, BeforeValidator(truth)]
#: An id or a code.
Label = Annotated[
    str, BeforeValidator(lambda v: render_value(v) if isinstance(v, Decimal) else v), Field(max_length=300)
]
Scalar = Annotated[Any, BeforeValidator(_scalar)]
Scalars = Annotated[list[Any], BeforeValidator(_scalars)]


class Entry(Model):
    """Something from a file or a table, where field names come in any case and an empty cell means nothing."""

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        fields: dict[str, Any] = {}
        for heading, value in data.items():
            name = field_name(heading)
            if name in fields:
                raise ValueError(f"The field {name!r} is given twice.")
            if isinstance(value, str) and name not in VERBATIM_FIELDS:
                value = value.strip() or None
            fields[name] = value
        return {name: value for name, value in fields.items() if value is not None or name not in cls.model_fields}


E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Located:
    """An entry as it was read."""

    fields: Any
    #: Where it was written, for messages.
    place: str
    #: The `vars` that its file declares.
    declared: Mapping[str, str] | None = None


def located(entries: Iterable[Any], argument: str) -> list[Located]:
    """The entries of an argument's list. One that knows its place keeps it."""
    return [
        entry if isinstance(entry, Located) else Located(entry, f"`{argument}`, entry {number}")
        for number, entry in enumerate(entries, 1)
    ]


class Identified(Protocol):
    @property
    def id(self) -> str: ...


def parse_entries(model: type[E], entries: Iterable[Located]) -> list[E]:
    entries = [structured(entry) for entry in entries]
    tables = Counter(str(table_of(entry)).casefold() for entry in entries)
    refuse_too_many(max(tables.values(), default=0))
    rules = []
    for entry in entries:
        place = place_of(entry)
        if not isinstance(entry.fields, Mapping):
            raise ConfigError(f"{place}: a rule is a set of fields such as id, column and check.")
        if sum(len(str(value).encode(errors="replace")) for value in entry.fields.values()) > MOST_RULE_BYTES:
            raise ConfigError(f"{place}: the rule is larger than the limit of 64 KB.")
        rules.append(model.parse(entry.fields, place))
    return rules


def place_of(entry: Located) -> str:
    rule_id = _field(entry, "id", "dqerr_id")
    return entry.place if rule_id is None else f"{entry.place}, rule {render_value(rule_id)!r:.80}"


def table_of(entry: Located) -> Any:
    return _field(entry, "table", "table_name")


def structured(entry: Located) -> Located:
    """A template can give one rule as text."""
    try:
        return replace(entry, fields=structure(entry.fields))
    except ValueError as wrong:
        raise ConfigError(f"{entry.place}: {wrong}") from None


def refuse_too_many(count: int) -> None:
    if count > MOST_RULES_PER_TABLE:
        raise ConfigError(f"There are {count:,} rules for one table, and the limit is {MOST_RULES_PER_TABLE:,}.")


def refuse_shared_ids(rules: Iterable[Identified], place: str) -> None:
    for rule_id, count in Counter(rule.id for rule in rules).items():
        if count > 1:
            raise ConfigError(f"{place}: {count} rules for the same table have the id {rule_id!r}.")


def _field(entry: Located, *names: str) -> Any:
    fields = entry.fields.items() if isinstance(entry.fields, Mapping) else ()
    return next((value for name, value in fields if field_name(name) in names), None)
