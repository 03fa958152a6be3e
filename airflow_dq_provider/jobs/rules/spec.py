"""The arguments of a rule check."""

from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from airflow_dq_provider.jobs.ages import Age
from airflow_dq_provider.jobs.arguments import Arguments, DayOrTime, Entries, Names, moment
from airflow_dq_provider.jobs.variables import TakesVariables


class TableSettings(Arguments):
    """How a table is laid out. Remembered in the store, so that stewards need only name the table."""

    table: str
    #: Empty for the primary key. A table with none is counted.
    key: Names = Field(default_factory=list)
    time_column: str | None = None
    status_column: str | None = None
    passed_status: int = 0
    error_status: int = 6
    held_status: int = 7
    hold_by: Names = Field(default_factory=list)
    order_by: Names = Field(default_factory=list)
    error_table: str | None = None
    passed_view: str | None = None
    store_values: bool = True

    @model_validator(mode="after")
    def _settings_agree(self) -> Self:
        if len({self.passed_status, self.error_status, self.held_status}) < 3 or 0 in (
            self.error_status,
            self.held_status,
        ):
            raise ValueError(
                "`passed_status`, `error_status` and `held_status` must differ, and only the first may be 0."
            )
        if self.hold_by and not (self.order_by or self.time_column):
            raise ValueError("`hold_by` needs `order_by` or `time_column`, to tell which rows are later.")
        return self


class RuleSource(TakesVariables):
    """Where the rules are written. With none of the three, they are in the store's `dq_rules`."""

    #: Each is a rule's fields, a `Located` that says where they were written, or a `Rule` that is read already.
    rules: Entries | None = None
    rules_file: Path | None = None
    rules_table: str | None = None
    #: Columns of the table that are read for every rule, and not only for table rules and `references`.
    rules_table_fields: Names = Field(default_factory=list)
    #: The owner of the rules that name none, and tags that are added to each rule's own.
    rule_owner: Annotated[str, Field(max_length=300)] | None = None
    rule_tags: Names = Field(default_factory=list)

    @property
    def names_rules(self) -> bool:
        return any(source is not None for source in (self.rules, self.rules_file, self.rules_table))

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.rules, self.rules_file, self.rules_table)) > 1:
            raise ValueError("Give only one of `rules`, `rules_file` and `rules_table`.")
        return self


class RuleCheck(TableSettings, RuleSource):
    """The arguments of one run."""

    rule_ids: Names = Field(default_factory=list)
    window_start: DayOrTime | None = None
    window_end: DayOrTime | None = None
    where: str | None = None
    reprocess: bool = True
    look_back: Age | None = None
    max_failed_rate: Annotated[float, Field(ge=0, le=1)] | None = None
    count_only: bool = False
    #: The store's connection, where it is not the table's. Such a check is counted.
    store_conn_id: str | None = None

    @model_validator(mode="after")
    def _window_is_usable(self) -> Self:
        if (self.window_start or self.window_end) and not self.time_column:
            raise ValueError("`window_start` and `window_end` need a `time_column`.")
        if self.look_back is not None and not self.time_column:
            raise ValueError("`look_back` needs a `time_column`.")
        start, end = self.window_start, self.window_end
        # Ends that are written differently can be compared only once the run's zone is known.
        if start and end and _form(start) == _form(end) and moment(start) > moment(end):
            raise ValueError(f"`window_start` ({start}) is after `window_end` ({end}).")
        return self


def _form(written: date) -> str:
    return ("zoned" if written.tzinfo else "zoneless") if isinstance(written, datetime) else "day"
