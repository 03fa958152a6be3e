"""PostgreSQL's system catalogs."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from airflow_dq_provider.engines.base.catalog import (
    Cascade,
    Catalog,
    DistinctEstimate,
    ForeignKey,
    TableInfo,
    UniqueIndex,
)
from airflow_dq_provider.sql.names import SchemaName, TableName, exact, pick
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import ColumnType, Kind

_KINDS = {
    **dict.fromkeys(["int2", "int4", "int8"], Kind.INTEGER),
    **dict.fromkeys(["float4", "float8"], Kind.FLOAT),
    **dict.fromkeys(["text", "varchar", "bpchar", "citext"], Kind.TEXT),
    **dict.fromkeys(["json", "jsonb", "xml"], Kind.OPAQUE),
    "numeric": Kind.DECIMAL,
    "bytea": Kind.BYTES,
    "bool": Kind.BOOLEAN,
    "date": Kind.DATE,
    "time": Kind.TIME,
    "timestamp": Kind.TIMESTAMP,
    "timestamptz": Kind.TIMESTAMPTZ,
}
_KINDS_BY_CATEGORY = {"A": Kind.ARRAY, "C": Kind.OPAQUE, "G": Kind.OPAQUE}
#: The system's own text types, which cut what is longer even on assignment.
_BYTES_BY_TYPE = {"name": 63, "char": 1}


class PostgresCatalog(Catalog):
    def _rows(self, query: str, **values: str | None) -> list[tuple[Any, ...]]:
        literals = {name: self.session.dialect.literal(value) for name, value in values.items()}
        return self.session.execute(query.format(**literals)).rows

    def default_schema(self) -> str | None:
        schema: str | None = self._rows("SELECT current_schema()")[0][0]
        return schema

    def schemas(self, database: str | None = None) -> list[SchemaName]:
        if database:
            pick(database, self._rows("SELECT current_database()")[0], "database", "this connection")
        query = "SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_' AND nspname <> 'information_schema'"
        return [SchemaName(exact(name)) for (name,) in self._rows(query)]

    def new_schema(self, name: str, database: str | None) -> SchemaName:
        return super().new_schema(name, None)

    def tables(self, schema: SchemaName) -> list[TableInfo]:
        query = """
            SELECT c.relname, c.relkind IN ('v', 'm'), CASE WHEN c.reltuples >= 0 THEN c.reltuples::bigint END
            FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE n.nspname = {schema} AND c.relkind IN ('r', 'p', 'f', 'v', 'm')"""
        return [TableInfo(*row) for row in self._rows(query, schema=schema.name)]

    def columns(self, schema: SchemaName, table: str | None = None) -> dict[str, list[Column]]:
        # A domain counts as the type that it is made from, through any further domains.
        query = """
            WITH RECURSIVE domains AS (
                SELECT oid, typbasetype, typtypmod FROM pg_type WHERE typtype = 'd'
                UNION ALL
                SELECT d.oid, t.typbasetype, t.typtypmod
                FROM domains d JOIN pg_type t ON t.oid = d.typbasetype AND t.typtype = 'd'
            )
            SELECT c.relname, a.attname, NOT a.attnotnull OR c.relkind = 'f', b.typname, b.typcategory::text,
                   format_type(b.oid, COALESCE(d.typtypmod, a.atttypmod))
            FROM pg_class c
            JOIN pg_namespace n ON n.oid = c.relnamespace
            JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
            LEFT JOIN domains d ON d.oid = a.atttypid
            JOIN pg_type b ON b.oid = COALESCE(d.typbasetype, a.atttypid) AND b.typtype <> 'd'
            WHERE n.nspname = {schema} AND c.relkind IN ('r', 'p', 'f', 'v', 'm')
              AND ({table} IS NULL OR c.relname = {table})
            ORDER BY c.relname, a.attnum"""
        columns = defaultdict(list)
        for table_name, name, nullable, *type_facts in self._rows(query, schema=schema.name, table=table):
            columns[table_name].append(Column(name, _column_type(*type_facts), nullable))
        return dict(columns)

    def result_type(self, type_code: Any) -> ColumnType:
        # With -1, `bpchar` and `bit` get the names under which they have any length.
        query = "SELECT typname, typcategory::text, format_type(oid, -1) FROM pg_type WHERE oid = {oid}::oid"
        return _column_type(*self._rows(query, oid=str(type_code))[0])

    def primary_key(self, table: TableName) -> list[str]:
        query = """
            SELECT a.attname FROM pg_constraint k
            JOIN pg_attribute a ON a.attrelid = k.conrelid AND a.attnum = ANY (k.conkey)
            WHERE k.conrelid = {table}::regclass AND k.contype = 'p' ORDER BY array_position(k.conkey, a.attnum)"""
        return [name for (name,) in self._rows(query, table=self.session.dialect.table_name(table))]

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        # An index does not reach the tables that inherit from its own.
        query = """
            SELECT ARRAY(SELECT attname::text FROM pg_attribute
                         WHERE attrelid = c.oid AND attnum = ANY ((i.indkey::int2[])[0:i.indnkeyatts - 1]))
            FROM pg_index i JOIN pg_class c ON c.oid = i.indrelid
            WHERE c.oid = {table}::regclass AND i.indisunique AND i.indisvalid
              AND i.indpred IS NULL AND i.indexprs IS NULL AND (c.relkind = 'p' OR NOT c.relhassubclass)"""
        return [frozenset(names) for (names,) in self._rows(query, table=self.session.dialect.table_name(table))]

    def unique_indexes(self, table: TableName) -> list[UniqueIndex]:
        # By way of JSON, because the column for NULLS NOT DISTINCT came with PostgreSQL 15.
        query = """
            SELECT ARRAY(SELECT pg_get_indexdef(i.indexrelid, n, true) FROM generate_series(1, i.indnkeyatts) AS n),
                   pg_get_expr(i.indpred, i.indrelid), COALESCE(to_jsonb(i) ->> 'indnullsnotdistinct' = 'true', false)
            FROM pg_index i JOIN pg_class c ON c.oid = i.indrelid
            WHERE c.oid = {table}::regclass AND i.indisunique AND i.indisready
              AND (c.relkind = 'p' OR NOT c.relhassubclass) ORDER BY i.indexrelid"""
        rows = self._rows(query, table=self.session.dialect.table_name(table))
        return [UniqueIndex(tuple(parts), *rest) for parts, *rest in rows]

    def cascades(self, table: TableName) -> list[Cascade]:
        # A partitioned child's key has a copy for each of its partitions.
        query = """
            SELECT k.oid, a.attname, n.nspname, c.relname, b.attname, k.confupdtype = 'c',
                   has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')
                   AND NOT row_security_active(c.oid)
            FROM pg_constraint k
            CROSS JOIN unnest(k.conkey, k.confkey) WITH ORDINALITY AS pair (own, theirs, place)
            JOIN pg_attribute a ON a.attrelid = k.conrelid AND a.attnum = pair.own
            JOIN pg_attribute b ON b.attrelid = k.confrelid AND b.attnum = pair.theirs
            JOIN pg_class c ON c.oid = k.conrelid
            JOIN pg_namespace n ON n.oid = c.relnamespace
            JOIN pg_class p ON p.oid = k.confrelid AND p.relname = {table}
            JOIN pg_namespace m ON m.oid = p.relnamespace AND m.nspname = {schema}
            WHERE k.contype = 'f' AND k.confupdtype IN ('c', 'n', 'd')
              AND NOT EXISTS (SELECT 1 FROM pg_constraint o WHERE o.oid = k.conparentid AND o.confrelid = k.confrelid)
            ORDER BY k.oid, pair.place"""
        return self._cascades(self._rows(query, schema=table.parts[-2], table=table.name))

    def foreign_keys(self, table: TableName) -> list[ForeignKey]:
        # A key to a partitioned table has a copy for each of that table's partitions.
        query = """
            SELECT k.conname, a.attname, n.nspname, p.relname, b.attname
            FROM pg_constraint k
            CROSS JOIN unnest(k.conkey, k.confkey) WITH ORDINALITY AS pair (own, theirs, place)
            JOIN pg_attribute a ON a.attrelid = k.conrelid AND a.attnum = pair.own
            JOIN pg_attribute b ON b.attrelid = k.confrelid AND b.attnum = pair.theirs
            JOIN pg_class p ON p.oid = k.confrelid
            JOIN pg_namespace n ON n.oid = p.relnamespace
            WHERE k.conrelid = {table}::regclass AND k.contype = 'f'
              AND NOT EXISTS (SELECT 1 FROM pg_constraint o WHERE o.oid = k.conparentid AND o.conrelid = k.conrelid)
            ORDER BY k.conname, pair.place"""
        return self._foreign_keys(self._rows(query, table=self.session.dialect.table_name(table)))

    def collation(self, table: TableName, column: str) -> str | None:
        query = """
            SELECT c.collnamespace::regnamespace || '.' || quote_ident(c.collname)
            FROM pg_attribute a JOIN pg_collation c ON c.oid = a.attcollation AND NOT c.collisdeterministic
            WHERE a.attrelid = {table}::regclass AND a.attname = {column}"""
        rows = self._rows(query, table=self.session.dialect.table_name(table), column=column)
        return rows[0][0] if rows else None

    def partitions(self, schema: SchemaName) -> set[str]:
        query = """
            SELECT c.relname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE n.nspname = {schema} AND c.relispartition"""
        return {name for (name,) in self._rows(query, schema=schema.name)}

    def lacks_row_identity(self, table: TableName) -> bool:
        query = """
            SELECT 1 FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE n.nspname = {schema} AND c.relname = {table} AND c.relkind = 'r' AND c.relpersistence = 'p'
              AND c.relreplident = 'd' AND pg_has_role(c.relowner, 'USAGE') AND has_schema_privilege(n.oid, 'USAGE')
              AND NOT EXISTS (SELECT 1 FROM pg_index WHERE indrelid = c.oid AND indisprimary)"""
        return bool(self._rows(query, schema=table.schema.name if table.schema else None, table=table.name))

    def may_have_triggers(self, table: TableName) -> bool:
        # Those behind a view, or on a partition, are not looked for.
        query = """
            SELECT 1 FROM pg_class c WHERE oid = {table}::regclass AND (relkind <> 'r' OR relhassubclass
               OR EXISTS (SELECT 1 FROM pg_trigger WHERE tgrelid = c.oid AND NOT tgisinternal))"""
        return bool(self._rows(query, table=self.session.dialect.table_name(table)))

    def storage_of(self, table: TableName) -> str | None:
        # VACUUM FULL changes it too. Partitions and children are truncated apart from their parent.
        query = """
            SELECT relfilenode::text FROM pg_class
            WHERE oid = {table}::regclass AND relkind = 'r' AND NOT relhassubclass"""
        rows = self._rows(query, table=self.session.dialect.table_name(table))
        return rows[0][0] if rows else None

    def has_strayed(self, view: TableName, table: TableName) -> bool:
        # A view follows its table through a rename, so after a swap it still shows the old rows.
        query = """
            SELECT 1 FROM pg_rewrite r JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid
            WHERE r.ev_class = {view}::regclass
              AND d.refclassid = 'pg_class'::regclass AND d.refobjid = {table}::regclass"""
        render = self.session.dialect.table_name
        return not self._rows(query, view=render(view), table=render(table))

    def distinct_estimates(self, table: TableName) -> dict[str, DistinctEstimate]:
        # A negative count is a share of the rows. A foreign table may change between two readings.
        query = """
            SELECT attname, CASE WHEN n_distinct < 0 THEN -n_distinct * reltuples ELSE n_distinct END, reltuples
            FROM pg_stats, pg_class c JOIN pg_namespace n ON n.oid = relnamespace
            WHERE schemaname = {schema} AND tablename = {table} AND nspname = {schema} AND relname = {table}
              AND relkind <> 'f'"""
        found = self._rows(query, schema=table.parts[-2], table=table.name)
        return {name: DistinctEstimate(values, rows) for name, values, rows in found}


@cache
def _column_type(type_name: str, category: str, native: str) -> ColumnType:
    if type_name in _BYTES_BY_TYPE:
        return ColumnType(Kind.TEXT, native, length=_BYTES_BY_TYPE[type_name], counts_bytes=True)
    kind = _KINDS.get(type_name) or _KINDS_BY_CATEGORY.get(category, Kind.OTHER)
    size, scale, *_ = [*map(int, re.findall(r"(?<=[(,])-?\d+", native)), None, None]
    if kind is Kind.TEXT:
        return ColumnType(kind, native, length=size, padded=type_name == "bpchar")
    return ColumnType(kind, native, precision=size, scale=scale, is_enum=category == "E")
