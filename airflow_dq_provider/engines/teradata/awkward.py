"""Teradata's awkward table, and what its manuals leave open."""

from airflow_dq_provider.engines.base.awkward import Awkward

AWKWARD = Awkward(
    key_type="VARCHAR(20) CHARACTER SET LATIN CASESPECIFIC",
    text_type="VARCHAR(20) CHARACTER SET LATIN NOT CASESPECIFIC",
    time_type="TIMESTAMP(0)",
    others={
        "widest": ("VARCHAR(32000) CHARACTER SET UNICODE", "'a '"),
        "body": ("CLOB CHARACTER SET LATIN", "'a text'"),
        "doc": ("JSON(1000) CHARACTER SET LATIN", """'{"a": 1}'"""),
        "place": ("ST_GEOMETRY", "'POINT(1 2)'"),
    },
    drop_schema="DROP DATABASE {0}",
)
