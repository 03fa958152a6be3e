"""Extends a target: each source's attributes stay as recorded up to some day, and are taken afresh from there on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.layout import History
from airflow_dq_provider.jobs.history.rows import APART, FROM, TO, distinct, ends_after, matching, named, pick
from airflow_dq_provider.jobs.history.steps import Sources, Steps
from airflow_dq_provider.sql.expressions import Expr, Select, Table, flag


@dataclass(frozen=True)
class Splice:
    steps: Steps
    #: The target's rows, or at level 2 those that it believes.
    recorded: Table
    undated: Sources
    #: Of each snapshot source.
    load_days: Mapping[History, Table]
    restate_from: Expr
    #: The rows that the load being replaced left. Only they still know of the snapshots that were purged since.
    replaced: Table | None = None

    @property
    def _versions(self) -> list[Table]:
        """Of the target, the latest last."""
        return [self.recorded] if self.replaced is None else [self.recorded, self.replaced]

    @cached_property
    def _first_loads(self) -> Table:
        """For each recorded key, the first day that each snapshot source can speak of. NULL if there is none."""
        key = self.steps.group
        keys = distinct([sa.select(*pick(rows, key)) for rows in self._versions], "dq_all").subquery("dq_keys")
        joined: sa.FromClause = keys
        firsts = {}
        for source, days in self.load_days.items():
            own = key if source.keeps_absent_keys else []
            name = self._first_load_name(source)
            earliest = sa.select(*pick(days, own), sa.func.min(days.c[FROM]).label(FROM)).group_by(*pick(days, own))
            first = earliest.subquery(f"{name}_of")
            joined = joined.join(first, matching(keys, first, own), isouter=bool(own))
            firsts[name] = first.c[FROM]
        query = sa.select(keys, *named(firsts)).select_from(joined)
        return self.steps.derive("firsts", "List the recorded keys, with each snapshot's first load day", query)

    def _first_load_name(self, source: History) -> str:
        return f"dq_first{self.steps.layout.sources.index(source)}"

    def _before_first_load(self, source: History, day: Expr) -> Expr:
        return ends_after(self._first_loads.c[self._first_load_name(source)], day)

    def purged_keys(self) -> Table | None:
        """The keys with a recorded period from loads that are gone. Purging must not make them look new."""
        if not self.load_days:
            return None
        recorded, firsts = self._versions[-1], self._first_loads
        from_old_load = (
            sa.and_(self._before_first_load(source, recorded.c[FROM]), _has_values(source, recorded))
            for source in self.load_days
        )
        joined = recorded.join(firsts, matching(recorded, firsts, self.steps.group))
        query = sa.select(*pick(recorded, self.steps.group)).select_from(joined).where(sa.or_(*from_old_load))
        return self.steps.derive("purged", "List the keys whose old loads were purged", query.distinct())

    def apply(self, fresh: Table) -> tuple[sa.Subquery, Select]:
        """Returns the target's new rows, unpacked, and the keys whose sources differ from it before `restate_from`."""
        steps, recorded = self.steps, self.recorded
        pieces, joined = steps.cut([fresh, *self._versions], also_at=self._turning_points(fresh))
        for rows in (self._first_loads, *self.undated.values()):
            joined = joined.outerjoin(rows, matching(pieces, rows, steps.group))
        day = pieces.c[FROM]
        before = sa.select(recorded).subquery("dq_before")
        joined = joined.outerjoin(before, sa.and_(matching(pieces, before, steps.group), before.c[TO] == day))
        stays = {source: self._stays(source, day) for source in steps.layout.sources}
        values: dict[str, Expr] = {
            name: sa.case((stay, kept), else_=self.undated.get(source, fresh).c[name])
            for source, stay in stays.items()
            for name, kept in self._kept(source, day).items()
        }
        is_restated = sa.and_(fresh.c[FROM].is_not(None), day >= self.restate_from)
        flags = {
            "dq_exists": flag(sa.or_(is_restated, self._survives(stays, day, last_fresh_change=pieces.c.dq_latest0))),
            "dq_differs": self._differs(fresh, day),
            # Recorded neighbours that look equal here may differ in a column that no source fills any more.
            APART: sa.case((recorded.c[FROM] == day, steps.compare(recorded, before, with_end=False)), else_=0),
        }
        span = [*steps.group, FROM, TO]
        query = sa.select(*pick(pieces, span), *named(values | flags)).select_from(joined)
        spliced = steps.derive("spliced", "Cut again, and join what the target recorded to what is new", query)
        extended = sa.select(*pick(spliced, [*span, *values, APART])).where(spliced.c.dq_exists == 1)
        return extended.subquery("dq_extended"), sa.select(*pick(spliced, steps.group)).where(
            spliced.c.dq_differs == 1
        ).distinct()

    def _turning_points(self, fresh: Table) -> list[Select]:
        key, firsts = self.steps.group, self._first_loads
        keys = distinct([sa.select(*pick(rows, key)) for rows in (fresh, firsts)], "dq_all").subquery("dq_keys")
        first_loads = pick(firsts, map(self._first_load_name, self.load_days))
        return [
            *(sa.select(keys, day.label(FROM)) for day in (self.restate_from, self.steps.today)),
            *(sa.select(*pick(firsts, key), day).where(day.is_not(None)) for day in first_loads),
        ]

    def _stays(self, source: History, day: Expr) -> Expr:
        """Whether the source's attributes stay as recorded on that day."""
        if source.period is None:
            is_left_alone = self.undated[source].c[FROM].is_(None) if source.keeps_absent_keys else sa.false()
            return sa.or_(day < self.steps.today, is_left_alone)
        return sa.or_(day < self.restate_from, self._is_purged(source, day))

    def _kept(self, source: History, day: Expr) -> dict[str, Expr]:
        """The source's attributes, where they stay."""
        recorded, names = self.recorded.c, [field.alias for field in source.attributes]
        if self.replaced is None or not source.is_snapshot:
            return {name: recorded[name] for name in names}
        is_gone = self._before_first_load(source, day)
        return {name: sa.case((is_gone, self.replaced.c[name]), else_=recorded[name]) for name in names}

    def _is_purged(self, source: History, day: Expr) -> Expr:
        if not source.is_snapshot:
            return sa.false()
        return sa.and_(self._versions[-1].c[FROM].is_not(None), self._before_first_load(source, day))

    def _survives(self, stays: Mapping[History, Expr], day: Expr, last_fresh_change: Expr) -> Expr:
        """Whether a recorded row lives on without a fresh period.

        The target does not say which sources covered a row, so its values must: it lives on if one of them stays.
        """
        keeps_a_value = (
            sa.and_(stay, sa.or_(sa.false(), *(value.is_not(None) for value in self._kept(source, day).values())))
            for source, stay in stays.items()
        )
        blank_stays = self._blank_stays(self.recorded, stays, last_fresh_change)
        if self.replaced is None:
            return sa.or_(*keeps_a_value, blank_stays)
        is_gone = sa.or_(*(self._before_first_load(source, day) for source in self.load_days))
        was_not_ended = sa.or_(~is_gone, self.replaced.c[FROM].is_not(None))
        added_blank_stays = sa.and_(is_gone, self._blank_stays(self.replaced, stays, last_fresh_change))
        return sa.or_(*keeps_a_value, sa.and_(blank_stays, was_not_ended), added_blank_stays)

    def _blank_stays(self, recorded: Table, stays: Mapping[History, Expr], last_fresh_change: Expr) -> Expr:
        """A row that has only NULLs could have come from any source, and lives on as long as one is not restated.

        But if a dated period ended within it, it came from there, and not from a level-0 source that lacks its key.
        """
        is_blank = sa.and_(*(~_has_values(source, recorded) for source in stays))
        stays_blank = (
            sa.or_(stays[source], sa.and_(sa.true(), *(value.is_(None) for value in self.steps.attributes(rows))))
            for source, rows in self.undated.items()
        )
        start = recorded.c[FROM]
        has_not_ended = sa.or_(last_fresh_change.is_(None), last_fresh_change <= start)
        may_cover = (
            stay if source.period else sa.and_(stay, sa.or_(self.undated[source].c[FROM].is_not(None), has_not_ended))
            for source, stay in stays.items()
        )
        return sa.and_(start.is_not(None), is_blank, sa.or_(*may_cover), *stays_blank)

    def _differs(self, fresh: Table, day: Expr) -> Expr:
        recorded = self.recorded
        is_new = sa.and_(fresh.c[FROM].is_not(None), recorded.c[FROM].is_(None))
        changes = (
            sa.and_(
                flag(field.is_same(recorded.c[field.alias], fresh.c[field.alias])) == 0, ~self._is_purged(source, day)
            )
            for source in self.steps.layout.sources
            if source.period
            for field in source.attributes
        )
        return flag(sa.and_(day < self.restate_from, sa.or_(is_new, *changes)))


def _has_values(source: History, rows: Table) -> Expr:
    return sa.or_(sa.false(), *(rows.c[field.alias].is_not(None) for field in source.attributes))
