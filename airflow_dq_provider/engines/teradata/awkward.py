"""Teradata's awkward table, and what its manuals leave open."""

from airflow_dq_provider.engines.base.awkward import Awkward, Doubt
from airflow_dq_provider.engines.teradata.times import narrowed, parsed
from airflow_dq_provider.sql.types import Kind

_FIRST = ' FROM {table} WHERE "id" = 1'
_UNICODE = "TRANSLATE({} USING LATIN_TO_UNICODE WITH ERROR)"
_CODE = _UNICODE.format('"code"')
_SUBSTITUTE = _UNICODE.format("_LATIN '1A'XC")
_LAST = "TIMESTAMP '9999-12-31 23:59:59'"
_SKIPPED = (parsed(f"'2024-03-{day} 02:30:00'", Kind.TIMESTAMP) for day in (10, 31))
_ITEMS = ", ".join(f'"id" + {number}' for number in range(64))
_FRACTION = narrowed("TIMESTAMP '2024-01-02 10:00:00.750000'", Kind.TIMESTAMP, 0)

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
    doubts=[
        Doubt("LATIN's substitute byte reads as U+FFFD", [f"SELECT CHAR2HEXINT({_SUBSTITUTE})"], "FFFD"),
        Doubt(
            "A translated column takes arguments outside LATIN", [f"SELECT OREPLACE({_CODE}, 'a', 'Ω'){_FIRST}"], "Ωb"
        ),
        Doubt("A column can be named with its database and table", [f'SELECT {{table}}."amount"{_FIRST}'], -5),
        Doubt(
            "A derived table names the columns of a query with TOP",
            ['SELECT "n" FROM (SELECT TOP 1 "id" + 1 FROM {table} ORDER BY "id") AS "q" ("n")'],
            2,
        ),
        Doubt("A timestamp loses its fraction by way of text", [f"SELECT TO_CHAR({_FRACTION}, 'MI:SS')"], "00:00"),
        Doubt(
            "A table made from a query takes the case rule in its column list",
            [
                'CREATE MULTISET TABLE {spare} ("code" CASESPECIFIC) AS (SELECT "code" FROM {table}) '
                'WITH NO DATA PRIMARY INDEX ("code")',
                'INSERT INTO {spare} ("code") SELECT "code" FROM {table}',
                'SELECT COUNT(DISTINCT "code") FROM {spare}',
            ],
            4,
        ),
        Doubt(
            "JSON converts to Unicode, and then to a CLOB",
            [
                'SELECT CHARACTER_LENGTH(CAST(CAST("doc" AS JSON CHARACTER SET UNICODE) AS CLOB CHARACTER SET UNICODE))'
                + _FIRST
            ],
        ),
        Doubt("A history's default open end fits the session's zone", [f"SELECT TO_CHAR({_LAST}, 'HH24')"], "23"),
        Doubt(
            "A clock reads back unchanged in the hour that daylight saving skips",
            ["SELECT " + " || ".join(f"TO_CHAR({moment}, 'HH24')" for moment in _SKIPPED)],
            "0202",
        ),
        Doubt(
            "GROUP BY takes the widest text",
            ['SELECT COUNT(*) FROM (SELECT "widest" FROM {table} GROUP BY "widest") AS "q"'],
            1,
        ),
        Doubt("GROUP BY takes 64 items", [f"SELECT COUNT(*){_FIRST} GROUP BY {_ITEMS}"], 1),
    ],
)
