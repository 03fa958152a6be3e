"""Where `dq rules export` and `dq rules suggest` put their rules: into a file, or on the screen."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import reported
from airflow_dq_provider.errors import ConfigError

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.checks.model import Rule

TargetFile = Annotated[Path | None, typer.Argument(help="A .yaml or .csv file to write. Default: print YAML.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite the file if it exists.")]


def put_out(
    get_rules: Callable[[], list[Rule]], file: Path | None, force: bool, as_json: bool, line_each: bool = False
) -> None:
    """Looks at the file first, since getting the rules may take long and be billed."""
    from airflow_dq_provider.jobs.rule_files import write_file
    from airflow_dq_provider.jobs.rules.library import as_csv, as_yaml

    with reported(as_json):
        if file:
            _refuse_unfit(file, force)
        rules = get_rules()
        if file:
            write_file(file, as_csv(rules) if file.suffix.lower() == ".csv" else as_yaml(rules, line_each), force)
    if as_json:
        output.print_json({"rules": [rule.fields() for rule in rules]})
    else:
        print(f"Wrote {len(rules)} rules to {file}." if file else as_yaml(rules, line_each).rstrip("\n"))


def _refuse_unfit(file: Path, force: bool) -> None:
    if file.suffix.lower() not in (".yaml", ".yml", ".csv"):
        raise ConfigError(f"End the name of {file} with .yaml or .csv, so that `dq check` can read it.")
    if not file.parent.is_dir():
        raise ConfigError(f"There is no folder {file.parent}.")
    if file.exists() and not force:
        raise ConfigError(f"{file} exists. Add --force to overwrite it.")
