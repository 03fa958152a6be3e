"""What the steps of a merge hand to each other: rows in one common form, and the plan that they add to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.history.tables import BoundMerge, Field, HistoryTable
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast, count_rows, exists, flag
from airflow_dq_provider.sql.functions.comparisons import unchanged
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import INTEGER

# The labels for a query that makes these columns. To read one, use the attribute of `WorkRows`.
START, END = "dq_from", "dq_to"
SYSTEM_START, SYSTEM_END = "dq_since", "dq_until"
NEXT_START = "dq_next"
FAULT = "dq_fault"
APART = "dq_apart"
NUMBER = "dq_number"
LINE = "dq_line"


@dataclass(frozen=True, eq=False)
class WorkRows:
    """A work table or subquery, with its columns by their meaning. Each has only the columns that it needs.

    Periods are half-open, and an open end is NULL.
    """

    sql: sa.FromClause
    merge: BoundMerge

    def __getitem__(self, field: Field) -> Expr:
        return self.sql.c[field.alias]

    def has(self, label: str) -> bool:
        return label in self.sql.c

    def columns(self, *labels: str) -> list[Expr]:
        """Those of these that the rows have."""
        return [self.sql.c[label] for label in labels if self.has(label)]

    @property
    def identity(self) -> list[Expr]:
        """What tells one row of a target from another."""
        return [*self.key, *self.columns(START, SYSTEM_START)]

    @property
    def key(self) -> list[Expr]:
        """Empty for rows that apply to every key, such as a table's load days."""
        return [self[field] for field in self.merge.target.key if self.has(field.alias)]

    @property
    def timeline(self) -> list[Expr]:
        """The columns that tell one sequence of periods from another: the key, and the line if a key has several."""
        return [*self.key, *self.columns(LINE)]

    @property
    def fields(self) -> list[Field]:
        """The target's attributes that these rows have."""
        return [field for field in self.merge.target.attributes if self.has(field.alias)]

    @property
    def attributes(self) -> list[Expr]:
        return [self[field] for field in self.fields]

    @property
    def start(self) -> Expr:
        return self.sql.c[START]

    @property
    def end(self) -> Expr:
        return self.sql.c[END]

    @property
    def system_start(self) -> Expr:
        return self.sql.c[SYSTEM_START]

    @property
    def system_end(self) -> Expr:
        return self.sql.c[SYSTEM_END]

    @property
    def next_start(self) -> Expr:
        """The start of the timeline's next row."""
        return self.sql.c[NEXT_START]

    @property
    def fault(self) -> Expr:
        """What is wrong with the row on its own, or NULL."""
        return self.sql.c[FAULT]

    @property
    def number(self) -> Expr:
        """The row's place among those of its key."""
        return self.sql.c[NUMBER]

    @property
    def apart(self) -> Expr:
        """1 if the row is not to be coalesced with the one before it, however equal they are."""
        return self.sql.c[APART]

    @property
    def is_present(self) -> Expr:
        """Whether an outer join found one of these rows."""
        return self.start.is_not(None)

    def same_key(self, other: "WorkRows") -> Expr:
        return self._equal(self.key, other)

    def same_timeline(self, other: "WorkRows") -> Expr:
        return self._equal(self.timeline, other)

    def same_key_and_start(self, other: "WorkRows") -> Expr:
        return self._equal([*self.key, self.start], other)

    def is_row(self, other: "WorkRows", number: Expr) -> Expr:
        """Whether this is the row of that number, among those of the other's key."""
        return sa.and_(self.same_key(other), self.number == number)

    def same_identity(self, other: "WorkRows") -> Expr:
        return self._equal(self.identity, other)

    def matches(self, other: "WorkRows", *, with_end: bool, tracked_only: bool = False) -> Expr:
        """1 if the outer-joined `other` row is present and has the same attributes, else 0."""
        same_end = [unchanged(self.end, other.end)] if with_end else []
        fields = (field for field in other.fields if field.is_tracked or not tracked_only)
        same_values = (field.is_same(self[field], other[field]) for field in fields)
        return flag(sa.and_(other.is_present, *same_end, *same_values))

    def aliased(self, alias: str) -> "WorkRows":
        return WorkRows(sa.select(self.sql).subquery(alias), self.merge)

    def earliest_start(self, alias: str) -> "WorkRows":
        """One row for each key, or one in all if the rows have no key."""
        query = sa.select(*self.key, sa.func.min(self.start).label(START)).group_by(*self.key)
        return WorkRows(query.subquery(alias), self.merge)

    def _equal(self, columns: Iterable[Expr], other: "WorkRows") -> Expr:
        shared = (column for column in columns if other.has(column.name))
        return sa.and_(sa.true(), *(column == other.sql.c[column.name] for column in shared))


