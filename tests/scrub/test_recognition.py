"""An undo writes only into the rows that were cleaned, whatever has become of their keys."""

import random

import pytest

from airflow_dq_provider.operators import RuleCheckOperator
from tests.scrub.support import MARK, Sheet, counts, on_local_engines, on_postgres, rule
from tests.support.command import dq_json

COLUMNS = "name text, country text, phone text"
PEOPLE = [("Ann", "NO", "x1"), ("Bob", "NO", None), ("Cy", "NO", "555")]
NUMBERED = "name text, email text, line int, phone text"
JUNK = [rule("junk", "matches", "set_null", column="phone", pattern="x.*")]


def phones(sheet):
    return [phone for (phone,) in sheet.wh.sql(f"SELECT phone FROM {sheet.name} ORDER BY id")]


@pytest.mark.either_plan
def test_after_a_reload_the_same_key_and_a_null_are_not_enough(wh):
    sheet = Sheet(wh, PEOPLE, COLUMNS)
    cleaned = sheet.apply(JUNK)
    wh.sql(f"DROP TABLE {sheet.name}")
    sheet = Sheet(wh, [PEOPLE[1], PEOPLE[0], PEOPLE[2]], COLUMNS)
    undone = sheet.undo(cleaned)
    assert (undone["cells_skipped"], phones(sheet)) == (1, [None, "x1", "555"])
    assert sheet.skipped(undone) == [("id=1", None, "row not recognised")]


@on_postgres
@pytest.mark.parametrize(
    ("columns", "before", "after"),
    [
        (COLUMNS, PEOPLE, [("Di", "NO", None), ("Ed", "NO", None), ("Flo", "NO", None)]),
        (COLUMNS, PEOPLE, [PEOPLE[1], PEOPLE[2]]),
        (COLUMNS, PEOPLE, [("Di", "SE", None), *PEOPLE[1:]]),
        (COLUMNS, PEOPLE[:1], [PEOPLE[1], PEOPLE[0]]),
        ("phone text", ["x1", "555"], [None, "x1", "555"]),
        ("phone text", ["x1", None], [None, "x1"]),
        # The code follows the key, and not the person.
        (COLUMNS, [("Ann", "c1", "x1"), ("Bob", "c2", None)], [("Bob", "c1", None), ("Ann", "c2", "x1")]),
        (
            NUMBERED,
            [("Ann", "a@x", 1, "x1"), ("Bob", "b@x", 2, None)],
            [("Di", "d@x", 1, None), ("Ed", "e@x", 2, None)],
        ),
    ],
    ids=[
        "strangers",
        "one left",
        "one key reused",
        "one row",
        "narrow",
        "no value left",
        "numbered code",
        "line number",
    ],
)
def test_another_entitys_row_is_not_written(wh, columns, before, after):
    sheet = Sheet(wh, before, columns)
    cleaned = sheet.apply(JUNK)
    sheet.reload(after)
    assert (sheet.undo(cleaned)["cells_skipped"], sheet.rows()) == (1, after)


@on_postgres
def test_a_key_and_a_null_alone_are_not_restored_after_a_truncate(wh):
    sheet = Sheet(wh, ["x1", None], "phone text")
    cleaned = sheet.apply(JUNK)
    assert counts(sheet.undo(cleaned, apply=False)) == (1, 1)
    wh.sql(f"TRUNCATE {sheet.name}")
    sheet.reload([None, None])
    assert sheet.undo(cleaned)["cells_skipped"] == 1


@on_postgres
def test_a_line_number_does_not_vouch_for_a_row_that_moved_up(wh):
    people = [(f"N{n}", f"{n}@x", n, "x1" if n == 8 else None) for n in range(1, 11)]
    sheet = Sheet(wh, people, NUMBERED)
    cleaned = sheet.apply(JUNK)
    sheet.reload(rows := [(*person[:2], line, None) for line, person in enumerate(people[:7] + people[8:], 1)])
    assert (sheet.undo(cleaned)["cells_skipped"], sheet.rows()) == (1, rows)


@on_postgres
@pytest.mark.parametrize(
    ("columns", "values", "edit"),
    [
        ("status int", lambda n: [0], "status = 6"),
        ("email text, a int, b int", lambda n: [f"{n}@x", n, n], "a = 19 - a, b = 19 - b"),
        ("name text, balance int", lambda n: [f"N{n // 2}", n], "balance = balance + 100"),
        (
            "a text, b text, city text",
            lambda n: [f"F{n % 5}", f"L{n // 5}", f"C{n}"],
            "city = REPLACE(city, 'C7', 'Z')",
        ),
    ],
    ids=["status", "two ranks", "shared names", "one move"],
)
def test_edits_that_a_trigger_stamps_do_not_block_it(wh, columns, values, edit):
    rows = [(*values(n), f"2024-01-{n + 1:02}", f"x{n}" if n % 3 == 1 else None) for n in range(20)]
    sheet = Sheet(wh, rows, f"{columns}, touched timestamp, phone text")
    wh.sql(
        "CREATE FUNCTION {data}.touch() RETURNS trigger LANGUAGE plpgsql AS "
        "'BEGIN NEW.touched = clock_timestamp(); RETURN NEW; END'",
        f"CREATE TRIGGER touch BEFORE UPDATE ON {sheet.name} FOR EACH ROW EXECUTE FUNCTION {{data}}.touch()",
    )
    cleaned = sheet.apply(JUNK)
    sheet.edit(edit, "id > 0")
    assert counts(sheet.undo(cleaned)) == (7, 7)


