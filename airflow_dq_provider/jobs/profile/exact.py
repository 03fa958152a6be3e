"""Exact statistics. They all follow from how often each column holds each value, with no percentile function.

Sorting every value of a key would cost more than all the rest. So the numbers are first counted in narrow slices,
which add up to the histogram, and only the slices in which a quartile lies are sorted.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect, Row
from airflow_dq_provider.jobs.profile.cutoffs import passes_cutoff, with_cutoffs
from airflow_dq_provider.jobs.profile.facts import (
    BINS,
    TOP_VALUES,
    Facts,
    exactly,
    is_whole,
    position,
    slice_of,
    totals,
)
from airflow_dq_provider.jobs.profile.frequencies import Frequencies, value_counts
from airflow_dq_provider.jobs.profile.readings import BY_LENGTH, LABEL, ORDINARY, Cell, Subject, lanes_of, read_label
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.unique import UniqueColumns, in_scans, seems_unique
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows, flag, total
from airflow_dq_provider.sql.functions.statistics import SpecialValue, divided
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import INTEGER
from airflow_dq_provider.store.base import Store

#: Teradata groups by up to 190 columns, and an array takes two.
COLUMNS_PER_BATCH = 90
ITEMS_PER_COLUMN = 2
_SLICES_PER_BIN = 16
_QUARTERS = (1, 2, 3)


class Detail(IntEnum):
    """The kinds of row in the result, with what `dq_place` holds for each."""

    #: The value's rank by frequency.
    TOP = 1
    #: How many rows have this number or a smaller one.
    QUARTILE = 2
    #: The bin's number.
    BIN = 3


def measure(store: Store, source: ProfiledRows, subjects: Sequence[Subject]) -> list[Facts]:
    parts = source.with_estimates(subjects, store.engine)
    # Lengths repeat even where texts do not, so they are counted like any other column's values.
    split = [i for i, part in enumerate(parts) if part.column.type.kind in BY_LENGTH and seems_unique(part, source)]
    for i in split:
        parts[i], lengths = parts[i].apart_from_lengths(store.engine.dialect)
        parts.append(lengths)
    facts = _measure(store, source, parts)
    for i, of_lengths in zip(split, facts[len(subjects) :], strict=True):
        facts[i] = replace(of_lengths, distinct=facts[i].distinct, top=facts[i].top)
    return facts[: len(subjects)]


def _measure(store: Store, source: ProfiledRows, subjects: Sequence[Subject]) -> list[Facts]:
    engine, lanes = store.engine, lanes_of(subjects)
    plan = engine.plan(store.schema)
    plan.index_joins = False
    values, unique = _count(plan, source, subjects, engine.dialect)
    sums = sa.union_all(_summary(values), *(query for each in unique for query in each.summaries()))
    summary = plan.create_from_query("summary", "Sum up each column", sums)
    for each in unique:
        each.count_top_values(plan, values)
    if engine.dialect.capabilities.samples_work_tables:
        cutoffs = plan.create_from_query("cutoffs", "Find what the top values must beat", with_cutoffs(values, summary))
        parts = [_top_values(values, cutoffs, passes_cutoff(values, cutoffs))]
    else:
        parts = [_top_values(values, summary)]
    if lanes:
        scales = plan.create_from_query("scales", "Divide each range into slices", _scales(values, summary))
        sliced = sa.union_all(_slices(values, scales), *(query for each in unique for query in each.slices(scales)))
        slices = plan.create_from_query("slices", "Count the rows in each slice", sliced)
        wanted = plan.create_from_query("wanted", "Find the slices that hold the quartiles", _quartile_slices(slices))
        near = [
            _near_quartiles(values, wanted),
            *(query for each in unique for query in each.near_quartiles(scales, wanted)),
        ]
        parts += [_around_quartiles(values, sa.union_all(*near).subquery("dq_near")), _bins(values, slices)]
    details = sa.union_all(*parts).subquery("dq_details")
    belongs = sa.and_(details.c.dq_column == summary.c.dq_column, summary.c.dq_state == ORDINARY)
    own_fields = (field for field in details.c if field.name != "dq_column")
    plan.result = sa.select(summary, *own_fields).outerjoin_from(summary, details, belongs)

    rows = defaultdict(list)
    for row in engine.run(plan):
        rows[row["dq_column"]].append({name.removeprefix("dq_"): value for name, value in row.items()})
    return [
        _read(rows[i], lanes.index(subject.lane) if subject.lane else None, engine.dialect)
        for i, subject in enumerate(subjects)
    ]


def _count(
    plan: Plan, source: ProfiledRows, subjects: Sequence[Subject], dialect: Dialect
) -> tuple[Frequencies, list[UniqueColumns]]:
    """Of the columns that seem unique, the frequencies have only the special values."""
    if setting := dialect.more_grouping_memory:
        plan.dml("Make room for the counts", setting)
    lanes, usual = lanes_of(subjects), dict(enumerate(subjects))
    others = {i: usual.pop(i) for i, subject in enumerate(subjects) if seems_unique(subject, source)}
    unique = [UniqueColumns(plan, source, part, lanes, dialect) for part in in_scans(others, dialect)]
    counts = value_counts(source, usual, lanes, dialect)
    counts += [query for each in unique for query in each.special_counts()]
    return Frequencies.create(plan, counts, lanes), unique


def _summary(values: Frequencies) -> Select:
    """A row for each column's ordinary values, and one for each special value that it holds."""
    cell = values.cell
    aggregates = {"rows": total(values.rows), "distinct": count_rows(), **totals(cell.numbers, values.rows)}
    labelled = (aggregate.label(f"dq_{name}") for name, aggregate in aggregates.items())
    return sa.select(values.column, cell.state, *labelled).group_by(values.column, cell.state)


