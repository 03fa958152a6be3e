"""What every operator shares: the connection, the run's identity, stopping, and which errors Airflow retries."""

import json
from collections.abc import Mapping, Sequence
from datetime import timedelta
from importlib.util import find_spec
from typing import Annotated, Any, TypeVar

from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException
from airflow.sdk import Asset, BaseOperator
from pydantic import Field

from airflow_dq_provider.engines import connect
from airflow_dq_provider.engines.base import Engine, Options
from airflow_dq_provider.errors import DqError
from airflow_dq_provider.jobs.arguments import Arguments, Seconds, moment
from airflow_dq_provider.operators.backfills import is_backfill
from airflow_dq_provider.operators.templating import unprotected
from airflow_dq_provider.report.links import ResultLink
from airflow_dq_provider.report.pages.runs import find_runs
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.report.text import summary
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run

#: A template for any notifier's text: what the task found, with no data values, and its error if it failed early.
SUMMARY = (
    "{{ ti.dag_id }}.{{ ti.task_id }}, run {{ ti.run_id }}\n"
    "{{ ti.xcom_pull(task_ids=ti.task_id, map_indexes=ti.map_index, key='dq_summary') or exception | default('') }}"
)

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
    operator_extra_links = (ResultLink(),)
    _engine: Engine | None = None
    _lineage: Any = None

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

    def tables(self, result: Mapping[str, Any]) -> tuple[Sequence[str], Sequence[str]]:
        """For lineage: the tables that the run read, the one that it judged first, and those that it wrote."""
        return (), ()

    def arguments(self, model: type[A]) -> A:
        """This operator's attributes of the same names as the model's fields, parsed."""
        return model.parse({name: unprotected(getattr(self, name)) for name in model.model_fields})

    def execute(self, context: Any) -> Any:
        try:
            session, run = self.arguments(_Session), self._run(context)
            tags = {name: value for name, value in (("dag", run.dag_id), ("task", run.task_id)) if value}
            with connect(session.conn_id, Options(session.lock_timeout, tags)) as self._engine:
                store = Store(self._engine, session.store_schema)
                try:
                    result = self.perform(store, run)
                except DqError:
                    self._announce(store, run, context)
                    raise
                self._announce(store, run, context)
            self._add_to_asset_events(result, context)
            return result
        except DqError as error:
            raise (AirflowException if error.retryable else AirflowFailException)(str(error)) from error
        finally:
            self._engine = None

    def get_openlineage_facets_on_complete(self, task_instance: Any) -> Any:
        return self._lineage

    def _announce(self, store: Store, run: Run, context: Mapping[str, Any]) -> None:
        """Put what the store says of this run into the log, an XCom for notifiers, and lineage."""
        reader = Reader(store, shows_values=False)
        try:
            for recorded in find_runs(reader, dq_run_id=run.id):
                text = summary(reader, recorded)
                self.log.info("%s", text)
                if push := getattr(context.get("ti"), "xcom_push", None):
                    push(key="dq_summary", value=text)
                if find_spec("airflow.providers.openlineage") and recorded["result"]:
                    from airflow_dq_provider.operators.lineage import describe

                    self._lineage = describe(
                        reader, recorded, self.conn_id, *self.tables(json.loads(recorded["result"]))
                    )
        except DqError as error:  # the work is done, or has an error of its own to report
            self.log.warning("Could not summarise the run: %s", error)

    def _add_to_asset_events(self, result: Any, context: Mapping[str, Any]) -> None:
        if isinstance(result, dict) and (events := context.get("outlet_events")) is not None:
            for outlet in self.outlets:
                if isinstance(outlet, Asset):
                    events[outlet].extra = {**events[outlet].extra, **result}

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
            is_backfill=is_backfill(context),
            **known,
        )
