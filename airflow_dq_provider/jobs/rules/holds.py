"""Who blocks whom. Each group is reduced to one row first, so no join is quadratic in a customer's rows."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.feed import Feed, labelled, not_later, part
from airflow_dq_provider.jobs.rules.reconcile import OPEN, Fate
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, exists, flag


def flagged_rows(feed: Feed, rows: sa.FromClause, errors: Table) -> Query:
    """The rows that have an open or waived error, and whether one of these fails the row."""
    fails = sa.and_(errors.c.dq_fate.in_(OPEN), errors.c.dq_severity == "error")
    keys = (
        sa.select(*part(errors, "k"), sa.func.max(flag(fails)).label("dq_fails"))
        .where(errors.c.dq_fate.in_([*OPEN, Fate.WAIVED]))
        .group_by(*part(errors, "k"))
        .subquery("dq_keys")
    )
    return sa.select(rows, keys.c.dq_fails).select_from(rows.join(keys, feed.joined(rows, keys)))


def one_per_group(rows: sa.FromClause, *conditions: Expr, last: bool = False) -> Select:
    """Each group's first or last row. NULL sorts to the chosen end, since it ties with everything."""
    group = part(rows, "h")
    order = [(value.desc() if last else value.asc()).nulls_first() for value in (*part(rows, "o"), *part(rows, "k"))]
    place = sa.func.row_number().over(partition_by=group, order_by=order).label("dq_place")
    ranked = sa.select(rows, place).where(*conditions, *(value.is_not(None) for value in group)).subquery("dq_ranked")
    return sa.select(*part(ranked, "k"), *part(ranked, "h"), *part(ranked, "o")).where(ranked.c.dq_place == 1)


def _same_group(first: Sequence[Expr], second: Sequence[Expr]) -> Expr:
    return sa.and_(*(a == b for a, b in zip(first, second, strict=True)))


def blocks(failed: sa.FromClause, group: Sequence[Expr], order: Sequence[Expr]) -> Expr:
    return sa.and_(_same_group(part(failed, "h"), group), not_later(part(failed, "o"), order))


class Holds:
    """Tests on rows, given the flagged rows and each group's first failed row. `blockers` is None without hold_by."""

    def __init__(self, feed: Feed, flagged: Table, blockers: Table | None) -> None:
        self._feed = feed
        self.flagged = flagged
        self.blockers = blockers

    def fails(self, key: Sequence[Expr]) -> Expr:
        return self._feed.key_in(key, self.flagged, self.flagged.c.dq_fails == 1)

    def is_blocked(self, group: Sequence[Expr], order: Sequence[Expr], *conditions: Expr) -> Expr:
        blockers = self.blockers
        return sa.false() if blockers is None else exists(blockers, blocks(blockers, group, order), *conditions)

    def held_among(self, rows: sa.FromClause) -> Select:
        assert self.blockers is not None
        return (
            sa.select(*part(rows, "k"), rows.c.dq_status, *labelled("b", part(self.blockers, "k")))
            .select_from(rows.join(self.blockers, blocks(self.blockers, part(rows, "h"), part(rows, "o"))))
            .where(~self.fails(part(rows, "k")))
        )

    def leaving_among(self, rows: sa.FromClause, held: Table | None) -> Select:
        """The rows that have the error or the held status, and no longer deserve it."""
        feed, key = self._feed, part(rows, "k")
        is_held = rows.c.dq_status == feed.codes.held
        if feed.states is not None and held is not None:
            # Recorded statuses are per key, and any held copy holds the key.
            stays_held = feed.key_in(key, held, is_held)
        else:
            stays_held = self.is_blocked(part(rows, "h"), part(rows, "o"), is_held)
        is_stopped = rows.c.dq_status.in_(feed.codes.stopped)
        return sa.select(rows).where(is_stopped, ~self.fails(key), ~stays_held)

    def pending_ahead_of(self, leaving: Table, rows: sa.FromClause) -> Select:
        last = one_per_group(leaving, last=True).subquery("dq_last")
        ahead = sa.and_(_same_group(part(last, "h"), part(rows, "h")), not_later(part(rows, "o"), part(last, "o")))
        return (
            sa.select(*part(rows, "k"))
            .select_from(rows.join(last, ahead))
            .where(sa.func.coalesce(rows.c.dq_status, 0) == 0, ~self.fails(part(rows, "k")))
        )
