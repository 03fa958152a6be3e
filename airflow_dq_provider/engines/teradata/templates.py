"""Teradata's SQL for each abstract function."""

from airflow_dq_provider.engines.base.dialect import Templates
from airflow_dq_provider.engines.teradata.times import clock_text, narrowed, parsed
from airflow_dq_provider.engines.teradata.zones import displacement
from airflow_dq_provider.sql.functions import comparisons, dates, statistics, text
from airflow_dq_provider.sql.types import Kind

_CLOCK = (
    "(CAST(EXTRACT(HOUR FROM {0}) * 60 + EXTRACT(MINUTE FROM {0}) AS BIGINT) * 60000000"
    " + CAST(CAST(EXTRACT(SECOND FROM {0}) AS DECIMAL(15, 6)) * 1000000 AS BIGINT))"
)
_INSTANT = "(CAST(CAST({0} AS DATE) - DATE '1970-01-01' AS BIGINT) * 86400000000 + " + _CLOCK + ")"
_NUMBER = "REGEXP_REPLACE(TO_CHAR({0}), '(?<![0-9])[.]', '0.', 1, 1, 'c')"  # TO_CHAR gives .5
# FROM_BYTES reads a signed number. The extra byte keeps it positive, and keeps its leading zeros.
_HEX = "SUBSTR(FROM_BYTES('01'XB || {0}, 'base16'), CHARACTER_LENGTH(FROM_BYTES('01'XB, 'base16')) + 1)"
# HASHROW is the only built-in digest. It ignores case and trailing blanks, which the code points keep.
_DIGEST = (
    "(TO_CHAR(CHARACTER_LENGTH({0})) || ':' || CAST(FROM_BYTES(HASHROW(CHAR2HEXINT({0})), 'base16') AS VARCHAR(9)))"
)
_SAMPLE = "(SELECT * FROM {0} SAMPLE {3}) AS {1}"
_UNLESS_EMPTY = "CASE WHEN CHARACTER_LENGTH({0}) = 0 THEN"


def _with_fraction(value: str, form: str) -> str:
    return f"TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR({value}, '{form}.FF6')))"


def _at(value: str, zone: str) -> str:
    return f"({value} AT TIME ZONE {displacement(zone[1:-1])})"


def _clock_in(value: str, zone: str) -> str:
    # By way of text, because a cast that drops the zone gives the session's clock.
    return parsed(clock_text(_at(value, zone)), Kind.TIMESTAMP)


def _instant_in(value: str, zone: str) -> str:
    as_utc = parsed(f"{clock_text(value)} || '+00:00'", Kind.TIMESTAMPTZ)

    def less_offset_at(moment: str) -> str:
        parts = (
            f"EXTRACT(TIMEZONE_{part} FROM {_at(moment, zone)}) * INTERVAL '1' {part}" for part in ("HOUR", "MINUTE")
        )
        return f"({as_utc} - {' - '.join(parts)})"

    # Twice, because the first guess can lie across a clock change.
    return as_utc if zone == "'UTC'" else less_offset_at(less_offset_at(as_utc))


def _replace(occurrence: int) -> str:
    # An empty result may come as NULL.
    return f"{_UNLESS_EMPTY} {{3}} ELSE COALESCE(REGEXP_REPLACE({{0}}, {{1}}, {{2}}, 1, {occurrence}, 'c'), '') END"


TEMPLATES: Templates = {
    comparisons.serialised: "CAST({0} AS VARCHAR(32000) CHARACTER SET UNICODE)",
    comparisons.bit_and: "BITAND({0}, {1})",
    dates.utc_day: "CAST({0} AS DATE AT 0)",
    dates.clock_in: _clock_in,
    dates.instant_in: _instant_in,
    dates.next_day: "({0} + 1)",
    dates.previous_day: "({0} - 1)",
    dates.whole_second: narrowed("{0}", Kind.TIMESTAMP, 0),
    dates.whole_millisecond: narrowed("{0}", Kind.TIMESTAMP, 3),
    dates.epoch[Kind.DATE]: "({0} - DATE '1970-01-01')",
    dates.epoch[Kind.TIME]: _CLOCK,
    dates.epoch[Kind.TIMESTAMP]: _INSTANT,
    dates.epoch[Kind.TIMESTAMPTZ]: lambda value: _INSTANT.format(_clock_in(value, "'UTC'")),
    statistics.truncated: "TRUNC({0}, {1})",
    statistics.number_series: "SELECT day_of_calendar AS {1} FROM Sys_Calendar.CALENDAR WHERE day_of_calendar <= {0}",
    statistics.table_sample: _SAMPLE,
    statistics.view_sample: _SAMPLE,
    text.length: "CHARACTER_LENGTH({0})",
    text.byte_length: "BYTES({0})",
    text.left: "SUBSTR({0}, 1, {1})",
    text.substring: "SUBSTR({0}, {1}, {2})",
    text.without_first_character: "SUBSTR({0}, 2)",
    text.without_trailing_blanks: "TRIM(TRAILING ' ' FROM {0})",
    text.without_padding: "TRIM(TRAILING ' ' FROM {0})",
    text.replace: "OREPLACE({0}, {1}, {2})",
    text.fingerprint: _DIGEST,
    text.to_text: "TRIM(CAST({0} AS VARCHAR(2000)))",
    # For these, that would follow the column's display format, or fail.
    text.to_text[Kind.TEXT]: "{0}",
    text.to_text[Kind.INTEGER]: "TO_CHAR({0})",
    text.to_text[Kind.DECIMAL]: _NUMBER,
    text.to_text[Kind.FLOAT]: _NUMBER,
    text.to_text[Kind.BYTES]: _HEX,
    text.to_text[Kind.BOOLEAN]: "CASE {0} WHEN 1 THEN 'true' WHEN 0 THEN 'false' END",
    text.to_text[Kind.DATE]: "TO_CHAR({0}, 'YYYY-MM-DD')",
    text.to_text[Kind.TIME]: _with_fraction("{0}", "HH24:MI:SS"),
    text.to_text[Kind.TIMESTAMP]: _with_fraction("{0}", "YYYY-MM-DD HH24:MI:SS"),
    text.to_text[Kind.TIMESTAMPTZ]: f"({_with_fraction('{0} AT TIME ZONE 0', 'YYYY-MM-DD HH24:MI:SS')} || '+00')",
    text.with_whole_zone: "({0} || ':00')",
    text.binary_collation: "({0} (CASESPECIFIC))",
    # The manual promises no result for the empty text.
    text.regex_matches: "(" + _UNLESS_EMPTY + " {2} ELSE REGEXP_INSTR({0}, {1}, 1, 1, 0, 'c') END > 0)",
    text.regex_replace_first: _replace(1),
    text.regex_replace_all: _replace(0),
}
