"""Steps 3 to 5: cut, join and coalesce periods. They sort and join on equal values, so long histories cost no extra.

A dated source has valid time, as snapshots or periods. An undated one is a current table.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.tables import Field
from airflow_dq_provider.jobs.history.work import (
    APART,
    END,
    NEXT_START,
    SYSTEM_START,
    CheckedPlan,
    Normalised,
    WorkRows,
    all_keys,
    covers,
    distinct,
    ends_after,
    following,
)
from airflow_dq_provider.sql.expressions import Expr, Query, Select, cast, exists, flag
from airflow_dq_provider.sql.functions.comparisons import unchanged
from airflow_dq_provider.sql.types import INTEGER


def merge_current(work: CheckedPlan, sources: Sequence[Normalised]) -> WorkRows:
    """The rows of a current target: one row of each source per key, full outer joined."""
    merge = work.merge

    def chosen(rows: WorkRows, alias: str) -> WorkRows:
        wanted = covers(rows.start, rows.end, merge.today) if merge.spec.only_current else rows.next_start.is_(None)
        return WorkRows(sa.select(rows.sql).where(wanted, work.is_sound).subquery(alias), merge)

    tables = [chosen(source.rows, f"dq_source{number}") for number, source in enumerate(sources, 1)]
    keys = all_keys(*tables)
    joined = keys.sql
    for rows in tables:
        joined = joined.outerjoin(rows.sql, keys.same_key(rows))
    query = sa.select(keys.sql, *_attributes(tables)).select_from(joined)
    return work.create_from_query("joined", "Join one row of each source per key", query)


def merge_periods(work: CheckedPlan, sources: Sequence[Normalised]) -> WorkRows:
    """The rows of an SCD2 target: the dated sources' periods, with the undated sources' attributes attached."""
    periods, undated = join_dated(work, sources), undated_among(sources)
    if periods is not None and not undated:
        return periods
    return coalesce_periods(work, attach(work, add_periods(work, periods, undated), undated))


def undated_among(sources: Sequence[Normalised]) -> list[Normalised]:
    return [source for source in sources if source.table.period is None]


# Cut


@dataclass(frozen=True)
class Pieces:
    """Timelines that are cut so finely that none of some tables changes within a piece."""

    rows: WorkRows
    #: The pieces, outer joined to each table's row that covers them.
    joined: sa.FromClause
    #: For each table, when it last started or ended a row.
    latest_changes: Sequence[Expr]


def cut(work: CheckedPlan, tables: Sequence[WorkRows], also_at: Sequence[Select] = ()) -> Pieces:
    """Cut each timeline wherever a table starts or ends a row.

    A piece carries each table's latest change. If that was a start, it finds the row that covers the piece.
    """
    changes = [change for number, rows in enumerate(tables) for change in _changes(rows, number)]
    extra = [instants.add_columns(cast(len(tables), INTEGER)) for instants in also_at]
    events = WorkRows(sa.union_all(*changes, *extra).subquery("dq_events"), work.merge)
    timeline, at, origin = events.timeline, events.start, events.sql.c.dq_table
    latest = [
        sa.func.max(sa.case((origin == number, at)))
        .over(partition_by=timeline, order_by=[at, origin], rows=(None, 0))
        .label(f"dq_latest{number}")
        for number in range(len(tables))
    ]
    sweep = sa.select(*timeline, at, following(at, timeline, at, origin).label(END), *latest)
    swept = WorkRows(sweep.subquery("dq_swept"), work.merge)
    lasting = sa.select(swept.sql).where(ends_after(swept.end, swept.start), work.is_sound)
    pieces = WorkRows(lasting.subquery("dq_pieces"), work.merge)
    latest_changes = [pieces.sql.c[column.name] for column in latest]
    joined = pieces.sql
    for rows, latest_change in zip(tables, latest_changes, strict=True):
        joined = joined.outerjoin(rows.sql, sa.and_(pieces.same_timeline(rows), rows.start == latest_change))
    return Pieces(pieces, joined, latest_changes)


def _changes(rows: WorkRows, number: int) -> list[Select]:
    origin = cast(number, INTEGER).label("dq_table")
    ends = sa.select(*rows.timeline, rows.end, origin).where(rows.end.is_not(None))
    if rows.has(NEXT_START):  # an end adds nothing where the next row starts
        ends = ends.where(ends_after(rows.next_start, rows.end))
    return [sa.select(*rows.timeline, rows.start, origin), ends]


# Join


def join_dated(work: CheckedPlan, sources: Sequence[Normalised], as_versions: bool = True) -> WorkRows | None:
    """What each dated source says, for every day that one of them covers. None if no source is dated."""
    tables = [source.rows for source in sources if source.table.period]
    if not tables:
        return None
    pieces = cut(work, tables)
    query = (
        sa.select(*pieces.rows.key, pieces.rows.start, pieces.rows.end, *_attributes(tables))
        .select_from(pieces.joined)
        .where(sa.or_(*(rows.is_present for rows in tables)))
    )
    joined = work.create_from_query("joined", "Cut at every start and end, and join the sources", query)
    return coalesce_periods(work, joined, as_versions)


def add_periods(
    work: CheckedPlan, periods: WorkRows | None, undated: Sequence[Normalised], purged: WorkRows | None = None
) -> WorkRows:
    """Give a key a period from `as_of` on if one of its undated rows finds none. `purged` keys once had one."""
    parts = []
    for source in undated:
        rows = source.rows
        homeless = sa.select(*rows.key, rows.start, rows.end).where(work.is_sound)
        if periods is not None:
            homeless = homeless.where(~exists(periods.sql, _attaches(source, periods)))
        if purged is not None and source.table.covers_all_time:
            homeless = homeless.where(~exists(purged.sql, rows.same_key(purged)))
        parts.append(homeless)
    query: Query = distinct(parts, "dq_homeless")
    if periods is not None:
        blanks = (field.null() for field in periods.fields)
        query = sa.union_all(sa.select(periods.sql), sa.select(query.subquery("dq_added"), *blanks))
    return work.create_from_query("periods", "Add a period for each level-0 row that finds none", query)


def attach(work: CheckedPlan, periods: WorkRows, undated: Sequence[Normalised]) -> WorkRows:
    joined = periods.sql
    for source in undated:
        joined = joined.outerjoin(source.rows.sql, _attaches(source, periods))
    query = sa.select(periods.sql, *_attributes([source.rows for source in undated])).select_from(joined)
    return work.create_from_query("attached", "Join the level-0 rows to the periods", query)


def _attaches(source: Normalised, periods: WorkRows) -> Expr:
    in_time = [] if source.table.covers_all_time else [ends_after(periods.end, periods.merge.today)]
    if in_time and periods.has(SYSTEM_START):
        in_time.append(periods.system_start >= periods.merge.now)
    return sa.and_(periods.same_key(source.rows), *in_time)


def _attributes(tables: Sequence[WorkRows]) -> list[Expr]:
    return [column for rows in tables for column in rows.attributes]


# Coalesce


def coalesce_periods(work: CheckedPlan, rows: WorkRows, as_versions: bool = True) -> WorkRows:
    """Make one row of each run of equal neighbours in valid time. Versions may differ in untracked attributes."""
    compared = [field for field in rows.fields if field.is_tracked or not as_versions]
    query = _coalesced(rows, compared, rows.key, rows.start, rows.end)
    return work.create_from_query("coalesced", "Coalesce equal neighbours", query)


def coalesce_system_periods(work: CheckedPlan, rows: WorkRows) -> WorkRows:
    """Make one row of each run of equal neighbours in system time."""
    query = _coalesced(
        rows, rows.fields, [*rows.key, rows.start], rows.system_start, rows.system_end, also_equal=[rows.end]
    )
    return work.create_from_query("believed", "Coalesce rows that stayed the same from one stretch to the next", query)


def _coalesced(
    rows: WorkRows,
    compared: Sequence[Field],
    group: Sequence[Expr],
    start: Expr,
    end: Expr,
    also_equal: Sequence[Expr] = (),
) -> Select:
    """The last row of each run of equal neighbours, which has the latest of the values that are not compared.

    The run starts where the row after the run before it does.
    """
    values, marks = [*also_equal, *rows.attributes], rows.columns(APART)
    ahead = (
        following(column, group, start).label(f"{column.name}_after")
        for column in (start, *marks, *also_equal, *(rows[field] for field in compared))
    )
    first_start = sa.func.min(start).over(partition_by=group, order_by=start, rows=(None, 0))
    seen = sa.select(*group, end, *values, *ahead, first_start.label("dq_first"), start).subquery("dq_seen")

    def own(column: Expr) -> Expr:
        return seen.c[str(column.name)]

    def after(column: Expr) -> Expr:
        return seen.c[f"{column.name}_after"]

    goes_on = sa.and_(
        after(start) == own(end),
        *(after(mark) == 0 for mark in marks),
        *(unchanged(own(column), after(column)) for column in also_equal),
        *(field.is_same(own(rows[field]), after(rows[field])) for field in compared),
    )
    after_last_run = sa.func.lag(after(start)).over(partition_by=list(map(own, group)), order_by=own(start))
    run_start = sa.func.coalesce(after_last_run, seen.c.dq_first).label(start.name)
    return sa.select(*map(own, group), run_start, own(end), *map(own, values)).where(flag(goes_on) == 0)
