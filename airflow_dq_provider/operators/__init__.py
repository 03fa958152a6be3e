"""The operators. They handle arguments, templating and XCom, and leave the work to `jobs`."""

from airflow_dq_provider.operators.rules import RuleCheckOperator
from airflow_dq_provider.operators.scrub import ScrubOperator

__all__ = ["RuleCheckOperator", "ScrubOperator"]
