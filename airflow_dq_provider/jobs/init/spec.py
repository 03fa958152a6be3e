"""The arguments of `dq init`."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from airflow_dq_provider.jobs.catalog.spec import Discovery


class Init(Discovery):
    folder: Path
    #: Left out unless `schemas` names it.
    store_schema: str = "dq"
    #: For the tables that are not known to be small.
    sample_percent: Annotated[float, Field(gt=0, le=100)] | None = None