@on_local_engines
def test_a_preview_is_not_applied_to_the_rows_that_a_reload_gave_its_keys(wh):
    people = [(f"N{n}", "DE" if n % 2 else "US", None) for n in range(10)]
    sheet = Sheet(wh, people, "name text, country text, currency text")
    preview = sheet.run([rule("euro", "is_null", "set", "EUR", "currency", where="country = 'DE'")])
    sheet.reload(rows := [("New", "US", None), *people])
    applied = sheet.apply_preview(preview)
    assert (applied["cells_skipped"], sheet.rows()) == (5, rows)
    assert "row not recognised: 5" in sheet.stored("dq_runs", "message", applied)[0][0]


@on_postgres
def test_force_restores_by_key_and_value_alone(wh):
    sheet = Sheet(wh, PEOPLE, COLUMNS)
    cleaned = sheet.apply(JUNK)
    sheet.reload(PEOPLE[1:])
    dq_json(wh, "scrub", "--table", sheet.name, "--undo", cleaned["dq_run_id"], "--force", "--apply")
    assert phones(sheet) == ["x1", "555"]


@on_postgres
def test_statuses_edits_and_new_columns_do_not_block_it(wh):
    rows = [(*person, f"{person[0]}@x", n, 0) for n, person in enumerate(PEOPLE)]
    sheet = Sheet(wh, rows, f"{COLUMNS}, email text, visits int, status int")
    cleaned = sheet.apply(JUNK)
    sheet.edit("visits = visits + 1, status = 1, name = UPPER(name)", "id > 0")
    sheet.edit("country = 'SE'", "id = 1")
    wh.sql(f"ALTER TABLE {sheet.name} ADD note TEXT DEFAULT 'new'")
    assert counts(sheet.undo(cleaned, apply=False)) == (1, 1)
    wh.sql(*(f"ALTER TABLE {sheet.name} {change}" for change in ("DROP country", "ALTER visits TYPE FLOAT8")))
    sheet.undo(cleaned)
    assert phones(sheet) == ["x1", None, "555"]


@on_postgres
def test_an_edit_of_a_rows_only_mark_does_not_block_it(wh):
    sheet = Sheet(wh, PEOPLE, COLUMNS)
    cleaned = sheet.apply(JUNK)
    sheet.edit("name = 'Anne'", "id = 1")
    assert counts(sheet.undo(cleaned)) == (1, 1)


@on_postgres
def test_the_status_column_is_no_evidence_even_if_it_is_all_there_is(wh):
    sheet = Sheet(wh, [("x1", 0)], "phone text, status int")
    cleaned = sheet.apply(JUNK)
    rules = [{"id": "has_phone", "column": "phone", "check": "not_null"}]
    wh.run(RuleCheckOperator, table=sheet.name, key="id", status_column="STATUS", rules=rules)
    sheet.undo(cleaned)
    assert sheet.rows() == [("x1", 6)]


@on_postgres
def test_what_other_cleanings_made_of_a_row_is_still_that_row(wh):
    sheet = Sheet(wh, PEOPLE, COLUMNS)
    earlier = sheet.apply([MARK | {"column": "name"}])
    cleaned = sheet.apply(JUNK)
    sheet.undo(earlier)
    assert counts(sheet.undo(cleaned, apply=False)) == (1, 1)
    sheet.reload([(f"{name}!", country, None) for name, country, _ in PEOPLE[:2]])
    sheet.apply([MARK | {"column": "name"}])
    assert counts(sheet.undo(cleaned)) == (1, 1)


@on_postgres
def test_each_try_is_judged_by_the_table_that_it_saw(wh):
    sheet = Sheet(wh, PEOPLE, COLUMNS)
    sheet.apply(JUNK, run_id="r1")
    sheet.reload(reloaded := [PEOPLE[1], PEOPLE[0], PEOPLE[2]])
    undone = sheet.undo(sheet.apply(JUNK, run_id="r1"))
    assert (sheet.rows(), undone["cells_skipped"]) == (reloaded, 1)


def random_people(pick, count, first=0):
    """Names tell them apart. The other columns repeat, and `joined` follows the order of loading."""
    cities = [f"city {n}" for n in range(pick.choice([1, 3, 40]))]
    return [
        (f"name {n}", pick.choice(cities), n // 4, pick.randint(0, 1), pick.choice([None, f"x{n}", f"555-{n}"]))
        for n in range(first, first + count)
    ]


def reloaded(pick, people):
    kind, middle = pick.choice(["shuffled", "one left", "one came", "strangers"]), pick.randrange(len(people) // 2)
    strangers = random_people(pick, len(people), len(people))
    return {
        "shuffled": pick.sample(people, len(people)),
        "one left": people[:middle] + people[middle + 1 :],
        "one came": [*people[:middle], strangers[0], *people[middle:]],
        "strangers": strangers,
    }[kind]


@pytest.mark.parametrize("seed", range(3))
@on_postgres
def test_random_edits_never_block_it_and_random_reloads_never_mislead_it(wh, seed):
    pick = random.Random(seed)
    people = random_people(pick, pick.choice([12, 60, 500]))
    sheet = Sheet(wh, people, "name text, city text, joined int, seen int, phone text")
    cleaned, left = sheet.apply(JUNK), sheet.rows()
    edits = {"city": "'moved'", "joined": "joined + 1", "seen": "id"}
    for column in pick.sample(sorted(edits), 2):
        sheet.edit(f"{column} = {edits[column]}", f"id % {pick.choice([1, 2, 7])} = 0")
    assert counts(sheet.undo(cleaned, apply=False)) == counts(cleaned) != (0, 0)

    sheet.reload(rows := reloaded(pick, left))
    sheet.undo(cleaned)
    stayed = {person[0]: person for person, row in zip(people, rows, strict=False) if person[0] == row[0]}
    assert sheet.rows() == [stayed.get(row[0], row) for row in rows]
