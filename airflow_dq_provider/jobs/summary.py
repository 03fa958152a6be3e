"""Renders what a task did as plain text, for its log and for notifications."""

import textwrap
from collections.abc import Sequence

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.descriptor import Details, RuleText
from airflow_dq_provider.jobs.index import descriptor_of
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import counts
from airflow_dq_provider.store.schema import table_label


def summary(store: Store, run: Row, remarks: Sequence[str] = (), news: Sequence[str] = ()) -> str:
    """Holds no data values."""
    job = descriptor_of(run)
    subject = f" of {table_label(run)}" if run["table_name"] else ""
    numbers = [[name.replace("_", " "), value] for name, value in counts(run).items()]
    heading = Details(f"{job.title}{subject}: {job.verdict(store, run)}", [], numbers)
    new = ["\n  ".join(["New since the last run", *news])] if news and numbers else []
    details = job.all_details(store, run, shows_values=False)
    return "\n\n".join([_aligned(heading), *new, *map(_aligned, details), *remarks])


def _aligned(table: Details) -> str:
    rows = [row for row in (table.headings, *table.rows) if row]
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
    return "\n".join([table.title, *(f"  {line}".rstrip() for line in lines)])


def _cell(cell: object) -> str:
    if isinstance(cell, int):
        return f"{cell:,}"
    text = cell.shown(with_values=False) if isinstance(cell, RuleText) else str(cell or "")
    return textwrap.shorten(text, 70, placeholder="...")
