"""`dq prune`"""

from typing import Annotated

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import (
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    StoreSchema,
    open_store,
    reported,
)

app = typer.Typer()


@app.command()
def prune(
    conn: Conn,
    older_than: Annotated[str, typer.Option(help="An age, such as 90d or 12w, or an ISO day.", show_default=False)],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count, and remove nothing.")] = False,
    store_schema: StoreSchema = "dq",
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Remove old records from the store. Open errors, waivers and the current bank stay.

    A cleaning run that is removed can no longer be undone.
    """
    from airflow_dq_provider.jobs import prune as job
    from airflow_dq_provider.jobs.prune_spec import Pruning
    from airflow_dq_provider.store.runs import Run

    with reported(as_json):
        spec = Pruning.parse({"older_than": older_than})
        with open_store(conn, store_schema, lock_timeout) as store:
            outcome = job.prune(store, Run(), spec, dry_run)
    if as_json:
        output.print_json({**outcome.summary, "tables": outcome.tables})
        return
    if outcome.tables:
        output.stdout.print(output.table("Old rows", ["table", "rows"], outcome.tables.items()))
    rows = f"{outcome.summary['rows_removed']:,} rows from before {spec.older_than:%Y-%m-%d %H:%M} UTC"
    print(f"Dry run: nothing was changed. A run would remove {rows}." if dry_run else f"Removed {rows}.")
