"""Classifies psycopg's errors."""

import psycopg

from airflow_dq_provider import errors

# By SQLSTATE, or by its two-character class.
_ERRORS: dict[str, type[errors.WarehouseError]] = {
    **dict.fromkeys(["40001", "40P01"], errors.Conflict),
    **dict.fromkeys(["42P01", "42703", "3F000"], errors.MissingObject),
    **dict.fromkeys(["42P06", "42P07", "42710"], errors.AlreadyExists),
    **dict.fromkeys(["42501", "25006", "28"], errors.PermissionDenied),
    **dict.fromkeys(["0A", "21", "22", "23", "2B", "42", "55000", "P0"], errors.BadSql),
    "54": errors.TooComplex,
    "55P03": errors.LockTimeout,
    "57014": errors.Cancelled,
}


def classify_error(error: Exception) -> errors.WarehouseError | None:
    if not isinstance(error, psycopg.Error):
        return None
    state = error.sqlstate or ""
    # Two sessions that create the same object at once collide in the system catalog.
    if state == "23505" and error.diag.schema_name == "pg_catalog":
        state = "42P07"
    ours = _ERRORS.get(state) or _ERRORS.get(state[:2], errors.WarehouseError)
    return ours(error.diag.message_primary or str(error))


def is_past_a_size_limit(error: errors.WarehouseError) -> bool:
    """Such as that of an index's row, as opposed to the limits on a statement."""
    return getattr(error.__cause__, "sqlstate", None) == "54000"
