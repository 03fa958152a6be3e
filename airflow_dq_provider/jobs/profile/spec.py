"""The arguments of a profile."""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from airflow_dq_provider.jobs.arguments import Arguments, Names, choice, listed, structure
from airflow_dq_provider.jobs.catalog.spec import DiscoveryId

Threshold = Annotated[float, Field(ge=0)]


class Thresholds(Arguments):
    """The largest changes that are not drift."""

    #: As a share of the previous count.
    row_count: Threshold = 0.25
    #: The difference between the two shares.
    null_share: Threshold = 0.05
    #: How far the minimum or the maximum moved, as a share of the previous range.
    range: Threshold = 0.5
    #: As a share of the previous count.
    distinct_count: Threshold = 0.25


DRIFT_KINDS = (*Thresholds.model_fields, "schema")


def _drift_kinds(value: Any) -> list[str]:
    from airflow_dq_provider.jobs.checks.values import truth  # every DAG file imports this module

    with suppress(ValueError):
        return list(DRIFT_KINDS) if truth(value) else []
    return [choice(kind, DRIFT_KINDS, "kind of drift") for kind in listed(value)]


class Profiling(Arguments):
    table: str
    columns: Names = Field(default_factory=list)
    where: str | None = None
    sample_percent: Annotated[float, Field(gt=0, le=100)] | None = None
    exact: bool | None = None
    bools_as_bools: bool = False
    store_values: bool = True
    drift_thresholds: Annotated[Thresholds, BeforeValidator(structure)] = Thresholds()
    fail_on_drift: Annotated[list[str], BeforeValidator(_drift_kinds)] = Field(default_factory=list)

    @property
    def sample(self) -> float | None:
        """The percentage to read, or None for every row."""
        return None if self.sample_percent == 100 else self.sample_percent


class TableChoice(Arguments):
    catalog: DiscoveryId
    include_views: bool = False
    #: The default is Airflow's `max_map_length`.
    max_tables: Annotated[int, Field(ge=1)] = 1024
