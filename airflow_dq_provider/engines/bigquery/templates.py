"""BigQuery's SQL for each abstract function."""

from airflow_dq_provider.engines.base.dialect import Templates
from airflow_dq_provider.sql.functions import comparisons, conversions, dates, statistics, text
from airflow_dq_provider.sql.types import Kind

_AS_JSON = "IF({0} IS NULL, NULL, TO_JSON_STRING({0}))"

TEMPLATES: Templates = {
    # Outer joins and EXISTS need a plain equality.
    comparisons.same: "(TO_JSON_STRING({0}) = TO_JSON_STRING({1}))",
    comparisons.unchanged: "({0} IS NOT DISTINCT FROM {1})",
    comparisons.serialised: "TO_JSON_STRING({0})",
    # A table stores a NULL array as an empty one.
    comparisons.serialised[Kind.ARRAY]: "TO_JSON_STRING(COALESCE({0}, []))",
    comparisons.has_value[Kind.ARRAY]: "(COALESCE(ARRAY_LENGTH({0}), 0) > 0)",
    comparisons.bit_and: "({0} & {1})",
    # CAST takes no scale, so only the column rounds.
    conversions.at_scale: "ROUND({0}, {1})",
    dates.utc_day: "DATE({0}, 'UTC')",
    dates.is_since: "({0} >= {1})",
    dates.is_among: "({0} IN UNNEST({1}))",
    dates.clock_in: "DATETIME({0}, {1})",
    dates.instant_in: "TIMESTAMP({0}, {1})",
    dates.next_day: "DATE_ADD({0}, INTERVAL 1 DAY)",
    dates.previous_day: "DATE_SUB({0}, INTERVAL 1 DAY)",
    dates.next_second: "DATETIME_ADD({0}, INTERVAL 1 SECOND)",
    dates.previous_second: "DATETIME_SUB({0}, INTERVAL 1 SECOND)",
    dates.whole_second: "DATETIME_TRUNC({0}, SECOND)",
    dates.epoch[Kind.DATE]: "UNIX_DATE({0})",
    dates.epoch[Kind.TIME]: "TIME_DIFF({0}, TIME '00:00:00', MICROSECOND)",
    dates.epoch[Kind.TIMESTAMP]: "UNIX_MICROS(TIMESTAMP({0}, 'UTC'))",
    dates.epoch[Kind.TIMESTAMPTZ]: "UNIX_MICROS({0})",
    statistics.is_nan: "IS_NAN({0})",
    statistics.is_infinity: "(IS_INF({0}) AND {0} > 0)",
    statistics.is_minus_infinity: "(IS_INF({0}) AND {0} < 0)",
    statistics.truncated: "TRUNC({0}, {1})",
    statistics.number_series: "SELECT {1} FROM UNNEST(GENERATE_ARRAY(1, {0})) AS {1}",
    statistics.array_length: "ARRAY_LENGTH({0})",
    statistics.table_sample: "{0} AS {1} TABLESAMPLE SYSTEM ({2} PERCENT)",
    statistics.view_sample: "(SELECT * FROM {0} WHERE RAND() < {3}) AS {1}",
    statistics.approximate_distinct: "APPROX_COUNT_DISTINCT({0})",
    statistics.approximate_percentiles: f"APPROX_QUANTILES({{0}}, {statistics.PERCENTILES})",
    statistics.approximate_top: "APPROX_TOP_COUNT({0}, {1})",
    text.length: "LENGTH({0})",
    text.byte_length: "BYTE_LENGTH({0})",
    text.left: "SUBSTR({0}, 1, {1})",
    text.substring: "SUBSTR({0}, {1}, {2})",
    text.without_first_character: "SUBSTR({0}, 2)",
    text.without_trailing_blanks: "RTRIM({0}, ' ')",
    text.replace: "REPLACE({0}, {1}, {2})",
    text.like: "({0} LIKE {1})",
    text.fingerprint: "TO_HEX(MD5({0}))",
    text.to_text: "CAST({0} AS STRING)",
    text.to_text[Kind.TIMESTAMPTZ]: "STRING({0}, 'UTC')",
    text.to_text[Kind.BYTES]: "TO_HEX({0})",
    text.to_text[Kind.ARRAY]: _AS_JSON,
    text.to_text[Kind.OPAQUE]: _AS_JSON,
    text.collated: "COLLATE({0}, {1})",
    text.binary_collation: "COLLATE({0}, '')",
    text.regex_matches: "REGEXP_CONTAINS({0}, {1})",
    # It replaces every match, so the dialect's `replacement` leaves this only patterns that can match once.
    text.regex_replace_first: "REGEXP_REPLACE({0}, {1}, {2})",
    text.regex_replace_all: "REGEXP_REPLACE({0}, {1}, {2})",
}
