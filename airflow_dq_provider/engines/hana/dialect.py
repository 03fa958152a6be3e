"""SAP HANA's SQL, as HANA Cloud documents it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, ClassVar

from airflow_dq_provider.engines.base.capabilities import Capabilities
from airflow_dq_provider.engines.base.families import PredicateCompiler, StrictDialect
from airflow_dq_provider.engines.hana.awkward import AWKWARD
from airflow_dq_provider.engines.hana.templates import TEMPLATES
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.functions.statistics import SpecialValue
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import DATED, NAME, ColumnType, Kind, TypeTraits

_LONGEST_NVARCHAR = 5000
_LARGE_TEXTS = ("NCLOB", "CLOB")


class _Compiler(PredicateCompiler):
    def default_from(self) -> str:
        return " FROM DUMMY"

    def visit_mod_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return self.render_binary("MOD({0}, {1})", binary, **options)

    def visit_truediv_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return self.render_binary("{0} / {1}", binary, **options)

    def visit_floordiv_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return self.render_binary("FLOOR({0} / {1})", binary, **options)


class HanaDialect(StrictDialect):
    name = "SAP HANA"
    compiler_overrides = (_Compiler,)
    capabilities = Capabilities(
        has_triggers=True,
        name_length=127,
        select_items=1000,
        rules_per_scan=250,
        rows_per_insert=200,
        special_values=dict.fromkeys(DATED, (SpecialValue.EMPTY_DATE,)),
        tick_digits=7,
        varying_types={Kind.TEXT: ("NVARCHAR({})", _LONGEST_NVARCHAR), Kind.BYTES: ("VARBINARY({})", 5000)},
    )
    templates = TEMPLATES
    awkward = AWKWARD
    type_traits: ClassVar[Mapping[str, TypeTraits]] = {
        "REAL": TypeTraits(bits=32),
        "SECONDDATE": TypeTraits(second_digits=0),
    }
    types: ClassVar[Mapping[Kind, str]] = {
        Kind.INTEGER: "BIGINT",
        Kind.DECIMAL: "DECIMAL",
        Kind.FLOAT: "DOUBLE",
        Kind.TEXT: "NCLOB",
        Kind.BYTES: "VARBINARY(5000)",
        Kind.BOOLEAN: "BOOLEAN",
        Kind.DATE: "DATE",
        Kind.TIME: "TIME",
        Kind.TIMESTAMP: "TIMESTAMP",
        # There is no zoned type, so these are kept in UTC.
        Kind.TIMESTAMPTZ: "TIMESTAMP",
    }

    def fold(self, name: str) -> str:
        return name.upper()

    def text_literal(self, value: str) -> str:
        return ("" if value.isascii() else "N") + super().text_literal(value)

    def timestamp_literal(self, value: datetime) -> str:
        return super().timestamp_literal(value.replace(tzinfo=None))

    def cast_type(self, column_type: ColumnType) -> str:
        length = column_type.length
        if column_type.kind is Kind.TEXT and not column_type.native and length and length <= _LONGEST_NVARCHAR:
            return f"NVARCHAR({length})"
        return super().cast_type(column_type)

    def cast(self, value: str, to: ColumnType) -> str:
        # The manual does not say that CAST cuts a longer text, as opposed to failing on it.
        may_be_longer = to.kind is Kind.TEXT and to.length and not re.fullmatch(r"NULL|'\w*'", value)
        return super().cast(f"SUBSTRING({value}, 1, {to.length})" if may_be_longer else value, to)

    def as_text(self, value: str, found: ColumnType) -> str:
        if found.kind is not Kind.OPAQUE or found.native == "REAL_VECTOR":
            return super().as_text(value, found)
        if found.native in _LARGE_TEXTS:
            return f"TO_NVARCHAR(SUBSTRING({value}, 1, {_LONGEST_NVARCHAR}))"
        return self.cast("NULL", NAME)  # TO_NVARCHAR takes no BLOB, array or spatial value

    def object_text(self, value: str, found: ColumnType) -> str:
        if found.native not in (*_LARGE_TEXTS, "REAL_VECTOR"):
            raise self.without_text(found)
        return self.as_text(value, found)

    def length(self, value: str, found: ColumnType) -> str:
        if found.kind is not Kind.OPAQUE:
            return super().length(value, found)
        if found.native == "BLOB":
            return f"LENGTH({value})"
        start = f"LENGTH({self.object_text(value, found)})"
        # The manual says that LENGTH counts a large object's bytes, so it is asked only where the start is not all.
        rest = f"LENGTH({value})" if found.native in _LARGE_TEXTS else start
        return f"CASE WHEN {start} < {_LONGEST_NVARCHAR} THEN {start} ELSE {rest} END"

    def create_table(self, name: TableName, columns: Mapping[str, ColumnType], index: Sequence[str] = ()) -> str:
        return self.create(name, f"({self.column_list(columns)})")

    def create(self, name: TableName, definition: str) -> str:
        return f"CREATE {'' if name.schema else 'LOCAL TEMPORARY '}COLUMN TABLE {self.table_name(name)} {definition}"

    def add_column(self, table: TableName, column: str, column_type: ColumnType) -> str:
        return f"ALTER TABLE {self.table_name(table)} ADD ({self.column_list({column: column_type})})"

    def retype_column(self, table: TableName, column: str, to: ColumnType) -> str:
        return f"ALTER TABLE {self.table_name(table)} ALTER ({self.quote(column)} {self.column_type(to)})"

    def insert_rows(self, table: Table, rows: Sequence[Sequence[Any]]) -> Iterator[str]:
        """VALUES holds one row, so several come from a UNION."""
        head = self.insert_into(table)
        for batch in self._batches(rows):
            # A bare NULL has a type of its own, which a UNION may not reconcile with BOOLEAN.
            booleans = {n for row in batch for n, cell in enumerate(row) if isinstance(cell, bool)}
            cells = (
                (
                    "CAST(NULL AS BOOLEAN)" if cell is None and n in booleans else self.literal(cell)
                    for n, cell in enumerate(row)
                )
                for row in batch
            )
            values = list(map(", ".join, cells))
            selects = "\nUNION ALL ".join(f"SELECT {row} FROM DUMMY" for row in values)
            yield f"{head} VALUES ({values[0]})" if len(batch) == 1 else f"{head}\n{selects}"

    def _batches(self, rows: Sequence[Sequence[Any]]) -> Iterator[Sequence[Sequence[Any]]]:
        short = []
        for row in rows:
            if any(isinstance(cell, str) and len(cell) > _LONGEST_NVARCHAR for cell in row):
                yield [row]  # a UNION would give the text a type that cannot hold it
            else:
                short.append(row)
        size = self.capabilities.rows_per_insert
        yield from (short[start : start + size] for start in range(0, len(short), size))
