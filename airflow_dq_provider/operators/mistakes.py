"""Finds mistakes in an operator's arguments while its DAG is parsed. What only a run can know is not judged."""

import inspect
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import Any, Self

from pydantic import create_model

from airflow_dq_provider.errors import ArgumentWarning, ConfigError
from airflow_dq_provider.jobs.arguments import Model, structure
from airflow_dq_provider.operators.templating import Rendering, unprotected

_MOST_MISTAKES = 5


class _Undecided(Exception):
    """A validator has asked for a value that is not known yet."""


class Unrendered:
    """An operator's arguments before they are rendered. One that is absent is not known: `expand` may give it."""

    def __init__(self, values: Mapping[str, Any], rendering: Rendering) -> None:
        self._values = values
        self._rendering = rendering

    @classmethod
    def of(cls, values: Mapping[str, Any], dag: Any, extensions: Iterable[str]) -> Self:
        return cls(values, Rendering.of(dag, extensions))

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def _is_known(self, value: Any) -> bool:
        """Whether the job will get this very value. Not so a template, or one that `vars` may fill in."""
        may_have_vars = self._values.get("vars", {}) is not None
        return self._rendering.is_constant(value) and not (may_have_vars and "${" in repr(value))

    def mistakes(self, spec: type[Model]) -> Iterator[str]:
        """Those in the arguments that are fields of the spec."""
        given = {name: value for name, value in self._values.items() if name in spec.model_fields}
        return self._mistakes(spec, given, absent=spec.model_fields.keys() - given)

    def entry_mistakes(
        self, name: str, model: type[Model], is_read: Callable[[Any], bool] = lambda entry: True
    ) -> Iterator[str]:
        """Those in a list of rules. Each is judged by itself, so a template in one hides nothing in the others."""
        for number, entry in enumerate(self._entries(name), 1):
            if (isinstance(entry, Mapping) or self._is_known(entry)) and is_read(entry):
                yield from self._mistakes(model, entry, place=f"`{name}`, entry {number}")

    def shared_ids(self, name: str) -> Iterator[str]:
        """Among the rules that name no table, and so are surely for the same one."""
        rules = (entry for entry in self._entries(name) if isinstance(entry, Mapping))
        ids = (rule.get("id") for rule in rules if not any("table" in str(field).lower() for field in rule))
        counts = Counter(str(id_) for id_ in ids if id_ is not None and self._rendering.is_constant(id_))
        return (f"`{name}`: {count} rules have the id {id_!r}." for id_, count in counts.items() if count > 1)

    def _entries(self, name: str) -> list[Any]:
        value = self._values.get(name)
        if isinstance(value, str) and self._rendering.is_constant(value):
            with suppress(ValueError):  # the spec reports it
                value = structure(value)
        return value if isinstance(value, list) else []

    def _mistakes(self, model: type[Model], data: Any, absent: Iterable[str] = (), place: str = "") -> Iterator[str]:
        unknown = set(absent)
        if isinstance(data, Mapping):
            unknown.update(name for name, value in data.items() if not self._is_known(value))
            data = {name: unprotected(value) for name, value in data.items() if name not in unknown}
        if not unknown <= model.model_fields.keys():
            return  # a template under another form of a field's name, which only the whole entry can explain
        try:
            _leaving_open(model, frozenset(unknown)).parse(unprotected(data), place)
        except ConfigError as mistake:
            yield str(mistake)
        except _Undecided:
            return


@cache
def _leaving_open(model: type[Model], unknown: frozenset[str]) -> type[Model]:
    """The model without these fields. A validator that reads one gives up, so it cannot raise a false alarm."""
    if not unknown:
        return model
    unreadable = unknown | {"model_dump", "model_fields_set"}

    class Open(model):  # type: ignore[valid-type, misc]
        def __getattribute__(self, name: str) -> Any:
            if name in unreadable:
                raise _Undecided
            return super().__getattribute__(name)

    optional: dict[str, Any] = dict.fromkeys(unknown, (Any, None))
    return create_model(model.__name__, __base__=Open, **optional)


def warn(task_id: str, mistakes: Iterator[str]) -> None:
    """One warning for the task, at the line that made it."""
    found: list[str] = []
    # Whatever else a value provokes is for the task to report. The DAG file must import.
    with suppress(Exception):
        found.extend(islice(mistakes, _MOST_MISTAKES))
    if found:
        warnings.warn(f"Task {task_id!r}: {' '.join(found)}", ArgumentWarning, stacklevel=_users_level())


def _users_level() -> int:
    """The caller's `stacklevel` for the first frame outside this package."""
    level, frame = 0, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    return level
