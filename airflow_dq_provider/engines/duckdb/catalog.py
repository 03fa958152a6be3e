"""DuckDB's catalog functions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

from airflow_dq_provider.engines.base.catalog import Catalog, DistinctEstimate, ForeignKey, TableInfo, UniqueIndex
from airflow_dq_provider.errors import BadSql
from airflow_dq_provider.sql.names import SchemaName, TableName, exact, pick
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import ColumnType, Kind

# The first pattern that matches a type's whole name wins.
_KINDS = {
    r".*\]": Kind.ARRAY,
    r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER": Kind.INTEGER,
    r"DECIMAL.*": Kind.DECIMAL,
    r"FLOAT|DOUBLE": Kind.FLOAT,
    r"VARCHAR": Kind.TEXT,
    r"BLOB": Kind.BYTES,
    r"BOOLEAN": Kind.BOOLEAN,
    r"DATE": Kind.DATE,
    r"TIME(_NS)?": Kind.TIME,
    r"TIMESTAMP(_\w+)?": Kind.TIMESTAMP,
    r"TIMESTAMP WITH TIME ZONE|TIMESTAMPTZ.*": Kind.TIMESTAMPTZ,
    r"JSON|VARIANT|(GEOMETRY|STRUCT|MAP|UNION).*": Kind.OPAQUE,
}
_DISTINCT = re.compile(r"(?i)approx.unique\W+(\d+)")
_ROWS_WORTH_ESTIMATES = 10_000


class DuckDBCatalog(Catalog):
    @cached_property
    def _own_database(self) -> str:
        return str(self.session.execute("SELECT current_database()").rows[0][0])

    @cached_property
    def _databases(self) -> list[str]:
        return [name for (name,) in self.session.execute("SELECT database_name FROM duckdb_databases()").rows]

    def _rows(self, query: str, schema: SchemaName, table: str | None = None) -> list[tuple[Any, ...]]:
        wanted = {"database_name": schema.database or self._own_database, "schema_name": schema.name}
        wanted |= {"table_name": table} if table else {}
        scope = " AND ".join(f"{column} = {self.session.dialect.literal(value)}" for column, value in wanted.items())
        return self.session.execute(query.format(scope=scope)).rows

    def default_schema(self) -> str:
        return str(self.session.execute("SELECT current_schema()").rows[0][0])

    def schemas(self, database: str | None = None) -> list[SchemaName]:
        database = pick(database, self._databases, "database") if database else self._own_database
        query = (
            f"SELECT schema_name FROM duckdb_schemas() WHERE database_name = {self.session.dialect.literal(database)}"
        )
        return [self.new_schema(name, database) for (name,) in self.session.execute(query).rows]

    def new_schema(self, name: str, database: str | None) -> SchemaName:
        # In a file named dq.duckdb, `dq.x` could mean the database or the schema.
        ambiguous = name.casefold() in map(str.casefold, self._databases)
        database = database or self._own_database
        return SchemaName(exact(name), exact(database) if ambiguous or database != self._own_database else None)

    def tables(self, schema: SchemaName) -> list[TableInfo]:
        query = """
            SELECT table_name, false, estimated_size FROM duckdb_tables() WHERE {scope}
            UNION ALL SELECT view_name, true, NULL FROM duckdb_views() WHERE {scope} AND NOT internal"""
        return [TableInfo(*row) for row in self._rows(query, schema)]

    def columns(self, schema: SchemaName, table: str | None = None) -> dict[str, list[Column]]:
        query = """
            SELECT table_name, column_name, is_nullable, data_type, numeric_precision, numeric_scale
            FROM duckdb_columns() WHERE {scope} AND NOT internal ORDER BY table_name, column_index"""
        columns = defaultdict(list)
        for table_name, name, nullable, native, precision, scale in self._rows(query, schema, table):
            columns[table_name].append(Column(name, _column_type(native, precision, scale), nullable))
        return dict(columns)

    def distinct_estimates(self, table: TableName) -> dict[str, DistinctEstimate]:
        assert table.schema
        sizes = self._rows("SELECT estimated_size FROM duckdb_tables() WHERE {scope}", table.schema, table.name)
        if not sizes or (rows := sizes[0][0]) < _ROWS_WORTH_ESTIMATES:
            return {}
        # The planner answers `stats`: with text or a struct, by version.
        query = f"SELECT CAST(stats(COLUMNS(*)) AS VARCHAR) FROM {self.session.dialect.table_name(table)} LIMIT 1"
        try:
            reply = self.session.execute(query)
        except BadSql:  # a generated column that fails
            return {}
        found = {
            name: _DISTINCT.search(text) for row in reply.rows for name, text in zip(reply.columns, row, strict=True)
        }
        return {name: DistinctEstimate(int(match[1]), rows) for name, match in found.items() if match}

    def result_type(self, type_code: Any) -> ColumnType:
        digits = re.fullmatch(r"DECIMAL\((\d+), ?(\d+)\)", str(type_code))
        return _column_type(str(type_code), *(map(int, digits.groups()) if digits else (None, None)))

    def primary_key(self, table: TableName) -> list[str]:
        assert table.schema
        query = """
            SELECT constraint_column_names FROM duckdb_constraints()
            WHERE {scope} AND constraint_type = 'PRIMARY KEY'"""
        return [name for (names,) in self._rows(query, table.schema, table.name) for name in names]

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        assert table.schema
        constraints = map(frozenset, self._unique_constraints(table.schema, table.name))
        return [*constraints, *self._plain_indexes(table.schema, table.name)]

    def collation(self, table: TableName, column: str) -> str | None:
        # No catalog function lists it, but the plan of a query has it in the type.
        dialect = self.session.dialect
        query = dialect.literal(f"SELECT {dialect.quote(column)} FROM {dialect.table_name(table)}")
        path = "$.plans[0].expressions[0].return_type.type_info.collation"
        ((name,),) = self.session.execute(f"SELECT json_serialize_plan({query}) ->> '{path}'").rows
        is_exact = (name or "c").lower() in ("binary", "c", "posix")
        return None if is_exact else ".".join(map(dialect.quote, name.lower().split(".")))

    def unique_indexes(self, table: TableName) -> list[UniqueIndex]:
        assert table.schema
        quote = self.session.dialect.quote
        constraints = self._unique_constraints(table.schema, table.name)
        quoted = ([quote(exact(name)) for name in sorted(names)] for names in constraints)
        return [UniqueIndex(tuple(parts)) for parts in (*quoted, *self._index_parts(table.schema, table.name))]

    def _unique_constraints(self, schema: SchemaName, table: str) -> list[list[str]]:
        query = """
            SELECT constraint_column_names FROM duckdb_constraints()
            WHERE {scope} AND constraint_type IN ('PRIMARY KEY', 'UNIQUE')"""
        return [names for (names,) in self._rows(query, schema, table)]

    def _index_parts(self, schema: SchemaName, table: str) -> list[list[str]]:
        """Of each unique index, as SQL."""
        query = "SELECT TRY_CAST(expressions AS VARCHAR[]) FROM duckdb_indexes() WHERE {scope} AND is_unique"
        return [parts for (parts,) in self._rows(query, schema, table) if parts]

    def _plain_indexes(self, schema: SchemaName, table: str) -> list[frozenset[str]]:
        """The unique indexes on plain columns."""
        indexes = self._index_parts(schema, table)
        names = [column.name for column in self.columns(schema, table)[table]] if indexes else []
        plain = {name: name for name in names if name.isidentifier()}
        plain |= {'"' + name.replace('"', '""') + '"': name for name in names}
        return [frozenset(plain[part] for part in parts) for parts in indexes if plain.keys() >= set(parts)]

    def foreign_keys(self, table: TableName) -> list[ForeignKey]:
        # A foreign key cannot leave its schema.
        assert table.schema
        query = """
            SELECT constraint_column_names, referenced_table, referenced_column_names FROM duckdb_constraints()
            WHERE {scope} AND constraint_type = 'FOREIGN KEY' ORDER BY constraint_index"""
        return [
            ForeignKey(tuple(columns), TableName(table.schema, exact(parent)), tuple(parent_columns))
            for columns, parent, parent_columns in self._rows(query, table.schema, table.name)
        ]


@cache
def _column_type(native: str, precision: int | None, scale: int | None) -> ColumnType:
    kind = next((kind for form, kind in _KINDS.items() if re.fullmatch(form, native, re.DOTALL)), Kind.OTHER)
    if kind is Kind.OTHER:
        return ColumnType(kind, native, is_enum=native.startswith("ENUM"))
    return (
        ColumnType(kind, native, precision=precision, scale=scale) if kind is Kind.DECIMAL else ColumnType(kind, native)
    )
