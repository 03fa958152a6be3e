"""What every operator shares: the connection, the run's identity, stopping, and which errors Airflow retries."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException
from airflow.sdk import Asset
from airflow.sdk.bases.operator import BaseOperatorMeta

from airflow_dq_provider.errors import DqError
from airflow_dq_provider.jobs.arguments import (
    Arguments,
    SessionArguments,
    ZoneArguments,
    is_blank,
    moment,
)
from airflow_dq_provider.operators.backfills import is_backfill
from airflow_dq_provider.operators.mistakes import Unrendered, warn
from airflow_dq_provider.operators.native import KeepsText
from airflow_dq_provider.operators.schedules import schedule_zone
from airflow_dq_provider.operators.templating import LOCAL_PATHS, unprotected
from airflow_dq_provider.report.links import ResultLink
from airflow_dq_provider.sql.zones import Zones

# Every DAG file imports this package, again and again. What only a running task needs is imported where it runs.
if TYPE_CHECKING:
    from airflow_dq_provider.engines.base import Engine
    from airflow_dq_provider.jobs.descriptor import JobDescriptor
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run, Try

#: A template for any notifier's text: what the task found, with no data values, and its error if it failed early.
SUMMARY = (
    "{{ ti.dag_id }}.{{ ti.task_id }}, run {{ ti.run_id }}\n"
    "{{ ti.xcom_pull(task_ids=ti.task_id, map_indexes=ti.map_index, key='dq_summary') or exception | default('') }}"
)

#: Arguments without which a run covers more. A template that renders one of them empty leaves it out.
_NARROWING = ("where", "rule_ids", "window_start", "window_end", "columns", "schemas", "include", "exclude")
#: The trigger form fills in the logical date when it opens, so a date this recent was not chosen.
_TIME_TO_TRIGGER = timedelta(hours=1)

A = TypeVar("A", bound=Arguments)
T = TypeVar("T")


class _CheckedWhenBuilt(BaseOperatorMeta):
    """Checks the arguments once the last `__init__` is done, since a subclass's may still change them."""

    def __call__(cls: type[T], *args: Any, **kwargs: Any) -> T:
        task: Any = super().__call__(*args, **kwargs)  # type: ignore[misc]
        task._narrowed_by = [
            name for name in _NARROWING if name in task._spec.model_fields and getattr(task, name, None) is not None
        ]
        if not kwargs.get("_airflow_from_mapped"):  # that one is about to run, and will say so itself
            task._warn_of_mistakes(task.task_id, task.get_dag(), vars(task))
        return task  # type: ignore[no-any-return]

    @property
    def __signature__(cls: Any) -> inspect.Signature:
        """For help() and editors, which would show that of `__call__`."""
        return inspect.signature(partial(cls.__init__, None))


