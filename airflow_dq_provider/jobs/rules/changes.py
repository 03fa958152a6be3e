"""Guards a table's statuses against a run whose settings or rules are not those of the last."""

import logging

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.rules import sources
from airflow_dq_provider.jobs.rules.feed import Codes, Feed, Layout
from airflow_dq_provider.jobs.rules.spec import FeedSettings, RuleCheck
from airflow_dq_provider.sql.expressions import exists
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.ledger import Ledger
from airflow_dq_provider.store.rules import RESULT_LOG

log = logging.getLogger(__name__)

_DECIDING = ("status_column", "passed_status", "error_status", "held_status", "hold_by", "order_by")


def review_settings(old: FeedSettings, new: FeedSettings, layout: Layout, ledger: Ledger) -> None:
    pairs = {name: (getattr(old, name), getattr(new, name)) for name in _DECIDING}
    changed = {name: (was, now) for name, (was, now) in pairs.items() if str(was).casefold() != str(now).casefold()}
    if layout.status and "status_column" not in changed:
        for name in ("error_status", "held_status"):
            was, now = pairs[name]
            if was not in (new.error_status, new.held_status) and _has_stopped_row_at(was, layout, ledger):
                raise ConfigError(
                    f"`{name}` was {was} in the last check, and stopped rows still have that status. It would now "
                    f"count as your own and end their errors and holds. First update those rows from {was} to {now}."
                )
    for name, (was, now) in changed.items():
        log.warning(
            "`%s` was %s in the last check of this table, and is %s now. Statuses and holds follow the new value.",
            name,
            was,
            now,
        )


def _has_stopped_row_at(status: int, layout: Layout, ledger: Ledger) -> bool:
    """A row that is not on record got the status from its owner."""
    engine, errors, holds = ledger.store.engine, ledger.errors.sql, ledger.holds.sql
    feed = Feed(layout, Codes(), None, ledger.has_open_null_key())
    failing = exists(errors, feed.same_key(ledger.key_of(errors), feed.key), errors.c.dq_resolved_at.is_(None))
    return any(
        ledger.existing(record) and engine.execute(any_row(feed.table, feed.status == status, on)).rows
        for record, on in ((ledger.errors, failing), (ledger.holds, feed.key_in(feed.key, holds)))
    )


def rules_left_out(store: Store, spec: RuleCheck) -> list[str]:
    """The rules of the table's last run that this one does not list, even as inactive."""
    table, results = store.engine.catalog.relation(spec.table).name, store.table(RESULT_LOG)
    of_table = [results.c.schema_name == table.schema_name, results.c.table_name == table.name]
    last = sa.select(sa.func.max(results.c.logged_at)).where(*of_table).correlate(None).scalar_subquery()
    rows = store.engine.fetch(sa.select(results.c.rule_id).where(*of_table, results.c.logged_at == last))
    listed = {rule.id for rule in sources.load_rules(spec, store, table)}
    return sorted({row["rule_id"] for row in rows} - listed - {KEY_RULE})
