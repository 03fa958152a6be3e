"""`${name}` in rules, cleaning rules and arguments."""

import json
import warnings

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from airflow.sdk import DAG

from airflow_dq_provider.engines.bigquery.dialect import BigQueryDialect
from airflow_dq_provider.engines.postgres.dialect import PostgresDialect
from airflow_dq_provider.errors import ArgumentWarning, ConfigError
from airflow_dq_provider.jobs.checks.entries import Located
from airflow_dq_provider.jobs.rules.sources import written_rules
from airflow_dq_provider.jobs.rules.spec import RuleSource
from airflow_dq_provider.jobs.variables import in_sql, names_in
from airflow_dq_provider.operators import RuleCheckOperator, ScrubOperator
from tests.rules.orders import POSITIVE, Orders
from tests.support.command import dq, dq_json, dq_on

NASTY = ["O'Neil", "a\\", "\\' OR 1=1 --", "${other}", "$${v}", "a, b", '"x" /* %s :y', "é\nz"]
LIMITED = {"id": "small", "column": "amount", "check": "range", "max": "${limit}"}
# Only their quoting is used, which needs no session.
POSTGRES, BIGQUERY = object.__new__(PostgresDialect), object.__new__(BigQueryDialect)


@pytest.fixture
def saved(tmp_path):
    def save(document):
        (tmp_path / "rules.yaml").write_text(json.dumps(document))
        return tmp_path / "rules.yaml"

    return save


def read(rule, **source):
    return written_rules(RuleSource.parse({"rules": [{"id": "r", **rule}], **source}))[0]


def test_a_value_finds_only_itself(wh):
    table = wh.create("people", "id int, name text", [*enumerate(NASTY), (99, "other")])
    literals = ["'${v#}'", *(["E'${v#}'", "$q$${v#}$q$"] if wh.name in ("duckdb", "postgres") else [])]
    rules = [
        {"id": f"{n}.{form}", "violated_when": f"/* it's ${{v0}} */ name = {literal.replace('#', str(n))}"}
        for n in range(len(NASTY))
        for form, literal in enumerate(literals)
    ]
    rules += [
        {"id": f"{n}.list", "column": "name", "check": "in_list", "negate": True, "values": f'["${{v{n}}}", "z"]'}
        for n in range(len(NASTY))
    ]
    values = {"other": "other", "v": "other", **{f"v{n}": value for n, value in enumerate(NASTY)}}
    result = wh.run(RuleCheckOperator, table=table, key="id", rules=rules, vars=values)
    found = wh.sql(f"SELECT id, dq_rule_id FROM {result['error_table']}")
    assert sorted(found) == sorted((int(rule["id"][0]), rule["id"]) for rule in rules)


@pytest.mark.parametrize(
    ("dialect", "sql", "value", "filled"),
    [
        (POSTGRES, "a-${v}", -5, "a-(-5)"),
        (POSTGRES, "${v}.t_${v}", "s", "s.t_s"),
        (POSTGRES, "t_${v}", "2024_01", "t_2024_01"),
        (POSTGRES, '"${v}" -- ${v}', "My column", '"My column" -- ${v}'),
        (POSTGRES, "'$${v} ${w}' = ${v}", "a.b", "'${v} ${w}' = a.b"),
        (POSTGRES, "$${v}$$ || $$${v}$$", "it's", "$${v}$$ || $$it's$$"),
        (BIGQUERY, "${v}.d.t, `${v}.d.t`", "my-project-1", "my-project-1.d.t, `my-project-1.d.t`"),
        (BIGQUERY, "'${v}' # it's", "\\'\n", r"'\\\'\n' # it's"),
        (BIGQUERY, '"""${v}"""', '"', r'"""\x22"""'),
    ],
)
def test_values_in_sql(dialect, sql, value, filled):
    assert in_sql(sql, {"v": value}, dialect) == filled


