"""One checked table: its rules, open errors and held rows."""

from collections import defaultdict

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.rules.labels import with_labels
from airflow_dq_provider.report.blocks import Badge, Code, Link, Page, Section, Share, Trend
from airflow_dq_provider.report.pages import measurements
from airflow_dq_provider.report.reader import HIDDEN, Reader, minute, newest
from airflow_dq_provider.report.stopped_rows import Listing, StoppedRows, checked_tables
from airflow_dq_provider.sql.expressions import cast
from airflow_dq_provider.sql.types import TEXT
from airflow_dq_provider.store.connections import located_runs
from airflow_dq_provider.store.rules import RESULTS, label_columns
from airflow_dq_provider.store.schema import table_label

TREND_RUNS = 30
MOST_PAGES = 200


def find_table(reader: Reader, name: str) -> Row:
    for checked in checked_tables(reader):
        if checked["name_suffix"] == name:
            return checked
    raise NotFound("This store has no such checked table.")


def table_page(reader: Reader, name: str, search: str = "", errors_page: int = 1, held_page: int = 1) -> Page:
    if name.startswith("counted-"):
        return _counted_page(reader, name)
    checked = find_table(reader, name)
    stopped = StoppedRows(reader, checked)
    counts, held = stopped.open_counts(), stopped.held_count()
    here = {"name": name, "search": search, "errors_page": errors_page, "held_page": held_page}

    def paged(title: str, kind: str, number: int, empty: str) -> Section:
        if not reader.shows_values:
            return Section(title, [], [], HIDDEN)
        end = number * reader.page_size
        listing: Listing = (stopped.open_errors if kind == "errors" else stopped.held_rows)(search, end + 1)
        rows, has_more = listing.rows[end - reader.page_size : end], len(listing.rows) > end
        neighbours = {"Previous": number - 1} if number > 1 else {}
        neighbours |= {"Next": number + 1} if has_more and number < MOST_PAGES else {}
        links = [Link(text, "table", {**here, f"{kind}_page": page}) for text, page in neighbours.items()]
        links += [Link("Download CSV", f"{kind}.csv", {"name": name, "search": search})] if rows else []
        start = end - reader.page_size
        note = (
            f"Rows {start + 1:,} to {start + len(rows):,}{', and there are more' if has_more else ''}." if rows else ""
        )
        return Section(title, listing.headings, rows, "Nothing matches the search." if search else empty, note, links)

    return Page(
        table_label(checked),
        [
            _rules(reader, checked, counts),
            *measurements.sections(reader, checked),
            paged("Open errors", "errors", errors_page, "No error is open."),
            paged("Held rows", "held", held_page, "No row is held."),
        ],
        facts={
            "open errors": sum(row["errors"] for row in counts if row["severity"] == "error"),
            "open warnings": sum(row["errors"] for row in counts if row["severity"] == "warn"),
            "held rows": held,
        },
        search=Link(search, "table", {"name": name}) if reader.shows_values else None,
    )


def _counted_page(reader: Reader, name: str) -> Page:
    for table in measurements.counted_tables(reader, ()):
        if table["name_suffix"] == name:
            sections = [_rules(reader, table, None), *measurements.sections(reader.on(table["conn_id"]), table)]
            return Page(measurements.located_label(table), sections)
    raise NotFound("This store has no such checked table.")


def _rules(reader: Reader, checked: Row, counts: list[Row] | None) -> Section:
    """`counts` are the open errors. A counted table has none, and shows the rows that failed last."""
    results, runs = reader.store.table(RESULTS), located_runs(reader.store)
    shown = results.c["rule_id", "severity", "description", "rows_checked", "rows_failed"]
    wording = cast(results.c.rule_text, TEXT).label("rule_text")
    query = (
        sa.select(*shown, wording, *label_columns(results), minute(results.c.logged_at, "checked_at"))
        .join_from(results, runs, results.c.dq_run_id == runs.c.dq_run_id)
        .where(measurements.runs_on(runs, checked))
    )
    history: dict[str, list[Row]] = defaultdict(list)
    for row in reader.rows(RESULTS, newest(query, TREND_RUNS, [results.c.rule_id], in_window_order(runs))):
        history[row["rule_id"]].append(row)
    open_errors: dict[str, int] = defaultdict(int)
    for row in counts or ():
        open_errors[row["rule_id"]] += row["errors"]
    if counts is None:
        open_errors |= {rule_id: rows[-1]["rows_failed"] for rule_id, rows in history.items()}

    def line(last: Row) -> list[object]:
        rule_id = last["rule_id"]
        severity = Badge(last["severity"], "bad" if last["severity"] == "error" else "warn")
        says = last["description"] or Code(last["rule_text"])
        return [rule_id, says, severity, open_errors[rule_id], *pass_rates(history[rule_id]), last["checked_at"]]

    order = sorted(history, key=lambda rule_id: (-open_errors[rule_id], rule_id))
    rules = [max(reversed(history[rule_id]), key=lambda row: row["checked_at"]) for rule_id in order]
    standing = "last failed" if counts is None else "open"
    headings = ["rule", "says", "severity", standing, "last pass rate", "trend", "last checked (UTC)"]
    return Section(
        "Rules", *with_labels(headings, list(map(line, rules)), rules), "No run has checked this table's rows yet."
    )


def in_window_order(runs: sa.FromClause) -> list[sa.ColumnElement[object]]:
    """So that a backfill takes its place in a trend, whenever it ran."""
    return [sa.func.coalesce(runs.c.window_start, runs.c.logical_date, runs.c.started_at), runs.c.started_at]


def pass_rates(runs: list[Row]) -> tuple[Share | None, Trend | None]:
    """Of the last run that had rows, and of them all."""
    rates = [1 - run["rows_failed"] / run["rows_checked"] for run in runs if run.get("rows_checked")]
    return (Share(rates[-1]), Trend(rates)) if rates else (None, None)
