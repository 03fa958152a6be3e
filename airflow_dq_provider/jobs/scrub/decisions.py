"""Who started a cleaning, and who approved or rejected a preview."""

from typing import Literal

import sqlalchemy as sa

from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.scrub import CLEANINGS, DECISION_LOG, DECISIONS


def record(store: Store, run_id: str, decision: Literal["started", "approved", "rejected"], by: str | None) -> None:
    store.ensure(DECISION_LOG, DECISIONS)
    store.append(DECISION_LOG, [{"dq_run_id": run_id, "decision": decision, "decided_by": by}])


def require_preview(store: Store, run_id: str) -> None:
    cleanings = store.table(CLEANINGS)
    query = sa.select(cleanings.c.dq_run_id)
    query = query.where(cleanings.c.dq_run_id == run_id, cleanings.c.run_mode.in_(["preview", "undo preview"]))
    if not store.read(CLEANINGS, query):
        raise NotFound(
            f"`preview`: the store in {store.schema} has no preview {run_id!r}. Pass the output of a ScrubOperator "
            "without `apply`, with the same `conn_id` and `store_schema`."
        )
