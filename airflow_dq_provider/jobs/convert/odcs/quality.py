"""The entries of `quality`: library metrics and SQL."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.odcs.elements import Element
from airflow_dq_provider.jobs.convert.odcs.operators import Expectation, expectations, inclusive_limits, metric
from airflow_dq_provider.jobs.convert.sql_text import count_of, literal, select

_SEVERITIES = {"error": "error", "critical": "error", "warning": "warn", "warn": "warn", "info": "warn"}
_NOT_RUN = {"text": "It is prose.", "custom": "It is written for another tool."}
#: The names of version 3.0.
_RENAMED = {"duplicateCount": "duplicateValues", "validValues": "invalidValues"}


@dataclass(frozen=True)
class Count:
    """What a library metric counts."""

    #: The row rules that together fail if it is not 0.
    rules: list[Fields]
    #: An aggregate, or else a query.
    sql: str | None = None
    query: str | None = None
    #: Whether it is the number of rows that its one rule fails.
    counts_rows: bool = True


def _rows_where(bad: str) -> str:
    return f"COUNT(CASE WHEN {bad} THEN 1 END)"


def _values(values: Any) -> list[Any]:
    if not isinstance(values, list) or not values or any(isinstance(value, dict | list) for value in values):
        raise Unconvertible(f"{values!r:.80} is not a list of values.")
    return [value for value in values if value is not None]


def _nulls(element: Element, column: str) -> Count:
    return Count([{"check": "not_null"}], _rows_where(f"{column} IS NULL"))


def _missing(element: Element, column: str, missingValues: Any = None) -> Count:
    if missingValues is None:
        raise Unconvertible("It needs the argument `missingValues`.")
    listed = ", ".join(map(literal, _values(missingValues)))
    bad = " OR ".join([f"{column} IS NULL"] * (None in missingValues) + [f"{column} IN ({listed})"] * bool(listed))
    return Count([{"violated_when": bad}], _rows_where(bad))


def _invalid(element: Element, column: str, validValues: Any = None, pattern: Any = None) -> Count:
    rules: list[Fields] = [] if validValues is None else [{"check": "in_list", "values": _values(validValues)}]
    if pattern is not None:
        return Count([*rules, {"check": "contains", "pattern": pattern}], counts_rows=not rules)
    if not rules:
        raise Unconvertible("It needs the argument `validValues` or `pattern`.")
    return Count(rules, _rows_where(f"{column} NOT IN ({', '.join(map(literal, rules[0]['values']))})"))


def _duplicates(element: Element, column: str | None, properties: Any = None) -> Count:
    """Counts each copy after the first."""
    if properties is None and column:
        return Count([{"check": "unique"}], f"(COUNT({column}) - COUNT(DISTINCT {column}))", counts_rows=False)
    if properties is None:
        raise Unconvertible("It needs the argument `properties`.")
    columns = list(map(element.named, _values(properties)))
    known = " AND ".join(f"{name} IS NOT NULL" for name in columns)
    copies = select("COUNT(*) - 1 AS dq_copies", element.table.name, known, columns)
    query = count_of(copies, "COALESCE(SUM(dq_copies), 0)")
    return Count([{"check": "unique", "columns": columns}], query=query, counts_rows=False)


def _row_count(element: Element, column: str | None) -> Count:
    return Count([], "COUNT(*)")


_METRICS: dict[str, Callable[..., Count]] = {
    "nullValues": _nulls,
    "missingValues": _missing,
    "invalidValues": _invalid,
    "duplicateValues": _duplicates,
    "rowCount": _row_count,
}


def quality_rules(entry: Fields, element: Element, column: str | None, differences: list[str]) -> list[Fields]:
    kind = str(entry.get("type") or ("sql" if "query" in entry else "library"))
    if kind not in ("sql", "library"):
        raise Unconvertible(_NOT_RUN.get(kind, f"The type {kind} is not in the standard."))
    written = str(entry.get("severity") or "error").lower()
    if written not in _SEVERITIES:
        differences.append(f"The severity {written!r} is taken as error.")
    is_error = _SEVERITIES.get(written) != "warn"
    if kind == "sql":
        rules = [metric("query", _query(entry, element, column), expectations(entry), is_whole=False)]
    else:
        rules = _library(entry, element, column, is_error, differences)
    return [rule | {"severity": None if is_error else "warn"} for rule in rules]


def _query(entry: Fields, element: Element, column: str | None) -> str:
    names = {"object": element.table.name, "table": element.table.name, "property": column, "column": column}

    def replace(match: re.Match[str]) -> str:
        if not (name := names[match[1]]):
            raise Unconvertible(f"{match[0]} stands in a rule that belongs to no property.")
        return name

    if not isinstance(entry.get("query"), str):
        raise Unconvertible("It needs a `query`.")
    query = re.sub(rf"\$?\{{({'|'.join(names)})\}}", replace, entry["query"].strip())
    if unknown := re.search(r"\{[A-Za-z_]\w*\}", re.sub(r"'[^']*'", "", query)):
        raise Unconvertible(f"The placeholder {unknown[0]} is not in the standard.")
    return query


def _counted(entry: Fields, element: Element, column: str | None) -> Count:
    name = str(entry.get("metric") or entry.get("rule"))
    if not (function := _METRICS.get(_RENAMED.get(name, name))):
        raise Unconvertible(f"The metric {name} is not one of {', '.join(_METRICS)}.")
    arguments = entry.get("arguments") or {}
    if not isinstance(arguments, dict):
        raise Unconvertible("`arguments` must be a mapping.")
    if "validValues" in entry:
        arguments = {**arguments, "validValues": entry["validValues"]}
    _, own, *others = inspect.signature(function).parameters.values()
    if unknown := sorted(map(str, arguments.keys() - {parameter.name for parameter in others})):
        raise Unconvertible(f"{name} takes no argument `{unknown[0]}`.")
    if own.annotation is str and not column:
        raise Unconvertible(f"{name} belongs to a property.")
    return function(element, column, **arguments)


def _library(
    entry: Fields, element: Element, column: str | None, is_error: bool, differences: list[str]
) -> list[Fields]:
    count = _counted(entry, element, column)
    expected = expectations({"mustBe": 0} if entry.get("rule") == "validValues" and not _has_operator(entry) else entry)
    unit = str(entry.get("unit") or "rows")
    if unit not in ("rows", "percent") or (unit == "percent" and not count.rules):
        raise Unconvertible(f"The unit {unit} has no meaning for this metric.")
    is_whole = unit == "rows"
    limits = inclusive_limits(expected, is_whole)
    if not count.rules and limits:
        return [{"check": "row_count", **limits}]
    most = limits["max"] if limits and (limits["min"] or 0) <= 0 else None
    if most == 0 or (most is not None and count.counts_rows and is_error):
        limit = {"max_failed_rows": int(most)} if is_whole or most == 0 else {"max_failed_rate": f"{min(most, 100)}%"}
        return [{"column": column, **rule, **(limit if is_error else {})} for rule in count.rules]
    if count.sql:
        sql = count.sql if is_whole else f"COALESCE(100.0 * {count.sql} / NULLIF(COUNT(*), 0), 0)"
        return [metric("sql", sql, expected, is_whole)]
    if count.query:
        share = select(f"COALESCE(100.0 * ({count.query}) / NULLIF(COUNT(*), 0), 0)", element.table.name)
        return [metric("query", count.query if is_whole else share, expected, is_whole)]
    return [{"column": column, **_near(count, expected, most, is_error, differences)}]


def _near(count: Count, expected: list[Expectation], most: Any, is_error: bool, differences: list[str]) -> Fields:
    """A pattern can be judged only by a row rule's limits."""
    (op, limit), *others = (pair for each in expected for pair in each.comparisons)
    if not count.counts_rows or (most is None and (others or op != "<")):
        raise Unconvertible("A pattern can be judged only by an upper limit, and beside `validValues` only by 0.")
    if not is_error:
        differences.append("It warns of any row that does not match, and not only past its limit.")
        return count.rules[0]
    differences.append(f"Exactly {limit}% passes.")
    return {**count.rules[0], "max_failed_rate": f"{limit}%"}


def _has_operator(entry: Fields) -> bool:
    return any(str(key).startswith("must") for key in entry)
