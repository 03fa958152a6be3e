"""The arguments of pruning. They stand apart from the job because DAG files import them."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from pydantic import BeforeValidator

from airflow_dq_provider.jobs.ages import whole_days
from airflow_dq_provider.jobs.arguments import Arguments, moment


def _cutoff(value: Any) -> datetime:
    if (age := whole_days(str(value))) is not None:
        value = age
    present = datetime.now(UTC)
    try:
        cutoff = present - value if isinstance(value, timedelta) else moment(value)
    except (ValueError, OverflowError):
        raise ValueError(f"{value!r} is neither an age, such as 90d or 12w, nor a day, such as 2024-01-31.") from None
    if cutoff > present - timedelta(days=1):
        raise ValueError("It must be at least a day ago, because running tasks need their records.")
    return cutoff


class Pruning(Arguments):
    older_than: Annotated[datetime, BeforeValidator(_cutoff)]
