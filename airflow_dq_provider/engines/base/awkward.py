"""What `dq doctor` needs to build a table as untidy as an ordinary site's, and the doubts that it settles there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Doubt(NamedTuple):
    """Something that the engine's SQL relies on, and that the vendor's manual leaves open."""

    assumption: str
    #: Run in turn. {table} is the awkward table, and {spare} a name that is free in its schema.
    statements: Sequence[str]
    #: The last statement's one value. None takes any.
    expected: Any = None


@dataclass(frozen=True)
class Awkward:
    """Types are the warehouse's own. None takes the dialect's usual one."""

    #: Text in which case counts, and text in which it may not. Each holds 20 characters.
    key_type: str | None = None
    text_type: str | None = None
    #: A timestamp without a zone or a fraction.
    time_type: str | None = None
    #: Further columns, each with its type and the SQL of a value.
    others: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    #: What follows the CREATE TABLE. The table has a timestamp `booked`.
    options: str = ""
    #: The statements that create the synonym {0} for the table {1}, and that drop it.
    synonym: tuple[str, str] | None = None
    drop_schema: str = "DROP SCHEMA {0}"
    doubts: Sequence[Doubt] = ()
