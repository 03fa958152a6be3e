"""Dates and times as whole numbers of 64 bits, counted from 1970 or from midnight, to calculate with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from airflow_dq_provider.engines.sql import Expr, Function, cast
from airflow_dq_provider.engines.types import INTEGER, ColumnType, Kind

if TYPE_CHECKING:
    from airflow_dq_provider.engines.dialect import Dialect

# From the date's fields, since DAYS_BETWEEN may fail on the empty date or follow the Julian calendar before 1582.
_HANA_YEAR = "(YEAR({0}) - CASE WHEN MONTH({0}) < 3 THEN 1 ELSE 0 END)"
_HANA_DAYS = (
    f"(365 * {_HANA_YEAR} + FLOOR({_HANA_YEAR} / 4) - FLOOR({_HANA_YEAR} / 100) + FLOOR({_HANA_YEAR} / 400)"
    " + FLOOR((153 * MOD(MONTH({0}) + 9, 12) + 2) / 5) + DAYOFMONTH({0}) - 719469)"
)
_HANA_INSTANT = "(CAST(" + _HANA_DAYS + " AS BIGINT) * 864000000000 + NANO100_BETWEEN(TO_DATE({0}), {0}))"
_TERADATA_CLOCK = (
    "(CAST(EXTRACT(HOUR FROM {0}) * 60 + EXTRACT(MINUTE FROM {0}) AS BIGINT) * 60000000"
    " + CAST(CAST(EXTRACT(SECOND FROM {0}) AS DECIMAL(15, 6)) * 1000000 AS BIGINT))"
)
_TERADATA_INSTANT = "(CAST(CAST({0} AS DATE) - DATE '1970-01-01' AS BIGINT) * 86400000000 + " + _TERADATA_CLOCK + ")"
_EPOCH = "(EXTRACT(EPOCH FROM {0}) * 1000000)"

_TICKS = {
    Kind.DATE: Function("({0} - DATE '1970-01-01')", hana=_HANA_DAYS, bigquery="UNIX_DATE({0})"),
    Kind.TIME: Function(
        _EPOCH,
        duckdb="EPOCH_US({0})",
        teradata=_TERADATA_CLOCK,
        hana="(CAST(HOUR({0}) * 3600 + MINUTE({0}) * 60 + SECOND({0}) AS BIGINT) * 10000000)",
        bigquery="TIME_DIFF({0}, TIME '00:00:00', MICROSECOND)",
    ),
    Kind.TIMESTAMP: Function(
        _EPOCH,
        # Without the cast, TIMESTAMP_S and TIMESTAMP_MS go by way of nanoseconds, which end in 2262.
        duckdb="EPOCH_US(CAST({0} AS TIMESTAMP))",
        teradata=_TERADATA_INSTANT,
        hana=_HANA_INSTANT,
        bigquery="UNIX_MICROS(TIMESTAMP({0}))",
    ),
    Kind.TIMESTAMPTZ: Function(
        _EPOCH,
        duckdb="EPOCH_US({0})",
        teradata=_TERADATA_INSTANT.format("({0} AT LOCAL)"),
        hana=_HANA_INSTANT,
        bigquery="UNIX_MICROS({0})",
    ),
}
_nanoseconds = Function("EPOCH_NS({0})")


def _has_nanoseconds(column_type: ColumnType) -> bool:
    return (column_type.native or "").endswith("_NS")


def ticks(value: Expr, column_type: ColumnType) -> Expr:
    """Days for a date, and for the others the steps of `second_digits`. Not for infinite values."""
    return cast((_nanoseconds if _has_nanoseconds(column_type) else _TICKS[column_type.kind])(value), INTEGER)


def second_digits(dialect: Dialect, column_type: ColumnType) -> int:
    """To how many decimal places `ticks` counts seconds."""
    return 9 if _has_nanoseconds(column_type) else {"hana": 7}.get(dialect.name, 6)
