"""Tells a steward why a row is stopped, and what would release it."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.checks.values import constant
from airflow_dq_provider.jobs.rules import sources
from airflow_dq_provider.jobs.rules.hold import blocks
from airflow_dq_provider.jobs.rules.table import CheckedTable, Keyed, Rows
from airflow_dq_provider.sql.expressions import Expr, cast, count_rows, flag
from airflow_dq_provider.sql.functions.text import as_text, comparable
from airflow_dq_provider.sql.names import suggestion
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import DATED, TEXT, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.store import claims, runs
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.claims import Claim, definition_of
from airflow_dq_provider.store.error_columns import waiver_in_force
from airflow_dq_provider.store.rules import RESULT_LOG
from airflow_dq_provider.store.run_log import RUN_LOG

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
    "waiver ended": "Its waiver has expired or was revoked. The next run checks the row again, whatever its window.",
    "passed": "Nothing: the row passed.",
    "pending": "Nothing stops this row. The next run with all rules, over its window or a later one, checks it.",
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


def parse_keys(checked: CheckedTable, words: Sequence[str]) -> list[Key]:
    """Of several rows, one after the other."""
    width = len(checked.columns.key)
    return [parse_key(checked, words[start : start + width]) for start in range(0, len(words), width)]


def explain(checked: CheckedTable, key: Key) -> dict[str, Any]:
    statuses, errors = _statuses(checked, key), errors_of(checked, key)
    if not statuses and not errors:
        raise NotFound(f"{checked.name} has no row with the key {render_key(key)}.")
    first, blocking_rows = _blockers(checked, key)
    blockers: list[Row] = [
        {"key": blocker, "errors": [error for error in errors_of(checked, blocker) if _is_failing(error)]}
        for blocker in first
    ]
    blocking = [error for blocker in blockers for error in blocker["errors"]]
    state = _state(checked, statuses, any(map(_is_failing, errors)), bool(blockers))
    has_ended = any(e["state"] == "waived" and (e["waiver_expires_at"] or "9") <= str(now()) for e in errors)
    if has_ended and state in ("passed", "cleared", "pending", "pending or passed"):
        state = "waiver ended"
    return {
        "table": str(checked.name),
        "key": key,
        "state": state,
        "statuses": statuses if checked.columns.status else [],
        "errors": errors,
        "blocked_by": blockers,
        "blocking_rows": blocking_rows,
        "next_step": _next_step(checked, state, [*errors, *blocking]) + _beyond_look_back(checked, state),
    }


def _next_step(checked: CheckedTable, state: str, errors: Sequence[Row]) -> str:
    tasks = [claim for claim in claims.read(checked.state.store, checked.name) if claim.suffix == checked.state.suffix]
    failing = list(filter(_is_failing, errors)) if state in ("failed", "held", "about to be held") else []
    absent = sorted({error["rule_id"] for error in failing if _is_absent(checked, error, tasks)})
    if absent:
        commands = (f"dq rules retire --table {checked.name} --rule {shlex.quote(rule_id)}" for rule_id in absent)
        return (
            f"No check has the rule {' or '.join(map(repr, absent))} now, so a correction releases nothing. "
            f"To retire its errors, run: {'; '.join(commands)}"
        )
    if len({str(sorted(claim.definitions.items())) for claim in tasks}) < 2:
        return _NEXT_STEPS[state]
    retire = f"If a task is gone, run: dq rules retire --table {checked.name} --task NAME"
    if keepers := {claims.keeper(tasks, error["rule_id"], error["task"], error["definition"]) for error in failing}:
        names = ", ".join(sorted(filter(None, keepers)))
        return f"{_NEXT_STEPS[state]} A correction takes a run of {names or 'any task'}. {retire}"
    if state in ("cleared", "pending"):
        names = ", ".join(f"{claim.task} ({claim.where or 'all rows'})" for claim in tasks)
        return (
            "No error stops this row. To pass, it must be among a task's rows, and it and the rows ahead of it must "
            f"meet the rules of every task that covers them: {names}. {retire}"
        )
    return _NEXT_STEPS[state]


def _beyond_look_back(checked: CheckedTable, state: str) -> str:
    store = checked.state.store
    if state not in ("failed", "held", "about to be held", "cleared") or not store.has(RUN_LOG):
        return ""
    log = store.table(RUN_LOG)
    of_table = (log.c.schema_name == checked.name.schema_name, log.c.table_name == checked.name.name)
    last = sa.select(log.c.result).where(*of_table, log.c.job == "rules", log.c.result.is_not(None))
    found = store.engine.fetch(last.order_by(log.c.logged_at.desc()).limit(1))
    if not any(runs.counts(run).get("errors_beyond_look_back") for run in found):
        return ""
    return " If the failed row is older than the task's `look_back`, run its own window again."


def _is_absent(checked: CheckedTable, error: Row, tasks: Sequence[Claim]) -> bool:
    if error["rule_id"] == KEY_RULE:
        return False
    if tasks:
        return not claims.keeper(tasks, error["rule_id"], error["task"], error["definition"])
    return error["rule_id"] not in sources.rules_of_last_run(checked.state.store, checked.name)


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


def has_key(checked: CheckedTable, rows: Keyed, key: Key) -> Expr:
    return is_key(checked.columns.key, rows.key, key)


def is_key(columns: Sequence[Column], stored: Sequence[Expr], key: Key) -> Expr:
    return sa.and_(*map(_is, stored, (column.type for column in columns), key.values()))


def _is(stored: Expr, column_type: ColumnType, value: str | None) -> Expr:
    if value is None:
        return stored.is_(None)
    # Python's dates end at year 9999 and at the microsecond. The warehouse reads the rest.
    if column_type.kind in DATED and re.match(r"\d{5,}-|.*( BC|\.\d{7})", value):
        return stored == cast(value, column_type, found=TEXT)
    if column_type.kind is Kind.BYTES:  # no cast reads their text on every engine
        return as_text(stored, column_type) == value
    return comparable(stored, column_type) == constant(value, column_type)


def _statuses(checked: CheckedTable, key: Key) -> list[int]:
    """One for each different status among the rows that have the key. NULL comes as 0."""
    engine, has_column, statuses = checked.engine, bool(checked.columns.status), checked.state.statuses
    status = sa.func.coalesce(checked.status, 0) if has_column else sa.literal(0)
    rows = sa.select(status.label("dq_status")).select_from(checked.sql).distinct()
    found = engine.fetch(rows.where(has_key(checked, checked, key)))
    if found and not has_column:
        found = engine.fetch(sa.select(checked.status).where(has_key(checked, statuses, key))) or found
    return sorted(int(row["dq_status"]) for row in found)


def errors_of(checked: CheckedTable, key: Key) -> list[Row]:
    store, errors = checked.state.store, checked.state.readable(checked.state.errors)
    results = store.table(RESULT_LOG)
    shown = ("rule_id", "column", "code", "severity", "value", "resolution", "resolved_by", "waiver_reason")
    times = ("found_at", "resolved_at", "waiver_expires_at")
    keys = [errors.c[name] for name in checked.state.errors.index]
    query = (
        sa.select(
            *(errors.c[f"dq_{name}"].label(name) for name in (*shown, "task", "definition")),
            *(as_text(errors.c[f"dq_{name}"], TIMESTAMP).label(name) for name in times),
            flag(waiver_in_force(errors)).label("dq_waived"),
            errors.c.dq_run_id,
        )
        .where(is_key(checked.columns.key, keys, key))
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
        wordings = sa.select(*results.c["description", "rule_text", "severity"]).where(*of_rule)
        wordings, run_id = wordings.order_by(results.c.logged_at.desc()).limit(1), row.pop("dq_run_id")
        found = store.engine.fetch(wordings)
        if found and row["definition"] not in (None, definition_of(found[0]["rule_text"], found[0]["severity"])):
            # The latest may be another task's rule of that id.
            found = store.engine.fetch(wordings.where(results.c.dq_run_id == run_id)) or found
        row.update({name: found[0][name] if found else None for name in ("description", "rule_text")})
    return rows


def _blockers(checked: CheckedTable, key: Key) -> tuple[list[Key], int]:
    """The first failed rows ahead of this one, and the number of all. The row may have arrived since the last run."""
    if not checked.group:
        return [], 0
    checked = replace(checked, has_null_keys=checked.state.has_open_null_key())
    engine, rows, errors = checked.engine, checked.rows, checked.state.errors
    own = Rows(checked.select(*checked.outline).where(has_key(checked, checked, key)).subquery("dq_own"))
    is_open = [errors.sql.c.dq_resolved_at.is_(None), errors.sql.c.dq_severity == "error"]
    ahead = Rows(
        sa.select(*rows.key, *rows.order)
        .select_from(rows.sql.join(own.sql, blocks(rows, own)))
        .where(flag(has_key(checked, rows, key)) == 0, checked.key_in(rows, errors, *is_open))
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
