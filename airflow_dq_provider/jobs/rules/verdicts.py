"""The reading half of a run: it fills work tables with every decision, and changes nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules import reconcile
from airflow_dq_provider.jobs.rules.bound import BoundRule
from airflow_dq_provider.jobs.rules.feed import Feed, part
from airflow_dq_provider.jobs.rules.holds import Holds, flagged_rows, one_per_group
from airflow_dq_provider.jobs.rules.scan import Scanner
from airflow_dq_provider.jobs.rules.scope import Request, Scope
from airflow_dq_provider.sql.expressions import Expr, Query, Table, count_rows, exists, flag, total
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.types import DATED, INTEGER, TEXT
from airflow_dq_provider.store.ledger import Ledger, numbered


@dataclass(frozen=True)
class Records:
    """The ledger's tables to read. A dry run has empty stand-ins for those that do not exist yet."""

    ledger: Ledger
    errors: Table
    trail: Table
    store_values: bool


class Verdicts:
    def __init__(self, plan: Plan, feed: Feed, scanner: Scanner, request: Request, records: Records) -> None:
        self.plan = plan
        self.feed = feed
        self.scanner = scanner
        self.rules = scanner.rule_set
        self.request = request
        self.records = records
        self.rows = feed.select(*feed.outline).subquery("dq_rows")
        self._key = numbered("k", feed.layout.key)
        self._assessment: list[tuple[Table, str, Query]] = []

        on_record = reconcile.errors_on_record(records.ledger, records.errors)
        self.known = self._derive("known", "Read the open and waived errors", on_record)
        self.scope = Scope(plan, feed, request, self.known, records.trail)
        self.tally = self._count_rows()
        self.findings = self._scan()
        #: Keys that are checked because of a release. None where the main scan covers every row and rule.
        self.rechecked = None
        if self.rules.is_partial or not self.scope.is_everything:
            self.rechecked = plan.values_table("rechecked", "Prepare for releases", self._key, index=list(self._key))
        self.checked = None if self.scope.is_everything else self.scope.keys(self.rechecked)
        self._assess()
        if self.rechecked is not None:
            self._check_before_release(self.rechecked)

    def _derive(self, name: str, title: str, query: Query) -> Table:
        return self.plan.create_from_query(name, title, query, list(self._key))

    def _count_rows(self) -> Table:
        rows = self.rows if self.scope.counted is None else self.scope.counted
        sizes = sa.select(
            count_rows().label("dq_rows"),
            total(flag(rows.c.dq_status.is_(None))).label("dq_nulls"),
            total(flag(rows.c.dq_status.in_(self.feed.codes.stopped))).label("dq_stopped"),
        )
        return self.plan.create_from_query("tally", "Count the rows to check", sizes.select_from(rows))

    def _scan(self) -> Table:
        scans = list(self.scanner.queries(self.rules.selected, self.scope.scanned))
        if scans:
            findings = self._derive("findings", "Evaluate the rules", scans[0])
        else:
            columns = {**self._key, "dq_number": INTEGER, "dq_text": TEXT}
            findings = self.plan.values_table("findings", "Evaluate no rule", columns, index=list(self._key))
        for scan in scans[1:]:
            self.plan.extend(findings, "Evaluate more rules", scan)
        if self.scope.outliers is not None:
            self._scan_keys(findings, "Evaluate the rules outside the window", self.rules.selected, self.scope.outliers)
        return findings

    def _scan_keys(self, findings: Table, title: str, rules: Sequence[BoundRule], keys: Table) -> None:
        for scan in self.scanner.queries(rules, keys):
            self.plan.extend(findings, title, scan, only_if=any_row(keys))

    def _assess(self) -> None:
        """From the findings so far: each error's fate, and the failed, held and leaving rows."""
        feed, rules, known = self.feed, self.scanner.rules, self.known
        present = self._derive(
            "present", "Find the rows of the errors on record", reconcile.keys_still_present(feed, known)
        )
        fates = sa.union_all(
            reconcile.fates_of_findings(feed, self.findings, rules, known, self.records.store_values),
            reconcile.fates_of_the_rest(
                feed, self.findings, rules, known, present, self.checked, self.rules.is_partial
            ),
        )
        self.errors = self._assessed("errors", "Compare the findings with the errors on record", fates)
        flagged = self._assessed(
            "flagged", "List the rows that have errors", flagged_rows(feed, self.rows, self.errors)
        )
        self.holds = Holds(feed, flagged, None)
        self.held = None
        if feed.layout.hold_by:
            first_failed = one_per_group(flagged, flagged.c.dq_fails == 1)
            group = list(numbered("h", feed.layout.hold_by))
            blockers = self._assessed("blockers", "Find each group's first failed row", first_failed, group)
            self.holds = Holds(feed, flagged, blockers)
            held = self.holds.held_among(self.rows).where(self._within_reach_of(blockers))
            self.held = self._assessed("held", "List the rows behind them", held)
        leaving = self.holds.leaving_among(self.rows, self.held)
        if self.scope.is_everything:  # the count has read every status already
            leaving = leaving.where(exists(self.tally, self.tally.c.dq_stopped > 0))
        self.leaving = self._assessed("leaving", "List the rows that are no longer failed or held", leaving)

    def _within_reach_of(self, blockers: Table) -> Expr:
        """Spares a run over one window the history before the oldest error."""
        if not self.request.window.start or self.feed.layout.order_by[0].type.kind not in DATED:
            return sa.true()
        return self.scanner.dialect.since_the_earliest(part(self.rows, "o")[0], part(blockers, "o")[0])

    def _assessed(self, name: str, title: str, query: Query, index: Sequence[str] = ()) -> Table:
        table = self.plan.create_from_query(name, title, query, index or list(self._key))
        self._assessment.append((table, title, query))
        return table

    def _check_before_release(self, rechecked: Table) -> None:
        """One round is enough: these keys have no failing error to lose, so checking them frees no further row."""
        candidates: Query = sa.select(*part(self.leaving, "k")).distinct()
        if self.feed.layout.hold_by:
            candidates = sa.union(
                sa.select(*part(self.leaving, "k")), self.holds.pending_ahead_of(self.leaving, self.rows)
            )
        keys = candidates.subquery("dq_candidates")
        unchecked: Expr = sa.true() if self.rules.is_partial else ~self.feed.key_in(part(keys, "k"), self.scope.keys())
        title = "List the keys to check before a release"
        self.plan.extend(rechecked, title, sa.select(keys).where(unchecked), only_if=any_row(self.leaving))
        self._scan_keys(self.findings, "Evaluate all rules before a release", self.rules.active, rechecked)
        for table, title, query in self._assessment:
            self.plan.dml(f"{title}, again: clear", sa.delete(table), only_if=any_row(rechecked))
            self.plan.extend(table, f"{title}, again", query, only_if=any_row(rechecked))
