"""The check of a table with a key, which keeps errors, holds and statuses. `_plan_check` has the six steps."""

import logging
from dataclasses import replace

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql, ConfigError, TooComplex
from airflow_dq_provider.jobs.checks.preflight import refuse_unrunnable
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rules import reach, registry
from airflow_dq_provider.jobs.rules.hold import hold
from airflow_dq_provider.jobs.rules.outcome import Outcome, count, count_absent_rules, report
from airflow_dq_provider.jobs.rules.peers import bind_peers
from airflow_dq_provider.jobs.rules.recheck import recheck
from airflow_dq_provider.jobs.rules.reconcile import reconcile
from airflow_dq_provider.jobs.rules.request import Request, with_key_rule
from airflow_dq_provider.jobs.rules.scan import scan
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.rules.survey import survey
from airflow_dq_provider.jobs.rules.table import CheckedTable, TableColumns
from airflow_dq_provider.jobs.rules.wait import Evaluation, wait
from airflow_dq_provider.jobs.rules.write import retire_errors, write
from airflow_dq_provider.sql.expressions import count_rows
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.script import PremiseFailed, ScriptPlan
from airflow_dq_provider.store.base import Store

log = logging.getLogger(__name__)


def check(store: Store, spec: RuleCheck, request: Request, overruled: str | None) -> tuple[Outcome, Request]:
    with registry.registered(store, spec, request.window.columns, request.tasks.own) as (table, tasks):
        tasks = replace(tasks, others=[claim for claim in tasks.others if claim.task != overruled])
        outcome, _, request = _run(table, replace(request, tasks=tasks), writes=True)
    return outcome, request


def dry_run(store: Store, spec: RuleCheck, request: Request) -> tuple[Outcome, Request]:
    table, tasks = registry.preflight(store, spec, request.window.columns, request.tasks.own)
    outcome, table, request = _run(table, replace(request, tasks=tasks), writes=False)
    return replace(outcome, sql=store.engine.script(_plan(table, request, writes=True))), request


def ever_had_errors(store: Store, spec: RuleCheck, columns: TableColumns) -> bool:
    state = registry.locate(store, spec, columns).state
    return bool(state.existing(state.errors) and store.engine.execute(any_row(state.errors.sql)).rows)


def _run(table: CheckedTable, request: Request, writes: bool) -> tuple[Outcome, CheckedTable, Request]:
    """Also gives the table and the request as they were planned."""
    surveyed = survey(table, request)
    request = replace(request, tally=surveyed.tally)
    if table.engine.dialect.capabilities.bills_statements:
        outcome, table, request = _execute_as_script(table, request, writes)
    else:
        table, request = _allow_for_null_keys(table, request, surveyed.has_null_key)
        outcome, request = _execute(table, request, writes)
    return replace(outcome, measurements=surveyed.measurements), table, request


def _execute_as_script(table: CheckedTable, request: Request, writes: bool) -> tuple[Outcome, CheckedTable, Request]:
    """Plans for a routine run, since asking first would cost jobs, and again if the script finds it to be none."""
    table = reach.reaching(replace(table, has_null_keys=False), request, request.horizon.start)
    has_searched = False
    while True:
        try:
            outcome, planned = _execute(table, request, writes)
        except PremiseFailed as failed:
            log.info("%s Planning it again.", failed)
            if failed.name == reach.NULL_KEYS:
                table, request = replace(table, has_null_keys=True), with_key_rule(request, table.columns)
            else:
                start, has_searched = None if has_searched else reach.oldest_stopped(table, request), True
                table = reach.reaching(table, request, start)
        else:
            return outcome, table, planned


