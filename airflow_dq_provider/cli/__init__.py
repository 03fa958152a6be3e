"""The `dq` command. Its modules import the jobs only when a command runs, which keeps `--help` quick."""

from typing import Annotated

import typer

from airflow_dq_provider.cli import (
    catalog,
    check,
    convert,
    dates,
    demo,
    doctor,
    init,
    merge,
    migrate,
    output,
    profile,
    prune,
    report,
    rules,
    run,
    scrub,
    stewards,
    suggest,
    up,
    waive,
)

app = typer.Typer(
    help="Data quality inside the warehouse.",
    epilog="Exit codes: 0 done, 1 the data is worse than allowed, 2 a mistake in the input, 3 the warehouse failed.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # rich help takes twice as long to appear
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"dq {version('airflow-dq-provider')} (Apache Airflow {version('apache-airflow')})")
        raise typer.Exit


@app.callback()
def _main(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    output.escape_what_cannot_be_shown()


for commands in (
    init,
    check,
    run,
    stewards,
    waive,
    catalog,
    profile,
    scrub,
    merge,
    report,
    prune,
    migrate,
    doctor,
    demo,
    up,
):
    app.add_typer(commands.app)
rules.app.add_typer(suggest.app)
rules.app.add_typer(convert.app)
app.add_typer(rules.app, name="rules")
app.add_typer(dates.app, name="dates")
