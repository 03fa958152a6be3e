"""`dq profile`"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Annotated, Any

import typer
from rich.cells import cell_len

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import (
    BAD_DATA,
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    SessionTimezone,
    StoreSchema,
    TableOption,
    open_store,
    reported,
    split_list,
    warn_if_empty,
)
from airflow_dq_provider.jobs.profile.rounding import rounded

app = typer.Typer()

Columns = Annotated[list[str] | None, typer.Option(help="Only these columns. Repeat it, or use commas.")]
Where = Annotated[str | None, typer.Option(help="SQL that picks the rows.", callback=warn_if_empty)]
SamplePercent = Annotated[float | None, typer.Option(help="Read only this share of the rows.")]
Exact = Annotated[bool | None, typer.Option("--exact/--approximate", help="Default: exact, except on BigQuery.")]

_LINES = {
    "data_type": "Type",
    "summary_of": "Summary of",
    "min_val": "Min.",
    "first_quartile": "1st Qu.",
    "median": "Median",
    "mean_val": "Mean",
    "third_quartile": "3rd Qu.",
    "max_val": "Max.",
    "distinct_vals": "Distinct",
    "null_vals": "NULLs",
    "empty_vals": "Empty",
    "nan_vals": "NaN",
    "infinite_vals": "Infinite",
    "suggested_type": "Fits in",
}
#: A line is left out where it would say no more than this.
_USUAL = {"summary_of": "value", "empty_vals": 0, "nan_vals": 0, "infinite_vals": 0}
#: Shown to six digits. The minimum and the maximum are shown in full.
_WIDEST_CELL = 32
_BORDER = 3


@app.command()
def profile(
    conn: Conn,
    table: TableOption,
    columns: Columns = None,
    where: Where = None,
    sample_percent: SamplePercent = None,
    exact: Exact = None,
    bools_as_bools: Annotated[bool, typer.Option(help="Round a boolean's statistics to true and false.")] = False,
    store_values: Annotated[bool, typer.Option(help="Record the most frequent values.")] = True,
    drift_thresholds: Annotated[str | None, typer.Option(help='JSON, such as {"row_count": 0.1}.')] = None,
    fail_on_drift: Annotated[bool, typer.Option("--fail-on-drift", help="Exit with 1 if there is drift.")] = False,
    store_schema: StoreSchema = "dq",
    session_timezone: SessionTimezone = None,
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Summarise each column of a table, as ProfileTableOperator does, and show what drifted since the last time."""
    given = {**locals(), "columns": split_list(columns), "fail_on_drift": None}  # here it only sets the exit code

    from airflow_dq_provider.jobs.profile.job import profile_table
    from airflow_dq_provider.jobs.profile.spec import Profiling
    from airflow_dq_provider.store.runs import Run

    with reported(as_json):
        spec = Profiling.parse({name: given[name] for name in Profiling.model_fields})
        with open_store(conn, store_schema, lock_timeout, session_timezone) as store:
            result = profile_table(store, Run(), spec)

    drift = [asdict(each) for each in result.drift]
    if as_json:
        output.print_json({**result.summary, "profile": result.columns, "drift_found": drift})
    else:
        print_profile(table, result.columns, spec.sample)
        if drift:
            print_drift(drift)
        elif result.heading["previous_run_id"]:
            print("No drift since the previous profile.")
        else:
            print("Drift was not checked: there is no earlier profile of these rows and columns to compare with.")
    if drift and fail_on_drift:
        raise typer.Exit(BAD_DATA)


def print_profile(table: str, columns: Sequence[Mapping[str, Any]], sample_percent: float | None = None) -> None:
    """The columns side by side, in as many bands as the terminal's width calls for."""
    sample = f" in a sample of {sample_percent:g}%" if sample_percent else ""
    title = f"{table}: {columns[0]['total_count']:,} rows{sample}"
    output.stdout.print(output.printable(title), style="bold", soft_wrap=True)
    for band in _bands(columns):
        lines = (
            [label, *(_cell(column, field) for column in band)]
            for field, label in _LINES.items()
            if any(column[field] not in (None, _USUAL.get(field)) for column in band)
        )
        drawn = output.table("", ["", *(output.printable(column["column_name"]) for column in band)], lines)
        for drawn_column in drawn.columns[1:]:
            drawn_column.justify, drawn_column.max_width = "right", _WIDEST_CELL
        output.stdout.print(drawn)
    if not sample and any(column["is_approximate"] for column in columns):
        print("Quartiles and distinct counts are estimates. Add --exact to count them.")


def print_drift(drift: Sequence[Mapping[str, Any]]) -> None:
    rows = (
        [each["column_name"], each["kind"].replace("_", " "), each["previous_val"], each["current_val"]]
        for each in drift
    )
    output.stdout.print(output.table("Drift since the previous profile", ["column", "what", "was", "is"], rows))


def _bands(columns: Sequence[Mapping[str, Any]]) -> Iterator[list[Mapping[str, Any]]]:
    room = output.stdout.width - max(map(len, _LINES.values())) - _BORDER - 1
    band: list[Mapping[str, Any]] = []
    used = 0
    for column in columns:
        cells = [column["column_name"], *(_cell(column, field) for field in _LINES)]
        width = min(_WIDEST_CELL, max(cell_len(output.printable(cell)) for cell in cells)) + _BORDER
        if band and used + width > room:
            yield band
            band, used = [], 0
        band.append(column)
        used += width
    yield band


def _cell(column: Mapping[str, Any], field: str) -> str:
    value = column[field]
    return f"{value:,}" if isinstance(value, int) else rounded(column, field)
