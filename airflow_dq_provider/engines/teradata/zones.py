"""Teradata has names of its own for time zones."""

from datetime import UTC, datetime, timedelta
from functools import cache

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.sql.zones import zone_of

_NAMES = {
    "Europe/London": "Europe Western",
    "Europe/Berlin": "Europe Central",
    "Europe/Helsinki": "Europe Eastern",
    "America/Halifax": "America Atlantic",
    "America/New_York": "America Eastern",
    "America/Chicago": "America Central",
    "America/Denver": "America Mountain",
    "America/Los_Angeles": "America Pacific",
    "America/Anchorage": "America Alaska",
    "Australia/Adelaide": "Australia Central",
    "Australia/Sydney": "Australia Eastern",
}


@cache
def displacement(name: str) -> str:
    """What follows TIME ZONE: an interval, or the name of a zone whose clocks change at the same moments this year."""
    offsets = _offsets(name)
    if len(set(offsets)) == 1:
        hours, minutes = divmod(abs(offsets[0]), 60)
        return f"INTERVAL {'-' if offsets[0] < 0 else ''}'{hours:02}:{minutes:02}' HOUR TO MINUTE"
    for place, own in _NAMES.items():
        if _offsets(place) == offsets:
            return f"'{own}'"
    raise ConfigError(f"No Teradata time zone is known for {name}. Use UTC, or a zone like {', '.join(_NAMES)}.")


def _offsets(name: str) -> list[int]:
    """In minutes, for each hour of the year."""
    zone, start = zone_of(name), datetime(datetime.now(UTC).year, 1, 1, tzinfo=UTC)
    moments = ((start + timedelta(hours=hour)).astimezone(zone) for hour in range(365 * 24))
    return [(moment.utcoffset() or timedelta()) // timedelta(minutes=1) for moment in moments]
