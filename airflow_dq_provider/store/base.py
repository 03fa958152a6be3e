"""A store as jobs and pages open it: of a format that this release knows, and migrated before it is written."""

import logging
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine, Row
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.store import format_1, migrations, registry, user_columns
from airflow_dq_provider.store.migrations import FORMAT_VERSION, Migration
from airflow_dq_provider.store.registry import REGISTRY, ObjectKind, Registered
from airflow_dq_provider.store.rules import LATER_FIELDS
from airflow_dq_provider.store.schema import StoreObject, StoreSchema, StoreTable, StoreView, latest, latest_try, now

__all__ = ["FORMAT_VERSION", "Store", "StoreTable", "StoreView", "latest", "latest_try", "now"]

log = logging.getLogger(__name__)


class Store(StoreSchema):
    """Opening one changes nothing. Whatever writes to it calls `ensure` first."""

    def __init__(self, engine: Engine, schema: str = "dq") -> None:
        super().__init__(engine, *engine.catalog.schema_or_new(schema))
        first, version = migrations.read_formats(self)
        #: None for a store that has not been created.
        self.version = version
        #: By a log's name and a run's id: the rows that this session's last try stored, so that it need not ask.
        self.just_stored: dict[tuple[str, str], list[Row]] = {}
        # Rules that were written for format 1 may rely on its session.
        keeps_utc = first == 1 and engine.options.session_timezone is None
        self._overridden_session = engine.use_utc() if keeps_utc else None

    spelling = StoreSchema.identifier  # its released name

    def ensure(self, *items: StoreObject) -> None:
        """Create or migrate the store, and create the items that it lacks. Call it before taking any lock."""
        self._warn_of_session()
        self.create_missing()
        self._apply_pending()
        self.create_missing(*items)

    def _warn_of_session(self) -> None:
        if own := self._overridden_session:
            self._overridden_session = None
            log.warning(
                "Your SQL, views and triggers run in UTC, as they did when the store in %s was created, but the "
                "account's own session is %s. Set `session_timezone` to `account` to use that, or to UTC to keep UTC.",
                self.schema,
                own,
            )

    def migrate(self) -> list[Migration]:
        """Bring a store that exists up to date. Returns the migrations that this took."""
        return self._apply_pending() if self.version else []

    def _apply_pending(self) -> list[Migration]:
        if not self._pending:
            return []
        applied = migrations.migrate(self.engine, self.schema)
        self._objects = set(self.engine.catalog.table_names(self.schema))
        self.version, self._pending = migrations.MIGRATIONS[-1].version, []
        return applied

    def table(self, item: StoreObject) -> Table:
        """Refuses an object that lacks a column which readers need. The rest of an older store is read as it is."""
        changes = [each for each in migrations.MIGRATIONS if item.name in (other.name for other in each.reshapes)]
        changes = [each for each in changes if self.has(item) and each in self._pending]
        if not all(each.optional_columns for each in changes):
            raise ConfigError(
                f"The store in {self.schema} was written by an older release. Run any job on it, or `dq migrate`."
            )
        table, absent = super().table(item), {name for each in changes for name in each.optional_columns}
        return Table(self.name(item), [each.name for each in table.c if each.name not in absent]) if absent else table

    def user_rule_columns(self) -> set[str]:
        """The fields for which a column of `dq_rules`, if it has one, is the user's own."""
        is_unrecorded = migrations.RECORD_USER_COLUMNS in self._pending
        return set(LATER_FIELDS) if is_unrecorded else user_columns.recorded(self)

    @cached_property
    def _pending(self) -> list[Migration]:
        return migrations.pending(self, self.version)

    # The objects that a checked, cleaned or merged table has to itself

    def create_for(self, table: TableName, kind: ObjectKind, name: TableName, statement: str) -> None:
        """Registers the object first, so that a crash leaves none unknown."""
        self.append(REGISTRY, [registry.row(self, Registered(kind, name, table.schema_name, table.name))])
        self.create(statement)

    def drop_registered(self, name: TableName) -> None:
        self.engine.execute(self.engine.dialect.drop_table(name))
        entries = self.table(REGISTRY)
        self.execute(sa.delete(entries).where(*registry.is_about(self, entries, name)))

    def registered(self, kind: ObjectKind) -> list[TableName]:
        """Those that exist. Users may drop them, and an error table can be in any schema."""
        is_listed = self.version is not None and self.version >= migrations.REGISTER_OBJECTS.version
        names = {each.name for each in (registry.read if is_listed else format_1.objects)(self) if each.kind is kind}
        present = {
            schema: self.engine.catalog.table_names(schema) for schema in {name.schema for name in names} if schema
        }
        return sorted((name for name in names if name.schema and name.name in present[name.schema]), key=str)
