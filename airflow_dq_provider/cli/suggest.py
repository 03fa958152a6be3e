"""`dq rules suggest`"""

from pathlib import Path
from typing import Annotated

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.catalog import split_list
from airflow_dq_provider.cli.profile import Columns, Exact, SamplePercent, Where
from airflow_dq_provider.cli.session import (
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    StoreSchema,
    TableOption,
    open_store,
    reported,
)
from airflow_dq_provider.errors import ConfigError

app = typer.Typer()


@app.command()
def suggest(
    conn: Conn,
    table: TableOption,
    file: Annotated[Path | None, typer.Argument(help="A .yaml or .csv file to write. Default: print YAML.")] = None,
    columns: Columns = None,
    where: Where = None,
    sample_percent: SamplePercent = None,
    exact: Exact = None,
    run_id: Annotated[str | None, typer.Option(help="Use the stored profile with this dq_run_id.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the file if it exists.")] = False,
    store_schema: StoreSchema = "dq",
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Profile a table, and write rules that its rows pass today, for `dq check`."""
    from airflow_dq_provider.jobs.profile.job import suggest_rules
    from airflow_dq_provider.jobs.profile.spec import Profiling
    from airflow_dq_provider.jobs.rule_files import write_file
    from airflow_dq_provider.jobs.rules import library

    with reported(as_json):
        given = {"columns": split_list(columns), "where": where, "sample_percent": sample_percent, "exact": exact}
        spec = Profiling.parse({"table": table, **given})
        if file:
            _check_target(file, force)
        with open_store(conn, store_schema, lock_timeout) as store:
            rules = suggest_rules(store, spec, run_id)
        if file:
            write_file(file, library.as_csv(rules) if file.suffix.lower() == ".csv" else library.as_yaml(rules), force)
    if as_json:
        output.print_json({"rules": [rule.fields() for rule in rules]})
    else:
        print(f"Wrote {len(rules)} rules to {file}." if file else library.as_yaml(rules).rstrip("\n"))


def _check_target(file: Path, force: bool) -> None:
    """Before the profile, which may take long and be billed."""
    if file.suffix.lower() not in (".yaml", ".yml", ".csv"):
        raise ConfigError(f"End the name of {file} with .yaml or .csv, so that `dq check` can read it.")
    if not file.parent.is_dir():
        raise ConfigError(f"There is no folder {file.parent}.")
    if file.exists() and not force:
        raise ConfigError(f"{file} exists. Add --force to overwrite it.")
