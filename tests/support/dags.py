"""Runs the example DAGs through real Airflow. Needs the `airflow_db` fixture."""

from pathlib import Path

from airflow_dq_provider.version_compat import dag_bag, prepare_dag_test, task_results

DAGS = Path(__file__).parents[2] / "dags"


def run_dag(dag_id, logical_date=None, folder=DAGS, **conf):
    """Returns each task's result, after making sure that the run had tasks and that all succeeded."""
    bag = dag_bag(folder / f"{dag_id}.py")
    assert not bag.import_errors
    prepare_dag_test(bag)
    run = bag.dags[dag_id].test(logical_date=logical_date, run_conf=conf)
    tasks = run.get_task_instances()
    assert tasks
    assert run.state == "success", {task.task_id: task.state for task in tasks}
    return task_results(tasks)
