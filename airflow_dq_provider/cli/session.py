"""What every command shares: the common options, the connection, progress and exit codes."""

from __future__ import annotations

import getpass
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from airflow_dq_provider.cli.output import complain, printable, stderr
from airflow_dq_provider.errors import BadSql, DqError, ThresholdExceeded, WarehouseError

if TYPE_CHECKING:
    from airflow_dq_provider.engines.base import Engine, Options
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run

BAD_DATA, BAD_INPUT, WAREHOUSE_FAILED = 1, 2, 3

_CONN = typer.Option("--conn", envvar="DQ_CONN", help="An Airflow connection id, or a DuckDB file.", show_default=False)
Conn = Annotated[str, _CONN]
OptionalConn = Annotated[str | None, _CONN]
StoreSchema = Annotated[str, typer.Option(envvar="DQ_STORE_SCHEMA", help="The schema that holds the results.")]
LockTimeout = Annotated[float, typer.Option(min=0, help="Seconds to wait for other writers.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
TableOption = Annotated[str, typer.Option(help="schema.table", show_default=False)]
Timezone = Annotated[
    str | None,
    typer.Option(envvar="DQ_TIMEZONE", help="The IANA zone of dates, and of timestamps without one. Default: UTC."),
]
_SESSION_VARIABLE = "DQ_SESSION_TIMEZONE"
SessionTimezone = Annotated[
    str | None, typer.Option(envvar=_SESSION_VARIABLE, help="The zone that your SQL sees: an IANA name, or account.")
]
Var = Annotated[
    list[str] | None,
    typer.Option("--var", metavar="NAME=VALUE", help="The value of ${NAME}. Repeat it for more.", show_default=False),
]

DEFAULT_LOCK_TIMEOUT = 60.0


def option(help_: str, *names: str) -> Any:
    """One whose help shows no default."""
    return typer.Option(*names, help=help_, show_default=False)


def login_name() -> str | None:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return None


def parse_vars(given: list[str] | None) -> dict[str, str] | None:
    """The names and values of `--var`, of which the last wins. None if it was not given."""
    for item in given or ():
        if "=" not in item:
            raise typer.BadParameter(f"--var takes NAME=VALUE, not {item!r}.")
    return {name.strip(): value for name, _, value in (item.partition("=") for item in given)} if given else None


def split_list(given: list[str] | None) -> list[str] | None:
    """The items of an option that may be repeated or hold commas. None if it was not given."""
    items = [item.strip() for items in given or () for item in items.split(",") if item.strip()]
    if given and not items:  # an unset shell variable must not turn "this one" into "all"
        raise typer.BadParameter("An option that takes a list is empty.")
    return items or None


def warn_if_empty(where: str | None) -> str | None:
    """The callback of a `--where` that an unset shell variable may have emptied."""
    from airflow_dq_provider.jobs.arguments import is_blank

    if where is not None and is_blank(where):
        stderr.print("Warning: --where is empty, so it does not narrow this run.", style="yellow")
    return where


def split_lists(options: dict[str, Any], *names: str) -> dict[str, list[str] | None]:
    return {name: split_list(options[name]) for name in names}


@contextmanager
def reported(as_json: bool = False) -> Iterator[None]:
    """Turns our errors into a message and an exit code."""
    try:
        yield
    except DqError as error:
        complain(str(error), as_json)
        raise typer.Exit(exit_code(error)) from None


def exit_code(error: DqError) -> int:
    if isinstance(error, WarehouseError) and not isinstance(error, BadSql):
        return WAREHOUSE_FAILED
    return BAD_DATA if isinstance(error, ThresholdExceeded) else BAD_INPUT


@contextmanager
def open_store(
    conn: str,
    store_schema: str,
    lock_timeout: float = DEFAULT_LOCK_TIMEOUT,
    session_timezone: str | None = None,
    timezone: str | None = None,
) -> Iterator[Store]:
    """Connects, and shows the jobs' progress until the block ends. Print results after it."""
    from airflow_dq_provider.store.base import Store

    with open_engine(conn, lock_timeout, session_timezone, timezone) as engine:
        yield Store(engine, store_schema)


@contextmanager
def open_engine(conn: str, lock_timeout: float, session_timezone: str | None, timezone: str | None) -> Iterator[Engine]:
    """As `open_store`, but it looks for no store."""
    from airflow_dq_provider.engines.base import Options
    from airflow_dq_provider.jobs.arguments import ZoneArguments

    zones = ZoneArguments.parse(
        {"timezone": timezone, "session_timezone": session_timezone or os.environ.get(_SESSION_VARIABLE)}
    )
    options = Options(lock_timeout, {"task": "dq"}, session_timezone=zones.session_timezone, timezone=zones.timezone)
    with working(), connect_to(conn, options) as engine:
        yield engine


@contextmanager
def working(prefix: str = "") -> Iterator[None]:
    """Shows the jobs' progress and warnings, each after the prefix."""
    # Airflow logs to standard output, which belongs to the result.
    with _progress(prefix), redirect_stdout(sys.stderr):
        yield


@contextmanager
def other_store(conn: str, store_schema: str, lock_timeout: float) -> Iterator[Store]:
    """A store on a second connection, inside `open_engine`."""
    from airflow_dq_provider.engines.base import Options
    from airflow_dq_provider.store.base import Store

    with connect_to(conn, Options(lock_timeout, {"task": "dq"})) as engine:
        yield Store(engine, store_schema)


def run_in(timezone: str | None) -> Run:
    from airflow_dq_provider.jobs.arguments import ZoneArguments
    from airflow_dq_provider.sql.zones import Zones
    from airflow_dq_provider.store.runs import Run

    return Run(zones=Zones.named(ZoneArguments.parse({"timezone": timezone}).timezone))


def is_a_file(conn: str) -> bool:
    return Path(conn).is_file() or conn.endswith((".duckdb", ".ddb", ".db")) or os.sep in conn or conn == ":memory:"


def connect_to(conn: str, options: Options) -> Engine:
    if is_a_file(conn):
        from airflow_dq_provider.engines.duckdb import DuckDBEngine

        return DuckDBEngine.from_file(conn, options)

    from airflow_dq_provider.engines import connect
    from airflow_dq_provider.version_compat import allow_stored_connections

    # Outside a task, Airflow looks for connections in its database only when it is told that it may.
    os.environ.setdefault("_AIRFLOW_PROCESS_CONTEXT", "server")
    os.environ.setdefault("AIRFLOW__LOGGING__LOGGING_LEVEL", "WARNING")
    allow_stored_connections()
    return connect(conn, options)


class _ProgressHandler(logging.Handler):
    """A spinner on a terminal. Elsewhere, a line for each step once the work has taken a few seconds.

    A record with `extra={"progress": {"completed": 3, "total": 10}}` fills the bar beside the spinner.
    """

    def __init__(self, progress: Progress, prefix: str) -> None:
        super().__init__()
        self._prefix = prefix
        self._progress = progress
        self._task = progress.add_task("Connecting", total=None)

    def emit(self, record: logging.LogRecord) -> None:
        message = self._prefix + record.getMessage()
        if record.levelno >= logging.WARNING:
            stderr.print(f"Warning: {message}", style="yellow")
        elif stderr.is_terminal:
            self._progress.update(self._task, description=printable(message), **getattr(record, "progress", {}))
        elif (self._progress.tasks[0].elapsed or 0) > 5:
            stderr.print(message)


@contextmanager
def _progress(prefix: str) -> Iterator[None]:
    columns = (SpinnerColumn(), BarColumn(20), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    logger = logging.getLogger("airflow_dq_provider")
    with Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as progress:
        handler, before = _ProgressHandler(progress, prefix), (logger.level, logger.propagate)
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
        logger.propagate = False
        try:
            yield
        finally:
            logger.removeHandler(handler)
            logger.setLevel(before[0])
            logger.propagate = before[1]
