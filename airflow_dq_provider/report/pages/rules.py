"""A table's row rules as its runs had them: what each says, where it is written, and how it fares."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.descriptor import RuleText
from airflow_dq_provider.jobs.rules import editor
from airflow_dq_provider.jobs.rules.labels import with_labels
from airflow_dq_provider.report import windows
from airflow_dq_provider.report.blocks import Badge, Code, Lines, Link, Section
from airflow_dq_provider.report.health import Health
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import HIDDEN, Reader, moment
from airflow_dq_provider.sql.names import may_be_same_table
from airflow_dq_provider.store.base import StoreView
from airflow_dq_provider.store.measurements import SAMPLES
from airflow_dq_provider.store.rules import RESULTS, RULES

_OF_THE_RUN = ("dag_id", "task_id", "map_index", "started_at", "window_start", "window_end", "rows_late")


def of_runs(
    reader: Reader, view: StoreView, runs: Sequence[Row], *columns: str, **among: Sequence[object]
) -> list[Row]:
    """The view's rows for these runs, each with its run's task and times. Without `columns`, they are whole.

    With them they are distinct. `among` has the values that a column may hold.
    """
    by_id, rows = {run["dq_run_id"]: run for run in runs}, reader.store.table(view)
    wanted = (column for column in rows.c if not columns or column.name in ("dq_run_id", *columns))
    query = sa.select(*wanted).where(rows.c.dq_run_id.in_(sorted(by_id)))
    query = query.where(*(rows.c[name].in_(values) for name, values in among.items()))
    found = reader.rows(view, query.distinct() if columns else query) if runs else []
    return [{**row, **{name: by_id[row["dq_run_id"]].get(name) for name in _OF_THE_RUN}} for row in found]


def by_rule(rows: Sequence[Row]) -> dict[str, list[Row]]:
    rules = defaultdict(list)
    for row in rows:
        rules[row["rule_id"]].append(row)
    return rules


def wording(reader: Reader, rule: Row) -> Lines:
    """For a row with a rule's `description`, `rule_text` and source."""
    text = rule["rule_text"] and Code(RuleText(rule["rule_text"]).shown(reader.shows_values))
    return Lines([part for part in (rule["description"], text) if part])


def source(reader: Reader, rule: Row) -> Link | str | None:
    """A rule of `dq_rules` leads to the editor. Any other is changed where it is written."""
    written = rule.get("rule_source")
    if written and written.casefold() == str(reader.store.name(RULES)).casefold():
        return Link("dq_rules", "rule", {"table": rule["table"], "id": rule["rule_id"]})
    if written and written.startswith("`rules`"):
        is_named = rule["dag_id"] and reader.scheduler.shows(rule["dag_id"])
        return f"the code of {rule['dag_id']}.{rule['task_id']}" if is_named else "code"
    return written


def link_to_add(reader: Reader, table: Health) -> list[Link]:
    """Only for a table that has rules in `dq_rules`, since no other task would read one."""
    if not reader.may_change:
        return []
    has_some = any(may_be_same_table(name, table.table) for name in editor.tables(reader.store))
    return [Link("Add a rule", "rule", {"table": table.table})] * has_some


def sections(
    reader: Reader, here: Link, table: Health, runs: Sequence[Row], open_errors: Mapping[str, int] | None
) -> list[Section]:
    """A counted table has no `open_errors`, and shows the rows that failed in each rule's latest window."""
    history = by_rule(of_runs(reader, RESULTS, runs, "rule_id", "rows_checked", "rows_failed", "rows_late_failed"))
    latest = {rule_id: windows.latest(rows) for rule_id, rows in history.items()}
    failed = {rule_id: row["rows_failed"] for rule_id, row in latest.items()} if open_errors is None else open_errors
    order = sorted({*history, *failed}, key=lambda rule_id: (-failed.get(rule_id, 0), rule_id))
    if not order:
        return []
    shown = paged(reader, "Row rules", here, order, "rules_page")
    # A rule reads as it did in the run that started last, whichever window that was for.
    last = {
        rule_id: max(history[rule_id], key=lambda row: row["started_at"]) for rule_id in shown.rows if history[rule_id]
    }
    ids = {row["dq_run_id"] for row in last.values()}
    whole = of_runs(reader, RESULTS, [run for run in runs if run["dq_run_id"] in ids], rule_id=sorted(last))
    rules = {
        row["rule_id"]: {**row, "table": table.table}
        for row in whole
        if last[row["rule_id"]]["dq_run_id"] == row["dq_run_id"]
    }

    current = {run["dq_run_id"] for task in table.tasks if task.judged for run in (task.judged, task.last)}

    def line(rule_id: str) -> list[object]:
        if not (rule := rules.get(rule_id)):
            return [rule_id, "No recent run had this rule.", None, failed[rule_id], None, None, None]
        severity = Badge(rule["severity"], "bad" if rule["severity"] == "error" else "warn")
        is_current = any(row["dq_run_id"] in current for row in history[rule_id])
        severity = severity if is_current or not current else Badge("no longer run", "quiet")
        figures = [
            failed.get(rule_id, 0),
            windows.pass_rates(history[rule_id], "rows passed"),
            moment(rule["started_at"]),
        ]
        return [rule_id, wording(reader, rule), severity, *figures, source(reader, rule)]

    standing = "failed in the latest window" if open_errors is None else "open now"
    headings = ["rule", "says", "severity", standing, "passed in each window", "last checked (UTC)", "written in"]
    labelled = with_labels(headings, list(map(line, shown.rows)), [rules.get(rule_id, {}) for rule_id in shown.rows])
    return [shown.section(*labelled), *_samples(reader, here, runs, latest)]


def _samples(reader: Reader, here: Link, runs: Sequence[Row], latest: Mapping[str, Row]) -> list[Section]:
    """Of each rule's latest window, so that a rule which passes again shows none."""
    failing = {(row["dq_run_id"], rule_id): row["rows_failed"] for rule_id, row in latest.items() if row["rows_failed"]}
    own = [run for run in runs if run["dq_run_id"] in {run_id for run_id, _ in failing}]
    samples = sorted(of_runs(reader, SAMPLES, own), key=lambda row: (row["rule_id"], row["sample_number"]))
    lines = [
        [row["rule_id"], rows, row["sample_value"]]
        for row in samples
        if (rows := failing.get((row["dq_run_id"], row["rule_id"])))
    ]
    shown = paged(reader, "Sample values", here, lines if reader.shows_values else [], "samples_page")
    note = "The least and the greatest value that failed in the rule's latest window."
    return [shown.section(["rule", "rows failed", "value"], shown.rows, HIDDEN, note)] if lines else []
