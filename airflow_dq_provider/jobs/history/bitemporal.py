"""Steps 3 to 5 for a bitemporal target that keeps past versions.

Draw a key's rows as rectangles, with valid time across and system time up. An *edge* is an upright line at which the
values to its left and right differ. A row of the target reaches from one edge to the next, for as long as both stand
and its values last. Only the places where something changes are visited, so the cost follows the rows that are read
and written, and not their number times the number of stretches.

Until the last step, `system_start` and `system_end` are the numbers of stretches.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.history import timeline
from airflow_dq_provider.jobs.history.segment_tree import COUNT, LEFT, RIGHT, found_in
from airflow_dq_provider.jobs.history.versions import Versions
from airflow_dq_provider.jobs.history.work import (
    END,
    LINE,
    NUMBER,
    START,
    SYSTEM_END,
    SYSTEM_START,
    CheckedPlan,
    Normalised,
    WorkRows,
    all_of,
    any_value,
    distinct,
    ends_after,
    following,
    labelled,
    numbered,
)
from airflow_dq_provider.sql.expressions import Expr, Select, cast, flag
from airflow_dq_provider.sql.types import INTEGER

# Flags of an edge: whether its sides' values differ, and whether there is a row on its left and on its right.
_DIFFERS, _ENDS_ROW, _STARTS_ROW = "dq_differs", "dq_ends_row", "dq_starts_row"
_IS_EDGE = "dq_is_edge"


def merge_versions(work: CheckedPlan, versions: Versions) -> WorkRows:
    undated = timeline.undated_among(versions.sources)
    edges = [_edges(work, rows) for rows in versions.rows.values()]
    points = [_crossings(work, versions, edges)] if len(edges) > 1 else []
    if undated:
        edges.append(_added_periods(work, versions, undated))
    points += [
        sa.select(*rows.key, rows.start, stretch.label(SYSTEM_START)).where(stretch.is_not(None))
        for rows in edges
        for stretch in (rows.system_start, rows.system_end)
    ]
    title = "List the points at which an edge starts, ends or is crossed"
    corners = _corners(work, versions, edges, work.create_from_query("points", title, distinct(points, "dq_points")))
    rows = _between_edges(work, versions, edges, corners)
    if undated:
        is_for_all_time = all(source.table.covers_all_time for source in undated)
        rows = timeline.attach(work, rows if is_for_all_time else _cut_at_now(rows), undated)
    return timeline.coalesce_system_periods(work, rows)


# The sources' own lines


@dataclass(frozen=True)
class _Borders:
    """The lines along one axis at which a source's rows change, in pieces that have one row or none on either side."""

    pieces: WorkRows
    #: From `pieces`, with no columns yet.
    query: Select
    #: The rows that start at the line.
    after: WorkRows
    flags: dict[str, Expr]


def _borders(work: CheckedPlan, rows: WorkRows, across: Sequence[Expr], along: Sequence[Expr]) -> _Borders:
    """`across` and `along` are the start and end of the rows in one kind of time each."""

    def side(line: Expr, alias: str) -> WorkRows:
        values = labelled({LINE: line, START: along[0], END: along[1]})
        query = sa.select(*rows.key, *values, *rows.attributes).where(line.is_not(None))
        return WorkRows(query.subquery(alias), work.merge)

    after, before = side(across[0], "dq_starting"), side(across[1], "dq_ending")
    pieces = timeline.cut(work, [before, after])
    are_same = all_of(field.is_same(before[field], after[field]) for field in rows.fields)
    flags = {_DIFFERS: 1 - are_same, _ENDS_ROW: flag(before.is_present), _STARTS_ROW: flag(after.is_present)}
    query = sa.select().select_from(pieces.joined).where(sa.or_(are_same == 0, flags[_ENDS_ROW] != flags[_STARTS_ROW]))
    return _Borders(pieces.rows, query, after, flags)


def _edges(work: CheckedPlan, rows: WorkRows) -> WorkRows:
    """A source's edges, each with the values to its right."""
    borders = _borders(work, rows, rows.columns(START, END), rows.columns(SYSTEM_START, SYSTEM_END))
    pieces, day = borders.pieces, borders.pieces.sql.c[LINE]
    values = {START: day, SYSTEM_START: pieces.start, SYSTEM_END: pieces.end, NUMBER: numbered(pieces.key, day)}
    query = borders.query.add_columns(*pieces.key, *labelled(values | borders.flags), *borders.after.attributes)
    return work.create_from_query("edges", "Find a source's edges", query)


