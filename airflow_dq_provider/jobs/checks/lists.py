"""Reads a list of values that was typed into one cell."""

import json
import re
from contextlib import suppress
from typing import Any

from airflow_dq_provider.jobs.arguments import listed, structure

# Word processors and spreadsheets curl the quotes that people type.
_SINGLE, _DOUBLE = "\u2018\u2019\u201a", "\u201c\u201d\u201e\u00ab\u00bb"
_QUOTED = rf"""'((?:[^']|'')*)'|"([^"]*)"|[{_SINGLE}]([^{_SINGLE}]*)[{_SINGLE}]|[{_DOUBLE}]([^{_DOUBLE}]*)[{_DOUBLE}]"""
_AS_JSON = 'Write JSON: ["a", "b"].'


def exact_json(text: str) -> Any:
    """A number that a float would render otherwise, such as 1.10, stays text."""
    return json.loads(text, parse_float=lambda number: float(number) if repr(float(number)) == number else number)


def values_of(cell: Any) -> Any:
    if not isinstance(cell, str):
        return listed(cell)
    if cell.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return exact_json(cell)
        return structure(cell)
    cell = re.sub(r"\r\n?", "\n", cell).strip()
    if re.fullmatch(rf"(?:(?:{_QUOTED})(?:[^\S\n]*[,;|\n][\s,;|]*|\Z))++", cell):
        return [single.replace("''", "'") + "".join(others) for single, *others in re.findall(_QUOTED, cell)]
    items = listed(cell)
    if any(re.match(rf"""['"{_SINGLE}{_DOUBLE}]|\([^)]*\Z""", item) for item in items):
        raise ValueError(f"Cannot tell whether the quotes or brackets belong to the values. {_AS_JSON}")
    has_number_with_comma = re.search(r"\d,\d", cell) and ", " in cell
    if has_number_with_comma or any(re.search(r"[\n\t]", item) for item in items):
        raise ValueError(f"Cannot tell what separates the items of {cell!r:.80}. {_AS_JSON}")
    return items
