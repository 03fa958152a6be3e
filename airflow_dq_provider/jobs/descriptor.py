"""What logs, pages, lineage and pruning need to know of a job. Each job's folder has its own descriptor."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.arguments import Arguments
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.sql.expressions import Select, Table
from airflow_dq_provider.store.base import Store


class RuleText(str):
    """A cell that holds a rule as it was written."""


@dataclass(frozen=True)
class Details:
    """A small table of what a run found."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Any]]
    #: What to say where it has no rows.
    empty: str = ""


class PageAddress(NamedTuple):
    name: str
    parameters: Mapping[str, str]


class Assertion(NamedTuple):
    rule_id: str
    column_name: str | None
    severity: str
    rows_failed: int


class ColumnMetrics(NamedTuple):
    nulls: int | None
    distinct: int | None


@dataclass(frozen=True)
class Quality:
    """What a run measured of the table that it judged."""

    rows: int | None
    assertions: Sequence[Assertion] | None = None
    columns: Mapping[str, ColumnMetrics] = field(default_factory=dict)


@dataclass(frozen=True)
class JobDescriptor:
    """The defaults suit a job that stores nothing but its runs. `run` is a row of `dq_runs`."""

    #: As in `dq_runs.job`.
    name: str
    title: str
    #: The arguments that `tables` takes.
    spec: type[Arguments] | None = None

    # Summaries and pages

    def details(self, store: Store, run: Row, shows_values: bool) -> Details | None:
        return None

    def pages(self, store: Store, runs: Sequence[Row]) -> Mapping[str, PageAddress]:
        """The page of each of these runs that has one, by its `dq_run_id`."""
        return {}

    # Lineage

    def tables(self, spec: Any, result: Mapping[str, Any]) -> tuple[Sequence[str], Sequence[str]]:
        """The tables that the run read, the one that it judged first, and those that it wrote."""
        return (), ()

    def quality(self, store: Store, run: Row) -> Quality | None:
        return None

    # Pruning

    def runs_to_keep(self, sweep: Sweep) -> Iterable[Select]:
        """Queries for the `dq_run_id`s that describe the present, however old."""
        return ()

    def prune(self, sweep: Sweep, kept_runs: Table) -> None:
        """Name the old rows of the tables that all the job's runs share."""

    def prune_per_table(self, store: Store, new_sweep: Callable[[], Sweep]) -> Iterable[Sweep]:
        """A sweep for each table of the store that belongs to one of the user's."""
        return ()
