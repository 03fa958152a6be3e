"""Prints results. Users' text is never read as markup or as terminal codes."""

import io
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

stdout = Console(markup=False, highlight=False, emoji=False)
stderr = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)


def escape_what_cannot_be_shown() -> None:
    """A name outside the terminal's character set must not end a run."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, default=str))


def complain(message: str, as_json: bool = False) -> None:
    if as_json:
        print_json({"error": message})
    stderr.print(f"Error: {message}", style="red")


def printable(value: Any) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda control: repr(control[0])[1:-1], "" if value is None else str(value))


def table(title: str, headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> Table:
    rows = list(rows)
    result = Table(title=Text(title, style="bold"), title_justify="left", box=box.ROUNDED, min_width=len(title))
    for position, heading in enumerate(headings):
        is_number = bool(rows) and all(isinstance(row[position], int | float | None) for row in rows)
        result.add_column(Text(heading), justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        result.add_row(*(Text(f"{cell:,}" if type(cell) is int else printable(cell)) for cell in row))
    return result


def counts_table(title: str, result: Mapping[str, Any]) -> Table:
    """The numbers in a job's result, on one line if they are few."""
    counts = {name.replace("_", " "): value for name, value in result.items() if type(value) is int}
    if len(counts) > 6:
        return table(title, ["count", ""], counts.items())
    return table(title, list(counts), [list(counts.values())])
