"""What the Airflow connection says about every job."""

import json
import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Annotated, Any, Literal, Self

from google.cloud import bigquery
from pydantic import BaseModel, BeforeValidator, PositiveInt, ValidationError

from airflow_dq_provider.errors import ConfigError

# The connection form saves objects as text.
_Object = Annotated[
    dict[str, Any], BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value)
]


class Settings(BaseModel):
    location: str | None = None
    #: Where a table named without a dataset is.
    dataset: str | None = None
    maximum_bytes_billed: PositiveInt | None = None
    priority: Literal["INTERACTIVE", "BATCH"] = "INTERACTIVE"
    labels: _Object = {}
    api_resource_configs: _Object = {}

    @classmethod
    def from_extras(cls, extras: Mapping[str, Any]) -> Self:
        given = {name.removeprefix("extra__google_cloud_platform__"): value for name, value in extras.items()}
        try:
            return cls.model_validate({name: value for name, value in given.items() if value not in ("", None)})
        except ValidationError as invalid:
            first = invalid.errors()[0]
            raise ConfigError(f"The connection's extra {first['loc'][0]!r} is wrong: {first['msg']}.") from None

    def job_config(self, tags: Mapping[str, str], zone: str | None = None) -> Any:
        config: Any = bigquery.QueryJobConfig.from_api_repr({"query": {}, **deepcopy(self.api_resource_configs)})
        config.use_legacy_sql = False
        config.priority = self.priority
        config.labels = {**config.labels, **self.labels, **_labels(tags)}
        if zone:
            config.connection_properties = [
                *config.connection_properties,
                bigquery.ConnectionProperty("time_zone", zone),
            ]
        if self.maximum_bytes_billed:
            config.maximum_bytes_billed = self.maximum_bytes_billed
        return config


def _labels(tags: Mapping[str, str]) -> dict[str, str]:
    """Under the keys that the Google provider's own operators use."""
    labels = {f"airflow-{name}": re.sub(r"[^a-z0-9_-]", "-", value.lower())[:63] for name, value in tags.items()}
    return {"application": "airflow-dq", **labels}
