"""All the pages as one self-contained HTML file."""

from contextlib import suppress
from pathlib import Path

from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.report import html
from airflow_dq_provider.report.blocks import Link, Page
from airflow_dq_provider.report.reader import Reader, to_minute
from airflow_dq_provider.report.site import IN_A_FILE, MENU, PAGES
from airflow_dq_provider.store.base import Store, now

_ROWS_PER_LIST = 200
_MOST_PAGES = 500


def write_report(store: Store, path: Path, shows_values: bool = True) -> dict[str, int]:
    """The menu's pages, and those that they link to."""
    if store.version is None:
        raise NotFound(f"There is no store in {store.schema}: no job has run with that `store_schema`.")
    reader = Reader(store, shows_values, _ROWS_PER_LIST)
    anchors: dict[str, str] = {}
    pages: dict[str, Page] = {}
    links = list(MENU)
    for link in links:
        if link.page not in IN_A_FILE or _identity(link) in anchors or len(pages) == _MOST_PAGES:
            continue
        with suppress(NotFound):
            page = PAGES[link.page](reader, **link.parameters)
            anchors[_identity(link)] = anchor = f"{link.page}-{len(pages)}"
            pages[anchor] = page
            cells = (cell for part in page.sections for row in part.rows for cell in row)
            links += [cell for cell in cells if isinstance(cell, Link) and cell.page != "overview"]

    def address(link: Link) -> str | None:
        anchor = anchors.get(_identity(link))
        return anchor and f"#{anchor}"

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        size = path.write_bytes(html.render(pages, html.Frame(address, _origin(store, shows_values), [MENU])).encode())
    except OSError as error:
        raise ConfigError(f"Cannot write {path}: {error.strerror}.") from None
    return {"pages": len(pages), "bytes": size}


def _origin(store: Store, shows_values: bool) -> str:
    connection = f" on the connection {store.engine.conn_id}" if store.engine.conn_id else ""
    values = "" if shows_values else " Data values are left out."
    return f"Written at {to_minute(now())} UTC from the store {store.schema}{connection}.{values}"


def _identity(link: Link) -> str:
    return f"{link.page} {sorted(link.parameters.items())}"
