"""A table's open errors or held rows as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence

from airflow_dq_provider.jobs.rule_files import inert
from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter, StoppedRows

MOST_ROWS = 100_000


def as_csv(stopped: StoppedRows, listing: str, search: str, severity: str | None, each_key_once: bool) -> bytes:
    headings, *rows = (
        _errors(stopped, search, severity) if listing == "errors" else _held(stopped, search, each_key_once)
    )
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([inert(cell or "") for cell in row] for row in (headings, *rows[:MOST_ROWS]))
    if len(rows) > MOST_ROWS:
        writer.writerow([f"Cut off after {MOST_ROWS:,} rows. Search, or query the store for the rest."])
    return text.getvalue().encode("utf-8-sig")


def _errors(stopped: StoppedRows, search: str, severity: str | None) -> Iterator[Sequence[str | None]]:
    yield [
        *(column.name for column in stopped.state.key),
        "rule",
        "column",
        "severity",
        "value",
        "found (UTC)",
        "rows held",
    ]
    for error in stopped.errors(ErrorFilter(severity=severity, search=search), MOST_ROWS + 1):
        details = (error[name] for name in ("rule_id", "column", "severity", "value"))
        yield [*error["key"].values(), *details, str(error["found_at"])[:19], str(error.get("rows_held", 0))]


def _held(stopped: StoppedRows, search: str, each_key_once: bool) -> Iterator[Sequence[str | None]]:
    names = [column.name for column in stopped.state.key]
    yield [*names, *(f"behind {name}" for name in names), "which fails", "with value", "hold_by"]
    for row in stopped.held(MOST_ROWS + 1, search, with_each_error=not each_key_once):
        yield [*row["key"].values(), *row["blocker"].values(), row["rule_id"], row["value"], row["hold_by"]]
