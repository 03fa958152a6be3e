"""`dq scrub`"""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table
from rich.text import Text

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import (
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    SessionTimezone,
    StoreSchema,
    TableOption,
    Timezone,
    Var,
    login_name,
    open_store,
    parse_vars,
    reported,
    split_lists,
)
from airflow_dq_provider.errors import ConfigError

app = typer.Typer()


@app.command()
def scrub(
    conn: Conn,
    table: TableOption,
    key: Annotated[
        list[str] | None, typer.Option(help="The columns that identify a row. Repeat it, or use commas.")
    ] = None,
    rules_file: Annotated[Path | None, typer.Option("--rules-file", "--rules", help="A YAML or CSV file.")] = None,
    rule_ids: Annotated[list[str] | None, typer.Option("--rule-ids", "--rule", help="Run only these rules.")] = None,
    where: Annotated[str | None, typer.Option(help="SQL that narrows the rows.")] = None,
    apply: Annotated[bool, typer.Option("--apply", help="Write the changes.")] = False,
    preview_run_id: Annotated[
        str | None, typer.Option("--preview-run-id", metavar="RUN_ID", help="Change only what this preview showed.")
    ] = None,
    undo_run_id: Annotated[
        str | None, typer.Option("--undo", metavar="RUN_ID", help="Put back what this run changed, with --apply.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Undo by key and value alone, in any row.")] = False,
    max_changed_rate: Annotated[
        float | None, typer.Option(min=0, max=1, help="Refuse, and exit with 1, above this share of changed rows.")
    ] = None,
    samples: Annotated[int, typer.Option(help="How many cells to show.")] = 20,
    vars: Var = None,
    show_sql: Annotated[bool, typer.Option("--sql", help="Also print the SQL that applies the changes.")] = False,
    store_schema: StoreSchema = "dq",
    timezone: Timezone = None,
    session_timezone: SessionTimezone = None,
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Show what cleaning rules would change in a table, as ScrubOperator does. With --apply, change it."""
    given = dict(locals())

    from airflow_dq_provider.jobs.arguments import is_blank
    from airflow_dq_provider.jobs.scrub import job
    from airflow_dq_provider.jobs.scrub.command import undo_command
    from airflow_dq_provider.jobs.scrub.spec import Scrub
    from airflow_dq_provider.store.runs import Run

    given |= split_lists(given, "key", "rule_ids") | {"vars": parse_vars(vars)}
    with reported(as_json):
        # An unset shell variable must not turn an undo into a cleaning, or some rows into all.
        for option, value in (("--undo", undo_run_id), ("--where", where)):
            if value is not None and is_blank(value):
                raise ConfigError(f"{option} is empty.")
        if (rules_file is None and preview_run_id is None) == (undo_run_id is None):
            raise ConfigError("Give either --rules-file or --preview-run-id, or --undo and the id of a run.")
        spec = Scrub.parse({name: given.get(name) for name in Scrub.model_fields})
        with open_store(conn, store_schema, lock_timeout, session_timezone, timezone) as store:
            outcome = job.scrub(store, Run(started_by=login_name()), spec)

    summary = outcome.summary
    if as_json:
        details = {"change_table": outcome.change_table, "rules": outcome.rules, "samples": outcome.samples}
        output.print_json({**summary, **details, **({"sql": outcome.sql} if show_sql else {})})
        return
    if show_sql:
        print(outcome.sql)
    if outcome.rules:
        rows = ([rule[n] for n in ("rule_id", "column_name", "rule_text", "cells_changed")] for rule in outcome.rules)
        output.stdout.print(output.table("Rules", ["rule", "column", "what it does", "cells changed"], rows))
    for kind, title in (("changed", "Changes"), ("skipped", "Skipped")):
        if shown := [sample for sample in outcome.samples if sample["outcome"] == kind]:
            output.stdout.print(diff_table(f"{title} ({len(shown)} of {summary[f'cells_{kind}']:,})", shown))
    output.stdout.print(output.counts_table(output.printable(spec.table), summary))
    if not apply:
        print("Preview: nothing was changed. Add --apply to write the changes.")
        if summary["cells_changed"] and not undo_run_id:
            print(f"To write these and no others, add --preview-run-id {summary['dq_run_id']} too.")
    elif summary["cells_changed"] and not undo_run_id:
        print(f"Each change is in {outcome.change_table}. To put them back:")
        print(" ", undo_command(conn, store_schema, spec.table, summary["dq_run_id"]))


def diff_table(title: str, samples: Sequence[Mapping[str, Any]]) -> Table:
    skipped = any(sample.get("skip_reason") for sample in samples)
    table = output.table(title, ["row", "column", "before", "after", *(["now", "why"] * skipped), "rules"], [])
    for sample in samples:
        row, column, rules = (Text(output.printable(sample[n])) for n in ("row_key", "column_name", "rule_ids"))
        present = [_present(sample), Text(sample["skip_reason"])] if skipped else []
        table.add_row(row, column, *_marked(sample["old_value"], sample["new_value"]), *present, rules)
    return table


def _present(sample: Mapping[str, Any]) -> Text:
    from airflow_dq_provider.jobs.scrub.result import SkipReason

    return Text() if sample["skip_reason"] == SkipReason.GONE else _quoted(sample["present_value"])


def _quoted(value: str | None) -> Text:
    """So that blanks show, and NULL differs from the empty text."""
    return Text("NULL" if value is None else repr(value))


def _marked(old: str | None, new: str | None) -> tuple[Text, Text]:
    """What differs is coloured."""
    before, after = _quoted(old), _quoted(new)
    for change, *span in SequenceMatcher(None, before.plain, after.plain).get_opcodes():
        if change != "equal":
            before.stylize("red underline", *span[:2])
            after.stylize("green underline", *span[2:])
    return before, after
