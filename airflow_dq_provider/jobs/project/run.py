"""Checks one of a project's tables outside Airflow."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace

from airflow_dq_provider.engines.base import Engine, Options
from airflow_dq_provider.errors import DqError
from airflow_dq_provider.jobs.arguments import SessionArguments
from airflow_dq_provider.jobs.project.entries import reads_store, with_all_rules
from airflow_dq_provider.jobs.project.model import ProjectTable
from airflow_dq_provider.jobs.rules.by_hand import check_by_hand, count_by_hand
from airflow_dq_provider.jobs.rules.limits import past_max_failed_rate
from airflow_dq_provider.jobs.rules.outcome import Outcome
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.sql.zones import Zones
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run

_TAGS = {"task": "dq"}


class Sessions:
    """Gives each table a session of its own, as its task would have."""

    def __init__(self, connect: Callable[[str, Options], AbstractContextManager[Engine]]) -> None:
        self._connect = connect
        self._failures: dict[str, DqError] = {}

    @contextmanager
    def open(self, session: SessionArguments) -> Iterator[Engine]:
        """One that failed to open is not tried again: each try would wait, and a wrong password locks the account."""
        settings = session.model_dump_json()
        if settings in self._failures:
            raise self._failures[settings]
        options = Options(session.lock_timeout, _TAGS, session.hook_params, session.session_timezone, session.timezone)
        try:
            opened = self._connect(session.conn_id, options)
        except DqError as error:
            self._failures[settings] = error
            raise
        with opened as engine:
            yield engine

    @contextmanager
    def store(self, engine: Engine, session: SessionArguments, spec: RuleCheck) -> Iterator[Store]:
        """`engine` is the table's."""
        if spec.store_conn_id in (None, session.conn_id):
            yield Store(engine, session.store_schema)
            return
        with self.open(SessionArguments(conn_id=str(spec.store_conn_id), lock_timeout=session.lock_timeout)) as other:
            yield Store(other, session.store_schema)


def check_table(
    sessions: Sessions, table: ProjectTable, session: SessionArguments, spec: RuleCheck, is_kept: bool
) -> Outcome:
    """Its `failures` hold all that makes the command fail."""
    run = Run(zones=Zones.named(session.timezone))
    with sessions.open(session) as engine:
        if not is_kept:
            store = Store(engine, session.store_schema) if reads_store(table, spec) else None
            outcome = count_by_hand(engine, store, run, with_all_rules(table, spec, store, engine), is_kept)
        else:
            with sessions.store(engine, session, spec) as store:
                spec = with_all_rules(table, spec, store, engine)
                if spec.store_conn_id:
                    run = replace(run, table_conn_id=None if store.engine is engine else session.conn_id)
                    outcome = count_by_hand(engine, store, run, spec, is_kept)
                else:
                    outcome = check_by_hand(store, run, spec, False, bool(spec.status_column or spec.passed_view))
    return replace(outcome, failures=[*outcome.failures, *too_many_rows(outcome, spec.max_failed_rate)])


def too_many_rows(outcome: Outcome, max_failed_rate: float | None) -> Iterator[str]:
    """Without the table's limit no row may fail, except by rules that have a limit of their own."""
    if max_failed_rate is not None:
        yield from past_max_failed_rate(outcome, max_failed_rate)
        return
    broken = [rule["rule_id"] for rule in outcome.rules if rule["rows_failed"] and rule["severity"] == "error"]
    if outcome.summary["rows_failed"] and not (broken and set(broken) <= set(outcome.limited)):
        yield "Rows failed, and the table has no `max_failed_rate` that allows it."
