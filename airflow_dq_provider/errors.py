"""Every error that the provider raises on purpose, and its warning."""


class DqError(Exception):
    """Has a message written for the user."""

    #: Whether the same task could succeed on a later try with nothing reconfigured.
    retryable = False


class ConfigError(DqError):
    """An argument, a rule or a name is wrong."""


class NotFound(ConfigError):
    """A name matches nothing."""


class BadRequest(ConfigError):
    """The address of a page, or a form, is not one that the pages make."""


class StaleCopy(ConfigError):
    """What was to be changed is no longer as it was when it was shown."""


class UnsupportedOperation(ConfigError):
    """The engine's dialect has no SQL for something that the job needs."""


class ThresholdExceeded(DqError):
    """The run finished and stored its results, and the data is worse than the user allows."""

    retryable = True


class WarehouseError(DqError):
    """The warehouse or its driver failed. Engines classify what they recognise into the subclasses."""

    retryable = True


class Conflict(WarehouseError):
    """Another writer was in the way. The transaction was undone and can be sent again."""


class LockTimeout(WarehouseError):
    """Another writer stayed in the way for longer than `lock_timeout`."""


class Cancelled(WarehouseError):
    """The statement was stopped on request."""


class PermissionDenied(WarehouseError):
    retryable = False


class BadSql(WarehouseError):
    """The statement does not compile, or fails on the data that it reads."""

    retryable = False


class MissingObject(BadSql):
    pass


class AlreadyExists(BadSql):
    pass


class TooComplex(BadSql):
    """The statement is past one of the engine's limits, and smaller ones may work."""


class ArgumentWarning(UserWarning):
    """An operator's argument is wrong. Issued as the DAG is parsed, so that the DAG's other tasks still run."""
