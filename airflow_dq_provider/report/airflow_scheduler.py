"""What Airflow's own database says of DAGs and tasks, for one user."""

from datetime import UTC, datetime
from functools import cached_property

import sqlalchemy as sa
from airflow.api_fastapi.app import get_auth_manager
from airflow.api_fastapi.auth.managers.models.base_user import BaseUser
from airflow.api_fastapi.auth.managers.models.resource_details import DagDetails
from airflow.models import DagModel, DagRun, TaskInstance
from airflow.utils.session import create_session

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.scheduler import Scheduler


class AirflowScheduler(Scheduler):
    def __init__(self, user: BaseUser) -> None:
        self._user = user
        self._shown: dict[str, bool] = {}

    def shows(self, dag_id: str) -> bool:
        if dag_id not in self._shown:
            details = DagDetails(id=dag_id, team_name=DagModel.get_team_name(dag_id))
            self._shown[dag_id] = get_auth_manager().is_authorized_dag(method="GET", details=details, user=self._user)
        return self._shown[dag_id]

    def has_died(self, run: Row) -> bool:
        """A task that Airflow does not know may belong to another installation."""
        same = (getattr(TaskInstance, name) == run[name] for name in ("dag_id", "task_id", "run_id", "map_index"))
        with create_session(scoped=False) as session:
            found = run["dag_id"] and session.execute(sa.select(TaskInstance.state).where(*same)).first()
        return found.state != "running" if found else super().has_died(run)

    def has_been_idle(self, dag_id: str, since: datetime) -> bool:
        return dag_id in self._waiting and self._waiting[dag_id] <= since.replace(tzinfo=UTC)

    @cached_property
    def _waiting(self) -> dict[str, datetime]:
        """The DAGs whose next run is still to come, each with when its last scheduled one was due."""
        query = sa.select(DagRun.dag_id, sa.func.max(DagRun.run_after)).join(DagModel, DagModel.dag_id == DagRun.dag_id)
        is_on = (DagModel.is_paused == sa.false(), DagModel.is_stale == sa.false(), DagRun.run_type == "scheduled")
        query = query.where(*is_on, DagModel.next_dagrun_create_after > datetime.now(UTC)).group_by(DagRun.dag_id)
        with create_session(scoped=False) as session:
            return {dag_id: due for dag_id, due in session.execute(query)}  # noqa: C416
