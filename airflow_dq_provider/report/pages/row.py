"""One row: why it is failed or held, what would release it, and its past."""

import json
from collections.abc import Iterator
from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import BadRequest, ConfigError, NotFound
from airflow_dq_provider.jobs.rules import registry, stewards
from airflow_dq_provider.jobs.rules.stewards import Key, render_key
from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter, StoppedRows
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.report.blocks import Badge, Code, Link, Notice, Page, Section, Tone
from airflow_dq_provider.report.pages.stopped import Lists
from airflow_dq_provider.report.pages.table import find_table
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import HIDDEN, Reader, moment
from airflow_dq_provider.report.run_links import airflow_run
from airflow_dq_provider.report.runs import task_label
from airflow_dq_provider.store.runs import RUNS
from airflow_dq_provider.store.schema import table_label
from airflow_dq_provider.store.state_tables import Event

_TONES: dict[str, Tone] = {
    "failed": "bad",
    "held": "bad",
    "about to be held": "warn",
    "cleared": "warn",
    "waiver ended": "warn",
    "passed": "good",
}
_EVENTS = {Event.LATE: "checked as a late row", Event.RELEASED: "released", Event.MOVED: "moved by a trigger"}
_MOST_ERRORS = 500

#: When, what, its details, and the id of the run or the name of the person.
Happening = tuple[datetime | None, str, object, str | None]


def checked_table(reader: Reader, entry: Row) -> CheckedTable:
    return registry.checked_table(reader.store, table_label(entry), str(registry.error_table_of(reader.store, entry)))


def parse_key(checked: CheckedTable, values: object) -> Key:
    """From a list with a text or None for each column."""
    names = [column.name for column in checked.columns.key]
    if not (isinstance(values, list) and len(values) == len(names) and all(isinstance(v, str | None) for v in values)):
        raise BadRequest(f"The key is a JSON list with a text for each of {', '.join(names)}.")
    return dict(zip(names, values, strict=True))


def parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadRequest(f"{text!r:.80} is not JSON.") from None


def row_page(reader: Reader, name: str, key: str, **numbers: int) -> Page:
    here, entry = Link("", "row", {"name": name, "key": key, **numbers}), find_table(reader, name)
    if not reader.shows_values:
        raise NotFound(HIDDEN)
    checked = checked_table(reader, entry)
    own = parse_key(checked, parse_json(key))
    try:
        story, stopped = stewards.explain(checked, own), StoppedRows(checked.state)
    except ConfigError as mistake:
        raise NotFound(str(mistake)) from mistake
    lists, states = Lists(reader, entry, stopped, here), {error["state"] for error in story["errors"]}
    blockers = [blocker["key"] for blocker in story["blocked_by"]]
    sections = []
    if "open" in states:
        sections.append(lists.errors("Its open errors and warnings", ErrorFilter(keys=[own]), "errors_page"))
    if blockers:
        more = story["blocking_rows"] - len(blockers)
        title = "Failed rows ahead of it" + f" (the first {len(blockers)} of {story['blocking_rows']:,})" * bool(more)
        sections.append(lists.errors(title, ErrorFilter(severity="error", keys=blockers), "blockers_page"))
    if "waived" in states:
        sections.append(lists.errors("Its waivers", ErrorFilter("waived", keys=[own]), "waivers_page"))
    sections += _wordings([*story["errors"], *(error for each in story["blocked_by"] for error in each["errors"])])
    if (held := lists.held("Rows held behind it", behind=own)).rows:
        sections.append(held)
    tone = _TONES.get(story["state"], "quiet")
    facts: dict[str, object] = {"state": Badge(story["state"], tone)}
    facts |= {"status": ", ".join(map(str, story["statuses"]))} if story["statuses"] else {}
    facts |= {", ".join(lists.hold_by): row["hold_by"] for row in stopped.held(1, key=own) if row["hold_by"]}
    return Page(
        f"{table_label(entry)}: {render_key(own)}",
        [*sections, _past(reader, here, stopped, own)],
        facts,
        about="The state and status are read from the table now. Errors are as the last run left them.",
        links=[Link(table_label(entry), "table", {"name": name})],
        notices=[
            Notice(
                reader.without_hidden_dags(f"To do: {story['next_step']}"),
                "warn" if tone in ("bad", "warn") else "quiet",
            )
        ],
    )


def _wordings(errors: list[Row]) -> list[Section]:
    standing = (error for error in errors if error["state"] != "resolved")
    rules = sorted({(e["rule_id"], e["severity"], e["description"] or "", e["rule_text"] or "") for e in standing})
    lines = [
        [rule_id, severity, description or None, Code(text) if text else None]
        for rule_id, severity, description, text in rules
    ]
    return [Section("What the rules say", ["rule", "severity", "description", "definition"], lines)] if lines else []


def _past(reader: Reader, here: Link, stopped: StoppedRows, key: Key) -> Section:
    past = [each for error in stopped.errors(ErrorFilter(None, keys=[key]), _MOST_ERRORS) for each in _life(error)]
    events = stopped.state.events
    logged = sa.select(*events.sql.c["dq_event", "dq_run_id"]).where(
        stewards.is_key(stopped.state.key, events.key, key)
    )
    past += (
        (None, _EVENTS[what], None, run)
        for what, run in reader.store.engine.execute(logged.distinct()).rows
        if what in _EVENTS
    )
    runs = reader.store.table(RUNS)
    query = sa.select(*runs.c["dq_run_id", "job", "dag_id", "task_id", "map_index", "run_id", "logged_at"])
    ids = sorted({by for *_, by in past if by})
    known = {run["dq_run_id"]: run for run in reader.rows(RUNS, query.where(runs.c.dq_run_id.in_(ids)))} if ids else {}

    def line(when: datetime | None, what: str, details: object, by: str | None) -> list[object]:
        if not (run := known.get(by)):
            return [when, what, details, by]
        return [
            when or run["logged_at"],
            what,
            details,
            airflow_run(reader, run, f"{run['dag_id']}.{task_label(run)}") or "a run",
        ]

    lines = sorted((line(*each) for each in past), key=lambda cells: cells[0] or datetime.min, reverse=True)  # type: ignore[arg-type, return-value]
    shown = paged(reader, "Its past", here, [[moment(when), *rest] for when, *rest in lines], "past_page")  # type: ignore[arg-type]
    note = "Newest first, as far back as pruning has left it."
    return shown.section(["when (UTC)", "what", "details", "by"], shown.rows, "No error or release is on record.", note)


def _life(error: Row) -> Iterator[Happening]:
    rule_id = error["rule_id"]
    yield (
        error["found_at"],
        f"{'warned by' if error['severity'] == 'warn' else 'failed'} {rule_id}",
        error["value"],
        error["run_id"],
    )
    if error["resolved_at"]:
        yield error["resolved_at"], f"{rule_id}: {error['resolution']}", error["waiver_reason"], error["resolved_by"]
    if error["waiver_revoked_by"]:
        yield error["waiver_expires_at"], f"{rule_id}: waiver revoked", None, error["waiver_revoked_by"]
    if error["waiver_ended_at"]:
        yield error["waiver_ended_at"], f"{rule_id}: waiver ended", None, None
