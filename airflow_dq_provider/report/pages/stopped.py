"""The lists of errors, held rows and waivers, with the forms that waive and revoke."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.rules.stewards import Key, render_key
from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter, StoppedRows
from airflow_dq_provider.jobs.rules.tallies import ErrorCounts
from airflow_dq_provider.report.blocks import Badge, Field, Form, Link, Pick, Section
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import HIDDEN, Reader, moment

_NO_MATCH = "Nothing matches the search."


def waiver_fields(reason: str = "", expires: str = "") -> list[Field]:
    return [
        Field("reason", "Reason", reason, hint="Why the values are acceptable", is_required=True),
        Field("expires", "Expires", expires, hint="Optional: 30d, 2w, or the first day without it"),
    ]


def key_text(key: Key) -> str:
    """As an address and a form hold it."""
    return json.dumps(list(key.values()), ensure_ascii=False)


@dataclass(frozen=True)
class Lists:
    reader: Reader
    #: The table's row of `dq_checked_tables`.
    entry: Row
    stopped: StoppedRows
    #: The page that shows them.
    here: Link
    #: The table's, as `waivers.last_run` gave it before any list was read.
    last_run: str = ""

    def of_table(self, tally: ErrorCounts, search: str) -> Iterator[Section]:
        """Those that the table has no use for are left out."""
        if not self.reader.shows_values:
            yield Section("Open errors and held rows", [], [], HIDDEN)
            return
        yield self.errors(
            "Open errors", ErrorFilter(severity="error", search=search), "errors_page", "No error is open."
        )
        if self.hold_by or tally.held:
            yield self.held("Held rows", search=search, total=None if search else tally.held)
        if tally.warnings:
            yield self.errors("Open warnings", ErrorFilter(severity="warn", search=search), "warnings_page")
        if tally.waivers:
            yield self.errors("Waivers", ErrorFilter("waived", search=search), "waivers_page")

    @property
    def hold_by(self) -> list[str]:
        return list(json.loads(self.entry["settings"])["hold_by"])

    def errors(self, title: str, selection: ErrorFilter, parameter: str, empty: str = "") -> Section:
        matches, is_waived = self.stopped.matches(selection), selection.state == "waived"
        shown = paged(
            self.reader,
            title,
            self.here,
            lambda n: self.stopped.errors(selection, n) if matches.errors else [],
            parameter,
            matches.errors,
        )
        has_form = self.reader.may_change and matches.changeable > 0
        holds = bool(self.hold_by) and not is_waived and selection.severity != "warn"

        def line(error: Row) -> list[object]:
            cells = [
                *[_pick(error)] * has_form,
                *self._key_cells(error["key"]),
                error["rule_id"],
                error["column"],
                error["value"],
            ]
            if not is_waived:
                return [*cells, *([error["rows_held"]] if holds else []), moment(error["found_at"])]
            return [*cells, error["waiver_reason"], error["resolved_by"], moment(error["resolved_at"]), _end(error)]

        headings = [*["select"] * has_form, *self._key_names, "rule", "column", "value"]
        headings += (
            ["reason", "by", "waived (UTC)", "ends (UTC)"] if is_waived else [*["rows held"] * holds, "found (UTC)"]
        )
        form = None
        if has_form:
            verb, is_listed = "Revoke" if is_waived else "Waive", bool(selection.keys)
            chosen = {
                "state": selection.state,
                "severity": selection.severity,
                "last_run": self.last_run,
                "count": matches.changeable,
            }
            place = {name: self.here.parameters.get(name) for name in ("name", "search", "key")}
            buttons = {"picked": f"{verb} selected"}
            buttons |= (
                {}
                if is_listed
                else {"all": f"{verb} all {matches.changeable:,}{' that match' * bool(selection.search)}"}
            )
            form = Form(Link("", "waivers", {**place, **chosen}), buttons, [] if is_waived else waiver_fields())
        download = (
            []
            if is_waived or selection.keys
            else self._download("errors", shown.rows, selection.search, selection.severity)
        )
        note = (self.reader.bars_changes or "") if selection.severity != "warn" else ""
        return shown.section(
            headings,
            list(map(line, shown.rows)),
            "Nothing matches the search in a key, rule or value." if selection.search else empty,
            note,
            download,
            form,
        )

    def held(self, title: str, search: str = "", behind: Key | None = None, total: int | None = None) -> Section:
        shown = paged(
            self.reader, title, self.here, lambda n: self.stopped.held(n, search, behind=behind), "held_page", total
        )

        def line(row: Row) -> list[object]:
            own = [*self._key_cells(row["key"]), row["hold_by"]]
            cause = [row["rule_id"], row["value"]] if row["rule_id"] else [Badge("awaiting a run", "warn"), None]
            return own if behind else [*own, self.row_link(render_key(row["blocker"]), row["blocker"]), *cause]

        headings = [
            *self._key_names,
            ", ".join(self.hold_by) or "group",
            *([] if behind else ["behind", "which fails", "with value"]),
        ]
        download = [] if behind else self._download("held", shown.rows, search)
        return shown.section(
            headings, list(map(line, shown.rows)), _NO_MATCH if search else "No row is held.", links=download
        )

    def row_link(self, text: str, key: Key) -> Link:
        return Link(text, "row", {"name": self.entry["name_suffix"], "key": key_text(key)})

    @property
    def _key_names(self) -> list[str]:
        return [column.name for column in self.stopped.state.key]

    def _key_cells(self, key: Key) -> list[Link]:
        return [self.row_link(_shown(value), key) for value in key.values()]

    def _download(self, listing: str, rows: Sequence[Row], search: str, severity: str | None = None) -> list[Link]:
        chosen = {"name": self.entry["name_suffix"], "search": search, "severity": severity}
        chosen |= {"each_key_once": "true"} if listing == "held" else {}
        return [Link("Download CSV", f"{listing}.csv", chosen)] if rows else []


def _shown(value: str | None) -> str:
    """A part of a key, in quotes where it could be taken for another."""
    if value is None:
        return "NULL"
    return value if value == value.strip() and value not in ("", "NULL") else f"'{value}'"


def _pick(error: Row) -> Pick | None:
    identity = [list(error["key"].values()), error["rule_id"], error["definition"], error["fingerprint"]]
    label = f"{error['rule_id']} of {render_key(error['key'])}"
    return Pick(json.dumps(identity), label) if error["is_changeable"] else None


def _end(waiver: Row) -> object:
    end = moment(waiver["waiver_expires_at"])
    if waiver["is_changeable"]:
        return end or "with the value"
    revoker = waiver["waiver_revoked_by"]
    return [Badge("revoked" if revoker else "expired", "warn"), *([f"by {revoker}"] if revoker else []), end]
