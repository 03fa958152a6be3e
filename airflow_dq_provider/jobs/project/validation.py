"""Finds the mistakes in a project's entries without running them."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from typing import Any

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.arguments import SessionArguments
from airflow_dq_provider.jobs.checks.entries import refuse_shared_ids, refuse_too_many
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.project.entries import has_unlisted_rules, outside_airflow
from airflow_dq_provider.jobs.project.model import ProjectTable
from airflow_dq_provider.jobs.project.run import Sessions
from airflow_dq_provider.jobs.rules import job, library, sources
from airflow_dq_provider.jobs.rules.spec import RuleCheck


def validate(table: ProjectTable, defaults: Mapping[str, Any], sessions: Sessions | None) -> tuple[int, list[str]]:
    """How many rules the entry has, and its mistakes. With `sessions`, it is also compiled against its table."""
    mistakes: list[Exception] = []
    rules: list[Rule] = []
    try:
        session, spec = outside_airflow(table, defaults, {}, skips_templates=True)
        with sessions.open(session) if sessions else nullcontext() as engine:
            parts = [spec.model_copy(update={"rules": [rule]}) for rule in spec.rules or ()]
            if not parts or has_unlisted_rules(table, spec):
                parts.append(spec.model_copy(update={"rules": None}) if parts else spec)
            for part in parts:
                try:
                    own = _rules(part, session, sessions, engine)
                    replaced = {rule.id for rule in own} if part.rules is None else set()
                    rules = [*(rule for rule in rules if rule.id not in replaced), *own]
                    mistakes += library.mistakes(own, engine, spec.table)
                except ConfigError as mistake:
                    mistakes.append(mistake)
            mistakes += _of_the_whole(spec, rules, is_complete=not mistakes and bool(engine or spec.rules is not None))
            if engine:
                job.refuse_unfit_settings(engine, spec)
    except (ConfigError, BadSql) as mistake:
        mistakes.append(mistake)
    return len(rules), list(dict.fromkeys(map(table.located, mistakes)))


def _rules(spec: RuleCheck, session: SessionArguments, sessions: Sessions | None, engine: Engine | None) -> list[Rule]:
    if not (sessions and engine):
        return sources.written_rules(spec) or []
    name = engine.catalog.relation(spec.table).name
    if spec.names_rules:
        return sources.load_rules(spec, None, name, engine)
    with sessions.store(engine, session, spec) as store:
        return sources.load_rules(spec, store, name, engine)


def _of_the_whole(spec: RuleCheck, rules: list[Rule], is_complete: bool) -> Iterator[ConfigError]:
    try:
        own = [rule for rule in rules if not rule.table]
        refuse_too_many(len(own))
        refuse_shared_ids(own, "`rules`")
    except ConfigError as mistake:
        yield mistake
    if is_complete and not rules:
        yield ConfigError(f"There is no rule for {spec.table}.")
    for rule_id in spec.rule_ids if is_complete else ():
        if all(rule.id != rule_id for rule in rules):
            yield ConfigError(f"`rule_ids` names {rule_id!r}, which is none of the table's rules.")
