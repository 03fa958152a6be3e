from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from os import PathLike
from typing import TYPE_CHECKING, Any

from airflow_dq_provider.jobs.arguments import is_blank
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.operators.base import DqOperator
from airflow_dq_provider.operators.mistakes import Unrendered
from airflow_dq_provider.operators.paths import beside_dag
from airflow_dq_provider.operators.sql_files import WhereOperator
from airflow_dq_provider.operators.templating import protected

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.rules.outcome import Outcome
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run


class RuleCheckOperator(WhereOperator):
    """Mark a table's bad rows, record why, hold back the rows behind them, and release those after the fix.

    Returns ``dq_run_id``, ``error_table``, ``rows_checked``, ``rows_failed``, ``rows_held``, ``rows_released``,
    ``errors``, ``warnings``, ``rows_waiting``, ``rules_failed``, ``new_errors`` and ``resolved_errors``.

    :param table: ``schema.table``.
    :param key: The columns that identify a row. The default is the primary key. A table with none is counted.
    :param rules: A list of rules. Or give ``rules_file`` or ``rules_table``; the default is the store's ``dq_rules``.
    :param rules_file: A YAML or CSV file of rules, on the worker. A relative path may start beside the DAG's file.
    :param rules_table: A table of rules, in the warehouse.
    :param rules_table_fields: Its columns to read for every rule, such as ``max_failed_rate``. They are otherwise read
        only for table rules and ``references``.
    :param rule_ids: Check only these rules. Such a run passes no pending row.
    :param time_column: Check the rows with ``window_start <= time < window_end``, by default the data interval.
    :param window_start: An ISO date or time: the first that is checked. It needs ``time_column``.
    :param window_end: The first that is no longer checked. If only one end is given, the other is open.
    :param where: SQL, or a ``.sql`` file, that narrows what is checked, but not what is held or released.
    :param status_column: Where statuses are written. Without it the table is only read.
    :param passed_status: The status of a row that passed. Only this one may be 0.
    :param error_status: The status of a row that has an open error.
    :param held_status: The status of a row that waits behind a failed one.
    :param hold_by: The columns that tie rows together. A failed row holds the later rows of its group.
    :param order_by: What makes a row later. The default is ``time_column``.
    :param reprocess: Also recheck every row that is failed or has an open error, whatever its window.
    :param error_table: The default is ``dq_errors_<schema>_<table>`` in the store.
    :param passed_view: A view to keep, of the rows that passed.
    :param store_values: Whether the error table shows the offending values.
    :param max_failed_rate: Fail the task, after storing the results, if a larger share of the rows failed.
    :param look_back: Such as ``30d``: how far before its window a run looks for late rows and corrections.
    :param count_only: Keep counts and a few sample values for each rule, and no errors, statuses or holds.
    :param store_conn_id: Keep the store on this connection. The check is counted, and only reads ``conn_id``.
    :param vars: The values of ``${name}`` in the rules and in these arguments. They win over a file's own.
    :param rule_owner: The owner of the rules that name none.
    :param rule_tags: Tags that are added to each rule's own.
    """

    _spec = RuleCheck
    template_fields: Sequence[str] = (*DqOperator.template_fields, *RuleCheck.model_fields)
    template_fields_renderers = {"rules": "json", "where": "sql"}  # noqa: RUF012

    def __init__(
        self,
        *,
        table: str,
        key: Sequence[str] | str | None = None,
        rules: Sequence[Mapping[str, Any]] | str | None = None,
        rules_file: PathLike[str] | str | None = None,
        rules_table: str | None = None,
        rules_table_fields: Sequence[str] | str | None = None,
        rule_ids: Sequence[str | int] | str | None = None,
        time_column: str | None = None,
        window_start: date | str | None = None,
        window_end: date | str | None = None,
        where: str | None = None,
        status_column: str | None = None,
        passed_status: int | str = 0,
        error_status: int | str = 6,
        held_status: int | str = 7,
        hold_by: Sequence[str] | str | None = None,
        order_by: Sequence[str] | str | None = None,
        reprocess: bool | str = True,
        error_table: str | None = None,
        passed_view: str | None = None,
        store_values: bool | str = True,
        max_failed_rate: float | str | None = None,
        look_back: timedelta | str | None = None,
        count_only: bool | str = False,
        store_conn_id: str | None = None,
        vars: Mapping[str, Any] | str | None = None,
        rule_owner: str | None = None,
        rule_tags: Sequence[str] | str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.table = table
        self.key = key
        self.rules = protected(rules)
        self.rules_file = rules_file
        self.rules_table = rules_table
        self.rules_table_fields = rules_table_fields
        self.rule_ids = rule_ids
        self.time_column = time_column
        self.window_start = window_start
        self.window_end = window_end
        self.where = where
        self.status_column = status_column
        self.passed_status = passed_status
        self.error_status = error_status
        self.held_status = held_status
        self.hold_by = hold_by
        self.order_by = order_by
        self.reprocess = reprocess
        self.error_table = error_table
        self.passed_view = passed_view
        self.store_values = store_values
        self.max_failed_rate = max_failed_rate
        self.look_back = look_back
        self.count_only = count_only
        self.store_conn_id = store_conn_id
        self.vars = vars
        self.rule_owner = rule_owner
        self.rule_tags = rule_tags

    @classmethod
    def _mistakes(cls, arguments: Unrendered) -> Iterator[str]:
        yield from super()._mistakes(arguments)
        if arguments.has("rules"):
            from airflow_dq_provider.jobs.checks.model import Rule

            yield from arguments.entry_mistakes("rules", Rule)
            yield from arguments.shared_ids("rules")

    def _store_conn_id(self) -> str | None:
        named = None if is_blank(self.store_conn_id) else str(self.store_conn_id)
        return self.arguments(RuleCheck).store_conn_id if named and "${" in named else named

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        spec = self.arguments(RuleCheck)
        if spec.rules_file:
            spec = spec.model_copy(update={"rules_file": beside_dag(spec.rules_file, self.get_dag())})
        return self._check(store, run, spec).summary

    def _check(self, store: Store, run: Run, spec: RuleCheck) -> Outcome:
        from airflow_dq_provider.jobs.rules.job import check_rules, count_rules

        if spec.store_conn_id:
            return count_rules(self._warehouse or store.engine, store, run, spec)
        return check_rules(store, run, spec)
