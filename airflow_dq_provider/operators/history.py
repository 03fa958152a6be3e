from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.operators.base import DqOperator

if TYPE_CHECKING:
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run


class HistoryMergeOperator(DqOperator):
    """Merge tables that are current, SCD2 (valid time) or bitemporal into one table of any of these kinds.

    Returns ``dq_run_id`` and ``rows_written``.

    :param key: The columns that identify the entity.
    :param sources: A dict for each: ``table``; ``snapshot`` or ``period``, and ``system_period``, as far as it has
        them; and optionally ``columns``, ``exclude``, ``untracked``, ``where``, ``key``, ``end_inclusive``,
        ``open_end``, ``granularity``, ``absent_keys`` and ``covers``.
    :param target: A dict of ``table``, and optionally ``period``, ``system_period``, ``end_inclusive``, ``open_end``
        and ``granularity``.
    :param as_of: The moment that the merge speaks for. The default is the end of the data interval, else the time
        that the run was due. For a manual run with no earlier date, it is when the run was triggered.
    :param mode: ``create`` a target, ``replace`` its rows, or ``extend`` its history.
    :param only_current: For a current target: take the rows that cover ``as_of``, not the latest.
    :param past_versions: For a new target with a system period: ``keep`` superseded versions, or ``drop`` them.
    :param restate_from: The first day that an extension takes from dated sources. The default is the last load's.
    :param allow_empty: Let ``replace`` and ``extend`` run on an empty source.
    :param add_columns: Add a source's new attributes to an existing target, NULL in its past.
    """

    _spec = HistoryMerge
    template_fields: Sequence[str] = (*DqOperator.template_fields, *HistoryMerge.model_fields)
    template_fields_renderers = {"sources": "json", "target": "json"}  # noqa: RUF012

    def __init__(
        self,
        *,
        key: Sequence[str] | str,
        sources: Sequence[Mapping[str, Any] | str] | str,
        target: Mapping[str, Any] | str,
        as_of: date | str | None = None,
        mode: str = "create",
        only_current: bool | str = False,
        past_versions: str = "keep",
        restate_from: date | str | None = None,
        allow_empty: bool | str = False,
        add_columns: bool | str = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.key = key
        self.sources = sources
        self.target = target
        self.as_of = as_of
        self.mode = mode
        self.only_current = only_current
        self.past_versions = past_versions
        self.restate_from = restate_from
        self.allow_empty = allow_empty
        self.add_columns = add_columns

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        from airflow_dq_provider.jobs.history.job import merge_history

        return merge_history(store, run, self.arguments(HistoryMerge)).summary