def _scales(values: Frequencies, summary: Table) -> Select:
    """Bins are as wide as `facts.bin_width` says."""
    lows = {lane: summary.c[f"dq_low{i}"] for i, lane in enumerate(values.lanes)}
    highs = {lane: summary.c[f"dq_high{i}"] for i, lane in enumerate(values.lanes)}
    is_discrete = sa.or_(sa.false(), *(low.is_not(None) for lane, low in lows.items() if is_whole(lane)))
    ends = sa.select(
        summary.c.dq_column,
        position(lows).label("dq_start"),
        position(highs).label("dq_end"),
        flag(is_discrete).label("dq_whole"),
    ).subquery("dq_ends")
    share = divided(ends.c.dq_end - ends.c.dq_start, BINS)
    width = sa.case((ends.c.dq_whole == 1, sa.func.floor(share) + 1), (share > 0, share), else_=1)
    return sa.select(ends.c.dq_column, ends.c.dq_start, divided(width, _SLICES_PER_BIN).label("dq_width")).where(
        ends.c.dq_start.is_not(None)
    )


def _slices(values: Frequencies, scales: Table) -> Select:
    number = slice_of(values.position, scales.c.dq_start, scales.c.dq_width)
    sliced = (
        sa.select(values.column, values.rows, values.position, number.label("dq_slice"))
        .join_from(values.table, scales, scales.c.dq_column == values.column)
        .where(values.position.is_not(None))
        .subquery("dq_sliced")
    )
    column, slice_ = sliced.c.dq_column, sliced.c.dq_slice
    ends = sa.func.min(sliced.c.dq_position).label("dq_first"), sa.func.max(sliced.c.dq_position).label("dq_last")
    return sa.select(column, slice_, total(sliced.c.dq_count).label("dq_count"), *ends).group_by(column, slice_)


def _quartile_slices(slices: Table) -> Select:
    column, rows = slices.c.dq_column, slices.c.dq_count
    order = [slices.c.dq_slice]
    ranked = sa.select(
        slices,
        (_running(rows, [column], order) - rows).label("dq_before"),
        _running(rows, [column], order, until=None).label("dq_all"),
    ).subquery("dq_ranked")
    before = ranked.c.dq_before
    return sa.select(ranked).where(_touches_a_quartile(before, before + ranked.c.dq_count, ranked.c.dq_all))


def _near_quartiles(values: Frequencies, wanted: Table) -> Select:
    """The count of each number in the wanted slices."""
    keys = [values.column, wanted.c.dq_before, wanted.c.dq_all, *values.cell.numbers.values()]
    inside = sa.and_(wanted.c.dq_column == values.column, values.position.between(wanted.c.dq_first, wanted.c.dq_last))
    return (
        sa.select(*keys, total(values.rows).label("dq_count")).join_from(values.table, wanted, inside).group_by(*keys)
    )


def _around_quartiles(values: Frequencies, near: sa.Subquery) -> Select:
    """The numbers on either side of each quartile."""
    within_slice = _running(near.c.dq_count, [near.c.dq_column, near.c.dq_before], _numbers(values, near))
    ordered = sa.select(near, (near.c.dq_before + within_slice).label("dq_through")).subquery("dq_ordered")
    through, rows = ordered.c.dq_through, ordered.c.dq_count
    return _detail(Detail.QUARTILE, ordered.c.dq_column, rows, through, _numbers(values, ordered)).where(
        _touches_a_quartile(through - rows, through, ordered.c.dq_all)
    )


