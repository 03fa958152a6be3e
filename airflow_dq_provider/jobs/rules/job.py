"""One run of a rule check, from its arguments to its result."""

from dataclasses import replace

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.rules import counted, keyed, sources
from airflow_dq_provider.jobs.rules.descriptor import RULE_CHECK
from airflow_dq_provider.jobs.rules.limits import past_max_failed_rate, with_verdicts
from airflow_dq_provider.jobs.rules.outcome import Outcome, RulesFailed, failed_rate
from airflow_dq_provider.jobs.rules.request import Request, bind_filter, make_request
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.rules.table import TableColumns
from airflow_dq_provider.jobs.rules.window import Window
from airflow_dq_provider.store import measurements
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.rules import RESULT_LOG, SHARED, with_stored_tags
from airflow_dq_provider.store.runs import Run, recorded, store_at_end, warn

__all__ = ["Outcome", "check_rules", "count_rules", "dry_run", "failed_rate", "is_counted"]


@RULE_CHECK.tried
def check_rules(store: Store, run: Run, spec: RuleCheck) -> Outcome:
    """Check the table, and write its errors, holds and statuses in one transaction. Without a key, count it."""
    return check_overruling(store, run, spec, None)


def check_overruling(store: Store, run: Run, spec: RuleCheck, task: str | None) -> Outcome:
    """The same, but rows do not wait for that task's rules."""
    return _check(store.engine, store, run, spec, task)


def count_rules(warehouse: Engine, store: Store | None, run: Run, spec: RuleCheck) -> Outcome:
    """A counted check, which sends the warehouse only SELECTs. Without a store it keeps nothing and fails nothing."""
    spec = spec.model_copy(update={"count_only": True})
    return _check(warehouse, store, run, spec, None) if store else _unrecorded(warehouse, None, run, spec)


def dry_run(store: Store, run: Run, spec: RuleCheck) -> Outcome:
    """The counts that a run would give, and its SQL. Changes nothing, and does not create the store."""
    return _unrecorded(store.engine, store, run, spec)


def is_counted(engine: Engine, spec: RuleCheck) -> bool:
    return _asks_to_count(_with_key(engine, spec))


def refuse_unfit_settings(engine: Engine, spec: RuleCheck) -> None:
    """Those that do not fit the table. It reads no row."""
    spec, window = _resolve(engine, Run(), spec)
    if spec.where:
        bind_filter(spec.where, window.columns, engine)


def _with_key(engine: Engine, spec: RuleCheck) -> RuleCheck:
    if spec.key or spec.count_only or spec.store_conn_id:
        return spec
    return spec.model_copy(update={"key": engine.catalog.primary_key(engine.catalog.name_of(spec.table))})


def _asks_to_count(spec: RuleCheck) -> bool:
    return bool(spec.count_only or spec.store_conn_id or not spec.key)


def _check(engine: Engine, store: Store, run: Run, spec: RuleCheck, overruled: str | None) -> Outcome:
    spec, window = _resolve(engine, run, spec)
    store.ensure(*SHARED, *measurements.ALL)
    with recorded(store, run, RULE_CHECK.name, window.columns.relation.name, (window.start, window.end)) as summary:
        request = _request(engine, store, run, spec, window)
        with engine.hiding_values(not spec.store_values):
            if _keeps_no_errors(spec, request):
                outcome = counted.count_rules(engine, request, spec.store_values, with_sql=False)
            else:
                outcome, request = keyed.check(store, spec, request, overruled)
        outcome = with_verdicts(outcome, request)
        summary.update(outcome.summary)
        outcome = replace(outcome, summary=summary)
        _store_results(outcome, request)
        _enforce_limits(outcome, request, spec.max_failed_rate)
    return outcome


def _unrecorded(engine: Engine, store: Store | None, run: Run, spec: RuleCheck) -> Outcome:
    spec, window = _resolve(engine, run, spec)
    request = _request(engine, store, run, spec, window)
    with engine.hiding_values(not spec.store_values):
        if store and not _keeps_no_errors(spec, request):
            outcome, request = keyed.dry_run(store, spec, request)
        else:
            outcome = counted.count_rules(engine, request, spec.store_values)
    outcome.summary.update(engine.usage())
    return with_verdicts(outcome, request)


def _resolve(engine: Engine, run: Run, spec: RuleCheck) -> tuple[RuleCheck, Window]:
    """The arguments as they apply to this table and warehouse, and the run's window."""
    with engine.catalog.remembering():
        spec = _with_key(engine, spec).with_where_for(engine.dialect)
        columns = TableColumns.resolve(spec, engine)
    given = [name for name in ("status_column", "hold_by", "passed_view") if getattr(spec, name)]
    if given and _asks_to_count(spec):
        why = "`store_conn_id` is given" if spec.store_conn_id else "`count_only` is set"
        if not (spec.store_conn_id or spec.count_only):
            why = f"{columns.relation.name} has no primary key and `key` is not given"
        raise ConfigError(f"`{given[0]}` has no meaning in a counted check, and this is one because {why}.")
    return spec, Window.of(spec, run, columns)


def _request(engine: Engine, store: Store | None, run: Run, spec: RuleCheck, window: Window) -> Request:
    table = window.columns.relation.name
    listed = sources.load_rules(spec, store, table, engine)
    if not any(rule.active for rule in listed):
        can_retire = (
            listed and store and not _asks_to_count(spec) and keyed.ever_had_errors(store, spec, window.columns)
        )
        if not can_retire:
            raise ConfigError(f"{sources.describe(spec, store)} has no active rule for {table}.")
    request = make_request(engine, store, run, spec, window, listed)
    if (spec.status_column or spec.passed_view) and _keeps_no_errors(spec, request):
        warn("There are only table rules, so no row gets a status.")
    return request


def _keeps_no_errors(spec: RuleCheck, request: Request) -> bool:
    rules = request.rules
    return _asks_to_count(spec) or not (rules.active or rules.retired or rules.ignored)


def _store_results(outcome: Outcome, request: Request) -> None:
    subject = request.table_rules.subject
    table, window = subject.relation.name, subject.window
    place = {"dq_run_id": request.run_id, "schema_name": table.schema_name, "table_name": str(table.name)}
    store_at_end(RESULT_LOG, [with_stored_tags(rule) for rule in outcome.rules])
    samples = [
        {**place, "rule_id": rule["rule_id"], "sample_number": number, "sample_value": value}
        for rule in outcome.rules
        for number, value in enumerate(rule.get("samples", ()), 1)
    ]
    store_at_end(measurements.SAMPLE_LOG, samples)
    span = {**place, "window_start": window.start, "window_end": window.end}
    store_at_end(measurements.MEASUREMENT_LOG, [span | with_stored_tags(each.row()) for each in outcome.measurements])


def _enforce_limits(outcome: Outcome, request: Request, max_failed_rate: float | None) -> None:
    failures = list(outcome.failures)
    if max_failed_rate is not None:
        if not outcome.measurements and all(bound.rule.id == KEY_RULE for bound in request.rules.selected):
            raise ConfigError("No rule is active, so nothing was checked against `max_failed_rate`.")
        failures += past_max_failed_rate(outcome, max_failed_rate)
    if failures:
        raise RulesFailed(" ".join(failures), outcome)
