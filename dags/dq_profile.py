"""Each night, profile every table of some schemas. The results are in `dq_profiles` and `dq_profile_drift`."""

from datetime import UTC, datetime

from airflow.sdk import DAG
from airflow.timetables.interval import CronDataIntervalTimetable

from airflow_dq_provider.operators import (
    DiscoverCatalogOperator,
    PlanProfilesOperator,
    ProfileTableOperator,
    skip_in_backfill,
)

with DAG(
    "dq_profile",
    schedule=CronDataIntervalTimetable("0 3 * * *", timezone="UTC"),
    start_date=datetime(2024, 1, 1, tzinfo=UTC),
    catchup=False,
    params={"conn_id": "dq_demo", "store_schema": "dq", "schemas": ["shop"], "fail_on_drift": False},
    default_args={"conn_id": "{{ params.conn_id }}", "store_schema": "{{ params.store_schema }}"},
    doc_md=__doc__,
    tags=["data quality"],
):
    catalog = DiscoverCatalogOperator(task_id="discover", schemas="{{ params.schemas }}", pre_execute=skip_in_backfill)
    tables = PlanProfilesOperator(task_id="plan", catalog=catalog.output)
    ProfileTableOperator.partial(
        task_id="profile",
        fail_on_drift="{{ params.fail_on_drift }}",
        map_index_template="{{ task.table }}",
        max_active_tis_per_dag=4,
    ).expand(table=tables.output)
