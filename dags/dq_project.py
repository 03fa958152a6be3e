"""Check every table of the project in the folder `project`, and say what is new."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from airflow.sdk import DAG
from airflow.timetables.interval import CronDataIntervalTimetable

from airflow_dq_provider.operators import SUMMARY, check_group


def tell(context: Any) -> None:
    """Stands in for any provider's notifier."""
    print(context["task"].render_template(SUMMARY, context))


with DAG(
    "dq_project",
    schedule=CronDataIntervalTimetable("0 3 * * *", timezone="UTC"),
    start_date=datetime(2024, 1, 1, tzinfo=UTC),
    catchup=False,
    params={"conn_id": "dq_demo"},
    doc_md=__doc__,
    tags=["data quality"],
):
    check_group(project=Path(__file__).parent / "project", conn_id="{{ params.conn_id }}", on_news=tell)
