"""Steps between inclusive and exclusive ends, and the text form of values that `=` cannot compare."""

import re

from airflow_dq_provider.engines.sql import Function
from airflow_dq_provider.engines.types import ColumnType

next_day = Function("({0} + 1)", hana="ADD_DAYS({0}, 1)", bigquery="DATE_ADD({0}, INTERVAL 1 DAY)")
previous_day = Function("({0} - 1)", hana="ADD_DAYS({0}, -1)", bigquery="DATE_SUB({0}, INTERVAL 1 DAY)")

# These take timestamps without a zone.
next_second = Function(
    "({0} + INTERVAL '1' SECOND)", hana="ADD_SECONDS({0}, 1)", bigquery="DATETIME_ADD({0}, INTERVAL 1 SECOND)"
)
previous_second = Function(
    "({0} - INTERVAL '1' SECOND)", hana="ADD_SECONDS({0}, -1)", bigquery="DATETIME_SUB({0}, INTERVAL 1 SECOND)"
)
#: Drops the fraction. Teradata refuses a cast to fewer digits, so it and HANA go by way of text.
whole_second = Function(
    "DATE_TRUNC('second', {0})",
    teradata="CAST(SUBSTR(CAST({0} AS VARCHAR(26)), 1, 19) AS TIMESTAMP(0))",
    hana="TO_TIMESTAMP(TO_NVARCHAR({0}, 'YYYY-MM-DD HH24:MI:SS'), 'YYYY-MM-DD HH24:MI:SS')",
    bigquery="DATETIME_TRUNC({0}, SECOND)",
)
#: HANA and BigQuery have no type that ends at milliseconds.
whole_millisecond = Function(
    "DATE_TRUNC('millisecond', {0})", teradata="CAST(SUBSTR(CAST({0} AS VARCHAR(26)), 1, 23) AS TIMESTAMP(3))"
)

#: NULL equals NULL, and NaN equals NaN. Unlike `logic.same` it is never joined on, so it can be the quickest form.
unchanged = Function(
    "({0} = {1} OR {0} IS NULL AND {1} IS NULL)",
    **dict.fromkeys(["duckdb", "postgres", "bigquery"], "({0} IS NOT DISTINCT FROM {1})"),
)
#: An array, struct or document as text, to tell whether it changed from one period to the next.
serialised = Function(
    "CAST({0} AS TEXT)",
    teradata="CAST({0} AS VARCHAR(32000) CHARACTER SET UNICODE)",
    hana="TO_NVARCHAR({0})",
    bigquery="TO_JSON_STRING({0})",
)

_DIGITS_BY_NAME = {"SECONDDATE": 0, "TIMESTAMP_S": 0, "TIMESTAMP_MS": 3}


def fraction_digits(timestamp: ColumnType) -> int:
    """How many digits of a second the type holds."""
    native = timestamp.native or ""
    declared = re.search(r"\((\d)\)", native)
    return int(declared[1]) if declared else _DIGITS_BY_NAME.get(native, 6)
