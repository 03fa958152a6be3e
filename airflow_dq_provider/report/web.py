"""The routes. All need Airflow's login."""

import inspect
import re
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal
from urllib.parse import parse_qs

from airflow.api_fastapi.core_api.security import GetUserDep, requires_access_dag, requires_authenticated
from airflow.configuration import conf
from fastapi import Depends, FastAPI, HTTPException, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.exceptions import HTTPException as Refusal

from airflow_dq_provider.errors import BadRequest, DqError, NotFound
from airflow_dq_provider.jobs.rules import registry
from airflow_dq_provider.jobs.rules.stopped_rows import StoppedRows
from airflow_dq_provider.report import downloads, forgery, sources
from airflow_dq_provider.report.actions import Done, Posted
from airflow_dq_provider.report.blocks import Form, Link, Notice, Page, Section
from airflow_dq_provider.report.pages.run import run_page
from airflow_dq_provider.report.pages.table import find_table
from airflow_dq_provider.report.reader import HIDDEN
from airflow_dq_provider.report.responses import HEADERS, address, explain, refusal, respond, with_message
from airflow_dq_provider.report.runs import find_runs
from airflow_dq_provider.report.site import ACTIONS, PAGES

_LONGEST_PARAMETER = 8000
_LONGEST_FORM = 1_000_000

Text = Annotated[str, Query(max_length=250, pattern=r"^[^\x00]*$")]

# Without openapi_url=None, FastAPI's own pages would escape the login.
app = FastAPI(dependencies=[Depends(requires_authenticated())], openapi_url=None)


@app.exception_handler(DqError)
def _explain(request: Request, error: DqError) -> HTMLResponse:
    status, text = explain(error)
    return refusal(request, status, text + " This page tries again by itself." * (status == 503))


@app.exception_handler(Refusal)
def _refuse(request: Request, error: Refusal) -> HTMLResponse:
    # Airflow answers 403 to a token that it cannot read, and to a user who lacks a permission.
    if error.status_code == 401 or "token" in str(error.detail).lower():
        back = {"next": str(request.url)} if request.method == "GET" else {}
        response = refusal(request, 401, "You are not logged in.", (Link("Log in", "/api/v2/auth/login", back),))
        response.status_code = error.status_code
        return response
    return refusal(request, error.status_code, str(error.detail))


@app.exception_handler(RequestValidationError)
def _name_the_parameter(request: Request, error: RequestValidationError) -> HTMLResponse:
    return refusal(request, 422, " ".join(f"`{each['loc'][-1]}`: {each['msg']}." for each in error.errors()))


def _parameters(request: Request, name: str) -> dict[str, Any]:
    """The page's own, from its address."""
    _, *parameters = inspect.signature(PAGES[name]).parameters.values()
    kinds = {each.name: each.annotation for each in parameters if each.kind is not each.VAR_KEYWORD}
    for each in parameters:
        if each.kind is each.VAR_KEYWORD:
            kinds |= {key: int for key in request.query_params if re.fullmatch(r"([a-z]+_)?page", key)}
        elif each.default is each.empty and each.name not in request.query_params:
            raise NotFound(f"The address lacks `{each.name}`.")
    return {key: _parsed(key, text, kinds[key]) for key, text in request.query_params.items() if key in kinds}


def _parsed(key: str, text: str, kind: type) -> int | str:
    if kind is int and not re.fullmatch(r"[0-9]{1,19}", text):
        raise BadRequest(f"`{key}` is not a page's number.")
    if len(text) > _LONGEST_PARAMETER or "\0" in text:
        raise BadRequest(f"`{key}` is too long, or is not text.")
    return int(text) if kind is int else text.strip() if key == "search" else text


def _show(request: Request, user: Any, name: str, source: str | None) -> HTMLResponse:
    if name not in PAGES:
        raise NotFound("There is no such page.")
    store, parameters = sources.chosen(source), _parameters(request, name)
    with store.reader(user) as reader:
        page = PAGES[name](reader, **parameters)
    return respond(with_message(page, request, user), name, store, user)


# This route and the last declare the parameters that were released. `_parameters` reads them with the others.
@app.get("/table")
def table(
    request: Request,
    user: GetUserDep,
    name: Text,
    source: str | None = None,
    search: Text = "",
    errors_page: int = 1,
    held_page: int = 1,
) -> HTMLResponse:
    return _show(request, user, "table", source)