@dataclass(frozen=True, eq=False)
class Normalised:
    """A source or the target, read into the common form."""

    table: HistoryTable
    rows: WorkRows
    #: Of a snapshot: a period for each load, per key if it keeps absent keys.
    load_days: WorkRows | None
    #: Of a current source that keeps absent keys: those that its `where` leaves out, and so ends.
    filtered_keys: WorkRows | None = None
    #: Where overlaps are sought, if `rows` are of several beliefs and so have no `next_start`.
    neighbours: WorkRows | None = None


@dataclass(frozen=True)
class CheckedPlan:
    """A merge's plan from the search for faults on. A plan cannot stop halfway, so later steps ask `is_sound`."""

    plan: Plan
    merge: BoundMerge
    faults: Table
    #: Work out what would be written, and change nothing.
    dry_run: bool

    @property
    def is_sound(self) -> Expr:
        """True unless a fault was found. It guards the writes, and keeps duplicates from multiplying in joins."""
        return ~exists(self.faults)

    def create_from_query(self, name: str, title: str, query: Query) -> WorkRows:
        """Add a work table. Its name is numbered, because a step may be taken twice."""
        table = self.plan.create_from_query(f"{name}{len(self.plan.steps)}", title, query, self.merge.key_aliases)
        return WorkRows(table, self.merge)

    def dml(
        self,
        title: str,
        statement: sa.ClauseElement | str,
        only_if: Select | None = None,
        planned: Select | None = None,
    ) -> None:
        if not self.dry_run:
            self.plan.dml(title, statement, only_if, planned)


def labelled(values: Mapping[str, Expr]) -> list[Expr]:
    return [value.label(name) for name, value in values.items()]


def all_of(conditions: Iterable[Expr]) -> Expr:
    """1 or 0. Not every engine has a TRUE to stand for no conditions."""
    tests = list(conditions)
    return flag(sa.and_(*tests)) if tests else sa.literal(1)


def any_value(values: Mapping[Field, Expr]) -> Expr:
    return sa.or_(sa.false(), *(field.has_value(value) for field, value in values.items()))


def ends_after(end: Expr, instant: Expr) -> Expr:
    return sa.or_(end.is_(None), end > instant)


def covers(start: Expr, end: Expr, instant: Expr) -> Expr:
    return sa.and_(start <= instant, ends_after(end, instant))


def following(value: Expr, group: Sequence[Expr], *order: Expr) -> Expr:
    """The value in the group's next row."""
    return sa.func.lead(value).over(partition_by=list(group) or None, order_by=list(order))


def numbered(group: Sequence[Expr], *order: Expr) -> Expr:
    return cast(sa.func.row_number().over(partition_by=list(group), order_by=list(order)), INTEGER)


def distinct(parts: Sequence[Select], alias: str) -> Select:
    return sa.select(sa.union_all(*parts).subquery(alias)).distinct()


def all_keys(*tables: WorkRows) -> WorkRows:
    """Each key that one of the tables has, once."""
    keys = distinct([sa.select(*rows.key) for rows in tables], "dq_all")
    return WorkRows(keys.subquery("dq_keys"), tables[0].merge)


def counted(query: Select, alias: str = "dq_tally") -> Expr:
    """The number of the query's rows, as the column of a table with one row."""
    tally = sa.select(count_rows().label("dq_count")).select_from(query.subquery("dq_counted"))
    return tally.subquery(alias).c.dq_count
