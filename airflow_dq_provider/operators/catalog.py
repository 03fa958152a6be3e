from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from airflow_dq_provider.jobs.catalog.spec import Discovery
from airflow_dq_provider.operators.base import DqOperator

if TYPE_CHECKING:
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run


class DiscoverCatalogOperator(DqOperator):
    """Store the tables, views, columns, types and row estimates in ``dq_catalog``, and report what changed.

    Returns ``dq_run_id``, the counts ``tables`` and ``columns``, and how many columns were ``added``, ``dropped``
    and ``retyped`` since the last discovery of the same tables.

    :param schemas: The default is every schema that the connection lists.
    :param include: Globs on ``table`` or ``schema.table``, ignoring case. The default is every table.
    :param exclude: Globs for the tables to leave out.
    """

    _spec = Discovery
    template_fields: Sequence[str] = (*DqOperator.template_fields, *Discovery.model_fields)

    def __init__(
        self,
        *,
        schemas: Sequence[str] | str | None = None,
        include: Sequence[str] | str | None = None,
        exclude: Sequence[str] | str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.schemas = schemas
        self.include = include
        self.exclude = exclude

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        from airflow_dq_provider.jobs.catalog.job import changes, discover

        summary = discover(store, run, self.arguments(Discovery))
        for change in changes(store, summary, most=50):
            self.log.info("Column {schema_name}.{table_name}.{column_name} was {change_type}".format_map(change))
        return summary
