"""`dq init`"""

from __future__ import annotations

import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.catalog import Exclude, Include, Schemas
from airflow_dq_provider.cli.session import (
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    SessionTimezone,
    StoreSchema,
    exit_code,
    is_a_file,
    open_engine,
    reported,
    split_lists,
)

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.init.job import Started, Written

app = typer.Typer()


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(help="It gets a file for each table. None is overwritten.")],
    conn: Conn,
    schemas: Schemas = None,
    include: Include = None,
    exclude: Exclude = None,
    sample_percent: Annotated[
        float | None, typer.Option(help="Read this share of views, and of tables over a million rows.")
    ] = None,
    store_schema: StoreSchema = "dq",
    session_timezone: SessionTimezone = None,
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Write a project with suggested rules for each table, for `dq run`. It only reads the warehouse."""
    from airflow_dq_provider.jobs.init.job import init_project
    from airflow_dq_provider.jobs.init.spec import Init

    lists = split_lists(locals(), "schemas", "include", "exclude")
    with reported(as_json):
        spec = Init.parse({"folder": folder, "store_schema": store_schema, "sample_percent": sample_percent, **lists})
        with open_engine(conn, lock_timeout, session_timezone, None) as engine:
            started = init_project(engine, spec)
    for name, error in started.failed.items():
        output.complain(f"{name} was left out: {error}")
    if as_json:
        failed = [{"table": name, "error": str(error)} for name, error in started.failed.items()]
        output.print_json({"written": list(map(_facts, started.written)), "kept": started.kept, "failed": failed})
    else:
        _show(started, folder)
        if started.written or started.kept:
            _show_next_steps(folder, conn, store_schema)
    raise typer.Exit(max(map(exit_code, started.failed.values()), default=0))


def _facts(written: Written) -> dict[str, Any]:
    entry = written.entry
    warnings = sum(rule.get("severity") == "warn" for rule in entry["rules"])
    return {
        "table": entry["table"],
        "rows": written.rows,
        "error_rules": len(entry["rules"]) - warnings,
        "warn_rules": warnings,
        "time_column": entry.get("time_column"),
        "file": str(written.file),
    }


def _show(started: Started, folder: Path) -> None:
    if started.written:
        names = ["table", "rows", "error_rules", "warn_rules", "time_column"]
        rows = ([facts[name] for name in names] for facts in map(_facts, started.written))
        output.stdout.print(output.table("Suggested", [name.replace("_", " ") for name in names], rows))
    rules = sum(len(each.entry["rules"]) for each in started.written)
    print(f"Wrote {_counted(rules, 'rule')} for {_counted(len(started.written), 'table')} to {folder}.")
    if started.kept:
        print(f"Left alone: {_counted(len(started.kept), 'table')} that the project has already.")
    if started.failed:
        print(f"Could not read: {', '.join(map(output.printable, started.failed))}.")


def _show_next_steps(folder: Path, conn: str, store_schema: str) -> None:
    words = ["dq", "run", str(folder), "--conn", conn]
    arguments = {"project": folder.as_posix(), "conn_id": "YOUR_CONNECTION" if is_a_file(conn) else conn}
    if store_schema != "dq":
        words += ["--store-schema", store_schema]
        arguments["store_schema"] = store_schema
    print(f"\nReview the files, then try them:\n  {shlex.join(words)}")
    print("To run them each night, put the folder beside a DAG's file, and in that DAG:")
    print("  from airflow_dq_provider.operators import check_group")
    written = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in arguments.items())
    print(f"  check_group({', '.join(written)})")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
