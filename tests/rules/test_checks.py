"""Every built-in check. The cases of one table run together, as one rule each."""

import pytest

from airflow_dq_provider.operators import RuleCheckOperator


def failures(wh, table, rules, **arguments):
    """For each rule, the ids of the rows that break it."""
    numbered = [{"id": number, **rule} for number, rule in enumerate(rules)]
    result = wh.run(RuleCheckOperator, table=table, key=["id"], rules=numbered, **arguments)
    errors = wh.sql(f"SELECT dq_rule_id, id FROM {result['error_table']} ORDER BY id")
    return [[id_ for rule_id, id_ in errors if rule_id == str(number)] for number in range(len(rules))]


def assert_bad_values(wh, kind, values, cases):
    """Each case is a check and the values that fail it."""
    table = wh.create(f"of_{kind}", f"id int, v {kind}", list(enumerate(values)))
    found = failures(wh, table, [{"column": "v", **rule} for rule, _ in cases])
    assert [(rule, [values[id_] for id_ in ids]) for (rule, _), ids in zip(cases, found, strict=True)] == cases


def check(name, **fields):
    return {"check": name, **fields}


def test_null_and_empty(wh):
    cases = [
        (check("not_null"), [None]),
        (check("not_null", negate=True), ["", " "]),
        (check("is_null"), ["", " "]),
        (check("is_null", negate=True), [None]),
        (check("not_empty"), [None, ""]),
        (check("not_empty", negate=True), [" "]),
        (check("is_empty"), [" "]),
        (check("is_empty", negate=True), [""]),
        (check("length", min=1), [""]),
        (check("length", max=0, negate=True), [""]),
    ]
    assert_bad_values(wh, "text", [None, "", " "], cases)


def test_case_and_trailing_blanks_count(wh):
    cases = [
        (check("compare", op="=", value="A"), ["a", "A ", "Z"]),
        (check("compare", op="!=", value="A"), ["A"]),
        (check("compare", op="<", value="a"), ["a"]),
        (check("in_list", values=["A", None]), ["a", "A ", "Z"]),
        (check("in_list", values=["A", None], negate=True), ["A"]),
        (check("in_list", values="a, z", ignore_case=True), ["A "]),
        (check("matches", pattern="A"), ["a", "A ", "Z"]),
        (check("matches", pattern="A", ignore_case=True), ["A ", "Z"]),
    ]
    assert_bad_values(wh, "text", [None, "A", "a", "A ", "Z"], cases)


def test_ignoring_case_in_a_list_beyond_ascii(wh):
    values = ["İzmir", "İZMİR", "ΟΔΟΣ", "οδος", "ÄRGER", "arger"]
    lists = ([values[0], values[2], "ärger"], [values[1], values[3], "Ärger"])
    assert_bad_values(wh, "text", values, [(check("in_list", values=v, ignore_case=True), ["arger"]) for v in lists])


def test_like_and_awkward_text(wh):
    values = ["X_1", "XY1", "5%", "a\\b", "it's :x ?"]
    cases = [
        (check("compare", op="like", value=r"X\_%", negate=True), ["X_1"]),
        (check("compare", op="LIKE", value="X__", negate=True), ["X_1", "XY1"]),
        (check("compare", op="like", value=r"%\%", negate=True), ["5%"]),
        (check("compare", op="like", value=r"\a\\b", negate=True), ["a\\b"]),
        (check("in_list", values=values[2:]), values[:2]),
        ({"violated_when": "v LIKE '%:x%' -- a comment"}, ["it's :x ?"]),
    ]
    assert_bad_values(wh, "text", values, cases)


