"""Step 5, wait: keeps a row from passing while it breaks the rule of another task that decides the same statuses.

Only that task records the error. Its rules are known as of its last run, and a template may have changed them since.
"""

from dataclasses import dataclass, replace

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.hold import Holds, behind, pending_ahead_of_releases
from airflow_dq_provider.jobs.rules.reconcile import Reconciliation, one_per_key_and_rule
from airflow_dq_provider.jobs.rules.request import Request, RuleSet
from airflow_dq_provider.jobs.rules.scan import Scan, list_rules
from airflow_dq_provider.jobs.rules.scanner import Scanner
from airflow_dq_provider.jobs.rules.table import CheckedTable, Keyed, Rows, WorkTable, labelled
from airflow_dq_provider.sql.expressions import Expr, Select
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.store.state_tables import KEY


@dataclass(frozen=True)
class Waiting:
    """The rows that this task would pass or release, but may not."""

    #: All their keys. They keep their status.
    keys: WorkTable
    #: Except these: stopped rows that no task's rules are meant for. They become pending.
    unclaimed: WorkTable


@dataclass(frozen=True)
class Evaluation:
    """Every decision of a run. They are in work tables, and nothing else has changed yet."""

    scanned: Scan
    reconciled: Reconciliation
    holds: Holds
    #: None where no other task has a say.
    waiting: Waiting | None

    def may_pass(self, table: CheckedTable, row: Keyed) -> Expr:
        return ~table.key_in(row, self.waiting.keys) if self.waiting else sa.true()


def wait(plan: Plan, table: CheckedTable, request: Request, scanned: Scan, holds: Holds) -> Waiting | None:
    peers, leaving = request.peers, holds.leaving
    if peers is None:
        return None
    outside = table.select(*labelled(KEY, table.key)).where(table.key_in(table, leaving))
    claimed = Rows(outside.where(sa.or_(peers.reach, peers.covered)).subquery("dq_claimed"))
    nobodys = sa.select(*leaving.key).where(~table.key_in(leaving, claimed))
    unclaimed = WorkTable.from_query(plan, "unclaimed", "List the leaving rows that no task checks", nobodys)
    waiting = [sa.select(*unclaimed.key)]
    if peers.rules:
        rows = _candidates(table, request, scanned, holds)
        candidates = WorkTable.from_query(plan, "candidates", "List the rows that could pass", rows)
        breaking = _breaking(plan, table, replace(request, rules=RuleSet.of(peers.rules)), scanned, candidates)
        waiting.append(sa.select(*breaking.key))
        if table.group:
            waiting.append(behind(breaking, candidates))
    keys = WorkTable.from_query(plan, "waiting", "List the rows that wait for another task", sa.union(*waiting))
    plan.dml("Release none of them", sa.delete(leaving.sql).where(table.key_in(leaving, keys)))
    return Waiting(keys, unclaimed)


def _candidates(table: CheckedTable, request: Request, scanned: Scan, holds: Holds) -> Select:
    rows, failures = table.rows, holds.failures
    lists = [sa.select(*holds.leaving.key)]
    if table.group:
        lists.append(pending_ahead_of_releases(holds, rows))
    if not request.rules.is_partial:
        pending = [sa.func.coalesce(rows["dq_status"], 0) == 0, ~failures.fails(rows), ~failures.is_blocked(rows)]
        checked = [table.key_in(rows, scanned.checked)] if scanned.checked else []
        lists.append(sa.select(*rows.key).where(*pending, *checked))
    return sa.select(rows.sql).where(table.key_in(rows, Rows(sa.union_all(*lists).subquery("dq_listed"))))


def _breaking(plan: Plan, table: CheckedTable, request: Request, scanned: Scan, candidates: WorkTable) -> WorkTable:
    """The candidates that break one of the request's rules, and have no waiver for it."""
    rules = list_rules(plan, "their_rules", request)
    scanned_table = scanned.partitions.to_recheck(candidates, "days_for_others") if scanned.partitions else table
    first, *more = Scanner(scanned_table, request, rules).queries(request.rules.active, candidates)
    plan.settle()
    findings = WorkTable.from_query(plan, "their_findings", "Evaluate the other tasks' rules", first)
    for query in more:
        plan.extend(findings.sql, "Evaluate more of their rules", query)
    plan.settle()
    found, known = one_per_key_and_rule(table, findings), scanned.on_record
    is_waived = table.key_in(
        found,
        known,
        known["dq_waived"] == 1,
        known["dq_expired"] == 0,
        known["dq_rule_id"] == rules.c.dq_rule_id,
        known["dq_definition"] == rules.c.dq_definition,
        known["dq_fingerprint"] == found["dq_digest"],
    )
    named = found.sql.join(rules, rules.c.dq_number == found["dq_number"])
    broken = Rows(sa.select(*found.key).select_from(named).where(~is_waived).subquery("dq_broken"))
    rows = sa.select(candidates.sql).where(table.key_in(candidates, broken))
    return WorkTable.from_query(plan, "breaking", "List the rows that break them", rows)
