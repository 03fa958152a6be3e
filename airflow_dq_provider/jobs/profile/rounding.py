"""A profile's figures as people read them. The store keeps every digit."""

import re
from collections.abc import Mapping
from typing import Any

_DERIVED = ("first_quartile", "median", "mean_val", "third_quartile")
_FRACTION = re.compile(r"(?<![\d:.])(\d+)\.(\d+)(e[-+]?\d+)?")
_MOST_DIGITS = 10


def rounded(column: Mapping[str, Any], field: str) -> str:
    """A field of a row of dq_profiles. Only quartiles and the mean lose digits."""
    value = str(column[field] or "")
    if field in _DERIVED:
        if number := re.fullmatch(r"-?(\d{1,11})\.\d+(e[-+]\d+)?", value):
            return f"{float(value):.{max(6, len(number[1]) + 2)}g}"
        if ":" in value and "." not in column["min_val"] + column["max_val"]:
            return re.sub(r"\.\d+", "", value)  # a fraction of a second that only comes from dividing
    return value


def shortened(text: str) -> str:
    """The text with each fraction of more than ten digits rounded, for where there is little room."""

    def short(number: re.Match[str]) -> str:
        whole, fraction = number[1], number[2]
        if len(whole + fraction) <= _MOST_DIGITS:
            return number[0]
        digits = max(6, len(whole) + 2) if len(whole) <= 12 else 6
        return f"{float(number[0]):.{digits}g}"

    return _FRACTION.sub(short, text)
