"""The tests of dbt-expectations. Their `row_condition` is already in `rows`."""

from functools import partial
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import Unconvertible
from airflow_dq_provider.jobs.convert.dbt import builtin
from airflow_dq_provider.jobs.convert.dbt.checks import (
    Check,
    Rows,
    Translation,
    between,
    each_group,
    each_row,
    in_range,
    listed,
    numeric_limits,
    repeats,
    value_list,
)
from airflow_dq_provider.jobs.convert.dbt.utils import column_names
from airflow_dq_provider.jobs.convert.sql_text import is_column

PACKAGE = "dbt_expectations"
#: By dbt's adapter: the package's own match, where it takes NULL for a mismatch.
_MATCHES = {"postgres": "COALESCE({column} ~{any_case} '{regex}', FALSE)"}
_IGNORED_ROWS = {"all_values_are_missing": " OR ", "any_value_is_missing": " AND "}


def _null(rows: Rows, column_name: str) -> Check:
    return each_row(rows, f"{column_name} IS NOT NULL", column_name, check="is_null")


def _between(
    rows: Rows, column_name: str, min_value: Any = None, max_value: Any = None, strictly: Any = False
) -> Check:
    return in_range(rows, column_name, min_value, max_value, strictly)


def _in_set(rows: Rows, column_name: str, value_set: Any, quote_values: Any = True) -> Check:
    # Unlike accepted_values, it fails NULL.
    sql, _ = value_list(value_set, quote_values)
    return each_row(rows, f"{column_name} IS NULL OR {column_name} NOT IN ({sql})", column_name)


def _not_in_set(rows: Rows, column_name: str, value_set: Any, quote_values: Any = True) -> Check:
    sql, native = value_list(value_set, quote_values)
    return each_row(rows, f"{column_name} IN ({sql})", column_name, **(native and {**native, "negate": True}))


def _lengths(
    rows: Rows, column_name: str, min_value: Any = None, max_value: Any = None, strictly: Any = False
) -> Check:
    limits = numeric_limits(min_value, max_value, strictly)
    bad = f"NOT ({between(f'LENGTH({column_name})', min_value, max_value, strictly)})"
    return each_row(rows, bad, column_name, **(limits and {"check": "length", **limits}))


def _length(rows: Rows, column_name: str, value: Any) -> Check:
    return _lengths(rows, column_name, value, value)


def _regex(negate: bool, rows: Rows, column_name: str, regex: str, is_raw: Any = False, flags: str = "") -> Check:
    if flags not in ("", "i", "c"):
        raise Unconvertible(f"Of the flags {flags!r}, only i and c have a translation.")
    if template := _MATCHES.get(rows.adapter or ""):
        match = template.format(column=column_name, any_case="*" * (flags == "i"), regex=regex)
        return each_row(rows, match if negate else f"NOT {match}", column_name)
    if not is_column(column_name):
        raise Unconvertible("A pattern needs a column, not an expression.")
    if not (rows.adapter or negate):
        rows.differences.append("NULL passes, but fails dbt's test on PostgreSQL. Give --adapter.")
    if "\\\\" in regex and not is_raw:
        rows.differences.append("Two backslashes match one, while the warehouse may have read them as an escape.")
    rule = {"column": column_name, "check": "contains", "pattern": regex.replace("''", "'"), "where": rows.where}
    return Check(rule | {"negate": negate or None, "ignore_case": flags == "i" or None}, None, counts_rows=True)


def _like(fails: str, rows: Rows, column_name: str, like_pattern: str) -> Check:
    return each_row(rows, f"{column_name} {fails} '{like_pattern}'", column_name)


def _greater(rows: Rows, column_A: str, column_B: str, or_equal: Any = False) -> Check:
    return each_row(rows, f"NOT ({column_A} {'>=' if or_equal else '>'} {column_B})", column_A)


def _equal(rows: Rows, column_A: str, column_B: str) -> Check:
    return each_row(rows, f"NOT ({column_A} = {column_B})", column_A)


