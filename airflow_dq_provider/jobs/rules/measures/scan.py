"""Turns table rules into aggregates, and reads them in scans that they share."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlalchemy.sql.visitors import replacement_traverse

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.diagnosis import blame_first_failure, blamed_on
from airflow_dq_provider.jobs.rules.measures.model import MOST_GROUPS, Subject
from airflow_dq_provider.jobs.rules.shared_scan import SharedScan, Slot
from airflow_dq_provider.jobs.rules.window import Window
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, Rendered, flag
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.sql.functions.text import as_text, exact_text
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import DATED, Kind


@dataclass(frozen=True)
class Aggregate:
    """A table rule with its SQL for one table."""

    rule: Rule
    where: Fragment | None
    groups: Sequence[Column]
    #: Of a metric.
    sql: Fragment | None = None
    #: Of freshness: its column, and whether a value is not past the run's time.
    column: Column | None = None
    is_past: Expr | None = None


@dataclass(frozen=True)
class Readings:
    #: By rule id, then by bucket and group. A number, or for freshness the text of the newest value.
    values: Mapping[str, Mapping[tuple[Any, str | None], Any]]
    extras: Mapping[Any, tuple[Any, ...]]


def measured_window(window: Window) -> Window:
    """Where a window splits days: the days that end inside it or, where none does, the day so far.

    It has no row without a time, which would make every empty load look filled.
    """
    if window.is_bounded and window.columns.time and window.columns.time.nullable:
        window = replace(window, takes_null_times=False)
    if not (window.splits_days and window.end):
        return window
    zones = window.zones
    start, end = window.start and zones.instant(zones.day(window.start)), zones.instant(zones.day(window.end))
    if start and end <= start:
        return replace(window, start=start, end=zones.instant(zones.day(start) + timedelta(days=1)), is_day_so_far=True)
    return replace(window, start=start, end=end)


def group_label(texts: Sequence[str | None]) -> str:
    """A group's values as one text. One that could be misread is quoted."""

    def shown(text: str | None) -> str:
        is_plain = text is None or not (text == "NULL" or text.startswith('"') or (len(texts) > 1 and ", " in text))
        return ("NULL" if text is None else text) if is_plain else '"' + str(text).replace('"', '""') + '"'

    return ", ".join(map(shown, texts))


def bind_aggregate(rule: Rule, relation: Relation, engine: Engine) -> Aggregate:
    with blamed_on(f"Rule {rule.id!r}"):
        where, sql = (fragments.expression(text, engine.dialect) if text else None for text in (rule.where, rule.sql))
        groups = [relation.column(name) for name in rule.group_by or ()]
        if unfit := next((each for each in groups if each.type.kind in (Kind.OPAQUE, Kind.ARRAY)), None):
            raise ConfigError(f"The column {unfit.name!r} is {unfit.type.native}, which cannot be grouped by.")
        column = relation.column(str(rule.column)) if rule.check == "freshness" else None
        if column and column.type.kind not in DATED:
            raise ConfigError(f"The column {column.name!r} is {column.type.native}, not a date or a timestamp.")
    return Aggregate(rule, where, groups, sql, column)


def try_aggregates(
    engine: Engine, relation: Relation, aggregates: Sequence[Aggregate], rows: Expr | None = None
) -> None:
    """Raise for the first that does not compile or, given `rows`, that fails on them."""

    def attempt(batch: Sequence[Aggregate]) -> None:
        scans = Scans(engine, relation, sa.literal(1) == 0 if rows is None else rows)
        for aggregate in batch:
            # In a group, so that no division meets the zero of an empty table.
            scans.add(aggregate, None, bucket=sa.literal(0) + 0 if rows is None else None)
        with engine.compiling() if rows is None else nullcontext():
            scans.run()

    blame_first_failure(aggregates, attempt, lambda aggregate: f"Rule {aggregate.rule.id!r}")


