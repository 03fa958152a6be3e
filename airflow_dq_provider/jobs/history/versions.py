"""Step 1 for a bitemporal target that keeps past versions: every row of the sources, by stretches of system time.

A stretch is a period of system time in which no source changed its belief about a key.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from airflow_dq_provider.jobs.history import normalise
from airflow_dq_provider.jobs.history.segment_tree import COUNT, LEFT, RIGHT, SegmentTree, levels_of
from airflow_dq_provider.jobs.history.tables import BoundMerge, HistoryTable
from airflow_dq_provider.jobs.history.work import (
    END,
    FAULT,
    NEXT_START,
    NUMBER,
    START,
    SYSTEM_END,
    SYSTEM_START,
    Normalised,
    WorkRows,
    distinct,
    ends_after,
    following,
    labelled,
    numbered,
)
from airflow_dq_provider.sql.expressions import Select, cast
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import INTEGER


@dataclass(frozen=True)
class Versions:
    sources: Sequence[Normalised]
    #: With their system periods, and numbered from 1 within each key.
    stretches: WorkRows
    tree: SegmentTree
    #: Each dated source's rows, with the numbers of stretches for their system periods.
    rows: Mapping[HistoryTable, WorkRows]


def read(plan: Plan, merge: BoundMerge) -> Versions:
    def create(name: str, title: str, query: Select) -> WorkRows:
        return WorkRows(plan.create_from_query(name, title, query, merge.key_aliases), merge)

    sources = [
        (normalise.every_version if source.system_period else normalise.as_believed)(plan, merge, source)
        for source in merge.sources
    ]
    stretches = create("stretches", "Cut system time wherever a belief starts or ends", _stretches(merge, sources))
    tree = SegmentTree(create("levels", "List the levels of each key's tree of stretches", levels_of(stretches)))
    rows = {}
    for number, source in enumerate([*sources], 1):
        if source.table.system_period:
            title = f"Normalise: source {number} by stretches"
            rows[source.table] = create(f"versions{number}", title, _by_stretches(source.rows, stretches))
            sources[number - 1] = replace(source, neighbours=_neighbours(tree, rows[source.table]))
        elif source.table.period:
            rows[source.table] = _always_believed(source.rows)
    return Versions(sources, stretches, tree, rows)


def _stretches(merge: BoundMerge, sources: Sequence[Normalised]) -> Select:
    instants = [
        sa.select(*rows.key, instant.label(SYSTEM_START)).where(instant.is_not(None))
        for rows in (source.rows for source in sources)
        for instant in rows.columns(SYSTEM_START, SYSTEM_END) or [merge.now]
    ]
    cuts = WorkRows(distinct(instants, "dq_instants").subquery("dq_cuts"), merge)
    values = {
        SYSTEM_END: following(cuts.system_start, cuts.key, cuts.system_start),
        NUMBER: numbered(cuts.key, cuts.system_start),
        COUNT: cast(sa.func.count().over(partition_by=cuts.key), INTEGER),
    }
    return sa.select(cuts.sql, *labelled(values))


def _by_stretches(rows: WorkRows, stretches: WorkRows) -> Select:
    first, after = stretches.aliased("dq_first"), stretches.aliased("dq_after")
    joined = rows.sql.join(first.sql, sa.and_(rows.same_key(first), first.system_start == rows.system_start))
    joined = joined.outerjoin(after.sql, sa.and_(rows.same_key(after), after.system_start == rows.system_end))
    values = {SYSTEM_START: first.number, SYSTEM_END: after.number, NUMBER: numbered(rows.key, rows.start)}
    query = sa.select(*rows.key, rows.start, rows.end, *labelled(values), *rows.attributes)
    return query.select_from(joined).where(rows.fault.is_(None))


def _always_believed(rows: WorkRows) -> WorkRows:
    """From the key's first stretch, which starts at its earliest system start or at `as_of`."""
    period = {SYSTEM_START: cast(1, INTEGER), SYSTEM_END: cast(None, INTEGER)}
    query = sa.select(*rows.key, rows.start, rows.end, *labelled(period), *rows.attributes)
    return WorkRows(query.subquery("dq_always"), rows.merge)


def _neighbours(tree: SegmentTree, rows: WorkRows) -> WorkRows:
    """Of the first two rows of a key that ever overlap, one was next to the other when it began to be believed."""
    near, left, right = tree.neighbours(rows, sa.true()), rows.aliased("dq_earlier"), rows.aliased("dq_later")
    joined = rows.sql.join(near.sql, rows.is_row(near, near.number))
    for side, label in ((left, LEFT), (right, RIGHT)):
        joined = joined.outerjoin(side.sql, side.is_row(near, near.sql.c[label]))
    meets_left = sa.and_(left.is_present, ends_after(left.end, rows.start))
    pairs = {START: (left.start, rows.start), END: (left.end, rows.end), NEXT_START: (rows.start, right.start)}
    values = {label: sa.case((meets_left, one), else_=other) for label, (one, other) in pairs.items()}
    query = sa.select(*rows.key, *labelled(values), cast(None, INTEGER).label(FAULT)).select_from(joined)
    return WorkRows(query.subquery("dq_pairs"), rows.merge)
