"""One session with a warehouse: sending statements, cancelling them, and classifying the driver's errors."""

import logging
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any, ClassVar, Self, TypeVar

import sqlalchemy as sa

from airflow_dq_provider.engines.base.dialect import Dialect
from airflow_dq_provider.errors import BadSql, Cancelled, Conflict, DqError, LockTimeout, WarehouseError
from airflow_dq_provider.sql.expressions import Query, Table
from airflow_dq_provider.sql.zones import ACCOUNT, Zones

log = logging.getLogger(__name__)

T = TypeVar("T")
Row = dict[str, Any]
#: The characters of SQL that may wait in the queue.
_BATCH_LENGTH = 1_000_000


@dataclass(frozen=True)
class Options:
    #: Seconds to wait for other writers.
    lock_timeout: float = 600
    #: Shown with the session's queries in the warehouse's monitoring: dag, task.
    tags: Mapping[str, str] = field(default_factory=dict)
    #: Keyword arguments for the Airflow hook.
    hook_params: Mapping[str, Any] = field(default_factory=dict)
    #: An IANA name, or `account` for the session that the warehouse opens. None leaves the choice to the store.
    session_timezone: str | None = None
    #: The IANA zone of the constants, and of the timestamps compared with them, that have none. By default UTC.
    timezone: str | None = None
    #: The `time.monotonic()` at which statements are stopped.
    deadline: float | None = None
    #: Asks the warehouse to refuse writes, where a session can.
    is_read_only: bool = False

    @property
    def forced_zone(self) -> str | None:
        return None if self.session_timezone == ACCOUNT else self.session_timezone


@dataclass(frozen=True)
class Reply:
    columns: list[str]
    rows: list[tuple[Any, ...]]
    #: How many rows an UPDATE or DELETE changed. None where the engine cannot skip a row without an error.
    reached: int | None = None
    #: The driver's own, one for each column. `Catalog.result_type` reads them.
    type_codes: Sequence[Any] = field(default=(), compare=False)


class Session(ABC):
    dialect_class: ClassVar[type[Dialect]]

    def __init__(self, options: Options) -> None:
        self.options = options
        self.dialect = self.dialect_class()
        self.dialect.zones = Zones.named(options.timezone)
        self._cancelled = False
        self._hides_values = False
        self._only_compiles = False
        self._queued: list[str] = []
        # Drivers block signals while they wait. Waiting here instead lets timeouts and SIGTERM through.
        self._driver_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="dq-driver")

    # What each engine supplies

    @abstractmethod
    def _send(self, sql: str) -> Reply:
        """Run one statement, committing it unless a transaction is open."""

    @abstractmethod
    def _interrupt(self) -> None:
        """Stop the running statement. Called from another thread."""

    @abstractmethod
    def _disconnect(self) -> None: ...

    @staticmethod
    @abstractmethod
    def classify_error(error: Exception) -> WarehouseError | None:
        """Our error for one of the driver's; None for any other exception."""

    # Statements

    def execute(self, statement: sa.ClauseElement | str) -> Reply:
        batch, self._queued = self._queued, []
        if self._is_stopped:
            raise Cancelled("The run was stopped.")
        return self._wait_for(";\n".join([*batch, self.dialect.render(statement)]))

    def queue(self, statement: sa.ClauseElement | str) -> None:
        """One whose reply nobody needs. To spare a round trip it may go with the next, which then raises its error."""
        sql = self.dialect.render(statement)
        if self.dialect.capabilities.takes_batches and sum(map(len, [*self._queued, sql])) < _BATCH_LENGTH:
            self._queued.append(sql)
        else:
            self.execute(sql)

    def flush(self) -> None:
        """Send what is queued."""
        if self._queued:
            self.execute(self._queued.pop())

    def fetch(self, query: Query) -> list[Row]:
        names = query.selected_columns.keys()
        return [dict(zip(names, row, strict=True)) for row in self.execute(query).rows]

    def fetch_or_list(self, table: Table, query: Query) -> list[Row]:
        """The rows that `query` picks from `table` or, where listing a table is free and a query is not, all rows."""
        return self.fetch(query)

    @contextmanager
    def compiling(self) -> Iterator[None]:
        """The block's queries read no row and are sent to see if they compile, so an engine need not run them."""
        before, self._only_compiles = self._only_compiles, True
        try:
            yield
        finally:
            self._only_compiles = before

    def usage(self) -> dict[str, int]:
        """What the session has cost so far, where the warehouse bills for queries. Joins each job's result."""
        return {}

    def use_utc(self) -> str | None:
        """Take the session that stores of format 1 were written in. Returns the account's own, if it differs."""
        return None

    def cancel(self) -> None:
        """Stop the running statement and refuse further ones. Safe in a signal handler or another thread."""
        self._cancelled = True
        with suppress(Exception):
            self._interrupt()

    def resume(self) -> None:
        """Accept statements again after `cancel`, to record how the run ended."""
        self._cancelled = False

    @property
    def _is_stopped(self) -> bool:
        return self._cancelled or (self.options.deadline is not None and time.monotonic() > self.options.deadline)

    def _wait_for(self, sql: str) -> Reply:
        log.debug("%s", sql)
        pending = self._driver_thread.submit(self._send, sql)
        try:
            # A request to stop is repeated, because one that arrives before the statement starts is lost.
            while not wait([pending], timeout=0.5).done:
                if self._is_stopped:
                    self.cancel()
        except BaseException:
            for _ in range(20):
                self.cancel()
                if wait([pending], timeout=0.5).done:
                    break
            raise
        try:
            with self.classified_errors():
                return pending.result()
        except WarehouseError as error:
            if not (self._hides_values and type(error) in (BadSql, WarehouseError)):
                raise
            kind = type(error.__cause__ or error).__name__
            hidden = type(error)(f"{kind}. The warehouse's message is left out, because it can quote a value.")
        raise hidden  # out here, so that it has no context

    @contextmanager
    def hiding_values(self, hides: bool = True) -> Iterator[None]:
        """Errors in the block carry no message of the warehouse's that could quote the data."""
        self._hides_values = hides
        try:
            yield
        finally:
            self._hides_values = False

    @classmethod
    @contextmanager
    def classified_errors(cls) -> Iterator[None]:
        try:
            yield
        except DqError:
            raise
        except Exception as error:
            if ours := cls.classify_error(error):
                raise ours from error
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._driver_thread.shutdown(wait=False)
        self._disconnect()


def _quick_pauses() -> Iterator[float]:
    return chain((0.05 * 2**n for n in range(5)), repeat(1))


def retry_conflicts(action: Callable[[], T], timeout: float, pauses: Iterable[float] | None = None) -> T:
    """Tries again after each of the `pauses`, in seconds, until they or the time run out."""
    started, waits = time.monotonic(), iter(_quick_pauses() if pauses is None else pauses)
    is_first = True
    while True:
        try:
            return action()
        except Conflict as conflict:
            spent, pause = time.monotonic() - started, next(waits, None)
            if pause is None or spent >= timeout:
                waited = min(timeout, round(spent)) if pause is None else timeout
                raise LockTimeout(f"Gave up waiting for another writer after {waited:g} s: {conflict}") from conflict
            if is_first:
                log.info("Waiting for another writer, up to %g s: %s", timeout, conflict)
            is_first = False
            time.sleep(min(timeout - spent, random.uniform(pause / 2, pause)))
