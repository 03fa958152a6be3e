"""A page as an answer to one request, and the pages that say what went wrong."""

import logging
from dataclasses import replace

from airflow.api_fastapi.auth.managers.models.base_user import BaseUser
from fastapi import Request
from fastapi.responses import HTMLResponse

from airflow_dq_provider.errors import BadRequest, DqError, LockTimeout, NotFound
from airflow_dq_provider.report import forgery, html, sources
from airflow_dq_provider.report.blocks import Link, Notice, Page, anchor
from airflow_dq_provider.report.links import PREFIX, airflow_address
from airflow_dq_provider.report.reader import to_minute
from airflow_dq_provider.report.site import MENU, UNDER
from airflow_dq_provider.report.sources import Source
from airflow_dq_provider.store.base import now

log = logging.getLogger(__name__)

HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'self'",
}
_RETRY_AFTER = 3


def address(link: Link, source: Source | None) -> str:
    if link.leads_to_airflow:
        return airflow_address(link.page, link.parameters)
    chosen = {name: value for name, value in link.parameters.items() if not (name.endswith("page") and value == 1)}
    place = f"#{anchor(link.section)}" if link.section else ""
    return airflow_address(f"{PREFIX}/{link.page}", {"source": source and source.name, **chosen}) + place


def respond(
    page: Page, name: str, source: Source | None, user: BaseUser | None = None, status: int = 200
) -> HTMLResponse:
    """`name` is the page's. Its forms work for the `user`."""
    stores = [Link(each.name, "overview", {"source": each.name}) for each in sources.configured()]
    chosen = {"source": source.name} if source else {}
    frame = html.Frame(
        lambda link: address(link, source),
        origin=f"Read at {to_minute(now())} UTC from the store {source.schema} on {source.conn_id}."
        if source and user
        else "",
        menu=[] if status == 401 else [MENU, stores] if len(stores) > 1 else [MENU],
        current=[link.text for link in MENU if link.page == UNDER.get(name, name)] + list(chosen.values()),
        search_fields=chosen,
        form_fields={**chosen, "token": forgery.seal(user, "form", source.name)} if source and user else {},
        refresh=_RETRY_AFTER if status == 503 and not page.sections else None,
    )
    headers = HEADERS | ({"Retry-After": str(_RETRY_AFTER)} if status == 503 else {})
    return HTMLResponse(html.render({"page": page}, frame), status, headers)


def refusal(request: Request, status: int, text: str, links: tuple[Link, ...] = ()) -> HTMLResponse:
    """It keeps to the store that was asked for, whose menu leads to the others."""
    wanted = request.query_params.get("source")
    source = next((each for each in sources.configured() if wanted in (None, each.name)), None)
    page = Page("Data quality", [], notices=[Notice(text, "warn" if status in (401, 503) else "bad", links)])
    return respond(page, "", None if status == 401 else source, status=status)


def explain(error: DqError) -> tuple[int, str]:
    """Its status, and what any visitor may be told."""
    if isinstance(error, LockTimeout):
        return 503, "A task is using the warehouse."
    if isinstance(error, NotFound):
        return 404, str(error)
    if isinstance(error, BadRequest):
        return 422, str(error)
    log.error("Cannot read the store: %s", error)  # a driver's message can name hosts and accounts
    return 502, "The store could not be read. The API server's log has the reason."


def with_message(page: Page, request: Request, user: BaseUser) -> Page:
    """With what the action that led here had to say."""
    said, seal = (request.query_params.get(name, "") for name in ("said", "seal"))
    is_ours = said and forgery.is_sealed(seal, user, "message", said)
    return replace(page, notices=[Notice(said, "good"), *page.notices]) if is_ours else page
