"""Strings the steps together into the one transaction of a merge."""

from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.jobs.history import faults
from airflow_dq_provider.jobs.history.layout import Layout
from airflow_dq_provider.jobs.history.loads import Load, form_of, loads_of
from airflow_dq_provider.jobs.history.normalise import Normaliser
from airflow_dq_provider.jobs.history.rows import SINCE, counted
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.jobs.history.splice import Splice
from airflow_dq_provider.jobs.history.steps import Sources, Steps
from airflow_dq_provider.jobs.history.undo import Undo, undo_table
from airflow_dq_provider.jobs.history.writes import Writer
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, exists
from airflow_dq_provider.sql.plan import Plan, insert_from
from airflow_dq_provider.sql.types import INTEGER, TEXT
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.history import LOAD_LOG

#: The result has a row for each, with its name in `dq_key`, and then the samples of any faults.
COUNTS = ("rows_written", "earlier_differences")


class Planner:
    def __init__(self, store: Store, spec: HistoryMerge, layout: Layout, load: Load, dry_run: bool = False) -> None:
        self._store = store
        self._spec = spec
        self._layout = layout
        self._load = load
        self._dry_run = dry_run
        self.plan: Plan = store.engine.plan(None if dry_run else store.schema)
        self.plan.index_joins = False
        self.faults = faults.Faults(layout)
        self._normaliser = Normaliser(store.engine.dialect, self.plan, layout, load.as_of, self.faults)
        if load.restate_from is not None:
            self._extend(load.restate_from)
        elif layout.target.system_period and spec.past_versions == "keep":
            self._merge_every_belief()
        else:
            self._merge()

    def _merge(self) -> None:
        sources = self._read_sources()
        steps = self._check()
        if self._layout.target.period:
            rows = _timeline(steps, sources)
        else:
            rows = steps.join_latest(sources, self._spec.only_current)
        self._finish(steps, self._writer(steps).replace(rows))

    def _merge_every_belief(self) -> None:
        sources, stretches = self._normaliser.by_belief()
        steps = self._check(SINCE)
        rows = steps.pack_beliefs(_timeline(steps, sources), stretches)
        self._finish(steps, self._writer(steps).replace(rows))

    def _extend(self, restate_from: datetime) -> None:
        normaliser, target = self._normaliser, self._layout.target
        sources = self._read_sources()
        recorded = normaliser.as_believed(target)
        steps = self._check()
        undo = Undo(steps, self._store.table(undo_table(self._layout)))
        replaced = None
        if self._load.undoes_last:
            replaced = recorded if normaliser.load_days else None
            recorded = undo.before_last_load(recorded)
        fresh, undated = _dated_periods(steps, sources), _undated(sources)
        first_day = self._layout.business.at(restate_from)
        splice = Splice(steps, recorded, undated, normaliser.load_days, first_day, replaced)
        if undated or fresh is None:
            fresh = steps.add_periods(fresh, undated, splice.purged_keys())
        rows, earlier_differences = splice.apply(fresh)
        extended = steps.pack(rows)
        written = self._writer(steps).revise(normaliser.read(target), extended)
        if self._load.undoes_last:
            written = undo.written_since(recorded, extended)
        if not self._dry_run:
            undo.remember(recorded, extended)
        self._finish(steps, written, earlier_differences)

    def _read_sources(self) -> Sources:
        return {source: self._normaliser.as_believed(source) for source in self._layout.sources}

    def _check(self, *beyond_key: str) -> Steps:
        layout, load = self._layout, self._load
        if self._spec.mode != "create" and not self._spec.allow_empty:
            for source in layout.sources:
                self.faults.if_empty(source)
        if not self._dry_run:
            log = self._store.table(LOAD_LOG)
            later = sa.and_(loads_of(log, layout.target.relation.name), log.c.load_number >= load.number)
            self.faults.if_overtaken(sa.select(log.c.load_number).where(later))
        self._found = self.faults.find(self.plan)
        today, moment = layout.business.at(load.as_of), layout.system.at(load.as_of)
        return Steps(self.plan, layout, [*layout.key, *beyond_key], ~exists(self._found), today, moment)

    def _writer(self, steps: Steps) -> Writer:
        return Writer(steps, self._store.engine.dialect, self._dry_run)

    def _finish(self, steps: Steps, written: Select, earlier_differences: Select | None = None) -> None:
        differences = cast(0, INTEGER) if earlier_differences is None else counted(earlier_differences, "dq_earlier")
        query = sa.select(counted(written).label(COUNTS[0]), differences.label(COUNTS[1]))
        counts = self.plan.create_from_query("counts", "Count", query)
        if not self._dry_run:
            self.plan.dml("Record the load", self._log_entry(counts, steps.is_sound))
        nothing = cast(None, INTEGER)
        totals = (sa.select(nothing.label("a"), nothing.label("b"), cast(n, TEXT), counts.c[n]) for n in COUNTS)
        self.plan.result = sa.union_all(faults.samples(self._found), *totals)

    def _log_entry(self, counts: Table, is_sound: Expr) -> sa.Insert:
        load, target = self._load, self._layout.target
        name = target.relation.name
        entry = {
            "dq_run_id": load.run_id,
            "schema_name": name.schema_name,
            "table_name": str(name.name),
            "load_number": load.number,
            "load_mode": self._spec.mode,
            "target_form": form_of(self._spec),
            "as_of": load.as_of,
            "restated_from": load.restate_from,
            "undo_table": load.restate_from and undo_table(self._layout).name,
            **{count: counts.c[count] for count in COUNTS},
            "target_rows": counted(sa.select(*(target.relation[c] for c in target.key.values()))),
            "logged_at": now(),
        }
        values = (cast(entry[column], type_).label(f"dq_{column}") for column, type_ in LOAD_LOG.columns.items())
        return insert_from(self._store.table(LOAD_LOG), sa.select(*values).where(is_sound))


def _timeline(steps: Steps, sources: Sources) -> Table:
    """The merge for a level-1 target."""
    periods, undated = _dated_periods(steps, sources), _undated(sources)
    if periods is not None and not undated:
        return periods
    return steps.pack(steps.attach(steps.add_periods(periods, undated), undated))


def _dated_periods(steps: Steps, sources: Sources) -> Table | None:
    dated = {source: rows for source, rows in sources.items() if source.period}
    return steps.pack(steps.join(dated)) if dated else None


def _undated(sources: Sources) -> Sources:
    return {source: rows for source, rows in sources.items() if source.period is None}
