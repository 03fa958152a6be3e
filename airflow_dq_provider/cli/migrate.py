"""`dq migrate`"""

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
def migrate(
    conn: Conn,
    store_schema: StoreSchema = "dq",
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Bring the store to this release's format. The first job that writes to it does the same."""
    from airflow_dq_provider.errors import NotFound

    with reported(as_json), open_store(conn, store_schema, lock_timeout) as store:
        if store.version is None:
            raise NotFound(f"There is no store in {store.schema}: no job has run with that `store_schema`.")
        applied = [migration.name for migration in store.migrate()]
    if as_json:
        output.print_json({"format_version": store.version, "applied": applied})
        return
    for name in applied:
        print(f"Applied: {name}")
    print(f"The store in {store.schema} has format {store.version}, and is up to date.")
