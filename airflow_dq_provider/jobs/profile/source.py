"""The rows that are profiled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.profile.readings import Reading, Subject
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, Select
from airflow_dq_provider.sql.relation import Column, Relation

_CALL = re.compile(r'(?i)(?:\b(?!(?:and|or|not|in)\b)\w+|")\s*\(')


@dataclass(frozen=True)
class ProfiledRows:
    relation: Relation
    #: In the table's order.
    columns: Sequence[Column]
    where: fragments.Fragment | None
    #: Reading it again draws no other sample, and does not repeat the work of a view or a subquery.
    is_cheap_to_reread: bool

    @classmethod
    def resolve(cls, spec: Profiling, engine: Engine) -> Self:
        relation = engine.catalog.relation(spec.table)
        chosen = {relation.column(identifier) for identifier in spec.columns}
        columns = [column for column in relation.columns if column in chosen or not chosen]
        if not columns:
            raise ConfigError(f"{relation.name} has no columns that this account can see.")
        with blamed_on("`where`"):
            where = fragments.expression(spec.where, engine.dialect) if spec.where else None
        relation = replace(relation, sample_percent=spec.sample)
        is_plain = not (relation.is_view or spec.sample or (where and where.has_subquery))
        return cls(relation, columns, where, is_plain)

    def select(self, *items: Expr) -> Select:
        conditions = [self.where.sql] if self.where else []
        return sa.select(*items).select_from(self.relation.sql).where(*conditions)

    @property
    def is_repeatable(self) -> bool:
        """Whether each reading in a transaction surely gives the same rows. A function in `where` might be RANDOM."""
        return self.is_cheap_to_reread and not (self.where and _CALL.search(self.where.text))

    def with_estimates(self, subjects: Sequence[Subject], engine: Engine) -> list[Subject]:
        """There are none for rows that must be read in one go."""
        found = engine.catalog.distinct_estimates(self.relation.name) if self.is_cheap_to_reread else {}
        return [replace(subject, estimate=found.get(subject.column.name)) for subject in subjects]

    def scan(self, subjects: Sequence[Subject]) -> tuple[sa.Subquery, list[dict[Reading, Expr]]]:
        """The rows, and each subject's keys in them. They are named by position, whatever the columns are called."""
        named = [
            {reading: key.label(f"dq_c{i}_{j}") for j, (reading, key) in enumerate(subject.keys.items())}
            for i, subject in enumerate(subjects)
        ]
        rows = self.select(*(key for keys in named for key in keys.values())).subquery("dq_source")
        return rows, [{reading: rows.c[key.name] for reading, key in keys.items()} for keys in named]
