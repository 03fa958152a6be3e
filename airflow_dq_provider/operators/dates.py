from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from airflow.sdk import TaskGroup, TriggerRule, XComArg

from airflow_dq_provider.jobs.catalog.spec import Discovery
from airflow_dq_provider.jobs.dates.spec import Planning, PlanSettings, Scanning, Summarizing
from airflow_dq_provider.operators.base import DqOperator
from airflow_dq_provider.operators.catalog import DiscoverCatalogOperator

if TYPE_CHECKING:
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run


class PlanDateScanOperator(DqOperator):
    """Find the date columns that are due, and split their tables into chunks for ``ScanDatesOperator``.

    Returns the list of chunks, which is empty if nothing is due.

    :param catalog: The output of a ``DiscoverCatalogOperator``. Its tables are the ones considered.
    :param years_ahead: A year above this year plus this many is extreme.
    :param earliest: A day before this one is extreme.
    :param accepted: Agreed stand-ins for NULL, which are not reported.
    :param suspects: Ordinary-looking days to report too, such as 1970-01-01.
    :param name_patterns: Globs for text and integer columns that hold ``YYYYMMDD`` or ISO dates.
    :param refresh_days: A column scanned this long ago is due again. 0 makes all due.
    :param chunks: The most chunks, balanced by row estimate. More than 1,024 counts as 1,024.
    :param max_tables: The most tables for one run. The others stay due.
    :param table_filters: For some tables, SQL that selects the rows to read.
    """

    _spec = Planning
    template_fields: Sequence[str] = (*DqOperator.template_fields, *Planning.model_fields)
    template_fields_renderers = {"table_filters": "json"}  # noqa: RUF012

    def __init__(
        self,
        *,
        catalog: XComArg | Mapping[str, Any] | str,
        years_ahead: int | str = 150,
        earliest: date | str = "1901-01-01",
        accepted: Sequence[date | str] | str = ("9999-12-31",),
        suspects: Sequence[date | str] | str = (),
        name_patterns: Sequence[str] | str = (),
        refresh_days: float | str = 150,
        chunks: int | str = 8,
        max_tables: int | str | None = None,
        table_filters: Mapping[str, str] | str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.catalog = catalog
        self.years_ahead = years_ahead
        self.earliest = earliest
        self.accepted = accepted
        self.suspects = suspects
        self.name_patterns = name_patterns
        self.refresh_days = refresh_days
        self.chunks = chunks
        self.max_tables = max_tables
        self.table_filters = table_filters

    def perform(self, store: Store, run: Run) -> list[str]:
        from airflow_dq_provider.jobs.dates.plan import plan_scan

        return plan_scan(store, run, self.arguments(Planning))


class ScanDatesOperator(DqOperator):
    """Read each table of a chunk once, and bank its extreme dates. A retry starts with the tables that are left.

    Returns ``dq_run_id``, ``columns_scanned``, ``tables_failed`` and ``tables_left``.

    :param chunk: One item of the output of a ``PlanDateScanOperator``.
    :param time_budget: Seconds, or a timedelta, after which no further table is started. The rest stay due.
    """

    _spec = Scanning
    template_fields: Sequence[str] = (*DqOperator.template_fields, *Scanning.model_fields)

    def __init__(self, *, chunk: str, time_budget: timedelta | float | str | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.chunk = chunk
        self.time_budget = time_budget

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        from airflow_dq_provider.jobs.dates.scan import scan_chunk

        return scan_chunk(store, run, self.arguments(Scanning))


class SummarizeDateScanOperator(DqOperator):
    """Sum up the scans. It also runs when the plan was empty and the scans were skipped.

    Returns ``dq_run_id``, the sums of ``columns_scanned``, ``tables_failed`` and ``tables_left``, ``findings`` (rows
    in the bank), ``new_findings`` and ``failed_tables`` (the first 20 names).

    :param scans: The output of the mapped ``ScanDatesOperator``.
    :param fail_on_new: Fail the task if a scan found a value that no earlier scan found in that column.
    :param trigger_rule: As for any task. This default lets it run after skipped scans.
    """

    _spec = Summarizing
    template_fields: Sequence[str] = (*DqOperator.template_fields, *Summarizing.model_fields)

    def __init__(
        self,
        *,
        scans: XComArg | Sequence[Mapping[str, Any]] | str | None,
        fail_on_new: bool | str = False,
        trigger_rule: str = TriggerRule.NONE_FAILED,
        **kwargs: Any,
    ) -> None:
        super().__init__(trigger_rule=trigger_rule, **kwargs)
        self.scans = scans
        self.fail_on_new = fail_on_new

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        from airflow_dq_provider.jobs.dates.summary import describe, summarize

        outcome = summarize(store, run, self.arguments(Summarizing))
        for value in outcome.new_values:
            self.log.info("New: %s", describe(value))
        for failure in outcome.failures:
            self.log.warning("Could not read {schema_name}.{table_name}: {reason}".format_map(failure))
        return outcome.summary


def date_scan_group(group_id: str = "date_scan", **arguments: Any) -> TaskGroup:
    """The tasks ``discover``, ``plan``, ``scan`` (mapped) and ``summary``, as a task group.

    Each of the four operators' own arguments goes to that operator. Any other, such as ``conn_id``, ``retries`` or
    ``pool``, goes to all four, except that ``trigger_rule`` is for the first task and ``outlets`` for the last.

    :param group_id: The task group's id.
    """

    def take(*names: str) -> dict[str, Any]:
        return {name: arguments.pop(name) for name in names if name in arguments}

    discovery, planning = take(*Discovery.model_fields, "trigger_rule"), take(*PlanSettings.model_fields)
    scanning, summarizing = take("time_budget"), take("fail_on_new", "outlets")
    with arguments.pop("dag", None) or nullcontext(), TaskGroup(group_id) as group:
        catalog = DiscoverCatalogOperator(task_id="discover", **discovery, **arguments)
        plan = PlanDateScanOperator(task_id="plan", catalog=catalog.output, **planning, **arguments)
        scans = ScanDatesOperator.partial(task_id="scan", **scanning, **arguments).expand(chunk=plan.output)
        # An empty plan skips the scans, and so does skipping the whole group. The plan's state tells the two apart.
        summarizing["trigger_rule"] = TriggerRule.NONE_FAILED_MIN_ONE_SUCCESS
        plan >> SummarizeDateScanOperator(task_id="summary", scans=scans.output, **summarizing, **arguments)
    return group
