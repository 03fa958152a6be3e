"""Searches among the rows that a key believed at some instant, without listing them for every instant.

A key's stretches of system time are numbered from 1, and are the leaves of a segment tree. A row is filed under the few
nodes that make up its system period, and a question is put to the nodes above its stretch. Sorting each node by valid
time then answers all questions at once, so n rows cost n log n.

Here `system_start` and `system_end` are the numbers of stretches, and `number` counts a key's rows in valid time.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.work import NUMBER, START, SYSTEM_START, CheckedPlan, WorkRows, labelled
from airflow_dq_provider.sql.expressions import Expr, Select, cast, flag
from airflow_dq_provider.sql.functions.comparisons import bit_and
from airflow_dq_provider.sql.types import INTEGER

#: Of `SegmentTree.neighbours`.
LEFT, RIGHT = "dq_left", "dq_right"
#: Of the stretches: how many their key has.
COUNT = "dq_stretches"
_NODE, _KIND = "dq_node", "dq_kind"


def found_in(position: int) -> str:
    """The column of `SegmentTree.latest` for one of its tables."""
    return f"dq_row{position}"


def levels_of(stretches: WorkRows) -> Select:
    """A row for each key and size of node. The sizes are the powers of two among its stretches' numbers."""
    is_power_of_two = bit_and(stretches.number, stretches.number - 1) == 0
    return sa.select(*stretches.key, stretches.number, stretches.sql.c[COUNT]).where(is_power_of_two)


