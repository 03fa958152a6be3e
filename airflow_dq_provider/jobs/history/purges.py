"""Finds the target's rows that came from snapshot loads which have since been purged."""

from collections.abc import Iterator

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.layout import History, Layout
from airflow_dq_provider.jobs.history.rows import FROM, ends_after, named
from airflow_dq_provider.sql.expressions import Expr, Select
from airflow_dq_provider.sql.plan import any_row


def searches_for_purged(layout: Layout, today: Expr) -> Iterator[Select]:
    """For each snapshot source, a query that has a row if the target holds what the source no longer can."""
    target = layout.target
    assert target.period
    start, key = target.period.read_start(), target.values(target.key)
    for source in layout.sources:
        if source.is_snapshot:
            first = _first_loads(source)
            same_key = sa.and_(sa.true(), *(first.c[name] == key[name] for name in key if name in first.c))
            joined = target.relation.sql.join(first, same_key, isouter=source.keeps_absent_keys)
            is_older = ends_after(first.c[FROM], start)
            yield any_row(joined, is_older, _may_come_from(source, layout, start, today))


def _first_loads(source: History) -> sa.Subquery:
    assert source.period
    key = source.values(source.key) if source.keeps_absent_keys else {}
    loads = sa.select(*named({**key, FROM: source.period.read_start()})).subquery("dq_loads")
    own = [loads.c[name] for name in key]
    return sa.select(*own, sa.func.min(loads.c[FROM]).label(FROM)).group_by(*own).subquery("dq_first")


def _may_come_from(source: History, layout: Layout, start: Expr, today: Expr) -> Expr:
    """The row has the source's values, or no other source accounts for its period."""
    target = layout.target

    def has_values(table: History) -> Expr:
        columns = (target.relation[target.attributes[field]] for field in table.attributes)
        return sa.or_(sa.false(), *(column.is_not(None) for column in columns))

    others = (other for other in layout.sources if other is not source)
    unexplained = (~has_values(other) if other.period else start < today for other in others)
    return sa.or_(has_values(source), sa.and_(sa.true(), *unexplained))
