"""The zone that a DAG is scheduled in."""

from datetime import UTC, timezone, tzinfo
from typing import Any
from zoneinfo import ZoneInfo


def schedule_zone(dag: Any) -> tzinfo:
    """The timetable's, else the DAG's, and UTC outside a DAG."""
    zone = _timetable_zone(getattr(dag, "timetable", None)) or getattr(dag, "timezone", None) or "UTC"
    if name := zone if isinstance(zone, str) else getattr(zone, "key", None):
        return UTC if name.upper() == "UTC" else ZoneInfo(name)
    offset = zone.utcoffset(None)  # type: ignore[union-attr]
    return zone if offset is None else timezone(offset) if offset else UTC  # type: ignore[return-value]


def _timetable_zone(timetable: Any) -> Any:
    """Timetables have no common attribute for it, and some wrap others."""
    if timetable is None:
        return None
    inner = getattr(timetable, "timetable", None) or next(iter(getattr(timetable, "_timetables", ())), None)
    return getattr(timetable, "timezone", None) or getattr(timetable, "_timezone", None) or _timetable_zone(inner)
