"""Steps 2 to 4: cut, join and pack. They sort and they join on equal values, so long histories cost no extra."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.fields import Field
from airflow_dq_provider.jobs.history.layout import History, Layout
from airflow_dq_provider.jobs.history.rows import (
    APART,
    FROM,
    NEXT,
    SINCE,
    TO,
    UNTIL,
    distinct,
    ends_after,
    following,
    holds,
    matching,
    pick,
)
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast, exists, flag
from airflow_dq_provider.sql.functions.comparisons import unchanged
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import INTEGER

Sources = Mapping[History, Table]


@dataclass(frozen=True)
class Steps:
    plan: Plan
    layout: Layout
    #: The columns that tell one timeline from another: the key, and the stretch of system time if there are several.
    group: Sequence[str]
    #: True unless a fault was found. It keeps duplicates from multiplying in joins.
    is_sound: Expr
    #: `as_of`, in business time and in system time.
    today: Expr
    now: Expr

    def derive(self, name: str, title: str, query: Query) -> Table:
        return self.plan.create_from_query(f"{name}{len(self.plan.steps)}", title, query, self.layout.key)

    def fields(self, rows: sa.FromClause) -> list[Field]:
        return [field for field in self.layout.target.attributes if field.alias in rows.c]

    def attributes(self, *tables: sa.FromClause) -> list[Expr]:
        return [rows.c[field.alias] for rows in tables for field in self.fields(rows)]

    def compare(self, old: sa.FromClause, new: sa.FromClause, with_end: bool) -> Expr:
        """1 if the outer-joined `new` row exists and says the same as the `old` one, else 0."""
        values = (field.is_same(old.c[field.alias], new.c[field.alias]) for field in self.fields(new))
        same_end = unchanged(old.c[TO], new.c[TO]) if with_end else sa.true()
        return flag(sa.and_(new.c[FROM].is_not(None), same_end, *values))

    def cut(self, tables: Sequence[Table], also_at: Sequence[Select] = ()) -> tuple[sa.Subquery, sa.FromClause]:
        """Cut each timeline wherever a table starts or ends a row. Returns the pieces, and them joined to the tables.

        A piece carries each table's latest change. If that was a start, it finds the row that covers the piece.
        """
        changes = [change for number, rows in enumerate(tables) for change in self._changes(rows, number)]
        extra = [instants.add_columns(cast(len(tables), INTEGER)) for instants in also_at]
        events = sa.union_all(*changes, *extra).subquery("dq_events")
        group, at, origin = pick(events, self.group), events.c[FROM], events.c.dq_table
        latest = (
            sa.func.max(sa.case((origin == number, at)))
            .over(partition_by=group, order_by=[at, origin], rows=(None, 0))
            .label(f"dq_latest{number}")
            for number in range(len(tables))
        )
        swept = sa.select(*group, at, following(at, group, at, origin).label(TO), *latest).subquery("dq_swept")
        pieces = sa.select(swept).where(ends_after(swept.c[TO], swept.c[FROM]), self.is_sound).subquery("dq_pieces")
        joined: sa.FromClause = pieces
        for number, rows in enumerate(tables):
            covers = sa.and_(matching(pieces, rows, self.group), rows.c[FROM] == pieces.c[f"dq_latest{number}"])
            joined = joined.outerjoin(rows, covers)
        return pieces, joined

    def _changes(self, rows: Table, number: int) -> list[Select]:
        group, origin, end = pick(rows, self.group), cast(number, INTEGER).label("dq_table"), rows.c[TO]
        # An end adds nothing where the next row starts.
        before_gap = ends_after(rows.c[NEXT], end) if NEXT in rows.c else sa.true()
        ends = sa.select(*group, end, origin).where(end.is_not(None), before_gap)
        return [sa.select(*group, rows.c[FROM], origin), ends]

    def join(self, dated: Sources) -> Table:
        """For every day that one of them covers, what each of the dated sources says."""
        tables = list(dated.values())
        pieces, joined = self.cut(tables)
        query = sa.select(*pick(pieces, [*self.group, FROM, TO]), *self.attributes(*tables)).select_from(joined)
        covered = sa.or_(*(rows.c[FROM].is_not(None) for rows in tables))
        return self.derive("joined", "Cut at every start and end, and join the sources", query.where(covered))

    def pack(self, rows: sa.FromClause) -> Table:
        return self.derive("packed", "Pack equal neighbours", self._packed(rows, self.group, FROM, TO))

    def pack_beliefs(self, periods: Table, stretches: Table) -> Table:
        joined = periods.join(stretches, matching(periods, stretches, self.group))
        rows = sa.select(periods, stretches.c[UNTIL]).select_from(joined).subquery("dq_beliefs")
        query = self._packed(rows, [*self.layout.key, FROM], SINCE, UNTIL, also_equal=[TO])
        return self.derive("believed", "Pack rows that stayed the same from one stretch to the next", query)

    def _packed(
        self, rows: sa.FromClause, group: Sequence[str], start: str, end: str, also_equal: Sequence[str] = ()
    ) -> Select:
        """Keeps the first row of each run of equal neighbours. The run ends where the row before the next run did."""
        fields = self.fields(rows)
        values = [*also_equal, *(field.alias for field in fields)]
        partition, order = pick(rows, group), rows.c[start]
        previous = (
            sa.func.lag(rows.c[name]).over(partition_by=partition, order_by=order).label(f"{name}_before")
            for name in (end, *values)
        )
        # LAST_VALUE has a syntax of its own on HANA. An open last row shows in that no end is after its start.
        top_start, top_end = (
            sa.func.max(rows.c[name]).over(partition_by=partition, order_by=order, rows=(None, None))
            for name in (start, end)
        )
        last_end = sa.case((top_end > top_start, top_end))
        marks = [APART] if APART in rows.c else []
        own = pick(rows, [*group, start, *values, *marks])
        seen = sa.select(*own, *previous, last_end.label("dq_last")).subquery("dq_seen")
        c = seen.c
        continues = sa.and_(
            c[f"{end}_before"] == c[start],
            *(c[name] == 0 for name in marks),
            *(unchanged(c[name], c[f"{name}_before"]) for name in also_equal),
            *(field.is_same(c[field.alias], c[f"{field.alias}_before"]) for field in fields),
        )
        run_end = sa.func.coalesce(following(c[f"{end}_before"], pick(seen, group), c[start]), c.dq_last)
        return sa.select(*pick(seen, [*group, start]), run_end.label(end), *pick(seen, values)).where(
            flag(continues) == 0
        )

    def add_periods(self, periods: Table | None, undated: Sources, purged: Table | None = None) -> Table:
        """Give a key a period from `as_of` on if one of its level-0 rows finds none. `purged` keys once had one."""
        parts = []
        for source, rows in undated.items():
            homeless = [self.is_sound, rows.c[SINCE] >= self.now if SINCE in self.group else sa.true()]
            if periods is not None:
                homeless.append(~exists(periods, self._attaches(source, rows, periods)))
            if purged is not None and source.covers_all_time:
                homeless.append(~exists(purged, matching(rows, purged, self.group)))
            parts.append(sa.select(*pick(rows, [*self.group, FROM, TO])).where(*homeless))
        added: Query = distinct(parts, "dq_homeless")
        if periods is not None:
            blanks = (field.null() for field in self.fields(periods))
            added = sa.union_all(sa.select(periods), sa.select(added.subquery("dq_added"), *blanks))
        return self.derive("periods", "Add a period for each level-0 row that finds none", added)

    def attach(self, periods: Table, undated: Sources) -> Table:
        joined: sa.FromClause = periods
        for source, rows in undated.items():
            joined = joined.outerjoin(rows, self._attaches(source, rows, periods))
        query = sa.select(periods, *self.attributes(*undated.values())).select_from(joined)
        return self.derive("attached", "Join the level-0 rows to the periods", query)

    def _attaches(self, source: History, rows: Table, periods: Table) -> Expr:
        in_time = sa.true() if source.covers_all_time else ends_after(periods.c[TO], self.today)
        return sa.and_(matching(periods, rows, self.group), in_time)

    def join_latest(self, sources: Sources, only_current: bool) -> Table:
        """For a target with no history: one row of each source per key."""

        def chosen(rows: Table, alias: str) -> sa.Subquery:
            wanted = holds(rows.c[FROM], rows.c[TO], self.today) if only_current else rows.c[NEXT].is_(None)
            return sa.select(rows).where(wanted, self.is_sound).subquery(alias)

        tables = [chosen(rows, f"dq_source{number}") for number, rows in enumerate(sources.values(), 1)]
        keys = distinct([sa.select(*pick(rows, self.group)) for rows in tables], "dq_all").subquery("dq_keys")
        joined: sa.FromClause = keys
        for rows in tables:
            joined = joined.outerjoin(rows, matching(keys, rows, self.group))
        query = sa.select(keys, *self.attributes(*tables)).select_from(joined)
        return self.derive("joined", "Join one row of each source per key", query)
