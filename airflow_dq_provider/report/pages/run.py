"""What the tasks of a DAG run found."""

from dataclasses import replace

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.descriptor import PageAddress
from airflow_dq_provider.jobs.index import JOBS, descriptor_of
from airflow_dq_provider.report.blocks import Link, Page, section
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import Reader, moment
from airflow_dq_provider.report.run_links import airflow_run
from airflow_dq_provider.report.runs import find_runs, result_cell, task_label, verdict
from airflow_dq_provider.store.schema import table_label


def run_page(
    reader: Reader, dag_id: str, run_id: str, task_id: str | None = None, map_index: int | None = None, page: int = 1
) -> Page:
    wanted = {"dag_id": dag_id, "run_id": run_id, "task_id": task_id, "map_index": map_index}
    tasks = paged(reader, "Tasks", Link("", "run", {**wanted, "page": page}), lambda n: find_runs(reader, n, **wanted))
    pages: dict[str, PageAddress] = {}
    for job in JOBS:
        if own := [run for run in tasks.rows if run["job"] == job.name]:
            pages |= job.pages(reader.store, own)

    def subject(run: Row) -> Link | str | None:
        label = run["table_name"] and table_label(run)
        if address := pages.get(run["dq_run_id"]):
            return Link(label or descriptor_of(run).title, address.name, address.parameters)
        return label

    rows = [
        [task_label(run), subject(run), verdict(reader, run), result_cell(reader, run), moment(run["started_at"])]
        for run in tasks.rows
    ]
    headings = ["task", "table", "outcome", "result", "started (UTC)"]
    sections = [tasks.section(headings, rows, "No data quality task of this run has written to this store.")]
    for run in tasks.rows:
        shows_values = reader.on(run["conn_id"]).shows_values
        for details in descriptor_of(run).all_details(reader.store, run, shows_values):
            sections.append(replace(section(details, shows_values), title=f"{task_label(run)}: {details.title}"))
    about = "What each task's last try found, in the rows that it looked at. A table's page has its state now."
    about += ' "Finished" is a task that succeeded without finding all well.'
    return Page(
        f"{dag_id}: {run_id}",
        sections,
        about=about,
        links=list(filter(None, [airflow_run(reader, wanted, "This run in Airflow")])),
    )
