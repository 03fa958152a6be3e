"""What the rules make of the values."""

from tests.scrub.support import PHONES, Sheet, counts, on_local_engines, on_postgres, rule

GOOD, JUNK = "(555) 123-4567", "(000) 000-0000"
TYPED = [GOOD, "555 123-4567", "555 1234567", "5551234567", "call me", "", "55512345678", None]


def test_the_phone_project_from_preview_to_undo(wh):
    sheet = Sheet(wh, TYPED)
    preview = sheet.run(PHONES, apply="False", samples=5)
    assert preview.items() >= {"rows_changed": 6, "cells_changed": 6, "applied": False}.items()
    assert sheet.rows() == TYPED
    per_rule = dict(sheet.stored("dq_cleaning_results", "rule_id, cells_changed", preview))
    assert per_rule == {"fine": 0, "dashed": 1, "spaced": 1, "bare": 1, "junk": 3}
    # Every rule is shown once before any is shown twice.
    assert sheet.stored("dq_cleaning_samples", "row_key, old_value, new_value, rule_ids", preview) == [
        ("id=2", "555 123-4567", GOOD, "dashed"),
        ("id=3", "555 1234567", GOOD, "spaced"),
        ("id=4", "5551234567", GOOD, "bare"),
        ("id=5", "call me", JUNK, "junk"),
        ("id=6", "", JUNK, "junk"),
    ]
    assert "Write the changed rows" in sheet.stored("dq_cleanings", "sql_text", preview)[0][0]

    applied = sheet.apply(PHONES)
    assert (*counts(applied), applied["applied"]) == (6, 6, True)
    assert sheet.rows() == [GOOD] * 4 + [JUNK] * 3 + [None]
    assert sheet.log(applied)[2:5] == [
        (4, "v", "5551234567", GOOD, "bare"),
        (5, "v", "call me", JUNK, "junk"),
        (6, "v", "", JUNK, "junk"),
    ]
    assert counts(sheet.apply(PHONES)) == (0, 0)
    assert counts(sheet.undo(applied)) == (6, 6)
    assert sheet.rows() == TYPED


def test_each_action_and_the_checks_that_engines_read_differently(wh):
    cases = {
        "indent": (
            rule("", "contains", "replace_first", r"\1", pattern=r"^[ \t]+([0-9A-Z]+)"),
            {" \t A1 b": "A1 b", " a1": " a1", "A1 B": "A1 B"},
        ),
        "once": (rule("", "contains", "replace_first", r"<\1>", pattern=r"(\d+)"), {"a\n12b3": "a\n<12>b3"}),
        "prefix": (rule("", "contains", "replace_first", ">", pattern="x*"), {"": ">", "xxax": ">ax", "ax": ">ax"}),
        "every": (rule("", "contains", "replace_all", " ", pattern=r"\s+"), {"a \t b\n\nc": "a b c"}),
        "emptied": (rule("", "contains", "remove", pattern="x", ignore_case=True), {"xX": "", "aXb": "ab"}),
        "verbatim": (
            rule("", "matches", "replace", r"\\1 $1 & 'q' 5% :p\x20\10", pattern="(é)"),
            {"é": r"\1 $1 & 'q' 5% :p é0"},
        ),
        "no_digit": (rule("", "contains", "set_null", pattern="[0-9]", negate=True), {"AB1": "AB1", "ABC": None}),
        "digits": (rule("", "matches", "set", r"\1", pattern="[0-9]{3}"), {"123": r"\1", "1234": "1234", "x": "x"}),
        "prefixed": (rule("", "compare", "set", "", op="like", than=r"X\_%"), {"X_1": "", "XY1": "XY1"}),
        "exact": (rule("", "in_list", "set", "A", values=["a", "A "]), {"a": "A", "A ": "A", "a ": "a "}),
    }
    rules = [{**fields, "id": name, "column": name + "_v"} for name, (fields, _) in cases.items()]
    before, after = (
        [[*side(pairs), None, None][:3] for _, pairs in cases.values()] for side in (dict.keys, dict.values)
    )
    sheet = Sheet(wh, zip(*before, strict=True), ", ".join(f"{name}_v text" for name in cases))
    sheet.apply(rules)
    assert sheet.rows() == list(zip(*after, strict=True))


@on_postgres
def test_only_a_test_for_null_fires_on_null(wh):
    silent = [
        {"check": "not_null"},
        {"check": "is_empty"},
        {"check": "not_empty"},
        {"check": "compare", "op": "=", "other_column": "id_text"},
        {"check": "length", "min": 0},
        {"check": "matches", "pattern": ".*"},
        {"check": "in_list", "values": ["a", None]},
        {"check": "format", "format": "email"},
        {"check": "library", "library": "month_name"},
        {"check": "in_query", "query": f"SELECT id_text FROM {wh.data}.t"},
        {"check": "unique", "columns": ["id"]},
    ]
    whens = [*silent, *({**when, "negate": True} for when in silent[1:]), {"check": "is_null", "negate": True}]
    rules = [{"id": n, "column": "v", "when": when, "action": "set", "value": n} for n, when in enumerate(whens)]
    sheet = Sheet(wh, [(None, None, "1")], "v text, w text, id_text text")
    sheet.apply([*rules, rule("a", "is_null", "set", "a"), rule("b", "not_null", "set", "b", "w", negate=True)])
    assert sheet.rows() == [("a", "b", "1")]


