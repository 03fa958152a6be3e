"""Tries or saves the rule in the editor's form."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from airflow_dq_provider.engines import connect
from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import BadSql, Cancelled, ConfigError, NotFound, PermissionDenied, StaleCopy
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules import editor, trial
from airflow_dq_provider.jobs.rules.editor import SQL_CELLS, SWITCHES, Cells, Edit
from airflow_dq_provider.jobs.rules.findings import counted
from airflow_dq_provider.jobs.rules.trial import Trial
from airflow_dq_provider.report.actions import Done, Posted
from airflow_dq_provider.report.blocks import Link, Notice, Page, Section
from airflow_dq_provider.report.pages import measurements
from airflow_dq_provider.report.pages.editor import (
    OWN_SQL,
    differing,
    fields_of,
    form_page,
    is_fixed_for,
    offered,
)
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.sql.names import may_be_same_table
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.rules import RULES

_SAVED = {
    "added": "Added the rule.",
    "edited": "Saved the rule. It applies from the next run.",
    "activated": "Activated the rule. It applies from the next run.",
    "deactivated": "Deactivated the rule. The next run retires its errors, and releases their rows.",
}


def change_rule(reader: Reader, posted: Posted) -> Done | Page:
    do, is_new = posted.get("do"), "version" not in posted.fields
    stored, typed = None, _typed(reader, None, posted)
    try:
        if not is_new:
            stored = editor.stored_rule(reader.store, posted.get("old_table"), posted.get("id"))
            _refuse_other_connections(reader, posted, stored["table"])
            typed = _typed(reader, stored, posted)
            if editor.version(stored) != posted.get("version"):
                raise StaleCopy(editor.STALE)
        if do == "fields":
            kept = {*fields_of(typed.get("check")), "active", *reader.store.user_rule_columns()}
            return form_page(reader, stored, {name: text for name, text in typed.items() if name in kept})
        if do == "try":
            return _try(reader, posted, stored, typed)
        if do in ("activate", "deactivate"):
            typed = editor.cells_of({**typed, "active": do == "activate"})
        return _save(reader, posted, Edit(stored, typed))
    except StaleCopy as refusal:
        now_stored = editor.stored_rule(reader.store, posted.get("old_table"), posted.get("id"))
        return _stale(reader, now_stored, typed, refusal)
    except Cancelled:
        text = f"It was stopped at the time limit of {posted.seconds:g} s, and nothing was changed."
    except (ConfigError, BadSql, PermissionDenied) as refusal:
        text = str(refusal).replace("The form, rule", "Rule").removeprefix("The form: ")
    return form_page(reader, stored, typed, [Notice(text, "bad")])


def _typed(reader: Reader, stored: Cells | None, posted: Posted) -> Cells:
    """The stored rule with the form's fields in place of its own. A switch that is off is not sent."""
    cells = dict(stored or {})
    if not is_fixed_for(reader, stored):
        cells |= {name: "" for name in SWITCHES if name in offered(reader, stored, cells)}
    for name in posted.fields.keys() & RULES.columns.keys() - {"active"}:
        text = _as_a_browser_sends(posted.get(name))
        is_untouched = stored and text == _as_a_browser_sends(stored.get(name, ""))
        cells[name] = stored.get(name, "") if stored and is_untouched else text
    if "check" in posted.fields:
        # What the form no longer shows was dropped along with another check.
        cells |= {name: "" for name in offered(reader, stored, cells) if name not in posted.fields}
    return editor.cells_of({name: text for name, text in cells.items() if (name, text) != ("check", OWN_SQL)})


def _as_a_browser_sends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _save(reader: Reader, posted: Posted, edit: Edit) -> Done:
    if edit.needs_sql:
        _refuse_sql(reader, posted, edit.new)
    _refuse_other_connections(reader, posted, edit.new.get("table", ""))

    def validate(rule: Rule) -> None:
        with _warehouse(reader, posted, rule) as (engine, store):
            trial.validate(engine, store, rule)
            if editor.holds_sql(edit.new):  # only SQL can compile and still fail on a value
                with suppress(Cancelled):
                    trial.try_rule(engine, store, rule)

    saved = editor.save(reader.store, edit, posted.user, validate)
    message = _SAVED[edit.kind]
    if edit.old and not may_be_same_table(edit.old["table"], saved["table"]):
        message += f" Its errors in {edit.old['table']} stay open until dq rules retire ends them."
    return Done(message, Link("", "rule", {"table": saved["table"], "id": saved["id"]}))


