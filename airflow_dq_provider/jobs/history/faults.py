"""Step 2, check: what a merge must refuse. It looks inside the merge's transaction, at the very rows that it merges."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum, auto

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import BadSql, ConfigError, Conflict
from airflow_dq_provider.jobs.diagnosis import Failure, bisect
from airflow_dq_provider.jobs.history.tables import BoundMerge, Field, HistoryTable
from airflow_dq_provider.jobs.history.work import FAULT, Normalised, WorkRows, counted, ends_after
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, flag, total
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.conversions import is_altered, is_too_long
from airflow_dq_provider.sql.plan import Plan, any_row, count_of
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import INTEGER, NAME, TEXT, Kind

_SAMPLES = 5
#: A fault in a column has that column's position in its hundreds.
_PER_COLUMN = 100
_BACKWARDS, _LOSSY_CAST = "dq_backwards", "dq_misfit"


class Fault(IntEnum):
    """A reason to refuse a merge."""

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


_WORDS = {
    Fault.NULL_KEY: "a NULL in its key",
    Fault.NULL_START: "a NULL start",
    Fault.BACKWARDS: "an end before its start",
    Fault.TOO_LATE: "dates that are not open and reach the target's `open_end`",
    Fault.TOO_LONG: "a text in {column!r} that is too long for the target's {type}",
    Fault.ALTERED: "a value in {column!r} that would be rounded, cut or reformatted as the target's {type}",
    Fault.DUPLICATE: "duplicate rows",
    Fault.OVERLAP: "overlapping periods",
}


# Faults of one row


@dataclass(frozen=True)
class _LossyCast:
    """A column whose type differs from the target's, so that the target may not hold its values as they are."""

    field: Field
    #: True on the rows where it does not.
    loses: Expr
    fault: Fault


def evidence(merge: BoundMerge, table: HistoryTable) -> dict[str, Expr]:
    """The tests that need a row's stored values, as columns to select beside the converted ones for `row_fault`."""
    columns = {}
    if periods := [period for period in (table.period, table.system_period) if period and period.end]:
        columns[_BACKWARDS] = flag(sa.or_(*(period.is_backwards() for period in periods)))
    if casts := list(_lossy_casts(merge, table)):
        fields = list(merge.target.columns)
        codes = ((lossy.loses, fields.index(lossy.field) * _PER_COLUMN + lossy.fault.value) for lossy in casts)
        columns[_LOSSY_CAST] = sa.case(*codes)
    return columns


def row_fault(merge: BoundMerge, table: HistoryTable, rows: WorkRows) -> Expr:
    """The first fault of a converted row, or NULL."""
    target = merge.target
    periods = [(target.period, rows.start, rows.end)]
    if table.system_period:
        periods.append((target.system_period, rows.system_start, rows.system_end))
    tests = [
        (sa.or_(*(column.is_(None) for column in rows.key)), Fault.NULL_KEY),
        (sa.or_(*(start.is_(None) for _, start, _ in periods)), Fault.NULL_START),
    ]
    if rows.has(_BACKWARDS):
        tests.append((rows.sql.c[_BACKWARDS] == 1, Fault.BACKWARDS))
    if table is not target:
        tests += [(stored.cannot_hold(start, end), Fault.TOO_LATE) for stored, start, end in periods if stored]
    return sa.case(*((test, fault.value) for test, fault in tests), else_=rows.sql.c.get(_LOSSY_CAST))


def _lossy_casts(merge: BoundMerge, table: HistoryTable) -> Iterator[_LossyCast]:
    for field, column in table.columns.items():
        value, stored = table.relation[column], merge.target.columns[field]
        if column.type == stored.type:
            continue
        if stored.type.kind is not Kind.TEXT:
            # Verbatim for a key, because 01 and 1 are different keys.
            altered = is_altered(
                merge.engine.dialect, value, column.type, table.read(field), stored.type, field.is_key, field.zones
            )
            yield _LossyCast(field, altered, Fault.ALTERED)
        elif _may_be_longer(column, stored):
            # Translating a very long text cuts it, so that one is measured as it is stored.
            as_stored = merge.engine.dialect.traits(column.type).is_narrow and not (
                column.type.padded or field.is_padded
            )
            yield _LossyCast(
                field,
                is_too_long(value if as_stored else table.read(field, verbatim=True), stored.type),
                Fault.TOO_LONG,
            )


def _may_be_longer(column: Column, stored: Column) -> bool:
    length, room = column.type.length, stored.type.length
    return bool(room and (length is None or length > room or stored.type.counts_bytes))


@contextmanager
def naming_failures(merge: BoundMerge) -> Iterator[None]:
    """Name the `where` that fails, or the column of a value that cannot be cast at all. The engine names neither."""
    try:
        yield
    except BadSql:
        for source in merge.sources:
            _refuse_failing_filter(merge, source)
            _refuse_failing_cast(merge, source)
        raise


def _refuse_failing_filter(merge: BoundMerge, source: HistoryTable) -> None:
    try:
        if source.where is not None:
            merge.engine.execute(count_of(source.relation.sql, source.where))
    except BadSql as error:
        raise ConfigError(f"The `where` of {source.name} fails: {error}. Nothing was written.") from error


