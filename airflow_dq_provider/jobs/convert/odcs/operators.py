"""The operators by which a quality rule judges its number."""

import math
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.sql_text import as_number, enclosed

#: The standard defines "between" as greater than the one and less than the other.
OPERATORS = {
    "mustBe": ["="],
    "mustNotBe": ["<>"],
    "mustBeGreaterThan": [">"],
    "mustBeGreaterOrEqualTo": [">="],
    "mustBeLessThan": ["<"],
    "mustBeLessOrEqualTo": ["<="],
    "mustBeBetween": [">", "<"],
    "mustNotBeBetween": [">", "<"],
}


@dataclass(frozen=True)
class Expectation:
    comparisons: list[tuple[str, Decimal | bool]]
    negated: bool = False

    def sql(self, value: str) -> str:
        holds = " AND ".join(f"{value} {op} {str(limit).upper()}" for op, limit in self.comparisons)
        return f"NOT ({holds})" if self.negated else holds


def expectations(entry: Fields) -> list[Expectation]:
    found = []
    for name in filter(entry.__contains__, OPERATORS):
        limits = entry[name] if isinstance(entry[name], list) else [entry[name]]
        if len(limits) != len(OPERATORS[name]):
            raise Unconvertible(f"`{name}` takes {'two numbers' if len(OPERATORS[name]) == 2 else 'one number'}.")
        pairs = list(zip(OPERATORS[name], map(_limit, limits), strict=True))
        found.append(Expectation(pairs, negated=name == "mustNotBeBetween"))
    if not found:
        raise Unconvertible("It has no operator, such as `mustBe`.")
    return found


def _limit(value: Any) -> Decimal | bool:
    if (limit := value if isinstance(value, bool) else as_number(value)) is None:
        raise Unconvertible(f"{value!r:.80} is not a number.")
    return limit


def inclusive_limits(expected: list[Expectation], is_whole: bool) -> Fields | None:
    """`min` and `max`, if they can say the same."""
    lows: list[Decimal | int] = []
    highs: list[Decimal | int] = []
    for each in expected:
        for op, limit in each.comparisons:
            if each.negated or isinstance(limit, bool) or op == "<>" or (op in ("<", ">") and not is_whole):
                return None
            if op in ("=", ">=", ">"):
                lows.append(math.floor(limit) + 1 if op == ">" else limit)
            if op in ("=", "<=", "<"):
                highs.append(math.ceil(limit) - 1 if op == "<" else limit)
    return {"min": max(lows, default=None), "max": min(highs, default=None)}


def metric(field: str, sql: str, expected: list[Expectation], is_whole: bool) -> Fields:
    """`field` is `sql` or `query`."""
    if limits := inclusive_limits(expected, is_whole):
        return {"check": "metric", field: sql, **limits}
    value = sql if field == "sql" else enclosed(sql)
    holds = f"CASE WHEN {' AND '.join(each.sql(value) for each in expected)} THEN 1 ELSE 0 END"
    return {"check": "metric", field: holds if field == "sql" else f"SELECT {holds}", "min": 1}
