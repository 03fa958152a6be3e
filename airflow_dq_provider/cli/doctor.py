"""`dq doctor`"""

from typing import Annotated

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import WAREHOUSE_FAILED, AsJson, Conn, StoreSchema, exit_code, open_store
from airflow_dq_provider.errors import DqError

app = typer.Typer()


ScratchSchema = Annotated[
    str | None, typer.Option(help="An empty schema to run the jobs in. By default one is created, and dropped again.")
]


@app.command()
def doctor(
    conn: Conn, store_schema: StoreSchema = "dq", scratch_schema: ScratchSchema = None, as_json: AsJson = False
) -> None:
    """Try the privileges and the engine behaviour that the jobs rely on, and every job on an awkward scratch table."""
    from airflow_dq_provider.jobs.doctor import examine, failure

    try:
        with open_store(conn, store_schema) as store:
            findings = examine(store, scratch_schema)
    except DqError as error:
        if as_json:
            output.print_json([failure("The connection, the store and the scratch schema open", error).shareable])
        output.complain(str(error))
        raise typer.Exit(exit_code(error)) from None
    if as_json:
        output.print_json([finding.shareable for finding in findings])
    else:
        answers = {True: "yes", False: "NO", None: "not tried"}
        rows = (
            [each.assumption, ". ".join(filter(None, [answers[each.holds], each.detail])) + f" {each.message or ''}"]
            for each in findings
        )
        output.stdout.print(output.table(conn, ["assumption", "holds"], rows))
    if any(finding.holds is False for finding in findings):
        raise typer.Exit(WAREHOUSE_FAILED)
