"""Single tables come from the REST API, which is quick and free. Whole datasets come from one query each."""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from google.cloud import bigquery

from airflow_dq_provider.engines.base.catalog import Catalog, ForeignKey, TableInfo
from airflow_dq_provider.engines.base.session import Session
from airflow_dq_provider.errors import BadSql, ConfigError, MissingObject, NotFound, PermissionDenied
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.relation import Column, Partitioning, Relation
from airflow_dq_provider.sql.types import ColumnType, Kind

# By a type's first word. The rest are opaque: JSON, GEOGRAPHY, STRUCT.
_KINDS = {
    "INT64": Kind.INTEGER,
    "NUMERIC": Kind.DECIMAL,
    "BIGNUMERIC": Kind.DECIMAL,
    "FLOAT64": Kind.FLOAT,
    "STRING": Kind.TEXT,
    "BYTES": Kind.BYTES,
    "BOOL": Kind.BOOLEAN,
    "DATE": Kind.DATE,
    "TIME": Kind.TIME,
    "DATETIME": Kind.TIMESTAMP,
    "TIMESTAMP": Kind.TIMESTAMPTZ,
    "ARRAY": Kind.ARRAY,
    "INTERVAL": Kind.OTHER,
    "RANGE": Kind.OTHER,
}
_LEGACY_NAMES = {"INTEGER": "INT64", "FLOAT": "FLOAT64", "BOOLEAN": "BOOL", "RECORD": "STRUCT"}
_LEAST = {
    "INT64": -(2**63),
    "DATE": date.min,
    "DATETIME": datetime.min,
    "TIMESTAMP": datetime.min.replace(tzinfo=UTC),
}
# The client puts names into its URLs as they are. No project, dataset or table has one of these characters.
_NO_NAME = re.compile(r"[/\\?#%$@*`\x00-\x1f]|^\.*$")


class BigQueryCatalog(Catalog):
    def __init__(self, session: Session, client: bigquery.Client, default_dataset: str | None) -> None:
        super().__init__(session)
        self.client = client
        self._default_dataset = default_dataset
        #: Where the first table that was looked up is.
        self.data_location: str | None = None

    def default_schema(self) -> str | None:
        return self._default_dataset

    def schemas(self, database: str | None = None) -> list[SchemaName]:
        if database and not _NO_NAME.search(database):
            with suppress(BadSql):
                return self._datasets(database)
        if database:
            raise NotFound(f"There is no project {database!r}.")
        return self._datasets(self.client.project)

    def new_schema(self, name: str, database: str | None) -> SchemaName:
        is_own = database in (None, self.client.project)
        return SchemaName(exact(name), None if is_own else exact(str(database)))

    def tables(self, schema: SchemaName) -> list[TableInfo]:
        listed = self._listed(schema)
        sizes = self._row_counts(schema) if listed else {}
        return [
            TableInfo(item.table_id, _is_view(item), None if _is_uncounted(item) else sizes.get(item.table_id))
            for item in listed
        ]

    def table_names(self, schema: SchemaName) -> list[str]:
        return [item.table_id for item in self._listed(schema)]

    def columns(self, schema: SchemaName, table: str | None = None) -> dict[str, list[Column]]:
        if table is not None:
            found = self.existing(TableName(schema, table))
            return {table: list(found.columns)} if found else {}
        query = """
            SELECT table_name, column_name, data_type, is_nullable FROM {dataset}.INFORMATION_SCHEMA.COLUMNS
            WHERE is_hidden = 'NO' AND is_system_defined = 'NO' ORDER BY table_name, ordinal_position"""
        columns = defaultdict(list)
        for table_name, name, native, nullable in self._rows(query, schema):
            columns[table_name].append(
                Column(name, column_type(native), nullable == "YES" or native.startswith("ARRAY"))
            )
        return dict(columns)

    def result_type(self, type_code: Any) -> ColumnType:
        return column_type(_native(type_code))

    def nested_columns(self, schema: SchemaName) -> dict[str, list[Column]]:
        query = """
            SELECT table_name, field_path, data_type FROM {dataset}.INFORMATION_SCHEMA.COLUMN_FIELD_PATHS
            ORDER BY table_name, field_path"""
        types = {(table, path): native for table, path, native in self._rows(query, schema)}
        fields = defaultdict(list)
        for (table, path), native in types.items():
            parents = [types[table, path[: dot.start()]] for dot in re.finditer(r"\.", path)]
            if (
                parents
                and not native.startswith("STRUCT")
                and not any(t.startswith("ARRAY") for t in [*parents, native])
            ):
                fields[table].append(Column(path, column_type(native)))
        return dict(fields)

    def relation(self, identifier: str) -> Relation:
        # An exact identifier needs no right to list datasets or tables.
        *schema, table = self._split(identifier, most_parts=2)
        dataset = schema[-1] if schema else self.default_schema()
        project = schema[0] if len(schema) > 1 else None
        found = None
        with suppress(BadSql):  # a name that no table could have
            found = self.existing(TableName(self.new_schema(dataset, project), table)) if dataset else None
        return found or super().relation(identifier)

    def name_of(self, identifier: str) -> TableName:
        return self.relation(identifier).name

    def has(self, name: TableName) -> bool:
        return self.existing(name) is not None

    def existing(self, name: TableName) -> Relation | None:
        table = self.describe(name)
        if table is None:
            return None
        name = TableName(self.new_schema(table.dataset_id, table.project), exact(table.table_id))
        self.data_location = self.data_location or table.location
        columns = (Column(field.name, column_type(_native(field)), field.mode != "REQUIRED") for field in table.schema)
        return Relation(name, tuple(columns), _is_view(table), _partitioning(table))

    def primary_key(self, table: TableName) -> list[str]:
        return list(self._constraints(table).get("primaryKey", {}).get("columns", ()))

    def foreign_keys(self, table: TableName) -> list[ForeignKey]:
        keys = []
        for key in self._constraints(table).get("foreignKeys", ()):
            parent, pairs = key["referencedTable"], key["columnReferences"]
            name = TableName(self.new_schema(parent["datasetId"], parent["projectId"]), exact(parent["tableId"]))
            own, theirs = (tuple(pair[side] for pair in pairs) for side in ("referencingColumn", "referencedColumn"))
            keys.append(ForeignKey(own, name, theirs))
        return keys

    def collation(self, table: TableName, column: str) -> str | None:
        described = self.describe(table)
        names = {field.name: field.to_api_repr().get("collation") for field in described.schema} if described else {}
        return self.session.dialect.literal(names[column]) if names.get(column) else None

    def _constraints(self, table: TableName) -> dict[str, Any]:
        described = self.describe(table)
        return (described.to_api_repr().get("tableConstraints") if described else None) or {}

    def partitioning(self, table: TableName) -> Partitioning | None:
        described = self.describe(table)
        return _partitioning(described) if described else None

    def describe(self, name: TableName) -> bigquery.Table | None:
        assert name.schema
        if any(_NO_NAME.search(part) for part in name.parts):
            return None
        with suppress(MissingObject), self.session.classified_errors():
            return self.client.get_table(self.dataset(name.schema).table(name.name))
        return None

    def dataset(self, schema: SchemaName) -> bigquery.DatasetReference:
        if any(_NO_NAME.search(part) for part in schema.parts):
            raise ConfigError(f"{schema} cannot be a dataset's name. Use letters, digits and underscores.")
        return bigquery.DatasetReference(schema.database or self.client.project, schema.name)

    def _datasets(self, project: str) -> list[SchemaName]:
        with self.session.classified_errors():
            return [self.new_schema(item.dataset_id, project) for item in self.client.list_datasets(project)]

    def _listed(self, schema: SchemaName) -> list[Any]:
        with suppress(MissingObject), self.session.classified_errors():
            return list(self.client.list_tables(self.dataset(schema), page_size=1000))
        return []

    def _row_counts(self, schema: SchemaName) -> dict[str, int]:
        # PARTITIONS stops at 1,000 tables, and TABLE_STORAGE needs a right on the whole project.
        with suppress(BadSql, PermissionDenied):
            return dict(self._rows("SELECT table_id, row_count FROM {dataset}.__TABLES__", schema))
        return {}

    def _rows(self, query: str, schema: SchemaName) -> list[Any]:
        return self.session.execute(query.format(dataset=self.session.dialect.table_name(schema))).rows