@dataclass(frozen=True)
class SegmentTree:
    #: From `levels_of`.
    levels: WorkRows

    def neighbours(self, rows: WorkRows, is_candidate: Expr) -> WorkRows:
        """For each row's number, those of the nearest candidates on either side that were believed when it began."""
        entries = self._entries(
            *self._filed(rows, {NUMBER: rows.number, _KIND: _whole(1)}, is_candidate),
            self._asking(rows, {NUMBER: rows.number, _KIND: _whole(0)}),
        )
        number, kind = entries.columns(NUMBER, _KIND)
        candidate = sa.case((kind == 1, number))
        nearest = {
            LEFT: _so_far(entries, sa.func.max(candidate), number, kind),
            RIGHT: _so_far(entries, sa.func.min(candidate), number.desc(), kind),
        }
        swept = _subquery(sa.select(*entries.key, number, kind, *labelled(nearest)), "dq_swept", rows)
        left, right, kind = swept.columns(LEFT, RIGHT, _KIND)
        query = sa.select(*swept.key, swept.number, sa.func.max(left).label(LEFT), sa.func.min(right).label(RIGHT))
        return _subquery(query.where(kind == 0).group_by(*swept.key, swept.number), "dq_neighbours", rows)

    def latest(self, tables: Sequence[WorkRows], points: WorkRows) -> WorkRows:
        """The points, and for each table the number of the last row that began by the point's day and was believed."""
        parts = [
            part
            for kind, rows in enumerate(tables)
            for part in self._filed(
                rows, {START: rows.start, _KIND: _whole(kind), NUMBER: rows.number, SYSTEM_START: _whole(None)}
            )
        ]
        asked = {START: points.start, _KIND: _whole(len(tables)), NUMBER: _whole(None)}
        entries = self._entries(*parts, self._asking(points, asked | {SYSTEM_START: points.system_start}))
        (kind,) = entries.columns(_KIND)
        found = {
            found_in(n): _so_far(entries, sa.func.max(sa.case((kind == n, entries.number))), entries.start, kind)
            for n in range(len(tables))
        }
        swept = _subquery(sa.select(*entries.identity, *labelled(found)), "dq_swept", points)
        query = sa.select(*swept.identity, *(sa.func.max(swept.sql.c[label]).label(label) for label in found))
        return _subquery(query.where(swept.system_start.is_not(None)).group_by(*swept.identity), "dq_at", points)

    def crossings(self, work: CheckedPlan, tables: Sequence[WorkRows], periods: WorkRows) -> Select:
        """Key, start and stretch wherever a row that is believed in a period's stretch starts in it or at its end.

        In a node that is sorted by start, those rows follow each other, so they are fetched by their positions.
        """
        period = {NUMBER: periods.number, SYSTEM_START: periods.system_start}
        no_period = {label: _whole(None) for label in period}
        end = {
            START: sa.func.coalesce(periods.end, periods.start),
            _KIND: cast(2 + flag(periods.end.is_(None)), INTEGER),
        }
        entries = self._entries(
            self._asking(periods, {START: periods.start, _KIND: _whole(0), **period}),
            *(
                part
                for rows in tables
                for part in self._filed(rows, {START: rows.start, _KIND: _whole(1), **no_period})
            ),
            self._asking(periods, end | period),
        )
        (kind,) = entries.columns(_KIND)
        position = _so_far(entries, sa.func.sum(flag(kind == 1)), flag(kind == 3), entries.start, kind)
        query = sa.select(entries.sql, cast(position, INTEGER).label("dq_position"))
        placed = work.create_from_query("placed", "Sort the edges and the changes of each node", query)

        node, kind, position = placed.columns(_NODE, _KIND, "dq_position")
        length, group = sa.func.max(position) - sa.func.min(position), [*placed.key, node, *placed.columns(*period)]
        query = sa.select(*group, sa.func.min(position).label("dq_before"), length.label("dq_length"))
        query = query.where(kind != 1).group_by(*group).having(length > 0)
        runs = work.create_from_query("runs", "Find the run of edges that each change crosses", query)

        steps = _steps(work, runs.sql.c.dq_length, position)
        each = sa.select(
            *runs.key, *runs.columns(_NODE, SYSTEM_START), (runs.sql.c.dq_before + steps.c.dq_step).label("dq_position")
        )
        wanted = _subquery(
            each.select_from(runs.sql.join(steps, steps.c.dq_length == runs.sql.c.dq_length)), "dq_wanted", runs
        )
        same_place = sa.and_(wanted.same_key(placed), wanted.sql.c[_NODE] == node, wanted.sql.c.dq_position == position)
        query = sa.select(*placed.key, placed.start, wanted.system_start).where(kind == 1)
        return query.select_from(wanted.sql.join(placed.sql, same_place))

    # A node covers the stretches from a multiple of its size on. Twice that multiple, plus the size, names it.

    def _filed(self, rows: WorkRows, values: Mapping[str, Expr], *conditions: Expr) -> list[Select]:
        """The values for each node of a row's system period. Of each size there is at most one at either end."""
        size, start, end = self.levels.number, rows.system_start, rows.system_end
        first, last = self._floor(start + size - 1), self._floor(end)
        fits = sa.or_(first + size <= end, sa.and_(end.is_(None), first <= self.levels.sql.c[COUNT]))
        return [
            self._at_nodes(rows, 2 * first + size, values).where(bit_and(first, size) > 0, fits, *conditions),
            self._at_nodes(rows, 2 * last - size, values).where(
                bit_and(last, size) > 0, last - size >= start, *conditions
            ),
        ]

    def _asking(self, rows: WorkRows, values: Mapping[str, Expr]) -> Select:
        """The values for each node above a row's first stretch."""
        size = self.levels.number
        return self._at_nodes(rows, 2 * self._floor(rows.system_start) + size, values).where(size <= rows.system_start)

    def _floor(self, stretch: Expr) -> Expr:
        # Engines disagree on what dividing two integers gives.
        return stretch - bit_and(stretch, self.levels.number - 1)

    def _at_nodes(self, rows: WorkRows, node: Expr, values: Mapping[str, Expr]) -> Select:
        joined = rows.sql.join(self.levels.sql, rows.same_key(self.levels))
        return sa.select(*rows.key, node.label(_NODE), *labelled(values)).select_from(joined)

    def _entries(self, *parts: Select) -> WorkRows:
        return WorkRows(sa.union_all(*parts).subquery("dq_entries"), self.levels.merge)


def _steps(work: CheckedPlan, length: Expr, position: Expr) -> sa.FromClause:
    """Each length with the numbers from 1 up to it. The positions supply them, since no run is longer than its node."""
    lengths = sa.select(length).distinct().subquery("dq_lengths")
    longest = sa.select(sa.func.max(length)).scalar_subquery()
    numbers = sa.select(position.label("dq_step")).where(position.between(1, longest)).distinct().subquery("dq_numbers")
    query = sa.select(lengths, numbers).select_from(lengths.join(numbers, numbers.c.dq_step <= lengths.c.dq_length))
    return work.plan.create_from_query("steps", "Count through each length of run", query, ["dq_length"])


def _so_far(entries: WorkRows, aggregate: sa.Function[int], *order: Expr) -> Expr:
    return aggregate.over(partition_by=[*entries.key, entries.sql.c[_NODE]], order_by=list(order), rows=(None, 0))


def _whole(number: int | None) -> Expr:
    return cast(number, INTEGER)


def _subquery(query: Select, alias: str, like: WorkRows) -> WorkRows:
    return WorkRows(query.subquery(alias), like.merge)
