"""Step 2, reconcile: compares the findings with the errors on record, and gives each error its transition."""

from dataclasses import dataclass
from enum import StrEnum

import sqlalchemy as sa

from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.scan import Scan
from airflow_dq_provider.jobs.rules.table import CheckedTable, QueryTable, Rows, WorkTable, labelled
from airflow_dq_provider.sql.expressions import Expr, Query, cast, flag
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.functions.text import as_text, concat, fingerprint, left
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import INTEGER, NAME, TEXT
from airflow_dq_provider.store.state_tables import ERROR_DETAILS, KEY


class Transition(StrEnum):
    """What a run does to an error."""

    NEW = "new"
    KEPT = "kept"
    CHANGED = "changed"
    #: Still waived; waived, but now wrong in another way; waived, and now right.
    WAIVED = "waived"
    REOPENED = "reopened"
    LAPSED = "lapsed"
    # The rest are written to dq_resolution.
    CORRECTED = "corrected"
    DELETED = "deleted"
    STATUS_CHANGED = "status changed"
    RETIRED = "retired"


OPEN = [Transition.NEW, Transition.KEPT, Transition.CHANGED, Transition.REOPENED]
RESOLVED = [Transition.CORRECTED, Transition.DELETED, Transition.STATUS_CHANGED, Transition.RETIRED]


@dataclass(frozen=True)
class Reconciliation:
    """Each error that was found or is on record, with its key, rule, details and transition.

    dq_was is the definition that it is stored under, dq_task its finder if it is new, and dq_own whether the run has
    its rule.
    """

    errors: QueryTable

    @property
    def transition(self) -> Expr:
        return self.errors["dq_fate"]


def reconcile(plan: Plan, table: CheckedTable, request: Request, scanned: Scan) -> Reconciliation:
    errors = sa.union_all(_found(table, scanned), _not_found(table, request, scanned))
    return Reconciliation(
        WorkTable.from_query(plan, "errors", "Compare the findings with the errors on record", errors)
    )


def one_per_key_and_rule(table: CheckedTable, findings: WorkTable) -> Rows:
    """Rows that share a key share one error. It shows the least of their values."""
    identity, text = [*findings.key, findings["dq_number"]], findings["dq_text"]
    least, greatest = sa.func.min(text), sa.func.max(text)
    variety = sa.literal(1) if table.has_unique_key else sa.func.count(text.distinct())
    digest = sa.func.coalesce(fingerprint(concat(as_text(variety, INTEGER), " ", least, " ", greatest)), "null")
    grouped = sa.select(*identity, least.label("dq_text"), digest.label("dq_digest")).group_by(*identity)
    return Rows(grouped.subquery("dq_found"))


def _found(table: CheckedTable, scanned: Scan) -> Query:
    """The errors that the scan found."""
    rules, known = scanned.scanner.rule_list, scanned.on_record
    found = one_per_key_and_rule(table, scanned.findings)
    shown = sa.case((rules.c.dq_shows_value == 1, left(found["dq_text"], TEXT.length)))
    value = cast(shown if table.settings.store_values else None, TEXT)
    values = [rules.c.dq_column, rules.c.dq_code, rules.c.dq_severity, value, cast(found["dq_digest"], NAME)]
    details = dict(zip(ERROR_DETAILS, [*values, rules.c.dq_definition], strict=True))
    same_value = sa.and_(known["dq_fingerprint"] == found["dq_digest"], known["dq_expired"] == 0)
    transition = sa.case(
        (known["dq_rule_id"].is_(None), Transition.NEW),
        (known["dq_waived"] == 1, sa.case((same_value, Transition.WAIVED), else_=Transition.REOPENED)),
        (sa.and_(*(same(known[name], detail) for name, detail in details.items())), Transition.KEPT),
        else_=Transition.CHANGED,
    )
    same_error = sa.and_(table.same_key(known, found), known["dq_own_rule"] == rules.c.dq_rule_id)
    return sa.select(
        *found.key,
        rules.c.dq_rule_id,
        *(detail.label(name) for name, detail in details.items()),
        cast(transition, NAME).label("dq_fate"),
        known["dq_definition"].label("dq_was"),
        rules.c.dq_task,
        sa.literal(1).label("dq_own"),
    ).select_from(found.sql.join(rules, rules.c.dq_number == found["dq_number"]).outerjoin(known.sql, same_error))


