"""What Airflow 3.1 needs beyond the names in `airflow.providers.common.compat.sdk`."""

import re
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

_RELEASE = tuple(map(int, re.findall(r"\d+", version("apache-airflow-core"))[:3]))
AIRFLOW_V_3_1_1_PLUS = _RELEASE >= (3, 1, 1)
AIRFLOW_V_3_2_PLUS = _RELEASE >= (3, 2, 0)


def allow_stored_connections() -> None:
    """Let hooks read the metadata database's connections, in the API server and the `dq` command.

    From 3.1.1 on, Airflow does so itself in any process that says it is a server.
    """
    if not AIRFLOW_V_3_1_1_PLUS:
        from airflow import secrets

        secrets.DEFAULT_SECRETS_SEARCH_PATH_WORKERS = secrets.DEFAULT_SECRETS_SEARCH_PATH


def dag_bag(path: Path) -> Any:
    """The DAGs of a file or a folder, parsed as Airflow parses them."""
    if AIRFLOW_V_3_2_PLUS:
        from airflow.dag_processing.dagbag import DagBag
    else:
        from airflow.models.dagbag import DagBag  # type: ignore[no-redef]
    return DagBag(path)


def prepare_dag_test(bag: Any) -> None:
    """Store the serialized DAGs that `dag.test()` needs. From 3.2 on, it stores them itself."""
    if not AIRFLOW_V_3_2_PLUS:
        from airflow.dag_processing.bundles.manager import DagBundlesManager
        from airflow.models.dagbag import sync_bag_to_db

        DagBundlesManager().sync_bundles_to_db()
        sync_bag_to_db(bag, "dags-folder", None)


def task_results(instances: Iterable[Any]) -> dict[str, Any]:
    """Each task's result, and a list of them for a mapped task. Airflow 3.1.0 can pull them only one at a time."""
    results: dict[str, Any] = {}
    for each in sorted(instances, key=lambda each: each.map_index):
        result = each.xcom_pull(task_ids=each.task_id, map_indexes=each.map_index)
        results[each.task_id] = result if each.map_index < 0 else [*results.get(each.task_id, ()), result]
    return results
