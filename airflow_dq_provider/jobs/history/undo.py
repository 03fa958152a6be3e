"""A target's undo table: what its last extension changed, so that a load with the same `as_of` can take its place.

For each key and start that the extension changed, it has the row that was there, or one with `dq_existed` 0.
"""

import hashlib

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.tables import BoundMerge
from airflow_dq_provider.jobs.history.work import END, START, CheckedPlan, WorkRows
from airflow_dq_provider.sql.expressions import Expr, Select, cast, exists
from airflow_dq_provider.sql.plan import insert_from
from airflow_dq_provider.sql.types import INTEGER
from airflow_dq_provider.store.base import StoreTable


def undo_table(merge: BoundMerge) -> StoreTable:
    """One per target, because it holds the target's own types. A change of columns gives it another name."""
    fields = merge.target.columns
    # Listed one by one, because the name must outlive a release that adds a field to ColumnType.
    types = (f"{f.name} {f.type.native or f.type.kind} {f.type.length} {f.type.scale}" for f in fields)
    shape = [str(merge.target.name), merge.valid_grain.name, *types]
    shape += [f"{field.alias} {field.type.collation or 'in lower case'}" for field in fields if field.has_spellings]
    columns = {field.alias: field.type for field in fields} | dict.fromkeys([START, END], merge.valid_grain.type)
    digest = hashlib.sha256("\n".join(shape).encode()).hexdigest()[:16]
    return StoreTable(f"dq_history_undo_{digest}", {**columns, "dq_existed": INTEGER}, index=merge.key_aliases)


def has_undo_table(merge: BoundMerge) -> bool:
    """Asks the catalog, because other runs create and drop these tables while this one waits for the lock."""
    return merge.engine.catalog.existing(merge.store.name(undo_table(merge))) is not None


def before_last_load(work: CheckedPlan, recorded: WorkRows) -> WorkRows:
    """The `recorded` rows as they were before the last extension."""
    undo = WorkRows(work.merge.store.table(undo_table(work.merge)), work.merge)
    is_untouched = ~exists(undo.sql, undo.same_key_and_start(recorded))
    query = sa.union_all(
        sa.select(*_columns(undo)).where(undo.sql.c.dq_existed == 1),
        sa.select(*_columns(recorded)).where(is_untouched),
    )
    return work.create_from_query("before", "Go back to before the load that this one replaces", query)


def written_since(old: WorkRows, new: WorkRows) -> Select:
    """A row for each that this load would have written had the one that it replaces never run."""

    def unmatched(first: WorkRows, second: WorkRows) -> Select:
        joined = first.sql.outerjoin(second.sql, first.same_key_and_start(second))
        return sa.select(*first.key).select_from(joined).where(first.matches(second, with_end=True) == 0)

    if old.merge.target.system_period is None:
        return unmatched(new, old)
    return sa.select(sa.union_all(unmatched(new, old), unmatched(old, new)).subquery("dq_changed"))


def remember(work: CheckedPlan, old: WorkRows, new: WorkRows) -> None:
    """Replace the undo table's rows with what it takes to get from `new` back to `old`."""
    undo, same_row = work.merge.store.table(undo_table(work.merge)), old.same_key_and_start(new)
    # An outer join, because BigQuery can rewrite a subquery as a join only on plain equalities.
    changed = (
        sa.select(*_columns(old), cast(1, INTEGER).label("dq_existed"))
        .select_from(old.sql.outerjoin(new.sql, same_row))
        .where(work.is_sound, old.matches(new, with_end=True) == 0)
    )
    added = sa.select(*_columns(new), cast(0, INTEGER)).where(~exists(old.sql, same_row))
    work.dml("Forget what the last load changed", sa.delete(undo).where(work.is_sound))
    work.dml("Remember what this load changes", insert_from(undo, sa.union_all(changed, added)))


def _columns(rows: WorkRows) -> list[Expr]:
    return [*rows.key, *rows.attributes, rows.start, rows.end]
