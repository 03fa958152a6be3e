"""What the folder's project has already."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.init.files import digest
from airflow_dq_provider.jobs.project.load import SUMMARY_TASK, default_task_id, load_project
from airflow_dq_provider.sql.names import TableName


class Existing:
    """Users move entries between files, so a table is looked for in all of them."""

    def __init__(self, folder: Path, listed: Collection[TableName]) -> None:
        entries = []
        with suppress(ConfigError):  # it has no table yet
            entries = list(load_project(folder).tables)
        self._task_ids = {SUMMARY_TASK, *(entry.name for entry in entries)}
        self._tables = {entry.table for entry in entries if entry.table}
        self._loosely = set(map(_loose, self._tables - set(map(str, listed))))

    def has(self, table: TableName) -> bool:
        return str(table) in self._tables or _loose(str(table)) in self._loosely

    def claim_task_id(self, table: TableName) -> str | None:
        """One of its own, if the default is another table's, as for a_b.c and a.b_c."""
        default = default_task_id(str(table))
        chosen = f"{default}_{digest(table)}" if default in self._task_ids else None
        self._task_ids.add(chosen or default)
        return chosen


def _loose(identifier: str) -> str:
    return identifier.replace('"', "").replace("`", "").casefold()
