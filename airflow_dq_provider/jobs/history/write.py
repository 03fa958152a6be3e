"""Step 6, write: rows go into the target, with their periods in its own convention.

A row is known by its key and its starts. One that the target already holds is left alone or updated, so that it keeps
its generated key, its further columns and the rows that refer to it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, auto

import sqlalchemy as sa

from airflow_dq_provider.jobs.history import keys
from airflow_dq_provider.jobs.history.periods import Period
from airflow_dq_provider.jobs.history.tables import HistoryTable
from airflow_dq_provider.jobs.history.work import (
    END,
    START,
    SYSTEM_END,
    SYSTEM_START,
    CheckedPlan,
    WorkRows,
    all_of,
    labelled,
)
from airflow_dq_provider.sql.expressions import Expr, Select, cast, exists, flag
from airflow_dq_provider.sql.functions.comparisons import unchanged
from airflow_dq_provider.sql.functions.dates import next_second
from airflow_dq_provider.sql.plan import any_row, count_of

_ACTION, _MATCHES = "dq_fate", "dq_matches"


class _Action(IntEnum):
    """What a load does to a row that the target holds."""

    KEEP = auto()
    SET_END = auto()
    #: Set its attributes too.
    REWRITE = auto()
    DELETE = auto()

    def applies_to(self, actions: WorkRows) -> Expr:
        return actions.sql.c[_ACTION] == self.value


def fill(work: CheckedPlan, rows: WorkRows) -> None:
    """Write to a target that was found empty."""
    rows = keys.spelled(work, rows)
    _delete(work, work.is_sound)
    _insert(work, rows)


def replace(work: CheckedPlan, rows: WorkRows) -> None:
    """Make the target hold these rows and no others, whatever it held."""
    new, target = _with_system_period(rows), work.merge.target
    survivors = work.create_from_query("fates", "Compare the target with its new rows", _survivors(work, new))
    changes = _Changes.of(work, survivors, new, among=sa.true())
    _delete(work, sa.and_(work.is_sound, ~exists(survivors.sql, _same_row(survivors, target))))
    changes.write()


def revise(work: CheckedPlan, old: WorkRows, new: WorkRows) -> Select:
    """Make the target hold the `new` rows, or at level 2 believe them. Returns a row for each added or updated."""
    target = work.merge.target
    query = _belief_actions(old, new) if target.system_period else _actions(old, new)
    actions = work.create_from_query("fates", "Compare the target with its new rows", query.where(work.is_sound))
    changes, is_due = _Changes.of(work, actions, new, among=_has_time(target)), _Action.DELETE.applies_to(actions)
    is_listed = exists(actions.sql, _same_row(actions, target), is_due)
    _delete(work, sa.and_(is_listed, changes.among), any_row(actions.sql, is_due))
    changes.write()
    is_updated = sa.or_(_Action.SET_END.applies_to(actions), _Action.REWRITE.applies_to(actions))
    written = sa.union_all(sa.select(*changes.missing.key), sa.select(*actions.key).where(is_updated))
    return sa.select(written.subquery("dq_written"))


# Comparing. Each query has an old row's identity, the ends to give it, its `_Action`, and whether it is a new row too.


def _survivors(work: CheckedPlan, new: WorkRows) -> Select:
    """Periods are compared as they are stored, because the old rows may follow another convention, or none."""
    target = work.merge.target

    def are_stored(values: Mapping[str, Expr]) -> Expr:
        return all_of(unchanged(target.relation.sql.c[name], value) for name, value in values.items())

    same_values = (field.is_same(target.read(field), new[field]) for field in target.attributes)
    action = sa.case(
        (all_of(same_values) == 0, _Action.REWRITE.value),
        (are_stored(_ends(new)) == 0, _Action.SET_END.value),
        else_=_Action.KEEP.value,
    )
    kept = [*new.identity, *new.columns(END, SYSTEM_END)]
    return (
        sa.select(*kept, sa.func.min(action).label(_ACTION), sa.func.count().label(_MATCHES))
        .select_from(target.relation.sql.join(new.sql, _same_row(new, target)))
        .group_by(*kept)
        .having(sa.func.count() == 1, sa.func.min(are_stored(_starts(new))) == 1)
    )


def _actions(old: WorkRows, new: WorkRows) -> Select:
    action = sa.case(
        (old.matches(new, with_end=True) == 1, _Action.KEEP.value),
        (old.matches(new, with_end=False) == 1, _Action.SET_END.value),
        (new.is_present, _Action.REWRITE.value),
        else_=_Action.DELETE.value,
    )
    query = sa.select(*old.identity, new.end, action.label(_ACTION), flag(new.is_present).label(_MATCHES))
    return query.select_from(old.sql.outerjoin(new.sql, old.same_key_and_start(new)))


def _belief_actions(old: WorkRows, new: WorkRows) -> Select:
    """An earlier load with this `as_of` is replaced: what it closed may reopen, and what it opened may change or go."""
    now, is_equal = old.merge.now, old.matches(new, with_end=True)
    was_opened, was_closed = old.system_start == now, old.system_end == now
    reopens = sa.func.max(sa.case((was_closed, is_equal), else_=0)).over(partition_by=[*old.key, old.start])
    matches = sa.case((was_opened, flag(sa.and_(new.is_present, reopens == 0))), else_=is_equal)
    action = sa.case(
        (sa.and_(was_opened, matches == 0), _Action.DELETE.value),
        (sa.and_(was_opened, is_equal == 0), _Action.REWRITE.value),
        (is_equal == flag(was_closed), _Action.SET_END.value),
        else_=_Action.KEEP.value,
    )
    values = {SYSTEM_END: sa.case((is_equal == 0, now)), _ACTION: action, _MATCHES: matches}
    return (
        sa.select(*old.identity, *labelled(values))
        .select_from(old.sql.outerjoin(new.sql, old.same_key_and_start(new)))
        .where(sa.or_(old.system_end.is_(None), old.system_end >= now))
    )


# Writing


@dataclass(frozen=True)
class _Changes:
    """The updates and inserts of a load. They follow its deletes, so that a unique index on current rows holds."""

    work: CheckedPlan
    actions: WorkRows
    new: WorkRows
    missing: WorkRows
    #: Which of the target's rows the `actions` speak of.
    among: Expr

    @classmethod
    def of(cls, work: CheckedPlan, actions: WorkRows, new: WorkRows, among: Expr) -> "_Changes":
        is_there = exists(actions.sql, new.same_identity(actions), actions.sql.c[_MATCHES] == 1)
        lacking = sa.select(new.sql).where(~is_there)
        missing = work.create_from_query("missing", "List the rows that the target lacks", lacking)
        return cls(work, actions, new, keys.spelled(work, missing), among)

    def write(self) -> None:
        actions, new = self.actions, self.new
        self._update("Write: move the ends that changed", _Action.SET_END, sa.select(actions.sql))
        rows = sa.select(*actions.identity).select_from(actions.sql.join(new.sql, new.same_identity(actions)))
        if new.merge.engine.dialect.capabilities.skips_equal_updates:
            others = (next_second(new[field]).label(field.alias) for field in new.fields if field.has_equal_forms)
            self._update("Write: make intervals differ, or they would stay", _Action.REWRITE, rows.add_columns(*others))
        rewritten = rows.add_columns(*new.columns(END, SYSTEM_END), *new.attributes)
        self._update("Write: update the rows whose values changed", _Action.REWRITE, rewritten)
        _insert(self.work, self.missing)

    def _update(self, title: str, action: _Action, query: Select) -> None:
        merge, is_due = self.work.merge, action.applies_to(self.actions)
        rows, table = WorkRows(query.where(is_due).subquery("dq_changed"), merge), merge.target.relation.sql
        if values := _ends(rows) | _attributes(rows):
            on = sa.and_(_same_row(rows, merge.target), self.among)
            statement = merge.engine.dialect.update_from(table, rows.sql, on, values)
            self.work.dml(title, statement, any_row(self.actions.sql, is_due), count_of(table.join(rows.sql, on)))


def _delete(work: CheckedPlan, doomed: Expr, only_if: Select | None = None) -> None:
    table = work.merge.target.relation.sql
    title = "Write: remove the rows that no longer hold"
    work.dml(title, sa.delete(table).where(doomed), only_if, planned=count_of(table, doomed))


def _insert(work: CheckedPlan, rows: WorkRows) -> None:
    target, rows = work.merge.target, _with_system_period(rows)
    values = {target.relation[column].name: rows[field] for field, column in target.key.items()}
    values |= _starts(rows) | _ends(rows) | _attributes(rows)
    query = sa.select(*(value.label(f"dq_c{position}") for position, value in enumerate(values.values())))
    statement = sa.insert(target.relation.sql).from_select(list(values), query)
    work.dml("Write: add the rows", statement, planned=count_of(rows.sql))


def _with_system_period(rows: WorkRows) -> WorkRows:
    """Rows that have none are believed from `as_of` on."""
    merge = rows.merge
    if merge.target.system_period is None or rows.has(SYSTEM_START):
        return rows
    period = {SYSTEM_START: merge.now, SYSTEM_END: cast(None, merge.system_grain.type)}
    return WorkRows(sa.select(rows.sql, *labelled(period)).subquery("dq_believed"), merge)


def _same_row(rows: WorkRows, target: HistoryTable) -> Expr:
    starts = ((rows.sql.c[label], period) for label, period in _periods(target, START, SYSTEM_START).items())
    return sa.and_(
        *(rows[field] == target.read(field) for field in target.key),
        *(start == period.read_start() for start, period in starts),
    )


def _has_time(target: HistoryTable) -> Expr:
    """False for a row that covers no time, which may share its start with one that does."""
    periods = (target.period, target.system_period)
    return sa.and_(sa.true(), *(period.has_time() for period in periods if period and not period.is_inclusive))


# The values to store, by the names of the target's columns, as far as the rows have them


def _starts(rows: WorkRows) -> dict[str, Expr]:
    periods = _periods(rows.merge.target, START, SYSTEM_START)
    return {period.start.name: period.write_start(rows.sql.c[label]) for label, period in periods.items()}


def _ends(rows: WorkRows) -> dict[str, Expr]:
    periods = _periods(rows.merge.target, END, SYSTEM_END)
    return {p.end.name: p.write_end(rows.sql.c[label]) for label, p in periods.items() if p.end and rows.has(label)}


def _attributes(rows: WorkRows) -> dict[str, Expr]:
    target = rows.merge.target
    return {target.relation[target.attributes[field]].name: rows[field] for field in rows.fields}


def _periods(target: HistoryTable, valid: str, system: str) -> dict[str, Period]:
    """Those that the target has, under these labels."""
    return {label: period for label, period in ((valid, target.period), (system, target.system_period)) if period}
