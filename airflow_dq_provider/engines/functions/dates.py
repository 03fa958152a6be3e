"""Days: of a timestamp, as text, and as bounds. Nothing here depends on the session's zone or date format."""

from datetime import UTC, date, datetime, time

import sqlalchemy as sa

from airflow_dq_provider.engines.functions.text import as_text
from airflow_dq_provider.engines.names import exact
from airflow_dq_provider.engines.sql import Expr, Function, Spelled, cast
from airflow_dq_provider.engines.types import DATE, ColumnType, Kind

#: Of a text, a start (from 1) and a length.
substring = Function("SUBSTR({0}, {1}, {2})", hana="SUBSTRING({0}, {1}, {2})")

_plain_era = Function("{0}", duckdb="REPLACE({0}, '(BC)', 'BC')")
_utc_day = Function(
    "CAST({0} AT TIME ZONE 'UTC' AS DATE)",
    teradata="CAST({0} AS DATE AT 0)",
    hana="CAST({0} AS DATE)",
    bigquery="DATE({0})",
)
_counting = Function(
    "SELECT n AS {1} FROM GENERATE_SERIES(1, {0}) AS series (n)",
    teradata="SELECT day_of_calendar AS {1} FROM Sys_Calendar.CALENDAR WHERE day_of_calendar <= {0}",
    hana="SELECT ELEMENT_NUMBER AS {1} FROM SERIES_GENERATE_INTEGER(1, 0, {0})",
    bigquery="SELECT {1} FROM UNNEST(GENERATE_ARRAY(1, {0})) AS {1}",
)


def day_of(value: Expr, column_type: ColumnType) -> Expr:
    if column_type.kind is Kind.TIMESTAMPTZ:
        return _utc_day(value)
    return value if column_type.kind is Kind.DATE else cast(value, DATE)


def day_as_text(day: Expr) -> Expr:
    """Also `infinity`, `0044-03-15 BC` and HANA's `0000-00-00`."""
    return _plain_era(as_text(day, DATE))


def outside(value: Expr, column_type: ColumnType, first: date, end: date) -> Expr:
    """Whether a date or timestamp lies before the day `first`, or on or after the day `end`."""
    # DuckDB would convert the bounds to nanoseconds, which reach only from 1677 to 2262.
    if column_type.kind is Kind.DATE or column_type.native == "TIMESTAMP_NS":
        value, low, high = day_of(value, column_type), first, end
    else:
        zone = UTC if column_type.kind is Kind.TIMESTAMPTZ else None
        low, high = (datetime.combine(day, time(), zone) for day in (first, end))
    return sa.or_(value < low, value >= high)


def field(struct: Expr, name: str) -> Expr:
    return Spelled(lambda dialect, text: f"{text}.{dialect.quote(exact(name))}", struct)


def numbers(count: int) -> sa.FromClause:
    """A derived table whose column `dq_number` runs from 1 to `count`."""
    query = Spelled(lambda dialect: f"({_counting.spell(dialect, str(count), dialect.quote('dq_number'))})")
    return query.table_valued("dq_number", name="dq_numbers")
