"""A profile's figures as people read them. The store keeps every digit."""

import re
from collections.abc import Mapping
from typing import Any

_DERIVED = ("first_quartile", "median", "mean_val", "third_quartile")


def rounded(column: Mapping[str, Any], field: str) -> str:
    """A field of a row of dq_profiles. Only quartiles and the mean lose digits."""
    value = str(column[field] or "")
    if field in _DERIVED:
        if number := re.fullmatch(r"-?(\d{1,11})\.\d+(e[-+]\d+)?", value):
            return f"{float(value):.{max(6, len(number[1]) + 2)}g}"
        if ":" in value and "." not in column["min_val"] + column["max_val"]:
            return re.sub(r"\.\d+", "", value)  # a fraction of a second that only comes from dividing
    return value
