"""The rules of `dq_rules`: their list, the form for one, and the record of changes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.checks.formats import FORMATS, LIBRARIES
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.checks.rule_checks import LIMITS, TABLE_CHECKS
from airflow_dq_provider.jobs.descriptor import RuleText
from airflow_dq_provider.jobs.rules import editor
from airflow_dq_provider.jobs.rules.editor import SQL_CELLS, SWITCHES, WORDING, Cells
from airflow_dq_provider.jobs.rules.labels import with_labels
from airflow_dq_provider.report.blocks import Badge, Code, Field, Form, Lines, Link, Notice, Page, Search, Section
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import HIDDEN, Reader, moment
from airflow_dq_provider.sql.names import may_be_same_table
from airflow_dq_provider.store.measurements import MEASUREMENT_LOG
from airflow_dq_provider.store.rules import RESULT_LOG, RULE_CHANGES, RULES
from airflow_dq_provider.store.schema import table_label

#: What the list of checks calls a rule that has `violated_when` in place of a check.
OWN_SQL = "(your own SQL)"

_CHOICES = {
    "severity": ["error", "warn"],
    "op": ["=", "<>", "<", "<=", ">", ">=", "like"],
    "format": list(FORMATS),
    "library": list(LIBRARIES),
    "anomaly": ["", "true", "drop", "spike"],
}
_LONG = ("where", "violated_when", "query", "sql", "equals_query", "values")
_HINTS = {
    "table": "As schema.table",
    "id": "Errors are recorded under it, so it cannot be changed later",
    "check": "What a good value meets",
    "severity": "A warning stops no row",
    "columns": "Names, with commas between them",
    "group_by": "Names, with commas between them",
    "tags": "With commas between them",
    "values": 'One on each line, or as JSON: ["a", "b"]',
    "min": "Inclusive",
    "max": "Inclusive",
    "pattern": "A regular expression",
    "max_age": "Such as 26h or 2d",
    "tolerance": "A number, or such as 0.1%",
    "max_failed_rate": "Such as 2%. Past it, the task fails",
    "max_failed_rows": "Past it, the task fails",
    "where": "SQL for the rows that the rule applies to",
    "violated_when": "SQL that is true for a bad row",
    "sql": "One aggregate, such as SUM(amount)",
    "query": "A SELECT",
    "equals_query": "A SELECT of the number to match",
}
_NEVER_RUN = "No run has checked this rule yet. A task reads dq_rules only if it is given no rules of its own."
_ABOUT = (
    "The rules in {}, as they are now. A task reads them at each run, unless it is given rules of its own. "
    "Those from files and DAG code are on each table's page, with where they are written."
)


def rules_page(reader: Reader, search: str = "", page: int = 1, changes_page: int = 1) -> Page:
    here = Link("", "rules", {"search": search, "page": page, "changes_page": changes_page})
    every = editor.stored_rules(reader.store)

    def matches(cells: Cells) -> bool:
        names = {name for name, text in cells.items() if search.casefold() in text.casefold()}
        is_public = not names.isdisjoint(("table", "id", "column", "check", *WORDING))
        return is_public or bool(names and reader.for_rules_of(cells.get("table", "")).shows_values)

    found = list(filter(matches, every)) if search else every
    shown = paged(reader, "Rules in the store", here, found)

    def line(cells: Cells) -> list[object]:
        table, rule_id = cells.get("table"), cells.get("id")
        link = Link(rule_id, "rule", {"table": table, "id": rule_id}) if table and rule_id else rule_id
        return [table, link, _wording(reader, cells), cells.get("severity", "error"), _activity(cells)]

    listed = with_labels(["table", "rule", "says", "severity", "state"], list(map(line, shown.rows)), shown.rows)
    empty = "No rule matches." if every else "There is none yet. Add one here, or load a file with dq rules import."
    return Page(
        "Rules",
        [shown.section(*listed, empty, reader.bars_changes or ""), *_changes(reader, here)],
        facts={"rules": len(every), "active": sum("active" not in cells for cells in every)},
        about=_ABOUT.format(reader.store.name(RULES)),
        links=[Link("Add a rule", "rule")] * reader.may_change,
        search=Search(Link(search, "rules"), "Table, rule or owner"),
    )


def rule_page(reader: Reader, table: str = "", id: str = "", changes_page: int = 1) -> Page:
    """With no `id`, the form for a new rule."""
    if not (id or reader.may_change):
        raise NotFound(reader.bars_changes or "Rules cannot be added here.")
    stored = editor.stored_rule(reader.store, table, id) if id else None
    notices = [Notice(_NEVER_RUN, "warn")] if stored and "active" not in stored and not _has_run(reader, stored) else []
    return form_page(reader, stored, stored or {"table": table, "check": "not_null"}, notices, (), changes_page)


def _has_run(reader: Reader, rule: Cells) -> bool:
    """A result that an older release stored names no source."""
    for log in (RESULT_LOG, MEASUREMENT_LOG):
        results, ours = reader.store.table(log), str(reader.store.name(RULES))
        query = sa.select(*results.c["schema_name", "table_name"]).where(results.c.rule_id == rule["id"]).distinct()
        if "rule_source" in results.c:
            query = query.where(sa.func.coalesce(results.c.rule_source, ours) == ours)
        if any(may_be_same_table(table_label(row), rule["table"]) for row in reader.rows(log, query)):
            return True
    return False


def form_page(
    reader: Reader,
    stored: Cells | None,
    typed: Cells,
    notices: Sequence[Notice] = (),
    results: Sequence[Section] = (),
    changes_page: int = 1,
) -> Page:
    """`typed` is what the form shows. Saving it changes `stored`, if that is still as it is here."""
    place = {"table": stored["table"], "id": stored["id"]} if stored else {}
    sections = list(results)
    if stored and not (reader := reader.for_rules_of(stored["table"])).shows_values:
        reader = replace(reader, bars_changes=reader.bars_changes or HIDDEN)
    is_fixed = is_fixed_for(reader, stored)
    if stored and (is_fixed or not reader.may_change):
        lines = [[name, Code(text)] for name, text in stored.items() if reader.shows_values]
        note = reader.bars_changes or (
            reader.bars_sql and f"It holds SQL, so you can only reword or deactivate it. {reader.bars_sql}"
        )
        sections.append(
            Section("Definition", ["field", "value"], lines or [["says", _wording(reader, stored)]], note=note or "")
        )
    if reader.may_change:
        buttons = {} if is_fixed else {"try": "Try"}
        buttons |= {"save": "Save"} | ({} if is_fixed else {"fields": "Show the check's fields"})
        if stored and "active" not in stored:
            buttons["deactivate"] = "Deactivate"
        elif stored and not is_fixed:
            buttons["activate"] = "Activate"
        identity = (
            {"old_table": stored["table"], "id": stored["id"], "version": editor.version(stored)} if stored else {}
        )
        form = Form(
            Link("", "rule", identity),
            buttons,
            [_field(reader, name, typed) for name in offered(reader, stored, typed)],
        )
        sections.append(Section("Edit" if stored else "The rule", [], [], form=form))
    if stored:
        sections += _changes(reader, Link("", "rule", {**place, "changes_page": changes_page}), stored)
    return Page(
        f"{stored['table']}: the rule {stored['id']}" if stored else "A new rule",
        sections,
        facts={"state": _activity(stored)} if stored else {},
        about="Try counts the table's rows that would fail now, and changes nothing. A saved change applies from the "
        "table's next run." * (reader.may_change and not is_fixed),
        links=[Link("All rules", "rules")],
        notices=notices,
    )


def is_fixed_for(reader: Reader, stored: Cells | None) -> bool:
    return bool(stored and reader.bars_sql is not None and editor.holds_sql(stored))


def offered(reader: Reader, stored: Cells | None, typed: Cells) -> list[str]:
    """The form's fields: those that the check has a use for, and any other that is filled in."""
    if is_fixed_for(reader, stored):
        return list(WORDING)
    useful = fields_of(typed.get("check"))
    hidden = {"active", *(SQL_CELLS if reader.bars_sql is not None else ()), *(["id"] if stored else [])}
    hidden |= {name for name in reader.store.user_rule_columns() if name not in useful or name in (*LIMITS, *WORDING)}
    return [name for name in dict.fromkeys([*useful, *typed]) if name not in hidden]


