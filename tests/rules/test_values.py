"""Values mean the same from every source, and are compared by their meaning."""

import csv

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from airflow.sdk import DAG

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.model import parse_rules
from airflow_dq_provider.jobs.checks.values import number
from airflow_dq_provider.jobs.rule_files import read_entries
from airflow_dq_provider.operators import RuleCheckOperator, ScrubOperator
from tests.rules.test_checks import assert_bad_values, check, failures

real_engines = pytest.mark.engines("duckdb", "postgres")


def csv_file(folder, **fields):
    with (folder / "rules.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["id", "column", *fields], [1, "v", *fields.values()]])
    return folder / "rules.csv"


@real_engines
@pytest.mark.parametrize("limits", [{"min": 0, "max": 20}, {"max": "9,5"}, {"min": "31.01.2024"}])
def test_limits_that_text_would_misorder_are_refused(wh, tmp_path, limits):
    table = wh.create("codes", "id int, v text", [(1, "9")])
    inline = [{"id": 1, "column": "v", "check": "range", **limits}]
    for source in ({"rules": inline}, {"rules_file": csv_file(tmp_path, check="range", **limits)}):
        with pytest.raises(AirflowFailException, match="holds text"):
            wh.run(RuleCheckOperator, table=table, key="id", **source)


def test_codes_of_one_length_are_limits(wh):
    values = ["00999", "01000", "12345-6789", "100000", "15", "n/a", None]
    cases = [
        (check("range", min="01000", max=99999), ["00999", "100000", "15", "n/a"]),
        (check("range", min=10, max=20), ["00999", "01000", "100000", "n/a"]),
        (check("compare", op=">=", value="2000"), ["00999", "01000", "12345-6789", "15", "n/a"]),
        (check("range", min="1", max="z"), ["00999", "01000"]),
    ]
    assert_bad_values(wh, "text", values, cases)


def test_text_is_read_as_what_it_is_compared_with(wh):
    known = wh.create("known", "n decimal, d date", [(1, "2024-01-05"), (2, "2024-01-05")])
    rows = [(1, "1", 9), (2, "2.0", 2), (3, "10", 9), (4, "n/a", 9), (5, None, 9), (6, "2024-01-05", None)]
    table = wh.create("mixed", "id int, v text, n int", rows)
    cases = [
        (check("in_query", query=f"SELECT n FROM {known}"), [3, 4, 6]),
        (check("in_query", query=f"SELECT n FROM {known}", negate=True), [1, 2]),
        (check("in_query", query=f"SELECT d FROM {known}"), [1, 2, 3, 4]),
        (check("compare", op="<=", query=f"SELECT MAX(n) AS n FROM {known}"), [3, 4, 6]),
        (check("compare", op="<=", other_column="n"), [3, 4]),
        (check("compare", op="<>", other_column="n"), [2]),
        (check("in_query", column="n", query=f"SELECT v FROM {table}"), [1, 3, 4, 5]),
        (check("in_list", column="n", values=["9.0"], ignore_case=True), [2]),
    ]
    assert failures(wh, table, [{"column": "v", **rule} for rule, _ in cases]) == [ids for _, ids in cases]


@pytest.mark.engines("postgres")
def test_an_amount_of_money_is_read_as_a_number(wh):
    cases = [(check("range", max="1,5"), ["2"]), (check("in_list", values=["$2.00"]), ["1"])]
    assert_bad_values(wh, "money", ["1", "2"], cases)


def test_any_kind_of_space_groups_thousands():
    assert number("2\xa0000") == number("2\u202f000,0") == 2000


@real_engines
def test_a_query_with_more_columns_is_warned_of(wh, caplog):
    table = wh.create("pairs", "id int, v text", [(1, "a")])
    assert failures(wh, table, [check("in_query", column="id", query=f"SELECT id, v FROM {table}")]) == [[]]
    assert "`references`" in caplog.text


@real_engines
def test_a_template_in_a_file_is_refused(wh, tmp_path):
    given = {"table": wh.create("days", "id int, v text", [(1, "{{name}}")]), "key": "id"}
    with pytest.raises(AirflowFailException, match=r"`where` holds \{\{ ds \}\}.*`vars`"):
        wh.run(RuleCheckOperator, **given, rules_file=csv_file(tmp_path, check="is_null", where="v = '{{ ds }}'"))
    with pytest.raises(AirflowFailException, match=r"`value` holds.*`cleaning`"):
        file = csv_file(tmp_path, check="not_null", action="set", value="{{ params.x }}")
        wh.run(ScrubOperator, **given, rules_file=file)
    file = csv_file(tmp_path, violated_when="v LIKE '%{{%' AND v LIKE '%{{name}}%'")
    assert wh.run(RuleCheckOperator, **given, rules_file=file)["rows_failed"] == 1


@pytest.mark.parametrize(
    ("cell", "values"),
    [
        ("'-'", ["-"]),
        ("'-', '+'", ["-", "+"]),
        ("'-1, -2", ["-1", "-2"]),
        ("\u2018DE\u2019, \u201cFR\u201d, \u201eIT\u201c", ["DE", "FR", "IT"]),
        ("'a,b', 'O''Brien', ''", ["a,b", "O'Brien", ""]),
        ("DE,\r\nFR", ["DE", "FR"]),
        ("'DE', 'FR'\n'IT'", ["DE", "FR", "IT"]),
        ("1,5; 2,5", None),
        ("[1.10, 2]", ["1.10", 2]),
        ("DE, FR\nIT", None),
        ("\u201cDE\u201d, FR", None),
        ("1,000, 2,000", None),
    ],
)
def test_a_list_in_a_cell_is_read_as_meant_or_refused(tmp_path, cell, values):
    entries = read_entries(csv_file(tmp_path, check="in_list", values=cell), "rules")
    if values:
        assert parse_rules(entries)[0].values == values
    else:
        with pytest.raises(ConfigError, match=r"Write.* JSON"):
            parse_rules(entries)


def rendered(operator_class, is_native, params, **arguments):
    with DAG("values", render_template_as_native_obj=is_native):
        operator = operator_class(task_id="task", **arguments)
    operator.render_template_fields({"params": params})
    return operator


@real_engines
@pytest.mark.parametrize("is_native", [False, True])
def test_a_template_writes_its_text_as_given(wh, is_native):
    texts = ["+4930123456", "1.10", "1,5", "1_000", "0x1F", "True", "'a'", '{"a": 1}', "[1]"]
    table = wh.create("phones", "id int, v text", [(n, None) for n in range(len(texts))])
    rule = {"column": "v", "when": "is_null", "action": "set"}
    rules = [{"id": n, "where": f"id = {n}", "value": f"{{{{ params.x[{n}] }}}}", **rule} for n in range(len(texts))]
    given = {"conn_id": wh.conn_id, "store_schema": wh.store, "table": table, "key": "{{ params.key }}"}
    rendered(ScrubOperator, is_native, {"x": texts, "key": ["id"]}, **given, cleaning=rules, apply=True).execute({})
    assert [v for (v,) in wh.sql(f"SELECT v FROM {table} ORDER BY id")] == texts


def test_native_rendering_keeps_the_text_of_every_argument_and_the_objects():
    params = {"text": "1.10", "list": ["a"], "none": None, "n": "4"}
    templates = {"rule_ids": "{{ params.text }}", "key": "{{ params.list }}", "where": "{{ params.none }}"}
    others = {"table": '"2024.1"', "time_column": "'{{ params.n }}'", "hook_params": {"threads": "{{ params.n }}"}}
    task = rendered(RuleCheckOperator, True, params, **templates, **others)
    assert (task.rule_ids, task.key, task.where, task.table) == ("1.10", ["a"], None, '"2024.1"')
    assert (task.time_column, task.hook_params) == ("4", {"threads": 4})
