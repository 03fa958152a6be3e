"""SAP HANA's SQL for each abstract function."""

from airflow_dq_provider.engines.base.dialect import Templates
from airflow_dq_provider.sql.functions import comparisons, dates, statistics, text
from airflow_dq_provider.sql.types import Kind

# From the date's fields, since DAYS_BETWEEN may fail on the empty date or follow the Julian calendar before 1582.
_YEAR = "(YEAR({0}) - CASE WHEN MONTH({0}) < 3 THEN 1 ELSE 0 END)"
_DAYS = (
    f"(365 * {_YEAR} + FLOOR({_YEAR} / 4) - FLOOR({_YEAR} / 100) + FLOOR({_YEAR} / 400)"
    " + FLOOR((153 * MOD(MONTH({0}) + 9, 12) + 2) / 5) + DAYOFMONTH({0}) - 719469)"
)
# The empty date is below every real one, and is not NULL.
_IS_EMPTY_DATE = "{0} < DATE '0001-01-01'"
_TIMESTAMP = (
    f"CASE WHEN {_IS_EMPTY_DATE} THEN '0000-00-00 00:00:00' "
    "ELSE TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_NVARCHAR({0}, 'YYYY-MM-DD HH24:MI:SS.FF7'))) END"
)
_DATE = f"CASE WHEN {_IS_EMPTY_DATE} THEN '0000-00-00' ELSE TO_NVARCHAR({{0}}, 'YYYY-MM-DD') END"
_SAMPLE = "(SELECT * FROM {0} WHERE RAND() < {3}) AS {1}"


def _replace(occurrence: str) -> str:
    return f"CASE WHEN LENGTH({{0}}) = 0 THEN {{3}} ELSE REPLACE_REGEXPR({{1}} IN {{0}} WITH {{2}} {occurrence}) END"


TEMPLATES: Templates = {
    comparisons.serialised: "TO_NVARCHAR({0})",
    comparisons.bit_and: "BITAND({0}, {1})",
    dates.utc_day: "CAST({0} AS DATE)",
    dates.clock_in: "UTCTOLOCAL({0}, {1}, 'platform')",
    dates.instant_in: "LOCALTOUTC({0}, {1}, 'platform')",
    dates.next_day: "ADD_DAYS({0}, 1)",
    dates.previous_day: "ADD_DAYS({0}, -1)",
    dates.next_second: "ADD_SECONDS({0}, 1)",
    dates.previous_second: "ADD_SECONDS({0}, -1)",
    dates.whole_second: "TO_TIMESTAMP(TO_NVARCHAR({0}, 'YYYY-MM-DD HH24:MI:SS'), 'YYYY-MM-DD HH24:MI:SS')",
    dates.epoch: "(CAST(" + _DAYS + " AS BIGINT) * 864000000000 + NANO100_BETWEEN(TO_DATE({0}), {0}))",
    dates.epoch[Kind.DATE]: _DAYS,
    dates.epoch[Kind.TIME]: "(CAST(HOUR({0}) * 3600 + MINUTE({0}) * 60 + SECOND({0}) AS BIGINT) * 10000000)",
    statistics.is_empty_date: f"({_IS_EMPTY_DATE})",
    statistics.truncated: "ROUND({0}, {1}, ROUND_DOWN)",
    statistics.float_digits: "TO_NVARCHAR({0})",
    statistics.number_series: "SELECT ELEMENT_NUMBER AS {1} FROM SERIES_GENERATE_INTEGER(1, 0, {0})",
    statistics.table_sample: _SAMPLE,
    statistics.view_sample: _SAMPLE,
    text.length: "LENGTH({0})",
    text.byte_length: "LENGTH({0})",
    text.byte_length[Kind.TEXT]: "LENGTH(TO_BINARY({0}))",
    text.left: "SUBSTRING({0}, 1, {1})",
    text.substring: "SUBSTRING({0}, {1}, {2})",
    text.without_first_character: "SUBSTRING({0}, 2)",
    text.without_trailing_blanks: "RTRIM({0}, ' ')",
    text.without_padding: "RTRIM({0})",
    text.replace: "REPLACE({0}, {1}, {2})",
    text.fingerprint: "BINTOHEX(HASH_MD5(TO_BINARY({0})))",
    text.to_text: "TO_NVARCHAR({0})",
    # For these, that would follow the session's formats, or fail.
    text.to_text[Kind.BYTES]: "BINTOHEX({0})",
    text.to_text[Kind.BOOLEAN]: "CASE WHEN {0} = TRUE THEN 'true' WHEN {0} = FALSE THEN 'false' END",
    text.to_text[Kind.DATE]: _DATE,
    text.to_text[Kind.TIME]: "TO_NVARCHAR({0}, 'HH24:MI:SS')",
    text.to_text[Kind.TIMESTAMP]: _TIMESTAMP,
    text.to_text[Kind.TIMESTAMPTZ]: f"({_TIMESTAMP} || '+00')",
    text.binary_collation: "{0}",
    # The manual promises no result for the empty text.
    text.regex_matches: "(LENGTH({0}) = 0 AND {2} = 1 OR LENGTH({0}) > 0 AND {0} LIKE_REGEXPR {1})",
    text.regex_replace_first: _replace("OCCURRENCE 1"),
    text.regex_replace_all: _replace("OCCURRENCE ALL"),
}
