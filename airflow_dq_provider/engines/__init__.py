"""All that differs between warehouses."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from airflow_dq_provider.errors import ConfigError

if TYPE_CHECKING:
    from airflow_dq_provider.engines.base import Engine, Options


class _Entry(NamedTuple):
    #: The module in this package, and the extra that installs its driver.
    module: str
    engine_class: str


# By Airflow connection type. Imported on use, because the drivers are optional and slow to load.
_ENGINES = {
    "duckdb": _Entry("duckdb", "DuckDBEngine"),
    "postgres": _Entry("postgres", "PostgresEngine"),
    "teradata": _Entry("teradata", "TeradataEngine"),
    "hana": _Entry("hana", "HanaEngine"),
    "gcpbigquery": _Entry("bigquery", "BigQueryEngine"),
    "google_cloud_platform": _Entry("bigquery", "BigQueryEngine"),
}


def connect(conn_id: str, options: Options) -> Engine:
    from airflow.sdk import BaseHook
    from airflow.sdk.exceptions import AirflowNotFoundException

    try:
        conn_type = BaseHook.get_connection(conn_id).conn_type
    except AirflowNotFoundException:
        raise ConfigError(f"There is no Airflow connection {conn_id!r}.") from None
    if conn_type not in _ENGINES:
        raise ConfigError(
            f"The connection {conn_id!r} has the type {conn_type!r}. Supported types: {', '.join(_ENGINES)}."
        )
    entry = _ENGINES[conn_type]
    try:
        engine_class: type[Engine] = getattr(import_module(f"{__name__}.{entry.module}"), entry.engine_class)
        return engine_class.from_airflow(conn_id, options)
    except ModuleNotFoundError as missing:
        raise ConfigError(
            f"The connection {conn_id!r} needs {missing.name}, which comes with the extra {entry.module!r}. Install "
            f'airflow-dq-provider[{entry.module}]; in a checkout: pip install ".[{entry.module}]"'
        ) from missing
