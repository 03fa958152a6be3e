"""The fakes refuse what the manuals forbid, and take its mended form."""

import pytest

from airflow_dq_provider.engines.hana.awkward import AWKWARD as HANA
from airflow_dq_provider.engines.teradata.awkward import AWKWARD as TERADATA
from tests.support.sessions import HanaSession, Server, TeradataSession
from tests.support.vendor_rules import HanaRules, Refused, TeradataRules

TERADATA_TABLE = """CREATE MULTISET TABLE "s"."t" ("l" VARCHAR(20) CHARACTER SET LATIN, "c" CLOB CHARACTER SET UNICODE,
    "u" VARCHAR(32000) CHARACTER SET UNICODE, "j" JSON, "g" UT, "ts" TIMESTAMP(6), "n" BIGINT) NO PRIMARY INDEX"""
HANA_TABLE = 'CREATE COLUMN TABLE "s"."t" ("c" NCLOB, "g" ST_POINT, "v" NVARCHAR(2), "b" BOOLEAN)'
UNICODE = 'TRANSLATE("l" USING LATIN_TO_UNICODE WITH ERROR)'
JOIN = 'SELECT 1 FROM "s"."t" AS "a" JOIN "s"."t" AS "b" ON '
WORK = 'CREATE TABLE "w" ("k"{}) AS (SELECT "l" FROM "s"."t") WITH NO DATA PRIMARY INDEX ("k")'


def broken(rules, table, sql):
    rules.check(table)
    return set(rules.broken_by(sql if sql.startswith(("SELECT", "CREATE", "INSERT")) else f'SELECT {sql} FROM "s"."t"'))


@pytest.mark.parametrize(
    ("rule", "wrong", "right"),
    [
        ("untranslated LATIN", '("l") (VARCHAR(20), CHARACTER SET UNICODE)', UNICODE),
        ("untranslated LATIN", "\"l\" || 'x'", f"{UNICODE} || 'x'"),
        ("translated twice", f"TRANSLATE({UNICODE} USING LATIN_TO_UNICODE WITH ERROR)", UNICODE),
        ("LATIN argument", "OREPLACE(\"l\", 'Ω', 'ω')", f"OREPLACE({UNICODE}, 'Ω', 'ω')"),
        ("nested query", "SELECT * FROM (SELECT MAX(x) FROM y) AS q", "SELECT * FROM (SELECT MAX(x) FROM y) AS q (a)"),
        ("nested query", "(SELECT x FROM y ORDER BY x)", "SELECT * FROM (SELECT TOP 1 x FROM y ORDER BY x) AS q"),
        ("lost case rule", WORK.format(""), WORK.format(" CASESPECIFIC")),
        ("too wide", "\"u\" || 'x'", "CAST(SUBSTR(\"u\", 1, 31999) AS VARCHAR(31999)) || 'x'"),
        ("large object in CASE", 'CASE WHEN 1 = 1 THEN "c" END', 'CASE WHEN "c" IS NULL THEN 1 END'),
        ("large object in a window", '"c", rank() OVER (ORDER BY "n")', '"u", rank() OVER (ORDER BY "n")'),
        ("JSON as VARCHAR", 'CAST("j" AS VARCHAR(2000))', 'CAST("j" AS CLOB)'),
        ("no text", 'CAST("g" AS VARCHAR(2000))', 'CASE WHEN "g" IS NULL THEN 1 END'),
        ("narrowing cast", 'CAST("ts" AS TIMESTAMP(0))', 'CAST("ts" AS TIMESTAMP(6))'),
        ("cutting cast", 'CAST("u" AS VARCHAR(2000))', 'CAST(SUBSTR("u", 1, 2000) AS VARCHAR(2000))'),
        ("default format", 'CAST("l" AS DATE)', "CAST(\"l\" AS DATE FORMAT 'YYYY-MM-DD')"),
        ("cut length", 'CHARACTER_LENGTH(TRIM(CAST(SUBSTR("c", 1, 9) AS VARCHAR(9))))', 'CHARACTER_LENGTH("c")'),
        ("join on OR", JOIN + '("a"."n" = "b"."n" OR "a"."n" IS NULL AND "b"."n" IS NULL)', JOIN + '"a"."n" = "b"."n"'),
        ("bare table name", '"t"."n"', '"s"."t"."n"'),
        ("table outside FROM", '"s"."other"."n"', '"s"."t"."n"'),
        ("wide GROUP BY", *(f"SELECT 1 FROM y GROUP BY {', '.join('x' * count)}" for count in (65, 64))),
    ],
)
def test_teradata(rule, wrong, right):
    assert [broken(TeradataRules(), TERADATA_TABLE, sql) for sql in (wrong, right)] == [{rule}, set()]


@pytest.mark.parametrize(
    ("rule", "wrong", "right"),
    [
        ("no text", 'TO_NVARCHAR("g")', 'TO_NVARCHAR("c")'),
        ("large object in a window", 'lag("c") OVER (ORDER BY "v")', 'lag("v") OVER (ORDER BY "v")'),
        ("aggregated large object", 'max("c")', 'max(TO_NVARCHAR("c"))'),
        ("too long", *(f'INSERT INTO "s"."t" ("v") VALUES (N\'{text}\')' for text in ("a🙂", "🙂"))),
        (
            "untyped NULL",
            *(
                f"SELECT TRUE FROM DUMMY UNION ALL SELECT {null} FROM DUMMY"
                for null in ("NULL", "CAST(NULL AS BOOLEAN)")
            ),
        ),
    ],
)
def test_hana(rule, wrong, right):
    assert [broken(HanaRules(), HANA_TABLE, sql) for sql in (wrong, right)] == [{rule}, set()]


@pytest.mark.parametrize(("session_class", "table"), [(TeradataSession, TERADATA_TABLE), (HanaSession, HANA_TABLE)])
def test_a_fake_session_applies_the_rules(session_class, table):
    session = session_class(Server())
    session.run(table)
    with pytest.raises(Refused, match="large object in a window"):
        session.run('SELECT lag("c") OVER (ORDER BY 1) FROM "s"."t"')


@pytest.mark.parametrize(("rules", "awkward", "fold"), [(TeradataRules, TERADATA, str), (HanaRules, HANA, str.upper)])
def test_the_doctors_doubts_break_no_documented_rule(rules, awkward, fold):
    types = {"id": "BIGINT", "amount": "BIGINT", "code": awkward.key_type}
    types |= {name: native for name, (native, _) in awkward.others.items()}
    vendor = rules()
    vendor.check(
        f"""CREATE TABLE "s"."t" ({", ".join(f'"{fold(name)}" {native}' for name, native in types.items())})"""
    )
    statements = [sql for doubt in awkward.doubts for sql in doubt.statements]
    assert statements
    for sql in statements:
        vendor.check(sql.replace("{table}", '"s"."t"').replace("{spare}", '"s"."spare"'))
