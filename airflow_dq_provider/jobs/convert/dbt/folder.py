"""Finds a dbt project's files, and the settings that dbt_project.yml and config() give to each."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.convert.conversion import Fields
from airflow_dq_provider.jobs.convert.shapes import mapping, words
from airflow_dq_provider.jobs.yaml_files import read_text, read_yaml

PROJECT_FILE = "dbt_project.yml"
_NOT_OURS = ("target", "dbt_packages", "dbt_modules", "logs", "venv", "node_modules")
#: Each kind's setting in dbt_project.yml, and its default.
_PATHS = {
    "models": ("model-paths", "models"),
    "seeds": ("seed-paths", "seeds"),
    "snapshots": ("snapshot-paths", "snapshots"),
    "tests": ("test-paths", "tests"),
    "macros": ("macro-paths", "macros"),
}


def read_mapping(path: Path) -> Fields:
    document = read_yaml(path, as_pyyaml=True)
    if not isinstance(document, dict | None):
        raise ConfigError(f"{path} is not one of dbt's files, which hold keys such as `models` and `sources`.")
    return document or {}


def layered(*layers: Fields) -> Fields:
    """Later settings win, but tags add up."""
    merged = {name: value for layer in layers for name, value in layer.items()}
    metas = [layer["meta"] for layer in layers if isinstance(layer.get("meta"), dict)]
    meta = {name: value for each in metas for name, value in each.items()}
    return {**merged, "meta": meta, "tags": words(*(layer.get("tags") for layer in layers))}


def _walk(folder: Path, *suffixes: str) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        is_root = Path(parent) == folder or PROJECT_FILE in files
        folders[:] = sorted(name for name in folders if name[0] != "." and not (is_root and name in _NOT_OURS))
        yield from (Path(parent, name) for name in sorted(files) if name.lower().endswith(suffixes))


class Folder:
    """The project that holds `source`, or else `source` alone."""

    def __init__(self, source: Path) -> None:
        if not source.exists():
            raise ConfigError(f"There is no file or folder {source}.")
        self.source = source
        above = (source.resolve(), *source.resolve().parents)
        root = next((folder for folder in above if (folder / PROJECT_FILE).is_file()), None)
        self.root = root and (root if source.is_absolute() else Path(os.path.relpath(root)))
        self.file = (self.root or source) / PROJECT_FILE
        self.settings = read_mapping(self.file) if self.root else {}
        if source.name == PROJECT_FILE:
            self.source = source.parent
        if not self.root and source.is_dir():
            for inner in _walk(source, PROJECT_FILE):
                raise ConfigError(f"{source} holds a dbt project. Give its folder, {inner.parent}.")

    def is_wanted(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.source.resolve())

    def files(self, kind: str, *suffixes: str) -> Iterator[Path]:
        for home in self._homes(kind):
            yield from _walk(home, *suffixes)

    def property_files(self) -> list[Path]:
        """All of the project's, since a test may refer to a table that another file describes."""
        found = [path for kind in _PATHS for path in self.files(kind, ".yml", ".yaml")]
        if self.source.is_file():
            found.append(self.source)
        elif not (self.root and self.source.samefile(self.root)):
            found += _walk(self.source, ".yml", ".yaml")
        return list({path.resolve(): path for path in found}.values())

    def variables(self) -> Fields:
        given = mapping(self.file, self.settings, "vars")
        scoped = given.get(self.settings.get("name", ""))
        return {**given, **(scoped if isinstance(scoped, dict) else {})}

    def macros(self) -> set[str]:
        """The names of the project's own. A generic test's starts with test_."""
        paths = (*self.files("macros", ".sql"), *self.files("tests", ".sql"))
        found = (match for path in paths for match in re.findall(r"\{%-?\s*(macro|test)\s+(\w+)", read_text(path)))
        return {name if kind == "macro" else f"test_{name}" for kind, name in found}

    def config(self, section: str, path: Path, *names: str) -> Fields:
        """What dbt_project.yml sets for the file's folders, and then for `names`."""
        homes = (home.resolve() for kind in _PATHS for home in self._homes(kind))
        home = next((home for home in homes if path.resolve().is_relative_to(home)), None)
        steps = [self.settings.get("name"), *(path.resolve().relative_to(home).parts[:-1] if home else ()), *names]
        levels = [mapping(self.file, self.settings, section)]
        for step in steps:
            if not isinstance(inner := levels[-1].get(str(step)), dict):
                break
            levels.append(inner)
        return layered(*map(_own_settings, levels))

    def _homes(self, kind: str) -> list[Path]:
        setting, default = _PATHS[kind]
        return [self.root / home for home in words(self.settings.get(setting, default))] if self.root else []


def _own_settings(level: Fields) -> Fields:
    return {
        str(key).removeprefix("+"): value
        for key, value in level.items()
        if str(key).startswith("+") or key in ("meta", "quoting") or not isinstance(value, dict | None)
    }
