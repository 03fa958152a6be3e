"""Step 1. Whatever its level, a table becomes rows with a half-open period. One with no history holds from `as_of`."""

from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.history.faults import Fault, Faults
from airflow_dq_provider.jobs.history.layout import History, Layout
from airflow_dq_provider.jobs.history.misfits import misfit
from airflow_dq_provider.jobs.history.rows import (
    FAULT,
    FROM,
    NEXT,
    SINCE,
    TO,
    UNTIL,
    distinct,
    ends_after,
    following,
    holds,
    matching,
    named,
    pick,
)
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, flag
from airflow_dq_provider.sql.plan import Plan


class Normaliser:
    def __init__(self, dialect: Dialect, plan: Plan, layout: Layout, as_of: datetime, faults: Faults) -> None:
        self._dialect = dialect
        self._plan = plan
        self._layout = layout
        self._faults = faults
        self._key = layout.key
        self._today = layout.business.at(as_of)
        self._now = layout.system.at(as_of)
        #: Of each snapshot source that has been read: its load days, per key if it keeps absent keys.
        self.load_days: dict[History, Table] = {}

    def as_believed(self, table: History) -> Table:
        """The rows that were believed at `as_of`."""
        rows = self.read(table)
        wanted: Expr = sa.true()
        if table.system_period:
            wanted = sa.or_(holds(rows.c[SINCE], rows.c[UNTIL], self._now), rows.c[FAULT].is_not(None))
        query = sa.select(rows, following(rows.c[FROM], pick(rows, self._key), rows.c[FROM]).label(NEXT)).where(wanted)
        believed = self._derive("rows", table, "as half-open periods", query)
        self._faults.in_rows(table, believed)
        self._faults.between_rows(table, believed)
        return believed

    def by_belief(self) -> tuple[dict[History, Table], Table]:
        """Each source's rows, once for each stretch of system time in which nothing about their key changed.

        The later steps treat a key and stretch as they would a key. Also returns the stretches.
        """
        everything = {
            source: self._derive("all", source, "as half-open periods", sa.select(self.read(source)))
            for source in self._layout.sources
        }
        stretches = self._stretches(everything)
        return {source: self._spread(source, rows, stretches) for source, rows in everything.items()}, stretches

    def read(self, table: History) -> sa.Subquery:
        """The rows that cover any time or have a fault."""
        raw = self._columns(table).subquery("dq_raw")
        judged = sa.select(raw, self._fault(table, raw).label(FAULT)).subquery("dq_judged")
        c = judged.c
        has_time = [ends_after(c[end], c[start]) for start, end in ((FROM, TO), (SINCE, UNTIL)) if start in c]
        kept = (column for column in c if column.name not in ("dq_backwards", "dq_misfit"))
        return sa.select(*kept).where(sa.or_(sa.and_(*has_time), c[FAULT].is_not(None))).subquery("dq_read")

    def _columns(self, table: History) -> Select:
        values, source = table.values(table.key), table.relation.sql
        rows: sa.FromClause = source
        if table.period is None:
            values |= {FROM: self._today, TO: cast(None, self._layout.business.type)}
        elif table.is_snapshot:
            days = self._list_load_days(table)
            same_key = (days.c[name] == values[name] for name in self._key if name in days.c)
            rows = source.outerjoin(days, sa.and_(days.c.dq_load == table.period.start.value, *same_key))
            values |= {FROM: table.period.read_start(), TO: days.c[TO]}
        else:
            values |= {FROM: table.period.read_start(), TO: table.period.read_end()}
        if table.system_period:
            values |= {SINCE: table.system_period.read_start(), UNTIL: table.system_period.read_end()}
        if spans := [span for span in (table.period, table.system_period) if span and span.end]:
            values["dq_backwards"] = flag(sa.or_(*(span.is_backwards() for span in spans)))
        if (fault := misfit(self._dialect, table, self._layout.target)) is not None:
            values["dq_misfit"] = fault
        return sa.select(*named(values | table.values(table.attributes))).select_from(rows)

    def _fault(self, table: History, raw: sa.Subquery) -> Expr:
        c, target = raw.c, self._layout.target
        tests: list[tuple[Expr, Fault]] = [
            (sa.or_(*(c[name].is_(None) for name in self._key)), Fault.NULL_KEY),
            (sa.or_(*(c[name].is_(None) for name in (FROM, SINCE) if name in c)), Fault.NULL_START),
        ]
        if "dq_backwards" in c:
            tests.append((c.dq_backwards == 1, Fault.BACKWARDS))
        for span, start, end in ((target.period, FROM, TO), (target.system_period, SINCE, UNTIL)):
            if span and start in c and table is not target:
                tests.append((span.cannot_hold(c[start], c[end]), Fault.TOO_LATE))
        return sa.case(*((test, fault.value) for test, fault in tests), else_=c.get("dq_misfit"))

    def _list_load_days(self, table: History) -> Table:
        assert table.period
        key = table.values(table.key) if table.keeps_absent_keys else {}
        load = table.period.start.value
        columns = named({**key, "dq_load": load, FROM: table.period.read_start()})
        days = sa.select(*columns).where(load.is_not(None)).distinct().subquery("dq_days")
        query = sa.select(days, following(days.c[FROM], pick(days, key), days.c.dq_load).label(TO))
        self.load_days[table] = self._derive("days", table, "has these load days", query, index=[*key] or [FROM])
        return self.load_days[table]

    def _stretches(self, everything: dict[History, Table]) -> Table:
        parts = []
        for source, rows in everything.items():
            for instant in pick(rows, (SINCE, UNTIL)) if source.system_period else [self._now]:
                parts.append(sa.select(*pick(rows, self._key), instant.label(SINCE)).where(instant.is_not(None)))
        cuts = distinct(parts, "dq_instants").subquery("dq_cuts")
        query = sa.select(cuts, following(cuts.c[SINCE], pick(cuts, self._key), cuts.c[SINCE]).label(UNTIL))
        return self._plan.create_from_query(
            "stretches", "Cut system time wherever a belief starts or ends", query, self._key
        )

    def _spread(self, source: History, rows: Table, stretches: Table) -> Table:
        since = stretches.c[SINCE]
        if source.system_period:
            believed = holds(rows.c[SINCE], rows.c[UNTIL], since)
        else:  # from the key's first stretch, which starts at its earliest system start or at `as_of`
            believed = sa.true() if source.period or source.covers_all_time else since >= self._now
        after = following(rows.c[FROM], [*pick(rows, self._key), since], rows.c[FROM])
        kept = (column for column in rows.c if column.name not in (SINCE, UNTIL))
        joined = rows.join(stretches, sa.and_(matching(rows, stretches, self._key), believed))
        query = sa.select(*kept, since, after.label(NEXT)).select_from(joined)
        spread = self._derive("rows", source, "as it was believed in each stretch", query)
        self._faults.in_rows(source, rows)
        self._faults.between_rows(source, spread)
        return spread

    def _derive(self, name: str, table: History, words: str, query: Select, index: Sequence[str] = ()) -> Table:
        # A title becomes a comment in the SQL, so it never holds a user's name.
        sources = self._layout.sources
        number = sources.index(table) + 1 if table in sources else 0
        title = f"Normalise: {f'source {number}' if number else 'the target'} {words}"
        return self._plan.create_from_query(f"{name}{number}", title, query, index or self._key)
