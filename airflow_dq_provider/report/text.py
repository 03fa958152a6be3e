"""Renders what a task did as plain text, for its log and for notifications."""

import textwrap

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.blocks import Section
from airflow_dq_provider.report.pages.runs import counts, details
from airflow_dq_provider.report.reader import Reader, table_label

_JOBS = {
    "rules": "Rule check",
    "catalog": "Catalog discovery",
    "date_plan": "Plan of the date scan",
    "date_scan": "Date scan",
    "date_summary": "Extreme dates",
    "profile_plan": "Plan of the profiles",
    "profile": "Profile",
    "scrub": "Cleaning",
    "history": "History merge",
    "prune": "Pruning",
}


def summary(reader: Reader, run: Row) -> str:
    subject = f" of {table_label(run)}" if run["table_name"] else ""
    numbers = [[name.replace("_", " "), value] for name, value in counts(run).items()]
    heading = Section(f"{_JOBS.get(run['job'], run['job'])}{subject}: {run['outcome']}", [], numbers)
    return "\n\n".join(map(_aligned, [heading, *details(reader, run)]))


def _aligned(section: Section) -> str:
    rows = [row for row in (section.headings, *section.rows) if row]
    texts = [[_cell(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    is_number = [isinstance(cell, int) for cell in rows[-1]] if rows else []
    lines = (
        "  ".join(
            text.rjust(width) if right else text.ljust(width)
            for text, width, right in zip(row, widths, is_number, strict=True)
        )
        for row in texts
    )
    return "\n".join([section.title, *(f"  {line}".rstrip() for line in lines)])


def _cell(cell: object) -> str:
    if isinstance(cell, int):
        return f"{cell:,}"
    return textwrap.shorten(str(getattr(cell, "text", cell or "")), 70, placeholder="...")
