"""Writes a conversion as a project."""

import re
from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.convert.conversion import DEFAULT_SCHEMA, SCHEMA, Conversion, Fields, unused
from airflow_dq_provider.jobs.project.load import default_task_id
from airflow_dq_provider.jobs.project.writer import project_yaml


def write_project(conversion: Conversion, source: Path, out: Path) -> list[Path]:
    if not (conversion.tables or conversion.gaps or conversion.notes):
        raise ConfigError(f"{source} holds no tests.")
    _tell_apart(conversion)
    texts = {path: _text(conversion, tables, source) for path, tables in _files(conversion, out).items()}
    try:
        for path in filter(Path.exists, texts):
            raise ConfigError(f"{path} exists, so nothing was written. Move it, or write the project elsewhere.")
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise ConfigError(f"Cannot write {error.filename or out}: {error.strerror}.") from None
    return list(texts)


def _tell_apart(conversion: Conversion) -> None:
    """Two entries may get one task id, as when a source is also a model."""
    taken: set[str] = set()
    for name, table in conversion.tables.items():
        default = default_task_id(name.replace(SCHEMA, conversion.schema or DEFAULT_SCHEMA))
        taken.add(task_id := unused(default, taken))
        if task_id != default:
            conversion.tables[name] = {"table": name, "task_id": task_id, **table}


def _files(conversion: Conversion, out: Path) -> dict[Path, list[Fields]]:
    if out.suffix.lower() in (".yaml", ".yml"):
        return {out: list(conversion.tables.values())} if conversion.tables else {}
    stems: dict[str, Fields] = {}
    for name, table in conversion.tables.items():
        plain = re.sub(r'["`]', "", name.replace(SCHEMA, "").lower())
        stems[unused(re.sub(r"[^\w.-]+", "_", plain).strip("._")[:60] or "table", set(stems))] = table
    return {out / f"{stem}.yaml": [table] for stem, table in stems.items()}


def _text(conversion: Conversion, tables: list[Fields], source: Path) -> str:
    variables = {}
    if repr(SCHEMA)[1:-1] in repr(tables):
        variables["schema"] = schema = conversion.schema or DEFAULT_SCHEMA
        conversion.note(f"Tables are in ${{schema}}, which is {schema} unless --schema or a run's --var changes it.")
    return project_yaml(_escaped(tables), variables, f"Converted from {source.resolve().name}.")


def _escaped(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: item if name == "pattern" else _escaped(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(_escaped, value))
    return value.replace("${", "$${").replace(SCHEMA, "${schema}") if isinstance(value, str) else value
