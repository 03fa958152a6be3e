"""Each night, scan the date columns that are due for values such as 9999-01-01. The bank is `dq_extreme_dates`."""

from datetime import UTC, datetime, timedelta

from airflow.sdk import DAG
from airflow.timetables.interval import CronDataIntervalTimetable

from airflow_dq_provider.operators import date_scan_group, skip_in_backfill

with DAG(
    "dq_extreme_dates",
    schedule=CronDataIntervalTimetable("0 1 * * *", timezone="UTC"),
    start_date=datetime(2024, 1, 1, tzinfo=UTC),
    catchup=False,
    max_active_runs=1,
    params={"conn_id": "dq_demo", "store_schema": "dq", "schemas": ["hr"], "refresh_days": 150},
    doc_md=__doc__,
    tags=["data quality"],
):
    date_scan_group(
        conn_id="{{ params.conn_id }}",
        store_schema="{{ params.store_schema }}",
        schemas="{{ params.schemas }}",
        name_patterns=["*_dt"],
        refresh_days="{{ params.refresh_days }}",
        chunks=3,
        # What does not fit into the night stays due for the next one.
        time_budget=timedelta(hours=4),
        pre_execute=skip_in_backfill,
    )
