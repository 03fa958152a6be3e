"""The arguments of a rule check."""

import logging
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from airflow_dq_provider.jobs.arguments import Arguments, Entries, Moment, Names

if TYPE_CHECKING:  # DAG files import this module
    from airflow_dq_provider.store.runs import Run

log = logging.getLogger(__name__)


class Window(NamedTuple):
    start: datetime | None = None
    end: datetime | None = None


class TableSettings(Arguments):
    """How a table is laid out. Remembered in the store, so that stewards need only name the table."""

    table: str
    key: Annotated[Names, Field(min_length=1)]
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


class RuleSource(Arguments):
    """Where the rules are written. With none of the three, they are in the store's `dq_rules`."""

    rules: Entries | None = None
    rules_file: Path | None = None
    rules_table: str | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.rules, self.rules_file, self.rules_table)) > 1:
            raise ValueError("Give only one of `rules`, `rules_file` and `rules_table`.")
        return self


class RuleCheck(TableSettings, RuleSource):
    """The arguments of one run."""

    rule_ids: Names = Field(default_factory=list)
    window_start: Moment | None = None
    window_end: Moment | None = None
    where: str | None = None
    reprocess: bool = True
    max_failed_rate: Annotated[float, Field(ge=0, le=1)] | None = None

    @model_validator(mode="after")
    def _window_is_usable(self) -> Self:
        if (self.window_start or self.window_end) and not self.time_column:
            raise ValueError("`window_start` and `window_end` need a `time_column`.")
        if self.window_start and self.window_end and self.window_start > self.window_end:
            raise ValueError(f"`window_start` ({self.window_start}) is after `window_end` ({self.window_end}).")
        return self

    def window(self, run: "Run") -> Window:
        given = Window(self.window_start, self.window_end)
        window = given if any(given) else Window(run.interval_start, run.interval_end)
        if not self.time_column:
            reason = "there is no time_column"
        elif not any(window):
            reason = "no window was given and the run has no data interval"
        elif window.start == window.end:
            reason = f"the interval is empty (it starts and ends at {window.start}, as under a plain cron schedule)"
        else:
            log.info("Checking rows with %s from %s to before %s.", self.time_column, *(end or "any" for end in window))
            return window
        log.info("Checking all rows, because %s.", reason)
        return Window()
