"""Compares what the scan found with the errors on record, and says what becomes of each."""

from enum import StrEnum

import sqlalchemy as sa

from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.rules.feed import Feed, labelled, part
from airflow_dq_provider.sql.expressions import Expr, Query, Table, cast, exists, flag
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.functions.text import as_text, concat, fingerprint, left
from airflow_dq_provider.sql.types import INTEGER, NAME, TEXT
from airflow_dq_provider.store.ledger import Ledger, waiver_in_force

#: What an open error says about its row. It follows the row and the rule for as long as it is open.
DETAILS = ("dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint")


class Fate(StrEnum):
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


OPEN = [Fate.NEW, Fate.KEPT, Fate.CHANGED, Fate.REOPENED]
RESOLVED = [Fate.CORRECTED, Fate.DELETED, Fate.STATUS_CHANGED, Fate.RETIRED]


def errors_on_record(ledger: Ledger, errors: Table) -> Query:
    return sa.select(
        *labelled("k", ledger.key_of(errors)),
        *(errors.c[name] for name in ("dq_rule_id", *DETAILS)),
        flag(errors.c.dq_resolved_at.is_not(None)).label("dq_waived"),
    ).where(sa.or_(errors.c.dq_resolved_at.is_(None), waiver_in_force(errors)))


def keys_still_present(feed: Feed, known: Table) -> Query:
    return (
        sa.select(*labelled("k", feed.key), sa.func.max(flag(feed.managed)).label("dq_managed"))
        .select_from(feed.source)
        .where(feed.key_in(feed.key, known))
        .group_by(*feed.key)
    )


def fates_of_findings(feed: Feed, findings: Table, rules: Table, known: Table, store_values: bool) -> Query:
    # Rows that share a key share one error. It shows the least of their values.
    identity = [*part(findings, "k"), findings.c.dq_number]
    least, greatest = sa.func.min(findings.c.dq_text), sa.func.max(findings.c.dq_text)
    variety = sa.literal(1) if feed.has_unique_key else sa.func.count(findings.c.dq_text.distinct())
    digest = sa.func.coalesce(fingerprint(concat(as_text(variety, INTEGER), " ", least, " ", greatest)), "null")
    found = (
        sa.select(*identity, least.label("dq_text"), digest.label("dq_digest")).group_by(*identity).subquery("dq_found")
    )

    shown = sa.case((rules.c.dq_shows_value == 1, left(found.c.dq_text, TEXT.length)))
    value = cast(shown if store_values else None, TEXT)
    details = [rules.c.dq_column, rules.c.dq_code, rules.c.dq_severity, value, cast(found.c.dq_digest, NAME)]
    same_value = known.c.dq_fingerprint == found.c.dq_digest
    fate = sa.case(
        (known.c.dq_rule_id.is_(None), Fate.NEW),
        (known.c.dq_waived == 1, sa.case((same_value, Fate.WAIVED), else_=Fate.REOPENED)),
        (sa.and_(*(same(known.c[name], detail) for name, detail in zip(DETAILS, details, strict=True))), Fate.KEPT),
        else_=Fate.CHANGED,
    )
    return sa.select(
        *part(found, "k"),
        rules.c.dq_rule_id,
        *(detail.label(name) for name, detail in zip(DETAILS, details, strict=True)),
        cast(fate, NAME).label("dq_fate"),
    ).select_from(
        found.join(rules, rules.c.dq_number == found.c.dq_number).outerjoin(
            known, sa.and_(feed.joined(known, found), known.c.dq_rule_id == rules.c.dq_rule_id)
        )
    )


def fates_of_the_rest(
    feed: Feed,
    findings: Table,
    rules: Table,
    known: Table,
    present: Table,
    checked: sa.Subquery | None,
    is_partial: bool,
) -> Query:
    """The errors on record that the scan did not find. `checked` is None where every managed row was checked."""
    source = known.outerjoin(rules, rules.c.dq_rule_id == known.c.dq_rule_id)
    source = source.outerjoin(present, feed.joined(present, known))
    is_right: Expr = sa.and_(rules.c.dq_role == "selected", present.c.dq_managed == 1)
    if checked is not None:
        keys = part(checked, "k")
        seen = (
            sa.select(*keys, sa.literal(1).label("dq_seen"))
            .where(feed.key_in(keys, known))
            .distinct()
            .subquery("dq_seen")
        )
        source = source.outerjoin(seen, feed.joined(seen, known))
        is_right = sa.and_(is_right, seen.c.dq_seen == 1)
    left_out = sa.func.coalesce(rules.c.dq_role, "other") == "other" if is_partial else sa.false()
    gone = present.c.dq_managed.is_(None)
    fate = sa.case(
        # A waiver outlives its row, so that reloading the same value does not undo it.
        (known.c.dq_waived == 1, sa.case((is_right, Fate.LAPSED), else_=Fate.WAIVED)),
        (left_out, Fate.KEPT),
        (rules.c.dq_role == "retired", Fate.RETIRED),
        (gone, sa.case((known.c.dq_rule_id == KEY_RULE, Fate.CORRECTED), else_=Fate.DELETED)),
        (present.c.dq_managed == 0, Fate.STATUS_CHANGED),
        (is_right, Fate.CORRECTED),
        else_=Fate.KEPT,
    )
    found_again = exists(findings, feed.joined(findings, known), findings.c.dq_number == rules.c.dq_number)
    recorded = (known.c[name] for name in ("dq_rule_id", *DETAILS))
    return (
        sa.select(*part(known, "k"), *recorded, cast(fate, NAME).label("dq_fate"))
        .select_from(source)
        .where(~found_again)
    )
