"""BigQuery, through the Google provider's client."""

from airflow_dq_provider.engines.bigquery.engine import BigQueryEngine

__all__ = ["BigQueryEngine"]
