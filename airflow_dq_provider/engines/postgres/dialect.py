"""PostgreSQL's SQL."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

import sqlalchemy as sa

from airflow_dq_provider.engines.base.families import PostgresFamilyDialect
from airflow_dq_provider.engines.postgres.awkward import AWKWARD
from airflow_dq_provider.engines.postgres.templates import TEMPLATES
from airflow_dq_provider.regex.order import in_written_order
from airflow_dq_provider.regex.pattern import Anchor, Flavour
from airflow_dq_provider.regex.replacement import Replacement
from airflow_dq_provider.sql.expressions import Expr, Select
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import ColumnType, Kind, TypeTraits

_SPECIAL_VALUES = PostgresFamilyDialect.capabilities.special_values
_HOLDS_TIMES = re.compile(r"(date|timestamp.*)\[\]|(date|ts|tstz)(multi)?range(\[\])?")
_ANCHORS = ["^", "$", r"(?:^|(?<=\n))", r"(?:$|(?=\n))", r"\y", r"\Y"]


class PostgresDialect(PostgresFamilyDialect):
    name = "PostgreSQL"
    capabilities = replace(
        PostgresFamilyDialect.capabilities,
        # It keeps 32 compiled. A statement with more compiles them again for every row.
        patterns_per_statement=30,
        grouping_sets=12,
        samples_work_tables=True,
        takes_batches=True,
        counts_apart=True,
        subquery_items=1664,
        special_values={**_SPECIAL_VALUES, Kind.DECIMAL: _SPECIAL_VALUES[Kind.FLOAT]},
        varying_types={Kind.TEXT: ("VARCHAR({})", 10_485_760)},
    )
    templates = TEMPLATES
    awkward = AWKWARD
    regex = Flavour(dict(zip(Anchor, _ANCHORS, strict=True)), r"\U{:08X}", prefix="")
    # Short of memory, it sorts the rows once for each column.
    more_grouping_memory = (
        "SELECT set_config('work_mem', '64MB', true) "
        "WHERE pg_size_bytes(current_setting('work_mem')) < 64 * 1024 * 1024"
    )
    type_traits: ClassVar[Mapping[str, TypeTraits]] = {
        # Off the search path it has a longer name, and joins lack its operators.
        "citext": TypeTraits(ignores_case=True),
        "numeric": TypeTraits(has_equal_forms=True),
        "money": TypeTraits(is_money=True),
        "real": TypeTraits(bits=32),
        **dict.fromkeys(["json", "jsonb", "xml"], TypeTraits(is_document=True)),
    }

    def traits(self, column_type: ColumnType) -> TypeTraits:
        traits = super().traits(column_type)
        is_row = column_type.kind is Kind.OPAQUE and not traits.is_document
        holds_times = is_row or bool(_HOLDS_TIMES.fullmatch(column_type.native or ""))
        has_equal_forms = traits.has_equal_forms or column_type.kind is Kind.OTHER  # extensions define their own `=`
        return replace(traits, holds_times=holds_times, has_equal_forms=has_equal_forms)

    def create_table(self, name: TableName, columns: Mapping[str, ColumnType], index: Sequence[str] = ()) -> str:
        return f"{super().create_table(name, columns, index)};\n{self.identify_rows(name)}"

    def identify_rows(self, table: TableName) -> str:
        return f"ALTER TABLE {self.table_name(table)} REPLICA IDENTITY FULL"

    def replacement(self, replacement: Replacement) -> Replacement:
        return replace(replacement, pattern=in_written_order(replacement.pattern))

    def since_the_earliest(self, moment: Expr, others: Expr) -> Expr:
        earliest = sa.select(sa.func.min(sa.func.coalesce(others, "-infinity"))).correlate(None).scalar_subquery()
        # The planner takes a range with an unknown end to be narrow, but a lower bound to keep a third of the rows.
        return sa.or_(moment.between(earliest, "infinity"), moment.is_(None))

    def evaluated_once(self, query: Select, alias: str) -> sa.Subquery:
        return query.suffix_with("OFFSET 0").subquery(alias)

    def evaluated_once_by_any_worker(self, query: Select, alias: str) -> sa.Subquery:
        # A bare 0 needs a cast, which hides from the planner that no row is skipped. It then uses no parallel worker.
        return query.suffix_with("OFFSET '0'").subquery(alias)
