"""OpenLineage datasets and data quality facets. Imported only where the OpenLineage provider is installed."""

from collections.abc import Sequence
from typing import Any

import attrs
import sqlalchemy as sa
from airflow.providers.openlineage.extractors import OperatorLineage
from airflow.sdk import BaseHook
from openlineage.client.event_v2 import InputDataset, OutputDataset
from openlineage.client.facet_v2 import data_quality_assertions_dataset as assertions
from openlineage.client.facet_v2 import data_quality_metrics_input_dataset as metrics

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.pages.runs import counts
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.store.profiles import PROFILES
from airflow_dq_provider.store.rules import RESULTS


def describe(
    reader: Reader, run: Row, conn_id: str, inputs: Sequence[str], outputs: Sequence[str]
) -> OperatorLineage[Any, Any]:
    """The facets go to the first input."""
    namespace, database = reader.store.engine.lineage_namespace(BaseHook.get_connection(conn_id))

    def name(spelling: str) -> str:
        table = reader.store.engine.catalog.relation(spelling).name
        return ".".join([database, *table.parts] if database and len(table.parts) < 3 else table.parts)

    build = {"rules": _rule_facets, "profile": _profile_facets}.get(run["job"])
    facets = build(reader, run) if build else {}
    return OperatorLineage(
        inputs=[
            InputDataset(namespace, name(table), inputFacets=facets if n == 0 else {}) for n, table in enumerate(inputs)
        ],
        outputs=[OutputDataset(namespace, name(table)) for table in outputs],
    )


def _assertion(**fields: Any) -> assertions.Assertion:
    """Older clients, such as Airflow 3.1's, have no severity, expected and actual."""
    known = attrs.fields_dict(assertions.Assertion)
    return assertions.Assertion(**{name: value for name, value in fields.items() if name in known})


def _rule_facets(reader: Reader, run: Row) -> dict[str, Any]:
    results = reader.store.table(RESULTS)
    query = sa.select(*results.c["rule_id", "column_name", "severity", "rows_failed"])
    rules = reader.rows(RESULTS, query.where(results.c.dq_run_id == run["dq_run_id"]).order_by(results.c.rule_id))
    checked = [
        _assertion(
            assertion=rule["rule_id"],
            success=not rule["rows_failed"],
            column=rule["column_name"],
            severity=rule["severity"],
            expected="0",
            actual=str(rule["rows_failed"]),
        )
        for rule in rules
    ]
    return {
        "dataQualityAssertions": assertions.DataQualityAssertionsDatasetFacet(checked),
        "dataQualityMetrics": metrics.DataQualityMetricsInputDatasetFacet({}, rowCount=counts(run).get("rows_checked")),
    }


def _profile_facets(reader: Reader, run: Row) -> dict[str, Any]:
    profiles = reader.store.table(PROFILES)
    query = sa.select(*profiles.c["column_name", "null_vals", "distinct_vals"])
    columns = {
        row["column_name"]: metrics.ColumnMetrics(nullCount=row["null_vals"], distinctCount=row["distinct_vals"])
        for row in reader.rows(PROFILES, query.where(profiles.c.dq_run_id == run["dq_run_id"]))
    }
    return {
        "dataQualityMetrics": metrics.DataQualityMetricsInputDatasetFacet(columns, rowCount=counts(run).get("rows"))
    }
