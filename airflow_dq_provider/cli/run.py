"""`dq run`"""

from __future__ import annotations

import logging
import time
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from airflow_dq_provider.cli import check_output, output
from airflow_dq_provider.cli.session import (
    BAD_DATA,
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    SessionTimezone,
    StoreSchema,
    Timezone,
    Var,
    connect_to,
    exit_code,
    option,
    parse_vars,
    reported,
    split_list,
    working,
)
from airflow_dq_provider.errors import ConfigError, DqError

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.project.junit import TableRun
    from airflow_dq_provider.jobs.project.model import ProjectTable
    from airflow_dq_provider.jobs.project.run import Sessions

app = typer.Typer()
log = logging.getLogger(__name__)

_STYLES = {"not checked": "red", "failed": "red", "warned": "yellow", "empty": "yellow", "passed": "green"}


@app.command()
def run(
    project: Annotated[Path, typer.Argument(help="A YAML file, or a folder of them.", show_default=False)],
    conn: Conn,
    select: Annotated[list[str] | None, option("Only these: a table such as sales.*, tag:NAME or owner:NAME.")] = None,
    vars: Var = None,
    window_start: Annotated[str | None, option("In tables with a time column, check rows from this time on.")] = None,
    window_end: Annotated[str | None, option("Check rows before this ISO date or time.")] = None,
    max_failed_rate: Annotated[
        float | None, typer.Option(min=0, max=1, help="The share of rows that may fail in a table that sets none.")
    ] = None,
    count_only: Annotated[
        bool, typer.Option("--count-only", help="Only count and sample. Nothing is written anywhere.")
    ] = False,
    store_conn_id: Annotated[
        str | None, option("Count, and keep the results on this other connection.", "--store-conn", "--store-conn-id")
    ] = None,
    junit: Annotated[Path | None, option("Also write the results to this file, as JUnit XML.")] = None,
    timezone: Timezone = None,
    session_timezone: SessionTimezone = None,
    store_schema: StoreSchema = "dq",
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Check a project's tables. One that is broken does not stop the others, and the exit code is the highest."""
    from airflow_dq_provider.jobs.project.junit import junit_xml
    from airflow_dq_provider.jobs.project.load import load_project
    from airflow_dq_provider.jobs.project.run import Sessions
    from airflow_dq_provider.jobs.project.select import selected

    if store_conn_id is not None and not store_conn_id.strip():  # an unset variable must not write to the warehouse
        raise typer.BadParameter("--store-conn is empty.")
    defaults = {
        **{"conn_id": conn, "store_schema": store_schema, "lock_timeout": lock_timeout},
        **{"timezone": timezone, "session_timezone": session_timezone, "max_failed_rate": max_failed_rate},
    }
    given = {"window_start": window_start, "window_end": window_end, "store_conn_id": store_conn_id}
    options = {name: value for name, value in {**given, "count_only": count_only}.items() if value}
    sessions, runs, codes = Sessions(connect_to), [], []
    with reported(as_json):
        _write(junit, "")  # an earlier run's report must not stand for this one
        loaded = load_project(project, parse_vars(vars))
        tables = selected(loaded.tables, split_list(select) or ())
        with working():
            for warning in loaded.warnings:
                log.warning("%s", warning)
        for table in tables:
            with working(f"{table.name}: "):
                done, code = _check(table, sessions, defaults, options)
            runs.append(done)
            codes.append(code)
            if not as_json:
                _show(done)
        _write(junit, junit_xml(runs))
    _show_totals(runs, as_json)
    raise typer.Exit(max(codes))


def _check(
    table: ProjectTable, sessions: Sessions, defaults: Mapping[str, Any], options: Mapping[str, Any]
) -> tuple[TableRun, int]:
    from airflow_dq_provider.jobs.project.entries import outside_airflow
    from airflow_dq_provider.jobs.project.junit import TableRun
    from airflow_dq_provider.jobs.project.results import checked, unchecked
    from airflow_dq_provider.jobs.project.run import check_table

    start = time.monotonic()
    try:
        session, spec = outside_airflow(table, defaults, options)
        outcome = check_table(sessions, table, session, spec, is_kept="count_only" not in options)
        result = checked(table, outcome, bool(outcome.failures))
    except DqError as error:
        return TableRun(table, unchecked(table, table.located(error)), time.monotonic() - start), exit_code(error)
    return TableRun(table, result, time.monotonic() - start, outcome, spec.max_failed_rate), BAD_DATA * result.is_bad


def _write(path: Path | None, text: str) -> None:
    try:
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise ConfigError(f"Cannot write {path}: {error.strerror}.") from None


def _show(run: TableRun) -> None:
    from airflow_dq_provider.jobs.project.junit import cases

    result = run.result
    lines = [f"{result.state.upper():<12}{result.line() if result.finding else result.name}"]
    if run.outcome:
        lines += [f"{'':<14}{case.name}: {case.message}" for case in cases(run) if case.kind not in (None, "skipped")]
    for number, line in enumerate(lines):
        output.stdout.print(output.printable(line), style=None if number else _STYLES[result.state], soft_wrap=True)


def _show_totals(runs: list[TableRun], as_json: bool) -> None:
    from airflow_dq_provider.jobs.project.results import headline, totals

    results = [run.result for run in runs]
    if not as_json:
        print(f"\n{headline(results)}")
        return
    tables = [
        {
            "table": run.table.table,
            **{name: value for name, value in asdict(run.result).items() if name not in ("result", "news")},
            **(check_output.as_json(run.outcome, False) if run.outcome else {"error": run.result.finding}),
        }
        for run in runs
    ]
    output.print_json({**totals(results), "results": tables})
