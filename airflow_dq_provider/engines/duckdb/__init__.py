"""DuckDB, the embedded default."""

from airflow_dq_provider.engines.duckdb.engine import DuckDBEngine

__all__ = ["DuckDBEngine"]
