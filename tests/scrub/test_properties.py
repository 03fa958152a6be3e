"""Random patterns and random chains, against Python's `re`."""

import random
import re

import pytest
import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.regex.replacement import parse_replacement
from airflow_dq_provider.sql.functions.text import exact_text, regex_replace
from airflow_dq_provider.sql.types import TEXT
from tests.scrub.support import Sheet, counts, on_local_engines, rule

REPEATS = ["*", "+", "?", "{2}", "{1,3}", "{2,}", "{0,2}"]


def random_pattern(pick, depth=2):
    def atom():
        if pick.random() < 0.08:
            return pick.choice(["^", "$", r"\b"])
        if depth and pick.random() < 0.35:
            body = f"{pick.choice(['(', '(', '(?:'])}{random_pattern(pick, depth - 1)})"
        else:
            body = pick.choice(["a", "a", "b", " ", ".", "[ab]", "[^a]", r"\w"])
        return body + (pick.choice(REPEATS) + pick.choice(["", "", "?"]) if pick.random() < 0.5 else "")

    return "|".join("".join(atom() for _ in range(pick.randint(1, 3))) for _ in range(pick.choice([1, 1, 2, 3])))


def random_text(pick):
    return "".join(pick.choices("aaabbé \n", k=pick.randint(0, 7)))


def in_python(pattern):
    return re.compile(pattern.replace("$", r"\Z"), re.ASCII | re.DOTALL)


def random_replacement(pick, everywhere, depth=2):
    """One that is not refused: its pattern, its template, and the two parsed."""
    while True:
        pattern = random_pattern(pick, depth)
        groups = [f"\\{n}" for n in range(1, min(re.compile(pattern).groups, 8) + 1) if pick.random() < 0.6]
        template = pick.choice(["", "b", "a ", "<"]) + ",".join(pick.sample(groups, len(groups)))
        try:
            return pattern, template, parse_replacement(parse_pattern(pattern), template, everywhere)
        except ConfigError:
            continue


@on_local_engines
def test_replacements_choose_the_match_and_the_groups_that_python_chooses(wh):
    pick = random.Random(0)
    texts = [random_text(pick) for _ in range(40)]
    sheet = Sheet(wh, texts)
    # The first of these are where the longest match is not the first.
    known = [("a|ab", "#"), ("(a|ab)(b?)", r"\2,\1"), (r"(.*?)(b+)", r"\2"), ("a+?b*", "#"), ("a?(?:ab)?(b?)", r"<\1>")]
    cases = [(*pair, parse_replacement(parse_pattern(pair[0]), pair[1], False), 1) for pair in known]
    cases += [(*random_replacement(pick, everywhere=not n % 2), n % 2) for n in range(160)]
    with wh.engine() as engine:
        table = engine.catalog.relation(sheet.name).sql
        for pattern, template, replacement, count in cases:
            # The second form is for BigQuery, which cannot stop at the first match.
            forms = (replacement, replacement.as_replace_all())
            query = sa.select(*(regex_replace(exact_text(table.c.v, TEXT), form) for form in forms))
            expected = [in_python(pattern).sub(template, text, count) for text in texts]
            assert engine.execute(query.order_by(table.c.id)).rows == [(e, e) for e in expected], (pattern, template)
            assert list(map(replacement.apply, texts)) == expected


def random_rule(pick, number):
    action = pick.choice(["keep", "set", "set_null", "replace", *["replace_first", "replace_all"] * 2, "fill"])
    common = {"column": pick.choice("vw"), "terminate": pick.random() < 0.25}
    if action == "fill":
        return rule(number, "is_null", "set", random_text(pick), **common)
    pattern, template, _ = random_replacement(pick, action == "replace_all", depth=1)
    if action.startswith("replace"):
        return rule(
            number, "matches" if action == "replace" else "contains", action, template, pattern=pattern, **common
        )
    value = random_text(pick) if action == "set" else None
    return rule(number, "matches", action, value, pattern=pattern, **common)


def cleaned(value, chain):
    for step in chain:
        when, action = step["when"], step["action"]
        if value is None or when["check"] == "is_null":
            fires = value is None and when["check"] == "is_null"
        else:
            pattern = in_python(when["pattern"])
            fires = (pattern.fullmatch if when["check"] == "matches" else pattern.search)(value)
        if not fires:
            continue
        if action == "replace":
            value = fires.expand(step["value"])
        elif action.startswith("replace"):
            value = pattern.sub(step["value"], value, int(action == "replace_first"))
        elif action != "keep":
            value = step["value"]
        if step["terminate"]:
            break
    return value


@pytest.mark.parametrize("seed", range(3))
@on_local_engines
@pytest.mark.always_on("duckdb", "postgres")
def test_random_chains_then_a_retry_then_undo(wh, seed):
    pick = random.Random(seed)
    before = [tuple(None if pick.random() < 0.1 else random_text(pick) for _ in "vw") for _ in range(60)]
    sheet = Sheet(wh, before, "v text, w text")
    rules = [random_rule(pick, number) for number in range(6 + 5 * seed)]
    chains = [[step for step in rules if step["column"] == column] for column in "vw"]
    after = [tuple(map(cleaned, row, chains)) for row in before]
    changed = [sum(a != b for a, b in zip(*rows, strict=True)) for rows in zip(before, after, strict=True)]
    assert any(changed)

    for _ in range(2):
        result = sheet.apply(rules, run_id="r1")
        assert sheet.rows() == after
        assert counts(result) == (sum(map(bool, changed)), sum(changed))
    assert counts(sheet.undo(result)) == counts(result)
    assert sheet.rows() == before