def fields_of(check: str | None) -> list[str]:
    check = (check or "").strip().lower()
    definition = Rule.definitions().get(check)
    own = [name for name in RULES.columns if name in definition.fields] if definition else ["violated_when"]
    if check in TABLE_CHECKS:
        own = (
            ["column"] * (check == "freshness")
            + [name for name in own if name != "negate"]
            + ["where"] * (check != "schema")
        )
        return ["table", "id", "check", *own, *WORDING]
    return ["table", "id", "check", "column", *sorted(own, key=SWITCHES.__contains__), "where", *WORDING, *LIMITS]


def _field(reader: Reader, name: str, typed: Cells) -> Field:
    value, hint = typed.get(name, ""), _HINTS.get(name, "")
    options = list(_checks(reader)) if name == "check" else _CHOICES.get(name)
    if options:
        value = value or (OWN_SQL if name == "check" else options[0])
        return Field(name, name, value, "choice", list(dict.fromkeys([*options, value])), hint)
    if name in SWITCHES:
        return Field(name, name, value, "tick")
    return Field(name, name, value, "lines" if name in _LONG or "\n" in value or "\r" in value else "text", hint=hint)


def _checks(reader: Reader) -> Iterator[str]:
    """Without SQL, those that can do without it."""
    for name, definition in Rule.definitions().items():
        if reader.bars_sql is None or not any(SQL_CELLS.issuperset(group) for group in definition.required):
            yield name
    if reader.bars_sql is None:
        yield OWN_SQL


