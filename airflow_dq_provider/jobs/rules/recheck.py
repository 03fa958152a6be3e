"""Step 4, recheck: evaluates all rules on the rows that are about to be released, and repeats steps 2 and 3."""

from contextlib import ExitStack
from dataclasses import replace

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.hold import Holds, pending_ahead_of_releases
from airflow_dq_provider.jobs.rules.reconcile import Reconciliation
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.scan import Scan
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, labelled
from airflow_dq_provider.sql.expressions import Expr, Select
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.script import ScriptPlan
from airflow_dq_provider.store.state_tables import KEY


def recheck(
    plan: Plan, table: CheckedTable, request: Request, scanned: Scan, reconciled: Reconciliation, holds: Holds
) -> None:
    """One round is enough: these keys have no failing error to lose, so checking them frees no further row."""
    if not (rechecked := scanned.rechecked):
        return
    is_releasing, scanner = any_row(holds.leaving.sql), scanned.scanner
    with ExitStack() as branches:
        if isinstance(plan, ScriptPlan) and scanned.has_stopped:
            for condition in (scanned.has_stopped, is_releasing):
                branches.enter_context(plan.branch(condition))
        keys = _unchecked_candidates(table, request, scanned, holds)
        plan.extend(rechecked.sql, "List the keys to check before a release", keys, only_if=is_releasing)
        if scanned.partitions:
            scanner = replace(scanner, table=scanned.partitions.to_recheck(rechecked))
            plan.settle()
        title = "Evaluate all rules before a release"
        scanner.add_findings(plan, scanned.findings, title, request.rules.active, rechecked)
        has_rechecked = any_row(rechecked.sql)
        for stale in (reconciled.errors, *holds.tables):
            stale.refill(plan, only_if=has_rechecked)


def _unchecked_candidates(table: CheckedTable, request: Request, scanned: Scan, holds: Holds) -> Select:
    """The keys of the leaving rows and of the pending rows ahead of them, unless all rules were tried on them."""
    leaving = sa.select(*holds.leaving.key)
    keys = sa.union(leaving, pending_ahead_of_releases(holds, table.rows)) if table.group else leaving.distinct()
    candidates = Rows(keys.subquery("dq_candidates"))
    unchecked: Expr = sa.true()
    if scanned.selection and not request.rules.is_partial:
        unchecked = ~table.key_in(candidates, scanned.selection.keys())
    if request.peers:
        own = Rows(table.select(*labelled(KEY, table.key)).where(request.peers.reach).subquery("dq_own"))
        unchecked = sa.and_(unchecked, table.key_in(candidates, own))
    return sa.select(candidates.sql).where(unchecked)
