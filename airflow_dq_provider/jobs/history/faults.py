"""Finds what a merge must refuse. It looks inside the merge's own transaction, at the very rows that are merged."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum, auto

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.history.fields import Field
from airflow_dq_provider.jobs.history.layout import History, Layout
from airflow_dq_provider.jobs.history.rows import FAULT, FROM, NEXT, TO, counted, ends_after
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.types import INTEGER, TEXT

_SAMPLES = 5
#: A fault in a column has that column's position in its hundreds.
_PER_COLUMN = 100


class Fault(IntEnum):
    NULL_KEY = auto()
    NULL_START = auto()
    BACKWARDS = auto()
    TOO_LATE = auto()
    TOO_LONG = auto()
    ALTERED = auto()
    DUPLICATE = auto()
    OVERLAP = auto()
    EMPTY = auto()
    #: Another load was committed after this one was planned.
    OVERTAKEN = auto()

    def in_column(self, target: History, field: Field) -> int:
        return list(target.columns).index(field) * _PER_COLUMN + self.value


_WORDS = {
    Fault.NULL_KEY: "a NULL in its key",
    Fault.NULL_START: "a NULL start",
    Fault.BACKWARDS: "an end before its start",
    Fault.TOO_LATE: "dates that are not open and reach the target's `open_end`",
    Fault.TOO_LONG: "a text in {column!r} that is too long for the target's {type}",
    Fault.ALTERED: "a value in {column!r} that would be rounded, cut or respelt as the target's {type}",
    Fault.DUPLICATE: "duplicate rows",
    Fault.OVERLAP: "overlapping periods",
}


class Faults:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._tables = [*layout.sources, layout.target]
        self._searches: list[Select] = []

    def in_rows(self, table: History, rows: Table) -> None:
        self._search(table, rows.c[FAULT], self._key_text(rows), rows.c[FAULT].is_not(None))

    def between_rows(self, table: History, rows: Table) -> None:
        """If any two of a key's periods overlap, so do two that follow each other."""
        c = rows.c
        fault = sa.case((c[NEXT] == c[FROM], Fault.DUPLICATE.value), else_=Fault.OVERLAP.value)
        overlaps = sa.and_(c[FAULT].is_(None), c[NEXT].is_not(None), ends_after(c[TO], c[NEXT]))
        self._search(table, fault, self._key_text(rows), overlaps)

    def if_empty(self, table: History) -> None:
        found = counted(any_row(table.relation.sql))
        self._search(table, Fault.EMPTY.value, None, found == 0)

    def if_overtaken(self, later_loads: Select) -> None:
        self._search(self._layout.target, Fault.OVERTAKEN.value, None, counted(later_loads) > 0)

    def find(self, plan: Plan) -> Table:
        title = "Check: look for faults. If there is one, nothing is merged or written"
        return plan.create_from_query("faults", title, sa.union_all(*self._searches))

    def describe(self, samples: Sequence[Row]) -> str:
        fields, groups = list(self._layout.target.columns), defaultdict(list)
        for row in samples:
            position, fault = divmod(int(row[FAULT]), _PER_COLUMN)
            groups[int(row["dq_table"]), Fault(fault), position].append(row)
        # Keys that the target's type has made one only look like duplicates.
        blurred = {n for n, fault, position in groups if fault is Fault.ALTERED and fields[position].is_key}
        sentences = (
            self._sentence(self._tables[n], fault, fields[position], rows)
            for (n, fault, position), rows in sorted(groups.items())
            if not (n in blurred and fault in (Fault.DUPLICATE, Fault.OVERLAP))
        )
        return " ".join([*sentences, "Nothing was written."])

    def _sentence(self, table: History, fault: Fault, field: Field, rows: Sequence[Row]) -> str:
        if fault is Fault.EMPTY:
            return f"The source {table.relation.name} is empty. If that is intended, set `allow_empty`."
        names = ", ".join(column.name for column in table.key.values())
        keys = "; ".join(sorted(row["dq_key"] for row in rows))
        more = int(rows[0]["dq_count"]) - len(rows)
        others = f" and {more:,} more" if more else ""
        stored = self._layout.target.columns[field].type
        words = _WORDS[fault].format(column=table.columns[field].name, type=stored.native or stored.kind)
        sentence = f"{table.relation.name} has {words}, for the key ({names}) = {keys}{others}."
        if fault is Fault.OVERLAP and table.period and table.period.is_inclusive:
            return f"{sentence} If its rows end where the next ones start, set its `end_inclusive` to false."
        return sentence

    def _search(self, table: History, fault: Expr | int, key: Expr | None, condition: Expr) -> None:
        number = cast(self._tables.index(table), INTEGER).label("dq_table")
        columns = (number, cast(fault, INTEGER).label(FAULT), cast(key, TEXT).label("dq_key"))
        self._searches.append(sa.select(*columns).where(condition))

    def _key_text(self, rows: Table) -> Expr:
        """For the message only."""
        parts: list[Expr | str] = []
        for field in self._layout.target.key:
            parts += [", ", sa.func.coalesce(text.left(text.as_text(rows.c[field.alias], field.type), 100), "NULL")]
        return text.concat("(", *parts[1:], ")")


def samples(faults: Table) -> Select:
    """A few keys for each table and fault, with the number of keys that have it."""
    keys = sa.select(faults).distinct().subquery("dq_keys")
    kind = [keys.c.dq_table, keys.c[FAULT]]
    ranked = sa.select(
        keys,
        cast(sa.func.count().over(partition_by=kind), INTEGER).label("dq_count"),
        sa.func.row_number().over(partition_by=kind, order_by=keys.c.dq_key).label("dq_rank"),
    ).subquery("dq_ranked")
    return sa.select(*list(ranked.c)[:-1]).where(ranked.c.dq_rank <= _SAMPLES)
