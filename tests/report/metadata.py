"""Rows in Airflow's own database, as its scheduler would leave them."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa


@contextmanager
def known_to_airflow(dag_id, run_id, task_id):
    """A DAG whose next run is tomorrow, with a running task. Yields a function that updates one of their tables."""
    from airflow.models import DagModel, DagRun, TaskInstance
    from airflow.models.dagbundle import DagBundleModel
    from airflow.utils.session import create_session

    tables = {model.__tablename__: model.__table__ for model in (DagModel, DagRun, TaskInstance)}
    now = datetime.now(UTC)
    dag = {
        "bundle_name": dag_id,
        "is_paused": False,
        "is_stale": False,
        "next_dagrun_create_after": now + timedelta(days=1),
    }
    limits = {"max_active_tasks": 1, "max_consecutive_failed_dag_runs": 0, "has_task_concurrency_limits": False}
    limits |= {"timetable_type": "cron"} if "timetable_type" in tables["dag"].c else {}
    task = {"task_id": task_id, "run_id": run_id}
    rows = {
        "dag": dag | limits,
        "dag_run": {"run_id": run_id, "run_type": "scheduled", "run_after": now - timedelta(hours=1)},
        "task_instance": task | {"map_index": -1, "state": "running", "pool": "default_pool"},
    }
    with create_session() as session:
        session.execute(sa.insert(DagBundleModel.__table__).values(name=dag_id))
        for name, row in rows.items():
            session.execute(sa.insert(tables[name]).values(dag_id=dag_id, **row))

    def update(name, **values):
        with create_session() as session:
            session.execute(sa.update(tables[name]).where(tables[name].c.dag_id == dag_id).values(values))

    yield update
    with create_session() as session:
        for table in reversed(tables.values()):
            session.execute(sa.delete(table).where(table.c.dag_id == dag_id))