def _compound_unique(
    rows: Rows, column_list: Any, quote_columns: Any = False, ignore_row_if: str = "all_values_are_missing"
) -> Check:
    if ignore_row_if not in _IGNORED_ROWS:
        raise Unconvertible(f"`ignore_row_if` is one of {', '.join(_IGNORED_ROWS)}.")
    columns = column_names(rows, column_list, quote_columns)
    return Check(None, repeats(rows, columns, _IGNORED_ROWS[ignore_row_if].join(f"{c} IS NOT NULL" for c in columns)))


def _row_count(
    rows: Rows, min_value: Any = None, max_value: Any = None, group_by: Any = None, strictly: Any = False
) -> Check:
    limits = numeric_limits(min_value, max_value, strictly)
    holds = between("COUNT(*)", min_value, max_value, strictly)
    return each_group(rows, holds, group_by, **(limits and {"check": "row_count", **limits}))


def _row_count_is(rows: Rows, value: Any, group_by: Any = None) -> Check:
    return _row_count(rows, value, value, group_by)


def _aggregate(
    function: str,
    rows: Rows,
    column_name: str,
    min_value: Any = None,
    max_value: Any = None,
    group_by: Any = None,
    strictly: Any = False,
) -> Check:
    sql, limits = f"{function}({column_name})", numeric_limits(min_value, max_value, strictly)
    # A NULL passes in dbt and fails a metric.
    native = limits and {"check": "metric", "sql": f"COALESCE({sql}, {min(limits.values())})", **limits}
    return each_group(rows, between(sql, min_value, max_value, strictly), group_by, **native)


def _distinct(op: str, rows: Rows, column_name: str, value: Any, group_by: Any = None) -> Check:
    return each_group(rows, f"COUNT(DISTINCT {column_name}) {op} {value}", group_by)


def _has_columns(rows: Rows, column_list: Any, transform: str = "upper") -> Check:
    return Check({"check": "schema", "columns": list(map(str, listed(column_list, "column_list")))}, None)


def _exists(rows: Rows, column_name: str, transform: str = "upper") -> Check:
    return _has_columns(rows, [column_name])


_BY_NAME: dict[str, Translation] = {
    "column_values_to_not_be_null": builtin.not_null,
    "column_values_to_be_null": _null,
    "column_values_to_be_unique": builtin.unique,
    "column_values_to_be_between": _between,
    "column_values_to_be_in_set": _in_set,
    "column_values_to_not_be_in_set": _not_in_set,
    "column_value_lengths_to_be_between": _lengths,
    "column_value_lengths_to_equal": _length,
    "column_values_to_match_regex": partial(_regex, False),
    "column_values_to_not_match_regex": partial(_regex, True),
    "column_values_to_match_like_pattern": partial(_like, "NOT LIKE"),
    "column_values_to_not_match_like_pattern": partial(_like, "LIKE"),
    "column_pair_values_A_to_be_greater_than_B": _greater,
    "column_pair_values_to_be_equal": _equal,
    "compound_columns_to_be_unique": _compound_unique,
    "table_row_count_to_be_between": _row_count,
    "table_row_count_to_equal": _row_count_is,
    "column_mean_to_be_between": partial(_aggregate, "AVG"),
    "column_sum_to_be_between": partial(_aggregate, "SUM"),
    "column_min_to_be_between": partial(_aggregate, "MIN"),
    "column_max_to_be_between": partial(_aggregate, "MAX"),
    "column_distinct_count_to_equal": partial(_distinct, "="),
    "column_distinct_count_to_be_greater_than": partial(_distinct, ">"),
    "column_distinct_count_to_be_less_than": partial(_distinct, "<"),
    "column_to_exist": _exists,
    "table_columns_to_contain_set": _has_columns,
}
TESTS = {f"{PACKAGE}.expect_{name}": translation for name, translation in _BY_NAME.items()}
