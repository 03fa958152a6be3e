"""What a table's table rules measured: in the latest window, and over time with what was expected."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import isfinite
from operator import itemgetter

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.rules import findings
from airflow_dq_provider.jobs.rules.labels import with_labels
from airflow_dq_provider.report import windows
from airflow_dq_provider.report.blocks import Badge, Figure, Lines, Link, Section, Tone
from airflow_dq_provider.report.pages import rules
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import HIDDEN, Reader, moment, to_minute
from airflow_dq_provider.report.trends import Point
from airflow_dq_provider.store.measurements import MEASUREMENTS
from airflow_dq_provider.store.schema import table_label

_TONES: dict[str, Tone] = {"passed": "good", "learning": "quiet", "error": "bad", "warn": "warn"}
_NUMBERS = ("observed", "expected_min", "expected_max")


def sections(reader: Reader, here: Link, runs: Sequence[Row]) -> Iterator[Section]:
    """Only those that the table has something for."""
    measured = rules.by_rule(rules.of_runs(reader, MEASUREMENTS, runs, "rule_id"))
    if not measured:
        return
    latest = {(windows.latest(rows)["dq_run_id"], rule_id) for rule_id, rows in measured.items()}
    own = rules.of_runs(reader, MEASUREMENTS, [run for run in runs if run["dq_run_id"] in dict(latest)])
    current = [row for row in own if (row["dq_run_id"], row["rule_id"]) in latest]
    current.sort(key=lambda row: (row["outcome"] != "failed", row["rule_id"], row["group_value"] or ""))
    shown = paged(reader, "Table rules", here, current, "measures_page")
    series = _series(reader, runs, shown.rows)

    def line(row: Row) -> list[object]:
        past = series[row["rule_id"], row["group_value"]] if _shows(reader, row) else []
        check = findings.check_of(row)
        trend = (
            windows.trend("observed", past, lambda each: _point(each, check), is_large=True)
            if check != "schema"
            else None
        )
        source = rules.source(reader, {**row, "table": table_label(row)})
        return [row["rule_id"], rules.wording(reader, row), *finding(reader, row), _window(row), trend, source]

    headings = ["rule", "says", *FINDING, "window (UTC)", "trend", "written in"]
    note = "Each rule's latest window. The band is what was expected. " + HIDDEN * (not reader.shows_values)
    yield shown.section(*_without_groups(*with_labels(headings, list(map(line, shown.rows)), shown.rows)), note=note)

    failed = rules.of_runs(reader, MEASUREMENTS, runs, outcome=["failed"])
    shown_windows = {(row["rule_id"], windows.slot_of(row)) for row in current}
    last_tries = {
        (row["rule_id"], windows.slot_of(row), row["group_value"]): row
        for row in sorted(failed, key=itemgetter("started_at"))
    }
    earlier = [row for key, row in last_tries.items() if key[:2] not in shown_windows]
    earlier.sort(key=lambda row: (windows.slot_of(row)[0], row["started_at"], row["rule_id"]), reverse=True)
    if earlier:
        shown = paged(reader, "Earlier failures of table rules", here, earlier, "failures_page")
        lines = [[row["rule_id"], *finding(reader, row), _window(row), moment(row["started_at"])] for row in shown.rows]
        headings = ["rule", *FINDING, "window (UTC)", "checked (UTC)"]
        yield shown.section(*_without_groups(headings, lines), note="Of the trends' windows. dq_measurements has all.")


FINDING = ("group", "outcome", "observed", "expected")


def finding(reader: Reader, row: Row) -> list[object]:
    """The cells under `FINDING`."""
    badge = Badge(row["outcome"], _TONES[row["severity"] if row["outcome"] == "failed" else row["outcome"]])
    observed = findings.figure(row["observed"], findings.check_of(row)) if _shows(reader, row) else None
    expected = [findings.expected(row) if _shows(reader, row) else None, reader.shows_values and row["reason"]]
    expected = expected[:1] if expected[0] and re.fullmatch(r"Expected [a-z\d .-]+", row["reason"] or "") else expected
    group = row["group_value"] if reader.shows_values else None
    return [group, badge, observed and Figure(observed), Lines(list(filter(None, expected)))]


def _shows(reader: Reader, row: Row) -> bool:
    return reader.shows_values or findings.is_count(row)


def _window(row: Row) -> Figure | str:
    start, end = windows.slot_of(row)
    return Figure(f"from {to_minute(start)}") if end else f"whole table, {to_minute(row['started_at'])}"


def _series(reader: Reader, runs: Sequence[Row], shown: Sequence[Row]) -> dict[tuple[str, str | None], list[Row]]:
    columns, series = ("rule_id", "group_value", "outcome", *_NUMBERS), defaultdict(list)
    for is_grouped in (False, True):
        if own := [row for row in shown if (row["group_value"] is not None) == is_grouped]:
            among = {name: sorted({row[name] for row in own}) for name in columns[: 1 + is_grouped]}
            for row in rules.of_runs(reader, MEASUREMENTS, runs, *columns, **among):
                series[row["rule_id"], row["group_value"]].append(row)
    return series


def _point(row: Row, check: str) -> Point:
    start, end = windows.slot_of(row)
    value, low, high = (row[name] if row[name] is not None and isfinite(row[name]) else None for name in _NUMBERS)
    expected = findings.span(*(findings.figure(each, check) for each in (low, high))) or "learning" * (
        row["outcome"] == "learning"
    )
    return Point(
        start,
        value,
        findings.figure(row["observed"], check) or "NULL",
        end,
        row["outcome"] == "failed",
        low,
        high,
        expected,
    )


def _without_groups(headings: list[str], lines: list[list[object]]) -> tuple[list[str], list[list[object]]]:
    """Unless some line has one."""
    place = headings.index("group")
    if any(line[place] is not None for line in lines):
        return headings, lines
    return headings[:place] + headings[place + 1 :], [line[:place] + line[place + 1 :] for line in lines]
