"""A source's freshness, as a rule for `error_after` and another for `warn_after`."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from airflow_dq_provider.jobs.ages import render_age
from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.dbt.jinja import readable, resolved
from airflow_dq_provider.jobs.convert.dbt.model import Freshness, Project
from airflow_dq_provider.jobs.convert.dbt.thresholds import WARN_SUFFIX
from airflow_dq_provider.jobs.convert.sql_text import enclosed, is_column

_PERIODS = {"minute": 60, "hour": 3600, "day": 86400}
#: Like dbt, it reads a timestamp without a zone as UTC.
_AGE = "EXTRACT(EPOCH FROM CURRENT_TIMESTAMP) - EXTRACT(EPOCH FROM {})"
#: dbt's adapters that have that SQL.
_WITH_EPOCH = (None, "postgres", "duckdb")


def freshness_rules(source: Freshness, project: Project, differences: list[str]) -> Iterator[Fields]:
    limits = resolved(source.limits, project, source.node)
    for key in limits.keys() - {"warn_after", "error_after", "filter"}:
        differences.append(f"`{key}` is not a setting of freshness.")
    error, warn = (_seconds(limits.get(key), key) for key in ("error_after", "warn_after"))
    if error:
        yield {"id": source.name, **_rule(source, project, limits.get("filter"), error)}
    if warn:
        name = source.name + (WARN_SUFFIX if error else "")
        yield {"id": name, **_rule(source, project, limits.get("filter"), warn), "severity": "warn"}
    if differences and not (error or warn):
        raise Unconvertible(" ".join(differences))


def _seconds(limit: Any, key: str) -> int | None:
    if not limit or (isinstance(limit, dict) and all(value is None for value in limit.values())):
        return None
    if isinstance(limit, dict) and limit.keys() == {"count", "period"} and str(limit["count"]).isdecimal():
        seconds = int(limit["count"]) * _PERIODS.get(str(limit["period"]), 0)
        if 0 < seconds < 36500 * 86400:
            return seconds
    raise Unconvertible(f"`{key}` needs a `count` above 0 and a `period`: {', '.join(_PERIODS)}.")


def _rule(source: Freshness, project: Project, where: str | None, seconds: int) -> Fields:
    readable(source.node)
    field, query = resolved([source.loaded_at_field, source.loaded_at_query], project, source.node)
    if not (field or query):
        raise Unconvertible("With no `loaded_at_field`, dbt asks the warehouse's metadata. Name a column.")
    if not query and is_column(str(field)):
        return {
            "column": field,
            "check": "freshness",
            "max_age": render_age(timedelta(seconds=seconds)),
            "where": where,
        }
    if project.adapter not in _WITH_EPOCH:
        raise Unconvertible(f"The age of an expression has no translation for {project.adapter}. Name a column.")
    if query:
        return {"check": "metric", "query": "SELECT " + _AGE.format(enclosed(str(query))), "max": seconds}
    return {"check": "metric", "sql": _AGE.format(f"MAX({field})"), "max": seconds, "where": where}