def _crossings(work: CheckedPlan, versions: Versions, edges: Sequence[WorkRows]) -> Select:
    """The points at which one source changes its belief about the days around another's edge."""
    parts = []
    for source, rows in versions.rows.items():
        if source.system_period:
            borders = _borders(work, rows, rows.columns(SYSTEM_START, SYSTEM_END), rows.columns(START, END))
            pieces = borders.pieces
            parts.append(
                borders.query.add_columns(*pieces.key, pieces.start, pieces.end, pieces.sql.c[LINE].label(SYSTEM_START))
            )
    found = WorkRows(sa.union_all(*parts).subquery("dq_changes"), work.merge)
    query = sa.select(found.sql, numbered(found.key, found.start).label(NUMBER))
    changes = work.create_from_query("changes", "Find the periods about which a source changed its belief", query)
    return versions.tree.crossings(work, edges, changes)


def _added_periods(work: CheckedPlan, versions: Versions, undated: Sequence[Normalised]) -> WorkRows:
    """An edge at the `as_of` day, in each stretch from `as_of` on in which a current source's row finds no period."""
    merge, stretches, one = work.merge, versions.stretches, cast(1, INTEGER)

    def need(source: Normalised) -> Select:
        rows, is_current = source.rows, not source.table.covers_all_time
        # Its values will set the new period apart from one that ends on that day.
        differs = flag(any_value({f: rows[f] for f in rows.fields})) if is_current and rows.fields else 0
        return sa.select(
            *rows.key, *labelled({"dq_current": cast(int(is_current), INTEGER), _DIFFERS: cast(differs, INTEGER)})
        )

    each = WorkRows(sa.union_all(*map(need, undated)).subquery("dq_undated"), merge)
    highest = (sa.func.max(column).label(column.name) for column in each.columns("dq_current", _DIFFERS))
    needs = WorkRows(sa.select(*each.key, *highest).group_by(*each.key).subquery("dq_needs"), merge)
    counts = _believed_rows(versions)
    found = sa.case((needs.sql.c.dq_current == 1, counts.sql.c.dq_lasting), else_=counts.sql.c.dq_any)
    values = {
        START: merge.today,
        SYSTEM_START: stretches.number,
        SYSTEM_END: sa.case((stretches.number < stretches.sql.c[COUNT], stretches.number + 1)),
        NUMBER: stretches.number,
        _DIFFERS: needs.sql.c[_DIFFERS],
        _ENDS_ROW: one - 1,
        _STARTS_ROW: one,
    }
    joined = stretches.sql.join(needs.sql, stretches.same_key(needs))
    joined = joined.join(counts.sql, counts.is_row(stretches, stretches.number))
    query = sa.select(*stretches.key, *labelled(values)).select_from(joined)
    query = query.where(stretches.system_start >= merge.now, found == 0, work.is_sound)
    return work.create_from_query("periods", "Add a period for each level-0 row that finds none", query)


def _believed_rows(versions: Versions) -> WorkRows:
    """For each stretch, how many dated rows are believed in it, and how many of them last until the `as_of` day."""
    stretches = versions.stretches

    def step(rows: WorkRows, stretch: Expr, by: int, lasts: Expr | int) -> Select:
        values = {NUMBER: stretch, "dq_any": cast(by, INTEGER), "dq_lasting": cast(lasts * by, INTEGER)}
        return sa.select(*rows.key, *labelled(values)).where(stretch.is_not(None))

    parts = [
        step(rows, stretch, by, flag(ends_after(rows.end, rows.merge.today)))
        for rows in versions.rows.values()
        for stretch, by in ((rows.system_start, 1), (rows.system_end, -1))
    ]
    steps = WorkRows(
        sa.union_all(step(stretches, stretches.number, 0, 0), *parts).subquery("dq_steps"), stretches.merge
    )
    totals = (
        sa.func.sum(sa.func.sum(column))
        .over(partition_by=steps.key, order_by=steps.number, rows=(None, 0))
        .label(column.name)
        for column in steps.columns("dq_any", "dq_lasting")
    )
    query = sa.select(*steps.key, steps.number, *totals).group_by(*steps.key, steps.number)
    return WorkRows(query.subquery("dq_counts"), stretches.merge)


# The target's lines


