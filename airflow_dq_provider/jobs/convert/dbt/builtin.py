"""dbt's four generic tests. Here and for the packages, a function takes the arguments of the macro."""

from dataclasses import replace
from typing import Any

from airflow_dq_provider.jobs.convert.dbt.checks import (
    Check,
    Rows,
    Translation,
    each_row,
    each_value,
    repeats,
    value_list,
)
from airflow_dq_provider.jobs.convert.sql_text import both, count_of, is_column, select


def not_null(rows: Rows, column_name: str) -> Check:
    return each_row(rows, f"{column_name} IS NULL", column_name, check="not_null")


def unique(rows: Rows, column_name: str) -> Check:
    rule = {"column": column_name, "check": "unique", "where": rows.where} if is_column(column_name) else None
    return Check(rule, repeats(rows, [column_name], f"{column_name} IS NOT NULL"))


def accepted_values(rows: Rows, column_name: str, values: Any, quote: Any = True) -> Check:
    sql, native = value_list(values, quote)
    return each_value(rows, f"{column_name} NOT IN ({sql})", column_name, **native)


def orphans(rows: Rows, column: str, to: str, field: str, to_condition: str | None = None) -> Check:
    children = rows.select(f"{column} AS dq_child", f"{column} IS NOT NULL")
    parents = select(f"{field} AS dq_parent", to, both(to_condition))
    missing = f"NOT EXISTS (SELECT 1 FROM ({parents}) dq_parents WHERE dq_parent = dq_child)"
    count = Check(None, f"{count_of(children)} WHERE {missing}")
    if not is_column(column):
        return count
    native: dict[str, Any] = {"check": "in_query", "query": parents}
    if is_column(field) and not to_condition and not to.startswith("("):
        native = {"check": "references", "ref_table": to, "ref_columns": [field]}
    return replace(count, rule={"column": column, **native, "where": rows.where}, counts_rows=True)


def relationships(rows: Rows, column_name: str, to: str, field: str) -> Check:
    return orphans(rows, column_name, to, field)


TESTS: dict[str, Translation] = {
    "not_null": not_null,
    "unique": unique,
    "accepted_values": accepted_values,
    "relationships": relationships,
}