def _wording(reader: Reader, cells: Cells) -> Lines:
    reader = reader.for_rules_of(cells.get("table", ""))
    try:
        text: object = Code(RuleText(editor.as_rule(reader.store, cells).text).shown(reader.shows_values))
    except ConfigError as mistake:
        text = [Badge("cannot be read", "bad"), str(mistake).removeprefix("The form, ") if reader.shows_values else ""]
    return Lines([part for part in (cells.get("description"), text) if part])


def _activity(cells: Cells) -> Badge:
    return Badge("inactive", "quiet") if "active" in cells else Badge("active", "good")


def _changes(reader: Reader, here: Link, rule: Cells | None = None) -> list[Section]:
    changes = reader.store.table(RULE_CHANGES)
    query = sa.select(changes).order_by(changes.c.logged_at.desc())
    if rule:
        query = query.where(changes.c.rule_table == rule["table"], changes.c.rule_id == rule["id"])
    shown = paged(reader, "Changes", here, lambda n: reader.rows(RULE_CHANGES, query.limit(n)), "changes_page")

    def line(change: Row) -> list[object]:
        old, new = (json.loads(change[name] or "{}") for name in ("old_rule", "new_rule"))
        link = Link(
            f"{change['rule_table']}: {change['rule_id']}",
            "rule",
            {"table": change["rule_table"], "id": change["rule_id"]},
        )
        is_shown = reader.for_rules_of(change["rule_table"]).shows_values
        versions = [differing(old, new), differing(new, old)] if is_shown else [None, None] * reader.shows_values
        return [
            moment(change["logged_at"]),
            change["changed_by"],
            *[link] * (not rule),
            change["change_type"],
            *versions,
        ]

    headings = ["when (UTC)", "by", *["rule"] * (not rule), "what", *["before", "after"] * reader.shows_values]
    note = "Those made in these pages. " + HIDDEN * (not reader.shows_values)
    return [shown.section(headings, list(map(line, shown.rows)), note=note)] if shown.rows else []


def differing(cells: Cells, other: Cells) -> Lines | None:
    own = [Code(f"{name}: {text}") for name, text in cells.items() if other.get(name) != text]
    return Lines(own) if own else None