def _plan_check(plan: Plan, table: CheckedTable, request: Request, writes: bool) -> None:
    scanned = scan(plan, table, request)
    reconciled = reconcile(plan, table, request, scanned)
    holds = hold(plan, table, request, scanned, reconciled)
    recheck(plan, table, request, scanned, reconciled, holds)
    evaluation = Evaluation(scanned, reconciled, holds, wait(plan, table, request, scanned, holds))
    plan.result = count(plan, table, request, evaluation)
    if writes:
        write(plan, table, request, evaluation)


def _plan_retirement(plan: Plan, table: CheckedTable, request: Request, writes: bool) -> None:
    log.warning("No rule is active, so no row is checked or passed.")
    if writes and request.rules.retired:
        retire_errors(plan, table, request)
    plan.result = count_absent_rules(table, request.rules, request.run_id)


def _plan(table: CheckedTable, request: Request, writes: bool) -> Plan:
    plan = table.engine.plan(table.state.store.schema if writes else None)
    plan.index_joins = not table.has_null_keys
    if not request.rules.active:
        _plan_retirement(plan, table, request, writes)
        return plan
    if table.engine.dialect.capabilities.bills_statements:
        plan = ScriptPlan(request.shares_statements)
        reach.state_premises(plan, table, request)
    if not writes:
        table = replace(table, state=table.state.with_stand_ins(plan, with_statuses=not table.columns.status))
    _plan_check(plan, table, request, writes)
    return plan


def _allow_for_null_keys(
    table: CheckedTable, request: Request, has_null_key: bool | None
) -> tuple[CheckedTable, Request]:
    """Only a table that has a NULL key, or an open error for one, gets the slower joins and the built-in rule."""
    if has_null_key is None:
        has_null_key = bool(request.rules.active) and _finds_null_key(table)
    if request.rules.active and (has_null_key or table.state.has_open_null_key()):
        return table, with_key_rule(request, table.columns)
    return replace(table, has_null_keys=False), request


def _finds_null_key(table: CheckedTable) -> bool:
    nulls = table.null_keys
    return nulls is not None and bool(table.engine.execute(any_row(table.sql, table.managed, nulls)).rows)


def _execute(table: CheckedTable, request: Request, writes: bool) -> tuple[Outcome, Request]:
    """Run the plan, with smaller statements for as long as they are too large. Also gives the request that worked."""
    request, has_tried_peers = replace(request, peers=bind_peers(table, request)), False
    while True:
        try:
            return report(table, request, table.engine.run(_plan(table, request, writes))), request
        except BadSql as error:
            if isinstance(error, TooComplex) and request.shares_statements:
                log.info("The statement was too complex. Trying again with one for each step.")
                request = replace(request, shares_statements=False)
                continue
            if isinstance(error, TooComplex):
                size = min(request.rules_per_scan, len(request.rules.active)) // 2
                log.info("The statement was too large. Trying again with %d rules per scan.", size)
                if size:
                    request = replace(request, rules_per_scan=size)
                    continue
            if request.peers and not has_tried_peers:  # another task's rule must not fail this one
                peers, has_tried_peers = bind_peers(table, request, on_data=True), True
                request = replace(request, peers=peers)
                continue
            _name_the_culprit(table, request, error)
            raise


def _name_the_culprit(table: CheckedTable, request: Request, error: BadSql) -> None:
    """Raise a clearer error, if one is found. A rule that compiles can still fail on a value."""
    log.info("The run was undone. Looking for a rule that fails on the data.")
    inside = sa.and_(table.managed, request.window.contains(), request.filter)
    with blamed_on("`where`"):
        table.engine.execute(sa.select(count_rows()).select_from(table.sql).where(inside))
    predicates = [bound.predicate for bound in request.rules.active]
    for rows in (inside, sa.and_(table.managed, table.within)):  # the window first, then the rows beyond it
        refuse_unrunnable(table.engine, table.sql, predicates, rows, on_data=True)
    if table.columns.status and table.columns.relation.is_view:
        hint = f"{table.name} is a view. If it cannot be updated, leave out `status_column`."
        raise ConfigError(f"{hint} {error}") from error
