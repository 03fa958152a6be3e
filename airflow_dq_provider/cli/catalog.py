"""`dq catalog`"""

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
    split_lists,
)

app = typer.Typer()

Schemas = Annotated[
    list[str] | None, typer.Option("--schemas", "--schema", help="Repeat it, or use commas. Default: every schema.")
]
Include = Annotated[list[str] | None, typer.Option(help="A glob on table or schema.table. Default: every table.")]
Exclude = Annotated[list[str] | None, typer.Option(help="A glob for the tables to leave out.")]


@app.command()
def catalog(
    conn: Conn,
    schemas: Schemas = None,
    include: Include = None,
    exclude: Exclude = None,
    limit: Annotated[int, typer.Option(min=1, help="The most changes to show.")] = 20,
    store_schema: StoreSchema = "dq",
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Store the tables and columns in dq_catalog, and show what was added, dropped or retyped."""
    given = dict(locals())

    from airflow_dq_provider.jobs.catalog import job
    from airflow_dq_provider.jobs.catalog.spec import Discovery
    from airflow_dq_provider.store.catalog import CATALOG, CHANGES
    from airflow_dq_provider.store.runs import Run

    with reported(as_json):
        spec = Discovery.parse(split_lists(given, *Discovery.model_fields))
        with open_store(conn, store_schema, lock_timeout) as store:
            summary = job.discover(store, Run(), spec)
            changes = job.changes(store, summary, limit)
    if as_json:
        output.print_json({**summary, "changes": changes})
        return
    if changes:
        headings = ["schema", "table", "column", "change", "type", "type before"]
        title = f"Changes (the first {limit})" if len(changes) == limit else "Changes"
        output.stdout.print(output.table(title, headings, (list(change.values()) for change in changes)))
    output.stdout.print(output.counts_table("Catalog", summary))
    catalog_view, changes_view = (store.identifier(store.name(view)) for view in (CATALOG, CHANGES))
    print(f"The columns are in {catalog_view}, and every change is in {changes_view}.")
