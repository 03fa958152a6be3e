"""Check the flights from New York in 2013. A bad record holds back the same aircraft's later flights.

Backfill it month by month, in any order, or trigger it without a logical date to check the whole year.
"""

from datetime import UTC, datetime

from airflow.sdk import DAG
from airflow.timetables.interval import CronDataIntervalTimetable

from airflow_dq_provider.operators import RuleCheckOperator

with DAG(
    "dq_flights",
    schedule=CronDataIntervalTimetable("0 0 1 * *", timezone="UTC"),
    start_date=datetime(2013, 1, 1, tzinfo=UTC),
    catchup=False,
    params={"conn_id": "dq_demo"},
    doc_md=__doc__,
    tags=["data quality"],
):
    RuleCheckOperator(
        task_id="check",
        conn_id="{{ params.conn_id }}",
        table="nyc.flights",
        key=["time_hour", "carrier", "flight"],
        time_column="time_hour",
        status_column="status",
        passed_status=1,
        hold_by=["tailnum"],
        rules=[
            {"id": "has_tailnum", "column": "tailnum", "check": "not_null"},
            {"id": "tailnum_form", "column": "tailnum", "check": "matches", "pattern": "N[0-9]{1,5}[A-Z]{0,2}"},
            {"id": "arrived", "violated_when": "dep_time IS NOT NULL AND arr_time IS NULL"},
            {"id": "delay_range", "column": "dep_delay", "check": "range", "min": -60, "max": 720},
        ],
    )
