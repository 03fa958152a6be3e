"""The operators. They handle arguments, templating and XCom, and leave the work to `jobs`."""

from airflow_dq_provider.operators.backfills import skip_in_backfill
from airflow_dq_provider.operators.base import SUMMARY
from airflow_dq_provider.operators.catalog import DiscoverCatalogOperator
from airflow_dq_provider.operators.dates import (
    PlanDateScanOperator,
    ScanDatesOperator,
    SummarizeDateScanOperator,
    date_scan_group,
)
from airflow_dq_provider.operators.history import HistoryMergeOperator
from airflow_dq_provider.operators.profile import PlanProfilesOperator, ProfileTableOperator
from airflow_dq_provider.operators.project import check_group
from airflow_dq_provider.operators.prune import PruneStoreOperator
from airflow_dq_provider.operators.report import ReportOperator
from airflow_dq_provider.operators.rules import RuleCheckOperator
from airflow_dq_provider.operators.scrub import ScrubOperator

__all__ = [
    "SUMMARY",
    "DiscoverCatalogOperator",
    "HistoryMergeOperator",
    "PlanDateScanOperator",
    "PlanProfilesOperator",
    "ProfileTableOperator",
    "PruneStoreOperator",
    "ReportOperator",
    "RuleCheckOperator",
    "ScanDatesOperator",
    "ScrubOperator",
    "SummarizeDateScanOperator",
    "check_group",
    "date_scan_group",
    "skip_in_backfill",
]
