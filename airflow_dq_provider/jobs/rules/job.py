"""One run of a rule check, from its arguments to its result."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql, ConfigError, ThresholdExceeded, TooComplex
from airflow_dq_provider.jobs.checks.preflight import refuse_unrunnable
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rules import registry, sources
from airflow_dq_provider.jobs.rules.bound import bind, refuse_reading_status
from airflow_dq_provider.jobs.rules.counts import Counts
from airflow_dq_provider.jobs.rules.feed import Layout
from airflow_dq_provider.jobs.rules.planner import Planner, make_request
from airflow_dq_provider.jobs.rules.scan import RuleSet
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.sql.expressions import count_rows
from airflow_dq_provider.sql.names import suggestion
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.rules import RESULT_LOG, SHARED
from airflow_dq_provider.store.runs import Run, recorded

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    #: The operator's result.
    summary: dict[str, Any]
    #: A row of dq_rule_results for each rule.
    rules: list[dict[str, Any]]
    #: Of a dry run: what a real one would send.
    sql: str | None = None


def check_rules(store: Store, run: Run, spec: RuleCheck) -> Outcome:
    layout, window = Layout.resolve(spec, store.engine), spec.window(run)
    store.ensure(*SHARED)
    with recorded(store, run, "rules", layout.relation.name, window) as summary:
        rules, request = _rule_set(store, spec, layout), make_request(store, spec, layout, window, run.id)
        with registry.registered(store, spec, layout) as ledger, store.engine.lock(layout.relation.name, store.schema):
            planner = Planner(store, spec, layout, rules, request, ledger)
            outcome = _outcome(planner, _execute(planner, dry_run=False), summary)
        store.append(RESULT_LOG, outcome.rules)
        if spec.max_failed_rate is not None and failed_rate(summary) > spec.max_failed_rate:
            raise ThresholdExceeded(
                f"{summary['rows_failed']:,} of {summary['rows_checked']:,} rows failed ({failed_rate(summary):.2%}), "
                f"above max_failed_rate ({spec.max_failed_rate:g}). The errors are in {summary['error_table']}."
            )
    return outcome


def dry_run(store: Store, run: Run, spec: RuleCheck) -> Outcome:
    """The counts that a run would give, and its SQL. Changes nothing, and does not create the store."""
    layout, window = Layout.resolve(spec, store.engine), spec.window(run)
    rules, request = _rule_set(store, spec, layout), make_request(store, spec, layout, window, run.id)
    planner = Planner(store, spec, layout, rules, request, registry.rehearse(store, spec, layout))
    outcome = _outcome(planner, _execute(planner, dry_run=True), {"dq_run_id": run.id})
    outcome.summary.update(store.engine.usage())
    return replace(outcome, sql=store.engine.script(planner.plan(dry_run=False)))


def _rule_set(store: Store, spec: RuleCheck, layout: Layout) -> RuleSet:
    engine, relation = store.engine, layout.relation
    rules = sources.load_rules(spec, store, relation.name)
    ids = {rule.id for rule in rules}
    for wanted in spec.rule_ids:
        if wanted not in ids:
            raise ConfigError(f"`rule_ids`: {relation.name} has no rule {wanted!r}.{suggestion(wanted, ids)}")
    chosen = set(spec.rule_ids) or ids
    active = [bind(rule, relation, engine) for rule in rules if rule.active]
    if layout.status:
        for bound in active:
            refuse_reading_status(f"Rule {bound.rule.id!r}", bound.reads, layout.status)
    if not active and not _ever_had_errors(store, spec, layout):
        raise ConfigError(f"{sources.describe(spec, store)} has no active rule for {relation.name}.")
    refuse_unrunnable(engine, relation.sql, [bound.predicate for bound in active], sa.true())
    return RuleSet(
        selected=[bound for bound in active if bound.rule.id in chosen],
        active=active,
        retired=[rule.id for rule in rules if not rule.active and rule.id in chosen],
        ignored=[rule.id for rule in rules if not rule.active and rule.id not in chosen],
        is_partial=bool(spec.rule_ids),
    )


def _ever_had_errors(store: Store, spec: RuleCheck, layout: Layout) -> bool:
    ledger = registry.locate(store, spec, layout)
    return bool(ledger.existing(ledger.errors) and store.engine.execute(any_row(ledger.errors.sql)).rows)


def _execute(planner: Planner, dry_run: bool) -> Counts:
    while True:
        try:
            return Counts(planner.engine.run(planner.plan(dry_run)))
        except BadSql as error:
            if not (isinstance(error, TooComplex) and planner.halve_scans()):
                _name_the_culprit(planner)
                layout = planner.feed.layout
                if layout.status and layout.relation.is_view:
                    hint = f"{layout.relation.name} is a view. If it cannot be updated, leave out `status_column`."
                    raise ConfigError(f"{hint} {error}") from error
                raise


def _name_the_culprit(planner: Planner) -> None:
    """A rule that compiles can still fail on a value. Look in the window first, then among the rows beyond it."""
    log.info("The run was undone. Looking for a rule that fails on the data.")
    feed, request = planner.feed, planner.request
    inside = sa.and_(feed.managed, feed.layout.within(request.window), request.filter)
    with blamed_on("`where`"):
        planner.engine.execute(sa.select(count_rows()).select_from(feed.table).where(inside))
    for rows in (inside, feed.managed):
        refuse_unrunnable(
            planner.engine, feed.table, [bound.predicate for bound in planner.rules.active], rows, on_data=True
        )


def _outcome(planner: Planner, counts: Counts, summary: dict[str, Any]) -> Outcome:
    table = planner.feed.layout.relation.name
    summary.update(
        error_table=planner.ledger.store.identifier(planner.ledger.errors.name),
        **{name: counts.total(name) for name in ("rows_checked", "rows_failed", "rows_held", "rows_released")},
        errors=counts.total("error"),
        warnings=counts.total("warn"),
    )
    for rule_id, count in sorted(counts.by_rule("absent").items()):
        log.warning(
            "Rule %r is absent, so its %d open errors stay open. To retire them, list it with active: false.",
            rule_id,
            count,
        )
    checked, failed, waived = summary["rows_checked"], counts.by_rule("failed"), counts.by_rule("waived")
    rules = [
        {
            "dq_run_id": summary["dq_run_id"],
            "schema_name": table.schema_name,
            "table_name": str(table.name),
            "rule_id": bound.rule.id,
            "column_name": bound.column,
            **bound.rule.model_dump(include={"code", "severity", "description"}),
            "rule_text": bound.rule.text,
            "rows_checked": checked,
            "rows_passed": checked - failed[bound.rule.id] - waived[bound.rule.id],
            "rows_failed": failed[bound.rule.id],
            "rows_waived": waived[bound.rule.id],
        }
        for bound in planner.rules.selected
    ]
    return Outcome(summary, rules)


def failed_rate(summary: Mapping[str, Any]) -> float:
    return float(summary["rows_failed"] / (summary["rows_checked"] or 1))
