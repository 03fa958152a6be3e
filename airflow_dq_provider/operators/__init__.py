"""The operators. They handle arguments, templating and XCom, and leave the work to `jobs`."""

from airflow_dq_provider.operators.profile import ProfileTableOperator
from airflow_dq_provider.operators.rules import RuleCheckOperator

__all__ = ["ProfileTableOperator", "RuleCheckOperator"]
