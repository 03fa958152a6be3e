"""The columns that work tables share, and small pieces of SQL over them."""

from collections.abc import Iterable, Mapping, Sequence

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Select, count_rows

#: Business time.
FROM, TO = "dq_from", "dq_to"
#: System time.
SINCE, UNTIL = "dq_since", "dq_until"
#: The start of the key's next row in the same table.
NEXT = "dq_next"
#: What is wrong with the row on its own, or NULL.
FAULT = "dq_fault"
#: 1 if the row is not to be joined to the one before it, however equal they are.
APART = "dq_apart"


def pick(rows: sa.FromClause, names: Iterable[str]) -> list[Expr]:
    return [rows.c[name] for name in names]


def named(values: Mapping[str, Expr]) -> list[Expr]:
    return [value.label(name) for name, value in values.items()]


def matching(first: sa.FromClause, second: sa.FromClause, names: Iterable[str]) -> Expr:
    return sa.and_(sa.true(), *(first.c[name] == second.c[name] for name in names))


def ends_after(end: Expr, instant: Expr) -> Expr:
    return sa.or_(end.is_(None), end > instant)


def holds(start: Expr, end: Expr, instant: Expr) -> Expr:
    return sa.and_(start <= instant, ends_after(end, instant))


def following(value: Expr, group: Sequence[Expr], *order: Expr) -> Expr:
    return sa.func.lead(value).over(partition_by=list(group) or None, order_by=list(order))


def distinct(parts: Sequence[Select], alias: str) -> Select:
    return sa.select(sa.union_all(*parts).subquery(alias)).distinct()


def counted(query: Select, alias: str = "dq_tally") -> Expr:
    """The number of its rows, as the column of a table with one row."""
    tally = sa.select(count_rows().label("dq_count")).select_from(query.subquery("dq_counted"))
    return tally.subquery(alias).c.dq_count
