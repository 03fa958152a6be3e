"""Runs an operator as a task of a DAG run."""

from contextlib import nullcontext, suppress
from types import SimpleNamespace

from airflow.sdk import DAG

from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.orders import day


def run_id_of(on, kind="scheduled"):
    return f"{kind}__{day(on).isoformat()}"


def run_task(
    wh, on, kind="scheduled", dag_id="sales", may_fail=False, index=None, operator=RuleCheckOperator, **arguments
):
    """For the day `on` of January 2024. A manual run has no interval. `index` is that of a mapped task."""
    with DAG(dag_id):
        task = wh.operator(operator, **{"task_id": "check", **arguments})
    interval = {"logical_date": day(on), "data_interval_start": day(on), "data_interval_end": day(on + 1)}
    mapped = {} if index is None else {"ti": SimpleNamespace(map_index=index, xcom_push=lambda **_: None)}
    with suppress(Exception) if may_fail else nullcontext():
        return task.execute({"run_id": run_id_of(on, kind), **mapped, **({} if kind == "manual" else interval)})
