"""How each task stands now, whatever the order in which its runs came: sound, failed, or no longer running."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.rules.descriptor import RULE_CHECK
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.report.rhythms import overdue_since
from airflow_dq_provider.report.runs import as_ended, place_of, ranked_runs, runs_with_results
from airflow_dq_provider.sql.expressions import Expr, flag
from airflow_dq_provider.sql.functions.text import left
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.claims import CLAIM_LOG, task_name
from airflow_dq_provider.store.run_log import run_date
from airflow_dq_provider.store.runs import RUN_LOG, counts

#: How Airflow's ids begin for the runs that nobody named.
_PLANNED = ("scheduled__", "backfill__", "asset_triggered__")
_TASK = ("job", "conn_id", "schema_name", "table_name", "dag_id", "task_id", "map_index")
#: After this, a silent task whose table has another is taken to be replaced.
_REPLACED_AFTER = timedelta(days=30)


@dataclass(frozen=True)
class Standing:
    """One task on one table. Runs outside a DAG count as one task."""

    #: The run that speaks for the present: the one for the latest date, and not a backfill that started after it.
    current: Row
    #: The run that started last.
    last: Row
    #: `current`, or if that has no results the last run that succeeded.
    judged: Row | None
    #: All that were read.
    runs: Sequence[Row]
    #: When its next run was due, if that is past.
    overdue_since: datetime | None = None

    @property
    def name(self) -> str | None:
        return task_name(*(self.current[name] for name in ("dag_id", "task_id", "map_index")))

    @property
    def is_check(self) -> bool:
        return bool(self.current["job"] == RULE_CHECK.name)

    @property
    def has_failed(self) -> bool:
        return bool(self.current["outcome"] == "failed")

    @property
    def last_pause(self) -> timedelta:
        """Between its last two planned dates, if it has two."""
        dates = sorted({_date(run) for run in self.runs if _is_planned(run)})
        return dates[-1] - dates[-2] if len(dates) > 1 else timedelta()

    @property
    def has_failed_for_the_past(self) -> bool:
        return self.last["outcome"] == "failed" and self.last is not self.current


def standings(reader: Reader, table_name: str | None = None) -> list[Standing]:
    """Of the tasks that have ended a run and are neither retired nor replaced, or at least those of one table."""
    by_task: dict[tuple[object, ...], list[Row]] = defaultdict(list)
    for run in _telling_runs(reader, table_name):
        if (run := as_ended(reader, run))["outcome"] != "running":
            by_task[tuple(run[name] for name in _TASK)].append(run)
    tasks = _not_retired(reader, list(_not_superseded(map(_standing, by_task.values()))))
    due = overdue_since(reader, [(task.current, task.last_pause) for task in tasks if task.is_check])
    tasks = [replace(task, overdue_since=due.get(task.current["dq_run_id"])) for task in tasks]
    live = {place_of(task.current) for task in tasks if task.is_check and task.name and not task.overdue_since}
    long_ago = now() - _REPLACED_AFTER
    return [task for task in tasks if not ((task.overdue_since or now()) < long_ago and place_of(task.current) in live)]


def _date(run: Row) -> datetime:
    return run["logical_date"] or run["window_start"] or run["started_at"]  # type: ignore[no-any-return]


def _is_planned(run: Row) -> bool:
    return (run["run_id"] or "").startswith(_PLANNED)


def _telling_runs(reader: Reader, table_name: str | None) -> list[Row]:
    """Each task's last run with each outcome, and its planned and other runs for the two latest dates."""

    def ranks(runs: sa.FromClause) -> Iterator[Expr]:
        task, by_start = runs.c[*_TASK], runs.c.started_at.desc()
        is_planned = flag(sa.or_(*(left(runs.c.run_id, len(start)) == start for start in _PLANNED)))
        by_date = run_date(runs).desc()
        yield sa.func.row_number().over(partition_by=[*task, runs.c.outcome], order_by=by_start).label("dq_by_start")
        yield (
            sa.func.row_number()
            .over(partition_by=[*task, is_planned], order_by=[by_date, by_start])
            .label("dq_by_date")
        )

    def of_its_tasks(log: sa.FromClause) -> Expr:
        query = sa.select(log.c.task_id).where(log.c.table_name == table_name, log.c.task_id.is_not(None)).distinct()
        task_ids = sorted(row["task_id"] for row in reader.rows(RUN_LOG, query))
        return sa.or_(log.c.table_name == table_name, *([log.c.task_id.in_(task_ids)] if task_ids else []))

    ranked = ranked_runs(reader, ranks, of_its_tasks if table_name else None)
    return runs_with_results(reader, ranked, sa.or_(ranked.c.dq_by_start <= 1, ranked.c.dq_by_date <= 2))


