"""Accepts an error for as long as its value stays, and takes that back."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.arguments import moment
from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.rules.stewards import Key, errors_of, has_key, render_key
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.sql.names import suggestion
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.error_columns import is_standing

_READS_OTHER_ROWS = re.compile(r"\b(?:select|sel)\b|(?:^| )unique\b| query=", re.IGNORECASE)
_BLIND_SPOT = (
    "This rule reads other rows, but the waiver ends only when this row's own value changes. It cannot notice that "
    "they get worse, so consider an expiry."
)


def expiry(written: str) -> datetime:
    if span := re.fullmatch(r"(\d{1,5}) *(?:d|days?|(w|weeks?))", written.strip(), re.IGNORECASE):
        return datetime.now(UTC) + timedelta(days=int(span[1]) * (7 if span[2] else 1))
    try:
        return moment(written)
    except ValueError:
        raise ConfigError(f"{written!r} is neither a span, such as 30d, nor an ISO date or time.") from None


def waive(
    checked: CheckedTable,
    key: Key,
    rule_id: str,
    reason: str,
    by: str,
    expires: datetime | None = None,
    task: str | None = None,
) -> dict[str, Any]:
    if not reason.strip():
        raise ConfigError("A waiver needs a reason.")
    if rule_id == KEY_RULE:
        raise ConfigError(f"{KEY_RULE} cannot be waived: a row with a NULL in its key never passes.")
    end = expires and expires.astimezone(UTC).replace(tzinfo=None)
    if end and end <= now():
        raise ConfigError(f"The waiver would have expired at {end} UTC.")
    waiver = {"dq_resolved_at": now(), "dq_resolution": "waived", "dq_resolved_by": by, "dq_waiver_reason": reason}
    error = _change(checked, key, rule_id, task, "open", {**waiver, "dq_waiver_expires_at": end})
    return {
        **{"key": key, "rule_id": rule_id, "value": error["value"], "reason": reason, "by": by},
        "expires": end and str(end),
        "note": _BLIND_SPOT if _READS_OTHER_ROWS.search(error["rule_text"] or "") else None,
    }


def revoke(checked: CheckedTable, key: Key, rule_id: str, task: str | None = None) -> dict[str, Any]:
    """The waiver expires now, so the next run checks its row again."""
    error = _change(checked, key, rule_id, task, "waived", {"dq_waiver_expires_at": now()})
    return {"key": key, "rule_id": rule_id, "value": error["value"], "revoked": True}


def _change(
    checked: CheckedTable, key: Key, rule_id: str, task: str | None, state: str, values: dict[str, Any]
) -> dict[str, Any]:
    """Update the row's one error of that rule and state. Returns it as it was."""
    store, errors = checked.state.store, checked.state.errors.sql
    store.migrate()
    with store.engine.lock(checked.name, store.schema):
        candidates = [error for error in errors_of(checked, key) if error["state"] == state]
        found = [error for error in candidates if error["rule_id"] == rule_id and task in (None, error["task"])]
        if not found:
            hint = suggestion(rule_id, {error["rule_id"] for error in candidates})
            raise NotFound(f"The row {render_key(key)} has no {state} error of rule {rule_id!r}.{hint}")
        if len(finders := sorted({str(error["task"]) for error in found})) > 1:
            raise ConfigError(
                f"The row has an error of rule {rule_id!r} from each of {', '.join(finders)}. Add --task."
            )
        which = [errors.c.dq_rule_id == rule_id, errors.c.dq_task == found[0]["task"], is_standing(errors)]
        which.append(errors.c.dq_resolved_at.is_(None) if state == "open" else errors.c.dq_resolved_at.is_not(None))
        plan = store.engine.plan(store.schema)
        update = sa.update(errors).where(has_key(checked, checked.state.errors, key), *which).values(values)
        plan.dml("Waive the error" if state == "open" else "Revoke the waiver", update)
        store.engine.run(plan)
    return found[0]
