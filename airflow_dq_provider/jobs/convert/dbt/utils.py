"""The tests of dbt-utils."""

from typing import Any

from airflow_dq_provider.jobs.convert.conversion import Unconvertible
from airflow_dq_provider.jobs.convert.dbt.builtin import orphans
from airflow_dq_provider.jobs.convert.dbt.checks import (
    Check,
    Rows,
    Translation,
    between,
    each_group,
    each_row,
    each_value,
    in_range,
    listed,
    repeats,
    value_list,
)
from airflow_dq_provider.jobs.convert.sql_text import enclosed, identifier

#: Each `datepart` in a unit of standard SQL.
_INTERVALS = {
    **{unit: (1, unit.upper()) for unit in ("second", "minute", "hour", "day", "month", "year")},
    "week": (7, "DAY"),
    "quarter": (3, "MONTH"),
}


def accepted_range(
    rows: Rows, column_name: str, min_value: Any = None, max_value: Any = None, inclusive: Any = True
) -> Check:
    return in_range(rows, column_name, min_value, max_value, not inclusive)


def expression_is_true(rows: Rows, expression: str, column_name: str | None = None) -> Check:
    return each_row(rows, "NOT " + enclosed(f"{column_name or ''} {expression}"), column_name)


def not_accepted_values(rows: Rows, column_name: str, values: Any, quote: Any = True) -> Check:
    sql, native = value_list(values, quote)
    return each_value(rows, f"{column_name} IN ({sql})", column_name, **(native and {**native, "negate": True}))


def not_empty_string(rows: Rows, column_name: str, trim_whitespace: Any = True) -> Check:
    return each_row(rows, f"TRIM({column_name}) = ''" if trim_whitespace else f"{column_name} = ''", column_name)


def unique_combination_of_columns(rows: Rows, combination_of_columns: Any, quote_columns: Any = False) -> Check:
    # Not `unique`, which skips a row with a NULL.
    return Check(None, repeats(rows, column_names(rows, combination_of_columns, quote_columns)))


def column_names(rows: Rows, names: Any, quote: Any) -> list[str]:
    return [identifier(str(name), True, rows.quote_mark) if quote else str(name) for name in listed(names, "columns")]


def relationships_where(
    rows: Rows, column_name: str, to: str, field: str, from_condition: str = "", to_condition: str = ""
) -> Check:
    return orphans(rows.narrowed(from_condition), column_name, to, field, to_condition)


def at_least_one(rows: Rows, column_name: str, group_by_columns: Any = None) -> Check:
    count = f"COUNT({column_name})"
    return each_group(rows, f"{count} > 0", group_by_columns, check="metric", sql=count, min=1)


def not_constant(rows: Rows, column_name: str, group_by_columns: Any = None) -> Check:
    return each_group(rows, f"COUNT(DISTINCT {column_name}) <> 1", group_by_columns)


def not_null_proportion(
    rows: Rows, column_name: str, at_least: Any, at_most: Any = 1, group_by_columns: Any = None
) -> Check:
    holds = between(f"COUNT({column_name})", f"{at_least} * COUNT(*)", f"{at_most} * COUNT(*)", False)
    return each_group(rows, holds, group_by_columns)


def recency(
    rows: Rows,
    field: str,
    datepart: str,
    interval: Any,
    ignore_time_component: Any = False,
    group_by_columns: Any = None,
) -> Check:
    # Not `freshness`, for which a DATE lasts to the end of its day.
    if datepart.lower() not in _INTERVALS or not str(interval).isdecimal():
        raise Unconvertible(f"{interval} {datepart} is not a whole number of {', '.join(_INTERVALS)}.")
    factor, unit = _INTERVALS[datepart.lower()]
    sides = [f"MAX({field})", f"CURRENT_TIMESTAMP - INTERVAL '{int(interval) * factor}' {unit}"]
    newest, limit = (f"CAST({side} AS DATE)" if ignore_time_component else side for side in sides)
    return each_group(rows, f"MAX({field}) IS NOT NULL AND {newest} >= {limit}", group_by_columns)


def _row_counts(rows: Rows, other: str, failures: str, fail_calc: str) -> Check:
    """Unlike the macros, which pass if one table is empty, it counts that as 0 rows."""
    counts = f"({rows.select('COUNT(*) AS n')}) a, (SELECT COUNT(*) AS n FROM {other}) b"
    return Check(None, f"SELECT {failures} FROM {counts}", fail_calc=fail_calc)


def equal_rowcount(rows: Rows, compare_model: str) -> Check:
    return _row_counts(rows, compare_model, "ABS(a.n - b.n)", "sum(coalesce(diff_count, 0))")


def fewer_rows_than(rows: Rows, compare_model: str) -> Check:
    failures = "CASE WHEN a.n > b.n THEN a.n - b.n WHEN a.n = b.n THEN 1 ELSE 0 END"
    return _row_counts(rows, compare_model, failures, "sum(coalesce(row_count_delta, 0))")


_ALL: list[Translation] = [
    accepted_range,
    at_least_one,
    equal_rowcount,
    expression_is_true,
    fewer_rows_than,
    not_accepted_values,
    not_constant,
    not_empty_string,
    not_null_proportion,
    recency,
    relationships_where,
    unique_combination_of_columns,
]
TESTS = {f"dbt_utils.{translation.__name__}": translation for translation in _ALL}
