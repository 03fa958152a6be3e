"""One checked table: its state, what is stopped and why, its rules and its tasks."""

from dataclasses import replace

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.rules import registry, waivers
from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter, StoppedRows
from airflow_dq_provider.report import windows
from airflow_dq_provider.report.blocks import Figure, Link, Notice, Page, Search, Section
from airflow_dq_provider.report.health import STATES, Health, checked_tables, health_of
from airflow_dq_provider.report.pages import measurements, rules
from airflow_dq_provider.report.pages.stopped import Lists
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import Reader, moment, to_minute
from airflow_dq_provider.report.run_links import airflow_run
from airflow_dq_provider.report.runs import result_cell, task_label, verdict

_NO_SUCH_TABLE = "This store has no such checked table."
_ABOUT_ERRORS = (
    "Errors and warnings are those open now, one for each key and rule, whichever run found them. Failed rows are "
    "keys with an open error, and held rows keys as of the last run."
)
_ABOUT_COUNTS = "This table is only counted, so it has no errors, holds or waivers. Its state is its latest window's."


def find_table(reader: Reader, name: str) -> Row:
    """Its row of `dq_checked_tables`."""
    for entry in checked_tables(reader):
        if entry["name_suffix"] == name:
            return entry
    raise NotFound(_NO_SUCH_TABLE)


def table_page(reader: Reader, name: str, search: str = "", **numbers: int) -> Page:
    here = Link("", "table", {"name": name, "search": search, **numbers})
    if not (table := health_of(reader, name)):
        raise NotFound(_NO_SUCH_TABLE)
    reader = replace(table.reader, bars_changes="") if table.is_gone else table.reader
    runs = windows.recent_runs(reader, [table.place])[table.place]
    facts: dict[str, object] = {"state": table.state.badge}
    sections: list[Section] = []
    open_errors = None
    if table.entry and (tally := table.tally) and not tally.problem:
        last_run = waivers.last_run(reader.store, table.entry)  # first, so that it is no newer than the lists
        stopped = StoppedRows(registry.state_of(reader.store, table.entry))
        facts |= {"failed rows": stopped.failed_keys() if tally.errors else 0, "open errors": tally.errors}
        facts |= {
            "held rows": tally.held,
            "open warnings": tally.warnings,
            "waivers": tally.waivers - tally.waivers_ended,
        }
        facts |= {"waivers ended": tally.waivers_ended} if tally.waivers_ended else {}
        open_errors = stopped.counts_by_rule(ErrorFilter())
        sections += Lists(reader, table.entry, stopped, here, last_run).of_table(tally, search)
    sections += measurements.sections(reader, here, runs)
    sections += rules.sections(reader, here, table, runs, open_errors)
    sections += _checks(reader, here, table, runs)
    checked = f" Last checked at {to_minute(table.checked_at)} UTC." if table.checked_at else ""
    return Page(
        table.label,
        sections,
        facts,
        about=(_ABOUT_ERRORS if table.entry else _ABOUT_COUNTS) + checked,
        links=[here.but(each.title, each.title) for each in sections[1:]] + rules.link_to_add(reader, table),
        notices=[
            Notice(f"{finding.state.capitalize()}: {finding.text}", STATES[finding.state], finding.cells)
            for finding in table.findings
            if finding.state not in ("rows stopped", "warnings", "passed")
        ],
        search=Search(Link(search, "table", {"name": name}), "Key, rule, value, held group")
        if open_errors is not None and reader.shows_values
        else None,
    )


def _checks(reader: Reader, here: Link, table: Health, runs: list[Row]) -> list[Section]:
    def line(run: Row) -> list[object]:
        is_shown = not run["dag_id"] or reader.scheduler.shows(run["dag_id"])
        name = f"{run['dag_id']}.{task_label(run)}" if run["dag_id"] else "outside a DAG"
        start, end = windows.slot_of(run)
        window = Figure(f"{to_minute(start)} to {to_minute(end)}") if end else None
        if not is_shown:
            return ["in a DAG that you may not see", window, verdict(reader, run), None, moment(run["started_at"])]
        return [
            airflow_run(reader, run, name) or name,
            window,
            verdict(reader, run),
            result_cell(reader, run),
            moment(run["started_at"]),
        ]

    current = sorted((task.current for task in table.tasks), key=lambda run: run["started_at"], reverse=True)
    tasks = paged(reader, "Tasks", here, current, "tasks_page")
    headings = ["task", "window (UTC)", "outcome", "result", "started (UTC)"]
    note = "Each task's run for its latest date. Its figures are of the rows that it looked at, as they were then."
    listed = tasks.section(headings, list(map(line, tasks.rows)), "No task has ended a run on this table.", note)
    if not (rates := windows.pass_rates(runs, is_large=True)):
        return [listed]
    note = "The share of each window's rows, held or not, that had no error when it was last checked."
    return [Section("Trend", [rates.name], [[rates]], note=note), listed]
