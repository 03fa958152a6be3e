"""The stores that the pages may read or change. A request can choose among them, but never name another."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

from airflow.api_fastapi.app import get_auth_manager
from airflow.api_fastapi.auth.managers.models.base_user import BaseUser
from airflow.api_fastapi.auth.managers.models.resource_details import ConnectionDetails
from airflow.configuration import conf
from airflow.models import Connection

from airflow_dq_provider.engines import connect
from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.report.airflow_scheduler import AirflowScheduler
from airflow_dq_provider.report.links import split_source
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.version_compat import allow_stored_connections

#: How long a request waits for a task that has the DuckDB file open, or the table locked.
PATIENCE = 5
_NO_SQL = "SQL fields are off for this store. To allow them, list it in [data_quality] allow_sql."


@dataclass(frozen=True)
class Source:
    #: `conn_id` or `conn_id:store_schema`, as configured.
    name: str

    @property
    def conn_id(self) -> str:
        return split_source(self.name)[0]

    @property
    def schema(self) -> str:
        return split_source(self.name)[1]

    def bars_changes(self, user: BaseUser) -> str | None:
        """Why the user may not change it."""
        if not self._is_listed_in("allow_changes"):
            return (
                "This store is read-only here. To waive errors and edit rules, list it in [data_quality] allow_changes."
            )
        if not may_edit(user, self.conn_id):
            return f"Waiving errors and editing rules needs permission to edit the connection {self.conn_id}."
        return None

    @contextmanager
    def reader(self, user: BaseUser) -> Iterator[Reader]:
        may_read, bars_changes = cache(partial(_may, "GET", user)), self.bars_changes(user)
        allow_stored_connections()
        with connect(self.conn_id, Options(PATIENCE, {"task": "pages"})) as engine:
            yield Reader(
                Store(engine, self.schema),
                may_read(self.conn_id),
                may_read=may_read,
                scheduler=AirflowScheduler(user),
                bars_changes=bars_changes,
                bars_sql=bars_changes or (None if self._is_listed_in("allow_sql") else _NO_SQL),
            )

    def _is_listed_in(self, option: str) -> bool:
        return any((each.conn_id, each.schema) == (self.conn_id, self.schema) for each in configured(option))


def may_edit(user: BaseUser, conn_id: str) -> bool:
    return _may("GET", user, conn_id) and _may("PUT", user, conn_id)


def _may(method: Literal["GET", "PUT"], user: BaseUser, conn_id: str) -> bool:
    details = ConnectionDetails(conn_id=conn_id, team_name=Connection.get_team_name(conn_id))
    return get_auth_manager().is_authorized_connection(method=method, details=details, user=user)


def configured(option: str = "connections") -> list[Source]:
    names = conf.get("data_quality", option, fallback="").split(",")
    return [Source(name.strip()) for name in names if name.strip()]


def chosen(name: str | None) -> Source:
    sources = configured()
    if not sources:
        raise NotFound(
            "No connection is configured for these pages. List yours, with commas between them, as `connections` in "
            "the section [data_quality] of Airflow's configuration, or in AIRFLOW__DATA_QUALITY__CONNECTIONS."
        )
    if name is not None and Source(name) not in sources:
        raise NotFound("That connection is not configured for these pages.")
    return sources[0] if name is None else Source(name)
