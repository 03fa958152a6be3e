"""Reads a project's files into their sections."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.entries import field_name
from airflow_dq_provider.jobs.project.model import Place
from airflow_dq_provider.jobs.yaml_files import Fields, read_text, read_yaml
from airflow_dq_provider.sql.names import suggestion

_SECTIONS = ("vars", "defaults", "tables")
#: Those of a file that `rules_file` names.
_RULE_SECTIONS = ("rules", "cleaning")
_SUFFIXES = (".yaml", ".yml")

#: Fields under their plain names, each with its place.
Written = dict[str, tuple[Any, Place]]


@dataclass
class ProjectFile:
    path: Path
    vars: dict[str, Any] = field(default_factory=dict)
    defaults: Written = field(default_factory=dict)
    #: None without such a section. Each entry has the place to blame for it.
    tables: list[tuple[Any, Place]] | None = None
    #: Whether it is a rule file, which only a table's `rules_file` brings into the project.
    has_rules: bool = False
    mistake: str | None = None
    #: Of a file with a mistake: whether it seems to hold its folder's defaults.
    has_defaults: bool = False


def is_project(path: Path) -> bool:
    """As opposed to a rule file."""
    if path.is_dir() or path.suffix.lower() not in _SUFFIXES:
        return path.is_dir()
    document = read_yaml(path)
    return isinstance(document, dict) and not {"tables", "defaults"}.isdisjoint(map(field_name, document))


def read_files(project: Path) -> list[ProjectFile]:
    if not project.exists():
        raise ConfigError(f"There is no project {project}.")
    if project.is_file() and project.suffix.lower() not in _SUFFIXES:
        raise ConfigError(f"{project} is no project, which is a .yaml file or a folder of them.")
    return [_read_file(path) for path in (_yaml_files(project) if project.is_dir() else [project])]


def _yaml_files(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Follows links, as a mounted folder has them. Hidden names are editors' and tools' own."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise ConfigError(f"Cannot read {folder}: {error.strerror}.") from None
    above |= {folder.resolve()}
    yield from (path for path in paths if path.suffix.lower() in _SUFFIXES and not path.is_dir())
    for path in paths:
        if path.is_dir() and path.resolve() not in above:
            yield from _yaml_files(path, above)


def _read_file(path: Path) -> ProjectFile:
    file = ProjectFile(path)
    try:
        _fill(file, read_yaml(path))
    except ConfigError as mistake:
        file.mistake, file.tables = str(mistake), None
        with suppress(ConfigError):
            sections = re.findall(r"(?im)^(defaults|tables|[ -]*table) *:", read_text(path))
            file.has_defaults = {name.lower() for name in sections} == {"defaults"}
    return file


def _fill(file: ProjectFile, document: Any) -> None:
    if isinstance(document, list):
        file.has_rules = True
        return
    sections = written(
        document, Place(file.path, 1), "A project file has the sections `vars`, `defaults` and `tables`."
    )
    for name, (content, place) in sections.items():
        if name == "vars":
            written(content, place, "`vars` is a mapping, such as {schema: sales}.")
            file.vars = {str(key): value for key, value in (content or {}).items()}
        elif name == "defaults":
            file.defaults = written(content, place, "`defaults` is a mapping, such as {owner: finance}.")
        elif name == "tables":
            if not isinstance(content, list | None):
                raise ConfigError(f"{place}: `tables` must be a list, with a dash before each entry.")
            file.tables = [(each, Place(file.path, getattr(each, "line", place.line))) for each in content or ()]
        elif name in _RULE_SECTIONS and "tables" not in sections:
            file.has_rules |= name == "rules"
        elif name == "rules":
            raise ConfigError(f"{place}: `rules` belongs to a table. Indent it as far as that table's `table`.")
        elif not name.startswith("x_") and name not in ("$schema", "cleaning"):  # `x-` sections only hold anchors
            raise ConfigError(f"{place}: unknown section {name!r}.{suggestion(name, _SECTIONS)}")


def written(mapping: Any, place: Place, shape: str) -> Written:
    """`shape` is the message for anything but a mapping."""
    if not isinstance(mapping, Fields | None):
        raise ConfigError(f"{place}: {shape}")
    fields: Written = {}
    for key, line in mapping.lines.items() if mapping else ():
        if (name := field_name(key)) in fields:
            raise ConfigError(f"{Place(place.file, line)}: {name!r} is given twice.")
        fields[name] = (mapping[key], Place(place.file, line))  # type: ignore[index]
    return fields
