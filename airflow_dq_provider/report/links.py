"""Where the pages are. Light enough for every DAG file to import."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode, urljoin, urlsplit

from airflow.providers.common.compat.sdk import BaseOperatorLink, conf

PREFIX = "/data-quality"


def airflow_address(path: str, parameters: Mapping[str, Any]) -> str:
    """From the host's root, so it also holds where Airflow is served under a path."""
    root = urlsplit(conf.get("api", "base_url", fallback="") or "").path.rstrip("/")
    query = urlencode({name: value for name, value in parameters.items() if value not in (None, "")})
    return f"{root}{path}{query and '?'}{query}"


def page_address(page: str, **parameters: Any) -> str:
    return airflow_address(f"{PREFIX}/{page}", parameters)


def split_source(name: str) -> tuple[str, str]:
    """The connection and the schema of a store, as the configuration names it."""
    conn_id, _, schema = name.partition(":")
    return conn_id.strip(), schema.strip() or "dq"


def store_page_url(conn_id: str, store_schema: str, page: str, **parameters: Any) -> str:
    """For a log or a message: a page of this store, with Airflow's host where `base_url` has one."""

    def is_the_store(source: str) -> bool:
        conn, schema = split_source(source)
        return (conn, schema.casefold()) == (conn_id, store_schema.casefold())

    # A worker that lacks the setting names no store, which gives the first.
    sources = (name.strip() for name in conf.get("data_quality", "connections", fallback="").split(","))
    address = page_address(page, source=next(filter(is_the_store, sources), None), **parameters)
    return urljoin(conf.get("api", "base_url", fallback="") or "", address)


class ResultLink(BaseOperatorLink):
    @property
    def name(self) -> str:
        return "Data quality"

    def get_link(self, operator: Any, *, ti_key: Any) -> str:
        task = {name: getattr(ti_key, name) for name in ("dag_id", "run_id", "task_id", "map_index")}
        return page_address("run", **task)
