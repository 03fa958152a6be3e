"""Runs a `RowUpdate` on a table that has moved on since the plan read it.

A row's version is its file, its place there and the transaction that wrote it. Any change gives it another.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Session
from airflow_dq_provider.errors import PermissionDenied
from airflow_dq_provider.sql.expressions import Expr, Select, Table, count_rows, exists, flag
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.plan import RowUpdate, any_row, count_of

_VERSION = {"dq_file": "pg_relation_filenode({}.tableoid)", "dq_place": "{}.ctid", "dq_writer": "{}.xmin"}


def has_row_versions(session: Session, table: Table) -> bool:
    """Views and foreign tables have none. Rewrite rules and grants by column keep us from using them."""
    name = session.dialect.literal(session.dialect.table_name(table.full_name))
    query = f"""
        WITH RECURSIVE family AS (
            SELECT {name}::regclass::oid AS oid
            UNION SELECT inhrelid FROM pg_inherits JOIN family ON inhparent = family.oid
        )
        SELECT bool_and(relkind IN ('r', 'p') AND NOT relhasrules) AND has_table_privilege({name}, 'SELECT')
        FROM family JOIN pg_class USING (oid)"""
    return bool(session.execute(query).rows[0][0])


@dataclass
class LiveUpdate:
    """Its methods belong in the transaction that writes, after `prepare` in the one that reads."""

    session: Session
    title: str
    update: RowUpdate
    #: What the names of its own work tables start with.
    work_name: TableName
    #: How many rows it was meant for when the plan read them, if that is known.
    planned: int | None = None

    def __post_init__(self) -> None:
        self._table = self.update.table
        self._name = self.session.dialect.table_name(self._table.full_name)
        self.versions = self._work_table("read")

    def list_rows(self) -> Select | None:
        """Notes the versions of the rows that it may skip. Returns a query for `planned`."""
        if not self.update.skippable:
            return self.update.expected
        self._list(self.versions, *self.update.conditions, *(~condition for condition in self.update.overtaken))
        return count_of(self.versions)

    def lock_rows(self) -> None:
        """Fails where the update would have to wait, without leaving dead rows behind."""
        if not self.update.skippable:
            rows = sa.select(sa.literal(1)).select_from(self._table).where(*self.update.conditions)
            self.session.execute(f"SELECT count(*) FROM ({self.session.dialect.render(rows)} FOR NO KEY UPDATE) AS t")

    def write(self) -> int:
        """Returns how many rows it left alone because another program changed them or is doing so."""
        if not self.update.skippable:
            if self._send(*self.update.conditions) != self.planned:
                self._insist(*self.update.conditions)
            return 0
        if not self.planned:
            return 0
        is_free = sa.or_(sa.literal_column(f"{self._name}.xmax = 0"), self._can_lock("NO KEY UPDATE SKIP LOCKED"))
        # No test of the status: its statistics lag, and could make the planner read the list once for each row.
        is_unchanged = self._is_in(self.versions)
        if not (left := self.planned - self._send(is_unchanged, is_free)):
            return 0
        has_policies = self.session.execute(f"SELECT row_security_active({self.session.dialect.literal(self._name)})")
        # A row that a policy keeps from updates cannot be locked at all. This lock ignores most writers.
        is_barred = ~self._can_lock("KEY SHARE") if has_policies.rows[0][0] else sa.false()
        return left - self._insist(is_unchanged, sa.or_(is_free, is_barred))

    def _insist(self, *conditions: Expr) -> int:
        """Update the rows that were missed. One that is missed again, and that nobody else changed, is barred."""
        missed = self._work_table("missed")
        reached = 0
        self._list(missed, *conditions)
        if self.session.execute(any_row(missed)).rows:
            reached = self._send(self._is_in(missed))
            stuck = sa.select(count_rows()).select_from(self._table).where(exists(missed, self._is_in(missed)))
            self._refuse(self.session.execute(stuck).rows[0][0])
        self.session.queue(self.session.dialect.drop_table(missed.full_name))
        return reached

    def _send(self, *conditions: Expr) -> int:
        statement = sa.update(self._table).where(*conditions).values(self.update.values)
        sql = self.session.dialect.render(statement.returning(flag(self.update.is_due).label("dq_is_due")))
        counts = f"WITH dq_written AS ({sql})\nSELECT count(*), sum(dq_is_due) FROM dq_written"
        reached, reverted = self.session.execute(counts).rows[0]
        self._refuse(reverted)  # by a trigger that puts the old value back
        return int(reached)

    def _refuse(self, rows: int | None) -> None:
        if rows:
            raise PermissionDenied(
                f"{self.title}: the write missed {rows:,} rows of {self._table.full_name}, so the run was undone. "
                "Row-level security or a trigger may keep this account from changing them."
            )

    def _list(self, into: Table, *conditions: Expr) -> None:
        dialect = self.session.dialect
        version: list[Expr] = [sa.literal_column(part.format(self._name)).label(n) for n, part in _VERSION.items()]
        query = sa.select(*version).select_from(self._table).where(*conditions)
        name = dialect.table_name(into.full_name)
        self.session.queue(f"CREATE UNLOGGED TABLE {name} AS\n{dialect.render(query)}")
        self.session.queue(f"ANALYZE {name}")

    def _is_in(self, versions: Table, row: str | None = None) -> Expr:
        row = row or self._name
        return sa.and_(*(versions.c[name] == sa.literal_column(part.format(row)) for name, part in _VERSION.items()))

    def _can_lock(self, mode: str) -> Expr:
        """It names the listed version, so that no row is locked before the join has chosen it."""
        same = self.session.dialect.render(self._is_in(self.versions, "dq_row"))
        return sa.literal_column(f"EXISTS (SELECT FROM {self._name} AS dq_row WHERE {same} FOR {mode})", sa.Boolean)

    def _work_table(self, suffix: str) -> Table:
        return Table(TableName(self.work_name.schema, f"{self.work_name.name}_{suffix}"), _VERSION)


def prepare(session: Session, updates: Sequence[LiveUpdate]) -> None:
    counted = [(update, query) for update in updates if (query := update.list_rows()) is not None]
    if counted:
        (counts,) = session.execute(sa.select(*(query.scalar_subquery() for _, query in counted))).rows
        for (update, _), count in zip(counted, counts, strict=True):
            update.planned = count
