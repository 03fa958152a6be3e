"""A check, and a rule, as users write them."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from airflow_dq_provider.jobs.arguments import Names, choice, listed, structure
from airflow_dq_provider.jobs.checks.entries import Entry, Label, Located, Scalar, Truth, parse_entries, scalar
from airflow_dq_provider.jobs.checks.entries import field_name as field_name  # its released path
from airflow_dq_provider.jobs.checks.formats import FORMATS, LIBRARIES
from airflow_dq_provider.jobs.checks.values import render_value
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

#: For each check, the groups of fields of which it needs at least one, and the fields that it may have besides.
_FIELDS: dict[str, tuple[list[list[str]], list[str]]] = {
    **dict.fromkeys(["not_null", "is_null", "not_empty", "is_empty"], ([], [])),
    "compare": ([["op"], ["value", "other_column", "query"]], []),
    **dict.fromkeys(["range", "length"], ([["min", "max"]], [])),
    **dict.fromkeys(["matches", "contains"], ([["pattern"]], ["ignore_case"])),
    "in_list": ([["values"]], ["ignore_case"]),
    "in_query": ([["query"]], []),
    "format": ([["format"]], []),
    "library": ([["library"]], ["ignore_case"]),
    "unique": ([], ["columns"]),
}


def _operator(op: Any) -> str:
    return choice({"==": "=", "!=": "<>"}.get(str(op), op), ("=", "<>", "<", "<=", ">", ">=", "like"), "operator")


def _unquoted(items: list[str]) -> list[str]:
    """People who write SQL type a list as `'DE', 'FR'`."""
    if all(re.fullmatch(r"'[^']*'|\"[^\"]*\"", item) for item in items):
        return [item[1:-1] for item in items]
    if any(re.match(r"['\"]|\([^)]*\Z", item) for item in items):
        raise ValueError('Cannot tell whether the quotes or brackets belong to the values. Write JSON: ["a", "b"].')
    return items


def _scalars(values: Any) -> Any:
    values = structure(values)
    values = _unquoted(listed(values)) if isinstance(values, str) else listed(values)
    if not isinstance(values, list | tuple | set) or all(value is None for value in values):
        raise ValueError("Give a list with at least one value.")
    return [scalar(value) for value in values]


class Check(Entry):
    check: Annotated[str, BeforeValidator(lambda word: choice(word, tuple(_FIELDS), "check"))] | None = None
    negate: Truth = False
    op: Annotated[str, BeforeValidator(_operator)] | None = None
    value: Scalar = None
    other_column: str | None = None
    query: str | None = None
    min: Scalar = None
    max: Scalar = None
    pattern: str | None = None
    ignore_case: Truth = False
    values: Annotated[list[Any], BeforeValidator(_scalars)] | None = None
    format: Annotated[str, BeforeValidator(lambda word: choice(word, tuple(FORMATS), "format"))] | None = None
    library: Annotated[str, BeforeValidator(lambda word: choice(word, tuple(LIBRARIES), "library"))] | None = None
    columns: Names | None = None

    def given(self) -> dict[str, Any]:
        """The check's own fields that are set, besides `check`."""
        fields = {name: getattr(self, name) for name in Check.model_fields if name != "check"}
        return {name: value for name, value in fields.items() if value is not Check.model_fields[name].default}

    def describe(self) -> str:
        details = (
            f"{name}={value if isinstance(value, list) else render_value(value)}"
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
        # An empty cell reaches a table as '' as often as NULL.
        given = {name for name, value in self.given().items() if value != "" or self.check in ("compare", "matches")}
        needed, optional = _FIELDS[self.check] if self.check else ([], [])
        for group in needed:
            if given.isdisjoint(group):
                raise ValueError(f"The check {self.check} needs {' or '.join(f'`{name}`' for name in group)}.")
        allowed = {*optional, *(name for group in needed for name in group), *["negate"] * bool(self.check)}
        if unused := sorted(name for name in given - allowed if getattr(self, name) != ""):
            raise ValueError(
                f"`{unused[0]}` has no meaning {f'in a {self.check}' if self.check else 'without a'} check."
            )
        if sum(getattr(self, name) not in (None, "") for name in ("value", "other_column", "query")) > 1:
            raise ValueError("Give only one of `value`, `other_column` and `query`.")
        return self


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
