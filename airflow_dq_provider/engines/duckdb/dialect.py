"""DuckDB's SQL."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from airflow_dq_provider.engines.base.families import PostgresFamilyDialect
from airflow_dq_provider.engines.duckdb.awkward import AWKWARD
from airflow_dq_provider.engines.duckdb.templates import TEMPLATES
from airflow_dq_provider.regex.pattern import RE2
from airflow_dq_provider.sql.expressions import Query, Table
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import Kind, TypeTraits

_JSON_ROWS = 20_000


class DuckDBDialect(PostgresFamilyDialect):
    name = "DuckDB"
    capabilities = replace(
        PostgresFamilyDialect.capabilities,
        name_length=255,
        select_items=10_000,
        takes_batches=True,
        grouping_sets=6,
        skips_equal_updates=True,
        can_estimate=True,
        is_columnar=True,
        samples_work_tables=True,
        varying_types={Kind.TEXT: ("VARCHAR({})", 2**31 - 1)},
    )
    templates = TEMPLATES
    awkward = AWKWARD
    regex = RE2
    type_traits: ClassVar[Mapping[str, TypeTraits]] = {
        "FLOAT": TypeTraits(bits=32),
        **dict.fromkeys(["UBIGINT", "HUGEINT", "UHUGEINT"], TypeTraits(bits=128)),
        "TIMESTAMP_S": TypeTraits(second_digits=0),
        "TIMESTAMP_MS": TypeTraits(second_digits=3),
        **dict.fromkeys(["TIME_NS", "TIMESTAMP_NS", "TIMESTAMPTZ_NS"], TypeTraits(second_digits=9)),
        **dict.fromkeys(["JSON", "VARIANT"], TypeTraits(is_document=True)),
        **dict.fromkeys(["INTERVAL", "TIME WITH TIME ZONE"], TypeTraits(has_equal_forms=True)),
    }

    def create_view(self, name: TableName, query: Query) -> str:
        # The database is named after its file. A view that held that name would break when the file is copied.
        body = self.render(query)
        if name.schema and name.schema.database:
            body = body.replace(f"{self.table_name(name.schema)}.", "")
        return f"CREATE VIEW {self.table_name(name)} AS\n{body}"

    def insert_rows(self, table: Table, rows: Sequence[Sequence[Any]]) -> Iterator[str]:
        if len(rows) <= self.capabilities.rows_per_insert:
            yield from super().insert_rows(table, rows)
            return
        # The parser takes twenty times as long over VALUES as the JSON reader does. The INSERT casts each text.
        cells = ", ".join(f"cells[{position + 1}]" for position in range(len(table.c)))
        for start in range(0, len(rows), _JSON_ROWS):
            batch = self.literal(json.dumps(rows[start : start + _JSON_ROWS], default=str))
            source = f"""UNNEST(FROM_JSON({batch}, '[["VARCHAR"]]')) AS batch (cells)"""
            yield f"{self.insert_into(table)} SELECT {cells} FROM {source}"
