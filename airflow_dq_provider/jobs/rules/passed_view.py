"""The view of the rows that passed."""

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.feed import Codes, Layout, labelled, part
from airflow_dq_provider.sql.expressions import Expr, Query, count_rows, exists
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.store.ledger import Ledger


def keep_passed_view(name: TableName, layout: Layout, passed_status: int, ledger: Ledger, is_outdated: bool) -> None:
    """Replacing a view waits for its readers, so that is done only when it is out of date."""
    engine = ledger.store.engine
    existing = engine.catalog.existing(name)
    shape = [(column.name, column.type) for column in layout.relation.columns]
    old_shape = [(column.name, column.type) for column in existing.columns] if existing else []
    # Replacing keeps a view's grants, but can only add columns.
    if old_shape != shape[: len(old_shape)]:
        engine.execute(engine.dialect.drop_view(name))
    if is_outdated or old_shape != shape or engine.catalog.has_strayed(name, layout.relation.name):
        engine.execute(engine.dialect.replace_view(name, _passed_rows(layout, passed_status, ledger)))


def _passed_rows(layout: Layout, passed_status: int, ledger: Ledger) -> Query:
    table, states = layout.relation.sql, ledger.states.sql
    if layout.status:
        return sa.select(table).where(layout.relation[layout.status] == passed_status)
    key = layout.values(layout.key)

    def is_same(keys: sa.FromClause) -> list[Expr]:
        return [a == b for a, b in zip(part(keys, "k"), key, strict=True)]

    passed = [*is_same(states), states.c.dq_status == Codes().passed]
    if layout.is_key_enforced:
        return sa.select(table).where(exists(states, *passed))
    # A second row that arrives under a passed key has not been checked.
    copies = (
        sa.select(*labelled("k", key), count_rows().label("dq_rows"))
        .group_by(*key)
        .correlate(None)
        .subquery("dq_copies")
    )
    with_copies = table.join(copies, sa.and_(*is_same(copies)))
    return (
        sa.select(table).select_from(with_copies).where(exists(states, *passed, states.c.dq_rows >= copies.c.dq_rows))
    )
