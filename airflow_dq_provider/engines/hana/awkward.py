"""HANA's awkward table, and what its manual leaves open."""

from airflow_dq_provider.engines.base.awkward import Awkward

AWKWARD = Awkward(
    key_type="NVARCHAR(20)",
    text_type="VARCHAR(20)",
    time_type="SECONDDATE",
    others={
        "widest": ("NVARCHAR(5000)", "'a '"),
        "body": ("NCLOB", "'a text'"),
        "place": ("ST_GEOMETRY", "NEW ST_POINT(1, 2)"),
        "sizes": ("INTEGER ARRAY", "ARRAY(1, 2)"),
    },
    synonym=("CREATE SYNONYM {0} FOR {1}", "DROP SYNONYM {0}"),
)
