"""Names, users' SQL and patterns."""

import random
import re
from contextlib import suppress

import pytest
import sqlalchemy as sa
from hypothesis import given
from hypothesis import strategies as st

from airflow_dq_provider.engines.duckdb.dialect import DuckDBDialect
from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.regex.pattern import RE2
from airflow_dq_provider.regex.replacement import parse_replacement
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import flag
from airflow_dq_provider.sql.functions.text import exact_text, regex_search
from airflow_dq_provider.sql.names import join_name, pick, split_name


@given(st.lists(st.text(min_size=1), min_size=1, max_size=3))
def test_any_name_reads_back(parts):
    assert split_name(join_name(parts)) == parts


def test_names_as_people_type_them():
    assert split_name(' sales . "pkg.sub/NAME" ') == ["sales", "pkg.sub/NAME"]
    assert split_name("`my-project.sales`.Due Date") == ["my-project", "sales", "Due Date"]
    for text in ("", "a..b", "a.", '"a', '"a"b'):
        with pytest.raises(ConfigError, match="is not a name"):
            split_name(text)
    assert [pick(name, ["Amt", "amt", "Day"], "column") for name in ("Amt", "DAY")] == ["Amt", "Day"]
    with pytest.raises(ConfigError, match="could be 'Amt' or 'amt'"):
        pick("AMT", ["Amt", "amt"], "column")


@pytest.mark.parametrize("sql", ["a = ');'", 'f("a;(") > 0', "a = $x$ ; ) $x$", r"a = E'\';)'", "a = '--' || 'it''s'"])
def test_quoted_text_is_not_read_as_sql(sql):
    assert fragments.expression(f"{sql}; /* a /* b */ ) */ -- done )", DuckDBDialect()).text == sql


@pytest.mark.parametrize("sql", ["a; b", "a;;", "a) OR (b", "(a", "[a)", "a = 'b", "a /* b", "a = $$b", "-- a"])
def test_sql_that_could_leave_its_brackets_is_refused(sql):
    with pytest.raises(ConfigError):
        fragments.expression(sql, DuckDBDialect())


@given(st.text(alphabet='a."` é\n', max_size=10))
def test_any_text_is_refused_as_a_name_or_has_parts_that_read_back(text):
    try:
        parts = split_name(text)
    except ConfigError:
        return
    assert split_name(join_name(parts)) == parts


@pytest.mark.engines("duckdb", "postgres")
def test_no_accepted_sql_leaves_its_brackets(wh):
    """The server is the judge: it refuses the statement, or returns our own two values around the user's."""
    pick, answered = random.Random(3), 0
    marks = ["'", "'", "e'", '"', "\\", "$$", "$a$", "--", "/*", "*/", "\n", "\r", "(", ")", ";", " ", "1", "||", "U&"]
    escapes = ["), (2", "); SELECT (3", ") --"]
    with wh.engine() as engine:
        for _ in range(40_000):
            pieces = pick.choices(marks, k=pick.randint(1, 6))
            pieces.insert(pick.randint(0, len(pieces)), pick.choice(escapes))
            with suppress(ConfigError, BadSql):
                fragment = fragments.expression("".join(pieces), engine.dialect)
                (row,) = engine.execute(f"SELECT 'first', ({fragment.text}) IS NULL, 'last'").rows
                assert row == ("first", False, "last"), pieces
                answered += 1
    assert answered > 100


@given(st.text(alphabet=r"a()|*+?", max_size=6), st.text(alphabet=r"\12xn$a", max_size=6), st.booleans())
def test_any_replacement_is_refused_or_means_what_it_means_in_python(pattern, text, everywhere):
    try:
        replacement = parse_replacement(parse_pattern(pattern), text, everywhere)
    except ConfigError:
        return
    if not re.search(r"\\\d\d|\\x", text):  # Python reads these in another way
        assert replacement.apply("baab") == re.sub(pattern, text, "baab", count=0 if everywhere else 1)


@pytest.mark.parametrize(
    "text",
    ["(?=a)", "(?<!a)", r"(a)\1", "a++", "*a", "(a", "a)", "[a", "[b-a]", "a{2,1}", "a{1001}", r"\p{Greek}", "\\"],
)
def test_patterns_outside_the_shared_syntax_are_refused(text):
    with pytest.raises(ConfigError, match="cannot be used"):
        parse_pattern(text)


@given(st.text(alphabet=r"ab()[]{}\^$.|?*+-,:12iPdQEx", max_size=12))
def test_any_pattern_is_refused_or_spelt_validly(text):
    try:
        spelt = parse_pattern(text).render(RE2)
    except ConfigError:
        return
    re.compile(re.sub(r"\\x\{(\w+)\}", lambda code: chr(int(code[1], 16)), spelt))


def random_pattern(pick, depth=0):
    def piece():
        if pick.random() < 0.15:
            return pick.choice(["^", r"\b"])
        group = depth < 2 and pick.random() < 0.25
        atoms = ["a", "B", "1", ".", r"\d", r"\W", r"\s", "[a-b1]", r"[^a\d]", r"[\D.]", r"\.", "-"]
        atom = f"({random_pattern(pick, depth + 1)})" if group else pick.choice(atoms)
        return atom + pick.choice(["", "", "", "*", "+", "?", "{2}", "{1,2}", "+?"])

    return "|".join("".join(piece() for _ in range(pick.randint(1, 3))) for _ in range(pick.randint(1, 2)))


def test_patterns_mean_what_they_mean_in_python(wh):
    pick = random.Random(7)
    texts = ["".join(pick.choices("aAbB1 .-\né", k=pick.randint(1, 5))) for _ in range(40)]
    cases = [(random_pattern(pick), pick.random() < 0.3, pick.random() < 0.5) for _ in range(150)]
    table = wh.create("texts", "id int, v text", list(enumerate(texts)))
    with wh.engine() as engine:
        relation = engine.catalog.relation(table)
        value = exact_text(relation[relation.column("v")], relation.column("v").type)
        parsed = [(parse_pattern(text, ignore_case), whole) for text, ignore_case, whole in cases]
        tests = [
            flag(regex_search(value, p.whole() if whole else p)).label(f"t{n}") for n, (p, whole) in enumerate(parsed)
        ]
        rows = engine.execute(sa.select(*tests).order_by(relation[relation.column("id")])).rows
    for (text, ignore_case, whole), results in zip(cases, zip(*rows, strict=True), strict=True):
        model = re.compile(text, re.DOTALL | re.ASCII | (re.IGNORECASE if ignore_case else 0))
        assert list(results) == [int(bool((model.fullmatch if whole else model.search)(v))) for v in texts], text
