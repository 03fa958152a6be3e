"""The `dq` command. Its modules import the jobs only when a command runs, which keeps `--help` quick."""

import typer

from airflow_dq_provider.cli import (
    catalog,
    check,
    dates,
    demo,
    doctor,
    merge,
    profile,
    prune,
    report,
    rules,
    scrub,
    stewards,
    suggest,
    up,
)

app = typer.Typer(
    help="Data quality inside the warehouse.",
    epilog="Exit codes: 0 done, 1 the data is worse than allowed, 2 a mistake in the input, 3 the warehouse failed.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # rich help takes twice as long to appear
    pretty_exceptions_enable=False,
)
for commands in (check, stewards, catalog, profile, scrub, merge, report, prune, doctor, demo, up):
    app.add_typer(commands.app)
rules.app.add_typer(suggest.app)
app.add_typer(rules.app, name="rules")
app.add_typer(dates.app, name="dates")
