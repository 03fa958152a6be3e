"""`${name}` in rules and arguments. DAG files import this module, so what only a run needs is imported late."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date, time
from decimal import Decimal
from pathlib import PurePath
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BeforeValidator

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import Arguments, Model, is_blank, structure

if TYPE_CHECKING:
    from airflow_dq_provider.sql.substitution import Quoting

_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
#: `${name}`, or with a second dollar sign the text `${name}` itself.
_VARIABLE = re.compile(rf"\$(?P<escape>\$?)\{{(?P<name>{_NAME})\}}")
#: These wait for the engine that runs them. `validation_rule` is `violated_when` in HANA's layout.
SQL_FIELDS = frozenset({"where", "violated_when", "validation_rule", "query", "sql", "equals_query"})
#: Any other field that is empty counts as left out.
_MAY_BE_EMPTY = frozenset({"value", "when_value", "description"})


def _variables(given: Any) -> dict[str, str]:
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given, parse_float=Decimal)  # 1.10 keeps its zero
    if not isinstance(given := structure(given), Mapping):
        raise ValueError(f'Give names with their values, such as {{"schema": "sales"}}, not {given!r:.80}.')
    for name, value in given.items():
        if not re.fullmatch(_NAME, str(name)):
            raise ValueError(f"{name!r:.80} is no name for a variable. Use letters, digits and underscores.")
        if not isinstance(value, str | int | float | Decimal | date | time) or "\0" in str(value):
            raise ValueError(f"{name!r} needs one value, such as a text or a number, not {value!r:.80}.")
    return {str(name): _written(value) for name, value in given.items()}


def _written(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return format(value, "f") if isinstance(value, Decimal) and abs(value.adjusted()) < 400 else str(value)


#: Names with one value each, which is kept as its text.
Variables = Annotated[dict[str, str], BeforeValidator(_variables)]


class _Declared(Model):
    vars: Variables


def declared(section: Any, place: str) -> dict[str, str]:
    """A file's `vars` section, which may be empty."""
    return _Declared.parse({"vars": {} if section is None else section}, place).vars


def names_in(fields: Mapping[Any, Any]) -> set[str]:
    """The variables that a rule's fields or a table's arguments use."""
    names: set[str] = set()

    def note(field: str | None, text: str) -> str:
        names.update(found["name"] for found in _VARIABLE.finditer(text) if not found["escape"])
        return text

    if "${" in repr(fields):
        _mapped(fields, note)
    return names


def in_text(text: str, values: Mapping[str, Any]) -> str:
    """The text with each value in place as it is. A name without a value stays."""
    return _replaced(text, values, lambda name, value: value)


def in_sql(sql: str, values: Mapping[str, Any], dialect: Quoting | None) -> str:
    """The SQL with each value in place, where it cannot become more than a value or a name."""
    from airflow_dq_provider.sql.substitution import substituted

    return substituted(sql, _VARIABLE, lambda text, write: _replaced(text, values, write), dialect)


def in_fields(fields: Mapping[Any, Any], values: Mapping[str, Any]) -> Mapping[Any, Any]:
    """The fields with each value in place, except in SQL, patterns and replacements."""

    def fill(field: str | None, text: str) -> str:
        if field in SQL_FIELDS:
            return text
        filled = in_text(text, values)
        if field and field not in _MAY_BE_EMPTY and is_blank(filled):
            raise ConfigError(f"`{field}` is {text}, which came out empty.")
        return filled

    return _mapped(fields, fill) if "${" in repr(fields) else fields


def escaped(fields: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """The fields as a project's file has them, if what looks like a variable in them is none."""
    return _mapped(fields, lambda field, text: _VARIABLE.sub(r"$\g<0>", text))


def _replaced(text: str, values: Mapping[str, Any], write: Callable[[str, str], str]) -> str:
    def replacement(found: re.Match[str]) -> str:
        if found["escape"]:
            return found[0][1:]
        return write(found["name"], _written(values[found["name"]])) if found["name"] in values else found[0]

    return _VARIABLE.sub(replacement, text)


def _mapped(fields: Mapping[Any, Any], change: Callable[[str | None, str], str]) -> dict[Any, Any]:
    """A copy in which each text that may hold a variable is changed. An item of a list has no field."""
    from airflow_dq_provider.jobs.checks.entries import field_name

    def walk(field: str | None, value: Any) -> Any:
        if isinstance(value, str | PurePath):
            if "${" not in str(value):
                return value
            value = _parts(field, str(value))
        if isinstance(value, Mapping):
            return _mapped(value, change)
        if isinstance(value, list | tuple | set):
            return [walk(None, item) for item in value]
        return change(field, value) if isinstance(value, str) else value

    words = {field_name(name): field_name(word) for name, word in fields.items() if isinstance(word, str)}
    verbatim = set(_verbatim_fields(words))
    return {
        name: value if field_name(name) in verbatim else walk(field_name(name), value) for name, value in fields.items()
    }


def _verbatim_fields(words: Mapping[str, str]) -> Iterator[str]:
    yield from ("pattern", "vars")
    if words.get("op") == "like":
        yield "when_value" if "action" in words else "value"
    if words.get("action", "").startswith("replace"):
        yield "value"


def _parts(field: str | None, text: str) -> Any:
    """A list or a check that is written in one cell is read first, so that a value's commas and quotes stay its own."""
    from airflow_dq_provider.jobs.checks.lists import values_of

    with suppress(ValueError):  # the model reports it
        if field == "values" and not _VARIABLE.fullmatch(text.strip()):
            return values_of(text)
        if field == "when":
            return structure(text)
    return text


class TakesVariables(Arguments):
    """Arguments that may use `vars`. Parsing fills in all but `where`, and the rules, which are read later."""

    #: None leaves even `$${name}` as it is.
    vars: Variables | None = None
    _has_filled_where: bool = False

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        data = super().normalised(data)
        try:
            values = _variables(data["vars"])
        except (KeyError, ValueError):  # the field reports it
            return data
        own = {name: value for name, value in data.items() if name not in ("rules", "cleaning")}
        return {**data, **in_fields(own, values)}

    def with_where_for(self, dialect: Quoting) -> Self:
        """With the values in `where`. A second call changes nothing."""
        if self.vars is None or self._has_filled_where:
            return self
        where = getattr(self, "where", None)
        try:
            filled = self.model_copy(update={"where": in_sql(where, self.vars, dialect)} if where else None)
        except ConfigError as refusal:
            raise ConfigError(f"`where`: {refusal}") from None
        filled._has_filled_where = True
        return filled
