"""A cleaning rule as users write it. DAG parsing imports this module, so it needs no engine."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import choice, structure
from airflow_dq_provider.jobs.checks.entries import (
    Entry,
    Label,
    Scalar,
    Truth,
    field_name,
)
from airflow_dq_provider.jobs.checks.model import Check
from airflow_dq_provider.jobs.checks.values import render_value

#: The actions that rewrite what a pattern matches, and the check that supplies the pattern.
REWRITES = {"replace": "matches", "replace_first": "contains", "replace_all": "contains", "remove": "contains"}
_ACTIONS = ("keep", "set", "set_null", *REWRITES)
_WITHOUT_VALUE = ("keep", "set_null", "remove")
#: A CSV file has a column for each field of the check. `value` is the action's, so the check's is `when_value`.
_FLAT_CHECK = {"when_value" if name == "value" else name: name for name in Check.model_fields}


def _check(when: Any) -> Any:
    """A check that has no fields can be given by its name alone."""
    when = structure(when)
    return {"check": when} if isinstance(when, str) else when


class RuleHeading(Entry):
    """All that is read of a rule that is not active, so that it can be a draft."""

    id: Label
    table: str | None = None
    active: Truth = True

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        return {name: value for name, value in super().normalised(data).items() if name in cls.model_fields}


class CleaningRule(Entry):
    """An `action` on the cells of one column where a check holds."""

    id: Label
    table: str | None = None
    column: str
    description: str | None = None
    active: Truth = True
    where: str | None = None
    when: Annotated[Check, BeforeValidator(_check)]
    action: Annotated[str, BeforeValidator(lambda word: choice(word, _ACTIONS, "action"))]
    value: Scalar = None
    terminate: Truth = True

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        flat = {name: _FLAT_CHECK[field_name(name)] for name in data if field_name(name) in _FLAT_CHECK}
        fields = dict(super().normalised({name: value for name, value in data.items() if name not in flat}))
        if check := Check.normalised({field: data[name] for name, field in flat.items()}):
            if "when" in fields:
                raise ValueError(f"`{next(iter(check))}` belongs inside `when`.")
            try:
                fields["when"] = Check.parse(check)
            except ConfigError as error:
                raise ValueError(str(error).replace("`value`", "`when_value`")) from None
        return fields

    @model_validator(mode="after")
    def _action_fits(self) -> Self:
        if "," in self.id:
            raise ValueError("An id cannot hold a comma, which separates the ids in the change log.")
        if not self.when.check:
            raise ValueError("`when` needs a `check`.")
        if self.action in REWRITES and (self.when.check != REWRITES[self.action] or self.when.negate):
            raise ValueError(f"The action {self.action} needs a {REWRITES[self.action]} check that is not negated.")
        if self.action in _WITHOUT_VALUE and self.value not in (None, ""):
            raise ValueError(f"`value` has no meaning for the action {self.action}.")
        if self.action not in _WITHOUT_VALUE and self.value is None:
            hint = "For NULL, use set_null" if self.action == "set" else r"Write \x20 for a blank, or use remove"
            raise ValueError(f"The action {self.action} needs a `value`. {hint}.")
        return self

    @property
    def text(self) -> str:
        where = f" where {self.where}" if self.where else ""
        value = "" if self.action in _WITHOUT_VALUE else f" '{render_value(self.value)}'"
        return f"{self.when.describe()}{where}: {self.action}{value}{'' if self.terminate else ', and go on'}"
