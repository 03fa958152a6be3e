from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from airflow.sdk import XComArg

from airflow_dq_provider.jobs.profile.spec import Profiling, TableChoice
from airflow_dq_provider.operators.base import DqOperator
from airflow_dq_provider.operators.sql_files import WhereOperator

if TYPE_CHECKING:
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run


class ProfileTableOperator(WhereOperator):
    """Summarise each column in ``dq_profiles``, suggest its type and rules, and compare with the previous profile.

    Returns ``dq_run_id`` and the numbers of ``columns``, of ``rows`` and of findings of ``drift``.

    :param table: ``schema.table``, or a view.
    :param columns: The default is all.
    :param where: SQL, or a ``.sql`` file, that picks the rows.
    :param sample_percent: Read only this share of the rows. Counts are those of the sample.
    :param exact: False lets the engine estimate quartiles and distinct counts. By default only BigQuery does.
    :param bools_as_bools: Round a boolean's statistics to true and false, instead of counting it as 0 and 1.
    :param store_values: Whether the most frequent values are stored.
    :param drift_thresholds: The largest changes that are not drift, as shares of 1, for any of ``row_count``,
        ``null_share``, ``range`` and ``distinct_count``.
    :param fail_on_drift: Fail the task, after storing the profile, on any drift (True) or on the kinds listed: the four
        above and ``schema``.
    """

    _spec = Profiling
    template_fields: Sequence[str] = (*DqOperator.template_fields, *Profiling.model_fields)
    template_fields_renderers = {"where": "sql", "drift_thresholds": "json"}  # noqa: RUF012

    def __init__(
        self,
        *,
        table: str,
        columns: Sequence[str] | str | None = None,
        where: str | None = None,
        sample_percent: float | str | None = None,
        exact: bool | str | None = None,
        bools_as_bools: bool | str = False,
        store_values: bool | str = True,
        drift_thresholds: Mapping[str, float | str] | str | None = None,
        fail_on_drift: bool | Sequence[str] | str = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.table = table
        self.columns = columns
        self.where = where
        self.sample_percent = sample_percent
        self.exact = exact
        self.bools_as_bools = bools_as_bools
        self.store_values = store_values
        self.drift_thresholds = drift_thresholds
        self.fail_on_drift = fail_on_drift

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        from airflow_dq_provider.jobs.profile.job import profile_table

        return profile_table(store, run, self.arguments(Profiling)).summary


class PlanProfilesOperator(DqOperator):
    """List the tables that a discovery found, to map ``ProfileTableOperator`` over.

    Returns the list of their names.

    :param catalog: The output of a ``DiscoverCatalogOperator``.
    :param include_views: Whether to list views too.
    :param max_tables: The most tables for one run, by default 1,024. Those that have waited longest are listed.
    """

    _spec = TableChoice
    template_fields: Sequence[str] = (*DqOperator.template_fields, *TableChoice.model_fields)

    def __init__(
        self,
        *,
        catalog: XComArg | Mapping[str, Any] | str,
        include_views: bool | str = False,
        max_tables: int | str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.catalog = catalog
        self.include_views = include_views
        self.max_tables = max_tables

    def perform(self, store: Store, run: Run) -> list[str]:
        from airflow_dq_provider.jobs.profile.tables import choose_tables

        return choose_tables(store, run, self.arguments(TableChoice))
