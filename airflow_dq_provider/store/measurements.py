"""What table rules measured, and the sample values of counted checks."""

from airflow_dq_provider.sql.types import DOCUMENT, FLOAT, INTEGER, NAME, TEXT, TIMESTAMP
from airflow_dq_provider.store.rules import LABELS, SOURCE
from airflow_dq_provider.store.run_log import last_try_view
from airflow_dq_provider.store.schema import StoreTable

_RULE = dict.fromkeys(["dq_run_id", "schema_name", "table_name", "rule_id"], NAME)

MEASUREMENT_LOG = StoreTable(
    "dq_measurement_log",
    {
        **_RULE,
        "group_value": TEXT,
        **dict.fromkeys(["window_start", "window_end"], TIMESTAMP),
        **dict.fromkeys(["observed", "expected_min", "expected_max"], FLOAT),
        **dict.fromkeys(["outcome", "severity", "series"], NAME),
        **dict.fromkeys(["reason", "description"], TEXT),
        "rule_text": DOCUMENT,
        "logged_at": TIMESTAMP,
        **LABELS,
        **SOURCE,
    },
    index=["dq_run_id"],
)
MEASUREMENTS = last_try_view("dq_measurements", MEASUREMENT_LOG)

SAMPLE_LOG = StoreTable(
    "dq_rule_sample_log",
    {**_RULE, "sample_number": INTEGER, "sample_value": TEXT, "logged_at": TIMESTAMP},
    index=["dq_run_id"],
)
SAMPLES = last_try_view("dq_rule_samples", SAMPLE_LOG)

ALL = (MEASUREMENT_LOG, MEASUREMENTS, SAMPLE_LOG, SAMPLES)
