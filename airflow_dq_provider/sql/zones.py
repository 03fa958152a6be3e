"""Time zones: their names, and which of them a run reads days and timestamps in."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.sql.names import suggestion

#: The `session_timezone` that leaves the session as the warehouse opens it.
ACCOUNT = "account"
_UTC_NAMES = ("UTC", "GMT", "Z", "ETC/UTC")


def zone_named(name: str) -> tzinfo:
    """An IANA zone. Abbreviations are refused, since warehouses and people read them differently."""
    if name.upper() in _UTC_NAMES:
        return UTC
    if "/" in name:
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(name)
    hint = suggestion(name, [each for each in available_timezones() if "/" in each]) if "/" in name else ""
    raise ValueError(f"Unknown time zone {name!r}. Give UTC or an IANA name such as Europe/Berlin.{hint}")


def zone_of(label: str) -> tzinfo:
    """The zone that prints as `label`. A DAG's can be any of the database's, or a bare offset such as UTC+05:30."""
    if label.upper() in _UTC_NAMES:
        return UTC
    offset = datetime.strptime(label, "UTC%z").tzinfo if label.startswith("UTC") else None
    return offset or ZoneInfo(label)


def zone_key(zone: tzinfo) -> str:
    """Its IANA name, for SQL."""
    if (offset := zone.utcoffset(None)) is None or isinstance(zone, ZoneInfo):
        return str(zone)
    hours, rest = divmod(offset, timedelta(hours=1))
    if rest:
        raise ConfigError(f"The DAG's zone, {zone}, has no IANA name. Give `timezone`.")
    return f"Etc/GMT{-hours:+}" if hours else "UTC"


def in_zone(moment: datetime, zone: tzinfo) -> datetime:
    """The same instant, or the end of the calendar if it would lie beyond that."""
    try:
        return moment.astimezone(zone)
    except OverflowError:
        return (datetime.min if moment.year == 1 else datetime.max).replace(tzinfo=zone)


@dataclass(frozen=True)
class Zones:
    """How a run reads the values that carry no zone."""

    #: The `timezone` argument.
    given: tzinfo | None = None
    #: The timetable's zone, else the DAG's.
    default: tzinfo = UTC

    @classmethod
    def named(cls, timezone: str | None, default: tzinfo = UTC) -> "Zones":
        return cls(zone_named(timezone) if timezone else None, default)

    @property
    def days(self) -> tzinfo:
        """The zone of dates."""
        return self.given or self.default

    @property
    def clocks(self) -> tzinfo:
        """The zone of timestamps that have none."""
        return self.given or UTC

    def instant(self, written: date) -> datetime:
        """In UTC. A day stands for its first moment, which a clock change may put after midnight."""
        if not isinstance(written, datetime):
            return in_zone(datetime.combine(written, time(), self.days), UTC)
        return in_zone(written if written.tzinfo else written.replace(tzinfo=self.clocks), UTC)

    def day(self, moment: datetime) -> date:
        return in_zone(moment, self.days).date()

    def clock(self, moment: datetime) -> datetime:
        """What a timestamp without a zone reads at that instant."""
        return in_zone(moment, self.clocks).replace(tzinfo=None, fold=0)
