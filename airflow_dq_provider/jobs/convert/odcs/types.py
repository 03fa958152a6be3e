"""A property's type, and its `logicalTypeOptions`."""

from collections.abc import Callable
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.sql_text import as_number

_TYPES = {"string": "text", "integer": "number", **{n: n for n in ("number", "boolean", "date", "time", "array")}}
_FORMATS: dict[str, Fields] = {
    **{name: {"check": "format", "format": name} for name in ("email", "uuid", "ipv4")},
    **{f"u{n}": {"check": "range", "min": 0, "max": 2**n - 1} for n in (8, 16, 32, 64)},
    **{f"i{n}": {"check": "range", "min": -(2 ** (n - 1)), "max": 2 ** (n - 1) - 1} for n in (8, 16, 32, 64)},
    # These forbid no value.
    **{name: {} for name in ("password", "f32", "f64")},
}


def column_type(entry: Fields, options: Fields, version: str) -> str | None:
    """As the check `schema` takes it."""
    logical = entry.get("logicalType") and str(entry["logicalType"])
    if entry.get("physicalType") or not logical:
        return entry.get("physicalType") and str(entry["physicalType"])
    if logical == "timestamp" and "timezone" in options:
        return "timestamptz" if options["timezone"] else "timestamp"
    # In version 3.0 a date may be a timestamp.
    if logical not in _TYPES or (logical == "date" and version.startswith("3.0")):
        raise Unconvertible(f"The logical type {logical} is not one type of column. Give a `physicalType`.")
    return _TYPES[logical]


def _format(column: str, name: Any) -> Fields:
    if str(name) not in _FORMATS:
        raise Unconvertible(f"The format {name} has no check.")
    return _FORMATS[str(name)]


def _multiple(column: str, step: Any) -> Fields:
    if not as_number(step):
        raise Unconvertible(f"{step!r} is not a number above 0.")
    return {"violated_when": f"MOD(CAST({column} AS DECIMAL(38, 9)), {step}) <> 0"}


_OPTIONS: dict[str, Callable[[str, Any], Fields]] = {
    "minLength": lambda column, limit: {"check": "length", "min": limit},
    "maxLength": lambda column, limit: {"check": "length", "max": limit},
    "minimum": lambda column, limit: {"check": "range", "min": limit},
    "maximum": lambda column, limit: {"check": "range", "max": limit},
    "exclusiveMinimum": lambda column, limit: {"check": "compare", "op": ">", "value": limit},
    "exclusiveMaximum": lambda column, limit: {"check": "compare", "op": "<", "value": limit},
    "pattern": lambda column, pattern: {"check": "contains", "pattern": pattern},
    "format": _format,
    "multipleOf": _multiple,
    "timezone": lambda column, has_zone: {},  # part of the type
}


def normalised(options: Fields) -> Fields:
    """In version 3.0, `exclusiveMinimum` is a flag on `minimum`."""
    options = dict(options)
    for flag, limit in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(options.get(flag), bool) and options.pop(flag) and limit in options:
            options[flag] = options.pop(limit)
    return options


def option_rule(column: str, option: str, value: Any) -> Fields:
    """Empty if the option forbids no value."""
    if option not in _OPTIONS:
        raise Unconvertible(f"The option {option} has no check.")
    return _OPTIONS[option](column, value)
