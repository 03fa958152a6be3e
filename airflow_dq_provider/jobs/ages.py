"""Spans of time as users write them, such as 26h. Light enough for every DAG file to import."""

import re
from datetime import timedelta
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

_SECONDS = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1}
_AGE_PART = r"(\d+(?:\.\d+)?) *(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?)[ ,]*"
_WHOLE_DAYS = re.compile(r"(\d{1,5}) *(?:d|days?|(w|weeks?))?", re.IGNORECASE)
_LONGEST_AGE = timedelta(days=36600)


def _age(value: Any) -> timedelta:
    if isinstance(value, timedelta):
        seconds = value.total_seconds()
    else:
        # The clock form is how a template or an interval column prints one. A lone M could be months.
        text = re.sub(r"(\d+):(\d\d):(\d\d(?:\.\d+)?)\Z", r"\1h\2m\3s", str(value).strip())
        if not re.fullmatch(f"(?:{_AGE_PART})+", text.lower()) or re.search(r"M\b", text):
            raise ValueError(f"Cannot read {value!r:.80} as an age. Write it as 90m, 26h, 2d or 1w.")
        seconds = sum(float(count) * _SECONDS[unit[0]] for count, unit in re.findall(_AGE_PART, text.lower()))
    if not 1 <= seconds <= _LONGEST_AGE.total_seconds():
        raise ValueError("An age lies between a second and 100 years.")
    return timedelta(seconds=round(seconds))


def whole_days(text: str) -> timedelta | None:
    """Days or weeks, for an argument that may also be a date. None for any other text: 3m could mean months."""
    found = _WHOLE_DAYS.fullmatch(text.strip())
    return timedelta(days=int(found[1]) * (7 if found[2] else 1)) if found else None


def render_age(age: timedelta) -> str:
    """In the largest unit that leaves no rest."""
    seconds = round(age.total_seconds())
    unit = next(unit for unit in "dhms" if seconds % _SECONDS[unit] == 0)
    return f"{seconds // _SECONDS[unit]}{unit}"


Age = Annotated[timedelta, PlainValidator(_age), PlainSerializer(render_age)]
