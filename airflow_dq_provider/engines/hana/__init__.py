"""SAP HANA, through hdbcli."""

from airflow_dq_provider.engines.hana.engine import HanaEngine

__all__ = ["HanaEngine"]
