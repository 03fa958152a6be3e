"""The ordered chain that takes a store from format 1 to this release's. A new store only logs it.

DDL commits on most warehouses, so a migration is no transaction. Each looks at what is there before it acts, and is
logged once it is complete, so the next writer finishes one that failed at any statement.
"""

import logging
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError, PermissionDenied
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.types import INTEGER, NAME, TIMESTAMP
from airflow_dq_provider.store import (
    dates,
    error_columns,
    format_1,
    measurements,
    profiles,
    registry,
    rules,
    scrub,
    user_columns,
)
from airflow_dq_provider.store.claims import CLAIM_LOG
from airflow_dq_provider.store.history import LOAD_LOG, LOAD_ZONES, LOADS
from airflow_dq_provider.store.registry import REGISTRY
from airflow_dq_provider.store.schema import StoreObject, StoreSchema, StoreTable, StoreView

log = logging.getLogger(__name__)

#: The highest row is the store's format. Every release reads it, so it never changes shape.
FORMAT = StoreTable("dq_store", {"format_version": INTEGER})
MIGRATION_LOG = StoreTable("dq_store_migrations", {"format_version": INTEGER, "name": NAME, "logged_at": TIMESTAMP})

#: Every job writes to it, so its grants tell who the writers are.
_RUN_LOG = "dq_run_log"


@dataclass(frozen=True)
class Migration:
    #: The format that it belongs to. Several can share one.
    version: int
    #: Logged in the store, so it never changes.
    name: str
    #: Tables that the migration itself fills. Any other new object needs no migration: it is created on first use.
    creates: Sequence[StoreTable] = ()
    #: Objects to bring to their present definition, where they exist: tables first, then the views over them.
    reshapes: Sequence[StoreObject] = ()
    #: Views that get another query and keep their columns, so that they can still be read beforehand.
    redefines: Sequence[StoreView] = ()
    #: The columns that it adds, where readers can do without them. Its objects can then be read beforehand.
    optional_columns: Collection[str] = ()
    #: Changes rows. It must be safe to run again, and is not run on a new store.
    backfill: Callable[[StoreSchema], None] | None = None


def _register_objects(store: StoreSchema) -> None:
    missing = format_1.objects(store) - registry.read(store)
    store.append(REGISTRY, [registry.row(store, each) for each in sorted(missing, key=lambda each: str(each.name))])


REGISTER_OBJECTS = Migration(2, "register the per-table objects", creates=[REGISTRY], backfill=_register_objects)


def _identify_rows(store: StoreSchema) -> None:
    """A table of another owner is left as it is."""
    catalog = store.engine.catalog
    shared = {TableName(store.schema, name) for name in catalog.table_names(store.schema) if name.startswith("dq_")}
    for table in sorted(shared | {each.name for each in registry.read(store)}, key=str):
        if catalog.lacks_row_identity(table):
            store.execute(store.engine.dialect.identify_rows(table))


IDENTIFY_ROWS = Migration(2, "give the tables a replica identity", backfill=_identify_rows)
RECORD_ZONES = Migration(2, "record the zones of history targets", creates=[LOAD_ZONES])
NAME_LOADERS = Migration(
    2,
    "record what started each history load",
    reshapes=[LOAD_LOG, LOADS],
    optional_columns=["by_hand", "task", "sources_digest"],
)
LABEL_RESULTS = Migration(
    2,
    "add owners and tags to the results of rules",
    reshapes=[rules.RESULT_LOG, measurements.MEASUREMENT_LOG, rules.RESULTS, measurements.MEASUREMENTS],
    optional_columns=tuple(rules.LABELS),
)
NAME_SOURCES = replace(
    LABEL_RESULTS,
    name="add sources and late rows to the results of rules",
    optional_columns=(*rules.SOURCE, "rows_late_failed"),
)
HIDE_EARLIER_TRIES = Migration(
    2, "show only the last try's results", redefines=[rules.RESULTS, scrub.RESULTS, scrub.SAMPLES, profiles.HEADINGS]
)

NAME_FINDERS = Migration(
    2, "name the task and the rule of each error", creates=[CLAIM_LOG], backfill=error_columns.upgrade_all
)


def _record_user_columns(store: StoreSchema) -> None:
    found = store.engine.catalog.existing(store.name(rules.RULES))
    if found and (theirs := user_columns.present(found)):
        _create(store, user_columns.USER_COLUMNS)
        unrecorded = sorted(theirs - user_columns.recorded(store))
        store.append(user_columns.USER_COLUMNS, [{"column_name": name} for name in unrecorded])


# Two, because once the second has begun, users' columns look like ours.
RECORD_USER_COLUMNS = Migration(2, "record the columns that users added to dq_rules", backfill=_record_user_columns)
ADD_RULE_FIELDS = Migration(2, "add the fields of table rules to dq_rules", reshapes=[rules.RULES])
LABEL_RULES = Migration(2, "add owners and tags to dq_rules", reshapes=[rules.RULES])
DETAIL_STOPPED_ROWS = Migration(2, "add groups to holds and revokers to waivers", backfill=error_columns.upgrade_all)
COUNT_NULLED_ROWS = Migration(
    2,
    "count the rows that a NULL expression changes",
    reshapes=[dates.SCAN_LOG, dates.LATEST_SCANS, dates.COLUMNS],
    optional_columns=["nulled_rows"],
)
TIE_CLEANINGS = Migration(
    2,
    "tie cleanings to their previews, and explain skipped cells",
    reshapes=[scrub.CLEANING_LOG, scrub.SAMPLE_LOG, scrub.CLEANINGS, scrub.SAMPLES],
    optional_columns=(*scrub.ADDED_TO_CLEANINGS, *scrub.ADDED_TO_SAMPLES),
)

