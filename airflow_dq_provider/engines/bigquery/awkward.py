"""BigQuery's awkward table, and what its manual leaves open."""

from airflow_dq_provider.engines.base.awkward import Awkward, Doubt

_DAY = "DATE '2024-01-02'"
_NUMBERS = "(SELECT 1 AS `n` UNION ALL SELECT 2)"

AWKWARD = Awkward(
    key_type="STRING(20)",
    text_type="STRING COLLATE 'und:ci'",
    others={
        "doc": ("JSON", """JSON '{"a": 1}'"""),
        "place": ("GEOGRAPHY", "ST_GEOGPOINT(1, 2)"),
        "sizes": ("ARRAY<INT64>", "[1, 2]"),
    },
    options=" PARTITION BY DATETIME_TRUNC(`booked`, DAY) OPTIONS (require_partition_filter = TRUE)",
    doubts=[
        Doubt(
            "A variable counts as a partition filter",
            [
                f"DECLARE dq_var_days ARRAY<DATE>; SET dq_var_days = [{_DAY}]; SELECT COUNT(*) FROM {{table}} "
                "WHERE CAST(`booked` AS DATE) IN UNNEST(dq_var_days) OR `booked` IS NULL;"
            ],
            4,
        ),
        Doubt(
            "The planner takes IN over a query with a LIMIT, inside CASE",
            [
                f"SELECT SUM(CASE WHEN `n` IN (SELECT `n` FROM {_NUMBERS} ORDER BY `n` LIMIT 1) THEN 1 ELSE 0 END) "
                f"FROM {_NUMBERS}"
            ],
            1,
        ),
    ],
)
