"""`dq report`"""

from pathlib import Path
from typing import Annotated

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import AsJson, Conn, StoreSchema, open_store, reported

app = typer.Typer()


@app.command()
def report(
    conn: Conn,
    path: Annotated[Path, typer.Option("--output", "-o", help="The HTML file to write.")] = Path("dq-report.html"),
    show_values: Annotated[bool, typer.Option(help="Include keys and values.")] = True,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Write the data quality pages as one self-contained HTML file."""
    from airflow_dq_provider.report.file import write_report

    with reported(as_json), open_store(conn, store_schema) as store:
        sizes = write_report(store, path, show_values)
    if as_json:
        output.print_json({"path": str(path), **sizes})
    else:
        print(f"Wrote {path}.")
