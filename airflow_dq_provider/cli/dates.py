"""`dq dates scan|list|nulls`"""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Annotated, Any

import typer
from rich.table import Table

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.catalog import Exclude, Include, Schemas
from airflow_dq_provider.cli.session import (
    BAD_DATA,
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    SessionTimezone,
    StoreSchema,
    open_store,
    reported,
    split_list,
    split_lists,
)
from airflow_dq_provider.errors import ConfigError

app = typer.Typer(help="Find extreme dates, and turn them into NULL.", no_args_is_help=True)

OnlyTable = Annotated[str | None, typer.Option(help="Only this schema.table.")]


@app.command()
def scan(
    conn: Conn,
    schemas: Schemas = None,
    include: Include = None,
    exclude: Exclude = None,
    years_ahead: Annotated[int, typer.Option(help="A year above this year plus this many is extreme.")] = 150,
    earliest: Annotated[str, typer.Option(help="A day before this one is extreme.")] = "1901-01-01",
    accepted: Annotated[
        list[str] | None, typer.Option(help="Stand-ins not to report. Default: 9999-12-31. Give '' for none.")
    ] = None,
    suspects: Annotated[list[str] | None, typer.Option(help="Ordinary-looking days to report too.")] = None,
    name_patterns: Annotated[
        list[str] | None, typer.Option(help="Globs for text and integer columns that hold dates.")
    ] = None,
    refresh_days: Annotated[float, typer.Option(help="Rescan a column after this long. 0 rescans all.")] = 150,
    max_tables: Annotated[int | None, typer.Option(help="The most tables to read. The others stay due.")] = None,
    table_filters: Annotated[
        list[str] | None, typer.Option("--table-filter", help="schema.table=SQL that selects the rows to read.")
    ] = None,
    time_budget: Annotated[float | None, typer.Option(min=0, help="Start no table after this many seconds.")] = None,
    fail_on_new: Annotated[bool, typer.Option("--fail-on-new", help="Exit with 1 on values not seen before.")] = False,
    store_schema: StoreSchema = "dq",
    session_timezone: SessionTimezone = None,
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Discover the tables and scan the date columns that are due. Stop it at any time: the next scan resumes."""
    given = dict(locals())

    from airflow_dq_provider.jobs.catalog.job import discover
    from airflow_dq_provider.jobs.catalog.spec import Discovery
    from airflow_dq_provider.jobs.dates.plan import plan_scan
    from airflow_dq_provider.jobs.dates.scan import scan_chunk
    from airflow_dq_provider.jobs.dates.spec import Planning, PlanSettings, Scanning, Summarizing
    from airflow_dq_provider.jobs.dates.summary import summarize
    from airflow_dq_provider.store.runs import Run

    with reported(as_json):
        discovery = Discovery.parse(split_lists(given, *Discovery.model_fields))
        given |= split_lists(given, "suspects", "name_patterns")
        given["accepted"] = [] if accepted == [""] else split_list(accepted)
        given |= {"chunks": 1, "table_filters": dict(map(_table_filter, table_filters or ()))}
        settings = PlanSettings.parse({name: given[name] for name in PlanSettings.model_fields})
        with open_store(conn, store_schema, lock_timeout, session_timezone) as store:
            catalog = discover(store, Run(), discovery)
            chunks = plan_scan(store, Run(), Planning.parse({**settings.model_dump(), "catalog": catalog}))
            specs = [Scanning.parse({"chunk": chunk, "time_budget": time_budget}) for chunk in chunks]
            scans = [scan_chunk(store, Run(), spec) for spec in specs]
            outcome = summarize(store, Run(), Summarizing.parse({"scans": scans}))

    if as_json:
        output.print_json({**outcome.summary, "new_values": outcome.new_values, "failures": outcome.failures})
    else:
        if outcome.new_values:
            output.stdout.print(_values_table("Not seen before, the most frequent first", outcome.new_values))
        if outcome.failures:
            rows = ([_table_name(failure), failure["reason"]] for failure in outcome.failures)
            output.stdout.print(output.table("Could not be read", ["table", "reason"], rows))
        output.stdout.print(output.counts_table("Date scan", outcome.summary))
        print(("" if chunks else "No column was planned. ") + "`dq dates list` shows the bank.")
    if fail_on_new and outcome.new_values:
        raise typer.Exit(BAD_DATA)


@app.command("list")
def list_bank(conn: Conn, table: OnlyTable = None, store_schema: StoreSchema = "dq", as_json: AsJson = False) -> None:
    """Show the bank: which extreme values occur, where and how often."""
    from airflow_dq_provider.jobs.dates import bank

    with reported(as_json), open_store(conn, store_schema) as store:
        findings = bank.findings(store, table)
        columns = [] if as_json else bank.scanned_columns(store, table)
    if as_json:
        output.print_json(findings)
    elif findings:
        output.stdout.print(_values_table("Extreme dates", findings))
    else:
        print(f"No extreme dates. Columns scanned: {len(columns):,}.")
    for column in columns:
        if column["unlisted_values"]:
            more = "{column_name} has {unlisted_values:,} rarer values, in {unlisted_rows:,} rows.".format_map(column)
            print(output.printable(f"{_table_name(column)}.{more}"))


@app.command()
def nulls(conn: Conn, table: OnlyTable = None, store_schema: StoreSchema = "dq", as_json: AsJson = False) -> None:
    """Print, for each scanned column, the SQL that turns its stand-ins into NULL."""
    from airflow_dq_provider.jobs.dates import bank
    from airflow_dq_provider.sql.names import exact

    with reported(as_json), open_store(conn, store_schema) as store:
        columns = bank.scanned_columns(store, table)
        if not columns and not as_json:
            raise ConfigError(f"No date column of {table or 'any table'} has been scanned.")
    if as_json:
        output.print_json(columns)
        return

    def select_item(column: Mapping[str, Any]) -> str:
        alias = column["column_name"].replace(".", "_") if column["is_nested"] else column["column_name"]
        return output.printable(f"{column['null_expression']} AS {store.engine.dialect.quote(exact(alias))}")

    for name, of_table in groupby(columns, _table_name):
        print(output.printable(f"-- {name}"), ",\n".join(map(select_item, of_table)), sep="\n", end="\n\n")


def _table_filter(text: str) -> tuple[str, str]:
    table, equals, predicate = text.partition("=")
    if not equals:
        raise ConfigError(f"--table-filter takes schema.table=SQL, not {text!r}.")
    return table.strip(), predicate


def _table_name(row: Mapping[str, Any]) -> str:
    return f"{row['schema_name']}.{row['table_name']}"


def _values_table(title: str, values: Iterable[Mapping[str, Any]]) -> Table:
    def visible(value: str) -> str:
        return value if value and value == value.strip() else repr(value)

    rows = ([_table_name(row), row["column_name"], visible(row["date_value"]), row["presence_count"]] for row in values)
    return output.table(title, ["table", "column", "value", "rows"], rows)
