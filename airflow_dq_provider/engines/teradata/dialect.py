"""Teradata's SQL. It means the same in both transaction modes, because no mode's default is relied on."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from typing import Any, ClassVar

import sqlalchemy as sa

from airflow_dq_provider.engines.base.capabilities import Capabilities
from airflow_dq_provider.engines.base.families import PredicateCompiler, StrictDialect
from airflow_dq_provider.engines.teradata import times
from airflow_dq_provider.engines.teradata.awkward import AWKWARD
from airflow_dq_provider.engines.teradata.queries import nestable
from airflow_dq_provider.engines.teradata.templates import TEMPLATES
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.sql.expressions import Query, Table, raw_table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import WORK_PREFIX
from airflow_dq_provider.sql.types import DATED, DOCUMENT, NAME, NUMERIC, TEXT, ColumnType, Kind, TypeTraits

_LONGEST_VARCHAR = 32_000
# A literal holds 31,000 bytes, and a character takes up to five once it is escaped.
_LITERAL_CHARACTERS = 6_000
_CONTROL = r"\x01-\x08\x0b-\x1f"
_TEXT_TYPE = re.compile(r"(\w+(?:\(\d+\))?) (CHARACTER SET \w+)(?: ((?:NOT )?CASESPECIFIC))?")
_STORE_BYTES = 1_000_000_000
_CLOCKS = frozenset({Kind.TIME, Kind.TIMESTAMP, Kind.TIMESTAMPTZ})
# What stands for NULL in a join. Any value of the kind will do.
_FILLERS = {
    **dict.fromkeys([*NUMERIC, Kind.BOOLEAN], "0"),
    Kind.TEXT: "''",
    Kind.BYTES: "'00'XB",
    Kind.DATE: "DATE '2000-01-01'",
    Kind.TIME: "TIME '00:00:00'",
    Kind.TIMESTAMP: "TIMESTAMP '2000-01-01 00:00:00'",
    Kind.TIMESTAMPTZ: "TIMESTAMP '2000-01-01 00:00:00+00:00'",
}


class _Compiler(PredicateCompiler):
    stack: list[Any]
    dialect: Any

    def visit_column(self, column: Any, include_table: bool = True, **options: Any) -> str:
        # A bare table name is ambiguous if the default database has it too, as a database of views does.
        text: str = super().visit_column(column, include_table=include_table, **options)  # type: ignore[misc]
        table = column.table
        if not (include_table and isinstance(table, Table) and table.full_name.schema):
            return text
        is_sample = getattr(getattr(table, "relation", None), "sample_percent", None) is not None
        is_unique = table.name.startswith(WORK_PREFIX)
        return text if is_sample or is_unique else f"{self.dialect.dq.table_name(table.full_name.schema)}.{text}"

    def get_select_precolumns(self, select: Any, **options: Any) -> str:
        return "DISTINCT " * bool(select._distinct) + ("" if select._limit is None else f"TOP {select._limit} ")

    def limit_clause(self, select: Any, **options: Any) -> str:
        if select._offset_clause is not None or select._distinct:
            raise NotImplementedError("Teradata's TOP goes with neither OFFSET nor DISTINCT.")
        return ""

    def visit_select(self, select: Any, **options: Any) -> str:
        # TOP may stand in a derived table, but not in a subquery or a branch of a UNION.
        is_subquery = bool(self.stack) and not (options.get("asfrom") or options.get("insert_into"))
        text: str = super().visit_select(select, **options)  # type: ignore[misc]
        if select._limit is not None and (is_subquery or options.get("compound_index") is not None):
            return f'SELECT * FROM ({text}) AS "dq_top"'
        return text

    def visit_over(self, over: Any, **options: Any) -> str:
        text: str = super().visit_over(over, **options)  # type: ignore[misc]
        # They are 32 bits wide unless they are cast.
        return f"CAST({text} AS BIGINT)" if over.element.name.lower() in ("row_number", "rank", "dense_rank") else text

    def update_tables_clause(self, update: Any, target: Any, sources: Any, **options: Any) -> str:
        table, *others = (self.process(table, **{**options, "asfrom": True}) for table in (target, *sources))
        return f"{table} FROM {', '.join(others)}" if others else str(table)

    def update_from_clause(self, *arguments: Any, **options: Any) -> None:
        """FROM comes before SET."""

    def visit_mod_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return self.render_binary("{0} MOD {1}", binary, **options)

    def visit_truediv_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return self.render_binary("CAST({0} AS FLOAT) / {1}", binary, **options)


class TeradataDialect(StrictDialect):
    name = "Teradata"
    compiler_overrides = (_Compiler,)
    capabilities = Capabilities(
        name_length=128,
        select_items=2048,
        group_by_items=64,
        rules_per_scan=100,
        rows_per_insert=100,
        statement_bytes=1_000_000,
        has_triggers=True,
        has_update_from=True,
        varying_types={
            Kind.TEXT: ("VARCHAR({}) CHARACTER SET UNICODE", _LONGEST_VARCHAR),
            Kind.BYTES: ("VARBYTE({})", 64_000),
        },
    )
    templates = TEMPLATES
    awkward = AWKWARD
    type_traits: ClassVar[Mapping[str, TypeTraits]] = dict.fromkeys(["JSON", "XML"], TypeTraits(is_document=True))
    # Sorts below every character that text holds, so it changes no order.
    blank_guard = "\x01"
    types: ClassVar[Mapping[Kind, str]] = {
        Kind.INTEGER: "BIGINT",
        Kind.DECIMAL: "NUMBER",
        Kind.FLOAT: "FLOAT",
        Kind.TEXT: "CLOB CHARACTER SET UNICODE",
        Kind.BYTES: "VARBYTE(8000)",
        Kind.BOOLEAN: "BYTEINT",
        Kind.DATE: "DATE",
        Kind.TIME: "TIME(6)",
        Kind.TIMESTAMP: "TIMESTAMP(6)",
        Kind.TIMESTAMPTZ: "TIMESTAMP(6) WITH TIME ZONE",
    }

    # Values

    def literal(self, value: Any) -> str:
        standard = super().literal(value)
        if not (isinstance(value, float | Decimal) and math.isfinite(value)):
            return standard
        # A number may have 38 digits, or 15 before an exponent.
        plain = format(Decimal(standard), "f") if "e" in standard else standard
        return plain if len(plain.lstrip("-0").replace(".", "")) <= 38 else f"{value:.14E}"

    def boolean_literal(self, value: bool) -> str:
        return str(int(value))

    def text_literal(self, value: str) -> str:
        if len(value) > _LITERAL_CHARACTERS:
            starts = range(0, len(value), _LITERAL_CHARACTERS)
            first, *rest = (self.text_literal(value[start : start + _LITERAL_CHARACTERS]) for start in starts)
            if len(value) > _LONGEST_VARCHAR:
                first = f"CAST({first} AS {self.types[Kind.TEXT]})"
            return f"({' || '.join([first, *rest])})"
        if not re.search(f"[{_CONTROL}]", value):
            return super().text_literal(value)
        escaped = re.sub(f"[#{_CONTROL}]", lambda found: f"#{ord(found[0]):04X}", value)
        return f"U&{super().text_literal(escaped)} UESCAPE '#'"

    def timestamp_literal(self, value: datetime) -> str:
        return f"TIMESTAMP '{value.isoformat(' ')}'"

    # Types

    def cast_type(self, column_type: ColumnType) -> str:
        length = column_type.length
        if column_type.kind is Kind.TEXT and not column_type.native and length:
            return f"VARCHAR({min(length, _LONGEST_VARCHAR)}) CHARACTER SET UNICODE CASESPECIFIC"
        return super().cast_type(column_type)

    def cast(self, value: str, to: ColumnType) -> str:
        text_type = _TEXT_TYPE.fullmatch(self.cast_type(to))
        if not (text_type and text_type[3]) or value == "NULL":
            return super().cast(value, to)
        # In ANSI mode it is an error to cut a text by converting it.
        room = _declared_length(text_type[1])
        if not (re.fullmatch(r"'[^']*'", value) and len(value) - 2 <= room):
            value = f"SUBSTR({value}, 1, {room})"
        # Teradata's own syntax, because CAST is not sure to change a text's character set.
        return f"((({value}) ({text_type[1]}, {text_type[2]})) ({text_type[3]}))"

    def convert(self, value: str, found: ColumnType, to: ColumnType) -> str:
        digits = self.traits(to).second_digits
        if to.kind is Kind.TEXT:
            return self.cast(
                self.recoded(value, found, to) if found.kind is Kind.TEXT else self.as_text(value, found), to
            )
        if found.kind is Kind.TEXT and to.kind in DATED | _CLOCKS:
            return times.parsed(value, to.kind, digits)
        if {found.kind, to.kind} <= _CLOCKS and self.traits(found).second_digits > digits:
            return times.narrowed(value, to.kind, digits, found.kind)
        return self.cast(value, to)

    def traits(self, column_type: ColumnType) -> TypeTraits:
        native = column_type.native or ""
        return replace(
            super().traits(column_type),
            is_narrow="CHARACTER SET LATIN" in native,
            ignores_case="NOT CASESPECIFIC" in native,
        )

    def same_key(self, first: str, second: str, key: ColumnType) -> str:
        # Two equalities, because an OR would leave the planner only a product join.
        if key.kind not in _FILLERS:
            return super().same_key(first, second, key)
        filler, rule = _FILLERS[key.kind], self.case_rule(key)
        if rule:
            filled = (f"(COALESCE({side}, {self.cast(filler, key)}) ({rule}))" for side in (first, second))
        else:
            filled = (f"COALESCE({side}, {filler})" for side in (first, second))
        flags = (f"CASE WHEN {side} IS NULL THEN 1 ELSE 0 END" for side in (first, second))
        return f"({' = '.join(filled)} AND {' = '.join(flags)})"

    def case_rule(self, column_type: ColumnType) -> str | None:
        """CASESPECIFIC or NOT CASESPECIFIC, for text."""
        text_type = column_type.kind is Kind.TEXT and _TEXT_TYPE.fullmatch(self.cast_type(column_type))
        return text_type[3] if text_type else None

    # Text

    def as_text(self, value: str, found: ColumnType) -> str:
        if found.kind is Kind.TEXT:
            return self.recoded(super().as_text(value, found), found, DOCUMENT)
        if found.kind is not Kind.OPAQUE:
            return super().as_text(value, found)
        # Stored fingerprints are of this much, trimmed.
        return f"TRIM({self._start(value, found, TEXT.length)})" if _has_text(found) else self.cast("NULL", NAME)

    def object_text(self, value: str, found: ColumnType) -> str:
        return self._start(value, found, _LONGEST_VARCHAR)

    def length(self, value: str, found: ColumnType) -> str:
        if found.native == "BLOB":
            return f"BYTES({value})"
        whole = self._as_clob(value, found) if found.kind is Kind.OPAQUE else super().as_text(value, found)
        return f"CHARACTER_LENGTH({whole})"

    def guarded(self, value: str, length: int | None) -> str:
        if length is None or length >= _LONGEST_VARCHAR:  # or the guard would find no room
            value = self.cast(value, ColumnType(Kind.TEXT, length=_LONGEST_VARCHAR - len(self.blank_guard)))
        return super().guarded(value, length)

    def recoded(self, value: str, found: ColumnType, to: ColumnType) -> str:
        is_latin = self.traits(found).is_narrow
        if is_latin == self.traits(to).is_narrow:
            return value
        if not is_latin:  # it fails on a character that LATIN lacks
            return f"TRANSLATE({value} USING UNICODE_TO_LATIN)"
        if _declared_length(str(found.native)) > _LONGEST_VARCHAR:
            value = f"CAST(SUBSTR({value}, 1, {_LONGEST_VARCHAR}) AS VARCHAR({_LONGEST_VARCHAR}) CHARACTER SET LATIN)"
        # Loads write the byte 0x1A for what LATIN lacks. It becomes U+FFFD here, and an error anywhere else.
        return f"TRANSLATE({value} USING LATIN_TO_UNICODE WITH ERROR)"

    def untranslatable(self, value: str, to: ColumnType) -> str:
        # U+FFFD is looked for by itself, since the manual has it translate to 0x1A.
        return f"(TRANSLATE_CHK({value} USING UNICODE_TO_LATIN) <> 0 OR POSITION(U&'#FFFD' UESCAPE '#' IN {value}) > 0)"

    def _as_clob(self, value: str, found: ColumnType) -> str:
        """All of a large object's text. A cast to VARCHAR would fail on a long document."""
        if not _has_text(found):
            raise self.without_text(found)
        if found.native == "JSON":  # it converts only to text of its own character set
            value = f"CAST({value} AS JSON CHARACTER SET UNICODE)"
        return self.cast(value, DOCUMENT) if self.traits(found).is_document else value

    def _start(self, value: str, found: ColumnType, length: int | None) -> str:
        """The first characters of a large object, as a VARCHAR."""
        charset = "LATIN" if self.traits(found).is_narrow else "UNICODE"
        start = ColumnType(Kind.TEXT, f"VARCHAR({length}) CHARACTER SET {charset}")
        cut = f"CAST(SUBSTR({self._as_clob(value, found)}, 1, {length}) AS {start.native})"
        return self.recoded(cut, start, DOCUMENT)

    # Users' queries

    def derived_table(self, query: str, names: Sequence[str], alias: str, first_row: bool = False) -> sa.Subquery:
        # Each column of a derived table needs a name, and one such as MAX(x) has none.
        return raw_table(*self._renamed(nestable(query, self, first_row), len(names)), alias)

    def scalar_query(self, query: str) -> str:
        # A subquery may have neither TOP nor WITH, and a derived table may.
        return f"({self.named_query(query, width=1)})"

    def named_query(self, query: str, width: int) -> str:
        """A query with this many columns, in a form that can stand in any brackets."""
        return self._renamed(nestable(query, self, first_row=False), width)[0]

    # Statements

    def create_schema(self, schema: SchemaName) -> str:
        return f"CREATE DATABASE {self.table_name(schema)} AS PERMANENT = {_STORE_BYTES}"

    def create_table(self, name: TableName, columns: Mapping[str, ColumnType], index: Sequence[str] = ()) -> str:
        return self.create(name, f"({self.column_list(columns)})", index)

    def create(self, name: TableName, definition: str, index: Sequence[str]) -> str:
        """A SET table would drop duplicate rows, and the default index, on the first column, may fill one AMP."""
        spread = f"PRIMARY INDEX ({', '.join(map(self.quote, index[:64]))})" if index else "NO PRIMARY INDEX"
        table = f"TABLE {self.table_name(name)} {definition} {spread}"
        return (
            f"CREATE MULTISET {table}" if name.schema else f"CREATE MULTISET VOLATILE {table} ON COMMIT PRESERVE ROWS"
        )

    def replace_view(self, name: TableName, query: Query) -> str:
        return self.create_view(name, query).replace("CREATE", "REPLACE", 1)

    def add_column(self, table: TableName, column: str, column_type: ColumnType) -> str:
        return f"ALTER TABLE {self.table_name(table)} ADD {self.column_list({column: column_type})}"

    def retype_column(self, table: TableName, column: str, to: ColumnType) -> str:
        # Keys are the primary index. To copy and rename takes several transactions, and might stop half way.
        raise ConfigError(
            f"Teradata cannot change the type of an indexed column. Replace {table} with a copy in which "
            f"{column!r} is {self.column_type(to)}, or name another `error_table`."
        )

    def insert_rows(self, table: Table, rows: Sequence[Sequence[Any]]) -> Iterator[str]:
        """VALUES holds one row, but one request holds many statements, and they succeed or fail together."""
        head = self.insert_into(table)
        inserts = (f"{head} VALUES ({', '.join(map(self.literal, row))})" for row in rows)
        batch: list[str] = []
        size = 0
        for insert in inserts:
            added = len(insert.encode()) + len(";\n")
            if batch and (
                len(batch) == self.capabilities.rows_per_insert or size + added > self.capabilities.statement_bytes
            ):
                yield ";\n".join(batch)
                batch, size = [], 0
            batch.append(insert)
            size += added
        if batch:
            yield ";\n".join(batch)


def _declared_length(native: str) -> int:
    found = re.search(r"\((\d+)\)", native)
    return int(found[1]) if found else 0


def _has_text(opaque: ColumnType) -> bool:
    """False for a BLOB, an array and a user-defined type, such as ST_Geometry."""
    return str(opaque.native).startswith(("CLOB", "JSON", "XML"))
