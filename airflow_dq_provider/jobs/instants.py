"""Reads a date or a time, with its zone, from an argument or a rule's constant."""

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from typing import Any

from airflow_dq_provider.sql.zones import in_zone, zone_named

_ZONE = re.compile(
    r"""(?:\s+(?P<place>[a-z][\w-]*(?:/[a-z][\w+-]*)+)
        | \[(?P<bracketed>[\w/+-]+)\]
        | \s*\b(?:UTC|GMT)\s*(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?
        | (?<=[\d\s])(?:UTC|GMT|Z))$""",
    re.IGNORECASE | re.VERBOSE,
)
_HOW = "Write an offset such as -05:00, UTC, or a name such as America/New_York."


def instant(value: Any, zone: tzinfo = UTC) -> datetime:
    """In UTC. Takes any form of a date that has only one reading. One without a zone is read in `zone`."""
    parsed = reading(value)
    return in_zone(parsed if parsed.tzinfo else parsed.replace(tzinfo=zone), UTC)


def reading(value: Any) -> datetime:
    """As it is written: with a zone only if it names one."""
    text, zone = _split_zone(str(value).strip())
    try:
        parsed = datetime.fromisoformat(text)
    except ValueError:
        parsed = _only_reading(text)
    return _zoned(parsed, zone)


def iso_reading(value: Any) -> date:
    """A bare day as a date, and anything else as a datetime, with a zone only if it names one."""
    text, zone = _split_zone(value.isoformat() if isinstance(value, date) else str(value).strip())
    try:
        parsed = _zoned(datetime.fromisoformat(text), zone)
    except ValueError:
        hint = f" {_HOW}" if re.search(r":\d\d\s*[A-Za-z]{3,5}$", text) else ""
        raise ValueError(
            f"{value!r} is not an ISO date or time, such as 2024-01-31 or 2024-01-31T08:00Z.{hint}"
        ) from None
    return parsed.date() if len(text) <= len("2024-01-31") and not zone else parsed


def _split_zone(text: str) -> tuple[str, tzinfo | None]:
    if not (found := _ZONE.search(text)):
        return text, None
    zone: tzinfo = UTC
    if name := found["place"] or found["bracketed"]:
        zone = zone_named(name)
    elif found["sign"]:  # UTC+2 is east of Greenwich, though POSIX and dateutil put it west
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        if offset > timedelta(hours=18):
            raise ValueError(f"{text!r} has an offset that no place has.")
        zone = timezone(offset if found["sign"] == "+" else -offset)
    return text[: found.start()].strip(), zone


def _zoned(parsed: datetime, zone: tzinfo | None) -> datetime:
    return parsed.replace(tzinfo=zone) if zone and not parsed.tzinfo else parsed


def _only_reading(text: str) -> datetime:
    from dateutil import parser  # late, because DAG files import this module

    abbreviations = set()

    def zone_of(name: str | None, offset: int | None) -> tzinfo | None:
        if name not in (None, "UTC"):
            abbreviations.add(name)
        return None if offset is None else timezone(timedelta(seconds=offset))

    # Dots mean day first wherever they are written, and a leading year means year, month, day.
    day_first = [True] if re.match(r"\d\d?\.", text) else [False] if re.match(r"\d{4}", text) else [True, False]
    # A part that the text lacks would be taken from the default, so two defaults expose it.
    defaults = (datetime(2000, 1, 1), datetime(2004, 3, 3))
    try:
        readings = {
            parser.parse(text, default=default, dayfirst=first, tzinfos=zone_of)
            for first in day_first
            for default in defaults
        }
    except (ValueError, OverflowError):
        raise ValueError(f"{text!r} is not a date. Write it as 2024-01-31.") from None
    if abbreviations or re.search(r"(?i)(UTC|GMT)\s*[+-]", text):
        raise ValueError(f"{text!r} has a zone that can be read in more than one way. {_HOW}")
    if len(readings) > 1 or not re.search(r"(?<![\d:.+])\d{4}|\.\d{4}\b", text):
        raise ValueError(f"{text!r} can be read as more than one date. Write it as 2024-01-31.")
    return readings.pop()
