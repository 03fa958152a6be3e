"""Reading a random share of a table."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from sqlalchemy.ext.compiler import compiles

from airflow_dq_provider.engines.catalog import Relation
from airflow_dq_provider.engines.names import exact
from airflow_dq_provider.engines.sql import Function, Table

# The arguments: the full name, the bare name, the percentage, and the same as a share of 1.
_TERADATA = "(SELECT * FROM {0} SAMPLE {3}) AS {1}"
_FILTERED = "(SELECT * FROM {0} WHERE RAND() < {3}) AS {1}"
_DUCKDB = "{0} TABLESAMPLE BERNOULLI ({2} PERCENT) REPEATABLE (1)"
_of_table = Function(
    "{0} TABLESAMPLE BERNOULLI ({2}) REPEATABLE (1)",
    duckdb=_DUCKDB,
    teradata=_TERADATA,
    hana=_FILTERED,
    bigquery="{0} AS {1} TABLESAMPLE SYSTEM ({2} PERCENT)",
)
_of_view = Function(
    _FILTERED, duckdb=_DUCKDB, postgres="(SELECT * FROM {0} WHERE RANDOM() < {3}) AS {1}", teradata=_TERADATA
)


@dataclass(frozen=True)
class Sample(Relation):
    """Stands for its table in a query, under the same name."""

    percent: Decimal = Decimal(100)

    @cached_property
    def sql(self) -> Table:
        return _SampledTable(self)


class _SampledTable(Table):
    inherit_cache = False

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample.name, (exact(column.name) for column in sample.columns))
        self.sample = sample


@compiles(_SampledTable)
def _compile_sample(table: _SampledTable, compiler: Any, **options: Any) -> str:
    dialect, sample = compiler.dialect.dq, table.sample
    names = dialect.table_name(sample.name), dialect.quote(sample.name.name)
    shares = (
        format(share.normalize(), "f") for share in (sample.percent, sample.percent / 100)
    )  # BigQuery takes no typed literal
    return (_of_view if sample.is_view else _of_table).spell(dialect, *names, *shares)


def sampled(relation: Relation, percent: float) -> Relation:
    return Sample(relation.name, relation.columns, relation.is_view, percent=Decimal(repr(percent)))
