"""The JSON Schema of project files, made from the models that read them and the operator's docstring."""

import inspect
import re
from collections.abc import Iterator, Mapping
from datetime import timedelta
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from airflow_dq_provider.jobs.arguments import Model
from airflow_dq_provider.jobs.checks.formats import FORMATS, LIBRARIES
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.project.model import ENTRY_MODELS
from airflow_dq_provider.operators.base import DqOperator
from airflow_dq_provider.operators.rules import RuleCheckOperator

Schema = dict[str, Any]

_SCALAR = ["string", "number", "boolean"]
#: Text that will be filled in, or a number as people write it, such as 2% or 1e3.
_FILLED_IN = {"type": "string", "pattern": r"\$\{|\{[{%]"}
_NUMERAL = {"type": "string", "pattern": r"^[-+.0-9][-+.,0-9eE]* ?%?$"}
_WORDS = {
    "check": list(Rule.definitions()),
    "severity": ["error", "warn", "warning"],
    "format": list(FORMATS),
    "library": list(LIBRARIES),
    "anomaly": [True, False, "both", "drop", "spike"],
}


def json_schema() -> Schema:
    """It describes the plain way to write a file. The reader also takes other letter cases."""
    rules = {"type": "array", "items": {"$ref": "#/definitions/rule"}}
    variables = {"type": "object", "additionalProperties": {"type": [*_SCALAR, "null"]}}
    meanings = {**_meanings(DqOperator), **_meanings(RuleCheckOperator)}
    fields = {name: schema for model in ENTRY_MODELS for name, schema in _fields(model)}
    fields |= {"rules": rules, "vars": variables}
    entry = _mapping({name: {**schema, **meanings.get(name, {})} for name, schema in fields.items()})
    rule = _mapping(dict(_fields(Rule))) | {"required": ["id"], "allOf": list(_needs())}
    sections: dict[str, Schema] = {
        "vars": variables,
        "defaults": {"$ref": "#/definitions/entry"},
        "tables": {"type": "array", "items": {"allOf": [{"$ref": "#/definitions/entry"}, {"required": ["table"]}]}},
        "rules": rules,
        "cleaning": {"type": "array"},
        "$schema": {"type": "string"},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A project of airflow-dq-provider",
        **_mapping(sections),
        "patternProperties": {"^x-": {}},
        "definitions": {"entry": entry, "rule": rule},
    }


def _mapping(properties: Mapping[str, Schema]) -> Schema:
    return {"type": "object", "properties": dict(properties), "additionalProperties": False}


def _meanings(operator: type) -> dict[str, Schema]:
    _, *parts = re.split(r"(?m)^:param (\w+):", str(inspect.getdoc(operator)))
    texts = (" ".join(text.replace("``", "`").split()) for text in parts[1::2])
    return {name: {"description": text} for name, text in zip(parts[::2], texts, strict=True)}


def _fields(model: type[Model]) -> Iterator[tuple[str, Schema]]:
    for name, field in model.model_fields.items():
        forms: list[Schema] = [{"enum": _WORDS[name]}, _FILLED_IN] if name in _WORDS else list(_forms(field.annotation))
        yield name, {"anyOf": forms} if len(forms) > 1 else forms[0]


def _forms(annotation: Any) -> Iterator[Schema]:
    """How a value of that type may be written."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType, Annotated):
        for part in parts[:1] if origin is Annotated else parts:
            yield from _forms(part) if part is not type(None) else ()
    elif origin is list:
        yield {"type": ["array", "string", "number"], "items": {"type": [*_SCALAR, "null"]}}
    elif origin is dict:
        yield {"type": "object"}
    elif annotation is bool:
        yield from ({"type": "boolean"}, _FILLED_IN)
    elif annotation in (int, float):
        yield from ({"type": "integer" if annotation is int else "number"}, _NUMERAL, _FILLED_IN)
    else:
        yield {"type": _SCALAR if annotation is Any else ["string", "integer" if annotation is timedelta else "number"]}


def _needs() -> Iterator[Schema]:
    """The fields that each check needs, unless the rule has `active`."""
    yield {"anyOf": [{"required": [name]} for name in ("check", "violated_when", "active")]}
    for check, definition in Rule.definitions().items():
        if definition.required:
            groups = [{"anyOf": [{"required": [name]} for name in group]} for group in definition.required]
            is_this = {
                "properties": {"check": {"const": check}},
                "required": ["check"],
                "not": {"required": ["active"]},
            }
            yield {"if": is_this, "then": {"allOf": groups}}
