"""Turns arguments, as typed or as rendered from a template, into checked values."""

import ast
import json
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    model_validator,
)

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.instants import iso_reading
from airflow_dq_provider.sql.names import suggestion
from airflow_dq_provider.sql.zones import ACCOUNT, Zones, zone_named


class Model(BaseModel):
    # Built on first use, so that a DAG file pays only for the jobs that it names.
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @classmethod
    def parse(cls, data: Any, place: str = "") -> Self:
        """Validate, with every mistake in one ConfigError that starts with `place`."""
        try:
            return cls.model_validate(data)
        except ValidationError as invalid:
            mistakes = " ".join(map(_describe, invalid.errors()))
            raise ConfigError(f"{place}: {mistakes}" if place else mistakes) from None

    @model_validator(mode="before")
    @classmethod
    def _name_unknown_fields(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            data = cls.normalised(data)
            for name in data:
                if name not in cls.model_fields:
                    raise ValueError(f"Unknown field {name!r}.{suggestion(str(name), cls.model_fields)}")
        return data

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        return data


class Arguments(Model):
    """A job's arguments. None, and what a template renders for it, mean that an argument was left out."""

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        return {name: value for name, value in data.items() if not is_blank(value)}


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and value.strip() in ("", "None"))


def _describe(error: Mapping[str, Any]) -> str:
    field = ".".join(map(str, error["loc"]))
    if error["type"] == "missing":
        return f"`{field}` is required."
    if error["type"] == "value_error":
        message = str(error["ctx"]["error"])
    else:
        message = f"{error['msg']}, not {error['input']!r:.80}."
    return f"`{field}`: {message}" if field else message


def structure(value: Any) -> Any:
    """The list or dict that a text holds in JSON or as Python prints it. Anything else is returned as it is."""
    if not (isinstance(value, str) and value.lstrip().startswith(("[", "{"))):
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        try:
            return ast.literal_eval(value.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise ValueError(f'Cannot read {value!r:.80}. Write it as JSON, such as ["a", "b"].') from None


def listed(value: Any) -> Any:
    """A list, from a list, one item, or text such as `a, b`."""
    value = structure(value)
    if not isinstance(value, str):
        return [value] if isinstance(value, int | float) else value
    separators = [mark for mark in ",;|" if mark in value]
    if len(separators) > 1:
        raise ValueError(f'Cannot tell what separates the items of {value!r:.80}. Write it as JSON: ["a", "b"].')
    return [item.strip() for item in value.split(separators[0] if separators else "\n") if item.strip()]


def moment(value: Any) -> datetime:
    """An instant in UTC. A day means its midnight, and a time without a zone is UTC."""
    return Zones().instant(iso_reading(value))


def _zone_name(name: str) -> str:
    return str(zone_named(name.strip()))


def _session_zone(name: str) -> str:
    return ACCOUNT if name.strip().lower() == ACCOUNT else _zone_name(name)


def choice(word: Any, allowed: tuple[str, ...], what: str) -> str:
    """One of the allowed words, in any letter case and with blanks for underscores."""
    plain = "_".join(str(word).lower().replace("-", " ").split())
    if plain not in allowed:
        raise ValueError(f"Unknown {what} {word!r}.{suggestion(plain, allowed)}")
    return plain


Names = Annotated[list[str], BeforeValidator(listed)]
#: A day, or a time with or without a zone. `Zones.instant` places it once the run is known.
DayOrTime = Annotated[date, PlainValidator(iso_reading)]
ZoneName = Annotated[str, AfterValidator(_zone_name)]
Seconds = Annotated[float, BeforeValidator(lambda span: span.total_seconds() if isinstance(span, timedelta) else span)]
Entries = Annotated[list[Any], BeforeValidator(structure)]


class ZoneArguments(Arguments):
    """Those that every operator and command has."""

    timezone: ZoneName | None = None
    session_timezone: Annotated[str, AfterValidator(_session_zone)] | None = None


class SessionArguments(ZoneArguments):
    """How an operator connects."""

    conn_id: str
    store_schema: str = "dq"
    lock_timeout: Annotated[Seconds, Field(ge=0, le=2_000_000)] = 600
    hook_params: Annotated[dict[str, Any], BeforeValidator(structure)] = Field(default_factory=dict)
