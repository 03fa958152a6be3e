"""The entries of `slaProperties` that say how old the data may be."""

from collections.abc import Iterator

from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.odcs.elements import Element, referred
from airflow_dq_provider.jobs.convert.sql_text import as_number

AGES = ("latency", "ly", "freshness")
_UNITS = {
    word: unit
    for unit, words in {
        (1, "s"): "s sec second seconds",
        (1, "m"): "min minute minutes",
        (1, "h"): "h hr hour hours",
        (1, "d"): "d day days",
        (1, "w"): "w week weeks",
        (365, "d"): "y yr year years",
    }.items()
    for word in words.split()
}


def age_rules(entry: Fields, default: str | None, elements: list[Element]) -> Iterator[tuple[Element, Fields]]:
    value, unit = as_number(entry.get("value")), _UNITS.get(str(entry.get("unit")).lower())
    if value is None or not unit:
        raise Unconvertible("It needs a number as its `value`, and a `unit` such as min, h, d or y.")
    if not (named := entry.get("element") or default):
        raise Unconvertible("It names no `element`, the column whose age counts.")
    for reference in str(named).split(","):
        element, column = referred(reference, elements)
        rule = {"column": column, "check": "freshness", "max_age": f"{value * unit[0]}{unit[1]}"}
        yield (
            element,
            {"id": str(entry.get("id") or entry["property"]), **rule, "description": entry.get("description")},
        )
