"""`dq explain`"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import typer
from rich.table import Table

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import AsJson, Conn, StoreSchema, TableOption, open_store, reported

app = typer.Typer()

KEY_HELP = "column=value, for each key column. NULL is a NULL, and 'NULL' the text."
KeyWords = Annotated[list[str], typer.Option("--key", help=KEY_HELP, show_default=False)]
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
