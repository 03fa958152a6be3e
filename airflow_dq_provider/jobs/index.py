"""Every job's descriptor."""

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.catalog.descriptor import DISCOVERY
from airflow_dq_provider.jobs.dates.descriptor import DATE_PLAN, DATE_SCAN, DATE_SUMMARY
from airflow_dq_provider.jobs.descriptor import JobDescriptor
from airflow_dq_provider.jobs.history.descriptor import HISTORY_MERGE
from airflow_dq_provider.jobs.profile.descriptor import PROFILE, PROFILE_PLAN
from airflow_dq_provider.jobs.prune_spec import Pruning
from airflow_dq_provider.jobs.rules.descriptor import RULE_CHECK
from airflow_dq_provider.jobs.scrub.descriptor import CLEANING

PRUNING = JobDescriptor("prune", "Pruning", Pruning, needs_store=True)
JOBS = (
    RULE_CHECK,
    DISCOVERY,
    DATE_PLAN,
    DATE_SCAN,
    DATE_SUMMARY,
    PROFILE_PLAN,
    PROFILE,
    CLEANING,
    HISTORY_MERGE,
    PRUNING,
)


def descriptor_of(run: Row) -> JobDescriptor:
    """For a row of `dq_runs`. An operator of the user's own may have recorded a job that is not ours."""
    return next((job for job in JOBS if job.name == run["job"]), JobDescriptor(run["job"], run["job"]))
