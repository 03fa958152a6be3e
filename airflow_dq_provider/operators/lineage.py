"""OpenLineage datasets and data quality facets. Imported only where the OpenLineage provider is installed."""

from collections.abc import Sequence
from typing import Any

import attrs
from airflow.providers.common.compat.sdk import BaseHook
from airflow.providers.openlineage.extractors import OperatorLineage
from openlineage.client.event_v2 import InputDataset, OutputDataset
from openlineage.client.facet_v2 import data_quality_assertions_dataset as assertions
from openlineage.client.facet_v2 import data_quality_metrics_input_dataset as metrics

from airflow_dq_provider.engines.base import Engine, Row
from airflow_dq_provider.jobs.descriptor import Quality
from airflow_dq_provider.jobs.index import descriptor_of
from airflow_dq_provider.store.base import Store


def lineage_of(
    store: Store, run: Row, conn_id: str, inputs: Sequence[str], outputs: Sequence[str], warehouse: Engine | None = None
) -> OperatorLineage[Any, Any]:
    """What the run measured goes with the first input. `warehouse` is `conn_id`'s, if the store is elsewhere."""
    engine, quality = warehouse or store.engine, descriptor_of(run).quality(store, run)
    namespace, database = engine.lineage_namespace(BaseHook.get_connection(conn_id))

    def name(identifier: str) -> str:
        table = engine.catalog.name_of(identifier)
        return ".".join([database, *table.parts] if database and len(table.parts) < 3 else table.parts)

    facets = _facets(quality) if quality else {}
    with engine.catalog.remembering():
        read, written = [*map(name, inputs)], [*map(name, outputs)]
    return OperatorLineage(
        inputs=[InputDataset(namespace, table, inputFacets=facets if n == 0 else {}) for n, table in enumerate(read)],
        outputs=[OutputDataset(namespace, table) for table in written],
    )


def describe(
    reader: Any, run: Row, conn_id: str, inputs: Sequence[str], outputs: Sequence[str]
) -> OperatorLineage[Any, Any]:
    """The released form of `lineage_of`, which takes a reader of the pages."""
    return lineage_of(reader.store, run, conn_id, inputs, outputs)


def _assertion(**fields: Any) -> assertions.Assertion:
    """Older clients, such as Airflow 3.1's, have no severity, expected and actual."""
    known = attrs.fields_dict(assertions.Assertion)
    return assertions.Assertion(**{name: value for name, value in fields.items() if name in known})


def _facets(quality: Quality) -> dict[str, Any]:
    columns = {
        name: metrics.ColumnMetrics(nullCount=column.nulls, distinctCount=column.distinct)
        for name, column in quality.columns.items()
    }
    facets: dict[str, Any] = {
        "dataQualityMetrics": metrics.DataQualityMetricsInputDatasetFacet(columns, rowCount=quality.rows)
    }
    if quality.assertions is not None:
        checked = [
            _assertion(
                assertion=rule.rule_id,
                success=rule.success,
                column=rule.column_name,
                severity=rule.severity,
                expected=rule.expected,
                actual=rule.actual,
            )
            for rule in quality.assertions
        ]
        facets["dataQualityAssertions"] = assertions.DataQualityAssertionsDatasetFacet(checked)
    return facets
