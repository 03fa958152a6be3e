"""Shows the pages in Airflow's UI."""

from functools import cache
from typing import Any, ClassVar

from airflow.plugins_manager import AirflowPlugin

from airflow_dq_provider.report.links import PREFIX, page_address


@cache
def _web_app() -> Any:
    from airflow_dq_provider.report.web import app

    return app


async def _app(scope: Any, receive: Any, send: Any) -> None:
    # Every Airflow process loads plugins, and only the API server should pay for importing the pages.
    await _web_app()(scope, receive, send)


class DataQualityPlugin(AirflowPlugin):
    name = "airflow_dq_provider"
    fastapi_apps: ClassVar[list[Any]] = [{"app": _app, "url_prefix": PREFIX, "name": "Data quality"}]  # type: ignore[misc]
    external_views: ClassVar[list[Any]] = [  # type: ignore[misc]
        # The side bar cuts a longer name off.
        {"name": "Quality", "href": page_address("overview"), "destination": "nav", "url_route": "data-quality"},
        {
            "name": "Data quality",
            "href": page_address("run") + "?dag_id={DAG_ID}&run_id={RUN_ID}",
            "destination": "dag_run",
            "url_route": "data-quality-run",
        },
    ]
