"""How much of the catalog's date columns the bank speaks for."""

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Select, cast, count_rows, flag, total
from airflow_dq_provider.sql.types import DATED, INTEGER
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.catalog import CATALOG, COLUMN_KEY, TABLE_KEY
from airflow_dq_provider.store.dates import DUE_LOG, FAILURES, LATEST_SCANS

_FOUND = ("extreme_values", "unlisted_values", "unlisted_rows")


class Coverage:
    """A column counts if it has a date type, was chosen by its name, or has a type that is not known."""

    def __init__(self, store: Store) -> None:
        known, scans, failures = store.table(CATALOG), store.table(LATEST_SCANS), store.table(FAILURES)
        due = store.table(DUE_LOG)
        planned = sa.select(*failures.c[*TABLE_KEY], due.c.column_name).distinct()
        missed = planned.join_from(failures, due, _same(failures, due, "plan_id", "table_name")).subquery("dq_missed")
        self._known, self._scans, self._failures = known, scans, failures
        self._columns = (
            known.outerjoin(scans, _same(known, scans, *COLUMN_KEY))
            .outerjoin(failures, _same(known, failures, *TABLE_KEY))
            .outerjoin(missed, _same(known, missed, *COLUMN_KEY))
        )
        has_scan, is_untyped = scans.c.column_name.is_not(None), known.c.data_type.is_(None)
        is_chosen = sa.or_(has_scan, missed.c.column_name.is_not(None))
        self._counts = sa.or_(known.c.type_kind.in_(sorted(DATED)), is_chosen, is_untyped)
        self._is_scanned = sa.and_(has_scan, failures.c.table_name.is_(None))
        self._is_unread = sa.or_(failures.c.table_name.is_not(None), is_untyped)

    def schemas(self) -> Select:
        """A row for each schema. Its `columns` are `scanned`, `unread` or still waiting."""
        # One level of grouping: summing each table's sums here, DuckDB 2.0.1 misjudges their range and answers wrongly.
        known, scans = self._known, self._scans
        unread_table = sa.case((self._is_unread, known.c.table_name))
        query = sa.select(
            known.c.schema_name,
            count_rows().label("columns"),
            total(flag(self._is_scanned)).label("scanned"),
            total(flag(self._is_unread)).label("unread"),
            cast(sa.func.count(unread_table.distinct()), INTEGER).label("unread_tables"),
            total(flag(scans.c.extreme_rows > 0)).label("affected"),
            *(total(scans.c[name]).label(name) for name in _FOUND),
            sa.func.min(scans.c.last_checked_at).label("oldest_scan"),
        )
        return query.select_from(self._columns).where(self._counts).group_by(known.c.schema_name)

    def unread_tables(self) -> Select:
        """With their row of `dq_date_failures`. One without it was never tried, because its types are unknown."""
        query = sa.select(*self._known.c[*TABLE_KEY], *self._failures.c["dq_run_id", "reason", "last_tried_at"])
        return query.select_from(self._columns).where(self._counts, self._is_unread).distinct()


def _same(one: sa.FromClause, other: sa.FromClause, *names: str) -> Expr:
    return sa.and_(*(one.c[name] == other.c[name] for name in names))
