"""What the tasks of a DAG run found. The task log and notifications show the same sections as text."""

import json
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.blocks import Badge, Code, Link, Page, Section, Tone
from airflow_dq_provider.report.pages import cleaning, profiles
from airflow_dq_provider.report.reader import Reader, minute, table_label
from airflow_dq_provider.report.stopped_rows import checked_tables
from airflow_dq_provider.sql.expressions import Expr, Table
from airflow_dq_provider.store.rules import RESULTS
from airflow_dq_provider.store.runs import RUNS

_TONES: dict[str, Tone] = {"success": "good", "failed": "bad", "running": "quiet"}
_MOST_TASKS = 100


def run_columns(runs: Table) -> list[Expr]:
    place = runs.c["dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "map_index"]
    return [*place, *runs.c["outcome", "message", "result"], minute(runs.c.started_at, "started")]


def find_runs(reader: Reader, **equal: Any) -> list[Row]:
    runs = reader.store.table(RUNS)
    wanted = (runs.c[name] == value for name, value in equal.items() if value is not None)
    return reader.rows(
        RUNS, sa.select(*run_columns(runs)).where(*wanted).order_by(runs.c.started_at).limit(_MOST_TASKS)
    )


def run_page(
    reader: Reader, dag_id: str, run_id: str, task_id: str | None = None, map_index: int | None = None
) -> Page:
    runs = find_runs(reader, dag_id=dag_id, run_id=run_id, task_id=task_id, map_index=map_index)
    tables = {(row["schema_name"], row["table_name"]): row["name_suffix"] for row in checked_tables(reader)}

    def subject(run: Row) -> Link | str | None:
        if run["job"] == "rules" and (name := tables.get((run["schema_name"], run["table_name"]))):
            return Link(table_label(run), "table", {"name": name})
        if run["job"] == "profile" and run["outcome"] == "success":
            return Link(table_label(run), "profile", {"run": run["dq_run_id"]})
        return run["table_name"] and table_label(run)

    rows = [[task_label(run), subject(run), outcome(run), result_text(reader, run), run["started"]] for run in runs]
    headings = ["task", "table", "outcome", "result", "started (UTC)"]
    tasks = Section("Tasks", headings, rows, "No data quality task of this run has written to this store.")
    return Page(f"{dag_id}: {run_id}", [tasks, *(part for run in runs for part in details(reader, run))])


def task_label(run: Row) -> str:
    mapped = f"[{run['map_index']}]" if run["map_index"] not in (None, -1) else ""
    return f"{run['task_id'] or run['job']}{mapped}"


def outcome(run: Row) -> Badge:
    return Badge(run["outcome"], _TONES[run["outcome"]])


def counts(run: Row) -> dict[str, int]:
    return {name: value for name, value in json.loads(run["result"] or "{}").items() if type(value) is int}


def result_text(reader: Reader, run: Row) -> str:
    # A warehouse's message can quote the value that it failed on.
    if run["message"] and reader.shows_values:
        return str(run["message"])
    return ", ".join(f"{name.replace('_', ' ')} {value:,}" for name, value in counts(run).items())


def details(reader: Reader, run: Row) -> list[Section]:
    build = {"rules": _broken_rules, "profile": profiles.drift, "scrub": cleaning.rule_counts}.get(run["job"])
    section = build(reader, run) if build else None
    return [section] if section and section.rows else []


def _broken_rules(reader: Reader, run: Row) -> Section:
    results = reader.store.table(RESULTS)
    broken = sa.select(*results.c["rule_id", "severity", "description", "rule_text", "rows_failed"])
    broken = broken.where(results.c.dq_run_id == run["dq_run_id"], results.c.rows_failed > 0)
    rows = [
        [row["rule_id"], row["description"] or Code(row["rule_text"]), row["severity"], row["rows_failed"]]
        for row in reader.rows(RESULTS, broken.order_by(results.c.rows_failed.desc(), results.c.rule_id).limit(20))
    ]
    return Section(f"Rules most broken in {table_label(run)}", ["rule", "says", "severity", "rows failed"], rows)
