"""A check, and a rule, as users write them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from airflow_dq_provider.jobs.arguments import Names, choice
from airflow_dq_provider.jobs.checks.definitions import (
    CHECKS,
    CheckContext,
    CheckFields,
    Condition,
    Definition,
)
from airflow_dq_provider.jobs.checks.entries import Label, Located, Truth, parse_entries
from airflow_dq_provider.jobs.checks.entries import field_name as field_name  # its released path
from airflow_dq_provider.jobs.checks.operands import Operand
from airflow_dq_provider.jobs.checks.rule_checks import RULE_CHECKS, TABLE_CHECKS, RuleCheckFields, refuse_misfits
from airflow_dq_provider.jobs.checks.table_fields import Columns, Rate, RowCount
from airflow_dq_provider.jobs.checks.values import render_value
from airflow_dq_provider.regex.pattern import Pattern
from airflow_dq_provider.sql.names import suggestion

KEY_RULE = "dq_key"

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


class Check(CheckFields):
    """A check's name and fields. What they mean is in its definition."""

    @field_validator("check", mode="before")
    @classmethod
    def _is_defined(cls, word: Any) -> str | None:
        return None if word is None else choice(word, tuple(cls.definitions()), "check")

    @classmethod
    def definitions(cls) -> Mapping[str, Definition]:
        return CHECKS

    @property
    def definition(self) -> Definition:
        return self.definitions()[str(self.check)]

    def condition(self, value: Operand, context: CheckContext) -> Condition:
        definition = self.definition
        if self.negate and definition.negated:
            return definition.negated(self, value, context)
        condition = definition.condition(self, value, context)
        return replace(condition, holds=condition.fails, fails=condition.holds) if self.negate else condition

    @property
    def has_pattern(self) -> bool:
        return self.definition.pattern is not None

    def search_pattern(self) -> Pattern:
        """What a check that `has_pattern` searches for."""
        assert self.definition.pattern
        return self.definition.pattern(self)

    @property
    def needs_empty_text(self) -> bool:
        """Whether it would be incomplete if its empty text were read as an empty cell."""
        if not (self.check and (name := self.definition.may_be_empty) and getattr(self, name) == ""):
            return False
        return not any(getattr(self, other) for other in self.definition.one_of)

    def given(self) -> dict[str, Any]:
        """The check's own fields that are set, besides `check`."""
        fields = ((name, getattr(self, name), field.default) for name, field in Check.model_fields.items())
        return {name: value for name, value, default in fields if value is not default and name != "check"}

    def describe(self) -> str:
        details = (
            f"{name}={value if isinstance(value, list | dict) else render_value(value)}"
            for name, value in self.given().items()
        )
        return " ".join([str(self.check), *details])

    @property
    def is_draft(self) -> bool:
        """Whether it may be incomplete, because it does not run."""
        return False

    @model_validator(mode="after")
    def _fields_fit_the_check(self) -> Self:
        if self.is_draft:
            return self
        definition = self.definition if self.check else None
        # An empty cell reaches a table as '' as often as NULL.
        filled = {name for name, value in self.given().items() if value != ""}
        if definition:
            given = filled | (self.given().keys() & {definition.may_be_empty})
            for group in definition.required:
                if given.isdisjoint(group):
                    raise ValueError(f"The check {self.check} needs {' or '.join(f'`{name}`' for name in group)}.")
        if unused := sorted(filled - definition.fields if definition else filled):
            place = f"in a {self.check}" if self.check else "without a"
            raise ValueError(f"`{unused[0]}` has no meaning {place} check.")
        if definition and len(filled.intersection(definition.one_of)) > 1:
            *others, last = (f"`{name}`" for name in definition.one_of)
            raise ValueError(f"Give only one of {', '.join(others)} and {last}.")
        return self


def _severity(word: Any) -> str:
    return choice("warn" if str(word).lower() == "warning" else word, ("error", "warn"), "severity")


def _tags(tags: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(tag.strip() for tag in tags if tag.strip()))


