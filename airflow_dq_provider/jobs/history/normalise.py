"""Step 1, normalise: a table of any level becomes rows with a half-open period. A current one holds from `as_of`."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from airflow_dq_provider.jobs.history import faults
from airflow_dq_provider.jobs.history.tables import BoundMerge, HistoryTable
from airflow_dq_provider.jobs.history.work import (
    END,
    FAULT,
    NEXT_START,
    START,
    SYSTEM_END,
    SYSTEM_START,
    Normalised,
    WorkRows,
    covers,
    ends_after,
    following,
    labelled,
)
from airflow_dq_provider.sql.expressions import Expr, Select, cast, flag
from airflow_dq_provider.sql.plan import Plan


def as_believed(plan: Plan, merge: BoundMerge, table: HistoryTable) -> Normalised:
    """The table's rows that were believed at `as_of`."""
    load_days = _load_days(plan, merge, table)
    rows = read(merge, table, load_days)
    wanted: Expr = sa.true()
    if table.system_period:
        wanted = sa.or_(covers(rows.system_start, rows.system_end, merge.now), rows.fault.is_not(None))
    query = sa.select(rows.sql, following(rows.start, rows.key, rows.start).label(NEXT_START)).where(wanted)
    believed = _create(plan, merge, table, "rows", "as half-open periods", query)
    return Normalised(table, believed, load_days, _filtered_keys(merge, table))


def every_version(plan: Plan, merge: BoundMerge, table: HistoryTable) -> Normalised:
    """All of a bitemporal table's rows."""
    load_days = _load_days(plan, merge, table)
    query = sa.select(read(merge, table, load_days).sql)
    return Normalised(table, _create(plan, merge, table, "rows", "as half-open periods", query), load_days)


def read(merge: BoundMerge, table: HistoryTable, load_days: WorkRows | None = None) -> WorkRows:
    """A subquery for the rows that cover any time or have a fault. A snapshot needs its `load_days`."""
    evidence = faults.evidence(merge, table)
    raw = WorkRows(_converted(merge, table, load_days, evidence).subquery("dq_raw"), merge)
    with_fault = sa.select(raw.sql, faults.row_fault(merge, table, raw).label(FAULT))
    rows = WorkRows(with_fault.subquery("dq_judged"), merge)
    has_time = ends_after(rows.end, rows.start)
    if table.system_period:
        has_time = sa.and_(has_time, ends_after(rows.system_end, rows.system_start))
    kept = (column for column in rows.sql.c if column.name not in evidence)
    return WorkRows(sa.select(*kept).where(sa.or_(has_time, rows.fault.is_not(None))).subquery("dq_read"), merge)


def _converted(
    merge: BoundMerge, table: HistoryTable, load_days: WorkRows | None, evidence: Mapping[str, Expr]
) -> Select:
    values = table.read_key()
    source: sa.FromClause = table.relation.sql
    if table.period is None:
        values |= {START: merge.today, END: cast(None, merge.valid_grain.type)}
    elif load_days is None:
        values |= {START: table.period.read_start(), END: table.period.read_end()}
    else:
        same_load = load_days.sql.c.dq_load == table.period.start.value
        same_key = (column == values[column.name] for column in load_days.key)
        source = source.outerjoin(load_days.sql, sa.and_(same_load, *same_key))
        values |= {START: table.period.read_start(), END: load_days.end}
    if table.system_period:
        values |= {SYSTEM_START: table.system_period.read_start(), SYSTEM_END: table.system_period.read_end()}
    return (
        sa.select(*labelled({**values, **evidence, **table.read_attributes()})).select_from(source).where(table.filter)
    )


def _filtered_keys(merge: BoundMerge, table: HistoryTable) -> WorkRows | None:
    if table.period or table.where is None or not table.keeps_absent_keys:
        return None
    query = sa.select(*labelled(table.read_key())).where(flag(table.where) == 0).distinct()
    return WorkRows(query.subquery(f"dq_filtered{merge.sources.index(table) + 1}"), merge)


def _load_days(plan: Plan, merge: BoundMerge, table: HistoryTable) -> WorkRows | None:
    """Of a snapshot: each load, as a period that lasts until the next. A row that `where` leaves out counts too."""
    if table.period is None or not table.is_snapshot:
        return None
    key = table.read_key() if table.keeps_absent_keys else {}
    load = table.period.start.value
    loads = sa.select(*labelled({**key, "dq_load": load, START: table.period.read_start()})).where(load.is_not(None))
    days = WorkRows(loads.distinct().subquery("dq_days"), merge)
    query = sa.select(days.sql, following(days.start, days.key, days.sql.c.dq_load).label(END))
    return _create(plan, merge, table, "days", "has these load days", query, index=[*key] or [START])


def _create(
    plan: Plan, merge: BoundMerge, table: HistoryTable, name: str, words: str, query: Select, index: Sequence[str] = ()
) -> WorkRows:
    """Add a work table for one of the merge's tables. Its title becomes a comment, so it never holds a user's name."""
    number = 0 if table is merge.target else merge.sources.index(table) + 1
    title = f"Normalise: {f'source {number}' if number else 'the target'} {words}"
    return WorkRows(plan.create_from_query(f"{name}{number}", title, query, index or merge.key_aliases), merge)
