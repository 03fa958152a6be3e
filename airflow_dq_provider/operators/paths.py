"""Where a task's files are looked for."""

from os import PathLike
from os.path import exists
from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError


def beside_dag(path: PathLike[str] | str, dag: Any, first: bool = False) -> Path:
    """A relative path is looked for in the working directory and, then or `first`, beside the DAG's file."""
    path, dag_file = Path(path), getattr(dag, "fileloc", None)
    if path.is_absolute() or not dag_file:
        return path
    folder = Path(dag_file).absolute().parent
    if exists(path) and not (first and exists(folder / path)):  # noqa: PTH110
        return path
    if not exists(folder / path):  # noqa: PTH110
        raise ConfigError(
            f"Cannot read {path}: No such file in the working directory, {Path.cwd()}, or beside the DAG, in {folder}."
        )
    return folder / path
