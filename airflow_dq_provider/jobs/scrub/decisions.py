"""Who started a cleaning, and whether a preview was approved."""

from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.scrub import CLEANINGS, DECISION_LOG, DECISIONS

_ABOUT_A_PREVIEW = ("asked", "approved", "rejected")


def record(
    store: Store, run_id: str, decision: Literal["started", "asked", "approved", "rejected"], by: str | None
) -> None:
    store.ensure(DECISION_LOG, DECISIONS)
    store.append(DECISION_LOG, [{"dq_run_id": run_id, "decision": decision, "decided_by": by}])


def answer(store: Store, run_id: str, is_approved: bool, by: str | None) -> None:
    """Record the answer. An approval is refused if the preview has run again since the question was put."""
    last = _last_decision(store, run_id)
    if is_approved and last and last["decision"] == "asked" and last["logged_at"] < previewed_at(store, run_id):
        raise ConfigError("The preview has run again since this question was put. Clear this task to ask again.")
    record(store, run_id, "approved" if is_approved else "rejected", by)


def require_approval(store: Store, run_id: str, at: datetime) -> None:
    """Once anyone was asked about a preview, its try of that time needs their yes."""
    last = _last_decision(store, run_id)
    if last is None:
        return
    if last["logged_at"] < at:
        raise ConfigError(f"The preview {run_id} has run again since anyone saw it, so it needs a new approval.")
    if last["decision"] != "approved":
        state = "was rejected" if last["decision"] == "rejected" else "still waits for its approval"
        raise ConfigError(f"The preview {run_id} {state}.")


def previewed_at(store: Store, run_id: str) -> datetime:
    """The time of the preview's last try."""
    cleanings = store.table(CLEANINGS)
    query = sa.select(cleanings.c.logged_at)
    query = query.where(cleanings.c.dq_run_id == run_id, cleanings.c.run_mode.in_(["preview", "undo preview"]))
    if not (rows := store.read(CLEANINGS, query)):
        raise NotFound(
            f"`preview`: the store in {store.schema} has no preview {run_id!r}. Pass the output of a ScrubOperator "
            "without `apply`, with the same `conn_id` and `store_schema`."
        )
    at: datetime = rows[0]["logged_at"]
    return at


def _last_decision(store: Store, run_id: str) -> Row | None:
    decisions = store.table(DECISIONS)
    query = sa.select(decisions).where(decisions.c.dq_run_id == run_id, decisions.c.decision.in_(_ABOUT_A_PREVIEW))
    return next(iter(store.read(DECISIONS, query)), None)
