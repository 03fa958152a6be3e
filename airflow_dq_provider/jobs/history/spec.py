"""The arguments of a history merge."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from airflow_dq_provider.jobs.arguments import Arguments, DayOrTime, Model, Names, is_blank, listed, moment, structure
from airflow_dq_provider.sql.zones import Zones

if TYPE_CHECKING:  # DAG parsing imports this module, and must not pay for the store
    from airflow_dq_provider.store.runs import Run

LAST_DAY = date(9999, 12, 31)


def _pair(value: Any) -> Any:
    names = listed(value)
    if isinstance(names, list | tuple) and len(names) != 2:
        raise ValueError("Name two columns: the start and the end.")
    return names


def _open_end(value: Any) -> date | None:
    return None if is_blank(value) else moment(value).date()


def _table(value: Any) -> Any:
    """A bare name stands for a table with no history."""
    value = structure(value)
    return {"table": value} if isinstance(value, str) else value


def _tables(value: Any) -> Any:
    value = structure(value)
    return [value] if isinstance(value, str | Mapping) else value


Pair = Annotated[tuple[str, str], BeforeValidator(_pair)]
OpenEnd = Annotated[date | None, BeforeValidator(_open_end)]


class TableSpec(Model):
    """A table, and the columns that hold its valid time (`period`) and its system time."""

    table: str
    period: Pair | None = None
    system_period: Pair | None = None
    end_inclusive: bool = True
    open_end: OpenEnd = LAST_DAY
    #: Its timestamps for valid time stand for whole days.
    granularity: Literal["day"] | None = None

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        # An `open_end` of None is a choice, and means NULL.
        return {name: value for name, value in data.items() if name == "open_end" or not is_blank(value)}


class SourceSpec(TableSpec):
    open_end: OpenEnd = date(3000, 12, 31)
    snapshot: str | None = None
    #: The key's columns in this table, where their names differ.
    key: Names | None = None
    #: Each attribute's name in the source, and its name in the target if that is another.
    columns: dict[str, str | None] | None = None
    #: Columns that are no attributes, and attributes that open no new version, by their names in the source.
    exclude: Names | None = None
    untracked: Names | None = None
    #: SQL for the rows to read.
    where: str | None = None
    absent_keys: Literal["close", "keep"] = "close"
    covers: Literal["all_time", "current"] = "all_time"

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        # A filter that a template left empty is remembered as "", for a warning.
        return {"where": "" if isinstance(data.get("where"), str) else None, **super().normalised(data)}

    @field_validator("columns", mode="before")
    @classmethod
    def _columns_by_old_name(cls, value: Any) -> Any:
        value = listed(value)
        return dict.fromkeys(map(str, value)) if isinstance(value, list | tuple) else value

    @model_validator(mode="after")
    def _has_a_level(self) -> Self:
        if self.snapshot and self.period:
            raise ValueError("Give `snapshot` or `period`, not both.")
        if self.system_period and not (self.snapshot or self.period):
            raise ValueError("`system_period` needs a `snapshot` or a `period`.")
        if self.exclude and self.columns is not None:
            raise ValueError("Give `columns` or `exclude`, not both.")
        return self


class TargetSpec(TableSpec):
    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        given = super().normalised(data)
        if "snapshot" in given:
            raise ValueError("A target has a `period`, not a `snapshot`.")
        return given

    @model_validator(mode="after")
    def _has_a_level(self) -> Self:
        if self.system_period and not self.period:
            raise ValueError("`system_period` needs a `period`.")
        return self


class HistoryMerge(Arguments):
    key: Annotated[Names, Field(min_length=1)]
    sources: Annotated[
        list[Annotated[SourceSpec, BeforeValidator(_table)]], Field(min_length=1), BeforeValidator(_tables)
    ]
    target: Annotated[TargetSpec, BeforeValidator(_table)]
    as_of: DayOrTime | None = None
    mode: Literal["create", "replace", "extend"] = "create"
    only_current: bool = False
    past_versions: Literal["keep", "drop"] = "keep"
    restate_from: DayOrTime | None = None
    allow_empty: bool = False
    add_columns: bool = False

    @model_validator(mode="after")
    def _settings_agree(self) -> Self:
        if self.mode == "extend" and not self.target.period:
            raise ValueError('`mode="extend"` needs a target with a `period`. Use `mode="replace"` for this one.')
        for source in self.sources:
            if source.key is not None and len(source.key) != len(self.key):
                raise ValueError(f"The `key` of {source.table} must name {len(self.key)} columns, as `key` does.")
            if source.untracked and self.target.system_period:
                raise ValueError(
                    f"`untracked` on {source.table} would rewrite what a bitemporal target believed in the past. "
                    "Track these attributes, or leave them out with `exclude`."
                )
        return self

    def moment_of(self, run: "Run", zones: Zones | None = None) -> datetime:
        """`as_of` in UTC, without a zone. It is never read from the clock twice."""
        return (
            (zones or run.zones)
            .instant(self.as_of or run.triggered_at or run.interval_end or run.due_at)
            .replace(tzinfo=None)
        )

    def idle_arguments(self) -> Iterator[str]:
        """A warning for each argument that was given and has no effect."""
        if self.only_current and self.target.period:
            yield "`only_current` applies only to a target without a `period`."
        if self.past_versions == "drop" and not self.target.system_period:
            yield "`past_versions` applies only to a target with a `system_period`."
        if self.restate_from and self.mode != "extend":
            yield '`restate_from` applies only to `mode="extend"`.'
        if self.target.granularity and not self.target.period:
            yield "`granularity` applies only to a target with a `period`."
        for source in self.sources:
            if source.where == "":
                yield f"The `where` of {source.table} came out empty, so all its rows are read."
            if source.granularity and not (source.period or source.snapshot):
                yield f"`granularity` does not apply to {source.table}, which has no dates."
            if source.untracked and not self.target.period:
                yield f"`untracked` on {source.table} applies only to a target with a `period`."
            if source.covers == "current" and (source.period or source.snapshot):
                yield f"`covers` does not apply to {source.table}, which has dates of its own."
            if source.absent_keys == "keep" and source.period:
                yield f"`absent_keys` does not apply to {source.table}, whose rows have their own ends."
