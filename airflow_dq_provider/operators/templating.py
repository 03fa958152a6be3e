"""Keeps Jinja away from patterns and replacements, where `{{`, `{%` and `{#` are ordinary characters."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from airflow_dq_provider.jobs.checks.entries import field_name

# With render_template_as_native_obj, Jinja would turn the text "1.10" into the number 1.1.
_PYTHON_LITERAL = re.compile(r"""[-+.\d'"(][^{]*|None|True|False""")


class Verbatim:
    """Airflow renders an object that has `resolve` by calling it."""

    def __init__(self, text: str) -> None:
        self.text = text

    def resolve(self, context: Any) -> str:
        return self.text

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return repr(self.text)


def protected(value: Any) -> Any:
    """A copy of a list of rules in which patterns and replacements are not rendered."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        with suppress(ValueError):  # JSON with a template in place of a value can be read only once it is rendered
            value = json.loads(value)
    return _protected(value)


def _protected(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_protected(item) for item in value]
    if isinstance(value, str) and _PYTHON_LITERAL.fullmatch(value):
        return Verbatim(value)
    if not isinstance(value, Mapping):
        return value
    words = {field_name(name): field_name(word) for name, word in value.items() if isinstance(word, str)}
    has_pattern_value = words.get("op") == "like" or words.get("action", "").startswith("replace")
    verbatim = {"pattern", "value"} if has_pattern_value else {"pattern"}
    return {
        name: Verbatim(item) if isinstance(item, str) and field_name(name) in verbatim else _protected(item)
        for name, item in value.items()
    }


def unprotected(value: Any) -> Any:
    """Undoes `protected`, for operators that are executed without being rendered."""
    if isinstance(value, list):
        return [unprotected(item) for item in value]
    if isinstance(value, dict):
        return {name: unprotected(item) for name, item in value.items()}
    return value.text if isinstance(value, Verbatim) else value
