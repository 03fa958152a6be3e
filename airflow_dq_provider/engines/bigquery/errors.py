"""Classifies the client's errors. The HTTP status says too little: a missing right and a rate limit are both 403."""

import re

from google.api_core.exceptions import GoogleAPICallError, GoogleAPIError
from google.auth.exceptions import GoogleAuthError, TransportError
from requests import RequestException

from airflow_dq_provider import errors
from airflow_dq_provider.engines.bigquery.script import failed_premise
from airflow_dq_provider.sql.script import PremiseFailed


class BackendFailed(errors.Conflict):
    """The job failed inside BigQuery. A single statement then changed nothing; a script may have committed."""


class RateLimited(errors.Conflict):
    """It can hit any statement of a script, even the one after COMMIT."""


class RecentlyStreamed(errors.WarehouseError):
    """Airflow's retry may come when the rows have left the streaming buffer."""


class TooManyPartitions(errors.WarehouseError):
    retryable = False


class OverBudget(errors.WarehouseError):
    """Not BadSql, which would start a search for the rule to blame, at the same cost."""

    retryable = False


# A script reports most failures as invalidQuery, so the words come first.
_BY_WORDS: dict[str, type[errors.WarehouseError]] = {
    r"Transaction is aborted due to concurrent update|Could not serialize access": errors.Conflict,
    r"(Resources exceeded during query execution: )?Too many DML statements outstanding": errors.Conflict,
    r"(Job e|E)xceeded rate limits": RateLimited,
    r"(UPDATE or DELETE|MERGE) statement over table \S+ would affect rows in the streaming buffer": RecentlyStreamed,
    r"(Resources exceeded during query execution: )?Too many partitions": TooManyPartitions,
    r"Correlated subqueries that reference other tables are not supported": errors.TooComplex,
    r"Query exceeded limit for bytes billed": OverBudget,
    r"Not found: |Unrecognized name: |Name \S+ not found inside": errors.MissingObject,
    r"Already Exists: ": errors.AlreadyExists,
    r"Access Denied: ": errors.PermissionDenied,
    r"The query is too large|Resources exceeded": errors.TooComplex,
}
_BY_REASON: dict[str, type[errors.WarehouseError]] = {
    **dict.fromkeys(["rateLimitExceeded", "jobRateLimitExceeded"], RateLimited),
    **dict.fromkeys(["backendError", "jobBackendError"], BackendFailed),
    **dict.fromkeys(["accessDenied", "accessNotConfigured", "billingNotEnabled"], errors.PermissionDenied),
    **dict.fromkeys(["invalidQuery", "invalid", "badRequest"], errors.BadSql),
    **dict.fromkeys(["resourcesExceeded", "responseTooLarge"], errors.TooComplex),
    "bytesBilledLimitExceeded": OverBudget,
    "notFound": errors.MissingObject,
    "duplicate": errors.AlreadyExists,
    "stopped": errors.Cancelled,
}
_ADVICE: dict[type[errors.WarehouseError], str] = {
    OverBudget: " Narrow the run, or raise `maximum_bytes_billed` in the connection's extras.",
    RecentlyStreamed: ". Retry in 30 minutes, end the window earlier, or leave the table unchanged with `passed_view`.",
    TooManyPartitions: ". One statement can change 4,000. Narrow the window, and set `look_back`.",
}


def classify_error(error: Exception) -> errors.WarehouseError | None:
    if isinstance(error, GoogleAPICallError):
        detail = next((entry for entry in error.errors if isinstance(entry, dict)), {})
        return classify_reason(detail.get("reason", ""), detail.get("message") or error.message)
    if isinstance(error, GoogleAuthError) and not (isinstance(error, TransportError) or error.retryable):
        return errors.PermissionDenied(str(error))
    if isinstance(error, GoogleAPIError | GoogleAuthError | RequestException):
        return errors.WarehouseError(str(error))
    return None


def classify_reason(reason: str, message: str) -> errors.WarehouseError:
    if premise := failed_premise(message):
        return PremiseFailed(premise)
    # Only the opening words count, because the rest can quote users' data.
    opening = message.removeprefix("Query error: ")
    by_words = next((ours for words, ours in _BY_WORDS.items() if re.match(words, opening)), None)
    ours = by_words or _BY_REASON.get(reason, errors.WarehouseError)
    if ours in _ADVICE:
        message += _ADVICE[ours]
    elif "was not found in location" in message:
        message += ". The data, the store and the connection's `location` must be in one location."
    return ours(message)