class Scans:
    """One scan for all that can share it, and one for each filter of the aggregates that cannot."""

    def __init__(self, engine: Engine, relation: Relation, rows: Expr, beyond: Expr | None = None) -> None:
        """Only freshness reads the rows `beyond`."""
        self._engine, self._relation, self._rows, self._beyond = engine, relation, rows, beyond
        self._scans: dict[str, list[SharedScan]] = defaultdict(list)
        self._slots: list[tuple[Aggregate, Slot, bool]] = []

    def scan(self, narrowed: Expr | None = None) -> SharedScan:
        """One with room, over all the rows or some of them."""
        scans = self._scans["" if narrowed is None else self._engine.dialect.render(narrowed)]
        if not scans or scans[-1].is_full:
            rows, beyond = self._rows, self._beyond
            if narrowed is not None:
                rows, beyond = sa.and_(rows, narrowed), None if beyond is None else sa.and_(beyond, narrowed)
            scans.append(SharedScan(self._engine, self._relation, rows, beyond))
        return scans[-1]

    def add(self, aggregate: Aggregate, rows: Expr | None, bucket: Expr | None = None) -> None:
        """Over those of the scans' rows that meet `rows` and the rule's own filter."""
        dialect, sql, where = self._engine.dialect, aggregate.sql, aggregate.where
        conditions = [each for each in (rows, where.sql if where else None) if each is not None]
        is_apart = (where and where.has_subquery) or (sql and not fragments.filtered_aggregates(sql, "", dialect))
        scan = self.scan(sa.and_(*conditions) if conditions and is_apart else None)
        among, everywhere = None, aggregate.column is not None
        if conditions and not is_apart:
            among = scan.marks(in_turn(*conditions), everywhere)
        values: list[Expr] = []
        if sql:
            text = sql.text if among is None else fragments.filtered_aggregates(sql, dialect.render(among), dialect)
            values.append(Rendered(lambda _: f"({text})"))
        elif column := aggregate.column:
            moment = scan.column(self._relation[column], everywhere)
            counts = [] if aggregate.is_past is None else [scan.marks(aggregate.is_past, everywhere)]
            counts += [] if among is None else [among]
            values.append(as_text(sa.func.max(sa.case((sa.and_(*counts), moment)) if counts else moment), column.type))
        by = [exact_text(self._relation[column], column.type) for column in aggregate.groups]
        for group in by:
            scan.column(group, everywhere)
        self._slots.append(
            (aggregate, scan.add(among, values, by if bucket is None else [bucket, *by]), bucket is not None)
        )

    def run(self, most_groups: int = MOST_GROUPS) -> dict[str, dict[tuple[Any, str | None], Any]]:
        for scan in (scan for scans in self._scans.values() for scan in scans):
            scan.run(most_groups)
            for aggregate, slot, _ in self._slots:
                if len(slot.found) > most_groups:
                    raise ConfigError(
                        f"Rule {aggregate.rule.id!r} has more than {MOST_GROUPS:,} groups, which is the limit. "
                        "Group by fewer values, or narrow it with `where`."
                    )
        return {
            aggregate.rule.id: {
                (key[0] if has_bucket else None, group_label(key[has_bucket:]) if aggregate.groups else None): (
                    found[-1] if aggregate.column else _number(aggregate.rule, found[-1])
                )
                for key, found in slot.found.items()
            }
            for aggregate, slot, has_bucket in self._slots
        }

    def script(self) -> str:
        queries = (scan.query() for scans in self._scans.values() for scan in scans if scan.slots)
        return "".join(f"{self._engine.dialect.render(query)};\n\n" for query in queries)


def read(
    subject: Subject,
    aggregates: Sequence[Aggregate],
    rows: Expr,
    bucket: Expr | None = None,
    extras: Sequence[Expr] = (),
) -> Readings:
    """The aggregates over other rows than the run's own, such as earlier windows. `extras` read the table's columns."""
    rows = sa.and_(rows, subject.where.sql) if subject.where else rows
    scans = Scans(subject.engine, subject.relation, rows)
    detached = [_detached(extra, subject) for extra in extras]
    slot = scans.scan().add(None, detached, [] if bucket is None else [bucket])
    for aggregate in aggregates:
        scans.add(aggregate, None, bucket)
    try:
        values = scans.run(MOST_GROUPS * (1 if bucket is None else 1000))
    except BadSql:
        try_aggregates(subject.engine, subject.relation, aggregates, rows)
        raise
    return Readings(values, {next(iter(key), None): found[1:] for key, found in slot.found.items()})


def _detached(value: Expr, subject: Subject) -> Expr:
    """For the outer query of a scan, where the table's name means the derived table."""
    table = subject.relation.sql

    def unqualified(part: Any, **_: Any) -> Any:
        return sa.column(part.name) if getattr(part, "table", None) is table else None

    detached: Expr = replacement_traverse(value, {}, unqualified)  # type: ignore[call-overload, unused-ignore]
    return detached


def in_turn(first: Expr, second: Expr | None = None) -> Expr:
    """AND, by way of CASE, so that the second is not evaluated on rows that are not the run's business."""
    return first if second is None else sa.case((first, flag(second)), else_=0) == 1


def _number(rule: Rule, value: Any) -> Decimal | None:
    if not isinstance(value, int | float | Decimal | None):
        raise ConfigError(f"Rule {rule.id!r} cannot run: its `sql` gives a {type(value).__name__}, not a number.")
    number = None if value is None else Decimal(repr(value) if isinstance(value, float) else value)
    return None if number is None or number.is_nan() else number
