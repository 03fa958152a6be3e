"""What stewards do between runs: ask why a row is stopped, and waive an error."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.checks.values import constant
from airflow_dq_provider.jobs.rules.hold import blocks
from airflow_dq_provider.jobs.rules.table import CheckedTable, Keyed, Rows
from airflow_dq_provider.sql.expressions import Expr, cast, count_rows, flag
from airflow_dq_provider.sql.functions.text import as_text, comparable
from airflow_dq_provider.sql.names import suggestion
from airflow_dq_provider.sql.types import DATED, TIMESTAMP, ColumnType
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.error_columns import waiver_in_force
from airflow_dq_provider.store.rules import RESULT_LOG

#: A row's key: each column's value as text, or None.
Key = dict[str, str | None]

_MOST_BLOCKERS = 5
_NEXT_STEPS = {
    "failed": "Correct the row, delete it, give it a status of your own or waive its errors. "
    "The next run then releases it and the rows behind it, unless another error stops them.",
    **dict.fromkeys(
        ["held", "about to be held"],
        "Correct or delete each blocking row, or waive its errors. "
        "The next run then checks this row, and releases it if it passes.",
    ),
    "cleared": "No error stops this row now. The next run with an active rule checks it, and releases it if it passes.",
    "passed": "Nothing: the row passed.",
    "pending": "Nothing stops this row. The run over its window checks it.",
    "pending or passed": "Nothing stops this row. With these settings a passed row looks like a pending one.",
    "not managed": "Nothing: its status is one of your own, so runs leave it alone.",
    "deleted": "The row is gone. The next run resolves any open error.",
}


def parse_key(checked: CheckedTable, words: Sequence[str]) -> Key:
    """From `column=value` words, or from bare values in the key's order. NULL is a NULL, and 'NULL' the text."""
    names = [column.name for column in checked.columns.key]
    folded = {name.casefold() for name in names}
    pairs = [word.partition("=") for word in words]
    if all(sign and name.strip().casefold() in folded for name, sign, _ in pairs):
        given = {checked.columns.relation.column(name.strip()).name: value for name, _, value in pairs}
    else:
        for name, sign, _ in pairs:
            if sign and name.strip().casefold() not in folded and "Did you mean" in (hint := suggestion(name, names)):
                raise ConfigError(f"The key has no column {name!r}.{hint}")
        given = dict(zip(names, words, strict=False))
    if len(words) != len(names) or given.keys() != set(names):
        raise ConfigError(f"Give the row's whole key: {' '.join(f'{name}=...' for name in names)}")
    return {name: {"NULL": None, "'NULL'": "NULL"}.get(given[name], given[name]) for name in names}


def explain(checked: CheckedTable, key: Key) -> dict[str, Any]:
    statuses, errors = _statuses(checked, key), _errors(checked, key)
    if not statuses and not errors:
        raise NotFound(f"{checked.name} has no row with the key {render_key(key)}.")
    first, blocking_rows = _blockers(checked, key)
    blockers = [
        {"key": blocker, "errors": [error for error in _errors(checked, blocker) if _is_failing(error)]}
        for blocker in first
    ]
    state = _state(checked, statuses, any(map(_is_failing, errors)), bool(blockers))
    return {
        "table": str(checked.name),
        "key": key,
        "state": state,
        "statuses": statuses if checked.columns.status else [],
        "errors": errors,
        "blocked_by": blockers,
        "blocking_rows": blocking_rows,
        "next_step": _NEXT_STEPS[state],
    }


def waive(checked: CheckedTable, key: Key, rule_id: str, reason: str, by: str) -> dict[str, Any]:
    if not reason.strip():
        raise ConfigError("A waiver needs a reason.")
    if rule_id == KEY_RULE:
        raise ConfigError(f"{KEY_RULE} cannot be waived: a row with a NULL in its key never passes.")
    store, errors = checked.state.store, checked.state.errors.sql
    store.migrate()
    with store.engine.lock(checked.name, store.schema):
        open_errors = {error["rule_id"]: error for error in _errors(checked, key) if error["state"] == "open"}
        if rule_id not in open_errors:
            raise NotFound(
                f"The row {render_key(key)} has no open error of rule {rule_id!r}.{suggestion(rule_id, open_errors)}"
            )
        waiver = {"dq_resolved_at": now(), "dq_resolution": "waived", "dq_resolved_by": by, "dq_waiver_reason": reason}
        which = [_has_key(checked, checked.state.errors, key), errors.c.dq_rule_id == rule_id]
        plan = store.engine.plan(store.schema)
        plan.dml("Waive the error", sa.update(errors).where(*which, errors.c.dq_resolved_at.is_(None)).values(waiver))
        store.engine.run(plan)
    return {"key": key, "rule_id": rule_id, "value": open_errors[rule_id]["value"], "reason": reason, "by": by}


def render_key(key: Key) -> str:
    return " ".join(f"{name}={'NULL' if value is None else value}" for name, value in key.items())


