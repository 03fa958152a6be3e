"""PostgreSQL's awkward table."""

from airflow_dq_provider.engines.base.awkward import Awkward

AWKWARD = Awkward(
    key_type="varchar(20)",
    text_type="varchar(20)",
    time_type="timestamp(0)",
    others={"doc": ("json", """'{"a": 1}'"""), "place": ("point", "'(1,2)'"), "sizes": ("integer[]", "ARRAY[1, 2]")},
)