def test_patterns(wh):
    values = ["AB1", "ABC", "123", "123\n", "a\nb", "Ärger", "٣"]
    cases = [
        (check("contains", pattern="[0-9]", negate=True), ["AB1", "123", "123\n"]),
        (check("contains", pattern=r"\d", negate=True), ["AB1", "123", "123\n"]),
        (check("matches", pattern="[0-9]{3}", negate=True), ["123"]),
        (check("matches", pattern="AB|123", negate=True), ["123"]),
        (check("contains", pattern="3$", negate=True), ["123"]),
        (check("contains", pattern="(?m)3$", negate=True), ["123", "123\n"]),
        (check("matches", pattern="a.b", negate=True), ["a\nb"]),
        (check("contains", pattern=r"\bb\b", negate=True), ["a\nb"]),
        (check("matches", pattern="ä(?P<rest>RGER)", ignore_case=True, negate=True), ["Ärger"]),
        (check("matches", pattern=r"\p{Lu}\p{Ll}+", negate=True), ["Ärger"]),
        (check("matches", pattern=r"[[:upper:]]{3,300}", negate=True), ["ABC"]),
        (check("length", min=3, max=3), ["123\n", "Ärger", "٣"]),
    ]
    assert_bad_values(wh, "text", values, cases)


def test_numbers(wh):
    cases = [
        (check("range", min=0, max=10), [-1, 11]),
        (check("range", min="0"), [-1]),
        (check("range", max="0,5", negate=True), [-1, 0]),
        (check("compare", op=">=", value=10), [-1, 0]),
        (check("in_list", values=[0, "10"]), [-1, 11]),
        (check("matches", pattern=r"\d\d"), [-1, 0]),
    ]
    assert_bad_values(wh, "int", [None, -1, 0, 10, 11], cases)


def test_dates_times_and_booleans(wh):
    days = ["0001-01-01", "2024-01-31", "9999-12-31"]
    cases = [
        (check("range", min="31.01.2024", max="1/31/2024"), days[::2]),
        (check("in_list", values=days[::2]), days[1:2]),
    ]
    assert_bad_values(wh, "date", days, cases)
    instants = ["2024-01-01 10:00:00.25", "2024-01-01 10:00:00.75"]
    assert_bad_values(wh, "timestamp", instants, [(check("range", max="2024-01-01T19:00:00.25+09:00"), instants[1:])])
    assert_bad_values(wh, "bool", [True, False, None], [(check("compare", op="=", value="TRUE"), [False])])


@pytest.mark.engines("duckdb", "postgres")
def test_nan_is_in_no_range_and_small_floats_keep_their_bounds(wh):
    table = wh.create("floats", "id int, v REAL", [(1, float("nan")), (2, 0.1), (3, float("inf"))])
    checks = [
        check("range", min=0),
        check("range", max=0.1),
        check("range", min=0, negate=True),
        check("compare", op=">", value=0),
    ]
    assert failures(wh, table, [{"column": "v", **rule} for rule in checks]) == [[1], [1, 3], [2, 3], [1]]


def test_other_columns_queries_and_filters(wh):
    wh.create("known", "code int", [(9,), (None,)])
    table = wh.create(
        "spans",
        "id int, lo int, hi int, land text",
        [(1, 5, 9, "DE"), (2, 5, 3, "US"), (3, 5, None, "DE"), (4, 0, None, "US")],
    )
    known = f"SELECT code FROM {wh.data}.known"
    cases = [
        ({"violated_when": "hi < lo"}, [2]),
        ({"violated_when": f"hi IN ({known});"}, [1]),
        ({"violated_when": "10 / lo > 1", "where": "lo <> 0"}, [1, 2, 3]),
        (check("compare", column="hi", op=">=", other_column="LO"), [2]),
        (check("compare", column="hi", op=">=", other_column="lo", negate=True), [1]),
        (check("compare", column="hi", op=">=", query=f"SELECT MAX(code) AS top_code FROM {wh.data}.known"), [2]),
        (check("compare", column="hi", op="=", query=f"{known} WHERE code = 0"), []),
        (check("in_query", column="hi", query=known), [2]),
        (check("in_query", column="hi", query=f"{known} -- all of them", negate=True), [1]),
        (check("not_null", column="hi", where="land = 'DE'"), [3]),
        (check("not_null", column="land", negate=True, where=f"hi IN ({known})"), [1]),
    ]
    assert failures(wh, table, [rule for rule, _ in cases]) == [ids for _, ids in cases]


