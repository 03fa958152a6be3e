"""Comparisons that involve NULL or values that `=` cannot compare, and bit tests."""

from airflow_dq_provider.sql.expressions import Function

#: Equality under which NULL equals NULL, in a form that the engine can join on.
same = Function("same")
#: The same, and NaN equals NaN. It is never joined on, so it can be the quickest form.
unchanged = Function("unchanged")
#: An array, struct or document as text, to tell whether it changed.
serialised = Function("serialised")
bit_and = Function("bit_and")