def _is_failing(error: Row) -> bool:
    return bool(error["state"] == "open" and error["severity"] == "error")


def _state(checked: CheckedTable, statuses: list[int], is_failing: bool, is_blocked: bool) -> str:
    settings, codes = checked.settings, checked.codes
    managed = set(statuses) & {0, codes.passed, codes.error, codes.held}
    tells_passed = codes.passed != 0 if checked.columns.status else bool(settings.passed_view)
    states = {
        "deleted": not statuses,
        "not managed": not managed,
        "failed": is_failing,
        "held": is_blocked and codes.held in managed,
        "about to be held": is_blocked,
        "cleared": managed & {codes.error, codes.held},
        "pending or passed": not tells_passed,
        "pending": 0 in managed,
    }
    return next((state for state, applies in states.items() if applies), "passed")


def _has_key(checked: CheckedTable, rows: Keyed, key: Key) -> Expr:
    return sa.and_(
        *(
            _is(stored, column.type, value)
            for column, stored, value in zip(checked.columns.key, rows.key, key.values(), strict=True)
        )
    )


def _is(stored: Expr, column_type: ColumnType, value: str | None) -> Expr:
    if value is None:
        return stored.is_(None)
    # Python's dates end at year 9999 and at the microsecond. The warehouse reads the rest.
    if column_type.kind in DATED and re.match(r"\d{5,}-|.*( BC|\.\d{7})", value):
        return stored == cast(value, column_type)
    return comparable(stored, column_type) == constant(value, column_type)


def _statuses(checked: CheckedTable, key: Key) -> list[int]:
    """One for each different status among the rows that have the key. NULL comes as 0."""
    engine, has_column, statuses = checked.engine, bool(checked.columns.status), checked.state.statuses
    status = sa.func.coalesce(checked.status, 0) if has_column else sa.literal(0)
    rows = sa.select(status.label("dq_status")).select_from(checked.sql).distinct()
    found = engine.fetch(rows.where(_has_key(checked, checked, key)))
    if found and not has_column:
        found = engine.fetch(sa.select(checked.status).where(_has_key(checked, statuses, key))) or found
    return sorted(int(row["dq_status"]) for row in found)


def _errors(checked: CheckedTable, key: Key) -> list[Row]:
    store, errors = checked.state.store, checked.state.errors.sql
    results = store.table(RESULT_LOG)
    shown = ("rule_id", "column", "code", "severity", "value", "resolution", "resolved_by", "waiver_reason")
    query = (
        sa.select(
            *(errors.c[f"dq_{name}"].label(name) for name in shown),
            *(as_text(errors.c[f"dq_{name}"], TIMESTAMP).label(name) for name in ("found_at", "resolved_at")),
            flag(waiver_in_force(errors)).label("dq_waived"),
        )
        .where(_has_key(checked, checked.state.errors, key))
        .order_by(errors.c.dq_found_at, errors.c.dq_rule_id)
    )
    rows = store.engine.fetch(query)
    table = checked.name
    for row in rows:
        row["state"] = "waived" if row.pop("dq_waived") else "resolved" if row["resolved_at"] else "open"
        of_rule = [
            results.c.schema_name == table.schema_name,
            results.c.table_name == table.name,
            results.c.rule_id == row["rule_id"],
        ]
        wording = (
            sa.select(results.c.description, results.c.rule_text).where(*of_rule).order_by(results.c.logged_at.desc())
        )
        row.update(next(iter(store.engine.fetch(wording.limit(1))), {"description": None, "rule_text": None}))
    return rows


def _blockers(checked: CheckedTable, key: Key) -> tuple[list[Key], int]:
    """The first failed rows ahead of this one, and the number of all. The row may have arrived since the last run."""
    if not checked.group:
        return [], 0
    checked = replace(checked, has_null_keys=checked.state.has_open_null_key())
    engine, rows, errors = checked.engine, checked.rows, checked.state.errors
    own = Rows(checked.select(*checked.outline).where(_has_key(checked, checked, key)).subquery("dq_own"))
    is_open = [errors.sql.c.dq_resolved_at.is_(None), errors.sql.c.dq_severity == "error"]
    ahead = Rows(
        sa.select(*rows.key, *rows.order)
        .select_from(rows.sql.join(own.sql, blocks(rows, own)))
        .where(flag(_has_key(checked, rows, key)) == 0, checked.key_in(rows, errors, *is_open))
        .distinct()
        .subquery("dq_ahead")
    )
    texts = (
        as_text(stored, column.type).label(f"dq_text{position}")
        for position, (column, stored) in enumerate(zip(checked.columns.key, ahead.key, strict=True))
    )
    first = sa.select(*texts).order_by(*ahead.order, *ahead.key).limit(_MOST_BLOCKERS)
    keys = [dict(zip(key, row.values(), strict=True)) for row in engine.fetch(first)]
    return keys, int(engine.execute(sa.select(count_rows()).select_from(ahead.sql)).rows[0][0])
