"""Teradata's data dictionary. Its X views list what the account can reach, and need no grant."""

from __future__ import annotations

import json
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from airflow_dq_provider.engines.base.catalog import Catalog, ForeignKey, TableInfo, UniqueIndex
from airflow_dq_provider.engines.teradata.dialect import TeradataDialect
from airflow_dq_provider.errors import BadSql, PermissionDenied
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import ColumnType, Kind

log = logging.getLogger(__name__)

_INTERVALS = {
    "YR": "YEAR({digits})",
    "YM": "YEAR({digits}) TO MONTH",
    "MO": "MONTH({digits})",
    "DY": "DAY({digits})",
    "DH": "DAY({digits}) TO HOUR",
    "DM": "DAY({digits}) TO MINUTE",
    "DS": "DAY({digits}) TO SECOND({scale})",
    "HR": "HOUR({digits})",
    "HM": "HOUR({digits}) TO MINUTE",
    "HS": "HOUR({digits}) TO SECOND({scale})",
    "MI": "MINUTE({digits})",
    "MS": "MINUTE({digits}) TO SECOND({scale})",
    "SC": "SECOND({digits}, {scale})",
}
# By the dictionary's type code.
_TYPES = {
    "I1": (Kind.INTEGER, "BYTEINT"),
    "I2": (Kind.INTEGER, "SMALLINT"),
    "I": (Kind.INTEGER, "INTEGER"),
    "I8": (Kind.INTEGER, "BIGINT"),
    "F": (Kind.FLOAT, "FLOAT"),
    "DA": (Kind.DATE, "DATE"),
    "AT": (Kind.TIME, "TIME({scale})"),
    "TS": (Kind.TIMESTAMP, "TIMESTAMP({scale})"),
    "SZ": (Kind.TIMESTAMPTZ, "TIMESTAMP({scale}) WITH TIME ZONE"),
    "BF": (Kind.BYTES, "BYTE({size})"),
    "BV": (Kind.BYTES, "VARBYTE({size})"),
    "TZ": (Kind.OTHER, "TIME({scale}) WITH TIME ZONE"),
    "PD": (Kind.OTHER, "PERIOD(DATE)"),
    "PT": (Kind.OTHER, "PERIOD(TIME({scale}))"),
    "PZ": (Kind.OTHER, "PERIOD(TIME({scale}) WITH TIME ZONE)"),
    "PS": (Kind.OTHER, "PERIOD(TIMESTAMP({scale}))"),
    "PM": (Kind.OTHER, "PERIOD(TIMESTAMP({scale}) WITH TIME ZONE)"),
    **{code: (Kind.OTHER, f"INTERVAL {fields}") for code, fields in _INTERVALS.items()},
    "CO": (Kind.OPAQUE, "CLOB CHARACTER SET {charset}"),
    "BO": (Kind.OPAQUE, "BLOB"),
    "JN": (Kind.OPAQUE, "JSON"),
    "XM": (Kind.OPAQUE, "XML"),
}
# By CharType: the name, and the bytes that a character takes.
_CHARSETS = {1: ("LATIN", 1), 2: ("UNICODE", 2), 3: ("KANJISJIS", 1), 4: ("GRAPHIC", 2)}
_UNSPECIFIED = -128
# The driver's escapes that describe a request without running it, and the field that then lists its columns as JSON.
_PREPARE, _COLUMN_METADATA = "{fn teradata_rpo(S)}{fn teradata_fake_result_sets}", 7
# The fields of HELP COLUMN, in the order of `_column`'s arguments.
_HELP_FIELDS = (
    "Column Dictionary Name",
    "Nullable",
    "Type",
    "Max Length",
    "Decimal Total Digits",
    "Decimal Fractional Digits",
    "Char Type",
    "UpperCase",
)