class Rule(RuleCheckFields, Check):
    id: Label
    table: str | None = None
    column: str | None = None
    description: str | None = None
    code: Label | None = None
    severity: Annotated[str, BeforeValidator(_severity)] = "error"
    active: Truth = True
    where: str | None = None
    violated_when: str | None = None
    columns: Columns | None = None  # type: ignore[assignment]
    max_failed_rate: Rate | None = None
    max_failed_rows: RowCount | None = None
    owner: Label | None = None
    tags: Annotated[Names, AfterValidator(_tags)] = Field(default_factory=list)
    _source: str | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and vars(self) == vars(other)

    __hash__ = None  # type: ignore[assignment]

    @property
    def source(self) -> str | None:
        """Where it was read from. It is no field, and no part of the rule."""
        return self._source

    def read_from(self, source: str) -> Self:
        self._source = source
        return self

    @classmethod
    def definitions(cls) -> Mapping[str, Definition]:
        return CHECKS | RULE_CHECKS

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        fields = super().normalised(data)
        return super().normalised(_from_hana_layout(fields)) if "dqerr_id" in fields else fields

    @property
    def is_draft(self) -> bool:
        return not self.active

    @property
    def is_table_rule(self) -> bool:
        return self.check in TABLE_CHECKS

    def given(self) -> dict[str, Any]:
        own = {name for name in RuleCheckFields.model_fields if getattr(self, name) not in (None, [])}
        return super().given() | (self.model_dump(include=own) if own else {})

    @model_validator(mode="after")
    def _has_one_condition(self) -> Self:
        if self.id == KEY_RULE:
            raise ValueError(f"The id {KEY_RULE} belongs to the built-in rule for NULL keys.")
        if self.active and bool(self.check) == bool(self.violated_when):
            raise ValueError("Give one of `check` and `violated_when`.")
        return self

    @model_validator(mode="after")
    def _has_its_columns(self) -> Self:
        if not (self.active and self.check):
            return self
        if isinstance(self.columns, dict) and self.check != "schema":
            raise ValueError(f"In a {self.check} check, `columns` is a list of names.")
        if self.is_table_rule:
            refuse_misfits(self.check, {name: value for name, value in self.fields().items() if value != ""})
        elif not (self.column or self.columns):
            raise ValueError(f"The check {self.check} needs a `column`.")
        elif self.ref_columns is not None and len(self.ref_columns) != (width := len(self.columns or [self.column])):
            raise ValueError(f"`ref_columns` needs a name for each of the rule's columns, and so {width}.")
        return self

    @property
    def text(self) -> str:
        if self.check:
            condition = f"{self.column or ''} {self.describe()}".strip()
        else:
            condition = f"violated when {self.violated_when}"
        return f"{condition} where {self.where}" if self.where else condition

    def labelled(self, owner: str | None, tags: Sequence[str]) -> Self:
        """With this owner if it names none, and with these tags after its own."""
        if not (owner or tags):
            return self
        return self.model_copy(update={"owner": self.owner or owner, "tags": _tags([*self.tags, *tags])})

    def fields(self) -> dict[str, Any]:
        """The fields that differ from their defaults, in the order in which people write them."""
        order = ["id", "table", "column", "check", "sql", *Rule.model_fields]
        given = self.model_dump(exclude_defaults=True)
        return {name: given[name] for name in order if name in given}


def _from_hana_layout(theirs: Mapping[str, Any]) -> dict[str, Any]:
    """Fields of our own, such as severity, may stand beside theirs."""
    known = [*HANA_LAYOUT, *Rule.model_fields]
    ours: dict[str, Any] = {}
    for heading, value in theirs.items():
        if heading not in known:
            raise ValueError(f"Unknown field {heading!r}.{suggestion(heading, known)}")
        if (name := HANA_LAYOUT.get(heading, heading)) in ours:
            raise ValueError(f"The field {name!r} is given twice.")
        ours[name] = value
    if "active_key" in theirs:
        active = render_value(ours["active"] or 0)
        ours["active"] = float(active) == 1 if active.replace(".", "", 1).isdigit() else active
    return ours


def parse_rules(entries: Iterable[Located]) -> list[Rule]:
    return parse_entries(Rule, entries)
