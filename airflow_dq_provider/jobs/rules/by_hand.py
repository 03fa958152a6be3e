"""A check from the command line, on a table that tasks may look after."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules import job, sources
from airflow_dq_provider.jobs.rules.descriptor import RULE_CHECK
from airflow_dq_provider.jobs.rules.outcome import Outcome, RulesFailed
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.rules.tasks import Tasks, claim_of, definition
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.claims import Claim
from airflow_dq_provider.store.runs import Run, Try, trying

log = logging.getLogger(__name__)


def count_by_hand(warehouse: Engine, store: Store | None, run: Run, spec: RuleCheck, is_kept: bool) -> Outcome:
    """A counted check. Unless it `is_kept`, the store is only where its rules may be."""
    if store and is_kept:
        try:
            with trying(Try(store, run, RULE_CHECK.name, warehouse=warehouse), spec.table):
                return job.count_rules(warehouse, store, run, spec)
        except RulesFailed as failed:
            return failed.outcome
    if store and not spec.names_rules:
        rules = sources.load_rules(spec, store, warehouse.catalog.name_of(spec.table), warehouse)
        spec = spec.model_copy(update={"rules": rules}) if rules else spec
    return job.count_rules(warehouse, None, run, spec)


def check_by_hand(store: Store, run: Run, spec: RuleCheck, dry_run: bool, asks_to_pass: bool) -> Outcome:
    """Rules that no task has are drafts. They are counted but stop no row, since no task would ever release it."""
    spec = spec.with_where_for(store.engine.dialect)
    table = store.engine.catalog.name_of(spec.table)
    listed = sources.load_rules(spec, store, table)
    # Table rules stop no row, so they are never drafts.
    rules = [rule for rule in listed if not rule.is_table_rule]
    if not rules or job.is_counted(store.engine, spec):
        return job.dry_run(store, run, spec) if dry_run else _outcome(job.check_rules, store, run, spec)
    tasks = Tasks.read(store, table, claim_of(run, spec, rules))
    given = tasks.own.definitions.items()
    owners = [claim for claim in tasks.sharing if given & claim.definitions.items()]
    spec = _within_their_filters(spec, tasks, owners)
    if dry_run:
        return job.dry_run(store, run, spec)
    drafts = [rule.id for rule in rules if tasks.sharing and _is_draft(rule, owners)]
    if drafts:
        return _with_drafts(store, run, spec, [rule for rule in listed if rule.id not in drafts], drafts)
    elsewhere = {rule_id for claim in tasks.others if claim not in owners for rule_id in claim.definitions}
    passes_unasked = (spec.status_column or spec.passed_view) and not asks_to_pass
    if passes_unasked and (left_out := sorted(set(sources.rules_left_out(store, spec)) - elsewhere)):
        raise ConfigError(
            f"Rows would pass without these rules of the table's last check: {', '.join(left_out[:10])}. Add "
            "--dry-run to try rules, or give --status-column or --passed-view to pass rows by these rules alone."
        )
    is_overruled = asks_to_pass and len(owners) == 1
    check = partial(job.check_overruling, task=owners[0].task if is_overruled else None)
    return _outcome(RULE_CHECK.tried(check), store, run, spec)


def _outcome(check: Callable[[Store, Run, RuleCheck], Outcome], store: Store, run: Run, spec: RuleCheck) -> Outcome:
    """What would fail a task is still to be printed."""
    try:
        return check(store, run, spec)
    except RulesFailed as failed:
        return failed.outcome


def _is_draft(rule: Rule, owners: Sequence[Claim]) -> bool:
    return rule.active and not any(claim.has(rule.id, definition(rule)) for claim in owners)


def _within_their_filters(spec: RuleCheck, tasks: Tasks, owners: Sequence[Claim]) -> RuleCheck:
    """Where tasks split a table's rows, one task's rules are not meant for the others' rows."""
    whole = [claim for claim in owners if claim.definitions.items() <= tasks.own.definitions.items()]
    filters = {claim.where for claim in whole or owners}
    if spec.where or None in filters or not filters or len(whole or owners) == len(tasks.sharing):
        return spec
    where = " OR ".join(f"({sql}\n)" for sql in sorted(map(str, filters)))
    log.warning("These are the rules of %s, so only its rows are checked.", (whole or owners)[0].task)
    return spec.model_copy(update={"where": where})


def _with_drafts(store: Store, run: Run, spec: RuleCheck, known: Sequence[Rule], drafts: Sequence[str]) -> Outcome:
    log.warning("No task has these rules as written, so they are counted but change nothing: %s", ", ".join(drafts))
    counted = job.dry_run(store, run, spec)
    rule_ids = [rule_id for rule_id in spec.rule_ids if rule_id not in drafts]
    if any(rule.active for rule in known) and (rule_ids or not spec.rule_ids):
        source = {"rules": list(known), "rules_file": None, "rules_table": None}
        real = _outcome(job.check_rules, store, run, spec.model_copy(update={**source, "rule_ids": rule_ids}))
        counted.summary["rows_released"] = real.summary["rows_released"]
    return replace(counted, sql=None, drafts=drafts)
