"""DuckDB's awkward table."""

from airflow_dq_provider.engines.base.awkward import Awkward

AWKWARD = Awkward(
    text_type="VARCHAR COLLATE NOCASE",
    time_type="TIMESTAMP_S",
    others={"doc": ("JSON", """'{"a": 1}'"""), "place": ("STRUCT(x INT)", "{'x': 1}"), "sizes": ("INT[]", "[1, 2]")},
)
