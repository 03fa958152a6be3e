"""Which tables a discovery covers. It is stored, so that later tasks need only the discovery's id."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, cached_property
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.catalog.spec import Discovery, Globs
from airflow_dq_provider.sql.expressions import Query
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.catalog import SCOPE_LOG

#: The facts about each table or column, by its key.
Facts = dict[tuple[str, ...], Row]


def matches(globs: Sequence[str], *identifiers: str) -> bool:
    return any(fnmatchcase(identifier.casefold(), glob.casefold()) for glob in globs for identifier in identifiers)


def is_chosen(globs: Globs, *identifiers: str) -> bool:
    return (not globs.include or matches(globs.include, *identifiers)) and not matches(globs.exclude, *identifiers)


def schema_name(schema: SchemaName) -> str:
    """As the store's `schema_name` columns have it."""
    return TableName(schema, "").schema_name


def _seen_before(store: Store) -> list[SchemaName]:
    """Of the connection's own database. One that is gone has no tables, which drops them from the catalog."""
    identifiers = store.engine.execute(sa.select(store.table(SCOPE_LOG).c.schema_spelling).distinct()).rows
    return [schema for (identifier,) in identifiers if not (schema := SchemaName.parse(identifier)).database]


@dataclass(frozen=True)
class Scope:
    """The schemas and tables that one discovery covers."""

    store: Store
    schemas: Sequence[SchemaName]
    globs: Globs

    @classmethod
    def resolve(cls, store: Store, spec: Discovery) -> Self:
        catalog = store.engine.catalog
        schemas = list(map(catalog.schema, spec.schemas)) or [*catalog.schemas(), *_seen_before(store)]
        return cls(store, sorted(set(schemas), key=str), Globs(include=spec.include, exclude=spec.exclude))

    @classmethod
    def load(cls, store: Store, discovery_id: str) -> Self:
        log = store.latest(SCOPE_LOG, ["dq_run_id"]).subquery("dq_scopes")
        query = sa.select(log.c.schema_spelling, log.c.globs).where(log.c.dq_run_id == discovery_id)
        rows = store.read(SCOPE_LOG, query)
        if not rows:
            raise ConfigError(
                f"`catalog`: the store in {store.schema} has no finished discovery {discovery_id!r}. Pass the output "
                "of a DiscoverCatalogOperator with the same `conn_id` and `store_schema`."
            )
        schemas = [SchemaName.parse(row["schema_spelling"]) for row in rows]
        return cls(store, schemas, Globs.model_validate_json(rows[0]["globs"]))

    def save(self, discovery_id: str) -> None:
        shared = {"dq_run_id": discovery_id, "globs": self.globs.model_dump_json()}
        self.store.append(SCOPE_LOG, [{**shared, "schema_spelling": str(schema)} for schema in self.schemas])

    @cached_property
    def by_name(self) -> dict[str, SchemaName]:
        return {schema_name(schema): schema for schema in self.schemas}

    def identifiers(self, schema: str, table: str) -> tuple[str, ...]:
        """The names by which a pattern can match the table."""
        return table, f"{self.by_name[schema].name}.{table}", f"{schema}.{table}"

    def covers(self, schema: str, table: str) -> bool:
        """Of a table in one of the schemas."""
        return is_chosen(self.globs, *self.identifiers(schema, table))

    def read(self, stored: Query, key: Sequence[str]) -> Facts:
        """The rows that lie in this scope, of a query whose first columns are `key`: schema, table and any more."""
        source, covers = stored.subquery("dq_stored"), cache(self.covers)
        names = source.c.keys()[len(key) :]
        rows = self.store.engine.execute(sa.select(source).where(source.c.schema_name.in_(list(self.by_name)))).rows
        return {row[: len(key)]: dict(zip(names, row[len(key) :], strict=True)) for row in rows if covers(*row[:2])}
