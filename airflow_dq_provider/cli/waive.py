"""`dq waive`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.session import AsJson, Conn, StoreSchema, TableOption, login_name, open_store, reported
from airflow_dq_provider.cli.stewards import KEY_HELP, ErrorTable
from airflow_dq_provider.errors import ConfigError

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter
    from airflow_dq_provider.jobs.rules.waivers import Changed

app = typer.Typer()

_MOST_SHOWN = 1000
_OF_AN_ERROR = {"rule_id": "rule", "value": "value"}
_OF_A_WAIVER = {
    "waiver_reason": "reason",
    "resolved_by": "by",
    "resolved_at": "waived (UTC)",
    "waiver_expires_at": "expires (UTC)",
    "waiver_revoked_by": "revoked by",
}


@app.command()
def waive(
    conn: Conn,
    table: TableOption,
    key: Annotated[list[str] | None, typer.Option(help=f"{KEY_HELP} Repeat them for more rows.")] = None,
    rule: Annotated[str | None, typer.Option(help="Only the errors of the rule with this id.")] = None,
    search: Annotated[
        str | None, typer.Option(help="All errors with this text in their key, rule, column or value.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="All errors of the rule, of the keys, or of the table.")] = False,
    reason: Annotated[str, typer.Option(help="Why the value is acceptable.", show_default=False)] = "",
    by: Annotated[str | None, typer.Option(help="Who decided. Default: your login name.")] = None,
    expires: Annotated[
        str | None, typer.Option(help="When it ends: an ISO date or time in UTC, or such as 30d.")
    ] = None,
    revoke: Annotated[bool, typer.Option("--revoke", help="End the errors' waivers now.")] = False,
    lists: Annotated[bool, typer.Option("--list", help="List the waivers, and change nothing.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List what would be changed.")] = False,
    task: Annotated[str | None, typer.Option(help="Needed only if two tasks have a rule of that id.")] = None,
    error_table: ErrorTable = None,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Accept errors. Each counts as resolved until its value changes, or the waiver expires or is revoked."""
    from airflow_dq_provider.jobs.rules import registry, stewards, waivers
    from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter, StoppedRows

    with reported(as_json), open_store(conn, store_schema) as store:
        if not (lists or every or (search or "").strip() or (key and rule)):
            raise ConfigError("Choose the errors with --key and --rule, with --search, or with --all.")
        checked = registry.checked_table(store, table, error_table)
        keys = stewards.parse_keys(checked, key or ())
        selection = ErrorFilter("waived" if revoke or lists else "open", None, rule, task, (search or "").strip(), keys)
        if lists or dry_run:
            stopped = StoppedRows(checked.state)
            found = stopped.matches(selection).errors, stopped.errors(selection, _MOST_SHOWN)
        elif not (by := by or login_name()):
            raise ConfigError("This account has no login name. Say with --by who decided.")
        elif revoke:
            changed = waivers.revoke(checked, selection, by)
        else:
            end = None if expires is None else waivers.expiry(expires)
            changed = waivers.waive(checked, selection, reason, by, end)
    if lists or dry_run:
        _list(*found, selection.state == "waived", as_json)
    elif revoke:
        _tell(selection, changed, {"revoked": True}, as_json)
    else:
        _tell(
            selection,
            changed,
            {"reason": reason, "by": by, "expires": end and str(waivers.in_utc(end)), "note": changed.note},
            as_json,
        )


def _tell(selection: ErrorFilter, changed: Changed, details: dict[str, Any], as_json: bool) -> None:
    from airflow_dq_provider.jobs.rules import findings, stewards, waivers

    result: dict[str, Any] = {"errors": changed.count}
    chosen = findings.counted(changed.count, "error")
    if len(selection.keys) == 1 and selection.rule_id:
        result = {"key": selection.keys[0], "rule_id": selection.rule_id, "value": changed.value}
        chosen = f"{selection.rule_id} for {stewards.render_key(selection.keys[0])}"
    if as_json:
        output.print_json(result | details)
    elif selection.state == "waived":
        print(output.printable(f"Revoked the waiver of {chosen}."), "The next run checks each row again.", sep="\n")
    else:
        print(output.printable(f"Waived {chosen}."), waivers.WHAT_FOLLOWS, *filter(None, [changed.note]), sep="\n")


def _list(count: int, errors: list[dict[str, Any]], are_waived: bool, as_json: bool) -> None:
    from airflow_dq_provider.jobs.rules.stewards import render_key

    columns = _OF_AN_ERROR | (_OF_A_WAIVER if are_waived else {})
    texts = [{name: error[name] and str(error[name]) for name in columns} for error in errors]
    if as_json:
        listed = [{"key": error["key"], **cells} for error, cells in zip(errors, texts, strict=True)]
        output.print_json({"count": count, "errors": listed})
        return
    title = f"{'Waived' if are_waived else 'Open'} errors: {count:,}"
    title += f", of which the first {len(errors):,}" * (count > len(errors))
    lines = ([render_key(e["key"]), *map(_short, own, own.values())] for e, own in zip(errors, texts, strict=True))
    output.stdout.print(output.table(title, ["key", *columns.values()], lines) if errors else title)


def _short(column: str, text: str | None) -> str | None:
    return text and (text[:16] if column.endswith("_at") else text[:60] + "..." * (len(text) > 60))
