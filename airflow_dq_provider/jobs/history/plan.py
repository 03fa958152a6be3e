"""The one transaction of a merge: normalise, check, cut, join, coalesce periods and write."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.history import (
    bitemporal,
    faults,
    loads,
    normalise,
    splice,
    timeline,
    undo,
    versions,
    write,
)
from airflow_dq_provider.jobs.history.loads import Load
from airflow_dq_provider.jobs.history.tables import BoundMerge
from airflow_dq_provider.jobs.history.versions import Versions
from airflow_dq_provider.jobs.history.work import CheckedPlan, Normalised, WorkRows, counted
from airflow_dq_provider.sql.expressions import Select, cast
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import INTEGER, TEXT


@dataclass(frozen=True)
class LoadCounts:
    """What a load counted. The plan's result has a row for each, beside the samples of any faults."""

    rows_written: int
    earlier_differences: int

    @classmethod
    def from_result(cls, result: Sequence[Row]) -> Self:
        counts = {row["dq_key"]: int(row["dq_count"]) for row in result}
        return cls(*(counts[field.name] for field in fields(cls)))


@dataclass(frozen=True)
class _Inputs:
    """The normalised tables that a load reads."""

    sources: Sequence[Normalised]
    #: The target, if the load extends it.
    target: Normalised | None = None
    #: If the load keeps past versions.
    versions: Versions | None = None

    @property
    def tables(self) -> list[Normalised]:
        return [*self.sources, self.target] if self.target else [*self.sources]


@dataclass(frozen=True)
class _Written:
    """Queries with a row for each thing that `LoadCounts` counts."""

    rows: Select
    earlier_differences: Select | None = None


def plan_load(merge: BoundMerge, load: Load, *, dry_run: bool = False) -> Plan:
    plan = merge.engine.plan(None if dry_run else merge.store.schema)
    plan.index_joins = False
    inputs = _normalise(plan, merge, load)
    found = faults.find(plan, merge, inputs.tables, None if dry_run else loads.later_loads(merge, load))
    work = CheckedPlan(plan, merge, found, dry_run)
    if load.restate_from is None:
        rows = _merge_in_full(work, inputs)
        (write.fill if load.is_first else write.replace)(work, rows)
        written = _Written(sa.select(*rows.key))
    else:
        written = _extend(work, inputs, load.restate_from, load.undoes_last)
    _count_and_record(work, load, written)
    return plan


def _normalise(plan: Plan, merge: BoundMerge, load: Load) -> _Inputs:
    keeps_versions = merge.target.system_period and merge.spec.past_versions == "keep"
    if load.restate_from is None and keeps_versions and any(source.system_period for source in merge.sources):
        every_version = versions.read(plan, merge)
        return _Inputs(every_version.sources, versions=every_version)
    sources = [normalise.as_believed(plan, merge, source) for source in merge.sources]
    if load.restate_from is None:
        return _Inputs(sources)
    return _Inputs(sources, target=normalise.as_believed(plan, merge, merge.target))


def _merge_in_full(work: CheckedPlan, inputs: _Inputs) -> WorkRows:
    if work.merge.target.period is None:
        return timeline.merge_current(work, inputs.sources)
    if inputs.versions:
        return bitemporal.merge_versions(work, inputs.versions)
    return timeline.merge_periods(work, inputs.sources)


def _extend(work: CheckedPlan, inputs: _Inputs, restate_from: datetime, undoes_last: bool) -> _Written:
    assert inputs.target
    recorded, replaced = inputs.target.rows, None
    if undoes_last:
        replaced = recorded if any(source.load_days for source in inputs.sources) else None
        recorded = undo.before_last_load(work, recorded)
    extension = splice.extend(work, inputs.sources, recorded, replaced, restate_from)
    revised = write.revise(work, normalise.read(work.merge, work.merge.target), extension.rows)
    undo.remember(work, recorded, extension.rows)
    written = undo.written_since(recorded, extension.rows) if undoes_last else revised
    return _Written(written, extension.earlier_differences)


def _count_and_record(work: CheckedPlan, load: Load, written: _Written) -> None:
    differing = written.earlier_differences
    query = sa.select(
        counted(written.rows).label("rows_written"),
        (cast(0, INTEGER) if differing is None else counted(differing, "dq_earlier")).label("earlier_differences"),
    )
    counts = dict(work.plan.create_from_query("counts", "Count", query).c.items())
    loads.record(work, load, counts)
    # In the shape of the samples: no table, no fault, and the count's name in place of a key.
    null = cast(None, INTEGER)
    totals = (sa.select(null.label("a"), null.label("b"), cast(name, TEXT), count) for name, count in counts.items())
    work.plan.result = sa.union_all(faults.samples(work.faults), *totals)
