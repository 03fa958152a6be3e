"""The arguments of a cleaning run."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from airflow_dq_provider.jobs.arguments import Entries, Names, is_blank
from airflow_dq_provider.jobs.variables import TakesVariables


class Scrub(TakesVariables):
    table: str
    key: Names = Field(default_factory=list)
    cleaning: Entries | None = None
    rules_file: Path | None = None
    rule_ids: Names | None = None
    where: str | None = None
    apply: bool = False
    preview_run_id: str | None = None
    undo_run_id: str | None = None
    force: bool = False
    max_changed_rate: Annotated[float, Field(ge=0, le=1)] | None = None
    samples: Annotated[int, Field(ge=0, le=1000)] = 20
    #: Read by the operator alone.
    log_values: bool = False

    @classmethod
    def normalised(cls, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        # As an argument that was left out, it would turn an approved apply into one of all that the rules find.
        if (run_id := data.get("preview_run_id")) is not None and is_blank(run_id):
            raise ValueError("`preview_run_id` is blank. Give the `dq_run_id` of a preview.")
        return super().normalised(data)

    @model_validator(mode="after")
    def _is_one_request(self) -> Self:
        if self.rule_ids == []:  # a task upstream that chose no rule must not get all of them
            raise ValueError("`rule_ids` is empty, so it selects no rule. To run all of them, leave it out.")
        if self.undo_run_id:
            if self.rule_ids or self.where or self.preview_run_id:
                raise ValueError("An undo covers its whole run. Leave out `rule_ids`, `where` and `preview_run_id`.")
        elif self.force:
            raise ValueError("`force` is for an undo. Give `undo_run_id`, or leave it out.")
        elif self.preview_run_id and not (self.has_rules or self.rule_ids):
            return self
        elif not (self.key or self.preview_run_id):
            raise ValueError("`key` is required: the columns that identify a row.")
        elif (self.cleaning is None) == (self.rules_file is None):
            raise ValueError("Give one of `cleaning` and `rules_file`.")
        return self

    @property
    def has_rules(self) -> bool:
        return self.cleaning is not None or self.rules_file is not None

    @property
    def mode(self) -> str:
        if self.undo_run_id:
            return "undo" if self.apply else "undo preview"
        return "apply" if self.apply else "preview"
