"""HANA's awkward table, and what its manual leaves open."""

from airflow_dq_provider.engines.base.awkward import Awkward, Doubt

_BOOLEANS = 'SELECT TRUE AS "B" FROM DUMMY UNION ALL SELECT CAST(NULL AS BOOLEAN) FROM DUMMY'
_FIRST = ' FROM {table} WHERE "ID" = 1'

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
    doubts=[
        Doubt(
            "A table made from an outer join takes NULL where its source does not",
            [
                'CREATE COLUMN TABLE {spare} ("N") AS (SELECT "Q"."N" FROM DUMMY LEFT OUTER JOIN '
                '(SELECT "SCHEMA_NAME" AS "N" FROM SYS.SCHEMAS) AS "Q" ON 1 = 0) WITH NO DATA',
                'INSERT INTO {spare} ("N") VALUES (NULL)',
                "SELECT COUNT(*) FROM {spare}",
            ],
            1,
        ),
        Doubt(
            "A UNION takes a typed NULL beside a BOOLEAN",
            [f'SELECT COUNT("B") FROM ({_BOOLEANS}) AS "Q"'],
            1,
        ),
        Doubt("The start of an NCLOB is a text", [f'SELECT TO_NVARCHAR(SUBSTRING("BODY", 1, 5000)){_FIRST}'], "a text"),
        Doubt("NULLIF takes a BOOLEAN", ["SELECT COUNT(NULLIF(TRUE, TRUE)) FROM DUMMY"], 0),
        Doubt("A text's bytes are UTF-8", ["SELECT LENGTH(TO_BINARY(N'é')) FROM DUMMY"], 2),
        Doubt("Lengths count UTF-16 units", ["SELECT LENGTH(N'\N{SLIGHTLY SMILING FACE}') FROM DUMMY"], 2),
    ],
)
