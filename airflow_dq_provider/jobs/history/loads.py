"""A target's loads: which kind the next one is, given the mode and the log of earlier ones, and its entry there."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.history.periods import Axis, Grain
from airflow_dq_provider.jobs.history.spec import LAST_DAY, TargetSpec
from airflow_dq_provider.jobs.history.tables import BoundMerge, HistoryTable
from airflow_dq_provider.jobs.history.undo import has_undo_table, undo_table
from airflow_dq_provider.jobs.history.work import (
    START,
    CheckedPlan,
    WorkRows,
    any_value,
    counted,
    ends_after,
    labelled,
)
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows
from airflow_dq_provider.sql.plan import any_row, insert_from
from airflow_dq_provider.sql.types import NAME, Kind
from airflow_dq_provider.sql.zones import in_zone
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.history import LOAD_LOG, LOAD_ZONES, last_row
from airflow_dq_provider.store.runs import Run

_IN_DAYS = " in whole days"


@dataclass(frozen=True)
class Load:
    """One write to a target: a full merge or an extension."""

    run_id: str
    number: int
    #: The name of the last load's undo table, if it had one.
    last_undo_table: str | None
    #: As the log has them.
    by_hand: bool = False
    task: str | None = None
    #: None for a full merge.
    restate_from: datetime | None = None
    #: Whether to start from the target as it was before its last load, because this one takes that one's place.
    undoes_last: bool = False
    #: Whether the target is absent or empty.
    is_first: bool = False


def next_load(merge: BoundMerge, run: Run) -> Load | None:
    """Decide what kind of load the run is, or refuse it. None if runs by hand have already done its work."""
    last = last_row(merge.store, LOAD_LOG, merge.target.name)
    number, last_undo_table = (int(last["load_number"]) + 1, last["undo_table"]) if last else (1, None)
    by_hand = merge.spec.as_of is None and run.triggered_at is not None
    full_merge = Load(run.id, number, last_undo_table, by_hand, _task_of(run))
    _refuse_unfit_as_of(merge, run)
    if not (merge.target_exists and _target_has_row(merge)):
        return replace(full_merge, is_first=True)
    if merge.spec.mode == "replace":
        return full_merge
    if merge.spec.mode == "extend":
        return None if last and _is_overtaken_by_hand(merge, run, last) else _extension(merge, full_merge, last)
    if not (last and last["dq_run_id"] == run.id and _is_as_left(merge, last)):
        raise ConfigError(
            f'The target {merge.target.name} already holds rows. Use `mode="replace"` to swap them, or '
            '`mode="extend"` to add to their history.'
        )
    return full_merge


def _is_overtaken_by_hand(merge: BoundMerge, run: Run, last: Row) -> bool:
    """Triggering a paused DAG starts its last scheduled run too, and the one by hand may come first."""
    if not (last.get("by_hand") and merge.as_of < last["as_of"] and merge.spec.as_of is None and run.is_scheduled):
        return False
    log = merge.store.table(LOAD_LOG)
    is_not_by_hand = sa.func.coalesce(log.c.by_hand, 0) == 0
    return not merge.engine.execute(
        any_row(log, _is_of_target(log, merge), log.c.as_of > merge.as_of, is_not_by_hand)
    ).rows


def _extension(merge: BoundMerge, full_merge: Load, last: Row | None) -> Load:
    """The load for a target that holds rows. One with the `as_of` of the last extension takes that one's place."""
    if last:
        _refuse_unfit_sequel(merge, last)
    replaced = last if last and merge.as_of == last["as_of"] and last["load_mode"] == "extend" else None
    if replaced and _is_another_tasks(merge, full_merge, replaced):
        _refuse_shared_target(merge, replaced)
        replaced = None
    is_as_left = replaced is not None and _is_as_left(merge, replaced)
    replaces_full_merge = replaced is not None and is_as_left and replaced["restated_from"] is None
    if replaces_full_merge and not _holds_purged_loads(merge):
        return full_merge
    _refuse_later_beliefs(merge)
    if replaces_full_merge:  # merging again would lose the purged loads, so restate all that the sources still hold
        return replace(full_merge, restate_from=_restate_from(merge, default=datetime.min))
    if replaced is None:
        return replace(full_merge, restate_from=_restate_from(merge, default=_since(merge, last) if last else None))
    can_undo = is_as_left and replaced["undo_table"] == undo_table(merge).name and has_undo_table(merge)
    restate_from = _restate_from(merge, default=replaced["restated_from"] or merge.as_of)
    return replace(full_merge, restate_from=restate_from, undoes_last=can_undo)


def _is_another_tasks(merge: BoundMerge, load: Load, last: Row) -> bool:
    """Whether the last load brought other rows, so that this one is no repeat of it."""
    has_other_task = load.task is not None and last.get("task") not in (None, load.task)
    return has_other_task and last["sources_digest"] != _sources_digest(merge)


