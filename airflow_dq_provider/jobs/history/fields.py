"""The target's key and attribute columns, and how the sources' values are fitted to them and compared."""

from collections.abc import Sequence
from dataclasses import dataclass

from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.comparisons import serialised, unchanged
from airflow_dq_provider.sql.functions.text import without_trailing_blanks
from airflow_dq_provider.sql.types import DOCUMENT, INTEGER, ColumnType, Kind

INCOMPARABLE = frozenset({Kind.ARRAY, Kind.OPAQUE})


@dataclass(frozen=True)
class Field:
    #: In the target.
    name: str
    type: ColumnType
    #: In work tables. Positional, so that it cannot clash with a name of ours.
    alias: str
    is_key: bool = False
    #: The target's column is CHAR(n), which cannot record trailing blanks.
    is_padded: bool = False

    def read(self, value: Expr, found: ColumnType) -> Expr:
        """The value as the target will hold it, so that a stored row and its source compare as equal."""
        if self.type.kind is not Kind.TEXT:
            return value if found == self.type else cast(value, self.type)
        if self.is_padded and not found.padded:
            value, found = without_trailing_blanks(text.as_text(value, found)), DOCUMENT
        if self.is_key:
            return text.exact_text(cast(text.as_text(value, found), self.type), self.type)
        # Never a cast to the target's length, which would cut a long text instead of failing.
        return value if found.kind is Kind.TEXT and not found.padded else text.as_text(value, found)

    def null(self) -> Expr:
        return cast(None, self.type).label(self.alias)

    def is_same(self, first: Expr, second: Expr) -> Expr:
        """NULL equals NULL. Case and trailing blanks count."""
        return unchanged(self._comparable(first), self._comparable(second))

    def _comparable(self, value: Expr) -> Expr:
        if self.type.kind in INCOMPARABLE:
            return text.comparable(serialised(value), DOCUMENT)
        return text.comparable(value, self.type)


def common_type(types: Sequence[ColumnType]) -> ColumnType | None:
    """A type that holds the values of all these, if there is one."""
    kinds = {type_.kind for type_ in types}
    if len(set(types)) == 1:
        return types[0]
    if kinds == {Kind.TEXT}:
        lengths = [type_.length for type_ in types if type_.length]
        return ColumnType(Kind.TEXT, length=max(lengths) if len(lengths) == len(types) else None)
    if kinds == {Kind.INTEGER}:
        return INTEGER
    if kinds <= {Kind.INTEGER, Kind.DECIMAL}:
        unbounded = (type_ for type_ in types if type_.kind is Kind.DECIMAL and type_.precision is None)
        widest = ColumnType(Kind.DECIMAL, precision=38, scale=max(type_.scale or 0 for type_ in types))
        return next(unbounded, widest)
    if len(kinds) == 1 and kinds <= {Kind.TIMESTAMP, Kind.TIMESTAMPTZ}:
        return ColumnType(types[0].kind)
    return None