class DqOperator(KeepsText, metaclass=_CheckedWhenBuilt):
    """The base of the operators: it connects, calls ``perform`` and announces the result.

    :param conn_id: The Airflow connection to the warehouse. Its type chooses the engine.
    :param store_schema: The schema for results and work tables. Created on first use.
    :param lock_timeout: Seconds to wait for other writers to the same table or DuckDB file.
    :param hook_params: Keyword arguments for the connection's hook, such as DuckDB's ``memory_limit``.
    :param timezone: The IANA zone of dates, and of timestamps that have none. By default dates are in the
        timetable's zone, else the DAG's, and such timestamps in UTC.
    :param session_timezone: The zone that your SQL, views and triggers see: an IANA name, or ``account``.
    """

    template_fields: Sequence[str] = tuple(SessionArguments.model_fields)
    ui_color = "#d9f0e3"
    operator_extra_links = (ResultLink(),)
    #: The model of the operator's own arguments.
    _spec: ClassVar[type[Arguments]] = Arguments
    _engine: Engine | None = None
    #: The session with `conn_id`, where `_engine` is that of a store on another connection.
    _warehouse: Engine | None = None
    _lineage: Any = None
    #: What the last try found that the run before it did not. None if the store could not say.
    _news: Sequence[str] | None = None
    #: Those of `_NARROWING` that were given, before any rendering.
    _narrowed_by: Sequence[str] = ()

    def __init__(
        self,
        *,
        conn_id: str = "duckdb_default",
        store_schema: str = "dq",
        lock_timeout: float | timedelta | str = 600,
        hook_params: Mapping[str, Any] | str | None = None,
        timezone: str | None = None,
        session_timezone: str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.conn_id = conn_id
        self.store_schema = store_schema
        self.lock_timeout = lock_timeout
        self.hook_params = hook_params
        self.timezone = timezone
        self.session_timezone = session_timezone

    @classmethod
    def partial(cls, **kwargs: Any) -> Any:
        mapped = super().partial(**kwargs)
        # A subclass's own `__init__`, which has not run yet, may give an argument another meaning.
        if cls.__init__.__module__.startswith(f"{__package__}."):
            cls._warn_of_mistakes(mapped.kwargs["task_id"], mapped.kwargs["dag"], mapped.kwargs)
        return mapped

    @classmethod
    def _warn_of_mistakes(cls, task_id: str, dag: Any, values: Mapping[str, Any]) -> None:
        warn(task_id, cls._mistakes(Unrendered.of(values, dag, cls.template_ext)))

    @classmethod
    def _mistakes(cls, arguments: Unrendered) -> Iterator[str]:
        yield from arguments.mistakes(SessionArguments)
        yield from arguments.mistakes(cls._spec)

    def render_template(self, content: Any, *args: Any, **kwargs: Any) -> Any:
        # Airflow 3.1 takes a path's `resolve` for an XComArg's, and fails if the file does not exist yet.
        return content if type(content) in LOCAL_PATHS else super().render_template(content, *args, **kwargs)

    def perform(self, store: Store, run: Run) -> Any:
        """Do the job, and return its result for XCom."""
        raise NotImplementedError

    def tables(self, result: Mapping[str, Any]) -> tuple[Sequence[str], Sequence[str]]:
        """For lineage: the tables that the run read, the one that it judged first, and those that it wrote."""
        job = self._job()
        return job.tables(self.arguments(self._spec), result) if job else ((), ())

    def _job(self) -> JobDescriptor | None:
        from airflow_dq_provider.jobs.index import JOBS

        return next((job for job in JOBS if job.spec is self._spec), None)

    def arguments(self, model: type[A]) -> A:
        """This operator's attributes of the same names as the model's fields, parsed."""
        return model.parse({name: unprotected(getattr(self, name)) for name in model.model_fields})

    def _store_conn_id(self) -> str | None:
        return None

    def execute(self, context: Any) -> Any:
        from airflow_dq_provider.engines import connect
        from airflow_dq_provider.engines.base import Options
        from airflow_dq_provider.store.base import Store

        self._lineage = self._news = None
        try:
            session, run = self.arguments(SessionArguments), self._run(context)
            tags = {name: value for name, value in (("dag", run.dag_id), ("task", run.task_id)) if value}
            options = Options(
                session.lock_timeout, tags, session.hook_params, session.session_timezone, session.timezone
            )
            store_conn_id, store_options = self._store_conn_id() or session.conn_id, options
            if store_conn_id != session.conn_id:
                run, store_options = replace(run, table_conn_id=session.conn_id), Options(session.lock_timeout, tags)
            with connect(store_conn_id, store_options) as self._engine, ExitStack() as stack:
                store = Store(self._engine, session.store_schema)
                result = self._try(store, run, context, lambda: stack.enter_context(connect(session.conn_id, options)))
            self._add_to_asset_events(result, context)
            return result
        except DqError as error:
            raise (AirflowException if error.retryable else AirflowFailException)(str(error)) from error
        finally:
            self._engine = self._warehouse = None

    def get_openlineage_facets_on_complete(self, task_instance: Any) -> Any:
        return self._lineage

    def _try(self, store: Store, run: Run, context: Mapping[str, Any], open_warehouse: Callable[[], Engine]) -> Any:
        from airflow_dq_provider.store.runs import Try, find_run, trying, warn

        job = self._job()
        # An operator of the user's own is known by what its earlier tries logged.
        earlier = None if job else find_run(store, run.id)
        this = Try(store, run, job.name if job else earlier["job"] if earlier else "")
        table = getattr(self, "table", None)
        try:
            with trying(
                this, table if isinstance(table, str) else None, job.is_logged_in(store) if job else bool(earlier)
            ):
                for name in self._narrowed_by:
                    if is_blank(getattr(self, name)):
                        warn(f"`{name}` came out empty, so it does not narrow this run.")
                if run.table_conn_id:  # inside the try, so that the store hears of a warehouse that is down
                    this.warehouse = self._warehouse = open_warehouse()
                result = self.perform(store, run)
        except DqError as error:
            self._announce(this, context, None if this.has_begun else error)
            raise
        self._announce(this, context)
        return result

    def _announce(self, this: Try, context: Mapping[str, Any], early_error: DqError | None = None) -> None:
        """Put what the store says of this try into the log, an XCom for notifiers, and lineage."""
        from airflow_dq_provider.jobs.index import descriptor_of
        from airflow_dq_provider.jobs.summary import summary

        store, remarks = this.store, [f"Warning: {text}" for text in this.warnings]
        try:
            if (recorded := this.logged) is None:
                return
            news = self._news = descriptor_of(recorded).news(store, recorded)
            text = summary(store, recorded, [*remarks, str(early_error)] if early_error else remarks, news)
            self.log.info("%s", text)
            if push := getattr(context.get("ti"), "xcom_push", None):
                push(key="dq_summary", value=text)
                if news:
                    push(key="dq_news", value=" ".join(news))
            if find_spec("airflow.providers.openlineage") and recorded["result"] and not early_error:
                from airflow_dq_provider.operators.lineage import lineage_of

                inputs, outputs = self.tables(json.loads(recorded["result"]))
                self._lineage = lineage_of(store, recorded, self.conn_id, inputs, outputs, this.warehouse)
        except DqError as error:  # the work is done, or has an error of its own to report
            self.log.warning("Could not summarise the run: %s", error)

    def _add_to_asset_events(self, result: Any, context: Mapping[str, Any]) -> None:
        if isinstance(result, dict) and (events := context.get("outlet_events")) is not None:
            for outlet in self.outlets:
                if isinstance(outlet, Asset):
                    events[outlet].extra = {**events[outlet].extra, **result}

    def on_kill(self) -> None:
        for engine in filter(None, (self._warehouse, self._engine)):
            engine.cancel()

    def _run(self, context: Mapping[str, Any]) -> Run:
        from airflow_dq_provider.store.runs import Run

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
        run_type = getattr(dag_run, "run_type", None)
        if run_type in ("manual", "operator_triggered") and _is_for_now(known):
            known["triggered_at"] = known["due_at"]
        if run_id:
            known["id"] = Run.stable_id(dag_id, self.task_id, str(run_id), map_index)
        return Run(
            dag_id=dag_id,
            task_id=self.task_id,
            run_id=run_id,
            map_index=map_index,
            try_number=getattr(instance, "try_number", None),
            is_backfill=is_backfill(context),
            is_scheduled=run_type == "scheduled",
            started_by=getattr(dag_run, "triggering_user_name", None),
            zones=Zones.named(self.arguments(ZoneArguments).timezone, schedule_zone(self.get_dag())),
            **known,
        )


def _is_for_now(times: Mapping[str, datetime]) -> bool:
    """Whether a triggered run was given no earlier date. One on which an interval ends was chosen, however recent."""
    chosen, due = times.get("logical_date"), times.get("due_at")
    if chosen is None or due is None:
        return due is not None and "interval_end" not in times
    ends_an_interval = times.get("interval_end") == chosen != times.get("interval_start", chosen)
    return due - chosen < _TIME_TO_TRIGGER and not ends_an_interval
