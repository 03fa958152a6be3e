"""A rule as users write it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Annotated, Any, Protocol, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import choice
from airflow_dq_provider.jobs.checks.model import Check, Entry, Truth, field_name
from airflow_dq_provider.jobs.checks.values import spelt
from airflow_dq_provider.jobs.rule_files import Located
from airflow_dq_provider.sql.names import suggestion

KEY_RULE = "dq_key"
MOST_RULES_PER_TABLE = 5000
MOST_RULE_BYTES = 64 * 1024

#: The rules table that SAP HANA shops keep.
HANA_LAYOUT = {
    "dqerr_id": "id",
    "table_name": "table",
    "column_name": "column",
    "validation_rule": "violated_when",
    "validation_rule_desc": "description",
    "error_code": "code",
    "active_key": "active",
}

E = TypeVar("E", bound=Entry)
Label = Annotated[str, BeforeValidator(lambda v: spelt(v) if isinstance(v, Decimal) else v), Field(max_length=300)]


def _severity(word: Any) -> str:
    return choice("warn" if str(word).lower() == "warning" else word, ("error", "warn"), "severity")


class Rule(Check):
    id: Label
    table: str | None = None
    column: str | None = None
    description: str | None = None
    code: Label | None = None
    severity: Annotated[str, BeforeValidator(_severity)] = "error"
    active: Truth = True
    where: str | None = None
    violated_when: str | None = None

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        fields = super().normalised(data)
        return super().normalised(_from_hana_layout(fields)) if "dqerr_id" in fields else fields

    @property
    def is_draft(self) -> bool:
        return not self.active

    @model_validator(mode="after")
    def _has_one_condition(self) -> Self:
        if self.id == KEY_RULE:
            raise ValueError(f"The id {KEY_RULE} belongs to the built-in rule for NULL keys.")
        if self.active and bool(self.check) == bool(self.violated_when):
            raise ValueError("Give one of `check` and `violated_when`.")
        if self.active and self.check and not (self.column or self.columns):
            raise ValueError(f"The check {self.check} needs a `column`.")
        return self

    @property
    def text(self) -> str:
        if self.check:
            condition = f"{self.column or ''} {self.describe()}".strip()
        else:
            condition = f"violated when {self.violated_when}"
        return f"{condition} where {self.where}" if self.where else condition

    def fields(self) -> dict[str, Any]:
        """The fields that differ from their defaults, in the order in which people write them."""
        order = ["id", "table", "column", "check", *Rule.model_fields]
        given = self.model_dump(exclude_defaults=True)
        return {name: given[name] for name in order if name in given}


def _from_hana_layout(theirs: Mapping[str, Any]) -> dict[str, Any]:
    """Fields of our own, such as severity, may stand beside theirs."""
    known = [*HANA_LAYOUT, *Rule.model_fields]
    ours: dict[str, Any] = {}
    for spelling, value in theirs.items():
        if spelling not in known:
            raise ValueError(f"Unknown field {spelling!r}.{suggestion(spelling, known)}")
        if (name := HANA_LAYOUT.get(spelling, spelling)) in ours:
            raise ValueError(f"The field {name!r} is given twice.")
        ours[name] = value
    if "active_key" in theirs:
        active = spelt(ours["active"] or 0)
        ours["active"] = float(active) == 1 if active.replace(".", "", 1).isdigit() else active
    return ours


class Identified(Protocol):
    @property
    def id(self) -> str: ...


def parse_rules(entries: Iterable[Located]) -> list[Rule]:
    return parse_entries(Rule, entries)


def parse_entries(model: type[E], entries: Iterable[Located]) -> list[E]:
    entries = list(entries)
    tables = Counter(str(_field(entry, "table", "table_name")).casefold() for entry in entries)
    refuse_too_many(max(tables.values(), default=0))
    rules = []
    for entry in entries:
        rule_id = _field(entry, "id", "dqerr_id")
        place = entry.place if rule_id is None else f"{entry.place}, rule {spelt(rule_id)!r:.80}"
        if not isinstance(entry.fields, Mapping):
            raise ConfigError(f"{place}: a rule is a set of fields such as id, column and check.")
        if sum(len(str(value).encode(errors="replace")) for value in entry.fields.values()) > MOST_RULE_BYTES:
            raise ConfigError(f"{place}: the rule is larger than the limit of 64 KB.")
        rules.append(model.parse(entry.fields, place))
    return rules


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
