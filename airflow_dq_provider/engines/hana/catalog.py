"""HANA's system views. They list only what the account has a privilege on."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from airflow_dq_provider.engines.base.catalog import Cascade, Catalog, ForeignKey, TableInfo
from airflow_dq_provider.sql.names import SchemaName, TableName, exact, join_name, split_name
from airflow_dq_provider.sql.relation import Column, Relation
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
#: Where public synonyms are. It is not among the listed schemas.
_PUBLIC = SchemaName(exact("PUBLIC"))
# A view with parameters cannot be read without values for them.
_READABLE_VIEW = "has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'"
_REAL_TABLE = "is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'"


class HanaCatalog(Catalog):
    has_databases = False

    def _rows(self, query: str, **values: str | None) -> list[tuple[Any, ...]]:
        literals = {name: self.session.dialect.literal(value) for name, value in values.items()}
        return self.session.execute(query.format(**literals)).rows

    def _rows_about(self, query: str, table: TableName) -> list[tuple[Any, ...]]:
        base = self.base_name(table)
        return self._rows(query, schema=base.schema_name, table=base.name)

    def default_schema(self) -> str | None:
        return next((name for (name,) in self._rows("SELECT CURRENT_SCHEMA FROM DUMMY")), None)

    def schemas(self, database: str | None = None) -> list[SchemaName]:
        return [SchemaName(exact(name)) for (name,) in self._rows("SELECT schema_name FROM sys.schemas")]

    def tables(self, schema: SchemaName) -> list[TableInfo]:
        query = f"""SELECT t.table_name, 0, m.record_count
            FROM (SELECT table_name FROM sys.tables WHERE schema_name = {{schema}} AND {_REAL_TABLE}) AS t
            LEFT JOIN sys.m_tables AS m ON m.schema_name = {{schema}} AND m.table_name = t.table_name
            UNION ALL SELECT view_name, 1, NULL FROM sys.views WHERE schema_name = {{schema}} AND {_READABLE_VIEW}"""
        return [TableInfo(name, bool(is_view), rows) for name, is_view, rows in self._rows(query, schema=schema.name)]

    def table_names(self, schema: SchemaName) -> list[str]:
        query = f"""SELECT table_name FROM sys.tables WHERE schema_name = {{schema}} AND {_REAL_TABLE}
            UNION ALL SELECT view_name FROM sys.views WHERE schema_name = {{schema}} AND {_READABLE_VIEW}"""
        return [name for (name,) in self._rows(query, schema=schema.name)]

    def tables_named(self, schema: SchemaName, name: str) -> list[TableInfo]:
        """Synonyms too. The name as it is or in capitals comes first, because any other case takes a scan."""
        return self._look_up(schema, name, "{0} IN ({{name}}, UPPER({{name}}))") or self._look_up(
            schema, name, "UPPER({0}) = UPPER({{name}})"
        )

    def _look_up(self, schema: SchemaName, name: str, test: str) -> list[TableInfo]:
        table, view, synonym = (
            f"schema_name = {{schema}} AND {test.format(f'{kind}_name')}" for kind in ("table", "view", "synonym")
        )
        query = f"""SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE {table} AND {_REAL_TABLE}
            UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE {view} AND {_READABLE_VIEW}
            UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
            WHERE {synonym} AND is_valid = 'TRUE'
              AND (COALESCE(object_database, '') = ''
                   OR object_database IN (SELECT database_name FROM sys.m_database))"""
        found = []
        for own, is_view, base_schema, base in self._rows(query, schema=schema.name, name=name):
            if base is None:
                found.append(TableInfo(own, bool(is_view)))
            elif base_schema:
                meant = TableName(SchemaName(exact(base_schema)), exact(base))
                found += self._follow(TableName(schema, exact(own)), meant)
        return found

    def _follow(self, synonym: TableName, meant: TableName) -> list[TableInfo]:
        """The synonym, unless it stands for something that cannot be read, such as a procedure."""
        assert meant.schema
        found = [info for info in self._look_up(meant.schema, meant.name, "{0} = {{name}}") if info.name == meant.name]
        self._bases[synonym] = self.base_name(meant)
        return [TableInfo(synonym.name, info.is_view) for info in found]

    @cached_property
    def _bases(self) -> dict[TableName, TableName]:
        """For each synonym that was looked up in this session, the table or view behind it."""
        return {}

    def base_name(self, table: TableName) -> TableName:
        return self._bases.get(table, table)

    def _table(self, identifier: str) -> tuple[SchemaName, TableInfo]:
        """As in SQL, a name that the current schema lacks may be a public synonym."""
        *schema, name = split_name(identifier)
        is_elsewhere = not (schema or self.tables_named(self._schema([]), name))
        is_public = is_elsewhere and self.tables_named(_PUBLIC, name)
        return super()._table(join_name([_PUBLIC.name, name]) if is_public else identifier)

    def _schema(self, parts: list[str]) -> SchemaName:
        return _PUBLIC if parts == [_PUBLIC.name] else super()._schema(parts)

    def _describe(self, schema: SchemaName, info: TableInfo) -> Relation:
        """A synonym keeps its own name, which rules and users' SQL know it by."""
        name = TableName(schema, exact(info.name))
        base = self.base_name(name)
        assert base.schema
        return Relation(name, tuple(self.columns(base.schema, base.name).get(base.name, ())), info.is_view)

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
        return [name for (name,) in self._rows_about(query, table)]

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        query = """SELECT constraint_name, column_name FROM sys.constraints
            WHERE schema_name = {schema} AND table_name = {table} AND is_unique_key = 'TRUE'"""
        keys = defaultdict(set)
        for constraint, column in self._rows_about(query, table):
            keys[constraint].add(column)
        return [frozenset(key) for key in keys.values()]

    def foreign_keys(self, table: TableName) -> list[ForeignKey]:
        query = """SELECT constraint_name, column_name,
                referenced_schema_name, referenced_table_name, referenced_column_name
            FROM sys.referential_constraints
            WHERE schema_name = {schema} AND table_name = {table} ORDER BY constraint_name, position"""
        return self._foreign_keys(self._rows_about(query, table))

    def cascades(self, table: TableName) -> list[Cascade]:
        query = """SELECT constraint_name, column_name, schema_name, table_name, referenced_column_name,
                CASE WHEN update_rule = 'CASCADE' THEN 1 ELSE 0 END, 1
            FROM sys.referential_constraints
            WHERE referenced_schema_name = {schema} AND referenced_table_name = {table}
              AND update_rule IN ('CASCADE', 'SET NULL', 'SET DEFAULT') ORDER BY constraint_name, position"""
        return self._cascades(self._rows_about(query, table))


def _column_type(name: str, length: int, scale: int | None) -> ColumnType:
    kind = _KINDS.get(name, Kind.OPAQUE)
    if kind is Kind.TEXT:
        # HANA Cloud lists a VARCHAR as NVARCHAR. In HANA 2.0 it is a type of its own, which counts bytes.
        padded, counts_bytes = name in ("CHAR", "NCHAR"), name in ("CHAR", "VARCHAR")
        return ColumnType(kind, f"{name}({length})", length=length, padded=padded, counts_bytes=counts_bytes)
    if name == "DECIMAL" and scale is not None:  # without a scale it floats
        return ColumnType(kind, f"DECIMAL({length}, {scale})", precision=length, scale=scale)
    return ColumnType(kind, f"{name}({length})" if kind is Kind.BYTES else name)
