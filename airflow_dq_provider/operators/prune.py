from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from airflow_dq_provider.jobs.prune_spec import Pruning
from airflow_dq_provider.operators.base import DqOperator

if TYPE_CHECKING:
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run


class PruneStoreOperator(DqOperator):
    """Remove old records from the store. Open errors, waivers and the current bank stay.

    Returns ``dq_run_id`` and ``rows_removed``.

    :param older_than: An age, as a timedelta or such as ``90d``, or a day. Older cleaning runs cannot be undone.
    """

    _spec = Pruning
    template_fields: Sequence[str] = (*DqOperator.template_fields, *Pruning.model_fields)

    def __init__(self, *, older_than: timedelta | date | str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.older_than = older_than

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        from airflow_dq_provider.jobs.prune import prune

        return prune(store, run, self.arguments(Pruning)).summary
