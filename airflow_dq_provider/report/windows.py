"""The runs of rule checks by the window that each judged, so that a trend does not depend on their order."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from math import log2

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.rules.descriptor import RULE_CHECK
from airflow_dq_provider.report.blocks import Share
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.report.runs import Place, place_of, ranked_runs, runs_with_results
from airflow_dq_provider.report.trends import POINTS, Point, Trend
from airflow_dq_provider.sql.expressions import Expr, cast, flag
from airflow_dq_provider.sql.types import DATE, TIMESTAMP
from airflow_dq_provider.store.runs import counts

#: Of one task and window. An earlier run may have had rules that the last left out.
_RUNS_PER_WINDOW = 3

#: A window, or for a run without one the day on which it started and None.
Slot = tuple[datetime, datetime | None]


def recent_runs(reader: Reader, places: Sequence[Place]) -> dict[Place, list[Row]]:
    """Each table's runs with results, for each task's latest windows and its latest days without one."""

    def among(runs: sa.FromClause) -> Expr:
        names = sorted({str(name) for _, _, name in places})
        return sa.and_(runs.c.job == RULE_CHECK.name, runs.c.table_name.in_(names))

    def ranks(runs: sa.FromClause) -> Iterator[Expr]:
        has_window = sa.and_(runs.c.window_start.is_not(None), runs.c.window_end.is_not(None))
        start = sa.case((has_window, runs.c.window_start), else_=cast(cast(runs.c.started_at, DATE), TIMESTAMP))
        series = [*runs.c["conn_id", "schema_name", "table_name", "dag_id", "task_id", "map_index"], flag(has_window)]
        yield sa.func.dense_rank().over(partition_by=series, order_by=start.desc()).label("dq_window")
        yield (
            sa.func.row_number()
            .over(partition_by=[*series, start, runs.c.window_end], order_by=runs.c.started_at.desc())
            .label("dq_age")
        )

    found: dict[Place, list[Row]] = defaultdict(list)
    if places:
        ranked = ranked_runs(reader, ranks, among)
        is_recent = sa.and_(ranked.c.dq_window <= POINTS, ranked.c.dq_age <= _RUNS_PER_WINDOW)
        for run in runs_with_results(reader, ranked, is_recent):
            if "rows_checked" in (figures := counts(run)):
                found[place_of(run)].append({**run, **figures})
    return found


def slot_of(run: Row) -> Slot:
    if run["window_start"] and run["window_end"]:
        return run["window_start"], run["window_end"]
    return datetime.combine(run["started_at"], time()), None


def latest(runs: Iterable[Row]) -> Row:
    """The one for the latest window. A run of the whole table speaks for the moment that it started."""
    return max(runs, key=lambda run: (min(slot_of(run)[1] or datetime.max, run["started_at"]), run["started_at"]))


def trend(name: str, runs: Iterable[Row], point: Callable[[Row], Point], **style: object) -> Trend | None:
    """One point for each window of the most usual length. Of the last runs of several tasks, it shows the worst."""
    slots: dict[tuple[datetime, int | None], dict[object, Row]] = defaultdict(dict)
    for run in sorted(runs, key=lambda run: run["started_at"]):
        tasks = slots[_place(slot_of(run))]
        tasks.pop((None, None, None), None)  # a run by hand counts only until the next run
        tasks[(run["dag_id"], run["task_id"], run["map_index"]) if run["dag_id"] else (None, None, None)] = run
    if not slots:
        return None
    lengths = Counter(length for _, length in slots)
    usual = max(lengths, key=lambda length: (lengths[length], length is not None, -(length or 0)))
    points = [
        min(
            map(point, slots[slot].values()),
            key=lambda each: (not each.is_bad, each.value is None, each.value, each.start.time()),
        )
        for slot in sorted(slot for slot in slots if slot[1] == usual)
    ]
    return Trend(name if usual is not None else f"{name}, whole table", points[-POINTS:], **style)  # type: ignore[arg-type]


def _place(slot: Slot) -> tuple[datetime, int | None]:
    """Its start and its length, both rounded: months differ, and two daily tasks may start their days hours apart."""
    start, end = slot
    if not end:
        return start, None
    length = round(log2(max((end - start) / timedelta(days=1), 1e-6)))
    return start if length < 0 else datetime.combine(start + timedelta(hours=12), time()), length


def pass_rates(runs: Iterable[Row], name: str = "rows without an error", is_large: bool = False) -> Trend | None:
    """Of runs, or of one rule's results with their runs. Late rows are left out: which run meets them is chance."""

    def point(run: Row) -> Point:
        start, end = slot_of(run)
        if not (rows := run["rows_checked"] - (run.get("rows_late") or 0)):
            return Point(start, None, "no rows", end)
        rate = 1 - (run["rows_failed"] - (run.get("rows_late_failed") or 0)) / rows
        return Point(start, rate, Share(rate).text, end)

    return trend(name, runs, point, scale=(0.99, 1), is_large=is_large)