@on_local_engines
def test_rules_see_their_own_column_as_cleaned_and_the_others_as_stored(wh):
    sheet = Sheet(wh, [(" x", "x", "x"), ("y", "y", "y"), ("p", "-", "-")], "v text, w text, u text")
    result = sheet.apply(
        [
            rule("trim", "contains", "remove", pattern="^ +", terminate=False),
            rule("there_%", "compare", "set", "q", op="=", than="p", terminate=False),
            rule("back", "compare", "set", "p", op="=", than="q"),
            rule("upper", "in_list", "set", "Z", values=["x", "y"], terminate=False),
            rule("idle", "not_null", "keep", terminate=False),
            rule("there_1", "compare", "set", "ZZ", op="=", than="Z", where="t.w = 'x' -- only this one"),
            rule("same", "compare", "set_null", column="w", op="=", other_column="v"),
            rule("filtered", "not_null", "set", "was indented", column="u", where="v LIKE ' %'"),
        ]
    )
    assert sheet.rows() == [("ZZ", "x", "was indented"), ("Z", None, "y"), ("p", "-", "-")]
    assert counts(result) == (2, 4)
    assert (1, "v", " x", "ZZ", "trim,upper,there_1") in sheet.log(result)
    per_rule = dict(sheet.stored("dq_cleaning_results", "rule_id, cells_changed", result))
    assert (per_rule["upper"], per_rule["there_1"], per_rule["there_%"], per_rule["back"]) == (2, 1, 0, 0)


def test_subqueries_see_the_value_so_far(wh):
    known = wh.create("known", "code text, n int", [("DE", 4), (None, None)])
    sheet = Sheet(wh, [(" DE", 1), (" XX", 9), ("dup", 7), ("dup", 3), ("ZZ", 2)], "v text, n int")
    sheet.apply(
        [
            rule("trim", "contains", "remove", pattern=" ", terminate=False),
            rule("known", "in_query", "keep", query=f"SELECT code FROM {known}"),
            rule("spared", "not_null", "keep", where=f"id IN (SELECT n FROM {known})"),
            rule("copy", "unique", "set", "copy", negate=True),
            rule("unknown", "not_null", "set_null"),
            rule("cap", "compare", "set", 0, "n", op=">", query=f"SELECT MAX(n) AS n FROM {known}"),
        ],
        where="id < 5",
    )
    assert sheet.rows() == [("DE", 1), (None, 0), ("copy", 0), ("dup", 3), ("ZZ", 2)]


@on_local_engines
def test_forty_rules_that_do_not_terminate_make_sql_of_linear_length(wh):
    def counting(length):
        steps = range(length)
        return [
            rule(f"r{n}", "contains", "replace_all", f"<{n + 1}>", pattern=f"<{n}>", terminate=False) for n in steps
        ]

    sheet = Sheet(wh, ["<0> <0>", "<39>", "<40>"])
    short, long = sheet.run(counting(10)), sheet.apply(counting(40))
    assert sheet.rows() == ["<40> <40>", "<40>", "<40>"]
    assert sheet.log(long)[0][-1] == ",".join(f"r{n}" for n in range(40))
    sizes = [len(sheet.stored("dq_cleanings", "sql_text", result)[0][0]) for result in (short, long)]
    assert sizes[1] < 4 * sizes[0]


@on_postgres
def test_a_long_list_of_terminating_rules_stops_at_the_first_that_fires(wh):
    sheet = Sheet(wh, ["0", "34", "35"])
    sheet.apply([rule(f"r{n}", "matches", "set", n + 1, pattern=str(n)) for n in range(35)])
    assert sheet.rows() == ["1", "35", "35"]


@on_postgres
def test_rules_that_only_keep_and_an_empty_table_change_nothing(wh):
    assert counts(Sheet(wh, ["a"]).apply([rule("only", "unique", "keep")])) == (0, 0)
    assert counts(Sheet(wh, [], name="empty").apply(PHONES, max_changed_rate=0)) == (0, 0)


@on_postgres
def test_padding_is_not_data_and_only_changed_rows_are_written(wh):
    table = wh.create("padded", "k CHAR(4), v CHAR(6)", [("K1", " a"), ("K2", "b-"), ("K3", "c")])
    sheet = Sheet(wh, [])
    rules = [
        rule("dash", "contains", "replace_all", " " * 9, pattern="-"),
        rule("trim", "matches", "replace", r"\1 ", pattern=r" *(\w)"),
    ]
    versions = f"SELECT k::text, v::text, xmin::text FROM {table} ORDER BY k"
    before = wh.sql(versions)
    result = sheet.apply(rules, table=table, key=["k"])
    after = wh.sql(versions)
    assert [row[1] for row in after] == ["a", "b", "c"]
    assert counts(result) == (2, 2)
    assert after[2] == before[2]
    sheet.undo(result, table=table)
    assert [row[:2] for row in wh.sql(versions)] == [row[:2] for row in before]


@on_postgres
def test_odd_names_and_a_composite_key(wh):
    columns = {"Order": "int", "Line No": "int", "Due Text": "text"}
    table = wh.create("Odd Name", columns, [(4, 56, "x"), (45, 6, "y")])
    sheet, rules = Sheet(wh, []), [rule("it's", "matches", "set", "z", "due text", pattern="y")]
    result = sheet.apply(rules, table=table, key="order, line no")
    assert sheet.stored("dq_cleaning_samples", "row_key, rule_ids", result) == [("Order=45, Line No=6", "it's")]
    assert counts(sheet.undo(result, table=table)) == (1, 1)