def _corners(work: CheckedPlan, versions: Versions, edges: Sequence[WorkRows], points: WorkRows) -> WorkRows:
    """The line from each point up to the next: whether it is an edge of the target, and each source's last edge."""
    located = versions.tree.latest(edges, points)
    joined, differs, on_left, on_right = located.sql, [], [], []
    for position, rows in enumerate(edges):
        joined = joined.outerjoin(rows.sql, rows.is_row(located, located.sql.c[found_in(position)]))
        is_here, flags = rows.start == located.start, rows.sql.c
        differs.append(sa.and_(is_here, flags[_DIFFERS] == 1))
        on_left.append(sa.case((is_here, flags[_ENDS_ROW]), else_=flags[_STARTS_ROW]) == 1)
        on_right.append(flags[_STARTS_ROW] == 1)
    starts_row = flag(sa.or_(*on_right))
    values = {
        SYSTEM_END: following(located.system_start, [*located.key, located.start], located.system_start),
        NUMBER: numbered(located.key, located.start, located.system_start),
        _IS_EDGE: flag(sa.or_(*differs, flag(sa.or_(*on_left)) != starts_row)),
        _STARTS_ROW: starts_row,
    }
    query = sa.select(located.sql, *labelled(values)).select_from(joined)
    return work.create_from_query("corners", "Look up each source at each point", query)


def _between_edges(work: CheckedPlan, versions: Versions, edges: Sequence[WorkRows], corners: WorkRows) -> WorkRows:
    """The rows between neighbouring edges, with their real system periods."""
    spans, right = _spans(work, versions, corners), corners.aliased("dq_next")
    first, after = versions.stretches.aliased("dq_first"), versions.stretches.aliased("dq_after")
    joined = spans.sql.join(corners.sql, corners.is_row(spans, spans.number))
    joined = joined.outerjoin(right.sql, right.is_row(spans, spans.sql.c[RIGHT]))
    joined = joined.join(first.sql, first.is_row(spans, spans.system_start))
    joined = joined.outerjoin(after.sql, after.is_row(spans, sa.func.coalesce(spans.system_end, corners.system_end)))
    for position, rows in enumerate(edges):
        if rows.fields:
            joined = joined.outerjoin(rows.sql, rows.is_row(corners, corners.sql.c[found_in(position)]))
    values = {START: corners.start, END: right.start, SYSTEM_START: first.system_start, SYSTEM_END: after.system_start}
    query = sa.select(*spans.key, *labelled(values), *(column for rows in edges for column in rows.attributes))
    query = query.select_from(joined).where(corners.sql.c[_STARTS_ROW] == 1)
    return work.create_from_query("joined", "Join the sources between each edge and the next", query)


def _spans(work: CheckedPlan, versions: Versions, corners: WorkRows) -> WorkRows:
    """Each edge's number with that of the next edge, from each stretch on in which that becomes another."""
    near = versions.tree.neighbours(corners, corners.sql.c[_IS_EDGE] == 1)
    query = sa.select(near.sql, corners.system_start, corners.sql.c[_IS_EDGE])
    query = query.select_from(near.sql.join(corners.sql, corners.is_row(near, near.number)))
    beside = work.create_from_query("beside", "Find the edges on either side of each point", query)
    left, right, is_edge = beside.columns(LEFT, RIGHT, _IS_EDGE)
    to_point = sa.select(*beside.key, left, beside.system_start, sa.case((is_edge == 1, beside.number), else_=right))
    from_point = sa.select(*beside.key, beside.number, beside.system_start, right).where(is_edge == 1)
    pairs = WorkRows(
        distinct([from_point, to_point.where(left.is_not(None))], "dq_all").subquery("dq_pairs"), work.merge
    )
    until = following(pairs.system_start, [*pairs.key, pairs.number], pairs.system_start)
    return work.create_from_query(
        "spans", "Pair each edge with the next", sa.select(pairs.sql, until.label(SYSTEM_END))
    )


def _cut_at_now(rows: WorkRows) -> WorkRows:
    """So that each row is believed either before `as_of` or from then on."""
    now, start, end = rows.merge.now, rows.system_start, rows.system_end

    def part(since: Expr, until: Expr) -> Select:
        period = labelled({SYSTEM_START: since, SYSTEM_END: until})
        return sa.select(*rows.key, rows.start, rows.end, *period, *rows.attributes)

    before = part(start, sa.case((end < now, end), else_=now)).where(start < now)
    since_now = part(sa.case((start > now, start), else_=now), end).where(ends_after(end, now))
    return WorkRows(sa.union_all(before, since_now).subquery("dq_halves"), rows.merge)
