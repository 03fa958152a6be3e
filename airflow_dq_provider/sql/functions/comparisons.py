"""Comparisons that involve NULL or values that `=` cannot compare, and bit tests."""

from airflow_dq_provider.sql.expressions import Expr, Function, Rendered
from airflow_dq_provider.sql.types import ColumnType

#: Equality under which NULL equals NULL, in a form that the engine can join on.
same = Function("same")
#: The same, and NaN equals NaN. It is never joined on, so it can be the quickest form.
unchanged = Function("unchanged")
#: By kind: an array, struct or document as text, to tell whether it changed.
serialised = Function("serialised")
#: By kind: whether a stored value is not NULL. An engine may store a NULL array as an empty one.
has_value = Function("has_value")
bit_and = Function("bit_and")
#: An aggregate, and a quick test that is true of all the rows which it does not ignore. An engine may skip the rest.
skipping_others = Function("skipping_others")


def same_key(first: Expr, second: Expr, key: ColumnType) -> Expr:
    """`same`, for a join of large tables."""
    return Rendered(lambda dialect, *sides: dialect.same_key(sides[0], sides[1], key), first, second)
