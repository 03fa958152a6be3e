"""What translations are built from. Each gives a rule, and a query for the number that dbt calls `failures`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.sql_text import as_number, both, count_of, enclosed, is_column, select

DEFAULT_COUNT = "count(*)"


@dataclass(frozen=True)
class Rows:
    """The rows that a test reads."""

    table: str
    where: str | None
    adapter: str | None
    quote_mark: str
    #: How the translation differs from dbt's test.
    differences: list[str] = field(default_factory=list)

    def narrowed(self, condition: str | None) -> Self:
        return replace(self, where=both(self.where, condition))

    def select(self, what: str, where: str | None = None, group_by: Sequence[str] = ()) -> str:
        return select(what, self.table, both(self.where, where), group_by)


@dataclass(frozen=True)
class Check:
    #: Fails exactly when `count` is not 0. None if only the query can say that.
    rule: Fields | None
    count: str | None
    #: Whether dbt counts the rows that the rule fails.
    counts_rows: bool = False
    #: The macro's own `fail_calc`, which `count` follows.
    fail_calc: str = DEFAULT_COUNT


Translation = Callable[..., Check]


def listed(value: Any, name: str) -> list[Any]:
    if not isinstance(value, list) or not value or any(isinstance(item, dict | list) for item in value):
        raise Unconvertible(f"`{name}` must be a list of values.")
    return value


def each_row(rows: Rows, bad: str, column: str | None = None, **native: Any) -> Check:
    """`native` is our own check for the same, which needs a column and no expression."""
    named = column if column and is_column(column) else None
    condition = native if native and named else {"violated_when": bad}
    return Check({"column": named, **condition, "where": rows.where}, rows.select("COUNT(*)", bad), counts_rows=True)


def each_value(rows: Rows, bad: str, column: str, **native: Any) -> Check:
    rule = each_row(rows, bad, column, **native).rule
    return Check(rule, rows.select(f"COUNT(DISTINCT {column})", bad))


def each_group(rows: Rows, holds: str, group_by: Any = None, **native: Any) -> Check:
    """`holds` is a condition on aggregates. As in dbt, it fails only where it is false."""
    fails = f"CASE WHEN NOT {enclosed(holds)} THEN 1 ELSE 0 END"
    if group_by:
        groups = rows.select(f"{fails} AS dq_fails", group_by=list(map(str, listed(group_by, "group_by"))))
        return Check(None, count_of(groups, "COALESCE(SUM(dq_fails), 0)"))
    rule = native or {"check": "metric", "sql": fails, "max": 0}
    return Check({**rule, "where": rows.where}, rows.select(fails))


def repeats(rows: Rows, columns: Sequence[str], known: str | None = None) -> str:
    """Counts the values that occur more than once. NULL is one too, unless `known` leaves it out."""
    return count_of(rows.select("COUNT(*) AS dq_copies", known, columns) + " HAVING COUNT(*) > 1")


def value_list(values: Any, quote: Any) -> tuple[str, Fields]:
    """As dbt writes the list into SQL, and as an `in_list` check if it holds only constants."""
    texts = list(map(str, listed(values, "values")))
    if quote:
        plain = [text.replace("''", "'") for text in texts]
        return ", ".join("'" + text.replace("'", "''") + "'" for text in plain), {"check": "in_list", "values": plain}
    are_whole = all(re.fullmatch(r"-?\d+", text) for text in texts)
    return ", ".join(texts), {"check": "in_list", "values": list(map(int, texts))} if are_whole else {}


def between(sql: str, low: Any, high: Any, strictly: Any) -> str:
    ends = [f"{sql} {op}{'' if strictly else '='} {end}" for op, end in ((">", low), ("<", high)) if end is not None]
    if not ends:
        raise Unconvertible("It has neither `min_value` nor `max_value`.")
    return " AND ".join(ends)


def numeric_limits(low: Any, high: Any, strictly: Any) -> Fields:
    """`min` and `max`, if they can say the same."""
    limits = {name: as_number(end) for name, end in (("min", low), ("max", high)) if end is not None}
    return {} if strictly or None in limits.values() else limits


def in_range(rows: Rows, column: str, low: Any, high: Any, strictly: Any) -> Check:
    # With no upper limit, `range` fails a NaN that dbt lets pass.
    is_plain = type(high) is int and type(low) in (int, type(None)) and not strictly
    native = {"check": "range", "min": low, "max": high} if is_plain else {}
    return each_row(rows, f"NOT ({between(column, low, high, strictly)})", column, **native)
