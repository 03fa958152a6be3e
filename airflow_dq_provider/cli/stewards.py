"""`dq explain` and `dq waive`"""

import getpass
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import typer
from rich.table import Table

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import AsJson, Conn, StoreSchema, TableOption, open_store, reported

app = typer.Typer()

KeyWords = Annotated[
    list[str],
    typer.Option(
        "--key", help="column=value, for each key column. NULL is a NULL, and 'NULL' the text.", show_default=False
    ),
]
ErrorTable = Annotated[str | None, typer.Option(help="Needed only if the table has several.")]


@app.command()
def explain(
    conn: Conn,
    table: TableOption,
    key: KeyWords,
    error_table: ErrorTable = None,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Say why a row is failed or held, and what would release it."""
    from airflow_dq_provider.jobs.rules import registry, stewards

    with reported(as_json), open_store(conn, store_schema) as store:
        checked = registry.checked_table(store, table, error_table)
        story = stewards.explain(checked, stewards.parse_key(checked, key))
    if as_json:
        output.print_json(story)
        return
    print(output.printable(f"{story['table']} {stewards.render_key(story['key'])}: {story['state']}"), end="\n\n")
    if story["errors"]:
        output.stdout.print(_errors_table("Its errors", story["errors"]))
    for blocker in story["blocked_by"]:
        title = output.printable(f"Blocked by {stewards.render_key(blocker['key'])}")
        output.stdout.print(_errors_table(title, blocker["errors"]))
    if more := story["blocking_rows"] - len(story["blocked_by"]):
        print(f"Blocked by {more:,} more.", end="\n\n")
    output.stdout.print(f"To do: {story['next_step']}")


def _errors_table(title: str, errors: Iterable[Mapping[str, Any]]) -> Table:
    def state(error: Mapping[str, Any]) -> str:
        if error["resolution"] == "waived":
            until = error["waiver_expires_at"] and f" until {error['waiver_expires_at'][:16]}"
            ended = (until or "") if error["state"] == "waived" else " (ended)"
            return f"waived by {error['resolved_by']}{ended}: {error['waiver_reason']}"
        return str(error["resolution"] or f"open {error['severity']}")

    rows = (
        [
            error["rule_id"],
            error["description"] or error["rule_text"],
            error["value"],
            error["found_at"][:16],
            state(error),
        ]
        for error in errors
    )
    return output.table(title, ["rule", "says", "value", "found (UTC)", "state"], rows)


@app.command()
def waive(
    conn: Conn,
    table: TableOption,
    key: KeyWords,
    rule: Annotated[str, typer.Option(help="The id of the rule whose error is waived.", show_default=False)],
    reason: Annotated[str, typer.Option(help="Why the value is acceptable.", show_default=False)] = "",
    by: Annotated[str | None, typer.Option(help="Who decided. Default: your login name.")] = None,
    expires: Annotated[
        str | None, typer.Option(help="When it ends: an ISO date or time in UTC, or such as 30d.")
    ] = None,
    revoke: Annotated[bool, typer.Option("--revoke", help="End the error's waiver now.")] = False,
    task: Annotated[str | None, typer.Option(help="Needed only if two tasks have a rule of that id.")] = None,
    error_table: ErrorTable = None,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Accept an error. It counts as resolved until the value changes, or the waiver expires or is revoked."""
    from airflow_dq_provider.jobs.rules import registry, stewards, waivers

    with reported(as_json), open_store(conn, store_schema) as store:
        checked = registry.checked_table(store, table, error_table)
        row = stewards.parse_key(checked, key)
        if revoke:
            waiver = waivers.revoke(checked, row, rule, task)
        else:
            end = None if expires is None else waivers.expiry(expires)
            waiver = waivers.waive(checked, row, rule, reason, by or getpass.getuser(), end, task)
    if as_json:
        output.print_json(waiver)
    elif revoke:
        print(output.printable(f"Revoked the waiver of {rule} for {stewards.render_key(row)}."))
        print("The next run checks the row again.")
    else:
        print(output.printable(f"Waived {rule} for {stewards.render_key(row)}."))
        print("The next run releases the row and those behind it, unless another error stops them.")
        if waiver["note"]:
            print(waiver["note"])
