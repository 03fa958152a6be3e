"""What logs, pages, lineage and pruning need to know of a job. Each job's folder has its own descriptor."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NamedTuple, Protocol, TypeVar

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.arguments import Arguments
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.sql.expressions import Select, Table
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import RUNS, Run, Try, open_try, trying

S_contra = TypeVar("S_contra", contravariant=True)
R_co = TypeVar("R_co", covariant=True)
_CONSTANT = re.compile(
    r"""(?<=\bvalue=)|(?<=\bvalues=)|(?<=\bmin=)|(?<=\bmax=)|(?<=\bpattern=)|['"$]|(?<![\w.])-?\.?\d"""
)


class JobFunction(Protocol[S_contra, R_co]):
    def __call__(self, store: Store, run: Run, spec: S_contra) -> R_co: ...


class RuleText(str):
    """A cell that holds a rule as it was written."""

    def shown(self, with_values: bool) -> str:
        """Without values it ends at its first constant, since limits and lists are often taken from the data."""
        constant = None if with_values else _CONSTANT.search(self)
        return f"{self[: constant.start()]}…" if constant else str(self)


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
    success: bool
    expected: str | None
    actual: str | None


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
    #: Whether it works on what other jobs stored, and so must not create a store under a mistyped name.
    needs_store: bool = False

    def is_logged_in(self, store: Store) -> bool:
        return store.has(RUNS) or not self.needs_store

    def tried(self, function: JobFunction[S_contra, R_co]) -> JobFunction[S_contra, R_co]:
        """Decorates the job's function, so that each try is logged from its start, whoever calls it."""

        @wraps(function)
        def logged(store: Store, run: Run, spec: S_contra) -> R_co:
            if open_try(store, run):
                return function(store, run, spec)
            with trying(Try(store, run, self.name), getattr(spec, "table", None), self.is_logged_in(store)):
                return function(store, run, spec)

        return logged

    # Summaries and pages

    def details(self, store: Store, run: Row, shows_values: bool) -> Details | None:
        return None

    def all_details(self, store: Store, run: Row, shows_values: bool) -> list[Details]:
        """Those that have rows."""
        details = self.details(store, run, shows_values)
        return [details] if details and details.rows else []

    def verdict(self, store: Store, run: Row) -> str:
        """How the run ended, for the first line of its summary."""
        return str(run["outcome"])

    def news(self, store: Store, run: Row) -> list[str]:
        """Sentences on what is wrong now and was not in the task's last run. They hold no data values."""
        return []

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
