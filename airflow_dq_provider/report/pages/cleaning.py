"""One cleaning run: what became of it, its cells before and after, and how to undo it."""

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import NotFound, PermissionDenied
from airflow_dq_provider.jobs.rules.findings import counted
from airflow_dq_provider.jobs.scrub.change_log import has_standing_changes
from airflow_dq_provider.jobs.scrub.command import undo_command
from airflow_dq_provider.jobs.scrub.descriptor import CLEANING
from airflow_dq_provider.jobs.scrub.result import SkipReason
from airflow_dq_provider.jobs.scrub.states import CleaningRun, cleaning_run, cleaning_runs, select_runs
from airflow_dq_provider.report.blocks import Badge, Code, Link, Notice, Page, Section, section
from airflow_dq_provider.report.pages.cleanings import HEADINGS, cells, cleaning_link, decided, state
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.presence import Presence
from airflow_dq_provider.report.reader import HIDDEN, Reader, to_minute
from airflow_dq_provider.report.run_links import airflow_runs
from airflow_dq_provider.store.schema import table_label
from airflow_dq_provider.store.scrub import CLEANINGS, SAMPLES

#: By the run's state: what happened, and what to call a cell that it changed or would have.
_WORDING = {
    "previewed": ("This is a preview, which changes nothing.", "would change"),
    "approved": ("This preview was approved. It changes nothing itself: the run that applies it does.", "would change"),
    "rejected": ("This preview was rejected, and changed nothing.", "rejected"),
    "refused": ("This run was refused, and changed nothing.", "refused"),
    "applied": ("This run was applied.", "changed"),
    "undone": ("This run was applied, and then undone.", "undone"),
    "partly undone": ("This run was applied, and then partly undone.", "undone, unless changed since"),
    "failed": ("This run failed.", "not changed"),
    "running": ("This run has not ended yet.", "not changed"),
    "stopped": ("This run was stopped before it could log its end.", "not changed"),
}


def cleaning_page(reader: Reader, run: str, rules_page: int = 1, samples_page: int = 1, related_page: int = 1) -> Page:
    found = cleaning_run(reader.store, run)
    if found is None or not found.row["table_name"]:
        raise NotFound("This store has no such cleaning run.")
    pages = {"rules_page": rules_page, "samples_page": samples_page, "related_page": related_page}
    here, badge, can_undo = Link("", "cleaning", {"run": run, **pages}), state(reader, found), _can_undo(reader, found)
    story, outcome = _WORDING[badge.text]
    if found.row["run_mode"] == "undo" and badge.text == "applied":
        story, outcome = "This run put back what another had changed.", "restored"
    if can_undo and not found.result.get("applied"):
        story += " One of its tries did write changes, and they stand."
        outcome = "changed" if outcome == "not changed" else outcome

    sections = [*_related(reader, here, found)]
    if not found.row["undo_run_id"]:
        rules = section(CLEANING.rules(reader.store, found.row), reader.shows_values)
        listed = paged(reader, "Rules", here, rules.rows, "rules_page")
        sections.append(listed.section(rules.headings, listed.rows, rules.empty))
    sections.append(_samples(reader, here, found, outcome))
    sections += [_undo(reader, found)] if can_undo else []

    facts = {"run": found.row["run_mode"], "state": badge, "rows": found.count("rows"), "cells": found.count("cells")}
    facts |= {"cells restored since": found.cells_restored} if found.undos else {}
    facts |= {"cells skipped": found.result["cells_skipped"]} if "cells_skipped" in found.result else {}
    verb = "changed" if found.result.get("applied") else "would have changed"
    about = (
        f"The run's id is {run}. Rows and cells are those that it {verb} at {to_minute(found.row['started_at'])} UTC."
    )
    notices = [Notice(f"{story} {_decision(found)}".strip(), badge.tone)]
    if found.row["message"]:  # it can name a key, or quote the value that the warehouse failed on
        notices.append(Notice(found.row["message"] if reader.shows_values else f"It has a message. {HIDDEN}", "quiet"))
    title = f"Cleaning of {table_label(found.row)}, {to_minute(found.row['started_at'])} UTC"
    return Page(title, sections, facts, about, airflow_runs(reader, run), notices)


