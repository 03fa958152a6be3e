"""The operators. They handle arguments, templating and XCom, and leave the work to `jobs`."""

from airflow_dq_provider.operators.history import HistoryMergeOperator
from airflow_dq_provider.operators.rules import RuleCheckOperator

__all__ = ["HistoryMergeOperator", "RuleCheckOperator"]
