"""Classifies teradatasql's errors."""

import re

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.dbapi import DuplicateKey

_ERRORS: dict[int, type[errors.WarehouseError]] = {
    **dict.fromkeys([2631, 2639, 2641, 2825, 2828, 2835, 3111, 3120, 3598, 7423], errors.Conflict),
    **dict.fromkeys([3802, 3807, 3810, 5628], errors.MissingObject),
    **dict.fromkeys([3803, 3804, 5612], errors.AlreadyExists),
    **dict.fromkeys([3523, 3524, 3541, 5315, 8017], errors.PermissionDenied),
    **dict.fromkeys([2646, 3609, 3710, 3711, 3712, 3867, 3919, 9804], errors.TooComplex),
    **dict.fromkeys([2801, 2802, 2803], DuplicateKey),
    **dict.fromkeys([*range(2616, 2624), 2662, 2663, 2665, 2666, 6706, 6760, 7453, 7454, 7547, 9134], errors.BadSql),
    3110: errors.Cancelled,
}
# The parser's and the resolver's errors.
_BAD_SQL = (range(3500, 4000), range(5300, 6000), range(6900, 7000))
_BAD_SQL_STATES = r"\[SQLState (21|22|23|42)"


def classify_error(error: Exception) -> errors.WarehouseError | None:
    import teradatasql

    if not isinstance(error, teradatasql.Error):
        return None
    # The driver starts with its version and the session's number, and ends with a stack trace.
    message = re.sub(r"\[(Version|Session) [^\]]*\] |\n at .*", "", str(error))
    number = error_number(error)
    is_bad_sql = any(number in numbers for numbers in _BAD_SQL) or re.search(_BAD_SQL_STATES, message)
    return _ERRORS.get(number, errors.BadSql if is_bad_sql else errors.WarehouseError)(message)


def error_number(error: Exception) -> int:
    """0 for the driver's own errors, which are numbered apart."""
    found = re.search(r"\[Teradata Database\] \[Error (\d+)\]", str(error))
    return int(found[1]) if found else 0
