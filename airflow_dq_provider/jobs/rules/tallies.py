"""How many errors, waivers and held rows the checked tables have now. One statement counts a hundred tables."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import BadSql, PermissionDenied
from airflow_dq_provider.jobs.rules import registry
from airflow_dq_provider.sql.expressions import Select, Table, cast, count_rows, flag, raw_table, total
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import INTEGER, TIMESTAMP
from airflow_dq_provider.store import error_columns
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.error_columns import ADDED_COLUMNS, ERROR_COLUMNS, is_standing
from airflow_dq_provider.store.state_tables import KEY, state_table_name

#: Teradata reads at most 128 tables in one statement.
_PER_STATEMENT = 100
#: What stands for the table and for its number in a SELECT that is rendered once for all.
_TABLE, _NUMBER = TableName(None, "dq_each"), "dq_number"


@dataclass
class ErrorCounts:
    errors: int = 0
    warnings: int = 0
    #: Those in force, and of them those that have expired or been revoked since the last run.
    waivers: int = 0
    waivers_ended: int = 0
    #: When the last was granted.
    waived_at: datetime | None = None
    #: Keys, as of the last run.
    held: int = 0
    #: Why it could not be counted.
    problem: str | None = None
    is_gone: bool = False


def tallies(store: Store, entries: Sequence[Row]) -> dict[str, ErrorCounts]:
    """For rows of `dq_checked_tables`, by their `name_suffix`. A table that cannot be read hides no other."""
    found: dict[str, ErrorCounts] = {}
    for start in range(0, len(entries), _PER_STATEMENT):
        found |= _tallies(store, entries[start : start + _PER_STATEMENT])
    return found


def _tallies(store: Store, entries: Sequence[Row], lacking: Sequence[str] = ()) -> dict[str, ErrorCounts]:
    try:
        return _count(store, entries, lacking)
    except (BadSql, PermissionDenied) as error:
        problem = str(error)
    if half := len(entries) // 2:
        return _tallies(store, entries[:half]) | _tallies(store, entries[half:])
    (entry,) = entries
    if not (errors := store.engine.catalog.existing(registry.error_table_of(store, entry))):
        return {entry["name_suffix"]: ErrorCounts(problem=registry.GONE.format(entry["error_table"]), is_gone=True)}
    if not lacking and (lacking := error_columns.lacking(errors)):
        return _tallies(store, entries, lacking)
    return {entry["name_suffix"]: ErrorCounts(problem=problem)}


def _count(store: Store, entries: Sequence[Row], lacking: Sequence[str]) -> dict[str, ErrorCounts]:
    errors, found = Table(_TABLE, {**ERROR_COLUMNS, **ADDED_COLUMNS}), [ErrorCounts() for _ in entries]
    has_expiry = store.version != 1 and "dq_waiver_expires_at" not in lacking
    expiry = errors.c.dq_waiver_expires_at if has_expiry else cast(None, TIMESTAMP)
    standing = sa.select(errors.c.dq_severity, errors.c.dq_resolved_at, expiry.label("dq_expiry"))
    names = (registry.error_table_of(store, entry) for entry in entries)
    rows = _of_each(store, [(standing.where(is_standing(errors)), dict(enumerate(names)))])
    is_open = rows.c.dq_resolved_at.is_(None)
    figures = sa.select(
        rows.c.dq_table,
        *(total(flag(sa.and_(is_open, rows.c.dq_severity == severity))) for severity in ("error", "warn")),
        total(flag(~is_open)),
        total(flag(rows.c.dq_expiry <= now())),
        sa.func.max(rows.c.dq_resolved_at),
    )
    for number, *counts, waived_at in store.engine.execute(figures.group_by(rows.c.dq_table)).rows:
        open_errors, warnings, waivers, ended = map(int, counts)
        found[number] = ErrorCounts(open_errors, warnings, waivers, ended, waived_at)
    if holds := list(_held_keys(store, entries)):
        rows = _of_each(store, holds)
        for number, held in store.engine.execute(
            sa.select(rows.c.dq_table, count_rows()).group_by(rows.c.dq_table)
        ).rows:
            found[number].held = int(held)
    return {entry["name_suffix"]: tally for entry, tally in zip(entries, found, strict=True)}


def _held_keys(store: Store, entries: Sequence[Row]) -> Iterator[tuple[Select, dict[int, TableName]]]:
    """For each width of key, a SELECT with a row for each held key, and the holds tables that it suits."""
    by_width: dict[int, dict[int, TableName]] = defaultdict(dict)
    for number, entry in enumerate(entries):
        settings, name = json.loads(entry["settings"]), state_table_name(store, "holds", entry["name_suffix"])
        if settings["hold_by"] and store.has(name.name):
            by_width[len(settings["key"])][number] = name
    for width, names in by_width.items():
        holds = Table(_TABLE, [f"{KEY}{position}" for position in range(width)])
        yield sa.select().select_from(holds).group_by(*holds.c), names


def _of_each(store: Store, queries: Sequence[tuple[Select, Mapping[int, TableName]]]) -> sa.Subquery:
    """The rows of each query over each of its tables, with the table's number as `dq_table`.

    Building a SELECT for each table would take longer than the warehouse needs to answer it.
    """
    dialect, alias = store.engine.dialect, store.engine.dialect.table_name(_TABLE)
    selects: list[str] = []
    for query, tables in queries:
        numbered = query.add_columns(cast(sa.literal_column(_NUMBER), INTEGER).label("dq_table"))
        before, after = dialect.render(numbered).split(f"FROM {alias}")
        selects += (
            f"{before.replace(_NUMBER, str(n))}FROM {dialect.table_name(name)} AS {alias}{after}"
            for n, name in tables.items()
        )
    return raw_table("\nUNION ALL\n".join(selects), numbered.selected_columns.keys(), "dq_rows")
