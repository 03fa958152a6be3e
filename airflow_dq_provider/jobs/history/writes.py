"""Step 5. Periods go back into the target's own spelling."""

from dataclasses import dataclass
from enum import IntEnum, auto

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.history.layout import History
from airflow_dq_provider.jobs.history.rows import FROM, SINCE, TO, UNTIL, matching, named, pick
from airflow_dq_provider.jobs.history.steps import Steps
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, exists, flag
from airflow_dq_provider.sql.plan import any_row


class _Fate(IntEnum):
    STAYS = auto()
    GETS_NEW_END = auto()
    GOES = auto()


@dataclass(frozen=True)
class Writer:
    steps: Steps
    dialect: Dialect
    #: Works out what would be written, and leaves the target alone.
    dry_run: bool

    @property
    def _target(self) -> History:
        return self.steps.layout.target

    def replace(self, rows: Table) -> Select:
        """Returns a row for each that is written."""
        emptying = sa.delete(self._target.relation.sql).where(self.steps.is_sound)
        self._change("Write: remove the target's rows", emptying)
        self._insert(rows)
        return sa.select(*pick(rows, self.steps.layout.key))

    def revise(self, old: sa.Subquery, new: Table) -> Select:
        """Change only the rows that differ, so that the others keep any further columns that the target has."""
        steps, key = self.steps, self.steps.layout.key
        fates = steps.derive("fates", "Compare the target with its new rows", self._fates(old, new))
        is_there = exists(fates, matching(fates, new, [*key, FROM]), fates.c.dq_matches == 1)
        missing = steps.derive("missing", "List the rows that the target lacks", sa.select(new).where(~is_there))
        self._delete(fates)
        self._set_ends(fates)
        self._insert(missing)
        ended = sa.select(*pick(fates, key)).where(fates.c.dq_fate == _Fate.GETS_NEW_END.value)
        return sa.select(sa.union_all(sa.select(*pick(missing, key)), ended).subquery("dq_written"))

    def _fates(self, old: sa.Subquery, new: Table) -> Select:
        steps, now = self.steps, self.steps.now
        is_equal = steps.compare(old, new, with_end=True)
        stays, gets_new_end, goes = (fate.value for fate in _Fate)
        if self._target.system_period is None:
            in_play: Expr = sa.true()
            matches = steps.compare(old, new, with_end=False)
            fate = sa.case((is_equal == 1, stays), (matches == 1, gets_new_end), else_=goes)
            end: Expr = new.c[TO]
        else:
            # An earlier load with this `as_of` is replaced: what it opened goes, and what it closed may reopen.
            was_opened, was_closed = old.c[SINCE] == now, old.c[UNTIL] == now
            in_play = sa.or_(old.c[UNTIL].is_(None), old.c[UNTIL] >= now)
            matches = sa.case((was_opened, 0), else_=is_equal)
            fate = sa.case((was_opened, goes), (is_equal == flag(was_closed), gets_new_end), else_=stays)
            end = sa.case((is_equal == 0, now))
        identity = [name for name in (*steps.layout.key, FROM, SINCE) if name in old.c]
        joined = old.outerjoin(new, matching(old, new, [*steps.layout.key, FROM]))
        verdict = named({"dq_matches": matches, "dq_fate": fate, "dq_end": end})
        return sa.select(*pick(old, identity), *verdict).select_from(joined).where(in_play, steps.is_sound)

    def _delete(self, fates: Table) -> None:
        goes = fates.c.dq_fate == _Fate.GOES.value
        statement = sa.delete(self._target.relation.sql).where(
            exists(fates, self._is_row(fates), goes), self._is_read()
        )
        self._change("Write: remove the rows that no longer hold", statement, any_row(fates, goes))

    def _set_ends(self, fates: Table) -> None:
        span = self._target.system_period or self._target.period
        assert span and span.end
        has_new_end = fates.c.dq_fate == _Fate.GETS_NEW_END.value
        ends = sa.select(fates).where(has_new_end).subquery("dq_ends")
        values = {span.end.value.name: span.write_end(ends.c.dq_end)}
        on = sa.and_(self._is_row(ends), self._is_read())
        statement = self.dialect.update_from(self._target.relation.sql, ends, on, values)
        self._change("Write: move the ends that changed", statement, any_row(fates, has_new_end))

    def _is_row(self, fates: sa.FromClause) -> Expr:
        target = self._target
        spans = {FROM: target.period, SINCE: target.system_period}
        identity = target.values(target.key) | {name: span.read_start() for name, span in spans.items() if span}
        return sa.and_(*(fates.c[name] == value for name, value in identity.items()))

    def _is_read(self) -> Expr:
        """A row that covers no time may share its start with one that does."""
        spans = (self._target.period, self._target.system_period)
        return sa.and_(sa.true(), *(span.has_time() for span in spans if span and not span.is_inclusive))

    def _insert(self, rows: Table) -> None:
        target, c = self._target, rows.c
        values: list[tuple[Expr, Expr]] = [(target.relation[column], c[f.alias]) for f, column in target.key.items()]
        since, until = (
            (c[SINCE], c[UNTIL]) if SINCE in c else (self.steps.now, cast(None, self.steps.layout.system.type))
        )
        for span, start, end in ((target.period, c.get(FROM), c.get(TO)), (target.system_period, since, until)):
            if span and span.end and start is not None and end is not None:
                values += [(span.start.value, span.write_start(start)), (span.end.value, span.write_end(end))]
        values += [(target.relation[column], c[field.alias]) for field, column in target.attributes.items()]
        query = sa.select(*(value.label(f"dq_c{position}") for position, (_, value) in enumerate(values)))
        statement = sa.insert(target.relation.sql).from_select([column.name for column, _ in values], query)
        self._change("Write: add the rows", statement)

    def _change(self, title: str, statement: sa.ClauseElement | str, only_if: Select | None = None) -> None:
        if not self.dry_run:
            self.steps.plan.dml(title, statement, only_if)