@app.get("/{listing}.csv")
def download(
    user: GetUserDep,
    listing: Literal["errors", "held"],
    name: Text,
    source: str | None = None,
    search: Text = "",
    severity: Literal["error", "warn"] | None = None,
    each_key_once: bool = False,
) -> Response:
    with sources.chosen(source).reader(user) as reader:
        if not reader.shows_values:
            raise HTTPException(403, HIDDEN)
        stopped = StoppedRows(registry.state_of(reader.store, find_table(reader, name)))
        content = downloads.as_csv(stopped, listing, search.strip(), severity, each_key_once)
    attachment = {"Content-Disposition": f'attachment; filename="{listing}_{name}.csv"'}
    return Response(content, headers=HEADERS | attachment, media_type="text/csv")


@app.get("/run", dependencies=[Depends(requires_access_dag("GET"))])
def run(
    user: GetUserDep,
    dag_id: Text,
    run_id: Text,
    task_id: Text | None = None,
    map_index: int | None = None,
    source: str | None = None,
    page: int = 1,
) -> HTMLResponse:
    """From the first store that has the run. It names the others that have it, and those that did not answer."""
    # Airflow puts a run's id into the tab's address unescaped, so its + arrives as a blank.
    task: dict[str, Any] = {
        "dag_id": dag_id,
        "run_id": run_id.replace(" ", "+"),
        "task_id": task_id,
        "map_index": map_index,
    }
    pages, having, notices, errors = {}, [], [], []
    for store in dict.fromkeys([sources.chosen(source), *sources.configured()]):
        try:
            with store.reader(user) as reader:
                if not reader.scheduler.shows(dag_id):
                    raise HTTPException(403, "You may not see that DAG.")
                pages[store] = run_page(reader, **task, page=page)
                if find_runs(reader, 1, **task):
                    having.append(store)
        except DqError as error:
            errors.append(error)
            notices.append(Notice(f"Results in {store.name} are missing here. {explain(error)[1]}", "bad"))
    # A store that is only busy may have the run, so the page waits for it.
    if not pages or (not having and any(explain(error)[0] == 503 for error in errors)):
        raise max(errors, key=lambda error: explain(error)[0])
    store, *others = having or list(pages)[:1]
    links = [Link(f"Its results in {each.name}", "run", {**task, "source": each.name}) for each in others]
    return respond(replace(pages[store], links=[*pages[store].links, *links], notices=notices), "run", store, user)


@app.get("/")
@app.get("/{name}")
def page(
    request: Request, user: GetUserDep, name: str = "overview", source: str | None = None, run: Text = ""
) -> HTMLResponse:
    return _show(request, user, name, source)


async def _form(request: Request) -> dict[str, list[str]]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > _LONGEST_FORM:
            raise HTTPException(413, f"The form is larger than the limit of {_LONGEST_FORM:,} bytes.")
    fields = parse_qs(body.decode(errors="replace"), keep_blank_values=True)
    if any("\0" in value for values in fields.values() for value in values):
        raise BadRequest("A field holds a NUL character, which no warehouse stores.")
    return fields


@app.post("/{action}")
def act(
    request: Request, user: GetUserDep, action: str, fields: Annotated[dict[str, list[str]], Depends(_form)]
) -> Response:
    if action not in ACTIONS:
        raise HTTPException(405, "This page cannot be changed.")
    store, token = sources.chosen(fields.pop("source", [None])[0]), fields.pop("token", [""])[0]
    if why := store.bars_changes(user):
        raise HTTPException(403, why)
    if forgery.is_from_elsewhere(request) or not forgery.is_sealed(token, user, "form", store.name):
        raise HTTPException(
            403, "This form did not come from these pages, so nothing was changed. Open the page again."
        )
    seconds = conf.getfloat("data_quality", "try_seconds", fallback=30)
    try:
        with store.reader(user) as reader:
            result = ACTIONS[action](reader, Posted(fields, user.get_name(), partial(sources.may_edit, user), seconds))
    except DqError as error:
        status, text = explain(error)
        again = Form(
            Link("", action, {name: fields[name] for name in fields if name != "do"}),
            {fields.get("do", [""])[0]: "Send it again"},
        )
        page = Page(
            "That did not go through",
            [Section("What you entered is kept", [], [], form=again)],
            notices=[Notice(text, "bad")],
        )
        return respond(page, action, store, user, status)
    if isinstance(result, Done):
        said = {"said": result.message, "seal": forgery.seal(user, "message", result.message)}
        return RedirectResponse(address(result.link.but("", **said), store), 303, HEADERS)
    return respond(result, action, store, user, 422 if any(each.tone == "bad" for each in result.notices) else 200)
