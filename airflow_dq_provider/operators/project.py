"""A project as a task group."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException, AirflowSkipException
from airflow.sdk import Asset, BaseOperator, TaskGroup, TriggerRule

from airflow_dq_provider.errors import ConfigError, DqError, WarehouseError
from airflow_dq_provider.jobs.arguments import SessionArguments, listed
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.operators.mistakes import Unrendered, warn
from airflow_dq_provider.operators.paths import beside_dag
from airflow_dq_provider.operators.rules import RuleCheckOperator

# Reading YAML is for the DAG files that have a project.
if TYPE_CHECKING:
    from airflow_dq_provider.jobs.project.model import ProjectTable
    from airflow_dq_provider.jobs.project.results import TableResult
    from airflow_dq_provider.jobs.rules.outcome import Outcome
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run

Callback = Callable[[Any], Any]

#: The XCom in which a table's task tells the summary how it ended.
_RESULT_KEY = "dq_table_result"
_NOT_COMPLETED = "The check could not be completed."


def check_group(
    group_id: str = "checks",
    *,
    project: PathLike[str] | str,
    select: Sequence[str] | str | None = None,
    vars: Mapping[str, Any] | None = None,
    on_news: Callback | Sequence[Callback] | None = None,
    **arguments: Any,
) -> TaskGroup:
    """A task for each table of a project, and a ``summary`` that runs whatever they did and fails if any did.

    Any other argument, such as ``conn_id`` or ``retries``, is a default for the tables' entries. The summary gets
    Airflow's own too, except ``trigger_rule``, and it alone gets ``outlets``.

    :param group_id: The task group's id.
    :param project: A YAML file or a folder of them. A relative path is first looked for beside the DAG's file.
    :param select: Only the tables that match one of these: a name such as ``sales.*``, ``tag:NAME`` or ``owner:NAME``.
    :param vars: The values of ``${name}``, which win over the project's own. Airflow renders each value.
    :param on_news: Callbacks or notifiers that the summary calls if something is wrong that was not in the last run.
    """
    from airflow_dq_provider.jobs.project.load import SUMMARY_TASK

    outlets = arguments.pop("outlets", None)
    with arguments.pop("dag", None) or nullcontext(), TaskGroup(group_id) as group:
        tables = _tables(project, select, vars, group)
        tasks = [_TableCheck(entry=table, **_arguments(table, arguments)) for table in tables]
        ours = {*RuleCheck.model_fields, *SessionArguments.model_fields, "trigger_rule"}
        summary = _ProjectSummary(
            task_id=SUMMARY_TASK,
            tables={task.task_id: table for task, table in zip(tasks, tables, strict=True)},
            on_news=[on_news] if callable(on_news) else list(on_news or ()),
            outlets=outlets,
            trigger_rule=TriggerRule.ALL_DONE,
            **{name: value for name, value in arguments.items() if name not in ours},
        )
        summary.set_upstream(tasks)
    return group


def _tables(project: PathLike[str] | str, select: Any, given: Any, group: TaskGroup) -> Sequence[ProjectTable]:
    """A project that cannot be read becomes one task that fails, so that the DAG's other tasks still run."""
    from airflow_dq_provider.jobs.project.load import load_project
    from airflow_dq_provider.jobs.project.model import Place, ProjectTable
    from airflow_dq_provider.jobs.project.select import selected

    try:
        if not isinstance(given, Mapping | None):
            raise ConfigError("`vars` is a dict. Its values may be templates.")
        if select is not None and not listed(select):
            raise ConfigError("`select` is empty. Leave it out to check all tables.")
        loaded = load_project(beside_dag(project, group.dag, first=True), given)
        warn(str(group.group_id), iter(loaded.warnings))
        return selected(loaded.tables, listed(select or []))
    except (ConfigError, ValueError) as mistake:
        return [ProjectTable("project", Place(Path(project), 1), mistake=str(mistake))]


def _arguments(table: ProjectTable, defaults: Mapping[str, Any]) -> dict[str, Any]:
    task = {name: list(map(Asset, value)) if name.endswith("lets") else value for name, value in table.task.items()}
    if table.labels.description:
        task.setdefault("doc_md", table.labels.description)
    if table.labels.owner:
        task["owner"] = table.labels.owner
    if table.mistake:
        return {**defaults, **task, "task_id": table.name, "table": table.table or table.name}
    check = {name: value for name, value in table.check.items() if name != "rules" and value not in (None, [])}
    if table.check.get("rule_ids") == []:
        check["rule_ids"] = []
    return {**defaults, **task, **table.session, **check, "task_id": table.name}