def _since(merge: BoundMerge, last: Row) -> datetime:
    """The last load's moment or, after a change of zone, the one that is now read as that one was."""
    axis, moment = merge.valid_time, last["as_of"]
    earlier = replace(axis, zones=merge.zoning.last)
    if earlier.zone != axis.zone:
        moment = in_zone(earlier.clock(moment).replace(tzinfo=axis.zone), UTC).replace(tzinfo=None)
    return min(merge.as_of, moment)


def _restate_from(merge: BoundMerge, default: datetime | None) -> datetime:
    given = merge.spec.restate_from
    restate_from = merge.zoning.zones.instant(given).replace(tzinfo=None) if given else default
    if restate_from is None and not any(source.period for source in merge.sources):
        return merge.as_of  # there is nothing to restate
    if restate_from is None:
        raise ConfigError(
            f"{merge.target.name} was filled by something else, so the day of its last load is unknown. Set "
            "`restate_from` to the first day that the sources may change."
        )
    if restate_from > merge.as_of:
        raise ConfigError(f"`restate_from` ({restate_from}) is after `as_of` ({merge.as_of}).")
    return restate_from


# Refusals


def _refuse_unfit_as_of(merge: BoundMerge, run: Run) -> None:
    spec = merge.spec
    if spec.target.period and merge.as_of.date() >= (spec.target.open_end or LAST_DAY):
        raise ConfigError(f"`as_of` ({merge.as_of}) must be before the target's `open_end`.")
    undated = [source.name for source in merge.sources if source.period is None]
    if spec.mode == "extend" and run.is_backfill and undated:
        raise ConfigError(
            f"A backfill cannot extend {merge.target.name}: {undated[0]} has no history, so today's rows would be "
            f"recorded as those of {merge.as_of}."
        )


def _refuse_unfit_sequel(merge: BoundMerge, last: Row) -> None:
    name, form = merge.target.name, _form(merge.spec.target)
    # Periods that were written in seconds can still be read as whole days. The reverse would open gaps.
    if last["target_form"] not in (form, form.removesuffix(_IN_DAYS)):
        raise ConfigError(
            f"{name} was last loaded with {last['target_form']}, and `target` now has {form}. "
            "Describe it as before, or merge it as a source into a new target."
        )
    if merge.as_of < last["as_of"]:
        raise ConfigError(f"`as_of` ({merge.as_of}) is before the last load of {name} ({last['as_of']}).")
    for period in filter(None, (merge.target.period, merge.target.system_period)):
        _refuse_lost_version(merge, period.axis, last["as_of"])


def _refuse_shared_target(merge: BoundMerge, last: Row) -> None:
    if not all(source.period is None and source.keeps_absent_keys for source in merge.sources):
        raise ConfigError(
            f"The task {last['task']} has loaded {merge.target.name} as of {merge.as_of} from other sources, and this "
            "one would end its rows. Merge all sources in one task. Tasks can share a target only if their sources "
            'are current tables with `absent_keys="keep"`.'
        )


def _refuse_lost_version(merge: BoundMerge, axis: Axis, last_as_of: datetime) -> None:
    """A change of zone, or clocks that go back, can put a later load at or before the last one's place."""
    earlier = replace(axis, zones=merge.zoning.last)
    recorded, place = earlier.clock(last_as_of), axis.clock(merge.as_of)
    steady = earlier if axis.grain is Grain.DAY else replace(axis, kind=Kind.TIMESTAMPTZ)
    if place < recorded or (place == recorded and steady.clock(merge.as_of) > steady.clock(last_as_of)):
        was, now_is = (each.date() if axis.grain is Grain.DAY else each for each in (recorded, place))
        raise ConfigError(
            f"The last load of {merge.target.name} is recorded at {was} ({earlier.zone}). This one falls on {now_is} "
            f"({axis.zone}) and would overwrite its versions. Nothing was written; a load after {was} will succeed."
        )


def _refuse_later_beliefs(merge: BoundMerge) -> None:
    period = merge.target.system_period
    if period and _target_has_row(merge, period.read_start() > merge.now):
        raise ConfigError(
            f"`as_of` ({merge.as_of}) is before the latest system start in {merge.target.name}, and an extension "
            "cannot put a version before a later one in system time. A first load copies all of a bitemporal "
            "source's versions, also those recorded after its `as_of`. To backfill run by run, start from an empty "
            'target with `past_versions="drop"`.'
        )


# What the target holds


def _target_has_row(merge: BoundMerge, *conditions: Expr) -> bool:
    return bool(merge.engine.execute(any_row(merge.target.relation.sql, *conditions)).rows)