def test_unique_compares_the_whole_table_and_ignores_nulls(wh):
    rows = [(1, None, None), (2, None, None), (3, 7, "x"), (4, 7, "x"), (5, 7, "X"), (6, 8, "y"), (7, 8, "y")]
    table = wh.create("pairs", "id int, a int, b text", rows)
    rules = [
        check("unique", columns=["a", "b"]),
        check("unique", column="a"),
        check("unique", column="b", where="id <> 4"),
    ]
    assert failures(wh, table, rules, where="id < 7") == [[3, 4, 6], [3, 4, 5, 6], [6]]


EXAMPLES = {
    ("format", "email"): (["a.b+c@example.org"], ["a@b", "a..b@example.org", "a b@example.org"]),
    ("format", "url"): (["https://example.org/a?b=1", "HTTP://localhost:8080"], ["example.org", "http://a b"]),
    ("format", "phone"): (["+49 30 1234567", "(555) 123-4567"], ["12345", "call me"]),
    ("format", "uuid"): (["123e4567-e89b-12d3-a456-426614174000"], ["123e4567e89b12d3a456426614174000"]),
    ("format", "ipv4"): (["192.0.2.255"], ["192.0.2.256", "192.0.02.1", "1.2.3"]),
    ("format", "iso_date"): (["2024-02-29", "2000-02-29"], ["2023-02-29", "1900-02-29", "2024-04-31", "0000-01-01"]),
    ("format", "number"): (["-1.5", "1e6", ".5"], ["1,5", "NaN", ""]),
    ("library", "country_code"): (["NO", "GB"], ["UK", "no"]),
    ("library", "country_code3"): (["NOR"], ["NO"]),
    ("library", "country_name"): (["Germany", "Côte d'Ivoire", "South Korea"], ["Deutschland"]),
    ("library", "currency_code"): (["EUR"], ["EURO"]),
    ("library", "language_code"): (["de"], ["DE", "xx"]),
    ("library", "month_name"): (["May"], ["Mai"]),
    ("library", "weekday_name"): (["Monday"], ["Mon"]),
}


def test_formats_and_libraries(wh):
    examples = [(name, value, value in bad) for (_, name), (good, bad) in EXAMPLES.items() for value in good + bad]
    examples += [("any_case", "ÅLAND ISLANDS", False), ("any_case", "Aland", True)]
    table = wh.create(
        "examples", "id int, sort text, v text", [(n, *example[:2]) for n, example in enumerate(examples)]
    )
    rules = [check(kind, column="v", where=f"sort = '{name}'", **{kind: name}) for kind, name in EXAMPLES]
    rules.append(check("library", column="v", library="country_name", ignore_case=True, where="sort = 'any_case'"))
    failed = [examples[id_] for ids in failures(wh, table, rules) for id_ in ids]
    assert failed == [example for example in examples if example[2]]


@pytest.mark.engines("postgres")
def test_names_that_differ_in_case_and_padded_text(wh):
    columns = {"id": "int", "Due Date": "date", "Amt": "int", "amt": "int", 'a"%:b': "CHAR(4)"}
    table = wh.create("Odd.Table", columns, [(1, None, None, 1, "K1")])
    rules = [check("not_null", column=name) for name in ("due date", "Amt", "amt")]
    rules += [check("length", column='a"%:b', max=2), check("matches", column='"a""%:b"', pattern="K1")]
    assert failures(wh, table, rules) == [[1], [1], [], [], []]


@pytest.mark.engines("duckdb", "postgres", "teradata_plan")
def test_more_rules_than_one_statement_takes(wh):
    table = wh.create("many", "id int, v int", [(n, n) for n in (0, 29, 30, 499, 500, 559)])
    found = failures(wh, table, [check("compare", column="v", op="<>", value=n) for n in range(560)])
    assert {n: ids for n, ids in enumerate(found) if ids} == {n: [n] for n in (0, 29, 30, 499, 500, 559)}
