"""Remembers what a target's last extension changed, so that a load with the same `as_of` can take its place."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.layout import Layout
from airflow_dq_provider.jobs.history.rows import FROM, TO, matching, pick
from airflow_dq_provider.jobs.history.steps import Steps
from airflow_dq_provider.sql.expressions import Select, Table, cast, exists
from airflow_dq_provider.sql.plan import insert_from
from airflow_dq_provider.sql.types import INTEGER
from airflow_dq_provider.store.base import Store, StoreTable


def undo_table(layout: Layout) -> StoreTable:
    """One per target, because it holds the target's own types. A change of columns gives it another name."""
    target = layout.target
    fields = [*target.key, *target.attributes]
    # Spelt out, because the name must outlive a release that adds a field to ColumnType.
    types = (f"{f.name} {f.type.native or f.type.kind} {f.type.length} {f.type.scale}" for f in fields)
    shape = [str(target.relation.name), layout.business.name, *types]
    columns = {field.alias: field.type for field in fields} | dict.fromkeys([FROM, TO], layout.business.type)
    digest = hashlib.sha256("\n".join(shape).encode()).hexdigest()[:16]
    return StoreTable(f"dq_history_undo_{digest}", {**columns, "dq_existed": INTEGER}, index=layout.key)


def is_in(store: Store, undo: StoreTable) -> bool:
    """Asks the catalog, because other runs create and drop these tables while this one waits for its turn."""
    return store.engine.catalog.existing(store.name(undo)) is not None


@dataclass(frozen=True)
class Undo:
    steps: Steps
    #: For each key and start that the load changed: the row that was there, or one with `dq_existed` 0.
    journal: Table

    @cached_property
    def _columns(self) -> list[str]:
        return [column.name for column in self.journal.c if column.name != "dq_existed"]

    @cached_property
    def _place(self) -> list[str]:
        return [*self.steps.layout.key, FROM]

    def before_last_load(self, recorded: Table) -> Table:
        journal = self.journal
        is_untouched = ~exists(journal, matching(journal, recorded, self._place))
        query = sa.union_all(
            sa.select(*pick(journal, self._columns)).where(journal.c.dq_existed == 1),
            sa.select(*pick(recorded, self._columns)).where(is_untouched),
        )
        return self.steps.derive("before", "Go back to before the load that this one replaces", query)

    def written_since(self, old: Table, new: Table) -> Select:
        """A row for each that this load would have written had the one that it replaces never run."""

        def unmatched(first: Table, second: Table) -> Select:
            joined = first.outerjoin(second, matching(first, second, self._place))
            differs = self.steps.compare(first, second, with_end=True) == 0
            return sa.select(*pick(first, self.steps.layout.key)).select_from(joined).where(differs)

        if self.steps.layout.target.system_period is None:
            return unmatched(new, old)
        return sa.select(sa.union_all(unmatched(new, old), unmatched(old, new)).subquery("dq_changed"))

    def remember(self, old: Table, new: Table) -> None:
        steps, journal = self.steps, self.journal
        same_place = matching(old, new, self._place)
        # An outer join, because BigQuery can turn a subquery into a join only on plain equalities.
        changed = (
            sa.select(*pick(old, self._columns), cast(1, INTEGER).label("dq_existed"))
            .select_from(old.outerjoin(new, same_place))
            .where(steps.is_sound, steps.compare(old, new, with_end=True) == 0)
        )
        added = sa.select(*pick(new, self._columns), cast(0, INTEGER)).where(~exists(old, same_place))
        steps.plan.dml("Forget what the last load changed", sa.delete(journal).where(steps.is_sound))
        steps.plan.dml("Remember what this load changes", insert_from(journal, sa.union_all(changed, added)))