def column_type(native: str) -> ColumnType:
    word, sizes = re.findall(r"^(\w+)(?:\(([\d, ]+)\))?", native)[0]
    kind = _KINDS.get(word, Kind.OPAQUE)
    size, scale, *_ = [*map(int, re.findall(r"\d+", sizes)), None, None]
    if kind is Kind.DECIMAL:
        widest = (38, 9) if word == "NUMERIC" else (76, 38)
        size, scale = (size, scale or 0) if size else widest
        return ColumnType(kind, native, precision=size, scale=scale)
    return ColumnType(kind, native, length=size if kind is Kind.TEXT else None)


def _native(field: bigquery.SchemaField) -> str:
    """A field's type as INFORMATION_SCHEMA names it."""
    native = _LEGACY_NAMES.get(field.field_type, field.field_type)
    if native == "STRUCT":
        native += f"<{', '.join(f'`{inner.name}` {_native(inner)}' for inner in field.fields)}>"
    elif field.range_element_type:
        native += f"<{field.range_element_type.element_type}>"
    elif sizes := [str(size) for size in (field.max_length, field.precision, field.scale) if size]:
        native += f"({', '.join(sizes)})"
    return f"ARRAY<{native}>" if field.mode == "REPEATED" else native


def _partitioning(table: bigquery.Table) -> Partitioning | None:
    partitioning = table.time_partitioning or table.range_partitioning
    if not (partitioning and table.require_partition_filter):
        return None
    native = next((_native(field) for field in table.schema if field.name == partitioning.field), "TIMESTAMP")
    return Partitioning(partitioning.field or "_PARTITIONTIME", _LEAST[native])


def _is_view(table: Any) -> bool:
    return table.table_type in ("VIEW", "MATERIALIZED_VIEW")


def _is_uncounted(table: Any) -> bool:
    return table.table_type in ("VIEW", "EXTERNAL")
