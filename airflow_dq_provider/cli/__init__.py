"""The `dq` command. Its modules import the jobs only when a command runs, which keeps `--help` quick."""

import typer

from airflow_dq_provider.cli import catalog, check, dates, demo, doctor, profile, rules, stewards, suggest
from airflow_dq_provider.cli import check, demo, doctor, rules, scrub, stewards
from airflow_dq_provider.cli import check, demo, doctor, merge, rules, stewards

app = typer.Typer(
    help="Data quality inside the warehouse.",
    epilog="Exit codes: 0 done, 1 the data is worse than allowed, 2 a mistake in the input, 3 the warehouse failed.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # rich help takes twice as long to appear
    pretty_exceptions_enable=False,
)
for commands in (check.app, stewards.app, catalog.app, profile.app, doctor.app, demo.app):
for commands in (check.app, stewards.app, scrub.app, doctor.app, demo.app):
for commands in (check.app, stewards.app, merge.app, doctor.app, demo.app):
    app.add_typer(commands)
rules.app.add_typer(suggest.app)
app.add_typer(rules.app, name="rules")
app.add_typer(dates.app, name="dates")
