"""PostgreSQL's SQL for each abstract function."""

from airflow_dq_provider.engines.base.dialect import Templates
from airflow_dq_provider.sql.functions import comparisons, dates, statistics, text
from airflow_dq_provider.sql.types import Kind

# JSON writes dates in ISO form under any date style.
_ISO = """TRANSLATE(CAST(TO_JSON({}) AS TEXT), 'T"', ' ')"""
_IN_UTC = _ISO.format("CAST({0} AS TIMESTAMPTZ) AT TIME ZONE 'UTC'")
# Nothing converts the times inside an array, a range or a row. An array's items are evaluated in order, so the
# settings are changed for this one cast and put back.
_UNDER_UTC = (
    "(ARRAY[set_config('dq.zone', current_setting('TimeZone'), true), set_config('TimeZone', 'UTC', true), "
    "set_config('dq.style', current_setting('DateStyle'), true), set_config('DateStyle', 'ISO', true), {0}, "
    "set_config('TimeZone', current_setting('dq.zone'), true), "
    "set_config('DateStyle', current_setting('dq.style'), true)])[5]"
)
_MICROSECONDS = "(EXTRACT(EPOCH FROM {0}) * 1000000)"
# Floats are quicker than decimals, and within 2^32 seconds of 1970 they round to the right microsecond.
_QUICK_MICROSECONDS = (
    "(CASE WHEN {0} BETWEEN '1840-01-01' AND '2100-01-01' THEN CAST(DATE_PART('epoch', {0}) * 1000000 AS BIGINT) "
    f"ELSE CAST({_MICROSECONDS} AS BIGINT) END)"
)

TEMPLATES: Templates = {
    # It can hash arrays for a join, but not IS NOT DISTINCT FROM. The second item turns a domain into its base type.
    comparisons.same: "(ARRAY[{0}, NULL] = ARRAY[{1}, NULL])",
    comparisons.skipping_others: "{0} FILTER (WHERE {1})",
    dates.epoch: _MICROSECONDS,
    dates.epoch[Kind.TIMESTAMP]: _QUICK_MICROSECONDS,
    dates.epoch[Kind.TIMESTAMPTZ]: _QUICK_MICROSECONDS,
    statistics.is_nan: "({0} = 'NaN')",
    statistics.array_length: "CARDINALITY({0})",
    statistics.table_sample: "{0} TABLESAMPLE BERNOULLI ({2}) REPEATABLE (1)",
    statistics.view_sample: "(SELECT * FROM {0} WHERE RANDOM() < {3}) AS {1}",
    text.to_text[Kind.DATE]: _ISO.format("CAST({0} AS DATE)"),
    text.to_text[Kind.TIMESTAMP]: _ISO.format("CAST({0} AS TIMESTAMP)"),
    text.to_text[Kind.TIMESTAMPTZ]: f"REPLACE(REPLACE({_IN_UTC} || '+00', ' BC+00', '+00 BC'), 'ity+00', 'ity')",
    text.under_utc: _UNDER_UTC,
    # CAST would add /32 to an address.
    text.as_shown: "(CASE WHEN {1} IS NOT NULL THEN CONCAT({1}) END)",
    text.regex_matches: "({0} ~ {1})",
}
