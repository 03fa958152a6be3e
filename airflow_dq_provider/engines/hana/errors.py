"""Classifies hdbcli's errors."""

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.dbapi import DuplicateKey

_ERRORS: dict[int, type[errors.WarehouseError]] = {
    **dict.fromkeys([131, 133, 138, 146], errors.Conflict),
    **dict.fromkeys([259, 260, 362, 397], errors.MissingObject),
    **dict.fromkeys([288, 322, 386], errors.AlreadyExists),
    **dict.fromkeys([10, 258, 414, 415, 416], errors.PermissionDenied),
    7: errors.BadSql,
    139: errors.Cancelled,
    301: DuplicateKey,
}
# The errors of SQL processing.
_BAD_SQL = range(256, 512)


def classify_error(error: Exception) -> errors.WarehouseError | None:
    from hdbcli import dbapi

    if not isinstance(error, dbapi.Error):
        return None
    code = getattr(error, "errorcode", None) or 0
    message = f"[{code}] {error.errortext}" if code else str(error)
    return _ERRORS.get(code, errors.BadSql if code in _BAD_SQL else errors.WarehouseError)(message)
