"""The arguments of a cleaning run."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from airflow_dq_provider.jobs.arguments import Entries, Names
from airflow_dq_provider.jobs.variables import TakesVariables


class Scrub(TakesVariables):
    table: str
    key: Names = Field(default_factory=list)
    cleaning: Entries | None = None
    rules_file: Path | None = None
    rule_ids: Names | None = None
    where: str | None = None
    apply: bool = False
    undo_run_id: str | None = None
    max_changed_rate: Annotated[float, Field(ge=0, le=1)] | None = None
    samples: Annotated[int, Field(ge=0, le=1000)] = 20
    #: Read by the operator alone.
    log_values: bool = False

    @model_validator(mode="after")
    def _is_one_request(self) -> Self:
        if self.rule_ids == []:  # a task upstream that chose no rule must not get all of them
            raise ValueError("`rule_ids` is empty, so it selects no rule. To run all of them, leave it out.")
        if self.undo_run_id:
            if self.rule_ids or self.where:
                raise ValueError("An undo covers its whole run. Leave out `rule_ids` and `where`.")
        elif not self.key:
            raise ValueError("`key` is required: the columns that identify a row.")
        elif (self.cleaning is None) == (self.rules_file is None):
            raise ValueError("Give one of `cleaning` and `rules_file`.")
        return self

    @property
    def mode(self) -> str:
        if self.undo_run_id:
            return "undo" if self.apply else "undo preview"
        return "apply" if self.apply else "preview"
