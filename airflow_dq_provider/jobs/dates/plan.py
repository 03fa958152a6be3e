"""Which columns are due, in what order, and in which chunk."""

import heapq
import logging
import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import moment
from airflow_dq_provider.jobs.catalog.scope import Facts, Scope, matches, schema_name
from airflow_dq_provider.jobs.dates.descriptor import DATE_PLAN
from airflow_dq_provider.jobs.dates.spec import MOST_CHUNKS, Planning, Thresholds
from airflow_dq_provider.jobs.dates.work import DateColumn, DueTable, planned_earlier, save_plan
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.names import TableName, exact, join_name, pick, split_name
from airflow_dq_provider.sql.types import DATED, Kind
from airflow_dq_provider.store.base import Store, StoreView, now
from airflow_dq_provider.store.catalog import COLUMN_KEY, TABLE_KEY, TABLES, current_columns
from airflow_dq_provider.store.dates import FAILURES, LATEST_SCANS, OBJECTS
from airflow_dq_provider.store.runs import Run, recorded

log = logging.getLogger(__name__)

Key = tuple[str, ...]
_NEVER = datetime.min.replace(tzinfo=UTC)


class _Waiting(NamedTuple):
    is_new_to_run: bool
    last_try: datetime
    key: Key
    table: DueTable


@DATE_PLAN.tried
def plan_scan(store: Store, run: Run, spec: Planning) -> list[str]:
    store.migrate()
    thresholds, scope = spec.thresholds(now().year), Scope.load(store, spec.catalog)
    store.ensure(*OBJECTS)
    with recorded(store, run, DATE_PLAN.name) as summary:
        log.info("Finding the columns that are due")
        known = _read(scope, TABLES, TABLE_KEY, "row_estimate")
        filters = _filters(scope, spec.table_filters, list(known))
        due = _due_tables(scope, spec, thresholds, filters, planned_earlier(store, run))
        tables = due[: spec.max_tables]
        if waiting := len(due) - len(tables):
            log.warning("`max_tables` leaves %d of %d due tables for a later run.", waiting, len(due))
        estimates = [known.get(table.key, {}).get("row_estimate") for table in tables]
        queues = [[tables[index] for index in chunk] for chunk in balance(estimates, min(spec.chunks, MOST_CHUNKS))]
        chunks = save_plan(store, run, thresholds, queues) if queues else []
        columns = sum(len(table.columns) for table in tables)
        summary.update(tables_due=len(due), tables=len(tables), columns=columns, chunks=len(chunks))
        log.info(
            "Planned %d of %d due tables, with %d columns, in %d chunks", len(tables), len(due), columns, len(chunks)
        )
    return list(map(str, chunks))


def balance(row_estimates: Sequence[int | None], most_chunks: int) -> list[list[int]]:
    """Each chunk's indexes, in their order. The largest table left always goes to the lightest chunk."""
    typical = statistics.median([rows for rows in row_estimates if rows is not None] or [0])
    # An empty table still takes a query.
    weights = [1 + float(typical if rows is None else rows) for rows in row_estimates]
    chunks: list[list[int]] = [[] for _ in range(min(most_chunks, len(weights)))]
    loads = [(0.0, number) for number in range(len(chunks))]
    for index in sorted(range(len(weights)), key=weights.__getitem__, reverse=True):
        load, number = loads[0]
        chunks[number].append(index)
        heapq.heapreplace(loads, (load + weights[index], number))
    return sorted(map(sorted, chunks))


def _due_tables(
    scope: Scope, spec: Planning, thresholds: Thresholds, filters: Mapping[Key, str], planned: set[Key]
) -> list[DueTable]:
    """Those never tried first, then by the oldest try. A failure is a try, so it keeps no other table waiting.

    What this run has `planned` before is due again, ahead of the rest, so that clearing it gives one clean run.
    """
    scans = _read(scope, LATEST_SCANS, COLUMN_KEY, "settings_digest", "last_checked_at")
    failures = _read(scope, FAILURES, TABLE_KEY, "last_tried_at")
    stale = moment(now()) - timedelta(days=spec.refresh_days)
    digest = cache(thresholds.digest)

    def is_fresh(scan: Row | None, table_filter: str | None) -> bool:
        if scan is None or spec.refresh_days == 0:
            return False
        return scan["settings_digest"] == digest(table_filter) and moment(scan["last_checked_at"]) > stale

    waiting = []
    for key, columns in _date_columns(scope, spec.name_patterns).items():
        name = TableName(scope.by_name[key[0]], exact(key[1]))
        again = {column for column in columns if (str(name.schema), key[1], column.name) in planned}
        if key in failures:
            last_try = moment(failures[key]["last_tried_at"])
        else:
            columns = [c for c in columns if c in again or not is_fresh(scans.get((*key, c.name)), filters.get(key))]
            tries = (scans.get((*key, column.name)) for column in columns)
            last_try = min((moment(scan["last_checked_at"]) if scan else _NEVER for scan in tries), default=_NEVER)
        if columns:
            waiting.append(_Waiting(not again, last_try, key, DueTable(name, columns, filters.get(key))))
    return [entry.table for entry in sorted(waiting)]


def _date_columns(scope: Scope, name_patterns: Sequence[str]) -> dict[Key, list[DateColumn]]:
    stored = current_columns(scope.store).subquery("dq_current")
    kinds = sorted(DATED | {Kind.TEXT, Kind.INTEGER} if name_patterns else DATED)
    wanted: Expr = stored.c.type_kind.in_([kind.value for kind in kinds])
    if name_patterns:
        wanted |= sa.and_(stored.c.type_kind == Kind.DECIMAL.value, stored.c.numeric_scale == 0)
    by_table = defaultdict(list)
    for key, facts in sorted(scope.read(sa.select(stored).where(wanted), COLUMN_KEY).items()):
        column = DateColumn.from_facts(key[2], facts)
        if column.type.kind in DATED or matches(name_patterns, column.name, column.path[-1]):
            by_table[key[:2]].append(column)
    return by_table


def _read(scope: Scope, view: StoreView, key: Sequence[str], *facts: str) -> Facts:
    return scope.read(sa.select(*scope.store.table(view).c[*key, *facts]), key)


def _filters(scope: Scope, given: Mapping[str, str], discovered: Sequence[Key]) -> dict[Key, str]:
    """A name without a schema means each discovered table of that name."""
    engine = scope.store.engine

    @cache
    def tables_in(identifier: str) -> list[Key]:
        schema = engine.catalog.schema(identifier)
        return [(schema_name(schema), table) for table in engine.catalog.table_names(schema)]

    filters: dict[Key, str] = {}
    for identifier, predicate in given.items():
        try:
            *schema, table = split_name(identifier)
            candidates = tables_in(join_name(schema)) if schema else discovered
            name = pick(table, {key[1] for key in candidates}, "table", join_name(schema) or "the catalog")
            keys = [key for key in candidates if key[1] == name]
            if any(key in filters for key in keys):
                raise ConfigError("The table has a filter already, under another identifier.")
            filters |= dict.fromkeys(keys, fragments.expression(predicate, engine.dialect).text)
        except ConfigError as error:
            raise ConfigError(f"`table_filters`, {identifier}: {error}") from None
    return filters
