"""Cleaning runs, with before and after."""

import json

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.scrub.descriptor import CLEANING
from airflow_dq_provider.report.blocks import Badge, Code, Link, Page, Section, section
from airflow_dq_provider.report.reader import HIDDEN, Reader, minute
from airflow_dq_provider.store.runs import RUNS
from airflow_dq_provider.store.schema import table_label
from airflow_dq_provider.store.scrub import CLEANINGS, SAMPLES


def latest_cleanings(reader: Reader, run: str | None = None) -> list[Row]:
    cleanings, runs = reader.store.table(CLEANINGS), reader.store.table(RUNS)
    shown = (*cleanings.c["dq_run_id", "schema_name", "table_name", "run_mode"], *runs.c["outcome", "result"])
    query = sa.select(*shown, minute(runs.c.started_at, "started"))
    query = query.join_from(cleanings, runs, cleanings.c.dq_run_id == runs.c.dq_run_id)
    query = query.where(runs.c.dq_run_id == run) if run else query
    rows = reader.rows(CLEANINGS, query.order_by(runs.c.started_at.desc()).limit(reader.page_size))
    return [json.loads(row["result"] or "{}") | row for row in rows]


def cleanings_page(reader: Reader) -> Page:
    rows = [
        [_link(run), _mode(run), run.get("rows_changed"), run.get("cells_changed"), run["started"]]
        for run in latest_cleanings(reader)
    ]
    empty = "Nothing has been cleaned yet. Add a ScrubOperator to a DAG; by default it only previews."
    return Page("Cleaning", [Section("Latest runs", ["table", "run", "rows", "cells", "started (UTC)"], rows, empty)])


def cleaning_page(reader: Reader, run: str) -> Page:
    heading = next(iter(latest_cleanings(reader, run)), None)
    if heading is None:
        raise NotFound("This store has no such cleaning run.")
    facts = {"run": _mode(heading), "rows": heading.get("rows_changed"), "cells": heading.get("cells_changed")}
    sections = [section(CLEANING.details(reader.store, heading, reader.shows_values)), _samples(reader, run)]
    return Page(f"Cleaning of {table_label(heading)}, {heading['started']} UTC", sections, facts)


def _samples(reader: Reader, run: str) -> Section:
    if not reader.shows_values:
        return Section("Before and after", [], [], HIDDEN)
    samples = reader.store.table(SAMPLES)
    query = sa.select(*samples.c["row_key", "column_name", "old_value", "new_value", "rule_ids", "outcome"])
    query = query.where(samples.c.dq_run_id == run).order_by(samples.c.column_name, samples.c.row_key)

    def shown(value: str | None) -> Code | Badge:
        return Code(value) if value else Badge("NULL" if value is None else "empty", "quiet")

    rows = [
        [
            row["row_key"],
            row["column_name"],
            shown(row["old_value"]),
            shown(row["new_value"]),
            row["rule_ids"],
            row["outcome"],
        ]
        for row in reader.rows(SAMPLES, query)
    ]
    headings = ["key", "column", "before", "after", "rules", "outcome"]
    return Section("Before and after", headings, rows, "No cell changes.", "A sample of the cells." if rows else "")


def _link(run: Row) -> Link:
    return Link(table_label(run), "cleaning", {"run": run["dq_run_id"]})


def _mode(run: Row) -> Badge:
    if run["outcome"] != "success":
        return Badge(f"{run['run_mode']} {run['outcome']}", "bad" if run["outcome"] == "failed" else "quiet")
    return Badge(run["run_mode"], "good" if run.get("applied") else "quiet")
