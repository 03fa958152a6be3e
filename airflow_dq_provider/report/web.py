"""The routes. All need Airflow's login."""

import csv
import io
import logging
from collections.abc import Callable
from typing import Annotated, Any, Literal

from airflow.api_fastapi.core_api.security import GetUserDep, requires_access_dag, requires_authenticated
from fastapi import Depends, FastAPI, HTTPException, Query, Request
from fastapi.responses import HTMLResponse, Response

from airflow_dq_provider.errors import DqError, LockTimeout, NotFound
from airflow_dq_provider.jobs.rule_files import inert
from airflow_dq_provider.report import html, sources
from airflow_dq_provider.report.blocks import Link, Page, Section
from airflow_dq_provider.report.links import page_address
from airflow_dq_provider.report.pages.rules import MOST_PAGES, find_table
from airflow_dq_provider.report.pages.runs import find_runs, run_page
from airflow_dq_provider.report.reader import HIDDEN
from airflow_dq_provider.report.site import MENU, PAGES
from airflow_dq_provider.report.stopped_rows import StoppedRows

log = logging.getLogger(__name__)

MOST_CSV_ROWS = 100_000
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_UNDER = {"table": "overview", "profile": "profiles", "cleaning": "cleanings"}

Text = Annotated[str, Query(max_length=250, pattern=r"^[^\x00]*$")]
PageNumber = Annotated[int, Query(ge=1, le=MOST_PAGES)]

# Without openapi_url=None, FastAPI's own pages would escape the login.
app = FastAPI(dependencies=[Depends(requires_authenticated())], openapi_url=None)


def _respond(page: Page, source: str | None, name: str = "", status: int = 200) -> HTMLResponse:
    def address(link: Link) -> str:
        return page_address(link.page, **{"source": source, **link.parameters})

    stores = [Link(each.name, "overview", {"source": each.name}) for each in sources.configured()]
    current = [link.text for link in MENU if link.page == _UNDER.get(name, name)] + [source or ""]
    text = html.render({"page": page}, address, [MENU, stores] if len(stores) > 1 else [MENU], current)
    return HTMLResponse(text, status, _HEADERS)


def _show(name: str, build: Callable[..., Page], user: Any, source: str | None, **parameters: Any) -> HTMLResponse:
    store = sources.chosen(source)
    with store.reader(user) as reader:
        page = build(reader, **parameters)
    return _respond(page, store.name, name)


@app.exception_handler(DqError)
def _explain(request: Request, error: DqError) -> HTMLResponse:
    if isinstance(error, NotFound):
        status, message = 404, str(error)
    elif isinstance(error, LockTimeout):
        status, message = 503, "A task is using the warehouse. Try again in a moment."
    else:  # a driver's message can name hosts and accounts
        log.error("Cannot read the store: %s", error)
        status, message = 502, "The store could not be read. The API server's log has the reason."
    return _respond(Page("Data quality", [Section("Nothing to show", [], [], message)]), None, status=status)


@app.get("/table")
def table(
    user: GetUserDep,
    name: Text,
    source: str | None = None,
    search: Text = "",
    errors_page: PageNumber = 1,
    held_page: PageNumber = 1,
) -> HTMLResponse:
    paging = {"search": search.strip(), "errors_page": errors_page, "held_page": held_page}
    return _show("table", lambda reader: PAGES["table"](reader, name, **paging), user, source)


@app.get("/{listing}.csv")
def download(
    user: GetUserDep, listing: Literal["errors", "held"], name: Text, source: str | None = None, search: Text = ""
) -> Response:
    with sources.chosen(source).reader(user) as reader:
        if not reader.shows_values:
            raise HTTPException(403, HIDDEN)
        checked = find_table(reader, name)
        stopped = StoppedRows(reader, checked)
        found = (stopped.open_errors if listing == "errors" else stopped.held_rows)(search.strip(), MOST_CSV_ROWS + 1)
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([inert(cell or "") for cell in row] for row in (found.headings, *found.rows[:MOST_CSV_ROWS]))
    if len(found.rows) > MOST_CSV_ROWS:
        writer.writerow([f"Cut off after {MOST_CSV_ROWS:,} rows. Search, or query the store for the rest."])
    attachment = {"Content-Disposition": f'attachment; filename="{listing}_{checked["name_suffix"]}.csv"'}
    return Response(text.getvalue().encode("utf-8-sig"), headers=_HEADERS | attachment, media_type="text/csv")


@app.get("/run", dependencies=[Depends(requires_access_dag("GET"))])
def run(
    user: GetUserDep, dag_id: Text, run_id: Text, task_id: Text | None = None, map_index: int | None = None
) -> HTMLResponse:
    # Airflow puts a run's id into the tab's address unescaped, so its + arrives as a blank.
    task = {"dag_id": dag_id, "run_id": run_id.replace(" ", "+"), "task_id": task_id, "map_index": map_index}
    for store in sources.configured()[1:]:
        with store.reader(user) as reader:
            if find_runs(reader, **task):
                return _respond(run_page(reader, **task), store.name)  # type: ignore[arg-type]
    return _show("run", run_page, user, None, **task)


@app.get("/")
@app.get("/{name}")
def page(
    user: GetUserDep,
    name: Literal["overview", "dates", "profiles", "profile", "cleanings", "cleaning"] = "overview",
    source: str | None = None,
    run: Text = "",
) -> HTMLResponse:
    return _show(name, PAGES[name], user, source, **({"run": run} if name in _UNDER else {}))
