"""An engine on a DB-API driver: transactions through the driver's own calls, and locks through a lock table."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.ddl_first import DdlFirstEngine
from airflow_dq_provider.engines.base.session import Options, Reply, retry_conflicts
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import NAME

LOCKS, LOCK_NAME = "dq_locks", "lock_name"


class DbApiEngine(DdlFirstEngine):
    """A lock is a row lock held by a second session, since this one commits meanwhile. A killed worker frees it."""

    def __init__(self, connect: Callable[[], Any], options: Options) -> None:
        super().__init__(options)
        self._connect = connect
        self._in_transaction = False
        self._is_executing = False
        self._lock_session: DbApiEngine | None = None
        #: While a lock is held: the statement that took it.
        self._held_lock: str | None = None
        with self.classified_errors():
            self._connection = connect()
        with ExitStack() as on_failure:
            on_failure.push(self)
            with self.classified_errors():
                self._set_autocommit(True)
                self._set_up_session()
            on_failure.pop_all()

    # What each engine supplies

    @abstractmethod
    def _set_up_session(self) -> None: ...

    @abstractmethod
    def _set_autocommit(self, on: bool) -> None: ...

    @abstractmethod
    def _rows(self, cursor: Any) -> list[tuple[Any, ...]]:
        """The cursor's rows, as plain Python values."""

    @abstractmethod
    def _create_lock_table(self, name: TableName) -> str:
        """A table with the unique text column LOCK_NAME."""

    @abstractmethod
    def _locking(self, query: str) -> str:
        """The query, changed to lock its row until the transaction ends, and to fail where it would have to wait."""

    def _roll_back(self) -> None:
        self._connection.rollback()

    # Statements

    def _send(self, sql: str) -> Reply:
        # The drivers keep track of the transaction themselves, so these three never go to the server as text.
        if control := {self.begin: self._begin, "COMMIT": self._commit, "ROLLBACK": self._abandon}.get(sql):
            control()
            return Reply([], [])
        size, most = len(sql.encode()), self.dialect.capabilities.statement_bytes
        if size > most:
            raise errors.TooComplex(f"The statement has {size:,} bytes, and the warehouse takes {most:,}.")
        self._is_executing = True
        try:
            with closing(self._connection.cursor()) as cursor:
                cursor.execute(sql)
                if not cursor.description:
                    return Reply([], [], cursor.rowcount if cursor.rowcount >= 0 else None)
                names, type_codes = ([column[part] for column in cursor.description] for part in (0, 1))
                return Reply(names, self._rows(cursor), type_codes=type_codes)
        finally:
            self._is_executing = False

    def _begin(self) -> None:
        self._set_autocommit(False)
        self._in_transaction = True

    def _commit(self) -> None:
        self._connection.commit()
        self._in_transaction = False
        self._set_autocommit(True)

    def _abandon(self) -> None:
        if not self._in_transaction:
            return
        self._in_transaction = False
        try:
            self._roll_back()
        except Exception:
            # Any later commit would keep half a plan. The server undoes the work of a session that ends.
            self._connection.close()
            raise
        self._set_autocommit(True)

    def _interrupt(self) -> None:
        if self._is_executing:  # a commit or a rollback is left to finish
            self._connection.cancel()

    def _disconnect(self) -> None:
        self._close_lock_session()
        with suppress(errors.WarehouseError), self.classified_errors():  # it may be closed or lost already
            self._connection.close()

    # Locks

    @contextmanager
    def lock(self, table: TableName, store: SchemaName) -> Iterator[None]:
        locks, key = Table(TableName(store, LOCKS), [LOCK_NAME]), str(table).casefold()[: NAME.length]
        column, dialect = self.dialect.quote(LOCK_NAME), self.dialect
        lock = self._locking(
            f"SELECT {column} FROM {dialect.table_name(locks.full_name)} WHERE {column} = {dialect.literal(key)}"
        )
        session = self._lock_session = type(self)(self._connect, self.options)

        def take() -> None:
            if self._is_stopped:
                raise errors.Cancelled("The run was stopped.")
            try:
                if not session._try_lock(lock):
                    session._add_lock(locks, key)
                    if not session._try_lock(lock):
                        raise errors.Conflict("its lock is not there yet")
            except errors.Conflict as busy:
                raise errors.Conflict(f"another run is working on {table}") from busy

        try:
            retry_conflicts(take, self.options.lock_timeout)
            self._held_lock = lock
            yield
        finally:
            self._close_lock_session()

    @contextmanager
    def _transaction(self, plan: Plan) -> Iterator[None]:
        with super()._transaction(plan):
            yield
            self._confirm_lock()

    def _confirm_lock(self) -> None:
        """If the idle session was cut off, another run may have started."""
        try:
            if self._lock_session and self._held_lock:
                self._lock_session.execute(self._held_lock)
        except errors.WarehouseError as lost:
            raise errors.WarehouseError(f"The run lost its lock, so it changed nothing: {lost}") from lost

    def _try_lock(self, lock: str) -> bool:
        """False if there is no row to lock yet. Otherwise the transaction stays open."""
        is_locked = False
        self.execute(self.begin)
        try:
            with suppress(errors.MissingObject):
                is_locked = bool(self.execute(lock).rows)
        finally:
            if not is_locked:
                self._wait_for("ROLLBACK")
        return is_locked

    def _add_lock(self, locks: Table, key: str) -> None:
        """Other runs may be adding the same table and row."""
        if not self.catalog.existing(locks.full_name):
            with suppress(errors.AlreadyExists):
                self.execute(self._create_lock_table(locks.full_name))
        with suppress(DuplicateKey):
            self.execute(next(self.dialect.insert_rows(locks, [[key]])))

    def _close_lock_session(self) -> None:
        session, self._lock_session, self._held_lock = self._lock_session, None, None
        if session:
            with session, suppress(errors.WarehouseError):  # a lost connection has released the lock
                session._wait_for("ROLLBACK")


class DuplicateKey(errors.BadSql):
    """A unique index refused the row."""
