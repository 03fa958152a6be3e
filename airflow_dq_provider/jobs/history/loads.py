"""Decides, from the mode and the target's earlier loads, what kind of load a run is, or refuses it."""

from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.history.layout import Layout
from airflow_dq_provider.jobs.history.purges import searches_for_purged
from airflow_dq_provider.jobs.history.spec import LAST_DAY, HistoryMerge
from airflow_dq_provider.jobs.history.undo import is_in, undo_table
from airflow_dq_provider.sql.expressions import Expr, Table, count_rows
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.history import LOAD_LOG
from airflow_dq_provider.store.runs import Run


@dataclass(frozen=True)
class Load:
    run_id: str
    number: int
    as_of: datetime
    #: None for a full merge.
    restate_from: datetime | None = None
    #: Whether to start from the target as it was before its last load, because this one takes that one's place.
    undoes_last: bool = False
    #: The name of the last load's undo table, if it had one.
    last_undo_table: str | None = None


def loads_of(log: Table, target: TableName) -> Expr:
    return sa.and_(log.c.schema_name == target.schema_name, log.c.table_name == str(target.name))


def form_of(spec: HistoryMerge) -> str:
    target = spec.target
    periods = "a system period" if target.system_period else "no system period" if target.period else "no period"
    return f"{periods} and {'inclusive' if target.end_inclusive else 'exclusive'} ends"


@dataclass(frozen=True)
class Loads:
    store: Store
    spec: HistoryMerge
    layout: Layout

    def next(self, run: Run) -> Load:
        spec, last = self.spec, self._last()
        load = Load(run.id, 1, spec.moment_of(run))
        if last:
            load = replace(load, number=int(last["load_number"]) + 1, last_undo_table=last["undo_table"])
        self._refuse_run(run, load.as_of)
        if spec.mode == "replace" or not (self.layout.target_exists and self._has_row()):
            return load
        if spec.mode == "extend":
            return self._extension(load, last)
        if not (last and last["dq_run_id"] == run.id and self._is_as_left(last)):
            raise ConfigError(
                f'The target {self._name} already holds rows. Use `mode="replace"` to swap them, or `mode="extend"` '
                "to add to their history."
            )
        return load

    def _refuse_run(self, run: Run, as_of: datetime) -> None:
        spec = self.spec
        if spec.target.period and as_of.date() >= (spec.target.open_end or LAST_DAY):
            raise ConfigError(f"`as_of` ({as_of}) must be before the target's `open_end`.")
        undated = [source.relation.name for source in self.layout.sources if source.period is None]
        if spec.mode == "extend" and run.is_backfill and undated:
            raise ConfigError(
                f"A backfill cannot extend {self._name}: {undated[0]} has no history, so today's rows would be "
                f"recorded as those of {as_of}."
            )

    def _extension(self, load: Load, last: Row | None) -> Load:
        if last and last["target_form"] != form_of(self.spec):
            raise ConfigError(
                f"{self._name} was last loaded with {last['target_form']}, and `target` now has {form_of(self.spec)}. "
                "Describe it as before, or merge it as a source into a new target."
            )
        if last and load.as_of < last["as_of"]:
            raise ConfigError(f"`as_of` ({load.as_of}) is before the last load of {self._name} ({last['as_of']}).")
        replaced = last if last and load.as_of == last["as_of"] and last["load_mode"] == "extend" else None
        is_as_left = replaced is not None and self._is_as_left(replaced)
        replaces_full_merge = replaced is not None and is_as_left and replaced["restated_from"] is None
        if replaces_full_merge and not self._holds_purged_loads(load.as_of):
            return load
        self._refuse_later_beliefs(load.as_of)
        if replaces_full_merge:  # merging again would lose them, so restate all that the sources still hold
            return replace(load, restate_from=self._restate_from(load, default=datetime.min))
        if replaced is None:
            return replace(load, restate_from=self._restate_from(load, default=last["as_of"] if last else None))
        undo = undo_table(self.layout)
        can_undo = is_as_left and replaced["undo_table"] == undo.name and is_in(self.store, undo)
        restate_from = self._restate_from(load, default=replaced["restated_from"] or load.as_of)
        return replace(load, restate_from=restate_from, undoes_last=can_undo)

    def _restate_from(self, load: Load, default: datetime | None) -> datetime:
        given = self.spec.restate_from
        restate_from = given.replace(tzinfo=None) if given else default
        if restate_from is None and not any(source.period for source in self.layout.sources):
            return load.as_of  # there is nothing to restate
        if restate_from is None:
            raise ConfigError(
                f"{self._name} was filled by something else, so the day of its last load is unknown. Set "
                "`restate_from` to the first day that the sources may change."
            )
        if restate_from > load.as_of:
            raise ConfigError(f"`restate_from` ({restate_from}) is after `as_of` ({load.as_of}).")
        return restate_from

    def _refuse_later_beliefs(self, as_of: datetime) -> None:
        span = self.layout.target.system_period
        if span and self._has_row(span.read_start() > span.grain.at(as_of)):
            raise ConfigError(
                f"`as_of` ({as_of}) is before the latest system start in {self._name}, and an extension cannot put "
                "a belief before a later one. A first load copies all of a level-2 source's beliefs, also those "
                'after its `as_of`. To backfill run by run, start from an empty target with `past_versions="drop"`.'
            )

    def _holds_purged_loads(self, as_of: datetime) -> bool:
        searches = searches_for_purged(self.layout, self.layout.business.at(as_of))
        return any(self.store.engine.execute(search).rows for search in searches)

    @property
    def _name(self) -> TableName:
        return self.layout.target.relation.name

    def _has_row(self, *conditions: Expr) -> bool:
        target = self.layout.target
        return bool(self.store.engine.execute(any_row(target.relation.sql, *conditions)).rows)

    def _is_as_left(self, last: Row) -> bool:
        """Another number of rows shows that something else has written since."""
        target = self.layout.target
        query = sa.select(count_rows().label("dq_rows")).select_from(target.relation.sql)
        return bool(self.store.engine.fetch(query)[0]["dq_rows"] == last["target_rows"])

    def _last(self) -> Row | None:
        if not self.store.has(LOAD_LOG):
            return None
        log = self.store.table(LOAD_LOG)
        query = sa.select(log).where(loads_of(log, self._name)).order_by(log.c.load_number.desc()).limit(1)
        return next(iter(self.store.engine.fetch(query)), None)
