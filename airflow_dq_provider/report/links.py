"""Where the pages are. Light enough for every DAG file to import."""

from typing import Any
from urllib.parse import urlencode, urlsplit

from airflow.providers.common.compat.sdk import BaseOperatorLink, conf

PREFIX = "/data-quality"


def page_address(page: str, **parameters: Any) -> str:
    """From the host's root, so it also holds where Airflow is served under a path."""
    root = urlsplit(conf.get("api", "base_url", fallback="") or "").path.rstrip("/")
    query = urlencode({name: value for name, value in parameters.items() if value not in (None, "")})
    return f"{root}{PREFIX}/{page}{query and '?'}{query}"


class ResultLink(BaseOperatorLink):
    @property
    def name(self) -> str:
        return "Data quality"

    def get_link(self, operator: Any, *, ti_key: Any) -> str:
        task = {name: getattr(ti_key, name) for name in ("dag_id", "run_id", "task_id", "map_index")}
        return page_address("run", **task)