def _touches_a_quartile(before: Expr, through: Expr, rows: Expr) -> Expr:
    """A quartile lies (rows - 1) * quarter / 4 places after the first row, which may be between two rows."""
    quadrupled = ((rows - 1) * quarter for quarter in _QUARTERS)
    return sa.or_(*(sa.and_(place > (before - 1) * 4, place < through * 4) for place in quadrupled))


def _running(rows: Expr, within: Sequence[Expr], order: Sequence[Expr], until: int | None = 0) -> Expr:
    """The sum through this row, or with `until=None` through the last."""
    return cast(sa.func.sum(rows).over(partition_by=within, order_by=order, rows=(None, until)), INTEGER)


def _bins(values: Frequencies, slices: Table) -> Select:
    number = sa.func.floor(divided(slices.c.dq_slice, _SLICES_PER_BIN))
    binned = sa.select(slices.c.dq_column, slices.c.dq_count, number.label("dq_bin")).subquery("dq_binned")
    column, nothing = binned.c.dq_column, (cast(sa.null(), lane) for lane in values.lanes)
    return _detail(Detail.BIN, column, total(binned.c.dq_count), binned.c.dq_bin, nothing).group_by(
        column, binned.c.dq_bin
    )


def _top_values(values: Frequencies, summary: Table, *conditions: Expr) -> Select:
    """Among many values, those that occur once are not ranked."""
    cell = values.cell
    order = [values.rows.desc(), cell.label, *cell.numbers.values()]
    ranked = (
        sa.select(values.column, values.rows, *cell.labelled())
        .add_columns(sa.func.row_number().over(partition_by=values.column, order_by=order).label("dq_rank"))
        .join_from(values.table, summary, summary.c.dq_column == values.column)
        .where(cell.state == ORDINARY, summary.c.dq_state == ORDINARY)
        .where(sa.or_(values.rows > 1, summary.c.dq_distinct <= TOP_VALUES), *conditions)
        .subquery("dq_ranked")
    )
    rank, numbers = ranked.c.dq_rank, _numbers(values, ranked)
    return _detail(Detail.TOP, ranked.c.dq_column, ranked.c.dq_count, rank, numbers, ranked.c.dq_label).where(
        rank <= TOP_VALUES
    )


def _numbers(values: Frequencies, source: sa.FromClause) -> list[Expr]:
    return list(Cell.numbers_within(source, values.lanes).values())


def _detail(
    kind: Detail, column: Expr, rows: Expr, place: Expr, numbers: Iterable[Expr], label: Expr | None = None
) -> Select:
    return sa.select(
        cast(int(kind), INTEGER).label("dq_detail"),
        column.label("dq_column"),
        cast(rows, INTEGER).label("dq_count"),
        cast(place, INTEGER).label("dq_place"),
        (cast(sa.null(), LABEL) if label is None else label).label("dq_label"),
        *(number.label(f"dq_n{i}") for i, number in enumerate(numbers)),
    )


def _read(rows: Sequence[Row], lane: int | None, dialect: Dialect) -> Facts:
    by_state = {row["state"]: row for row in rows}
    special = Counter({value: by_state[value]["rows"] for value in SpecialValue if value in by_state})
    facts = Facts(sum(row["rows"] for row in by_state.values()), special)
    facts.distinct = sum(row["distinct"] for state, row in by_state.items() if state != SpecialValue.NULL)
    if lane is not None and facts.ordinary:
        facts.read_totals(by_state[ORDINARY], lane)
    landmarks = []
    for row in sorted((row for row in rows if row["detail"]), key=lambda row: row["place"]):
        if row["detail"] == Detail.BIN:
            facts.bins[row["place"]] = row["count"]
        elif row["detail"] == Detail.QUARTILE:
            landmarks.append((row["place"], exactly(row[f"n{lane}"])))
        elif row["label"] is not None:
            facts.top.append((read_label(row["label"], dialect), row["count"]))
        elif lane is not None:
            facts.top.append((exactly(row[f"n{lane}"]), row["count"]))
    if landmarks:
        facts.quartiles = [_between(landmarks, Fraction((facts.ordinary - 1) * quarter, 4)) for quarter in _QUARTERS]
    return facts


def _between(landmarks: Sequence[tuple[int, Fraction]], place: Fraction) -> Fraction:
    """R's quantile of type 7: on the straight line between the values before and after the place."""
    before, after = (
        next(number for through, number in landmarks if through > whole)
        for whole in (math.floor(place), math.ceil(place))
    )
    return before + (after - before) * (place % 1)
