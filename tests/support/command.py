"""Runs the `dq` command in this process."""

import json

from typer.testing import CliRunner

from airflow_dq_provider.cli import app


def dq(*words, exit_code=0):
    # The runner restores the variables that it is given, and the command sets the last two.
    environment = {"COLUMNS": "200", "_AIRFLOW_PROCESS_CONTEXT": "client", "AIRFLOW__LOGGING__LOGGING_LEVEL": "INFO"}
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False, env=environment)
    assert result.exit_code == exit_code, result.output
    return result


def dq_on(wh, *words, exit_code=0):
    return dq(*words, "--conn", wh.conn_id, "--store-schema", wh.store, exit_code=exit_code)


def dq_json(wh, *words, exit_code=0):
    return json.loads(dq_on(wh, *words, "--json", exit_code=exit_code).stdout)
