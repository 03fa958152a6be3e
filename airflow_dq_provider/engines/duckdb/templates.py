"""DuckDB's SQL for each abstract function."""

from airflow_dq_provider.engines.base.dialect import Templates
from airflow_dq_provider.sql.functions import comparisons, dates, statistics, text
from airflow_dq_provider.sql.types import Kind

_SAMPLE = "{0} TABLESAMPLE BERNOULLI ({2} PERCENT) REPEATABLE (1)"
_STEPS = [step / statistics.PERCENTILES for step in range(statistics.PERCENTILES + 1)]

TEMPLATES: Templates = {
    comparisons.same: "({0} IS NOT DISTINCT FROM {1})",
    dates.plain_era: "REPLACE({0}, '(BC)', 'BC')",
    dates.epoch: "EPOCH_US({0})",
    # Without the cast, TIMESTAMP_S and TIMESTAMP_MS go by way of nanoseconds, which end in 2262.
    dates.epoch[Kind.TIMESTAMP]: "EPOCH_US(CAST({0} AS TIMESTAMP))",
    dates.epoch_nanoseconds: "EPOCH_NS({0})",
    statistics.is_nan: "ISNAN({0})",
    statistics.array_length: "LEN({0})",
    statistics.table_sample: _SAMPLE,
    statistics.view_sample: _SAMPLE,
    statistics.approximate_distinct: "APPROX_COUNT_DISTINCT({0})",
    statistics.approximate_percentiles: f"APPROX_QUANTILE({{0}}, {_STEPS})",
    statistics.approximate_top: "APPROX_TOP_K({0}, {1})",
    text.to_text[Kind.TIMESTAMPTZ]: "REPLACE(CAST({0} AT TIME ZONE 'UTC' AS TEXT) || '+00', 'ity+00', 'ity')",
    text.regex_matches: "REGEXP_MATCHES({0}, {1})",
}
