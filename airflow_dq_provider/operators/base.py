"""What every operator shares: the connection, the run's identity, stopping, and which errors Airflow retries."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Annotated, Any, TypeVar

from airflow.sdk import BaseOperator
from airflow.sdk.exceptions import AirflowException, AirflowFailException
from pydantic import Field

from airflow_dq_provider.engines import connect
from airflow_dq_provider.engines.base import Engine, Options
from airflow_dq_provider.errors import DqError
from airflow_dq_provider.jobs.arguments import Arguments, Seconds, moment
from airflow_dq_provider.operators.templating import unprotected
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run

A = TypeVar("A", bound=Arguments)


class _Session(Arguments):
    conn_id: str
    store_schema: str = "dq"
    lock_timeout: Annotated[Seconds, Field(ge=0, le=2_000_000)] = Options.lock_timeout


class DqOperator(BaseOperator):
    """
    :param conn_id: The Airflow connection to the warehouse.
    :param store_schema: The schema for results and work tables. Created on first use.
    :param lock_timeout: Seconds to wait for other writers to the same table or DuckDB file.
    """

    template_fields: Sequence[str] = tuple(_Session.model_fields)
    ui_color = "#d9f0e3"
    _engine: Engine | None = None

    def __init__(
        self,
        *,
        conn_id: str = "duckdb_default",
        store_schema: str = "dq",
        lock_timeout: float | timedelta | str = Options.lock_timeout,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.conn_id = conn_id
        self.store_schema = store_schema
        self.lock_timeout = lock_timeout

    def perform(self, store: Store, run: Run) -> Any:
        """Do the job, and return its result for XCom."""
        raise NotImplementedError

    def arguments(self, model: type[A]) -> A:
        """This operator's attributes of the same names as the model's fields, parsed."""
        return model.parse({name: unprotected(getattr(self, name)) for name in model.model_fields})

    def execute(self, context: Any) -> Any:
        try:
            session, run = self.arguments(_Session), self._run(context)
            tags = {name: value for name, value in (("dag", run.dag_id), ("task", run.task_id)) if value}
            with connect(session.conn_id, Options(session.lock_timeout, tags)) as self._engine:
                return self.perform(Store(self._engine, session.store_schema), run)
        except DqError as error:
            raise (AirflowException if error.retryable else AirflowFailException)(str(error)) from error
        finally:
            self._engine = None

    def on_kill(self) -> None:
        if self._engine:
            self._engine.cancel()

    def _run(self, context: Mapping[str, Any]) -> Run:
        instance, dag_run = context.get("ti") or context.get("task_instance"), context.get("dag_run")
        run_id = context.get("run_id") or getattr(instance, "run_id", None) or getattr(dag_run, "run_id", None)
        dag_id = getattr(instance, "dag_id", None) or getattr(self.get_dag(), "dag_id", None)
        map_index = getattr(instance, "map_index", None)
        map_index = -1 if map_index is None else map_index
        # Manual and asset-triggered runs may have none of these.
        times = {
            "logical_date": context.get("logical_date"),
            "interval_start": context.get("data_interval_start"),
            "interval_end": context.get("data_interval_end"),
            "due_at": getattr(dag_run, "run_after", None),
        }
        known: dict[str, Any] = {name: moment(value) for name, value in times.items() if value}
        if run_id:
            known["id"] = Run.stable_id(dag_id, self.task_id, str(run_id), map_index)
        return Run(
            dag_id=dag_id,
            task_id=self.task_id,
            run_id=run_id,
            map_index=map_index,
            try_number=getattr(instance, "try_number", None),
            is_backfill=getattr(dag_run, "run_type", None) == "backfill",
            **known,
        )
