"""Waives the errors that a steward chose, or revokes their waivers."""

from collections.abc import Iterable
from typing import Any

from airflow_dq_provider.errors import ConfigError, StaleCopy
from airflow_dq_provider.jobs.rules import waivers
from airflow_dq_provider.jobs.rules.findings import counted
from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter, ErrorId
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.jobs.rules.waivers import Seen
from airflow_dq_provider.report.actions import Done, Posted
from airflow_dq_provider.report.blocks import Form, Link, Notice, Page, Section
from airflow_dq_provider.report.pages.row import checked_table, parse_json, parse_key
from airflow_dq_provider.report.pages.stopped import waiver_fields
from airflow_dq_provider.report.pages.table import find_table
from airflow_dq_provider.report.reader import Reader


def change_waivers(reader: Reader, posted: Posted) -> Done | Page:
    name, key = posted.get("name"), posted.get("key")
    back = (
        Link("Back to the row", "row", {"name": name, "key": key})
        if key
        else Link("Back to the table", "table", {"name": name, "search": posted.get("search")})
    )
    checked = checked_table(reader, find_table(reader, name))
    revokes = posted.get("state") == "waived"
    try:
        selection, seen = _selection(checked, posted)
    except ConfigError as refusal:
        return _refused(posted, refusal, back, can_mend=False)
    try:
        if revokes:
            count = waivers.revoke(checked, selection, posted.user, seen).count
            return Done(
                f"Revoked {counted(count, 'waiver')}. The next run checks each row again, whatever its window.", back
            )
        end = waivers.expiry(posted.get("expires")) if posted.get("expires").strip() else None
        changed = waivers.waive(checked, selection, posted.get("reason").strip(), posted.user, end, seen)
    except ConfigError as refusal:
        return _refused(posted, refusal, back, can_mend=not (revokes or isinstance(refusal, StaleCopy)))
    return Done(f"Waived {counted(changed.count, 'error')}. {waivers.WHAT_FOLLOWS} {changed.note or ''}", back)


def _selection(checked: CheckedTable, posted: Posted) -> tuple[ErrorFilter, Seen]:
    try:
        if posted.get("do") == "all":
            selection = ErrorFilter(severity=posted.get("severity") or None, search=posted.get("search"))
            return selection, Seen(int(posted.get("count")), posted.get("last_run"))
        picks: Iterable[Any] = map(parse_json, dict.fromkeys(posted.fields.get("pick", ())))
        ids = [ErrorId(parse_key(checked, key), *(each and str(each) for each in rest)) for key, *rest in picks]
    except (ValueError, TypeError):
        raise ConfigError("The form is incomplete. Open the page again.") from None
    if not ids:
        raise ConfigError("Nothing is selected. Tick at least one row of the list.")
    return ErrorFilter(ids=ids), Seen(len(ids))


def _refused(posted: Posted, refusal: ConfigError, back: Link, can_mend: bool) -> Page:
    """With what was typed, so that none of it is lost."""
    sections, reason = [], posted.get("reason")
    if can_mend:
        chosen = {
            name: list(values) for name, values in posted.fields.items() if name not in ("reason", "expires", "do")
        }
        form = Form(
            Link("", "waivers", chosen), {posted.get("do"): "Waive"}, waiver_fields(reason, posted.get("expires"))
        )
        sections.append(Section("The same errors", [], [], form=form))
    elif reason:
        sections.append(Section("What you typed", ["reason"], [[reason]]))
    return Page("Nothing was changed", sections, links=[back], notices=[Notice(str(refusal), "bad")])
