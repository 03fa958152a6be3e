"""Comparisons that involve NULL or NaN, and bit tests."""

from airflow_dq_provider.engines.sql import Function

#: Equality under which NULL equals NULL. PostgreSQL can hash arrays for a join, but not IS NOT DISTINCT FROM.
#: The second item turns a domain into its base type.
#: BigQuery's outer joins and EXISTS need a plain equality.
same = Function(
    "({0} = {1} OR {0} IS NULL AND {1} IS NULL)",
    duckdb="({0} IS NOT DISTINCT FROM {1})",
    postgres="(ARRAY[{0}, NULL] = ARRAY[{1}, NULL])",
    bigquery="(TO_JSON_STRING({0}) = TO_JSON_STRING({1}))",
)
#: Only for engines with `Dialect.nan_is_ordered`.
is_nan = Function("({0} = 'NaN')", duckdb="ISNAN({0})")
bit_and = Function("({0} & {1})", teradata="BITAND({0}, {1})", hana="BITAND({0}, {1})")
