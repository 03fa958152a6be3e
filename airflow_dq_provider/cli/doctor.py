"""`dq doctor`"""

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import WAREHOUSE_FAILED, AsJson, Conn, StoreSchema, open_store, reported

app = typer.Typer()


@app.command()
def doctor(conn: Conn, store_schema: StoreSchema = "dq", as_json: AsJson = False) -> None:
    """Try the privileges and the engine behaviour that the jobs rely on, on a scratch table in the store."""
    from airflow_dq_provider.jobs.doctor import examine

    with reported(as_json), open_store(conn, store_schema) as store:
        findings = examine(store)
    if as_json:
        output.print_json([vars(finding) for finding in findings])
    else:
        rows = ([finding.assumption, "yes" if finding.holds else f"NO. {finding.detail}"] for finding in findings)
        output.stdout.print(output.table(conn, ["assumption", "holds"], rows))
    if not all(finding.holds for finding in findings):
        raise typer.Exit(WAREHOUSE_FAILED)