def _decision(run: CleaningRun) -> str:
    says = decided(run)
    is_answer = run.decision and run.decision["decision"] != "started"
    when = f", at {to_minute(run.decision['logged_at'])} UTC" if run.decision and is_answer else ""
    return f"{says[0].upper()}{says[1:]}{when}." if says else ""


def _can_undo(reader: Reader, run: CleaningRun) -> bool:
    """By the change log, which alone knows of a try that died after its commit."""
    try:
        return has_standing_changes(reader.store, run.id)
    except PermissionDenied:  # that log is guarded as its table is
        return run.row["run_mode"] == "apply" and run.state in ("applied", "partly undone") and bool(run.count("cells"))


def _related(reader: Reader, here: Link, run: CleaningRun) -> list[Section]:
    """The runs that undo or apply it, the one that it undoes or applies, and those on its table in its DAG run."""
    query = select_runs(reader.store)
    other = query.selected_columns
    links = ("undo_run_id", "preview_run_id")
    ties = [other[link] == run.id for link in links]
    ties += [other.dq_run_id == run.row[link] for link in links if run.row[link]]
    if run.row["run_id"]:
        ties.append(
            sa.and_(*(other[name] == run.row[name] for name in ("dag_id", "run_id", "schema_name", "table_name")))
        )
    query = query.where(sa.or_(*ties), other.dq_run_id != run.id).order_by(other.started_at)
    listed = paged(reader, "Related runs", here, lambda most: reader.rows(CLEANINGS, query.limit(most)), "related_page")
    lines = [[cleaning_link(each, each.id), *cells(reader, each)] for each in cleaning_runs(reader.store, listed.rows)]
    return [listed.section(["id", *HEADINGS], lines)] if lines else []


def _samples(reader: Reader, here: Link, run: CleaningRun, outcome: str) -> Section:
    if not reader.shows_values:
        return Section("Before and after", [], [], HIDDEN)
    samples = reader.store.table(SAMPLES)
    query = sa.select(samples).where(samples.c.dq_run_id == run.id).order_by(samples.c.column_name, samples.c.row_key)
    rows = reader.rows(SAMPLES, query)
    listed = paged(reader, "Before and after", here, rows, "samples_page")

    def shown(value: str | None) -> Code | Badge:
        return Code(value) if value else Badge("NULL" if value is None else "empty", "quiet")

    def present(row: Row) -> Code | Badge | None:
        return None if row.get("skip_reason") in (None, SkipReason.GONE) else shown(row["present_value"])

    has_skipped = any(row.get("skip_reason") for row in rows)
    lines = [
        [
            row["row_key"],
            row["column_name"],
            shown(row["old_value"]),
            shown(row["new_value"]),
            *([present(row)] if has_skipped else []),
            row["rule_ids"],
            outcome
            if row["outcome"] == "changed"
            else f"skipped: {row.get('skip_reason') or 'changed since, or gone'}",
        ]
        for row in listed.rows
    ]
    every = (run.count("cells") or 0) + run.result.get("cells_skipped", 0)
    note = (
        f"A sample: {len(rows):,} of {counted(every, 'cell')}." if len(rows) < every else "" if every else "A sample."
    )
    empty = "No cell changes." if run.count("cells") == 0 else "No sample was stored."
    headings = ["key", "column", "before", "after", *(["found"] if has_skipped else []), "rules", "outcome"]
    return listed.section(headings, lines, empty, note)


def _undo(reader: Reader, run: CleaningRun) -> Section:
    store = reader.store
    table = Presence(store.engine).name(run.row)
    command = undo_command(store.engine.conn_id or "FILE", str(store.schema), str(table), run.id)
    note = "It restores each cell that still holds what this run wrote. Without --apply it only previews."
    note += "" if store.engine.conn_id else " FILE stands for the warehouse's DuckDB file."
    return Section("Undo", ["command"], [[Code(command, can_copy=True)]], note=note)
