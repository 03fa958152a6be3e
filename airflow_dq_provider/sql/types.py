"""Column types, classified by the kinds that jobs tell apart."""

from dataclasses import dataclass, field
from enum import StrEnum


class Kind(StrEnum):
    INTEGER = "integer"
    DECIMAL = "decimal"
    FLOAT = "float"
    TEXT = "text"
    BYTES = "bytes"
    BOOLEAN = "boolean"
    DATE = "date"
    TIME = "time"
    TIMESTAMP = "timestamp"
    TIMESTAMPTZ = "timestamptz"
    ARRAY = "array"
    #: Can be compared and grouped, but not calculated with: UUIDs, enumerations, intervals.
    OTHER = "other"
    #: Cannot be compared or grouped: JSON, structs, large objects, geometry.
    OPAQUE = "opaque"


NUMERIC = frozenset({Kind.INTEGER, Kind.DECIMAL, Kind.FLOAT})
DATED = frozenset({Kind.DATE, Kind.TIMESTAMP, Kind.TIMESTAMPTZ})


@dataclass(frozen=True)
class ColumnType:
    kind: Kind
    #: The warehouse's own name for it, fit for DDL and CAST. None leaves the choice to the engine.
    native: str | None = None
    #: The most characters of a text, where there is a limit.
    length: int | None = None
    precision: int | None = None
    scale: int | None = None
    #: CHAR(n): the blanks that fill a value up are not data.
    padded: bool = False
    #: `length` is in bytes.
    counts_bytes: bool = False
    #: Its values are labels, in the order in which they were declared.
    is_enum: bool = field(default=False, repr=False)
    #: For a text column that is to be created: as `Catalog.collation` names it.
    collation: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class TypeTraits:
    """What a native type's kind does not tell. Ask `Dialect.traits`."""

    #: Of a number: 32 for a single-precision float, 128 for an integer that a signed 64-bit one cannot hold.
    bits: int = 64
    #: The digits of a second that a time or timestamp holds.
    second_digits: int = 6
    #: JSON or XML, which keep whatever they are given, though not its layout.
    is_document: bool = False
    #: An array, range or row whose text may hold times, in the session's zone and style.
    holds_times: bool = False
    #: An amount whose text is read by the session's locale.
    is_money: bool = False
    #: Text in a character set that lacks most of Unicode.
    is_narrow: bool = False
    #: Text whose case counts only where it meets another type of text.
    ignores_case: bool = False
    #: Values that are equal may look different, as '1 month' and '30 days' do, or 1.5 and 1.50.
    has_equal_forms: bool = False


INTEGER = ColumnType(Kind.INTEGER)
FLOAT = ColumnType(Kind.FLOAT)
BOOLEAN = ColumnType(Kind.BOOLEAN)
DATE = ColumnType(Kind.DATE)
TIMESTAMP = ColumnType(Kind.TIMESTAMP)
# Lengths bind only on engines whose text types need one.
NAME = ColumnType(Kind.TEXT, length=300)
TEXT = ColumnType(Kind.TEXT, length=2000)
#: Text of any length. Some engines cannot compare, group or sort it.
DOCUMENT = ColumnType(Kind.TEXT)
