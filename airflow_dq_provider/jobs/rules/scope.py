"""Which rows a run counts, and which keys it checks."""

from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.feed import Feed, labelled, part
from airflow_dq_provider.jobs.rules.spec import Window
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, count_rows, flag
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.store.ledger import numbered

# How a row came to be counted.
IN_WINDOW, LATE, LATE_ON_EARLIER_TRY = 0, 1, 2


@dataclass(frozen=True)
class Request:
    run_id: str
    window: Window
    where: Fragment | None
    reprocess: bool
    takes_late_arrivals: bool

    @property
    def filter(self) -> Expr:
        return self.where.sql if self.where else sa.true()


class Scope:
    """With no window and no filter, every managed row is counted and checked, and no table needs to list them."""

    def __init__(self, plan: Plan, feed: Feed, request: Request, known: Table, trail: Table) -> None:
        self._feed = feed
        self._request = request
        self._where = request.filter
        self._key_index = list(numbered("k", feed.layout.key))
        start = request.window.start if request.takes_late_arrivals else None
        self._earlier = feed.layout.before(start) if start else None
        self.is_everything = request.where is None and not any(request.window)
        self._inside = sa.and_(self._where, sa.or_(feed.layout.within(request.window), self._late))
        self.counted: Table | None = None
        #: Keys to check that have rows outside the main scan.
        self.outliers: Table | None = None
        if not self.is_everything:
            self.counted = self._list_counted(plan, trail)
            self.outliers = self._list_outliers(plan, self.counted, known)

    @property
    def scanned(self) -> Expr | Table:
        """The rows of the main scan. A plain condition prunes partitions, but a subquery may not go into its CASE."""
        where = self._request.where
        return self.counted if where and where.has_subquery and self.counted is not None else self._inside

    @property
    def has_late_arrivals(self) -> bool:
        return self._earlier is not None

    @property
    def _late(self) -> Expr:
        return sa.false() if self._earlier is None else sa.and_(self._earlier, self._feed.pending)

    def keys(self, *more: Table | None) -> sa.Subquery:
        tables = [table for table in (self.counted, self.outliers, *more) if table is not None]
        return sa.union_all(*(sa.select(*part(table, "k")) for table in tables)).subquery("dq_checked")

    def _list_counted(self, plan: Plan, trail: Table) -> Table:
        feed = self._feed
        arrival = sa.literal(IN_WINDOW) if self._earlier is None else flag(self._earlier)
        rows = feed.select(*feed.outline, arrival.label("dq_arrival")).where(self._inside)
        counted = plan.create_from_query(
            "counted", "List the window's rows and the late arrivals", rows, self._key_index
        )
        if self._earlier is not None:
            recorded = [trail.c.dq_run_id == self._request.run_id, trail.c.dq_event == "late"]
            earlier_tries = self._late_on_earlier_tries(self._earlier, trail, recorded)
            plan.extend(counted, "Add the late arrivals of earlier tries", earlier_tries, any_row(trail, *recorded))
        return counted

    def _late_on_earlier_tries(self, earlier: Expr, trail: Table, recorded: list[Expr]) -> Query:
        feed = self._feed
        late = (
            sa.select(*part(trail, "k"), sa.func.sum(trail.c.dq_rows).label("dq_rows"))
            .where(*recorded)
            .group_by(*part(trail, "k"))
            .subquery("dq_late")
        )
        # Of the rows that share a key, only as many count as arrived late.
        copy = sa.func.row_number().over(partition_by=feed.key, order_by=feed.status).label("dq_copy")
        rows = (
            sa.select(*feed.outline, copy, late.c.dq_rows)
            .select_from(feed.source.join(late, feed.same_key(feed.key, part(late, "k"))))
            .where(feed.managed, self._where, earlier, feed.status != 0)
            .subquery("dq_rows")
        )
        outline = (rows.c[column.name] for column in feed.outline)
        return sa.select(*outline, sa.literal(LATE_ON_EARLIER_TRY).label("dq_arrival")).where(
            rows.c.dq_copy <= rows.c.dq_rows
        )

    def _list_outliers(self, plan: Plan, counted: Table, known: Table) -> Table:
        feed = self._feed
        reasons = [sa.select(*part(counted, "k")).where(counted.c.dq_arrival == LATE_ON_EARLIER_TRY)]
        if self._request.reprocess:
            others = feed.select(*labelled("k", feed.key)).where(self._where, ~feed.key_in(feed.key, counted))
            reasons.append(others.where(feed.status == feed.codes.error))
            reasons.append(others.where(feed.key_in(feed.key, known, known.c.dq_waived == 0)))
        if not feed.has_unique_key:
            reasons.append(self._keys_with_other_copies(counted))
        keys = sa.union(*reasons) if len(reasons) > 1 else reasons[0]
        return plan.create_from_query("outliers", "List the keys to check outside the window", keys, self._key_index)

    def _keys_with_other_copies(self, counted: Table) -> Select:
        feed = self._feed
        key = part(counted, "k")
        inside = sa.select(*key, count_rows().label("dq_rows")).group_by(*key).subquery("dq_inside")
        return (
            sa.select(*part(inside, "k"))
            .select_from(feed.source.join(inside, feed.same_key(feed.key, part(inside, "k"))))
            .where(feed.managed)
            .group_by(*inside.c)
            .having(count_rows() > inside.c.dq_rows)
        )
