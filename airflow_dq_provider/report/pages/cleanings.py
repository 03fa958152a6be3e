"""The list of cleaning runs, and what became of each."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub.states import CleaningRun, cleaning_runs, select_runs
from airflow_dq_provider.report import run_links
from airflow_dq_provider.report.blocks import Badge, Link, Page, Tone
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import Reader, moment
from airflow_dq_provider.report.run_links import airflow_run
from airflow_dq_provider.store.schema import table_label
from airflow_dq_provider.store.scrub import CLEANINGS

HEADINGS = ["run", "state", "decided", "rows", "cells", "started (UTC)", run_links.HEADING]
_TONES: dict[str, Tone] = {
    "applied": "good",
    **dict.fromkeys(["previewed", "approved", "running"], "quiet"),
    **dict.fromkeys(["rejected", "undone", "partly undone"], "warn"),
    **dict.fromkeys(["refused", "failed", "stopped"], "bad"),
}


def cleanings_page(reader: Reader, page: int = 1) -> Page:
    query = select_runs(reader.store)
    run = query.selected_columns
    query = query.where(run.table_name.is_not(None)).order_by(sa.desc(run.started_at))
    here = Link("", "cleanings", {"page": page})
    listed = paged(reader, "Latest runs", here, lambda most: reader.rows(CLEANINGS, query.limit(most)))
    lines = [[cleaning_link(each), *cells(reader, each)] for each in cleaning_runs(reader.store, listed.rows)]
    empty = "Nothing has been cleaned yet. Try the example DAG dq_scrub, or add a ScrubOperator, which only previews."
    about = (
        "Rows and cells are those that a run changed when it ran. For a preview or a refusal, those that it would have."
    )
    return Page("Cleaning", [listed.section(["table", *HEADINGS], lines, empty)], about=about if lines else "")


def cells(reader: Reader, run: CleaningRun) -> Sequence[object]:
    """Under `HEADINGS`."""
    origin = airflow_run(reader, run.row, run.row["dag_id"])
    counts = (run.count("rows"), run.count("cells"))
    return [run.row["run_mode"], state(reader, run), decided(run), *counts, moment(run.row["started_at"]), origin]


def cleaning_link(run: CleaningRun, text: str | None = None) -> Link:
    return Link(text or table_label(run.row), "cleaning", {"run": run.id})


def state(reader: Reader, run: CleaningRun) -> Badge:
    text = "stopped" if run.state == "running" and reader.scheduler.has_died(run.row) else run.state
    return Badge(text, _TONES[text])


def decided(run: CleaningRun) -> str | None:
    """Who or what had a say in the run, in their order."""
    says = []
    if run.decision:
        says.append(f"{run.decision['decision']} by {run.decision['decided_by'] or 'default, as nobody answered'}")
    if run.state == "refused":
        says.append(f"refused by {run.result['refused_by']}")
    says += (f"undone by {undo.decision['decided_by']}" for undo in run.undos if undo.decision and undo.count("cells"))
    return ", ".join(says) or None
