"""Which tables and views a new project covers. Only the catalog is read."""

from collections.abc import Iterator

from airflow_dq_provider.engines.base import Catalog
from airflow_dq_provider.engines.base.catalog import TableInfo
from airflow_dq_provider.jobs.catalog.job import is_error_table, outside_stores
from airflow_dq_provider.jobs.catalog.scope import is_chosen, schema_name
from airflow_dq_provider.jobs.init.spec import Init
from airflow_dq_provider.sql.names import SchemaName


def schemas_of(catalog: Catalog, spec: Init) -> list[SchemaName]:
    if spec.schemas:
        return list(dict.fromkeys(map(catalog.schema, spec.schemas)))
    store = SchemaName.parse(spec.store_schema).name.casefold()
    return sorted((schema for schema in catalog.schemas() if schema.name.casefold() != store), key=str)


def tables_of(catalog: Catalog, schema: SchemaName, spec: Init) -> Iterator[TableInfo]:
    """A partition is checked as part of its table."""
    partitions, columns = catalog.partitions(schema), catalog.columns(schema)
    for table in sorted(outside_stores(catalog.tables(schema)), key=lambda each: each.name):
        is_data = table.name not in partitions and not is_error_table(columns.get(table.name, []))
        if is_data and is_chosen(
            spec, table.name, f"{schema.name}.{table.name}", f"{schema_name(schema)}.{table.name}"
        ):
            yield table
