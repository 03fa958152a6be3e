"""Keep one bitemporal customer history from three tables: one with no history, daily snapshots, and periods."""

from datetime import UTC, datetime

from airflow.sdk import DAG
from airflow.timetables.interval import CronDataIntervalTimetable

from airflow_dq_provider.operators import HistoryMergeOperator, skip_in_backfill

with DAG(
    "dq_history_merge",
    # `as_of` is the end of each run's interval.
    schedule=CronDataIntervalTimetable("0 0 * * *", timezone="UTC"),
    start_date=datetime(2024, 1, 1, tzinfo=UTC),
    catchup=False,
    # Loads must come in order: one whose `as_of` is before the last is refused.
    max_active_runs=1,
    params={"conn_id": "dq_demo"},
    doc_md=__doc__,
    tags=["data quality"],
):
    HistoryMergeOperator(
        task_id="merge",
        conn_id="{{ params.conn_id }}",
        key=["customer"],
        sources=[
            {"table": "dwh.address"},
            {"table": "dwh.rating", "snapshot": "loaded_on"},
            {"table": "dwh.contract", "period": ["starts_on", "ends_on"]},
        ],
        target={
            "table": "dwh.customer_history",
            "period": ["valid_from", "valid_to"],
            "system_period": ["known_from", "known_to"],
        },
        mode="extend",
        # dwh.address knows only today.
        pre_execute=skip_in_backfill,
    )
