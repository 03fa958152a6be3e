"""Writes a project file for each table that has none. The warehouse gets only SELECTs, and no store is needed."""

import logging
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.engines.base.catalog import TableInfo
from airflow_dq_provider.errors import ConfigError, DqError
from airflow_dq_provider.jobs.init.existing import Existing
from airflow_dq_provider.jobs.init.files import file_names, make_folder, write_entry
from airflow_dq_provider.jobs.init.spec import Init
from airflow_dq_provider.jobs.init.tables import schemas_of, tables_of
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.jobs.profile.suggestions.references import Neighbours
from airflow_dq_provider.jobs.profile.suggestions.summary import survey
from airflow_dq_provider.jobs.profile.suggestions.table import suggest
from airflow_dq_provider.jobs.profile.suggestions.values import DECLARED_NOT_NULL
from airflow_dq_provider.sql.names import TableName, exact

log = logging.getLogger(__name__)

_ROWS_READ_WHOLE = 1_000_000


@dataclass(frozen=True)
class Written:
    file: Path
    #: The table's entry in the project.
    entry: dict[str, Any]
    rows: int


@dataclass
class Started:
    written: list[Written] = field(default_factory=list)
    #: The tables that the project had already.
    kept: list[str] = field(default_factory=list)
    #: By table, or by schema where its tables could not be listed.
    failed: dict[str, DqError] = field(default_factory=dict)


def init_project(engine: Engine, spec: Init, now: datetime | None = None) -> Started:
    """Each file is written as soon as its table is read, so a second run goes on where the first stopped."""
    started, now = Started(), now or datetime.now(UTC)
    tables = _listed(engine, spec, started)
    if not (tables or started.failed):
        among = ", ".join(spec.schemas) or "the warehouse"
        why = " that `include` and `exclude` leave" if spec.include or spec.exclude else ""
        raise ConfigError(f"There is no table or view in {among}{why}.")
    make_folder(spec.folder)
    existing = Existing(spec.folder, tables)
    neighbours = Neighbours(engine.catalog, list(dict.fromkeys(table.schema for table in tables if table.schema)))
    for done, (table, name) in enumerate(file_names(list(tables)).items()):
        if (file := spec.folder / name).exists() or existing.has(table):
            started.kept.append(str(table))
            continue
        log.info("Reading %s", table, extra={"progress": {"completed": done, "total": len(tables)}})
        is_small = (estimate := tables[table].row_estimate) is not None and estimate <= _ROWS_READ_WHOLE
        profiling = Profiling(table=str(table), sample_percent=None if is_small else spec.sample_percent)
        try:
            started.written.append(_write(engine, profiling, neighbours, file, existing.claim_task_id(table), now))
        except DqError as error:
            started.failed[str(table)] = error
    return started


def _listed(engine: Engine, spec: Init, started: Started) -> dict[TableName, TableInfo]:
    tables: dict[TableName, TableInfo] = {}
    for schema in schemas_of(engine.catalog, spec):
        log.info("Reading the catalog of %s", schema)
        try:
            tables |= {TableName(schema, exact(each.name)): each for each in tables_of(engine.catalog, schema, spec)}
        except DqError as error:
            started.failed[str(schema)] = error
    return tables


def _write(
    engine: Engine, spec: Profiling, neighbours: Neighbours, file: Path, task_id: str | None, now: datetime
) -> Written:
    source = ProfiledRows.resolve(spec, engine)
    summaries = survey(engine, source)
    found = suggest(engine, source, summaries, spec, neighbours, now)
    # A table refuses such NULLs itself.
    rules = [rule for rule in found.rules if source.relation.is_view or rule["description"] != DECLARED_NOT_NULL]
    settings = {
        "table": spec.table,
        "task_id": task_id,
        "key": found.key,
        "time_column": found.time_column,
        "rules": rules,
    }
    entry, rows = {name: value for name, value in settings.items() if value}, summaries[0].rows
    read = f"{'a sample of ' if spec.sample else ''}{rows:,} row{'s' * (rows != 1)}"
    write_entry(file, entry, f"Suggested by dq init on {now:%Y-%m-%d}, from {read}.")
    return Written(file, entry, rows)
