"""What Airflow renders. Patterns and replacements are kept from it: there `{{`, `{%` and `{#` are plain characters."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import PosixPath, WindowsPath
from typing import Any, Self

#: By name, because Airflow's ObjectStoragePath, which it does render, can be a Path too.
LOCAL_PATHS = (PosixPath, WindowsPath)
_CONSTANTS = (int, float, Decimal, date, time, timedelta, type(None))
_MARKS = {
    "variable_start_string": "{{",
    "block_start_string": "{%",
    "comment_start_string": "{#",
    "line_statement_prefix": None,
    "line_comment_prefix": None,
}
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


@dataclass(frozen=True)
class Rendering:
    """How a task's arguments will be rendered."""

    #: What starts a template.
    marks: tuple[str, ...]
    #: What ends the name of a file that holds one.
    extensions: tuple[str, ...]

    @classmethod
    def of(cls, dag: Any, extensions: Iterable[str]) -> Self:
        settings = getattr(dag, "jinja_environment_kwargs", None) or {}
        marks = (settings.get(name, usual) for name, usual in _MARKS.items())
        return cls(tuple(filter(None, marks)), tuple(extensions))

    def is_constant(self, value: Any) -> bool:
        """Whether the task will get this very value. Not so a template, an XComArg, a param or an unknown object."""
        if isinstance(value, str):
            return not (any(mark in value for mark in self.marks) or value.endswith(self.extensions))
        if isinstance(value, dict | list | tuple | set):
            return all(map(self.is_constant, value.values() if isinstance(value, dict) else value))
        return isinstance(value, (*_CONSTANTS, Verbatim)) or type(value) in LOCAL_PATHS


def protected(value: Any) -> Any:
    """A copy of a list of rules in which patterns and replacements are not rendered."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        from airflow_dq_provider.jobs.checks.lists import exact_json

        with suppress(ValueError):  # JSON with a template in place of a value can be read only once it is rendered
            value = exact_json(value)
    return _protected(value)


def _protected(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_protected(item) for item in value]
    if isinstance(value, str) and _PYTHON_LITERAL.fullmatch(value):
        return Verbatim(value)
    if not isinstance(value, Mapping):
        return value
    from airflow_dq_provider.jobs.checks.entries import field_name  # only DAGs that hold rules need the checks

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
