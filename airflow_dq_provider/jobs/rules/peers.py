"""Binds the rules and filters of a table's other tasks, for the run that must respect them."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError, PermissionDenied
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.checks.preflight import refuse_unrunnable
from airflow_dq_provider.jobs.diagnosis import MISTAKES
from airflow_dq_provider.jobs.rules.request import BoundRule, Peers, Request, bind, bind_filter, narrowed
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, labelled
from airflow_dq_provider.jobs.rules.tasks import how_to_retire
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.store.claims import Claim
from airflow_dq_provider.store.state_tables import KEY

log = logging.getLogger(__name__)
#: Another task's SQL may be out of date, or read what this account may not.
_UNUSABLE = (*MISTAKES, PermissionDenied)


def bind_peers(table: CheckedTable, request: Request, on_data: bool = False) -> Peers | None:
    """None where no other task has other rules. `on_data` also tries their rules on the rows."""
    tasks = request.tasks
    if not tasks.is_split:
        return None
    # A rule that several tasks have is evaluated once, on the rows of them all.
    rules: dict[tuple[str, str], BoundRule] = {}
    filters: dict[tuple[str, str], list[Fragment | None]] = defaultdict(list)
    covered = []
    for claim in tasks.sharing:
        where, theirs = _bind_claim(table, claim, on_data)
        covered.append(where.sql if where else sa.true())
        for bound in theirs:
            if not (tasks.own.where in (None, claim.where) and tasks.own.has(*bound.identity)):
                rules[bound.identity] = bound
                filters[bound.identity].append(where)
    reach = request.filter
    if tasks.has_new_filter:
        theirs_only = Rows(table.select(*labelled(KEY, table.key)).where(sa.or_(*covered)).correlate(None).subquery())
        reach = sa.or_(reach, ~table.key_in(table, theirs_only))
    passes_rows = table.columns.status or table.settings.passed_view
    gates = [narrowed(bound, _either(filters[identity])) for identity, bound in rules.items() if passes_rows]
    return Peers(gates, sa.or_(*covered), reach)


def _bind_claim(table: CheckedTable, claim: Claim, on_data: bool) -> tuple[Fragment | None, list[BoundRule]]:
    """A task's filter and rules. Where they cannot run here, one rule that every row breaks stands for them."""
    engine, relation, where = table.engine, table.columns.relation, None
    try:
        where = bind_filter(claim.where, table.columns, engine) if claim.where else None
        if claim.rules is None:
            raise ConfigError("They were too long to store.")
        rules = [bind(Rule.parse(fields), relation, engine) for fields in claim.rules]
        predicates = [narrowed(bound, where).predicate for bound in rules]
        refuse_unrunnable(engine, relation.sql, predicates, table.managed if on_data else sa.true(), on_data)
    except _UNUSABLE as error:
        # Their message could quote a value that they do not store.
        reason = "One fails on the data." if on_data else error
        message = "The rules of the task %s cannot run here, so its rows are left for it to pass. %s %s"
        log.warning(message, claim.task, reason, how_to_retire(table.name, claim))
        everything = Rule.model_construct(id=str(claim.task), violated_when="1 = 1")
        rules = [BoundRule(everything, sa.literal(1) == 1, None, ())]
    return where, rules


def _either(filters: Sequence[Fragment | None]) -> Fragment | None:
    """None stands for all rows."""
    given = [where for where in filters if where]
    if len(given) < len(filters):
        return None
    text = " OR ".join(dict.fromkeys(f"({where.text})" for where in given))
    return replace(given[0], text=text, has_subquery=any(where.has_subquery for where in given))