def _refuse_failing_cast(merge: BoundMerge, source: HistoryTable) -> None:
    def attempt(casts: Sequence[_LossyCast]) -> None:
        # The values are counted too, so that a cast is made even where its test is a constant.
        values = (sa.func.count(source.read(lossy.field)) for lossy in casts)
        merge.engine.execute(sa.select(*values, *(total(flag(lossy.loses)) for lossy in casts)).where(source.filter))

    for outcome in bisect(list(_lossy_casts(merge, source)), attempt, errors=(BadSql,)):
        if isinstance(outcome, Failure):
            field = outcome.item.field
            raise ConfigError(
                f"The column {source.columns[field].name!r} of {source.name} has a value that the target's "
                f"{merge.engine.dialect.column_type(field.type)} cannot hold: {outcome.error}. Nothing was written."
            ) from outcome.error


# The search


def find(plan: Plan, merge: BoundMerge, tables: Sequence[Normalised], later_loads: Select | None) -> Table:
    """Add the work table of faults. `later_loads` has a row if another run wrote after this one was planned."""
    searches = [search for table in tables for search in _bad_rows(merge, table)]
    if merge.spec.mode != "create" and not merge.spec.allow_empty:
        for source in merge.sources:
            is_empty = (
                counted(any_row(source.relation.sql, source.filter if _needs_a_match(merge, source) else sa.true()))
                == 0
            )
            searches.append(_entry(merge, source, Fault.EMPTY.value).where(is_empty))
    if later_loads is not None:
        searches.append(_entry(merge, merge.target, Fault.OVERTAKEN.value).where(counted(later_loads) > 0))
    title = "Check: look for faults. If there is one, nothing is merged or written"
    return plan.create_from_query("faults", title, sa.union_all(*searches))


def _needs_a_match(merge: BoundMerge, source: HistoryTable) -> bool:
    """Whether the source counts as empty if no row meets its `where`. A delta may bring nothing but deletes."""
    return source.where is not None and not (source.keeps_absent_keys and merge.spec.mode == "extend")


def _bad_rows(merge: BoundMerge, normalised: Normalised) -> list[Select]:
    table, rows, all_rows = normalised.table, normalised.neighbours or normalised.rows, normalised.rows
    # If any two of a key's periods overlap, so do two that follow each other.
    overlaps = sa.and_(rows.fault.is_(None), rows.next_start.is_not(None), ends_after(rows.end, rows.next_start))
    overlap = sa.case((rows.next_start == rows.start, Fault.DUPLICATE.value), else_=Fault.OVERLAP.value)
    return [
        _entry(merge, table, all_rows.fault, _shown_key(all_rows)).where(all_rows.fault.is_not(None)),
        _entry(merge, table, overlap, _shown_key(rows)).where(overlaps),
    ]


def _entry(merge: BoundMerge, table: HistoryTable, fault: Expr | int, key: Expr | None = None) -> Select:
    number = cast(_tables(merge).index(table), INTEGER)
    return sa.select(number.label("dq_table"), cast(fault, INTEGER).label(FAULT), cast(key, TEXT).label("dq_key"))


def _tables(merge: BoundMerge) -> list[HistoryTable]:
    return [*merge.sources, merge.target]


def _shown_key(rows: WorkRows) -> Expr:
    """The key as text, for the message only."""
    parts: list[Expr | str] = []
    for field in rows.merge.target.key:
        render = text.exact_text if field.type.collation else text.as_text
        shown = cast(text.left(render(rows[field], field.type), 100), NAME)
        parts += [", ", sa.func.coalesce(shown, "NULL")]
    return text.concat("(", *parts[1:], ")")


# The refusal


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


def raise_if_any(merge: BoundMerge, result: Sequence[Row]) -> None:
    """Raise if the plan's result holds any of the `samples`."""
    found = [row for row in result if row[FAULT] is not None]
    if any(row[FAULT] == Fault.OVERTAKEN for row in found):
        raise Conflict("another run has just written to the target")
    if found:
        raise ConfigError(" ".join([*_sentences(merge, found), "Nothing was written."]))


def _sentences(merge: BoundMerge, found: Sequence[Row]) -> Iterator[str]:
    fields, groups = list(merge.target.columns), defaultdict(list)
    for row in found:
        position, fault = divmod(int(row[FAULT]), _PER_COLUMN)
        groups[int(row["dq_table"]), Fault(fault), position].append(row)
    # Keys that the target's type has made one only look like duplicates.
    blurred = {number for number, fault, position in groups if fault is Fault.ALTERED and fields[position].is_key}
    for (number, fault, position), rows in sorted(groups.items()):
        if not (number in blurred and fault in (Fault.DUPLICATE, Fault.OVERLAP)):
            yield _sentence(merge, _tables(merge)[number], fault, fields[position], rows)


def _sentence(merge: BoundMerge, table: HistoryTable, fault: Fault, field: Field, rows: Sequence[Row]) -> str:
    if fault is Fault.EMPTY:
        filtered = " under its `where`" if _needs_a_match(merge, table) else ""
        return f"The source {table.name} is empty{filtered}. If that is intended, set `allow_empty`."
    names = ", ".join(column.name for column in table.key.values())
    keys = "; ".join(sorted(row["dq_key"] for row in rows))
    more = int(rows[0]["dq_count"]) - len(rows)
    others = f" and {more:,} more" if more else ""
    stored = merge.target.columns[field].type
    words = _WORDS[fault].format(column=table.columns[field].name, type=stored.native or stored.kind)
    sentence = f"{table.name} has {words}, for the key ({names}) = {keys}{others}."
    if fault in (Fault.OVERLAP, Fault.DUPLICATE) and table.period and table.period.start.day_zone:
        return f"{sentence} With its `granularity`, it can have one row for a key and day."
    if fault is Fault.OVERLAP and table.period and table.period.is_inclusive:
        return f"{sentence} If its rows end where the next ones start, set its `end_inclusive` to false."
    return sentence