class _TableCheck(RuleCheckOperator):
    """Its rules stay in the entry, so Airflow neither renders nor serializes them."""

    custom_operator_name = "RuleCheckOperator"

    def __init__(self, *, entry: ProjectTable, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._entry = entry
        self._result: TableResult | None = None

    def _warn_of_mistakes(self, task_id: str, dag: Any, values: Mapping[str, Any]) -> None:  # type: ignore[override]
        warn(task_id, self._located_mistakes(Unrendered.of(values, dag, self.template_ext)))

    def _located_mistakes(self, arguments: Unrendered) -> Iterator[str]:
        for mistake in [self._entry.mistake] if self._entry.mistake else self._mistakes(arguments):
            yield self._entry.located(ConfigError(mistake))

    def _check(self, store: Store, run: Run, spec: RuleCheck) -> Outcome:
        from airflow_dq_provider.jobs.project.entries import with_all_rules, with_rules
        from airflow_dq_provider.jobs.project.results import checked
        from airflow_dq_provider.jobs.rules.outcome import RulesFailed

        spec = with_all_rules(self._entry, with_rules(self._entry, spec), store, self._warehouse or store.engine)
        try:
            outcome = super()._check(store, run, spec)
        except RulesFailed as failed:
            self._result = checked(self._entry, failed.outcome, has_failed=True)
            raise
        self._result = checked(self._entry, outcome, has_failed=False)
        return outcome

    def execute(self, context: Any) -> Any:
        from airflow_dq_provider.jobs.project.results import unchecked

        self._result = self._news = None
        try:
            if self._entry.mistake:
                raise AirflowFailException(self._entry.mistake) from ConfigError(self._entry.mistake)
            return super().execute(context)
        except AirflowException as error:
            if self._result or not isinstance(cause := error.__cause__, DqError):
                raise
            message = self._entry.located(cause)
            self._result = unchecked(self._entry, _without_values(message, cause))
            raise type(error)(message) from cause
        finally:
            if self._result and (push := getattr(context.get("ti"), "xcom_push", None)):
                # Without the store's word on the last run, a check that could not be completed is always news.
                new = [_NOT_COMPLETED] if self._news is None and self._result.is_bad else self._news
                result = replace(self._result, news=" ".join(new or ()) or None)
                push(key=_RESULT_KEY, value={**asdict(result), "state": result.state.value})


def _without_values(message: str, error: BaseException | None) -> str:
    """The warehouse's own words may quote a value, which no summary holds."""
    while error and not isinstance(error, WarehouseError):
        error = error.__cause__ or error.__context__
    if error is None or str(error) not in message:
        return message
    return f"{message.partition(str(error))[0].rstrip(': ')}: the warehouse gave an error, which the task's log has."


class _ProjectSummary(BaseOperator):
    """It needs no connection, so it can also say that the warehouse was down."""

    custom_operator_name = "ProjectSummary"
    ui_color = RuleCheckOperator.ui_color

    def __init__(self, *, tables: Mapping[str, ProjectTable], on_news: Sequence[Callback], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._tables = tables
        self._on_news = on_news

    def execute(self, context: Any) -> dict[str, int]:
        from airflow_dq_provider.jobs.project.results import TableState, headline, news, summary, totals

        instance = context["ti"]
        results = list(self._results(instance))
        if all(each.state is TableState.SKIPPED for each in results):
            raise AirflowSkipException("Every table was skipped.")
        self.log.info("%s", text := summary(results))
        instance.xcom_push(key="dq_summary", value=text)
        if new := news(results):
            instance.xcom_push(key="dq_news", value="\n".join(new))
            for callback in self._on_news:
                callback(context)
        if any(each.is_bad for each in results):
            raise AirflowFailException(headline(results))
        for outlet in (outlet for outlet in self.outlets if isinstance(outlet, Asset)):
            context["outlet_events"][outlet].extra.update(totals(results))
        return totals(results)

    def _results(self, instance: Any) -> Iterator[TableResult]:
        """Airflow's states decide, since a killed task leaves no result, and a cleared one leaves its old one."""
        from airflow_dq_provider.jobs.project.results import TableResult, TableState, unchecked

        states = instance.get_task_states(dag_id=instance.dag_id, run_ids=[instance.run_id]).get(instance.run_id, {})
        index = -1 if instance.map_index is None else instance.map_index
        for task_id, table in self._tables.items():
            state = states.get(task_id if index < 0 else f"{task_id}_{index}")
            left = state in ("success", "failed") and instance.xcom_pull(task_id, key=_RESULT_KEY, map_indexes=index)
            result = TableResult(**{**left, "state": TableState(left["state"])}) if left else None
            if result and result.is_bad == (state == "failed"):
                yield result
            elif state in ("success", "skipped"):
                yield unchecked(table, "marked as a success" if state == "success" else "", TableState.SKIPPED)
            else:
                why = "an upstream task failed" if state == "upstream_failed" else "its task left no result"
                yield replace(unchecked(table, why), news=_NOT_COMPLETED)
