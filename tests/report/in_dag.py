"""Runs an operator as a task of a DAG run."""

from types import SimpleNamespace

DAG_ID = "nightly"


def in_run(run_id, user=None, **context):
    """A task's context."""
    dag_run = SimpleNamespace(triggering_user_name=user)
    return {"run_id": run_id, "ti": SimpleNamespace(dag_id=DAG_ID), "dag_run": dag_run, **context}


def run_address(run_id):
    return f"/dags/{DAG_ID}/runs/{run_id}"


def run_page(run_id):
    return f"run?dag_id={DAG_ID}&run_id={run_id}"
