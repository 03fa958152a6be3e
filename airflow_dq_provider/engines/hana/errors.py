"""Classifies hdbcli's errors."""

import re

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.dbapi import DuplicateKey

_ERRORS: dict[int, type[errors.WarehouseError]] = {
    **dict.fromkeys([131, 133, 138, 146], errors.Conflict),
    **dict.fromkeys([259, 260, 362, 397], errors.MissingObject),
    **dict.fromkeys([288, 322, 386], errors.AlreadyExists),
    **dict.fromkeys([10, 258, 414, 415, 416], errors.PermissionDenied),
    **dict.fromkeys([463, 464], errors.TooComplex),
    7: errors.BadSql,
    139: errors.Cancelled,
    301: DuplicateKey,
}
# The errors of SQL processing.
_BAD_SQL = range(256, 512)
# It wraps whatever went wrong in a column table or a calculation view: mostly a value or a query, sometimes memory.
_COLUMN_STORE = 2048
_OUT_OF_MEMORY = re.compile(r"(?i)memory|allocat|\bOOM\b")


def classify_error(error: Exception) -> errors.WarehouseError | None:
    from hdbcli import dbapi

    if not isinstance(error, dbapi.Error):
        return None
    code = getattr(error, "errorcode", None) or 0
    message = f"[{code}] {error.errortext}" if code else str(error)
    is_bad_sql = code in _BAD_SQL or (code == _COLUMN_STORE and not _OUT_OF_MEMORY.search(message))
    return _ERRORS.get(code, errors.BadSql if is_bad_sql else errors.WarehouseError)(message)
