"""`dq rules convert`"""

from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import AsJson, parse_vars, reported
from airflow_dq_provider.errors import ConfigError

app = typer.Typer()


class Format(StrEnum):
    DBT = "dbt"
    ODCS = "odcs"


@app.command()
def convert(
    source: Annotated[Path, typer.Argument(help="dbt's manifest.json, schema.yml or folder; or an ODCS 3 contract.")],
    out: Annotated[Path, typer.Argument(help="A folder for a file per table, or one .yaml file.")],
    format_: Annotated[Format, typer.Option("--from", help="What SOURCE is.")],
    schema: Annotated[str | None, typer.Option(help="The default of ${schema}, which holds the tables.")] = None,
    var: Annotated[list[str] | None, typer.Option(help="dbt: name=value for a var() or env_var().")] = None,
    adapter: Annotated[str | None, typer.Option(help="dbt: its adapter, such as postgres. A manifest says it.")] = None,
    server: Annotated[
        str | None, typer.Option(help="ODCS: the server whose schema to use. Default: the first.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write a project from dbt tests or a data contract. Exits with 1 if anything is not converted exactly."""
    from airflow_dq_provider.jobs.convert.dbt.job import convert_dbt
    from airflow_dq_provider.jobs.convert.files import write_project
    from airflow_dq_provider.jobs.convert.odcs.contract import convert_contract

    with reported(as_json):
        for name, value in ({"server": server} if format_ is Format.DBT else {"var": var, "adapter": adapter}).items():
            if value:
                raise ConfigError(f"--{name} has no meaning with --from {format_}.")
        if format_ is Format.DBT:
            conversion = convert_dbt(source, schema, parse_vars(var) or {}, adapter)
        else:
            conversion = convert_contract(source, schema, server)
        files = write_project(conversion, source, out)

    counts = {"tables": len(conversion.tables), "rules": sum(len(t["rules"]) for t in conversion.tables.values())}
    if as_json:
        listed = {"not_converted": list(map(asdict, conversion.gaps)), "notes": conversion.notes}
        output.print_json({**counts, "files": files, **listed})
    else:
        for note in conversion.notes:
            print(output.printable(f"Note: {note}"))
        for gap in conversion.gaps:
            verdict = "Not exact" if gap.written else "Not converted"
            print(output.printable(f"{verdict}: {gap.place}: {gap.name}: {gap.reason}"))
        written = f"Rules written to {out}: {counts['rules']:,}. Tables: {counts['tables']:,}."
        print(written if files else "Nothing was written.", f"Not converted exactly: {len(conversion.gaps):,}.")
    if conversion.gaps:
        raise typer.Exit(1)
