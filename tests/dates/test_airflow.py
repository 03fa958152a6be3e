"""The task group and the example DAG."""

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from airflow.sdk import DAG

from airflow_dq_provider.operators import PlanProfilesOperator, date_scan_group
from tests.dates.steps import banked_tables, create_tables
from tests.support.dags import run_dag


@pytest.mark.engines("duckdb")
def test_the_dag_maps_its_scans_and_sums_up_an_empty_plan_too(wh, airflow_db):
    def run():
        results = run_dag("dq_extreme_dates", conn_id=wh.conn_id, store_schema=wh.store, schemas=[wh.data])
        summary = results["date_scan.summary"]
        return len(results["date_scan.plan"]), summary["columns_scanned"], summary["findings"]

    create_tables(wh, *"abcd")
    assert run() == (3, 4, 4)
    assert run() == (0, 0, 4)
    assert banked_tables(wh) == list("abcd")


def test_the_group_hands_each_argument_to_its_task():
    arguments = {"include": "a*", "max_tables": 5, "time_budget": 60, "fail_on_new": True, "trigger_rule": "all_done"}
    group = date_scan_group("dates", dag=DAG("grouped"), conn_id="dwh", retries=2, **arguments)
    discover, plan, scan, summary = tasks = list(group)
    assert [task.task_id for task in tasks] == ["dates.discover", "dates.plan", "dates.scan", "dates.summary"]
    assert [task.upstream_task_ids for task in tasks[1:3]] == [{discover.task_id}, {plan.task_id}]
    # So it runs after an empty plan, but not where a branch skipped the whole group.
    assert (summary.upstream_task_ids, summary.trigger_rule) == (
        {plan.task_id, scan.task_id},
        "none_failed_min_one_success",
    )
    assert [task.retries for task in tasks] == [2] * 4
    assert [task.trigger_rule for task in tasks[:3]] == ["all_done", "all_success", "all_success"]
    assert (discover.include, plan.max_tables, summary.fail_on_new) == ("a*", 5, True)
    assert (scan.partial_kwargs["time_budget"], scan.partial_kwargs["conn_id"]) == (60, "dwh")
    with pytest.raises(TypeError, match="year_ahead"):
        date_scan_group(dag=DAG("misspelt"), year_ahead=1)


@pytest.mark.engines("duckdb")
def test_outside_a_dag_run_an_unresolved_output_is_explained(wh):
    with DAG("by_hand"):
        discover, plan, _, summary = date_scan_group(conn_id=wh.conn_id, store_schema=wh.store)
        profiles = wh.operator(PlanProfilesOperator, catalog=discover.output)
    for task in (plan, summary, profiles):
        with pytest.raises(AirflowFailException, match=r"pass what that task's execute\(\) returned"):
            task.execute({})
