"""The zone that a DAG is scheduled in."""

from datetime import timedelta, timezone, tzinfo
from typing import Any

from airflow_dq_provider.sql.zones import zone_of


def schedule_zone(dag: Any) -> tzinfo:
    """The timetable's, else the DAG's, and UTC outside a DAG."""
    zone: Any = _timetable_zone(getattr(dag, "timetable", None)) or getattr(dag, "timezone", None) or "UTC"
    name = zone if isinstance(zone, str) else getattr(zone, "key", None)
    return zone_of(name or str(timezone(zone.utcoffset(None) or timedelta())))


def _timetable_zone(timetable: Any) -> Any:
    """Timetables have no common attribute for it, and some wrap others."""
    if timetable is None:
        return None
    parts = getattr(timetable, "timetables", None) or getattr(timetable, "_timetables", ())
    inner = getattr(timetable, "timetable", None) or next(iter(parts), None)
    return getattr(timetable, "timezone", None) or getattr(timetable, "_timezone", None) or _timetable_zone(inner)