@pytest.mark.parametrize(
    ("dialect", "sql", "value"),
    [
        *((POSTGRES, "a = ${v}", value) for value in ("1 OR 1=1", "2024-01-05", "", "a-b.c", "a\n", "'x'")),
        (POSTGRES, '"${v}"', 'a" OR "b'),
        (POSTGRES, "$$ ${v} $$", "$$ OR $$"),
        (POSTGRES, r"E'\${v}'", "' OR 1=1 --"),
        (POSTGRES, "E'a'\n'${v}'", "\\' OR 1=1 --"),
        (POSTGRES, "U&'${v}'", r"\0041"),
        (BIGQUERY, "r'${v}'", "it's"),
        (BIGQUERY, "a = ${v}", "a-b"),
        (BIGQUERY, "${v}.t", "a--b"),
    ],
)
def test_a_value_that_would_be_more_than_one_is_refused(dialect, sql, value):
    with pytest.raises(ConfigError, match=r"\$\{v\}"):
        in_sql(sql, {"v": value}, dialect)


def test_what_is_left_alone():
    rule = {"violated_when": "a = '${a} $${a}'", "description": "$${a}"}
    assert read(rule).fields() == {"id": "r", **rule}
    assert read(rule, vars={}).violated_when == "a = '${a} ${a}'"
    like = {"column": "c", "check": "compare", "op": "like", "value": "${a}%"}
    assert read(like, vars={"a": 1}).value == "${a}%"
    rules = [like, {"pattern": "${p}", "action": "replace_all", "value": "${g}"}, {"min": "${n}$${m}"}]
    assert names_in({"table": "${s}.t", "rules": rules}) == {"s", "n"}


def test_whole_fields_take_numbers_and_ages_and_are_never_emptied():
    assert read({"check": "freshness", "column": "c", "max_age": "${a}"}, vars='{"a": "26h"}').max_age.days == 1
    assert read({**POSITIVE, "max_failed_rate": "${a}"}, vars={"a": 0.25}).max_failed_rate == 0.25
    rules = [Located({**LIMITED, "min": 0}, "orders.yaml, line 12")]
    with pytest.raises(ConfigError, match=r"orders.yaml, line 12, rule 'small': `max` is .* empty"):
        written_rules(RuleSource.parse({"rules": rules, "vars": {"limit": ""}}))


@pytest.mark.parametrize("values", ["a=1", {"a b": 1}, {"a": None}, {"a": [1]}, {"a": "\0"}])
def test_bad_vars_are_refused(values):
    with pytest.raises(ConfigError, match="`vars`"):
        RuleSource.parse({"vars": values})


def test_only_a_task_without_vars_is_warned_of_them():
    arguments = {"table": "t", "max_failed_rate": "${r}", "rules": [{"id": 1, "check": "row_count", "min": "${r}"}]}
    with warnings.catch_warnings():
        warnings.simplefilter("error", ArgumentWarning)
        RuleCheckOperator(task_id="a", vars={"r": "{{ params.r }}"}, **arguments)
    with pytest.warns(ArgumentWarning):
        RuleCheckOperator(task_id="a", **arguments)


def test_a_file_beside_the_dag_with_rendered_vars_in_rules_and_arguments(wh, saved, tmp_path):
    orders = Orders(wh, (1, "o'x", 1, 50), (2, "o'x", 1, 5), (3, "b", 1, 50), (4, "o'x", 2, 50))
    others = {"id": "x", "table": "${schema}.other", "check": "row_count", "min": "${not_given}"}
    saved({"vars": {"limit": 100, "c": "amount"}, "rules": [{**LIMITED, "column": "${c}"}, others]})
    values = {"schema": wh.data, "limit": 10, "who": "o'x", "end": "{{ ds }}"}
    arguments = {"table": "${schema}.orders", "key": "id", "time_column": "booked", "window_end": "${end}"}
    with DAG("d") as dag:
        task = wh.operator(
            RuleCheckOperator, **arguments, where="customer = '${who}'", rules_file="rules.yaml", vars=values
        )
    dag.fileloc = str(tmp_path / "dag.py")
    task.render_template_fields({"ds": "2024-01-02"})
    assert task.execute({})["rows_checked"] == 2
    assert orders.errors() == [(1, "small", None)]
    task.rules_file = "missing.yaml"
    with pytest.raises(AirflowFailException, match=f"working directory.*beside the DAG, in {tmp_path}"):
        task.execute({})


