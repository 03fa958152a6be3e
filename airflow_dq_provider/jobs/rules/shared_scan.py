"""One SELECT that gives many aggregates of a table, each by its own groups."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.sql.expressions import Expr, Select, cast, count_rows, flag, total
from airflow_dq_provider.sql.functions.comparisons import skipping_others
from airflow_dq_provider.sql.names import exact
from airflow_dq_provider.sql.plan import count_of
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import INTEGER


@dataclass
class Slot:
    """One reader's part of the scan."""

    #: Counts its rows.
    rows: Expr
    aggregates: Sequence[Expr]
    by: Sequence[str]
    #: Once the scan has run: its number of rows and its aggregates, by group. A group without rows is left out.
    found: dict[tuple[Any, ...], tuple[Any, ...]] = field(default_factory=dict)

    @property
    def whole(self) -> tuple[Any, ...]:
        return self.found[()]


class SharedScan:
    def __init__(self, engine: Engine, relation: Relation, rows: Expr, beyond: Expr | None = None) -> None:
        self.engine = engine
        self.slots: list[Slot] = []
        self._relation = relation
        self._rows = rows
        self._columns: dict[str, Expr] = {}
        #: More rows, of which only the values that were asked for `everywhere` are read.
        self._beyond = beyond
        self._everywhere: set[str] = set()

    @property
    def is_full(self) -> bool:
        capabilities = self.engine.dialect.capabilities
        items = sum(len(slot.aggregates) + 1 for slot in self.slots) + len(self._columns) + len(self._relation.columns)
        return bool(self.slots) and (
            len(self.slots) > capabilities.rules_per_scan or items > capabilities.select_items - 50
        )

    def column(self, value: Expr, everywhere: bool = False) -> Expr:
        """A value that is worked out once for each row, however many aggregates read it."""
        sql = self.engine.dialect.render(value)
        self._everywhere |= {sql} if everywhere else set()
        return sa.column(self._columns.setdefault(sql, value.label(f"dq_v{len(self._columns)}")).name)

    def marks(self, condition: Expr, everywhere: bool = False) -> Expr:
        """The condition, for use inside an aggregate."""
        return self.column(flag(condition), everywhere) == 1

    def add(
        self, among: Expr | None, aggregates: Sequence[Expr] = (), by: Sequence[Expr] = (), hint: Expr | None = None
    ) -> Slot:
        """`among` reads the scan's columns, and says which rows count. The aggregates must apply it themselves.

        A `hint` is a quicker test, which is true of all those rows and of few others.
        """
        rows = count_rows() if among is None else total(flag(among))
        if among is not None and hint is not None:
            counted, *aggregates = (
                skipping_others(each, hint) for each in (sa.func.count(sa.case((among, 1))), *aggregates)
            )
            rows = cast(counted, INTEGER)
        self.slots.append(slot := Slot(rows, aggregates, [self.column(value).name for value in by]))
        return slot

    def add_total(self, rows: Expr) -> Slot:
        """Counts rows that the scan need not keep. In the same statement, so that it sees the same data."""
        counted = count_of(self._relation.sql, rows).correlate(None).scalar_subquery()
        self.slots.append(slot := Slot(counted, (), ()))
        return slot

    def query(self) -> Select:
        """Its columns are the keys, their GROUPING flags where there are several sets, and each slot's."""
        table = self._relation.sql
        inner = sa.select(table, *self._columns.values()).where(self._rows)
        if self._beyond is not None and self._everywhere:
            few = (
                value if sql in self._everywhere else sa.null().label(value.name)
                for sql, value in self._columns.items()
            )
            others = sa.select(*(sa.null().label(column.name) for column in table.c), *few)
            inner = sa.select(sa.union_all(inner, others.select_from(table).where(self._beyond)).subquery("dq_rows"))
        # Under the table's own name, which users' SQL may use.
        source = self.engine.dialect.evaluated_once_by_any_worker(inner, exact(self._relation.name.name))
        keys: list[Expr] = [sa.column(name) for name in self._keys]
        sets = self._sets
        values, wanted = [], []
        for slot in self.slots:
            own = [sa.func.grouping(key) == int(key.name not in slot.by) for key in keys] if len(sets) > 1 else []
            own += [slot.rows > 0] if slot.by else []
            wanted.append(sa.and_(sa.true(), *own))
            # A division in an aggregate must not fail on another slot's groups.
            values += [slot.rows, *(sa.case((sa.and_(*own), value)) if own else value for value in slot.aggregates)]
        flags = [sa.func.grouping(key) for key in keys] if len(sets) > 1 else []
        labelled = (value.label(f"dq_a{n}") for n, value in enumerate([*keys, *flags, *values]))
        query = sa.select(*labelled).select_from(source)
        if len(sets) > 1:
            query = query.group_by(sa.func.grouping_sets(*(sa.tuple_(*map(sa.column, names)) for names in sets)))
        return query.group_by(*(keys if len(sets) == 1 else ())).having(sa.or_(*wanted)) if keys else query

    def run(self, most_groups: int | None = None) -> None:
        """Past `most_groups` it stops early, and some slot then has more than that."""
        if not self.slots:
            return
        query, keys = self.query(), self._keys
        if keys and most_groups:
            query = query.limit(len(self.slots) * most_groups + 1)
        has_flags = len(self._sets) > 1
        for row in self.engine.execute(query).rows:
            values = dict(zip(keys, row, strict=False))
            grouped = {key for n, key in enumerate(keys) if not (has_flags and row[len(keys) + n])}
            position = len(keys) * (1 + has_flags)
            for slot in self.slots:
                rows, *found = row[position : (position := position + 1 + len(slot.aggregates))]
                if grouped == set(slot.by) and (rows or not slot.by):
                    slot.found[tuple(values[key] for key in slot.by)] = (int(rows), *found)

    @property
    def _keys(self) -> list[str]:
        return sorted({name for slot in self.slots for name in slot.by})

    @property
    def _sets(self) -> list[tuple[str, ...]]:
        return sorted({tuple(sorted(set(slot.by))) for slot in self.slots})
