"""The rows of an extended target: each source's attributes stay as recorded up to some day, and are fresh after it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.jobs.history import timeline
from airflow_dq_provider.jobs.history.tables import Field, HistoryTable
from airflow_dq_provider.jobs.history.work import (
    APART,
    START,
    CheckedPlan,
    Normalised,
    WorkRows,
    all_keys,
    any_value,
    ends_after,
    labelled,
)
from airflow_dq_provider.sql.expressions import Expr, Select, flag


@dataclass(frozen=True)
class Extension:
    #: All that the target is to hold, or at level 2 to believe.
    rows: WorkRows
    #: The keys whose sources differ from the target before `restate_from`.
    earlier_differences: Select


def extend(
    work: CheckedPlan,
    sources: Sequence[Normalised],
    recorded: WorkRows,
    replaced: WorkRows | None,
    restate_from: datetime,
) -> Extension:
    """Splice the sources onto the `recorded` rows. `replaced` is as in `_Past`."""
    fresh, undated = timeline.join_dated(work, sources, as_versions=False), timeline.undated_among(sources)
    past = _list_past(work, sources, recorded, replaced)
    if undated or fresh is None:
        fresh = timeline.add_periods(work, fresh, undated, _purged_keys(work, past))
    spliced = _splice(work, past, fresh, undated, work.merge.valid_time.at(restate_from))
    surviving = sa.select(*spliced.key, spliced.start, spliced.end, *spliced.attributes, spliced.apart)
    rows = WorkRows(surviving.where(spliced.sql.c.dq_exists == 1).subquery("dq_extended"), work.merge)
    differing = sa.select(*spliced.key).where(spliced.sql.c.dq_differs == 1).distinct()
    return Extension(timeline.coalesce_periods(work, rows), differing)


@dataclass(frozen=True)
class _Past:
    """What the target has recorded, and how far back each snapshot source can still restate it."""

    #: The target's rows, or at level 2 those that it believes.
    recorded: WorkRows
    #: The rows that the load being replaced left. Only they still know of the snapshots that were purged since.
    replaced: WorkRows | None
    #: The keys of both.
    keys: WorkRows
    #: A column of `keys` for each snapshot source: the first day that it can speak of. NULL if there is none.
    first_loads: Mapping[HistoryTable, Expr]

    @property
    def latest(self) -> WorkRows:
        return self.replaced or self.recorded

    def is_before_first_load(self, source: HistoryTable, day: Expr) -> Expr:
        return ends_after(self.first_loads[source], day)


def _list_past(
    work: CheckedPlan, sources: Sequence[Normalised], recorded: WorkRows, replaced: WorkRows | None
) -> _Past:
    keys = all_keys(*filter(None, [recorded, replaced]))
    joined, first_loads = keys.sql, {}
    for number, source in enumerate(sources):
        if source.load_days:
            first = source.load_days.earliest_start(f"dq_first{number}_of")
            joined = joined.join(first.sql, keys.same_key(first), isouter=source.table.keeps_absent_keys)
            first_loads[source.table] = first.start.label(f"dq_first{number}")
    query = sa.select(keys.sql, *first_loads.values()).select_from(joined)
    listed = work.create_from_query("firsts", "List the recorded keys, with each snapshot's first load day", query)
    return _Past(recorded, replaced, listed, {source: listed.sql.c[day.name] for source, day in first_loads.items()})


def _purged_keys(work: CheckedPlan, past: _Past) -> WorkRows | None:
    """The keys with a recorded period from loads that are gone. Purging must not make them look new."""
    if not past.first_loads:
        return None
    rows = past.latest
    from_old_load = (
        sa.and_(past.is_before_first_load(source, rows.start), _has_values(source, rows)) for source in past.first_loads
    )
    joined = rows.sql.join(past.keys.sql, rows.same_key(past.keys))
    query = sa.select(*rows.key).select_from(joined).where(sa.or_(*from_old_load))
    return work.create_from_query("purged", "List the keys whose old loads were purged", query.distinct())


def _splice(
    work: CheckedPlan, past: _Past, fresh: WorkRows, undated: Sequence[Normalised], restate_from: Expr
) -> WorkRows:
    """Every piece of the recorded and the fresh periods, with its attributes and whether it is to exist."""
    recorded = past.recorded
    tables = [fresh, *filter(None, [recorded, past.replaced])]
    pieces = timeline.cut(work, tables, also_at=_switch_days(past, fresh, restate_from))
    rows, joined = pieces.rows, pieces.joined
    filtered = {source.table: source.filtered_keys for source in undated if source.filtered_keys}
    for per_key in (past.keys, *(source.rows for source in undated), *filtered.values()):
        joined = joined.outerjoin(per_key.sql, rows.same_key(per_key))
    before = recorded.aliased("dq_before")
    joined = joined.outerjoin(before.sql, sa.and_(rows.same_key(before), before.end == rows.start))

    undated_rows = {source.table: source.rows for source in undated}
    piece = _Piece(
        work.merge.sources, past, fresh, undated_rows, filtered, restate_from, rows.start, pieces.latest_changes[0]
    )
    flags = {
        "dq_exists": flag(sa.or_(piece.is_restated(), piece.survives())),
        "dq_differs": flag(piece.differs_earlier()),
        # Recorded neighbours that look equal here may differ in a column that no source fills any more.
        APART: sa.case(
            (recorded.start == rows.start, recorded.matches(before, with_end=False, tracked_only=True)), else_=0
        ),
    }
    query = sa.select(*rows.key, rows.start, rows.end, *labelled(piece.attributes() | flags)).select_from(joined)
    return work.create_from_query("spliced", "Cut again, and join what the target recorded to what is new", query)


def _switch_days(past: _Past, fresh: WorkRows, restate_from: Expr) -> list[Select]:
    """For each key, the days on which a source may switch from recorded to fresh."""
    keys = all_keys(fresh, past.keys)
    return [
        *(sa.select(keys.sql, day.label(START)) for day in (restate_from, fresh.merge.today)),
        *(sa.select(*past.keys.key, day).where(day.is_not(None)) for day in past.first_loads.values()),
    ]


@dataclass(frozen=True)
class _Piece:
    """The decisions about one piece of a timeline, as SQL over the rows that are joined to it."""

    sources: Sequence[HistoryTable]
    past: _Past
    #: What the dated sources say now, with the periods that were added for the undated ones.
    fresh: WorkRows
    undated: Mapping[HistoryTable, WorkRows]
    #: See `Normalised.filtered_keys`.
    filtered: Mapping[HistoryTable, WorkRows]
    restate_from: Expr
    #: The piece's start.
    day: Expr
    last_fresh_change: Expr

    def attributes(self) -> dict[str, Expr]:
        return {
            field.alias: sa.case((self._stays(source), kept), else_=self.undated.get(source, self.fresh)[field])
            for source in self.sources
            for field, kept in self._kept(source).items()
        }

    def is_restated(self) -> Expr:
        return sa.and_(self.fresh.is_present, self.day >= self.restate_from)

    def survives(self) -> Expr:
        """Whether a recorded row lives on without a fresh period.

        The target does not say which sources covered a row, so its values must: it lives on if one of them stays.
        """
        past = self.past
        keeps_a_value = (sa.and_(self._stays(source), any_value(self._kept(source))) for source in self.sources)
        blank_stays = self._blank_stays(past.recorded)
        if past.replaced is None:
            return sa.or_(*keeps_a_value, blank_stays)
        is_gone = sa.or_(*(past.is_before_first_load(source, self.day) for source in past.first_loads))
        was_not_ended = sa.or_(~is_gone, past.replaced.is_present)
        added_blank_stays = sa.and_(is_gone, self._blank_stays(past.replaced))
        return sa.or_(*keeps_a_value, sa.and_(blank_stays, was_not_ended), added_blank_stays)

    def differs_earlier(self) -> Expr:
        """Whether the piece is before `restate_from`, and the dated sources now say something else of it."""
        recorded, fresh = self.past.recorded, self.fresh
        is_new = sa.and_(fresh.is_present, ~recorded.is_present)
        changes = (
            sa.and_(flag(field.is_same(recorded[field], fresh[field])) == 0, ~self._is_purged(source))
            for source in self.sources
            if source.period
            for field in source.attributes
            if field.is_tracked
        )
        return sa.and_(self.day < self.restate_from, sa.or_(is_new, *changes))

    def _stays(self, source: HistoryTable) -> Expr:
        """Whether the source's attributes stay as recorded."""
        if source.period is None:
            is_left_alone = ~self.undated[source].is_present if source.keeps_absent_keys else sa.false()
            if source in self.filtered:
                is_left_alone = sa.and_(is_left_alone, self.filtered[source].key[0].is_(None))
            return sa.or_(self.day < self.fresh.merge.today, is_left_alone)
        return sa.or_(self.day < self.restate_from, self._is_purged(source))

    def _kept(self, source: HistoryTable) -> dict[Field, Expr]:
        """The source's attributes, where they stay."""
        recorded, replaced = self.past.recorded, self.past.replaced
        if replaced is None or not source.is_snapshot:
            return {field: recorded[field] for field in source.attributes}
        is_gone = self.past.is_before_first_load(source, self.day)
        return {field: sa.case((is_gone, replaced[field]), else_=recorded[field]) for field in source.attributes}

    def _is_purged(self, source: HistoryTable) -> Expr:
        if not source.is_snapshot:
            return sa.false()
        return sa.and_(self.past.latest.is_present, self.past.is_before_first_load(source, self.day))

    def _blank_stays(self, rows: WorkRows) -> Expr:
        """Whether a row of only NULLs lives on. It could have come from any source, so it does while one stays.

        But if a dated period ended within it, it came from there, and not from an undated source that lacks its key.
        """
        is_blank = sa.and_(*(~_has_values(source, rows) for source in self.sources))
        stays_blank = (
            sa.or_(self._stays(source), ~_has_values(source, current)) for source, current in self.undated.items()
        )
        has_not_ended = sa.or_(self.last_fresh_change.is_(None), self.last_fresh_change <= rows.start)
        may_cover = (
            self._stays(source)
            if source.period
            else sa.and_(self._stays(source), sa.or_(self.undated[source].is_present, has_not_ended))
            for source in self.sources
        )
        return sa.and_(rows.is_present, is_blank, sa.or_(*may_cover), *stays_blank)


def _has_values(source: HistoryTable, rows: WorkRows) -> Expr:
    return any_value({field: rows[field] for field in source.attributes})
