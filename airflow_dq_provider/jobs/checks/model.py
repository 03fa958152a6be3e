"""A check as users write it."""

import re
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from airflow_dq_provider.jobs.arguments import Model, Names, choice, listed, structure
from airflow_dq_provider.jobs.checks.formats import FORMATS, LIBRARIES
from airflow_dq_provider.jobs.checks.values import spelt, truth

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
#: Fields in which blanks are part of the value.
VERBATIM_FIELDS = frozenset({"value", "pattern"})


def _operator(op: Any) -> str:
    return choice({"==": "=", "!=": "<>"}.get(str(op), op), ("=", "<>", "<", "<=", ">", ">=", "like"), "operator")


def _scalar(value: Any) -> Any:
    if not isinstance(value, str | int | float | Decimal | date | time | None):
        raise ValueError(f"Give one value, not {value!r:.80}.")
    return value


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
    return [_scalar(value) for value in values]


def field_name(spelling: Any) -> str:
    return "_".join(str(spelling).lower().replace("-", " ").split())


Truth = Annotated[bool, BeforeValidator(truth)]
Scalar = Annotated[Any, BeforeValidator(_scalar)]


class Entry(Model):
    """Something from a file or a table, where field names come in any case and an empty cell means nothing."""

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        fields: dict[str, Any] = {}
        for spelling, value in data.items():
            name = field_name(spelling)
            if name in fields:
                raise ValueError(f"The field {name!r} is given twice.")
            if isinstance(value, str) and name not in VERBATIM_FIELDS:
                value = value.strip() or None
            fields[name] = value
        return {name: value for name, value in fields.items() if value is not None or name not in cls.model_fields}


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
            f"{name}={value if isinstance(value, list) else spelt(value)}" for name, value in self.given().items()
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