#: A released format's are never changed. One that adds a column comes before any that defines a view over it.
MIGRATIONS = [
    REGISTER_OBJECTS,
    IDENTIFY_ROWS,
    RECORD_ZONES,
    NAME_LOADERS,
    LABEL_RESULTS,
    NAME_SOURCES,
    TIE_CLEANINGS,
    HIDE_EARLIER_TRIES,
    NAME_FINDERS,
    RECORD_USER_COLUMNS,
    ADD_RULE_FIELDS,
    LABEL_RULES,
    DETAIL_STOPPED_ROWS,
    COUNT_NULLED_ROWS,
]
FORMAT_VERSION = MIGRATIONS[-1].version


def read_formats(store: StoreSchema) -> tuple[int | None, int | None]:
    """The format that the store began as, and the one that it has."""
    versions = [row["format_version"] for row in store.read_all(FORMAT, "format_version")]
    first, version = min(versions, default=None), max(versions, default=None)
    if version is not None and version > MIGRATIONS[-1].version:
        raise ConfigError(
            f"The store in {store.schema} has format {version}, and this release reads up to {MIGRATIONS[-1].version}. "
            "Upgrade airflow-dq-provider."
        )
    return first, version


def pending(store: StoreSchema, version: int | None) -> list[Migration]:
    """A format is recorded after its migrations, so all those of a later one count as pending."""
    done = _logged(store) if version and version > 1 else set()
    return [each for each in MIGRATIONS if each.version > (version or 1) or each.name not in done]


def migrate(engine: Engine, schema: SchemaName) -> list[Migration]:
    """Returns the migrations that this call applied."""
    with engine.lock(TableName(schema, FORMAT.name), schema):
        store = StoreSchema(engine, schema)  # afresh, since another run may have done the work meanwhile
        _, version = read_formats(store)
        try:
            applied = _apply_chain(store, version)
        except PermissionDenied as denied:
            if version is None:
                raise
            raise PermissionDenied(
                f"The store in {schema} must be migrated from format {version}, and this account may not "
                f"({denied.__cause__ if isinstance(denied.__cause__, PermissionDenied) else denied}). "
                "Run `dq migrate` once with the account that owns the store."
            ) from denied
    return applied


def _apply_chain(store: StoreSchema, version: int | None) -> list[Migration]:
    is_new = version is None and _is_empty(store)
    store.create_missing(FORMAT)
    if is_new:
        applied = list(MIGRATIONS)
        store.create_missing(MIGRATION_LOG, *(table for migration in applied for table in migration.creates))
        _log(store, applied)
    else:
        if version in (None, 1):
            _create(store, MIGRATION_LOG)
        done = _logged(store)
        applied = [migration for migration in MIGRATIONS if migration.name not in done]
        for migration in applied:
            log.log(logging.INFO if version else logging.DEBUG, "Migrating %s: %s", store.schema, migration.name)
            _apply(store, migration)
            _log(store, [migration])
    # Last, because it shuts older releases out.
    if version != MIGRATIONS[-1].version:
        store.append(FORMAT, [{"format_version": MIGRATIONS[-1].version}])
    return applied


def _is_empty(store: StoreSchema) -> bool:
    """Users' data may share the schema. A `dq_rules` that they made before any run has to be migrated."""
    return not any(name.lower().startswith("dq_") for name in store.engine.catalog.table_names(store.schema))


def _log(store: StoreSchema, complete: Sequence[Migration]) -> None:
    store.append(MIGRATION_LOG, [{"format_version": each.version, "name": each.name} for each in complete])


def _logged(store: StoreSchema) -> set[str]:
    return {row["name"] for row in store.read_all(MIGRATION_LOG, "name")}


def _apply(store: StoreSchema, migration: Migration) -> None:
    for table in migration.creates:
        _create(store, table)
    for item in (*migration.reshapes, *migration.redefines):
        if found := store.engine.catalog.existing(store.name(item)):
            present = [column.name for column in found.columns]
            if isinstance(item, StoreTable):
                _add_columns(store, item, present)
            else:
                _replace_view(store, item, present)
    if migration.backfill:
        migration.backfill(store)


def _create(store: StoreSchema, table: StoreTable) -> None:
    """Every account that could write to the store needs this table from now on."""
    store.create_missing(table)
    for source in filter(store.has, (FORMAT.name, _RUN_LOG)):
        store.engine.copy_grants(TableName(store.schema, source), store.name(table))


def _add_columns(store: StoreSchema, table: StoreTable, present: Sequence[str]) -> None:
    """Columns that users added stay."""
    dialect, taken = store.engine.dialect, {name.casefold() for name in present}
    for name, column_type in table.columns.items():
        if name not in taken:
            store.execute(dialect.add_column(store.name(table), name, column_type))


def _replace_view(store: StoreSchema, view: StoreView, present: Sequence[str]) -> None:
    """In place, which keeps its grants and users' views over it. For that, new columns must come last."""
    store.create_missing(*view.needs)
    dialect, rows = store.engine.dialect, view.query(store).subquery("dq_view")
    places = {name: place for place, name in enumerate(present)}
    columns = sorted(rows.c, key=lambda column: places.get(dialect.stored_name(column.name), len(places)))
    store.execute(dialect.replace_view(store.name(view), sa.select(*columns)))
