"""The files of a new project: one for each table."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.project.writer import project_yaml
from airflow_dq_provider.jobs.rule_files import write_file
from airflow_dq_provider.jobs.variables import escaped
from airflow_dq_provider.sql.names import TableName

_LONGEST_STEM = 200


def make_folder(folder: Path) -> None:
    if folder.suffix.lower() in (".yaml", ".yml"):
        raise ConfigError(f"Name a folder, not {folder}. Each table gets a file in it.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ConfigError(f"Cannot make the folder {folder}: {error.strerror}.") from None


def file_names(tables: list[TableName]) -> dict[TableName, str]:
    """Names that any file system takes and tells apart. One that is not the table's own ends in a digest of that."""
    names, taken = {}, set()
    for table in tables:
        own = f"{table.schema_name}.{table.name}"
        stem = re.sub(r"[^\w.-]+", "_", own).lstrip("._").encode()[:_LONGEST_STEM].decode(errors="ignore")
        if stem != own or stem.casefold() in taken:
            stem += f"-{digest(table)}"
        taken.add(stem.casefold())
        names[table] = f"{stem}.yaml"
    return names


def digest(table: TableName) -> str:
    return hashlib.sha256(str(table).encode()).hexdigest()[:6]


def write_entry(file: Path, entry: Mapping[str, Any], note: str) -> None:
    write_file(file, project_yaml([escaped(entry)], note=note), False)
