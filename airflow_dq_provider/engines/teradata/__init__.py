"""Teradata, through teradatasql."""

from airflow_dq_provider.engines.teradata.engine import TeradataEngine

__all__ = ["TeradataEngine"]
