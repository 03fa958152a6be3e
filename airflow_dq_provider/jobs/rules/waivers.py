"""Accepts errors for as long as their values stay, and takes that back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound, StaleCopy
from airflow_dq_provider.jobs.arguments import moment
from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.rules.stewards import render_key
from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter, StoppedRows, is_changeable
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.sql.expressions import cast
from airflow_dq_provider.sql.names import suggestion
from airflow_dq_provider.sql.types import TEXT
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.error_columns import upgrade
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.rules import RESULT_LOG
from airflow_dq_provider.store.run_log import RUN_LOG
from airflow_dq_provider.store.schema import stored_time

MOST_LISTED = 200
WHAT_FOLLOWS = "The next run releases each row and those behind it, unless another error stops them."
_LONGEST_REASON = 1000
_READS_OTHER_ROWS = re.compile(r"\b(?:select|sel)\b|(?:^| )(?:unique|references)\b| query=", re.IGNORECASE)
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


def in_utc(time: datetime) -> datetime:
    return stored_time(time)


@dataclass(frozen=True)
class Seen:
    """A selection as it was shown."""

    count: int
    #: The table's `last_run` then, where the selection does not name each error with its value.
    last_run: str | None = None


def last_run(store: Store, table: Row) -> str:
    """It changes whenever a run on the table starts or ends."""
    log = store.table(RUN_LOG)
    own = (log.c[name] == table[name] for name in ("schema_name", "table_name"))
    return str(store.engine.execute(sa.select(sa.func.max(log.c.logged_at)).where(*own)).rows[0][0])


@dataclass(frozen=True)
class Changed:
    """What a waiver or a revocation applied to."""

    count: int
    #: The value of the first error.
    value: str | None
    #: A caution to pass on.
    note: str | None = None


def waive(
    checked: CheckedTable,
    selection: ErrorFilter,
    reason: str,
    by: str,
    expires: datetime | None = None,
    seen: Seen | None = None,
) -> Changed:
    """All the selected errors or, if they may not be those that were `seen`, none."""
    if not reason.strip():
        raise ConfigError("A waiver needs a reason.")
    if len(reason) > _LONGEST_REASON:
        raise ConfigError(f"The reason has {len(reason):,} characters, and the limit is {_LONGEST_REASON:,}.")
    if selection.rule_id == KEY_RULE:
        raise ConfigError(f"{KEY_RULE} cannot be waived: a row with a NULL in its key never passes.")
    end = expires and in_utc(expires)
    if end and end <= now():
        raise ConfigError(f"The waiver would have expired at {end} UTC.")
    waiver = {"dq_resolution": "waived", "dq_resolved_by": by, "dq_waiver_reason": reason, "dq_waiver_expires_at": end}
    return _change(checked, replace(selection, state="open"), seen, {**waiver, "dq_resolved_at": now()})


def revoke(checked: CheckedTable, selection: ErrorFilter, by: str, seen: Seen | None = None) -> Changed:
    """The waivers expire now, so the next run checks their rows again."""
    ending = {"dq_waiver_expires_at": now(), "dq_waiver_revoked_by": by}
    return _change(checked, replace(selection, state="waived"), seen, ending)


def _change(checked: CheckedTable, selection: ErrorFilter, seen: Seen | None, values: dict[str, Any]) -> Changed:
    if len(selection.keys) + len(selection.ids) > MOST_LISTED:
        raise ConfigError(f"Name at most {MOST_LISTED:,} rows or errors at once, or choose them by a search.")
    state, errors = checked.state, checked.state.errors.sql
    store, stopped = state.store, StoppedRows(state)
    place = {"schema_name": checked.name.schema_name, "table_name": checked.name.name}
    store.migrate()
    with store.engine.lock(checked.name, store.schema):
        if found := state.existing(state.errors):
            upgrade(store, ObjectKind.ERRORS, found)
        for key in selection.keys:
            _refuse_unless_it_has_one(stopped, replace(selection, keys=[key]))
        matches = stopped.matches(selection)
        if seen and (seen.count != matches.changeable or seen.last_run not in (None, last_run(store, place))):
            raise StaleCopy(
                "Nothing was changed, because what you chose may no longer be as you saw it: a run or a colleague has "
                "been at work. Look at the list again."
            )
        if not (matches.changeable or (selection.keys and selection.state == "waived")):
            raise NotFound(f"No {selection.state} error of {checked.name} that can be changed matches.")
        rule_ids, (first,) = sorted(stopped.counts_by_rule(selection)), stopped.errors(selection, 1)
        plan = store.engine.plan(store.schema)
        update = sa.update(errors).where(stopped.chooses(selection, errors), is_changeable(errors)).values(values)
        plan.dml("Waive the errors" if selection.state == "open" else "Revoke the waivers", update)
        store.engine.run(plan)
    is_blind = selection.state == "open" and _reads_other_rows(checked, rule_ids)
    return Changed(matches.changeable, first["value"], _BLIND_SPOT if is_blind else None)


def _refuse_unless_it_has_one(stopped: StoppedRows, selection: ErrorFilter) -> None:
    """For a selection of one row."""
    rule_id, row = selection.rule_id, render_key(selection.keys[0])
    candidates = stopped.errors(replace(selection, rule_id=None), MOST_LISTED)
    if not (found := [error for error in candidates if rule_id in (None, error["rule_id"])]):
        of_rule = f" of rule {rule_id!r}." + suggestion(rule_id, {e["rule_id"] for e in candidates}) if rule_id else "."
        raise NotFound(f"The row {row} has no {selection.state} error{of_rule}")
    if rule_id and len(finders := sorted({str(error["task"]) for error in found})) > 1:
        raise ConfigError(f"The row has an error of rule {rule_id!r} from each of {', '.join(finders)}. Add --task.")


def _reads_other_rows(checked: CheckedTable, rule_ids: Sequence[str]) -> bool:
    store, name = checked.state.store, checked.name
    results = store.table(RESULT_LOG)
    own = [results.c.schema_name == name.schema_name, results.c.table_name == name.name]
    texts = sa.select(cast(results.c.rule_text, TEXT).label("rule_text")).where(*own, results.c.rule_id.in_(rule_ids))
    return any(_READS_OTHER_ROWS.search(row["rule_text"]) for row in store.read(RESULT_LOG, texts.distinct()))
