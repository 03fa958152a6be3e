"""What a profile asks of an engine: odd values, estimates, and the names of narrow types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from airflow_dq_provider.engines.functions.logic import is_nan
from airflow_dq_provider.engines.names import TableName
from airflow_dq_provider.engines.sql import Expr, Function, cast
from airflow_dq_provider.engines.types import DATED, FLOAT, ColumnType, Kind

if TYPE_CHECKING:
    from airflow_dq_provider.engines.dialect import Dialect


class Oddity(IntEnum):
    """What a cell can hold that has no place on a scale."""

    NULL = 1
    NAN = 2
    INFINITY = 3
    MINUS_INFINITY = 4
    EMPTY_DATE = 5


_INFINITIES = {
    Oddity.INFINITY: Function("({0} = 'Infinity')", bigquery="(IS_INF({0}) AND {0} > 0)"),
    Oddity.MINUS_INFINITY: Function("({0} = '-Infinity')", bigquery="(IS_INF({0}) AND {0} < 0)"),
}
_NOT_FINITE = {Oddity.NAN: is_nan, **_INFINITIES}
_ODDITIES: dict[str, dict[Kind, dict[Oddity, Function]]] = {
    "duckdb": {Kind.FLOAT: _NOT_FINITE, **dict.fromkeys(DATED, _INFINITIES)},
    "postgres": {Kind.FLOAT: _NOT_FINITE, Kind.DECIMAL: _NOT_FINITE, **dict.fromkeys(DATED, _INFINITIES)},
    "teradata": {},
    "hana": {kind: {Oddity.EMPTY_DATE: Function("({0} < DATE '0001-01-01')")} for kind in DATED},
    "bigquery": {Kind.FLOAT: {Oddity.NAN: Function("IS_NAN({0})"), **_INFINITIES}},
}


def oddities(dialect: Dialect, value: Expr, kind: Kind) -> dict[Oddity, Expr]:
    """A test for each oddity, besides NULL, that a column of this kind can hold here."""
    return {oddity: test(value) for oddity, test in _ODDITIES[dialect.name].get(kind, {}).items()}


# Numbers

divided = Function("({0} / {1})")
truncated = Function("TRUNC({0}, {1})", hana="ROUND({0}, {1}, ROUND_DOWN)")
_as_printed = Function("CAST({0} AS TEXT)", hana="TO_NVARCHAR({0})")
_SINGLE_PRECISION = {"duckdb": "FLOAT", "postgres": "real", "hana": "REAL"}
_sum_of_products = Function("SUM({0} * {1})")
# These two add integers exactly and much faster than decimals, and most values of a key have a weight of 1.
_SPLIT_SUM = "(SUM({2}) + COALESCE(SUM(CASE WHEN {1} > 1 THEN {0} * ({1} - 1) END), 0))"
_sum_of_whole_products = Function("SUM({0} * {1})", duckdb=_SPLIT_SUM, postgres=_SPLIT_SUM)


def weighted_sum(number: Expr, type_: ColumnType, weight: Expr) -> Expr:
    """Integers and decimals are added up in 38 digits."""
    if type_.native or type_.kind is Kind.FLOAT:
        return _sum_of_products(number, weight)
    wide = cast(number, ColumnType(Kind.DECIMAL, precision=38, scale=type_.scale))
    return _sum_of_whole_products(wide, weight, number)


def is_single_precision(dialect: Dialect, column_type: ColumnType) -> bool:
    return column_type.native is not None and column_type.native == _SINGLE_PRECISION.get(dialect.name)


def widened(single: Expr) -> Expr:
    """By way of its digits, so that 0.1 does not become 0.10000000149."""
    return cast(_as_printed(single), FLOAT)


def exceeds_64_bits(column_type: ColumnType) -> bool:
    return column_type.native in ("UBIGINT", "HUGEINT", "UHUGEINT")


# Arrays and documents

array_length = Function("CARDINALITY({0})", duckdb="LEN({0})", bigquery="ARRAY_LENGTH({0})")


def spells_documents(dialect: Dialect) -> bool:
    """Whether `text.as_text` has room for a whole array, document or large object."""
    return dialect.name not in ("teradata", "hana")


# Grouping

_MORE_WORK_MEM = (
    "SELECT set_config('work_mem', '64MB', true) WHERE pg_size_bytes(current_setting('work_mem')) < 64 * 1024 * 1024"
)
# A negative count is a share of the rows.
_MANY_VALUES = (
    "SELECT attname FROM pg_stats WHERE schemaname = {0} AND tablename = {1} AND n_distinct NOT BETWEEN -0.2 AND 100000"
)


def room_to_group(dialect: Dialect) -> str | None:
    """A statement that lasts until the commit. Short of memory, PostgreSQL sorts the rows once for each column."""
    return {"postgres": _MORE_WORK_MEM}.get(dialect.name)


def quickest_grouping_sets(dialect: Dialect) -> int | None:
    """Where each group costs time for every column beside its own, a few narrow GROUP BYs beat a wide one."""
    return {"duckdb": 6, "postgres": 24}.get(dialect.name)


def rarely_repeating(dialect: Dialect, table: TableName) -> str | None:
    """A query for the columns that the planner would group by sorting rows, which is quicker if they are narrow."""
    query = {"postgres": _MANY_VALUES}.get(dialect.name)
    return query and query.format(*map(dialect.literal, table.parts[-2:]))


# Estimates

PERCENTILES = 100
approximate_distinct = Function("APPROX_COUNT_DISTINCT({0})")
#: An array from the minimum to the maximum, in PERCENTILES steps.
approximate_percentiles = Function(
    f"APPROX_QUANTILES({{0}}, {PERCENTILES})",
    duckdb=f"APPROX_QUANTILE({{0}}, {[step / PERCENTILES for step in range(PERCENTILES + 1)]})",
)
#: Read its result with `top_counts`.
approximate_top = Function("APPROX_TOP_COUNT({0}, {1})", duckdb="APPROX_TOP_K({0}, {1})")
#: The engines that can estimate, and whether they do unless told otherwise.
_ESTIMATES_BY_DEFAULT = {"duckdb": False, "bigquery": True}


def estimates(dialect: Dialect, exact: bool | None) -> bool:
    if dialect.name not in _ESTIMATES_BY_DEFAULT:
        return False
    return _ESTIMATES_BY_DEFAULT[dialect.name] if exact is None else not exact


def top_counts(reply: Sequence[Any] | None) -> list[tuple[Any, int | None]]:
    """Values other than NULL with their counts, which DuckDB does not give."""
    pairs = [(item["value"], item["count"]) if isinstance(item, Mapping) else (item, None) for item in reply or ()]
    return [(value, count) for value, count in pairs if value is not None]


# The names of narrow types. Each is None where the engine has no such type.

_INTEGERS = {16: "SMALLINT", 32: "INTEGER", 64: "BIGINT"}
_VARCHARS = {
    "duckdb": ("VARCHAR({})", 2**31 - 1),
    "postgres": ("VARCHAR({})", 10_485_760),
    "teradata": ("VARCHAR({}) CHARACTER SET UNICODE", 32_000),
    "hana": ("NVARCHAR({})", 5000),
    "bigquery": ("STRING({})", 2**63 - 1),
}
_VARBINARIES = {"teradata": ("VARBYTE({})", 64_000), "hana": ("VARBINARY({})", 5000), "bigquery": ("BYTES({})", 2**63)}


def integer_type(dialect: Dialect, low: int, high: int) -> str | None:
    names = {"bigquery": {64: "INT64"}}.get(dialect.name, _INTEGERS)
    return next((name for bits, name in names.items() if -(2 ** (bits - 1)) <= low and high < 2 ** (bits - 1)), None)


def decimal_type(dialect: Dialect, whole_digits: int, places: int) -> str | None:
    name = {"bigquery": "NUMERIC" if whole_digits <= 29 and places <= 9 else "BIGNUMERIC"}.get(dialect.name, "DECIMAL")
    return f"{name}({whole_digits + places},{places})" if whole_digits + places <= 38 else None


def varying_type(dialect: Dialect, kind: Kind, length: int) -> str | None:
    """For text or bytes."""
    name, longest = (_VARCHARS if kind is Kind.TEXT else _VARBINARIES).get(dialect.name, ("", 0))
    return name.format(length) if length <= longest else None
