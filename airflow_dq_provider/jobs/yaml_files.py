"""Reads a YAML file into plain values that know their lines, within limits on its size."""

import re
from collections.abc import Hashable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, ClassVar

import yaml

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.values import truth

MOST_FILE_BYTES = 10 * 1024 * 1024
_MOST_DEPTH = 20


class Fields(dict[Any, Any]):
    """A YAML mapping."""

    line: int
    #: Of each key.
    lines: dict[Any, int]


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MOST_FILE_BYTES:
        raise ConfigError(f"{path} is larger than the limit of 10 MB.")
    return decoded(content)


def decoded(content: bytes) -> str:
    from bs4 import UnicodeDammit  # slow, and DAG files with rules import this module

    return (content and UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup) or ""


def read_yaml(path: Path, as_pyyaml: bool = False) -> Any:
    """`as_pyyaml` is for another tool's files, in which `no` is false and 010 is eight."""
    text = read_text(path)
    try:
        _refuse_oversized(text, path)
        return yaml.load(text, _PyYamlLoader if as_pyyaml else _Loader)
    except (yaml.YAMLError, ValueError, ArithmeticError, LookupError, TypeError) as error:
        reason = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        if re.search(r"(?m)^ *\t|:\xa0", text):
            hint = "Use plain spaces, not tabs or no-break spaces."
        elif "\0" in text:
            hint = "Save it as UTF-8."
        elif "is given twice" in reason or "a single document" in reason:
            hint = "Merge the two."
        else:
            hint = "Put single quotes around patterns, SQL and operators."
        raise ConfigError(f"{path} is not valid YAML: {reason}. {hint}") from None


class _Loader(yaml.CSafeLoader):
    """Leaves a plain scalar as text unless it is surely something else: NO is Norway, and 010 is not eight."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


class _PyYamlLoader(yaml.CSafeLoader):
    pass


def _fields(loader: yaml.CSafeLoader, node: yaml.MappingNode) -> Iterator[Fields]:
    fields = Fields()
    yield fields
    fields.update(loader.construct_mapping(node))
    fields.line = node.start_mark.line + 1
    fields.lines = {loader.construct_object(key): key.start_mark.line + 1 for key, _ in node.value}


for _tag, _form in {
    "null": "~|null|Null|NULL|",
    "bool": "true|false",
    "int": "0|-?[1-9][0-9]{0,99}",
    "float": r"-?(0|[1-9][0-9]*)\.[0-9]+",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"(?:{_form})\Z"), None)
_PyYamlLoader.add_constructor("tag:yaml.org,2002:map", _fields)
_Loader.add_constructor("tag:yaml.org,2002:map", _fields)
_Loader.add_constructor("tag:yaml.org,2002:float", lambda loader, node: Decimal(node.value))
_Loader.add_constructor("tag:yaml.org,2002:bool", lambda loader, node: truth(node.value))
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)


def _refuse_oversized(text: str, path: Path) -> None:
    """Measure the document as if its aliases were written out, before anything is built."""
    size = 0
    anchored: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            anchored[event.anchor] = MOST_FILE_BYTES  # an alias inside its own anchor never ends
            open_collections.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_collections.pop()
            anchored[anchor] = size - start
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = len(event.value) + 1
            size += len(event.value) + 1
        elif isinstance(event, yaml.AliasEvent):
            size += anchored.get(event.anchor, 0)
        if size > MOST_FILE_BYTES:
            raise ConfigError(f"{path} is larger than the limit of 10 MB once its aliases are expanded.")
        if len(open_collections) > _MOST_DEPTH:
            raise ConfigError(f"{path} is nested more than {_MOST_DEPTH} levels deep.")
