"""`dq merge`"""

from typing import Annotated

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import (
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    SessionTimezone,
    StoreSchema,
    Timezone,
    open_store,
    reported,
    run_in,
    split_list,
)

app = typer.Typer()

_TABLE = 'A table with no history, or JSON such as {"table": "dwh.b", "period": "rsd, red"}.'


@app.command()
def merge(
    conn: Conn,
    key: Annotated[list[str], typer.Option(help="The columns that identify the entity. Repeat it, or use commas.")],
    sources: Annotated[list[str], typer.Option("--source", help=f"{_TABLE} Repeat it for each source.")],
    target: Annotated[str, typer.Option(help=_TABLE)],
    as_of: Annotated[str | None, typer.Option(help="An ISO date or time. Default: now.")] = None,
    mode: Annotated[str, typer.Option(help="create, replace or extend.")] = "create",
    only_current: Annotated[
        bool, typer.Option("--only-current", help="Current target: take the rows that cover --as-of, not the latest.")
    ] = False,
    past_versions: Annotated[str, typer.Option(help="New bitemporal target: keep or drop its past.")] = "keep",
    restate_from: Annotated[
        str | None, typer.Option(help="The first day that extend takes from dated sources. Default: the last load's.")
    ] = None,
    allow_empty: Annotated[bool, typer.Option("--allow-empty", help="Replace or extend from an empty source.")] = False,
    add_columns: Annotated[bool, typer.Option("--add-columns", help="Add new attributes to the target.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check, count and show the SQL. Changes nothing.")] = False,
    timezone: Timezone = None,
    session_timezone: SessionTimezone = None,
    store_schema: StoreSchema = "dq",
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Merge tables with any kind of history into one, as HistoryMergeOperator does."""
    given = dict(locals())

    from airflow_dq_provider.jobs.history import job
    from airflow_dq_provider.jobs.history.spec import HistoryMerge

    given["key"] = split_list(key)
    with reported(as_json):
        spec = HistoryMerge.parse({name: given[name] for name in HistoryMerge.model_fields})
        with open_store(conn, store_schema, lock_timeout, session_timezone) as store:
            outcome = (job.dry_run if dry_run else job.merge_history)(store, run_in(timezone), spec)

    result = outcome.summary | ({"earlier_differences": outcome.earlier_differences} if mode == "extend" else {})
    if as_json:
        output.print_json(result | ({"sql": outcome.sql} if dry_run else {}))
    elif dry_run:
        # Only the SQL goes to standard output, so that it can be saved as it is.
        print(outcome.sql)
        output.stderr.print(f"Dry run: nothing was changed. A run would write {result['rows_written']:,} rows.")
    else:
        output.stdout.print(output.counts_table(output.printable(spec.target.table), result))