def _latest(runs: Iterable[Row]) -> Row | None:
    return max(runs, key=lambda run: (_date(run), run["started_at"]), default=None)


def _current(runs: Sequence[Row]) -> Row:
    planned, manual = _latest(filter(_is_planned, runs)), _latest(run for run in runs if not _is_planned(run))
    if not (planned and manual):
        return planned or manual or runs[0]
    # A planned run is dated by the start of its interval, so it can cover a manual run of a later date.
    covers = planned["started_at"] > manual["started_at"] and (planned["window_end"] or datetime.max) > _date(manual)
    return planned if covers or _date(planned) > _date(manual) else manual


def _standing(runs: Sequence[Row]) -> Standing:
    current = _current(runs)
    judged = current if counts(current) else _latest(run for run in runs if run["outcome"] == "success")
    return Standing(current, max(runs, key=lambda run: run["started_at"]), judged, runs)


def _not_superseded(tasks: Iterable[Standing]) -> Iterator[Standing]:
    """A task's tables and map indexes can change from run to run."""
    by_name: dict[tuple[object, ...], list[Standing]] = defaultdict(list)
    for task in tasks:
        if task.current["dag_id"]:
            by_name[task.current["dag_id"], task.current["task_id"]].append(task)
        else:
            yield task
    for own in map(_with_lost_tables, by_name.values()):
        newest = _current([task.current for task in own])
        recent = [task for task in own if task.current["run_id"] == newest["run_id"]]
        indexes, by_place = {task.current["map_index"] for task in recent}, defaultdict(list)
        for task in recent:
            by_place[place_of(task.current)].append(task)
        yield from recent
        for task in own:
            run = task.current
            if run["run_id"] == newest["run_id"]:
                continue
            # Indexes that ran side by side split a table. One that came later took it over.
            heirs = (all(each["run_id"] != run["run_id"] for each in other.runs) for other in by_place[place_of(run)])
            was_a_mistake = not task.judged and run["map_index"] in indexes
            is_over = not task.is_check and (_is_planned(newest) or by_place[place_of(run)])
            if not (was_a_mistake or is_over or any(heirs)):
                yield task


def _with_lost_tables(tasks: Sequence[Standing]) -> list[Standing]:
    """A run that fails before it finds its table has failed for the one that the same task had last."""
    by_index: dict[object, list[Standing]] = defaultdict(list)
    for task in tasks:
        by_index[task.current["map_index"]].append(task)
    found = []
    for own in by_index.values():
        named = [task for task in own if task.current["table_name"] and task.judged]
        lost = [task for task in own if not task.current["table_name"] and task.has_failed]
        if named and lost:
            last = max(named, key=lambda task: task.last["started_at"])
            place = {name: last.current[name] for name in ("conn_id", "schema_name", "table_name")}
            joined = _standing([*last.runs, *({**run, **place} for task in lost for run in task.runs)])
            own = [joined, *(task for task in own if not any(task is each for each in (last, *lost)))]
        found += own
    return found


def _not_retired(reader: Reader, tasks: Sequence[Standing]) -> list[Standing]:
    claims = reader.store.table(CLAIM_LOG)
    task = claims.c["schema_name", "table_name", "task"]
    query = (
        sa.select(*task, sa.func.max(claims.c.logged_at).label("at")).where(claims.c.claim.is_(None)).group_by(*task)
    )
    retired: dict[tuple[object, ...], datetime] = {}
    for row in sorted(reader.rows(CLAIM_LOG, query), key=lambda row: row["at"]):
        for name in (row["task"], None):  # earlier runs by hand go with it
            retired[row["schema_name"], row["table_name"], name] = row["at"]
    return [
        each
        for each in tasks
        if retired.get((*place_of(each.current)[1:], each.name), datetime.min) < each.last["started_at"]
    ]
