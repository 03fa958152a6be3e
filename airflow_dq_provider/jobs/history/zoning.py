"""The zones that a target is loaded in. They are recorded, so that a change of zone is noticed."""

import logging
from dataclasses import dataclass
from typing import Self

from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.zones import Zones, zone_of
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.history import LOAD_LOG, LOAD_ZONES, last_row

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Zoning:
    #: Those of this load, and of the last one.
    zones: Zones
    last: Zones
    #: Whether the store has yet to be told of `zones`.
    is_new: bool

    @classmethod
    def of(cls, store: Store, target: TableName, wanted: Zones, target_exists: bool) -> Self:
        if row := last_row(store, LOAD_ZONES, target):
            clocks, days = zone_of(row["clock_zone"]), zone_of(row["day_zone"])
            last = Zones(days) if clocks == days else Zones(default=days)
            return cls(wanted, last, is_new=_names(last) != _names(wanted))
        if wanted.given or not (target_exists and last_row(store, LOAD_LOG, target)):
            return cls(wanted, Zones(), is_new=True)
        if wanted != Zones():
            log.warning(
                "An earlier release loaded %s in UTC days, so it keeps them. Set `timezone` to %s for local days, or "
                "to UTC to keep these.",
                target,
                wanted.days,
            )
        return cls(Zones(), Zones(), is_new=False)

    def entry(self) -> dict[str, str]:
        """What to record with the load, if anything."""
        return _names(self.zones) if self.is_new else {}


def _names(zones: Zones) -> dict[str, str]:
    return {"day_zone": str(zones.days), "clock_zone": str(zones.clocks)}
