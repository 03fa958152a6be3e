"""Which of the tables that the store names are still in the warehouse."""

from collections.abc import Callable, Collection
from functools import cache

from airflow_dq_provider.engines.base import Engine, Row
from airflow_dq_provider.errors import BadSql, NotFound, PermissionDenied
from airflow_dq_provider.sql.names import SchemaName, TableName, exact


class Presence:
    """Asks the catalog once for each schema. `row` has a `schema_name` and a `table_name`."""

    def __init__(self, engine: Engine) -> None:
        self._catalog = engine.catalog
        self._schemas: Callable[[str | None], list[SchemaName]] = cache(engine.catalog.schemas)
        self._tables: Callable[[str], Collection[str] | None] = cache(self._list_tables)

    def is_gone(self, row: Row) -> bool:
        """False where the catalog would not say."""
        tables = self._tables(row["schema_name"])
        if tables is None or row["table_name"] in tables:
            return False
        # A synonym is in no list, but can be looked up.
        named = self._catalog.tables_named(self._schema(row["schema_name"]), row["table_name"])
        return all(info.name != row["table_name"] for info in named or ())

    def name(self, row: Row) -> TableName:
        return TableName(self._schema(row["schema_name"]), row["table_name"])

    def _schema(self, stored: str) -> SchemaName:
        """The store joins a database and its schema with a dot, which a schema's own name may hold too."""
        database, dot, name = stored.partition(".")
        if dot and all(schema.name != stored for schema in self._schemas(None)):
            return SchemaName(exact(name), exact(database))
        return SchemaName(exact(stored))

    def _list_tables(self, stored: str) -> Collection[str] | None:
        try:
            wanted = self._schema(stored)
            found = (schema for schema in self._schemas(wanted.database) if schema.name == wanted.name)
            return {name for schema in found for name in self._catalog.table_names(schema)}
        except NotFound:  # the database
            return ()
        except (BadSql, PermissionDenied):
            return None