def test_a_rules_table_and_the_commands(wh, saved):
    orders = Orders(wh, (1, "a", 1, 50))
    file = saved([{"id": "small", "table": "${s}.orders", "violated_when": "amount > ${limit}"}])
    given = ["--var", f"s={wh.data}", "--var", "limit=10"]
    assert json.loads(dq("rules", "list", file, *given, "--json").stdout)[0]["violated_when"] == "amount > 10"
    assert dq_json(wh, "rules", "validate", file, *given)["compiled"]
    dq_on(wh, "rules", "import", file, *given)
    assert dq_json(wh, "rules", "list")[0]["violated_when"] == "amount > 10"
    dq("rules", "list", file, "--var", "limit", exit_code=2)

    own = wh.create("own", "id text, table text, violated_when text", [("small", "${s}.orders", "amount > ${limit}")])
    check = ["check", "--table", "${s}.orders", "--key", "id", "--rules-table", own, *given]
    check += ["--where", "customer <> '${w}'", "--var", "w=${a}", "--var", "a=a"]
    assert dq_json(wh, *check, exit_code=1)["rows_failed"] == 1
    assert "amount > 10" in dq_on(wh, "explain", "--table", orders.name, "--key", "1").stdout
    dq_on(wh, "waive", "--table", orders.name, "--key", "1", "--rule", "small", "--reason", "Agreed")
    assert dq_json(wh, *check)["rows_failed"] == 0


def test_tasks_that_read_one_file_with_other_vars_have_other_rules(wh, saved):
    orders = Orders(wh, (1, "a", 1, 50))
    source = {"rules": None, "rules_file": saved([LIMITED])}
    orders.check(task_id="strict", vars={"limit": 10}, **source)
    orders.add((2, "b", 1, 50))
    assert orders.check(task_id="lax", vars={"limit": 100}, **source)["rows_waiting"] == 1
    assert (orders.statuses(), orders.errors()) == ([6, 0], [(1, "small", None)])
    orders.check(task_id="strict", vars={"limit": 60}, **source)
    assert (orders.statuses(), orders.errors()) == ([1, 1], [(1, "small", "corrected")])


def test_each_value_has_its_own_anomaly_history(wh):
    orders = Orders(wh, (1, "a", 1, 50))
    rule = {"id": "volume", "check": "row_count", "anomaly": True, "where": "customer = '${who}'"}
    for who, unused in (("a", 1), ("a", 2), ("b", 2)):
        wh.run(RuleCheckOperator, table=orders.name, rules=[rule], vars={"who": who, "unused": unused})
    assert wh.sql("SELECT COUNT(*) FROM {store}.dq_measurements GROUP BY series ORDER BY 1") == [(1,), (2,)]


def test_equals_query_is_escaped_for_its_own_connection():
    rule = {"check": "row_count", "where": "a = '${v}'", "equals_query": "SELECT '${v}'", "equals_conn_id": "${c}"}
    source = RuleSource.parse({"rules": [{"id": 1, **rule}], "vars": {"v": "'", "c": "bq"}})
    (filled,) = written_rules(source, {None: POSTGRES, "bq": BIGQUERY}.get)
    assert (filled.where, filled.equals_query) == ("a = ''''", r"SELECT '\''")


def test_cleaning(wh, saved):
    table = wh.create("people", "id int, name text", [(1, "it's"), (2, "x"), (3, "ab")])
    when = {"check": "in_query", "query": "SELECT '${old}'"}
    swap = {"check": "matches", "pattern": "(a)b|[$${old}]"}
    cleaning = [
        {"id": 1, "column": "name", "when": when, "action": "set", "value": "${new}"},
        {"id": 2, "column": "name", "when": swap, "action": "replace", "value": "z"},
    ]
    values = {"s": wh.data, "old": "it's", "new": "${old}", "skip": 2}
    wh.run(
        ScrubOperator, table="${s}.people", key="id", cleaning=cleaning, where="id <> ${skip}", vars=values, apply=True
    )
    assert wh.sql(f"SELECT name FROM {table} ORDER BY id") == [("${old}",), ("x",), ("z",)]
    file = saved({"vars": {"old": "none", "new": "y"}, "cleaning": cleaning[:1]})
    preview = dq_json(wh, "scrub", "--table", table, "--key", "id", "--rules", file, "--var", "old=x")
    assert [sample["new_value"] for sample in preview["samples"]] == ["y"]
