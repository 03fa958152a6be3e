"""What the pages know of DAGs and tasks besides the store. Outside Airflow that is only the clock."""

from datetime import datetime, timedelta

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.store.base import now

_LONGEST_RUN = timedelta(hours=24)


class Scheduler:
    def shows(self, dag_id: str) -> bool:
        """Whether the visitor may know of the DAG."""
        return True

    def has_died(self, run: Row) -> bool:
        """Whether a run that the store has as running will never log its end."""
        return bool(now() - run["started_at"] > _LONGEST_RUN)

    def has_been_idle(self, dag_id: str, since: datetime) -> bool:
        """Whether the DAG is known to be waiting for its first run since then, as over a weekend."""
        return False
