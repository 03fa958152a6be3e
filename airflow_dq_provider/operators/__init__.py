"""The operators. They handle arguments, templating and XCom, and leave the work to `jobs`."""

from airflow_dq_provider.operators.catalog import DiscoverCatalogOperator
from airflow_dq_provider.operators.dates import (
    PlanDateScanOperator,
    ScanDatesOperator,
    SummarizeDateScanOperator,
    date_scan_group,
)
from airflow_dq_provider.operators.profile import PlanProfilesOperator, ProfileTableOperator
from airflow_dq_provider.operators.history import HistoryMergeOperator
from airflow_dq_provider.operators.rules import RuleCheckOperator
from airflow_dq_provider.operators.scrub import ScrubOperator

__all__ = [
    "DiscoverCatalogOperator",
    "PlanDateScanOperator",
    "PlanProfilesOperator",
    "ProfileTableOperator",
    "RuleCheckOperator",
    "ScanDatesOperator",
    "SummarizeDateScanOperator",
    "date_scan_group",
]
__all__ = ["RuleCheckOperator", "ScrubOperator"]
__all__ = ["HistoryMergeOperator", "RuleCheckOperator"]
