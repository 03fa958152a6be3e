"""Reads zoned timestamps under any date style. The driver reads them only in the ISO one."""

import re
from datetime import UTC, datetime, timedelta, timezone

from psycopg import DataError
from psycopg.abc import AdaptContext, Buffer
from psycopg.adapt import Loader
from psycopg.types.datetime import TimestampLoader


class AbbreviatedZoneLoader(Loader):
    """The other styles end in the zone's abbreviation, which tells the two passes of a repeated hour apart."""

    def __init__(self, oid: int, context: AdaptContext | None = None) -> None:
        super().__init__(oid, context)
        self._clock = TimestampLoader(oid, context)
        self._zone = self.connection.info.timezone if self.connection else UTC

    def load(self, data: Buffer) -> datetime:
        text = bytes(data).decode()
        if text.endswith(("infinity", " BC")):
            raise DataError(f"Python has no timestamp {text!r}")
        written, _, abbreviation = text.rpartition(" ")
        clock = self._clock.load(written.encode())
        if re.fullmatch(r"[+-][\d:]+", abbreviation):
            return datetime.fromisoformat(clock.isoformat() + abbreviation)
        for fold in (0, 1):
            if (moment := clock.replace(tzinfo=self._zone, fold=fold)).tzname() == abbreviation:
                return moment.replace(tzinfo=timezone(moment.utcoffset() or timedelta()), fold=0)
        raise DataError(f"Cannot tell the zone of {text!r}. Set `session_timezone` to an IANA name")
