"""The arguments of a discovery, and the one by which later tasks refer to it."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from airflow_dq_provider.jobs.arguments import Arguments, Names, structure


class Globs(Arguments):
    include: Names = Field(default_factory=list)
    exclude: Names = Field(default_factory=list)


class Discovery(Globs):
    #: Empty for every schema that the connection lists.
    schemas: Names = Field(default_factory=list)


def upstream_result(value: Any) -> Any:
    """What another task returned. Airflow's placeholder for it, which is left if no DAG run renders it, is refused."""
    if hasattr(value, "iter_references"):
        raise ValueError(
            "`.output` has a value only in a DAG run. Outside one, pass what that task's execute() returned."
        )
    return structure(value)


def _discovery_id(value: Any) -> Any:
    value = upstream_result(value)
    if isinstance(value, Mapping) and "dq_run_id" not in value:
        raise ValueError("Pass the output of a DiscoverCatalogOperator.")
    return value["dq_run_id"] if isinstance(value, Mapping) else value


#: From a discovery's result, or the id itself.
DiscoveryId = Annotated[str, BeforeValidator(_discovery_id)]
