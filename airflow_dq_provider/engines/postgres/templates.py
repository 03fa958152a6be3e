"""PostgreSQL's SQL for each abstract function."""

from airflow_dq_provider.engines.base.dialect import Templates
from airflow_dq_provider.sql.functions import comparisons, dates, statistics, text

TEMPLATES: Templates = {
    # It can hash arrays for a join, but not IS NOT DISTINCT FROM. The second item turns a domain into its base type.
    comparisons.same: "(ARRAY[{0}, NULL] = ARRAY[{1}, NULL])",
    dates.epoch: "(EXTRACT(EPOCH FROM {0}) * 1000000)",
    statistics.is_nan: "({0} = 'NaN')",
    statistics.array_length: "CARDINALITY({0})",
    statistics.table_sample: "{0} TABLESAMPLE BERNOULLI ({2}) REPEATABLE (1)",
    statistics.view_sample: "(SELECT * FROM {0} WHERE RANDOM() < {3}) AS {1}",
    text.regex_matches: "({0} ~ {1})",
}
