"""All that differs between warehouses. Engines are imported on use, because drivers are optional and slow to load."""

from __future__ import annotations

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from airflow_dq_provider.errors import ConfigError

if TYPE_CHECKING:
    from airflow_dq_provider.engines.base import Engine, Options

#: An entry point's name is an Airflow connection type, and its object an `Engine` subclass.
ENTRY_POINT_GROUP = "airflow_dq_provider.engines"
# Ours need no installed metadata, so they also work from a copy of the package. The brackets name the extra.
_BUILT_IN = {
    "duckdb": "duckdb:DuckDBEngine",
    "postgres": "postgres:PostgresEngine [postgres]",
    "teradata": "teradata:TeradataEngine [teradata]",
    "hana": "hana:HanaEngine [hana]",
    "gcpbigquery": "bigquery:BigQueryEngine [bigquery]",
    "google_cloud_platform": "bigquery:BigQueryEngine [bigquery]",
}


@cache
def registered() -> dict[str, EntryPoint]:
    """Each connection type's engine. One from another package takes the place of ours."""
    ours = (EntryPoint(name, f"{__name__}.{value}", ENTRY_POINT_GROUP) for name, value in _BUILT_IN.items())
    return {entry.name: entry for entry in (*ours, *entry_points(group=ENTRY_POINT_GROUP))}


def connect(conn_id: str, options: Options) -> Engine:
    from airflow.providers.common.compat.sdk import AirflowNotFoundException, BaseHook

    try:
        conn_type = BaseHook.get_connection(conn_id).conn_type
    except (AirflowNotFoundException, ImportError) as error:
        # Outside a task, Airflow 3.1.0 ends a fruitless search by importing the task's channel to its supervisor.
        if isinstance(error, ImportError) and "SUPERVISOR_COMMS" not in str(error):
            raise
        raise ConfigError(f"There is no Airflow connection {conn_id!r}.") from None
    if conn_type not in registered():
        raise ConfigError(
            f"The connection {conn_id!r} has the type {conn_type!r}. Supported types: {', '.join(registered())}."
        )
    entry = registered()[conn_type]
    try:
        engine_class: type[Engine] = entry.load()
        engine = engine_class.from_airflow(conn_id, options)
    except ModuleNotFoundError as missing:
        needs = f"The connection {conn_id!r} needs {missing.name}"
        if not entry.extras:
            raise ConfigError(f"{needs}, which is not installed.") from missing
        package, extra = entry.dist.name if entry.dist else "airflow-dq-provider", ",".join(entry.extras)
        raise ConfigError(
            f"{needs}, which comes with the extra {extra!r}. Install {package}[{extra}]; in a checkout: "
            f'pip install ".[{extra}]"'
        ) from missing
    engine.conn_id = conn_id
    return engine
