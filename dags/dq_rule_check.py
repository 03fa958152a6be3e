"""Check each day's orders. A bad order holds back its customer's later ones until it is corrected."""

from datetime import UTC, datetime
from pathlib import Path

from airflow.sdk import DAG
from airflow.timetables.interval import CronDataIntervalTimetable

from airflow_dq_provider.operators import RuleCheckOperator

with DAG(
    "dq_rule_check",
    # A plain cron string would give each run an empty interval, and so the whole table.
    schedule=CronDataIntervalTimetable("0 0 * * *", timezone="UTC"),
    start_date=datetime(2024, 1, 1, tzinfo=UTC),
    catchup=False,
    params={"conn_id": "dq_demo"},
    doc_md=__doc__,
    tags=["data quality"],
):
    RuleCheckOperator(
        task_id="check",
        conn_id="{{ params.conn_id }}",
        table="sales.orders",
        key=["order_id"],
        rules_file=str(Path(__file__).parent / "rules" / "orders.yaml"),
        time_column="ordered_at",
        status_column="status",
        passed_status=1,
        hold_by=["customer"],
    )
