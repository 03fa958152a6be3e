"""Digests of a row's values, by which an undo, or the applying of a preview, tells it from another with its key.

A row's digests are one text of fixed slots. Each starts with a tag for its column's name and type, so a column that
is added, dropped or retyped later is simply not compared.
"""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.errors import PermissionDenied
from airflow_dq_provider.jobs.scrub.table import CleanedTable
from airflow_dq_provider.sql.expressions import Expr, cast, count_rows
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.plan import Plan, any_row, insert_from
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import NAME, Kind
from airflow_dq_provider.store.rules import CHECKED_TABLE_LOG
from airflow_dq_provider.store.schema import StoreTable
from airflow_dq_provider.store.scrub import DIGEST_COLUMNS

# Stored digests depend on these three, and on the length of NAME.
_TAG_LENGTH, _DIGEST_LENGTH = 6, 12
_MOST_COLUMNS = 20
#: Where each slot of a row starts.
SLOTS = [1 + number * (_TAG_LENGTH + _DIGEST_LENGTH) for number in range(_MOST_COLUMNS)]
#: The digest of NULL.
BLANK = "-" * _DIGEST_LENGTH
#: The rows with the highest keys are recorded too. A reload that numbers rows anew from any point on shifts them.
_LAST_ROWS = 200
#: From the kind that most often tells rows apart. Large objects, arrays and bytes are left out.
_KINDS = (
    *(Kind.TEXT, Kind.OTHER, Kind.DATE, Kind.INTEGER, Kind.TIMESTAMP, Kind.TIMESTAMPTZ),
    *(Kind.DECIMAL, Kind.FLOAT, Kind.TIME, Kind.BOOLEAN),
)


def digest(value: Expr) -> Expr:
    """Of the start of a value's text."""
    start = cast(text.left(value, NAME.length), NAME)
    return text.left(text.concat(sa.func.coalesce(text.fingerprint(start), BLANK), BLANK), _DIGEST_LENGTH)


def tag_of(column: Column) -> str:
    identity = json.dumps([column.name, column.type.kind.value, column.type.scale or 0])
    return hashlib.sha256(identity.encode()).hexdigest()[:_TAG_LENGTH]


def tag_at(digests: Expr, slot: Expr) -> Expr:
    return text.substring(digests, slot, _TAG_LENGTH)


def digest_at(digests: Expr, slot: Expr) -> Expr:
    """Under the collation that sorts fastest."""
    return text.case_specific(cast(text.substring(digests, slot + _TAG_LENGTH, _DIGEST_LENGTH), NAME))


@dataclass(frozen=True)
class RowDigests:
    table: CleanedTable
    #: In the order of their slots.
    columns: Sequence[Column]
    #: The names of those that a constraint keeps unique, alone or with others.
    unique: Collection[str]

    @classmethod
    def choose(cls, table: CleanedTable) -> Self:
        """The columns that best tell rows apart, among those that this account may read and no rule check writes."""
        unique = {name for key in table.engine.catalog.unique_keys(table.relation.name) for name in key}
        statuses = _status_columns(table)
        fit = (c for c in table.relation.columns if c.type.kind in _KINDS and c.name.casefold() not in statuses)
        others = (column for column in fit if column not in table.key)
        best = sorted(others, key=lambda c: (c.name not in unique, _KINDS.index(c.type.kind)))[:_MOST_COLUMNS]
        return cls(table, best if _may_read(table, best) else [c for c in best if _may_read(table, [c])], unique)

    @property
    def sql(self) -> Expr:
        """Those of a row of the table."""
        relation = self.table.relation
        slots = ((tag_of(column), digest(text.as_text(relation[column], column.type))) for column in self.columns)
        parts = [part for slot in slots for part in slot]
        return cast(text.concat(*parts) if parts else BLANK, DIGEST_COLUMNS["dq_digests"])

    def record(self, plan: Plan, log: StoreTable, written: sa.FromClause, run_id: str, at: datetime) -> None:
        """After any write, so that they hold what triggers and generated columns made of it."""
        table, key = self.table, self.table.key_of(self.table.sql)
        has_key = (column.is_not(None) for column in key)
        last = sa.select(*key).where(*has_key).order_by(*map(sa.desc, key)).limit(_LAST_ROWS).subquery("dq_last")
        keys = sa.union(sa.select(*table.key_of(written)), sa.select(last)).subquery("dq_keys")
        stamp = (sa.literal(run_id).label("dq_run_id"), sa.literal(at).label("dq_changed_at"))
        rows = (
            sa.select(*key, sa.func.max(self.sql).label("dq_digests"), *stamp)
            .select_from(table.sql.join(keys, table.same_key(table.sql, keys)))
            .group_by(*key)
            .having(count_rows() == 1)
        )
        recording = insert_from(table.store.table(log), rows)
        plan.dml("Record digests of the rows, to recognise them later", recording, only_if=any_row(written))


def _status_columns(table: CleanedTable) -> set[str]:
    store, name = table.store, table.relation.name
    log = store.table(CHECKED_TABLE_LOG)
    query = sa.select(log.c.settings).where(log.c.schema_name == name.schema_name, log.c.table_name == name.name)
    settings = (json.loads(row["settings"]) for row in store.read(CHECKED_TABLE_LOG, query))
    return {each["status_column"].casefold() for each in settings if each.get("status_column")}


def _may_read(table: CleanedTable, columns: Sequence[Column]) -> bool:
    try:
        with table.engine.compiling():
            values = (table.relation[column] for column in (*table.key, *columns))
            table.engine.execute(sa.select(*values).where(sa.literal(1) == 0))
    except PermissionDenied:
        return False
    return True
