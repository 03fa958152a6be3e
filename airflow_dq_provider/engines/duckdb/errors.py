"""Classifies DuckDB's errors."""

from typing import Any

import duckdb

from airflow_dq_provider import errors

# The first entry whose class and words both fit wins.
_ERRORS: list[tuple[Any, str, type[errors.WarehouseError]]] = [
    (duckdb.InterruptException, "", errors.Cancelled),
    (duckdb.IOException, "Could not set lock", errors.Conflict),
    (duckdb.TransactionException, "onflict", errors.Conflict),
    (duckdb.CatalogException, "already exists", errors.AlreadyExists),
    (duckdb.CatalogException, "does not exist", errors.MissingObject),
    (duckdb.PermissionException, "", errors.PermissionDenied),
    (duckdb.Error, "read-only mode", errors.PermissionDenied),
    (duckdb.Error, "Max expression depth", errors.TooComplex),
    ((duckdb.ProgrammingError, duckdb.DataError, duckdb.IntegrityError, duckdb.NotSupportedError), "", errors.BadSql),
    (duckdb.Error, "", errors.WarehouseError),
]


def classify_error(error: Exception) -> errors.WarehouseError | None:
    message = str(error).split("\n\nLINE ")[0]
    return next((ours(message) for kind, words, ours in _ERRORS if isinstance(error, kind) and words in message), None)