class TeradataCatalog(Catalog):
    has_databases = False

    @cached_property
    def described(self) -> dict[TableName, Relation]:
        """Every table and view that was looked up in this session."""
        return {}

    def _rows(self, query: str, **names: str | None) -> list[tuple[Any, ...]]:
        # Names ignore case, but in ANSI mode a literal would not.
        literals = {key: f"{self.session.dialect.literal(name)} (NOT CASESPECIFIC)" for key, name in names.items()}
        return self.session.execute("LOCKING ROW FOR ACCESS " + query.format(**literals)).rows

    def result_columns(self, query: str) -> list[tuple[str, ColumnType | None]]:
        """Named by position. The query is prepared first, because a derived table must list a name for each."""
        dialect = self.session.dialect
        assert isinstance(dialect, TeradataDialect)
        width = len(json.loads(self.session.execute(_PREPARE + query).rows[0][_COLUMN_METADATA]))
        alias = dialect.quote("dq_query")
        # The driver's own description tells neither a text's character set nor whether a timestamp has a zone.
        columns = self._help(f"{alias}.* FROM ({dialect.named_query(query, width)}) AS {alias}")
        return [(column.name, column.type) for column in columns]

    def default_schema(self) -> str | None:
        return next((str(name).rstrip() for (name,) in self.session.execute("SELECT DATABASE").rows), None)

    def schemas(self, database: str | None = None) -> list[SchemaName]:
        # Not the X view, which leaves out a database on which the account has only rights to single tables.
        return [SchemaName(exact(name)) for (name,) in self._rows("SELECT DatabaseName FROM DBC.DatabasesV")]

    def tables(self, schema: SchemaName) -> list[TableInfo]:
        query = """SELECT TableName, TableKind FROM DBC.TablesVX
            WHERE DatabaseName = {schema} AND TableKind IN ('T', 'O', 'V')"""
        rows, estimates = self._rows(query, schema=schema.name), self._row_estimates(schema)
        return [TableInfo(name, kind.strip() == "V", estimates.get(name)) for name, kind in rows]

    def _row_estimates(self, schema: SchemaName) -> dict[str, int]:
        query = """SELECT TableName, MAX(RowCount) FROM DBC.TableStatsV
            WHERE DatabaseName = {schema} AND RowCount IS NOT NULL GROUP BY TableName"""
        try:
            return {name: int(count) for name, count in self._rows(query, schema=schema.name)}
        except PermissionDenied:
            return {}

    def old_tables(self, schema: SchemaName, days: int) -> list[str]:
        query = f"""SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = {{schema}} AND TableKind IN ('T', 'O')
            AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '{days}' DAY"""
        return [name for (name,) in self._rows(query, schema=schema.name)]

    def columns(self, schema: SchemaName, table: str | None = None) -> dict[str, list[Column]]:
        only_one = " AND c.TableName = {table}" if table else ""
        query = f"""SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
                c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
            FROM DBC.ColumnsVX AS c
            JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
            WHERE c.DatabaseName = {{schema}} AND t.TableKind IN ('T', 'O', 'V'){only_one}
            ORDER BY c.TableName, c.ColumnId"""
        columns, views = defaultdict(list), {}
        for table_name, name, nullable, code, *facts in self._rows(query, schema=schema.name, table=table):
            columns[table_name].append(_column(name, nullable, code, *facts))
            if code is None:  # the dictionary has no types for a view
                views[table_name] = TableName(schema, exact(table_name))
        for name, view in views.items():
            try:
                columns[name] = self._help(f"{self.session.dialect.table_name(view)}.*")
            except (BadSql, PermissionDenied) as error:
                if table:
                    raise
                log.warning("The column types of the view %s are unknown: %s", view, error)
        return dict(columns)

    def _help(self, columns: str) -> list[Column]:
        reply = self.session.execute(f"HELP COLUMN {columns}")
        titles = [title.replace(" ", "").casefold() for title in reply.columns]
        if missing := [field for field in _HELP_FIELDS if field.replace(" ", "").casefold() not in titles]:
            raise BadSql(f"HELP COLUMN gave no {missing[0]!r}, so the columns' types are unknown.")
        places = [titles.index(field.replace(" ", "").casefold()) for field in _HELP_FIELDS]
        return [_column(*(row[place] for place in places)) for row in reply.rows]

    def primary_key(self, table: TableName) -> list[str]:
        # Most tables declare theirs as a unique primary index, which is P, or Q if it is partitioned.
        query = """SELECT IndexType, ColumnName FROM DBC.IndicesVX
            WHERE DatabaseName = {schema} AND TableName = {table} AND UniqueFlag = 'Y'
              AND IndexType IN ('K', 'P', 'Q') ORDER BY ColumnPosition"""
        rows = self._rows(query, schema=table.schema_name, table=table.name)
        return [name for kind, name in rows if kind.strip() == "K"] or [name for _, name in rows]

    def unique_keys(self, table: TableName) -> Sequence[frozenset[str]]:
        query = """SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
            WHERE DatabaseName = {schema} AND TableName = {table} AND UniqueFlag = 'Y'"""
        keys = defaultdict(set)
        for number, column in self._rows(query, schema=table.schema_name, table=table.name):
            keys[number].add(column)
        return [frozenset(key) for key in keys.values()]

    def unique_indexes(self, table: TableName) -> list[UniqueIndex]:
        return [replace(index, nulls_collide=True) for index in super().unique_indexes(table)]

    def foreign_keys(self, table: TableName) -> list[ForeignKey]:
        # Each row pairs a column with the parent's, and the view gives them no order.
        query = """SELECT IndexID, ChildKeyColumn, ParentDB, ParentTable, ParentKeyColumn FROM DBC.All_RI_ChildrenVX
            WHERE ChildDB = {schema} AND ChildTable = {table} ORDER BY IndexID, ChildKeyColumn"""
        return self._foreign_keys(self._rows(query, schema=table.schema_name, table=table.name))

    def _describe(self, schema: SchemaName, info: TableInfo) -> Relation:
        relation = super()._describe(schema, info)
        self.described[relation.name] = relation
        return relation


def _column(name: str, nullable: str | None, code: str | None, *facts: Any) -> Column:
    # The dictionary's codes and flags are CHAR, and so padded.
    column_type = _column_type(code.strip(), *facts) if code else ColumnType(Kind.OPAQUE)
    return Column(name.rstrip(), column_type, nullable=(nullable or "").strip() != "N")


def _column_type(
    code: str, size: int, digits: int | None, scale: int | None, char_type: int, case_flag: str | None
) -> ColumnType:
    charset, width = _CHARSETS.get(char_type, _CHARSETS[1])
    if code in ("CF", "CV"):
        case_rule = "CASESPECIFIC" if (case_flag or "").strip() in ("C", "B") else "NOT CASESPECIFIC"
        native = f"{'CHAR' if code == 'CF' else 'VARCHAR'}({size // width}) CHARACTER SET {charset} {case_rule}"
        return ColumnType(Kind.TEXT, native, length=size // width, padded=code == "CF")
    if code in ("D", "N"):
        if scale in (None, _UNSPECIFIED):
            return ColumnType(Kind.DECIMAL, "NUMBER")
        digits = 38 if digits == _UNSPECIFIED else digits
        native = f"{'DECIMAL' if code == 'D' else 'NUMBER'}({digits}, {scale})"
        return ColumnType(Kind.DECIMAL, native, precision=digits, scale=scale)
    # Arrays and user-defined types are known by their code alone.
    kind, native = _TYPES.get(code, (Kind.OPAQUE, code))
    return ColumnType(kind, native.format(size=size, digits=digits, scale=scale, charset=charset))
