"""Step 6, write: rows go into the target, with their periods in its own convention."""

from enum import IntEnum, auto

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.tables import HistoryTable
from airflow_dq_provider.jobs.history.work import SYSTEM_START, CheckedPlan, WorkRows, labelled
from airflow_dq_provider.sql.expressions import Expr, Select, cast, exists, flag
from airflow_dq_provider.sql.plan import any_row, count_of

_ACTION = "dq_fate"


class _Action(IntEnum):
    """What an extension does to a row that the target holds."""

    KEEP = auto()
    SET_END = auto()
    DELETE = auto()

    def applies_to(self, actions: WorkRows) -> Expr:
        return actions.sql.c[_ACTION] == self.value


def replace(work: CheckedPlan, rows: WorkRows) -> Select:
    """Swap all of the target's rows. Returns a row for each that is written."""
    _remove(work, "Write: remove the target's rows", work.is_sound)
    _insert(work, rows)
    return sa.select(*rows.key)


def revise(work: CheckedPlan, old: WorkRows, new: WorkRows) -> Select:
    """Change only the rows that differ, so that the others keep any further columns that the target has.

    Returns a row for each that is added or gets a new end.
    """
    actions = work.create_from_query("fates", "Compare the target with its new rows", _actions(work, old, new))
    is_there = exists(actions.sql, actions.same_key_and_start(new), actions.sql.c.dq_matches == 1)
    lacking = sa.select(new.sql).where(~is_there)
    missing = work.create_from_query("missing", "List the rows that the target lacks", lacking)
    _delete(work, actions)
    _set_ends(work, actions)
    _insert(work, missing)
    ended = sa.select(*actions.key).where(_Action.SET_END.applies_to(actions))
    return sa.select(sa.union_all(sa.select(*missing.key), ended).subquery("dq_written"))


def _actions(work: CheckedPlan, old: WorkRows, new: WorkRows) -> Select:
    """For each old row: whether it stands for a new one, its `_Action`, and the end that this may set."""
    now, is_equal = work.merge.now, old.matches(new, with_end=True)
    keep, set_end, delete = (action.value for action in _Action)
    query = sa.select(*old.key, old.start).select_from(old.sql.outerjoin(new.sql, old.same_key_and_start(new)))
    if work.merge.target.system_period is None:
        matches = old.matches(new, with_end=False)
        action = sa.case((is_equal == 1, keep), (matches == 1, set_end), else_=delete)
        end = new.end
    else:
        # An earlier load with this `as_of` is replaced: what it opened goes, and what it closed may reopen.
        was_opened, was_closed = old.system_start == now, old.system_end == now
        query = query.add_columns(old.system_start).where(sa.or_(old.system_end.is_(None), old.system_end >= now))
        matches = sa.case((was_opened, 0), else_=is_equal)
        action = sa.case((was_opened, delete), (is_equal == flag(was_closed), set_end), else_=keep)
        end = sa.case((is_equal == 0, now))
    return query.add_columns(*labelled({"dq_matches": matches, _ACTION: action, "dq_end": end})).where(work.is_sound)


def _delete(work: CheckedPlan, actions: WorkRows) -> None:
    target, is_due = work.merge.target, _Action.DELETE.applies_to(actions)
    is_listed = exists(actions.sql, _same_row(actions, target), is_due)
    doomed = sa.and_(is_listed, _has_time(target))
    _remove(work, "Write: remove the rows that no longer hold", doomed, any_row(actions.sql, is_due))


def _remove(work: CheckedPlan, title: str, doomed: Expr, only_if: Select | None = None) -> None:
    table = work.merge.target.relation.sql
    work.dml(title, sa.delete(table).where(doomed), only_if, planned=count_of(table, doomed))


def _set_ends(work: CheckedPlan, actions: WorkRows) -> None:
    target, is_due = work.merge.target, _Action.SET_END.applies_to(actions)
    period = target.system_period or target.period
    assert period and period.end
    ends = sa.select(actions.sql).where(is_due).subquery("dq_ends")
    values = {period.end.value.name: period.write_end(ends.c.dq_end)}
    on = sa.and_(_same_row(WorkRows(ends, work.merge), target), _has_time(target))
    statement = work.merge.engine.dialect.update_from(target.relation.sql, ends, on, values)
    planned = count_of(target.relation.sql.join(ends, on))
    work.dml("Write: move the ends that changed", statement, any_row(actions.sql, is_due), planned)


def _same_row(rows: WorkRows, target: HistoryTable) -> Expr:
    assert target.period
    same = [*(rows[field] == target.read(field) for field in target.key), rows.start == target.period.read_start()]
    if target.system_period:
        same.append(rows.system_start == target.system_period.read_start())
    return sa.and_(*same)


def _has_time(target: HistoryTable) -> Expr:
    """False for a row that covers no time, which may share its start with one that does."""
    periods = (target.period, target.system_period)
    return sa.and_(sa.true(), *(period.has_time() for period in periods if period and not period.is_inclusive))


def _insert(work: CheckedPlan, rows: WorkRows) -> None:
    merge, target = work.merge, work.merge.target
    values = {target.relation[column].name: rows[field] for field, column in target.key.items()}
    if target.period:
        values |= target.period.write(rows.start, rows.end)
    if target.system_period and rows.has(SYSTEM_START):
        values |= target.system_period.write(rows.system_start, rows.system_end)
    elif target.system_period:
        values |= target.system_period.write(merge.now, cast(None, merge.system_grain.type))
    values |= {target.relation[column].name: rows[field] for field, column in target.attributes.items()}
    query = sa.select(*(value.label(f"dq_c{position}") for position, value in enumerate(values.values())))
    statement = sa.insert(target.relation.sql).from_select(list(values), query)
    work.dml("Write: add the rows", statement, planned=count_of(rows.sql))
