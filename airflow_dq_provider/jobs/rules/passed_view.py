"""The view of the rows that passed."""

import logging

import sqlalchemy as sa

from airflow_dq_provider.errors import Conflict
from airflow_dq_provider.jobs.rules.table import CheckedTable, Keyed, Rows, labelled
from airflow_dq_provider.sql.expressions import Expr, Query, count_rows, exists
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.store.state_tables import KEY

log = logging.getLogger(__name__)


def keep_passed_view(table: CheckedTable, name: TableName, is_outdated: bool) -> None:
    """Create or replace the view. Replacing waits for its readers, so that is done only when it is out of date."""
    engine = table.engine
    existing, columns = engine.catalog.existing(name), table.columns.relation.columns
    if not existing:
        engine.execute(engine.dialect.replace_view(name, _passed_rows(table)))
    elif is_outdated or engine.catalog.has_strayed(name, table.name):
        engine.redefine_view(existing, _passed_rows(table), columns, waits=True)
    elif [(old.name, old.type) for old in existing.columns] != [(new.name, new.type) for new in columns]:
        try:  # it still shows the right rows, so the check need not wait
            engine.redefine_view(existing, _passed_rows(table), columns, waits=False)
        except Conflict as busy:
            log.warning("The passed view keeps its old columns until a later run: %s.", busy)


def _passed_rows(table: CheckedTable) -> Query:
    rows, has_passed = sa.select(table.sql), table.status == table.codes.passed
    if table.columns.status:
        return rows.where(has_passed)

    def is_same(keys: Keyed) -> list[Expr]:
        return [a == b for a, b in zip(keys.key, table.key, strict=True)]

    statuses = table.state.statuses
    passed = [*is_same(statuses), has_passed]
    if table.columns.is_key_enforced:
        return rows.where(exists(statuses.sql, *passed))
    # A second row that arrives under a passed key has not been checked.
    per_key = sa.select(*labelled(KEY, table.key), count_rows().label("dq_rows")).group_by(*table.key)
    copies = Rows(per_key.correlate(None).subquery("dq_copies"))
    all_checked = exists(statuses.sql, *passed, statuses.sql.c.dq_rows >= copies["dq_rows"])
    return rows.select_from(table.sql.join(copies.sql, sa.and_(*is_same(copies)))).where(all_checked)
