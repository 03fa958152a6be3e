"""The arguments of the three steps of a date scan."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from airflow_dq_provider.jobs.arguments import Arguments, Model, Names, Seconds, is_blank, listed, moment, structure
from airflow_dq_provider.jobs.catalog.spec import DiscoveryId, upstream_result

#: Airflow's default `max_map_length`.
MOST_CHUNKS = 1024
_NO_DAY = re.compile(r"-?infinity|-?\d{1,8}|\d{4,7}-\d\d-\d\d( bc)?")


def _day(value: Any) -> date:
    return moment(value).date()


def _several(value: Any) -> Any:
    return [value] if isinstance(value, date) else listed(value)


def _stand_in(value: Any) -> date | str:
    """A day, or a value that is banked without being one: `infinity`, `00000000`, `12000-01-01`, blanks."""
    if isinstance(value, str) and not value.strip():
        return value
    try:
        return _day(value)
    except ValueError:
        if _NO_DAY.fullmatch(text := str(value).strip().lower()):
            return text.replace("bc", "BC")
        raise


def _results(value: Any) -> Any:
    """Airflow hands over a lazy sequence, or through a template a bare dict where there was one task."""
    value = upstream_result(value)
    if isinstance(value, Mapping):
        return [value]
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [structure(result) for result in value if not is_blank(result)]
    return value


Day = Annotated[date, BeforeValidator(_day)]
StandIn = Annotated[date | str, BeforeValidator(_stand_in)]


class Extremes(Arguments):
    years_ahead: Annotated[int, Field(ge=0)] = 150
    earliest: Day = date(1901, 1, 1)
    accepted: Annotated[tuple[StandIn, ...], BeforeValidator(_several)] = (date.max,)
    suspects: Annotated[tuple[Day, ...], BeforeValidator(_several)] = ()


class Thresholds(Extremes):
    """A plan fixes the year, so that all its scans and their retries agree."""

    this_year: int

    @model_validator(mode="after")
    def _some_day_is_ordinary(self) -> Self:
        if self.years_ahead > (most := date.max.year - 1 - self.this_year):
            raise ValueError(f"`years_ahead` can be at most {most}, because most warehouses end with the year 9999.")
        if self.earliest >= self.horizon:
            raise ValueError(f"`earliest` must be before {self.horizon}, where `years_ahead` ends.")
        return self

    @property
    def horizon(self) -> date:
        """The first day that is too far ahead."""
        return date(self.this_year + self.years_ahead + 1, 1, 1)

    @property
    def accepted_days(self) -> list[date]:
        return sorted({day for day in self.accepted if isinstance(day, date)})

    def within_bounds(self, days: Iterable[date]) -> list[date]:
        return sorted({day for day in days if self.earliest <= day < self.horizon})

    def digest(self, table_filter: str | None) -> str:
        """Equal for scans that look for the same. The year is left out, or all would fall due on New Year's Day."""
        days = [sorted(set(map(str, days))) for days in (self.accepted, self.suspects)]
        settings = json.dumps([self.years_ahead, str(self.earliest), *days, table_filter])
        return hashlib.sha256(settings.encode()).hexdigest()[:16]


class PlanSettings(Extremes):
    name_patterns: Names = Field(default_factory=list)
    refresh_days: Annotated[float, Field(ge=0, le=1_000_000)] = 150
    chunks: Annotated[int, Field(ge=1)] = 8
    max_tables: Annotated[int, Field(ge=0)] | None = None
    table_filters: Annotated[dict[str, str], BeforeValidator(structure)] = Field(default_factory=dict)

    def thresholds(self, this_year: int | None = None) -> Thresholds:
        this_year = this_year or datetime.now(UTC).year
        return Thresholds.parse({**self.model_dump(include=set(Extremes.model_fields)), "this_year": this_year})


class Planning(PlanSettings):
    catalog: DiscoveryId


class Chunk(NamedTuple):
    """Travels as short text, which keeps the longest plan under 48 KB of XCom."""

    plan_id: str
    number: int

    def __str__(self) -> str:
        return f"{self.plan_id}/{self.number}"


def _chunk(value: Any) -> Chunk:
    if not (parts := re.fullmatch(r"([0-9a-f]{32})/(\d{1,4})", str(value))):
        raise ValueError(f"{value!r:.80} is not one item of the list that PlanDateScanOperator returns.")
    return Chunk(parts[1], int(parts[2]))


class Scanning(Arguments):
    chunk: Annotated[Chunk, BeforeValidator(_chunk)]
    time_budget: Annotated[Seconds, Field(ge=0)] | None = None


class ScanResult(Model):
    dq_run_id: str
    columns_scanned: int
    tables_failed: int
    tables_left: int = 0

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        return {name: value for name, value in data.items() if name in cls.model_fields}


class Summarizing(Arguments):
    scans: Annotated[list[ScanResult], BeforeValidator(_results)] = Field(default_factory=list)
    fail_on_new: bool = False
