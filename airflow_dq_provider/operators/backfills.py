"""For tasks that describe the warehouse as it is now, and so have no past to fill."""

from collections.abc import Mapping
from typing import Any

from airflow.providers.common.compat.sdk import AirflowSkipException


def is_backfill(context: Mapping[str, Any]) -> bool:
    return getattr(context.get("dag_run"), "run_type", None) == "backfill"


def skip_in_backfill(context: Mapping[str, Any]) -> None:
    """Give it to any operator as `pre_execute`."""
    if is_backfill(context):
        raise AirflowSkipException("A backfill would file today's data under an old date.")
