"""dbt's tests, as read from a manifest or from a project's files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import Fields, Table
from airflow_dq_provider.jobs.convert.sql_text import quote_mark

#: A test's settings: those that decide its verdict, and the rest.
JUDGING = ("severity", "where", "error_if", "warn_if", "limit", "fail_calc")
_STORING = ("store_failures", "store_failures_as", "database", "schema", "alias", "materialized")
OTHER_SETTINGS = ("enabled", "tags", "meta", "group", "docs", "static_analysis", *_STORING)


@dataclass(frozen=True)
class Node:
    """A model, seed, snapshot or source table."""

    table: Table
    enabled: bool = True
    #: Why no rule can read it.
    obstacle: str | None = None


@dataclass(frozen=True)
class Test:
    place: str
    name: str
    node: Node | None
    #: Such as unique or dbt_utils.recency. None for a singular test.
    macro: str | None = None
    arguments: Fields = field(default_factory=dict)
    config: Fields = field(default_factory=dict)
    description: str | None = None
    #: A singular test's SQL, with its Jinja.
    code: str | None = None
    #: What dbt compiled, if that would be the same on any day.
    compiled: str | None = None
    #: Why it has no translation, whatever its macro.
    obstacle: str | None = None


@dataclass(frozen=True)
class Freshness:
    place: str
    name: str
    node: Node
    #: warn_after, error_after and filter.
    limits: Fields
    loaded_at_field: str | None
    loaded_at_query: str | None


@dataclass
class Project:
    #: By the arguments of source(), or by the name of a model and its version or "".
    sources: dict[tuple[str, str], Node] = field(default_factory=dict)
    models: dict[tuple[str, str], Node] = field(default_factory=dict)
    tests: list[Test] = field(default_factory=list)
    freshness: list[Freshness] = field(default_factory=list)
    variables: Fields = field(default_factory=dict)
    #: Whether `variables` has all of dbt_project.yml's, so that the default of a var() can be trusted.
    knows_variables: bool = False
    #: What stands for `target.schema`. A manifest does not say it.
    target_schema: str | None = None
    adapter: str | None = None

    @property
    def quote_mark(self) -> str:
        return quote_mark(self.adapter)


def owner_of(*holders: Mapping[str, Any]) -> str | None:
    """The first `meta.owner`."""
    metas = (holder.get("meta") for holder in holders)
    owner = next((meta["owner"] for meta in metas if isinstance(meta, dict) and meta.get("owner")), None)
    if isinstance(owner, dict):
        owner = owner.get("name") or owner.get("email")
    return ", ".join(map(str, owner)) if isinstance(owner, list) else owner and str(owner)
