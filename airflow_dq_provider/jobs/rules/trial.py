"""Tries one rule on all of its table, with SELECTs alone."""

from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine, Row
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules import job, library, registry
from airflow_dq_provider.jobs.rules.outcome import Outcome
from airflow_dq_provider.jobs.rules.request import bind, refuse_reading_status
from airflow_dq_provider.jobs.rules.spec import RuleCheck, TableSettings
from airflow_dq_provider.sql.functions.text import as_text, left
from airflow_dq_provider.sql.types import TEXT
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run

SAMPLES = 10


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    #: Some rows that break a row rule: their key and the rule's columns, as text. None if values are not to be kept.
    samples: list[Row] | None


def validate(engine: Engine, store: Store | None, rule: Rule) -> None:
    """Refuse what the table's next run would. `store` is given where the table is on the store's connection."""
    for mistake in library.mistakes([rule], engine, rule.table):
        raise mistake
    if not rule.is_table_rule:
        relation = engine.catalog.relation(str(rule.table))
        for settings in _settings(store, rule):
            if settings.status_column:
                status = relation.column(settings.status_column)
                refuse_reading_status("The rule", bind(rule, relation, engine).reads, status)


def try_rule(engine: Engine, store: Store | None, rule: Rule) -> Trial:
    validate(engine, store, rule)
    settings = _settings(store, rule)
    shows_values = all(each.store_values for each in settings)
    spec = RuleCheck(table=str(rule.table), rules=[rule], store_values=shows_values)
    outcome = job.count_rules(engine, None, Run(), spec)
    if rule.is_table_rule or not shows_values or not outcome.rules[0]["rows_failed"]:
        return Trial(outcome, [] if shows_values else None)
    relation = engine.catalog.relation(spec.table)
    bound, key = (
        bind(rule, relation, engine),
        settings[0].key if settings else engine.catalog.primary_key(relation.name),
    )
    columns = list(dict.fromkeys([*map(relation.column, key), *bound.value_columns])) or relation.columns[:1]
    texts = (left(as_text(relation[each], each.type), TEXT.length).label(f"dq_{n}") for n, each in enumerate(columns))
    rows = engine.execute(sa.select(*texts).select_from(relation.sql).where(bound.violated).limit(SAMPLES)).rows
    return Trial(outcome, [dict(zip((each.name for each in columns), row, strict=True)) for row in rows])


def _settings(store: Store | None, rule: Rule) -> list[TableSettings]:
    return registry.all_settings(store, str(rule.table)) if store else []