def _try(reader: Reader, posted: Posted, stored: Cells | None, typed: Cells) -> Page:
    if editor.holds_sql(typed):
        _refuse_sql(reader, posted, typed)
    _refuse_other_connections(reader, posted, typed.get("table", ""))
    rule = editor.as_rule(reader.store, {"id": "new", **typed, "active": "true"})
    with _warehouse(reader, posted, rule) as (engine, store):
        tried = trial.try_rule(engine, store, rule)
    rows = counted(tried.outcome.summary["rows_checked"], "row")
    text, has_failed, results = (_measured if rule.is_table_rule else _counted)(reader, tried, rows)
    notice = Notice(f"{text} Nothing was changed.", "warn" if has_failed else "good")
    return form_page(reader, stored, typed, [notice], results)


def _measured(reader: Reader, tried: Trial, rows: str) -> tuple[str, bool, list[Section]]:
    found = sorted((each.row() for each in tried.outcome.measurements), key=lambda row: row["outcome"] != "failed")
    has_failed = any(row["outcome"] == "failed" for row in found)
    lines = [measurements.finding(reader, row) for row in found[: reader.page_size]]
    note = f"{len(lines):,} of {counted(len(found), 'measurement')}. A task measures its own window."
    text = f"It would {'fail' if has_failed else 'not fail'} on the whole table, which has {rows} now."
    return text, has_failed, [Section("What it measured", measurements.FINDING, lines, note=note)]


def _counted(reader: Reader, tried: Trial, rows: str) -> tuple[str, bool, list[Section]]:
    failed, samples = tried.outcome.rules[0]["rows_failed"], tried.samples or []
    empty = "The table's check has `store_values` off, so no values are shown."
    lines = [list(row.values()) for row in samples]
    listed = Section("Some rows that would fail", list(samples[0]) if samples else [], lines, empty)
    return f"{failed:,} of the table's {rows} would fail now.", bool(failed), [listed] if failed else []


def _stale(reader: Reader, stored: Cells, typed: Cells, refusal: StaleCopy) -> Page:
    """The form starts again from the stored rule, so that saving it cannot undo the other change unseen."""
    yours = Section(
        "Where yours differs", ["stored now", "yours"], [[differing(stored, typed), differing(typed, stored)]]
    )
    return form_page(reader, stored, stored, [Notice(f"{refusal} The form below has it as it is now.", "bad")], [yours])


def _refuse_sql(reader: Reader, posted: Posted, cells: Cells) -> None:
    if reader.bars_sql is not None:
        fields = ", ".join(sorted(SQL_CELLS & cells.keys())) or "SQL"
        raise PermissionDenied(f"This rule has {fields}. {reader.bars_sql}")
    if (conn_id := cells.get("equals_conn_id", "").strip()) and not posted.may_edit(conn_id):
        raise PermissionDenied(f"Its query runs on {conn_id}, so it needs permission to edit that connection.")


def _refuse_other_connections(reader: Reader, posted: Posted, table: str) -> None:
    for conn_id in reader.connections_of(table):
        if not posted.may_edit(conn_id):
            raise PermissionDenied(
                f"{table} is checked on {conn_id}, so this needs permission to edit that connection."
            )


@contextmanager
def _warehouse(reader: Reader, posted: Posted, rule: Rule) -> Iterator[tuple[Engine, Store | None]]:
    """A session that ends at the time limit, where the rule's table is; and the store, if it is there too."""
    own, table = reader.store.engine, str(rule.table)
    try:
        own.catalog.relation(table)
        conn_id = str(own.conn_id)
    except NotFound:
        if not (others := reader.connections_of(table)):
            raise
        conn_id = others[0]
    limited = replace(own.options, deadline=time.monotonic() + posted.seconds, is_read_only=True)
    with connect(conn_id, limited) as engine:
        yield engine, Store(engine, str(reader.store.schema)) if conn_id == own.conn_id else None