def _strays(table: CheckedTable, request: Request) -> Rows | None:
    """The open errors of rows that have since left the task's filter, and so are for other tasks to judge."""
    errors = table.state.errors
    if (was_inside := request.tasks.found_within_filter(errors.sql, request.run_id)) is None:
        return None
    inside = Rows(table.select(*labelled(KEY, table.key)).where(request.filter).correlate(None).subquery("dq_inside"))
    strays = sa.select(*labelled(KEY, errors.key), *errors.sql.c["dq_rule_id", "dq_definition"])
    is_open = errors.sql.c.dq_resolved_at.is_(None)
    return Rows(strays.where(is_open, was_inside, ~table.key_in(errors, inside)).subquery("dq_strays"))


def _not_found(table: CheckedTable, request: Request, scanned: Scan) -> Query:
    """The errors on record that the scan did not find."""
    rules, known, findings = scanned.scanner.rule_list, scanned.on_record, scanned.findings
    present = scanned.present
    source = known.sql.outerjoin(rules, rules.c.dq_rule_id == known["dq_own_rule"])
    source = source.outerjoin(present.sql, table.same_key(present, known))
    is_right: Expr = sa.and_(rules.c.dq_role == "selected", present["dq_managed"] == 1)
    if checked := scanned.checked:
        keys = sa.select(*checked.key, sa.literal(1).label("dq_seen")).where(table.key_in(checked, known))
        seen = Rows(keys.distinct().subquery("dq_seen"))
        source = source.outerjoin(seen.sql, table.same_key(seen, known))
        is_right = sa.and_(is_right, seen["dq_seen"] == 1)
    has_strayed: Expr = sa.false()
    if strays := _strays(table, request):
        same_rule = sa.and_(
            strays["dq_rule_id"] == known["dq_rule_id"], strays["dq_definition"] == known["dq_definition"]
        )
        source = source.outerjoin(strays.sql, sa.and_(table.same_key(strays, known), same_rule))
        has_strayed = strays["dq_rule_id"].is_not(None)
    left_out = sa.func.coalesce(rules.c.dq_role, "other") == "other" if request.rules.is_partial else sa.false()
    gone = sa.false() if table.has_past else present["dq_managed"].is_(None)
    has_lapsed = sa.or_(is_right, sa.and_(gone, known["dq_expired"] == 1))
    transition = sa.case(
        # A waiver outlives its row, so that reloading the same value does not undo it.
        (known["dq_waived"] == 1, sa.case((has_lapsed, Transition.LAPSED), else_=Transition.WAIVED)),
        (known["dq_obsolete"] == 1, Transition.RETIRED),
        (left_out, Transition.KEPT),
        (rules.c.dq_role == "retired", Transition.RETIRED),
        (gone, sa.case((known["dq_rule_id"] == KEY_RULE, Transition.CORRECTED), else_=Transition.DELETED)),
        (present["dq_managed"] == 0, Transition.STATUS_CHANGED),
        (sa.or_(is_right, has_strayed), Transition.CORRECTED),
        else_=Transition.KEPT,
    )
    found_again = table.key_in(known, findings, findings["dq_number"] == rules.c.dq_number)
    details = (known[name] for name in ("dq_rule_id", *ERROR_DETAILS))
    query = sa.select(
        *known.key,
        *details,
        cast(transition, NAME).label("dq_fate"),
        known["dq_definition"].label("dq_was"),
        rules.c.dq_task,
        flag(known["dq_own_rule"].is_not(None)).label("dq_own"),
    )
    return query.select_from(source).where(~found_again)
