"""Turns a project's entry into the arguments of a run."""

from collections.abc import Mapping
from typing import Any

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import SessionArguments
from airflow_dq_provider.jobs.checks.entries import field_name
from airflow_dq_provider.jobs.checks.unrendered import refuse_templates
from airflow_dq_provider.jobs.project.load import refuse_unknown_variables
from airflow_dq_provider.jobs.project.model import ProjectTable, has_template, id_of
from airflow_dq_provider.jobs.rule_files import read_entries
from airflow_dq_provider.jobs.rules.sources import load_rules
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.variables import names_in
from airflow_dq_provider.store.base import Store

#: Those with which a check writes to the table or beside it.
_WRITING = ("status_column", "hold_by", "passed_view", "store_conn_id")


def with_rules(table: ProjectTable, spec: RuleCheck) -> RuleCheck:
    """The entry's rules are never rendered, and in a project every variable needs a value."""
    for rule in table.rules:
        fields = {field_name(name): value for name, value in rule.fields.items()}
        refuse_templates(str(fields.get("id")), fields, "rules")
    if spec.rules_file:
        for entry in read_entries(spec.rules_file, "rules"):
            if isinstance(entry.fields, Mapping):
                refuse_unknown_variables([entry], {**(entry.declared or {}), **(spec.vars or {})})
    return spec.model_copy(update={"rules": list(table.rules)}) if "rules" in table.check else spec


def reads_store(table: ProjectTable, spec: RuleCheck) -> bool:
    return not (table.has_own_rules or spec.rules_file or spec.rules_table)


def has_unlisted_rules(table: ProjectTable, spec: RuleCheck) -> bool:
    return bool(spec.rules_file or spec.rules_table or not table.has_own_rules)


def with_all_rules(table: ProjectTable, spec: RuleCheck, store: Store | None, engine: Engine) -> RuleCheck:
    """The listed rules, with those of a file or a rules table. Of two with one id, the entry's nearer one stays."""
    if not (spec.rules and has_unlisted_rules(table, spec)):
        return spec
    name = engine.catalog.relation(spec.table).name
    kept = load_rules(spec.model_copy(update={"rules": None}), store, name, engine)
    taken = set(map(id_of, table.rules)) if table.has_own_rules else set()
    kept = [rule for rule in kept if rule.id not in taken]
    replaced = {rule.id for rule in kept}
    listed = [rule for rule in table.rules if id_of(rule) not in replaced]
    return spec.model_copy(update={"rules": [*listed, *kept], "rules_file": None, "rules_table": None})


def outside_airflow(
    table: ProjectTable, defaults: Mapping[str, Any], options: Mapping[str, Any], skips_templates: bool = False
) -> tuple[SessionArguments, RuleCheck]:
    """The entry wins over `defaults`, and `options` over the entry. Nothing renders a template here."""
    table.refuse_if_broken()
    fields = {**defaults, **table.session, **table.check, **options}
    if "time_column" not in fields:
        fields = {name: value for name, value in fields.items() if not (name.startswith("window_") and name in options)}
    if options.get("count_only"):
        fields = {name: value for name, value in fields.items() if name not in _WRITING}
    rules, variables = fields.pop("rules", None), fields.pop("vars")
    templated = {name for name, value in variables.items() if has_template(value)}
    used = {name for entry in (fields, *(rule.fields for rule in rules or ())) for name in names_in(entry)}
    for name in sorted(templated if "rules_file" in fields else templated & used):
        raise ConfigError(f"Only Airflow renders the variable {name!r}. Give its value with --var {name}=VALUE.")
    for name in [name for name, value in fields.items() if has_template(value) and name != "hook_params"]:
        if not skips_templates or name in ("table", "conn_id"):
            raise ConfigError(
                f"Only Airflow renders `{name}`. Put the template in `vars`, and give a value with --var."
            )
        del fields[name]
    session = SessionArguments.parse({name: fields.pop(name) for name in SessionArguments.model_fields & fields.keys()})
    return session, with_rules(table, RuleCheck.parse({**fields, "vars": variables}))
