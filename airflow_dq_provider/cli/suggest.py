"""`dq rules suggest`"""

from typing import Annotated

import typer

from airflow_dq_provider.cli.profile import Columns, Exact, SamplePercent, Where
from airflow_dq_provider.cli.rule_output import Force, TargetFile, put_out
from airflow_dq_provider.cli.session import (
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    SessionTimezone,
    StoreSchema,
    TableOption,
    open_store,
    split_list,
)

app = typer.Typer()


@app.command()
def suggest(
    conn: Conn,
    table: TableOption,
    file: TargetFile = None,
    columns: Columns = None,
    where: Where = None,
    sample_percent: SamplePercent = None,
    exact: Exact = None,
    run_id: Annotated[str | None, typer.Option(help="Use the stored profile with this dq_run_id.")] = None,
    force: Force = False,
    store_schema: StoreSchema = "dq",
    session_timezone: SessionTimezone = None,
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Profile a table, and write rules that its next rows should pass too, for `dq check`."""
    from airflow_dq_provider.jobs.checks.model import Rule
    from airflow_dq_provider.jobs.profile.job import suggest_rules
    from airflow_dq_provider.jobs.profile.spec import Profiling

    def suggested() -> list[Rule]:
        given = {"columns": split_list(columns), "where": where, "sample_percent": sample_percent, "exact": exact}
        spec = Profiling.parse({"table": table, **given})
        with open_store(conn, store_schema, lock_timeout, session_timezone) as store:
            return suggest_rules(store, spec, run_id)

    put_out(suggested, file, force, as_json, line_each=True)
