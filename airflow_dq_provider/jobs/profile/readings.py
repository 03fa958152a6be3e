"""How a column of each type is grouped, and turned into a number to take statistics of.

Values of many columns end up in one work table. Its *lanes* hold their numbers, one lane for each numeric type:
integers, booleans, lengths, dates and times all share the lane of 64-bit integers.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.engines.base.catalog import DistinctEstimate
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.functions import dates, statistics, text
from airflow_dq_provider.sql.functions.statistics import SpecialValue
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import DATED, DOCUMENT, FLOAT, INTEGER, TEXT, ColumnType, Kind

TEMPORAL = DATED | {Kind.TIME}
BY_LENGTH = frozenset({Kind.TEXT, Kind.BYTES, Kind.ARRAY})
#: Top values are cut to this many characters.
LABEL_LENGTH = 100
#: With room for a blank guard, and for a character that shows that there was more.
LABEL = ColumnType(Kind.TEXT, length=LABEL_LENGTH + 2)
#: The state of a cell that holds no SpecialValue.
ORDINARY = 0


@dataclass(frozen=True)
class Reading:
    """What is done with a grouped value. Columns with equal readings share their SQL."""

    type: ColumnType
    lane: ColumnType | None

    def number(self, key: Expr, dialect: Dialect) -> Expr:
        assert self.lane
        kind = self.type.kind
        if kind is Kind.TEXT:
            key = text.length(key) - len(dialect.blank_guard)
        elif kind is Kind.BYTES:
            key = text.byte_length(key)
        elif kind in TEMPORAL:
            return dates.ticks(dialect, key, self.type)
        elif dialect.traits(self.type).bits == 32:
            return statistics.widened(key)
        return cast(key, self.lane)


_WHOLE = Reading(INTEGER, INTEGER)
_AS_TEXT = Reading(DOCUMENT, None)
_PRESENCE = Reading(INTEGER, None)


@dataclass(frozen=True, eq=False)
class Subject:
    """A column, and the expressions that its rows are grouped by."""

    column: Column
    keys: Mapping[Reading, Expr]
    estimate: DistinctEstimate | None = None

    @classmethod
    def full(cls, column: Column, value: Expr, dialect: Dialect) -> Self:
        return cls(column, _keys(value, column.type, dialect))

    @classmethod
    def counts_only(cls, column: Column, value: Expr) -> Self:
        return cls(column, _presence(value))

    def apart_from_lengths(self, dialect: Dialect) -> tuple[Self, Self]:
        """A text or bytes without numbers, and its lengths as a subject of their own."""
        [(reading, key)] = self.keys.items()
        values, lengths = {replace(reading, lane=None): key}, {_WHOLE: reading.number(key, dialect)}
        return replace(self, keys=values), replace(self, keys=lengths, estimate=None)

    @property
    def lane(self) -> ColumnType | None:
        return next((reading.lane for reading in self.keys if reading.lane), None)

    @property
    def tells_values_apart(self) -> bool:
        return _PRESENCE not in self.keys

    @property
    def has_top_values(self) -> bool:
        return self.tells_values_apart and self.column.type.kind not in (Kind.BYTES, Kind.OPAQUE)


def lanes_of(subjects: Iterable[Subject]) -> list[ColumnType]:
    return list(dict.fromkeys(subject.lane for subject in subjects if subject.lane))


def _keys(value: Expr, type_: ColumnType, dialect: Dialect) -> dict[Reading, Expr]:
    match type_.kind:
        case Kind.INTEGER:
            return {Reading(type_, type_) if dialect.traits(type_).bits > 64 else _WHOLE: value}
        case Kind.DECIMAL:
            return {Reading(_decimal_lane(type_), _decimal_lane(type_)): value}
        case Kind.FLOAT:
            return {Reading(type_ if dialect.traits(type_).bits == 32 else FLOAT, FLOAT): value}
        case Kind.BOOLEAN:
            return {_WHOLE: sa.case((value == sa.literal(True), 1), (value == sa.literal(False), 0))}
        case Kind.TEXT:
            return {Reading(DOCUMENT, INTEGER): text.comparable(value, type_)}
        case Kind.BYTES:
            return {Reading(ColumnType(Kind.BYTES), INTEGER): value}
        case Kind.OTHER | Kind.ARRAY | Kind.OPAQUE:
            keys = _presence(value)
            if type_.kind is Kind.OTHER or dialect.capabilities.renders_documents:
                keys = {_AS_TEXT: text.comparable(text.as_text(value, type_), TEXT)}
            return keys | ({_WHOLE: statistics.array_length(value)} if type_.kind is Kind.ARRAY else {})
        case _:
            return {Reading(type_, INTEGER): value}


def _presence(value: Expr) -> dict[Reading, Expr]:
    return {_PRESENCE: sa.case((value.is_not(None), 1))}


def _decimal_lane(type_: ColumnType) -> ColumnType:
    """Decimals of the same scale share a lane. Those of up to 18 digits get a quicker one."""
    precision, scale = type_.precision, type_.scale or 0
    if precision and 0 <= scale <= precision <= 38:
        return ColumnType(Kind.DECIMAL, precision=18 if precision <= 18 else 38, scale=scale)
    # PostgreSQL's numeric(2, -3) and numeric(2, 5) hold values that their precision does not describe.
    return type_ if precision and 0 <= scale <= precision else ColumnType(Kind.DECIMAL, type_.native)


@dataclass(frozen=True)
class Cell:
    """A value as the statistics see it."""

    #: ORDINARY or a SpecialValue.
    state: Expr
    #: The start of a value that has no number, or more to it than its number.
    label: Expr
    #: At most one is not NULL, and only for an ordinary value.
    numbers: Mapping[ColumnType, Expr]

    @classmethod
    def of(cls, keys: Mapping[Reading, Expr], dialect: Dialect) -> Self:
        """From the keys of one column, or of many of which all but one column's are NULL."""
        states = [(sa.and_(*(key.is_(None) for key in keys.values())), int(SpecialValue.NULL))]
        numbers: dict[ColumnType, list[Expr]] = {}
        for reading, key in keys.items():
            possible = dialect.capabilities.special_values.get(reading.type.kind, ())
            special = {value: statistics.SPECIAL_VALUE_TESTS[value](key) for value in possible}
            states += [(test, int(value)) for value, test in special.items()]
            if reading.lane:
                number = reading.number(key, dialect)
                ordinary = sa.case((sa.not_(sa.or_(*special.values())), number)) if special else number
                numbers.setdefault(reading.lane, []).append(ordinary)
        texts = [key for reading, key in keys.items() if reading.type.kind is Kind.TEXT]
        label = cast(text.left(first_of(texts), LABEL.length) if texts else sa.null(), LABEL)
        return cls(sa.case(*states, else_=ORDINARY), label, {lane: first_of(n) for lane, n in numbers.items()})

    def in_lanes(self, lanes: Iterable[ColumnType]) -> Self:
        return replace(self, numbers={lane: self.numbers.get(lane, cast(sa.null(), lane)) for lane in lanes})

    def labelled(self, prefix: str = "dq_") -> list[Expr]:
        """For a select list. `within` finds them again."""
        numbers = (number.label(f"{prefix}n{i}") for i, number in enumerate(self.numbers.values()))
        return [self.state.label(f"{prefix}state"), self.label.label(f"{prefix}label"), *numbers]

    @classmethod
    def within(cls, source: sa.FromClause, lanes: Iterable[ColumnType], prefix: str = "dq_") -> Self:
        return cls(source.c[f"{prefix}state"], source.c[f"{prefix}label"], cls.numbers_within(source, lanes, prefix))

    @staticmethod
    def numbers_within(
        source: sa.FromClause, lanes: Iterable[ColumnType], prefix: str = "dq_"
    ) -> dict[ColumnType, Expr]:
        return {lane: source.c[f"{prefix}n{i}"] for i, lane in enumerate(lanes)}


def first_of(values: Sequence[Expr]) -> Expr:
    return sa.func.coalesce(*values) if len(values) > 1 else values[0]


def read_label(label: str, dialect: Dialect) -> str:
    whole = label.removesuffix(dialect.blank_guard)
    return whole if len(whole) <= LABEL_LENGTH else whole[:LABEL_LENGTH] + "…"