def _is_as_left(merge: BoundMerge, last: Row) -> bool:
    """Whether the target is as that load left it. Another number of rows shows that something else has written."""
    query = sa.select(count_rows().label("dq_rows")).select_from(merge.target.relation.sql)
    return bool(merge.engine.fetch(query)[0]["dq_rows"] == last["target_rows"])


def _holds_purged_loads(merge: BoundMerge) -> bool:
    """Whether the target has rows from snapshot loads that their source no longer holds."""
    snapshots = (source for source in merge.sources if source.is_snapshot)
    return any(merge.engine.execute(_any_purged_row(merge, source)).rows for source in snapshots)


def _any_purged_row(merge: BoundMerge, source: HistoryTable) -> Select:
    target = merge.target
    assert source.period and target.period
    key = source.read_key() if source.keeps_absent_keys else {}
    loads = sa.select(*labelled({**key, START: source.period.read_start()})).subquery("dq_loads")
    first = WorkRows(loads, merge).earliest_start("dq_first")
    same_key = sa.and_(sa.true(), *(first[field] == target.read(field) for field in target.key if key))
    joined = target.relation.sql.join(first.sql, same_key, isouter=source.keeps_absent_keys)
    start = target.period.read_start()
    return any_row(joined, ends_after(first.start, start), _may_come_from(merge, source, start))


def _may_come_from(merge: BoundMerge, source: HistoryTable, start: Expr) -> Expr:
    """Whether the target's row has the source's values, or no other source accounts for its period."""
    target = merge.target

    def has_values(table: HistoryTable) -> Expr:
        return any_value({field: target.read(field) for field in table.attributes})

    others = (other for other in merge.sources if other is not source)
    unexplained = (~has_values(other) if other.period else start < merge.today for other in others)
    return sa.or_(has_values(source), sa.and_(sa.true(), *unexplained))


# The log


def later_loads(merge: BoundMerge, load: Load) -> Select:
    """A query that has a row if another run has loaded the target since this load was decided on."""
    log = merge.store.table(LOAD_LOG)
    return sa.select(log.c.load_number).where(_is_of_target(log, merge), log.c.load_number >= load.number)


def record(work: CheckedPlan, load: Load, counts: Mapping[str, Expr]) -> None:
    """Add the step that logs the load. `counts` are by the names of their columns in the log."""
    merge, target = work.merge, work.merge.target
    entry = {
        "dq_run_id": load.run_id,
        "schema_name": target.name.schema_name,
        "table_name": str(target.name.name),
        "load_number": load.number,
        "load_mode": merge.spec.mode,
        "target_form": _form(merge.spec.target),
        "as_of": merge.as_of,
        "restated_from": load.restate_from,
        "undo_table": load.restate_from and undo_table(merge).name,
        **counts,
        "target_rows": counted(sa.select(*(target.relation[column] for column in target.key.values()))),
        "logged_at": now(),
        "by_hand": int(load.by_hand),
        "task": load.task,
        "sources_digest": _sources_digest(merge),
    }
    log = merge.store.table(LOAD_LOG)
    values = (cast(entry[name], LOAD_LOG.columns[name]).label(f"dq_{name}") for name in log.c.keys())  # noqa: SIM118
    work.dml("Record the load", insert_from(log, sa.select(*values).where(work.is_sound)))
    if zones := merge.zoning.entry():
        names = (cast(zone, NAME).label(f"dq_{column}") for column, zone in zones.items())
        row = sa.select(*log.c["schema_name", "table_name", "load_number"], *names)
        row = row.where(_is_of_target(log, merge), log.c.load_number == load.number, work.is_sound)
        work.dml("Record the time zones", insert_from(merge.store.table(LOAD_ZONES), row))


def _is_of_target(log: Table, merge: BoundMerge) -> Expr:
    name = merge.target.name
    return sa.and_(log.c.schema_name == name.schema_name, log.c.table_name == str(name.name))


def _task_of(run: Run) -> str | None:
    mapped = f"[{run.map_index}]" if (run.map_index or 0) > 0 else ""
    return run.task_id and f"{'.'.join(filter(None, (run.dag_id, run.task_id)))[-250:]}{mapped}"


def _sources_digest(merge: BoundMerge) -> str:
    """A digest, because a filter may hold data values."""
    sources = [(str(table.name), given.where) for table, given in zip(merge.sources, merge.spec.sources, strict=True)]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:16]


def _form(target: TargetSpec) -> str:
    """How the target writes its periods. The log stores these words and later loads compare them, so they stay."""
    periods = "a system period" if target.system_period else "no system period" if target.period else "no period"
    in_days = _IN_DAYS if target.granularity and target.period else ""
    return f"{periods} and {'inclusive' if target.end_inclusive else 'exclusive'} ends{in_days}"
