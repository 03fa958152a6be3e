"""`dq up`: Airflow with the example DAGs and a sample warehouse."""

from pathlib import Path
from typing import Annotated

import typer

from airflow_dq_provider.cli.session import reported

app = typer.Typer()


@app.command()
def up(
    directory: Annotated[Path, typer.Option(help="Where it keeps its state between starts.")] = Path("dq-up"),
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port of Airflow's UI.")] = 8080,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Change it only inside a container.")
    ] = "127.0.0.1",
    metadata: Annotated[
        str | None,
        typer.Option(envvar="DQ_METADATA", help="A postgresql:// URL for Airflow's database. Default: SQLite."),
    ] = None,
    warehouse: Annotated[
        str | None,
        typer.Option(envvar="DQ_WAREHOUSE", help="A postgresql:// URL for the sample data. Default: DuckDB."),
    ] = None,
) -> None:
    """Start Airflow with the example DAGs and a sample warehouse, until Ctrl+C."""
    from airflow_dq_provider.cli.up.services import Installation

    with reported():
        installation = Installation(directory, host, port, metadata, warehouse)
        installation.prepare()
        installation.serve()
