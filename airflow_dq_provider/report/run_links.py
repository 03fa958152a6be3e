"""The links from pages and from the rows of lists back to their Airflow runs."""

from collections.abc import Sequence
from urllib.parse import quote

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.blocks import Link
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.report.runs import find_runs
from airflow_dq_provider.store.runs import RUN_LOG

HEADING = "Airflow run"


def airflow_run(reader: Reader, run: Row, text: str | None = None) -> Link | None:
    """For a row with `dag_id` and `run_id`. None outside a DAG, and for a DAG that the visitor may not see."""
    if not (run["dag_id"] and run["run_id"] and reader.scheduler.shows(run["dag_id"])):
        return None
    path = f"/dags/{quote(run['dag_id'], safe='')}/runs/{quote(run['run_id'], safe='')}"
    return Link(text or f"Airflow run {run['dag_id']}: {run['run_id']}", path)


def airflow_runs(reader: Reader, dq_run_id: str) -> list[Link]:
    """The link back from a page that shows one run, if there is any."""
    return [link for run in find_runs(reader, 1, dq_run_id=dq_run_id) if (link := airflow_run(reader, run))]


def with_run_links(reader: Reader, rows: Sequence[Row]) -> list[tuple[Row, Link | None]]:
    """For one page of rows that have a `dq_run_id`, in one query."""
    log, ids = reader.store.table(RUN_LOG), sorted({row["dq_run_id"] for row in rows if row["dq_run_id"]})
    query = sa.select(*log.c["dq_run_id", "dag_id", "run_id"]).where(log.c.dq_run_id.in_(ids)).distinct()
    runs = reader.rows(RUN_LOG, query) if ids else []
    links = {run["dq_run_id"]: airflow_run(reader, run, run["dag_id"]) for run in runs}
    return [(row, links.get(row["dq_run_id"])) for row in rows]
