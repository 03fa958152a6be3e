"""HANA's system views. They list only what the account has a privilege on."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from airflow_dq_provider.engines.base.catalog import Catalog, ForeignKey, TableInfo
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import ColumnType, Kind

_KINDS = {
    **dict.fromkeys(["TINYINT", "SMALLINT", "INTEGER", "BIGINT"], Kind.INTEGER),
    **dict.fromkeys(["DECIMAL", "SMALLDECIMAL"], Kind.DECIMAL),
    **dict.fromkeys(["REAL", "DOUBLE"], Kind.FLOAT),
    **dict.fromkeys(["NVARCHAR", "VARCHAR", "NCHAR", "CHAR", "ALPHANUM", "SHORTTEXT"], Kind.TEXT),
    **dict.fromkeys(["VARBINARY", "BINARY"], Kind.BYTES),
    **dict.fromkeys(["TIMESTAMP", "SECONDDATE"], Kind.TIMESTAMP),
    "BOOLEAN": Kind.BOOLEAN,
    "DATE": Kind.DATE,
    "TIME": Kind.TIME,
}
# Those of the wire protocol, which the driver gives for a result's columns.
_TYPE_CODES = {
    Kind.INTEGER: (1, 2, 3, 4),
    Kind.DECIMAL: (5, 47),
    Kind.FLOAT: (6, 7),
    Kind.TEXT: (8, 9, 10, 11, 29, 30, 52, 55),
    Kind.DATE: (14, 63),
    Kind.TIME: (15, 64),
    Kind.TIMESTAMP: (16, 61, 62),
    Kind.BOOLEAN: (28,),
}


class HanaCatalog(Catalog):
    has_databases = False

    def _rows(self, query: str, **values: str | None) -> list[tuple[Any, ...]]:
        literals = {name: self.session.dialect.literal(value) for name, value in values.items()}
        return self.session.execute(query.format(**literals)).rows

    def default_schema(self) -> str | None:
        return next((name for (name,) in self._rows("SELECT CURRENT_SCHEMA FROM DUMMY")), None)

    def schemas(self, database: str | None = None) -> list[SchemaName]:
        return [SchemaName(exact(name)) for (name,) in self._rows("SELECT schema_name FROM sys.schemas")]

    def tables(self, schema: SchemaName) -> list[TableInfo]:
        # A view with parameters cannot be read without values for them.
        query = """SELECT t.table_name, 0, m.record_count FROM sys.tables AS t
            LEFT JOIN sys.m_tables AS m ON m.schema_name = t.schema_name AND m.table_name = t.table_name
            WHERE t.schema_name = {schema} AND t.is_user_defined_type = 'FALSE' AND t.is_temporary = 'FALSE'
            UNION ALL SELECT view_name, 1, NULL FROM sys.views
            WHERE schema_name = {schema} AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'"""
        return [TableInfo(name, bool(is_view), rows) for name, is_view, rows in self._rows(query, schema=schema.name)]

    def old_tables(self, schema: SchemaName, days: int) -> list[str]:
        query = f"""SELECT table_name FROM sys.tables
            WHERE schema_name = {{schema}} AND create_time < ADD_DAYS(CURRENT_TIMESTAMP, -{days})"""
        return [name for (name,) in self._rows(query, schema=schema.name)]

    def columns(self, schema: SchemaName, table: str | None = None) -> dict[str, list[Column]]:
        def listed(kind: str) -> str:
            return f"""SELECT {kind}_name, position, column_name, is_nullable, data_type_name, length, scale
            FROM sys.{kind}_columns WHERE schema_name = {{schema}}{f" AND {kind}_name = {{table}}" * bool(table)}"""

        query = f"{listed('table')}\nUNION ALL {listed('view')}\nORDER BY 1, 2"
        columns = defaultdict(list)
        for table_name, _, name, nullable, *type_facts in self._rows(query, schema=schema.name, table=table):
            columns[table_name].append(Column(name, _column_type(*type_facts), nullable != "FALSE"))
        return dict(columns)

    def result_type(self, type_code: Any) -> ColumnType | None:
        return next((ColumnType(kind) for kind, codes in _TYPE_CODES.items() if type_code in codes), None)

    def primary_key(self, table: TableName) -> list[str]:
        query = """SELECT column_name FROM sys.constraints
            WHERE schema_name = {schema} AND table_name = {table} AND is_primary_key = 'TRUE' ORDER BY position"""
        return [name for (name,) in self._rows(query, schema=table.schema_name, table=table.name)]

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        query = """SELECT constraint_name, column_name FROM sys.constraints
            WHERE schema_name = {schema} AND table_name = {table} AND is_unique_key = 'TRUE'"""
        keys = defaultdict(set)
        for constraint, column in self._rows(query, schema=table.schema_name, table=table.name):
            keys[constraint].add(column)
        return [frozenset(key) for key in keys.values()]

    def foreign_keys(self, table: TableName) -> list[ForeignKey]:
        query = """SELECT constraint_name, column_name,
                referenced_schema_name, referenced_table_name, referenced_column_name
            FROM sys.referential_constraints
            WHERE schema_name = {schema} AND table_name = {table} ORDER BY constraint_name, position"""
        return self._foreign_keys(self._rows(query, schema=table.schema_name, table=table.name))


def _column_type(name: str, length: int, scale: int | None) -> ColumnType:
    kind = _KINDS.get(name, Kind.OPAQUE)
    if kind is Kind.TEXT:
        return ColumnType(kind, f"{name}({length})", length=length, padded=name in ("CHAR", "NCHAR"))
    if name == "DECIMAL" and scale is not None:  # without a scale it floats
        return ColumnType(kind, f"DECIMAL({length}, {scale})", precision=length, scale=scale)
    return ColumnType(kind, f"{name}({length})" if kind is Kind.BYTES else name)
