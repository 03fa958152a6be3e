"""The contract that every engine fulfils. docs/engines.md says how to write one."""

from airflow_dq_provider.engines.base.capabilities import Capabilities
from airflow_dq_provider.engines.base.catalog import Catalog, TableInfo
from airflow_dq_provider.engines.base.dialect import Dialect, Templates
from airflow_dq_provider.engines.base.engine import Engine, LineageNamespace
from airflow_dq_provider.engines.base.session import Options, Reply, Row, Session, retry_conflicts

__all__ = [
    "Capabilities",
    "Catalog",
    "Dialect",
    "Engine",
    "LineageNamespace",
    "Options",
    "Reply",
    "Row",
    "Session",
    "TableInfo",
    "Templates",
    "retry_conflicts",
]
