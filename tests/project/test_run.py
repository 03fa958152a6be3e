"""`dq run`, and `dq rules validate` with a connection."""

import json
from xml.etree import ElementTree

import duckdb
import pytest

from airflow_dq_provider.cli import session
from tests.project.shop import PROJECT, shop, write
from tests.support.command import dq, dq_json, dq_on

pytestmark = pytest.mark.engines("duckdb", "postgres")


def run(wh, folder, *words, exit_code=0):
    said = dq_json(wh, "run", folder, "--var", f"schema={wh.data}", *words, exit_code=exit_code)
    return {each["name"].removeprefix(f"{wh.data}_"): each for each in said["results"]}


def states(results):
    return {name: each["state"] for name, each in results.items()}


def statuses(wh):
    return [status for (status,) in wh.sql(f"SELECT status FROM {wh.data}.orders ORDER BY id")]


def objects(wh):
    return wh.sql(f"SELECT table_name FROM information_schema.tables WHERE table_schema = '{wh.store}' ORDER BY 1")


def test_rows_are_failed_held_and_released(wh, tmp_path):
    shop(wh)
    results = run(wh, write(tmp_path, p=PROJECT), exit_code=1)
    assert states(results) == {"orders": "failed", "visits": "passed"}
    assert (results["orders"]["owners"], results["orders"]["tags"]) == (["sales"], ["daily", "money"])
    assert statuses(wh) == [1, 6, 7]
    wh.sql(f"UPDATE {wh.data}.orders SET amount = 5 WHERE id = 2")
    assert states(run(wh, tmp_path)) == {"orders": "passed", "visits": "passed"}
    assert statuses(wh) == [1, 1, 1]


def test_broken_tables_stop_no_other_and_junit_says_what_became_of_each(wh, tmp_path):
    shop(wh)
    bad = """
        tables:
          - {table: '${schema}.gone', rules: [{id: a, check: row_count, min: 1}]}
          - table: ${schema}.visits
            task_id: typo
            rules:
              - {id: fine, check: row_count, min: 1}
              - {id: b, column: paeg, check: not_null}
        """
    write(tmp_path / "p", a=bad, b="tables: [\x01", p=PROJECT)
    results = run(wh, tmp_path / "p", "--junit", tmp_path / "out" / "dq.xml", exit_code=2)
    assert states(results) == {
        **dict.fromkeys(["gone", "typo", "b_yaml"], "not checked"),
        **{"orders": "failed", "visits": "passed"},
    }
    assert "a.yaml, line 2" in results["gone"]["error"]
    assert "a.yaml, line 7" in results["typo"]["error"]
    report = ElementTree.parse(tmp_path / "out" / "dq.xml").getroot()
    assert [report.get(name) for name in ("errors", "failures")] == ["3", "1"]
    failed = report.find(".//failure/..")
    assert (failed.get("name"), failed.get("line")) == ("positive", "11")
    assert report.find(".//testcase[@name='has_page']") is not None


@pytest.mark.parametrize(
    ("rule", "table", "words", "state"),
    [
        ("", "", [], "failed"),
        (", severity: warn", "", [], "warned"),
        (", max_failed_rows: 1", "", [], "warned"),
        (", max_failed_rows: 0, severity: warn", "", [], "failed"),
        ("", "max_failed_rate: 0.5,", [], "warned"),
        ("", "", ["--max-failed-rate", 0.5], "warned"),
        ("", "max_failed_rate: 0.1,", ["--max-failed-rate", 0.5], "failed"),
        (", max_failed_rows: 1", "max_failed_rate: 0.1,", ["--count-only"], "failed"),
        ("", "time_column: day,", ["--window-end", "2024-01-02"], "passed"),
        ("", "time_column: day,", ["--window-start", "2030-01-02"], "empty"),
        ("", "", ["--window-start", "2030-01-02"], "failed"),
    ],
)
def test_the_exit_code_the_state_and_junit_agree(wh, tmp_path, rule, table, words, state):
    shop(wh)
    rules = f"[{{id: positive, column: amount, check: range, min: 0{rule}}}]"
    write(tmp_path, p=f"tables: [{{table: '${{schema}}.orders', {table} rules: {rules}}}]")
    results = run(wh, tmp_path, *words, "--junit", tmp_path / "dq.xml", exit_code=int(state == "failed"))
    assert states(results) == {"orders": state}
    assert ElementTree.parse(tmp_path / "dq.xml").getroot().get("failures") == str(int(state == "failed"))


def test_count_only_writes_nothing(wh, tmp_path):
    shop(wh)
    said = dq_on(wh, "run", write(tmp_path, p=PROJECT), "--var", f"schema={wh.data}", "--count-only", exit_code=1)
    assert "positive: 1 of 3 rows failed" in said.stdout
    assert "2 tables: 1 failed, 1 passed" in said.stdout
    assert (statuses(wh), objects(wh)) == ([0, 0, 0], [])


def test_a_counted_table_adds_no_object_to_the_store(wh, tmp_path):
    shop(wh)
    run(wh, write(tmp_path, p=PROJECT), "--select", "visits")
    before = objects(wh)
    wh.create("clicks", "page VARCHAR(20)")
    assert states(run(wh, write(tmp_path, p=PROJECT.replace("visits", "clicks")), "--select", "clicks")) == {
        "clicks": "empty"
    }
    assert objects(wh) == before != []


def test_the_store_may_be_elsewhere(wh, tmp_path):
    shop(wh)
    duckdb.connect(store := tmp_path / "store.duckdb").close()
    run(wh, write(tmp_path / "p", p=PROJECT), "--select", "visits", "--store-conn", store)
    assert objects(wh) == []
    with duckdb.connect(store) as connection:
        assert connection.execute(f"SELECT rule_id FROM {wh.store}.dq_rule_results").fetchall() == [("has_page",)]


def test_files_beside_the_project_and_variables_in_them(wh, tmp_path):
    shop(wh)
    write(
        tmp_path,
        p="tables: [{table: '${schema}.visits', rules_file: shared/rules.yaml, where: long.sql}]",
        shared__rules="rules: [{id: other, violated_when: \"page = '${page}'\"}]",
    )
    (tmp_path / "long.sql").write_text("seconds > 3")
    visits = run(wh, tmp_path, "--var", "page=o'clock", exit_code=1)["visits"]
    assert (visits["rows_checked"], visits["rows_failed"]) == (1, 1)
    assert "${page}, which has no value" in run(wh, tmp_path, exit_code=2)["visits"]["error"]


def test_a_template_is_never_run_as_text(wh, tmp_path):
    shop(wh)
    write(tmp_path, p="vars: {page: '{{ ds }}'}\n" + PROJECT + "    where: page <> '${page}'")
    results = run(wh, tmp_path, "--count-only", exit_code=2)
    assert "--var page=VALUE" in results["visits"]["error"]
    assert results["orders"]["state"] == "failed"
    assert run(wh, tmp_path, "--select", "visits", "--var", "page=home")["visits"]["rows_checked"] == 1


def test_a_connection_that_fails_is_tried_once(tmp_path, monkeypatch):
    tries, connect_to = [], session.connect_to
    monkeypatch.setattr("airflow_dq_provider.cli.run.connect_to", lambda *given: tries.append(1) or connect_to(*given))
    (tmp_path / "no.duckdb").write_text("no database")
    words = ["run", write(tmp_path, p=PROJECT), "--var", "schema=s", "--conn", tmp_path / "no.duckdb", "--json"]
    assert json.loads(dq(*words, exit_code=3).stdout)["tables_not_checked"] == 2
    assert len(tries) == 1


def test_validate_compiles_rules_and_settings_and_writes_nothing(wh, tmp_path):
    words = ["rules", "validate", tmp_path, "--var", f"schema={shop(wh)}"]
    write(tmp_path, p=PROJECT)
    assert dq_json(wh, *words) == {"rules": 3, "tables": 2, "compiled": True}
    write(tmp_path, p=PROJECT.replace("column: amount", "column: amont").replace("owner: web", "where: secs > 1"))
    first, second = dq_json(wh, *words, exit_code=2)["error"].split("\n", 1)
    assert "line 11" in first
    assert "'amount'" in first
    assert "line 13" in second
    assert objects(wh) == []


NEGATIVE = "{id: positive, column: amount, check: range, min: 0, tags: [core]}"
LOADED = "defaults: {rules: [{id: loaded, check: row_count, min: 1}]}\n"


@pytest.mark.parametrize("options", [[], ["--count-only"]])
def test_default_rules_are_added_to_stored_ones_and_to_a_files(wh, tmp_path, options):
    shop(wh)
    write(tmp_path, rules=f"rules: [{NEGATIVE}]")
    dq_on(wh, "rules", "import", tmp_path / "rules.yaml", "--table", f"{wh.data}.orders")
    for source in ("", ", rules_file: ../rules.yaml"):
        write(tmp_path / "p", p=LOADED + f"tables: [{{table: '${{schema}}.orders'{source}}}]")
        orders = run(wh, tmp_path / "p", *options, exit_code=1)["orders"]
        assert (orders["rows_failed"], [each["rule_id"] for each in orders["measurements"]]) == (1, ["loaded"])
    assert run(wh, tmp_path / "p", "--select", "tag:core", *options, exit_code=1)["orders"]["measurements"] == []


def test_a_schema_rule_does_not_pass_a_table_in_which_no_row_was_checked(wh, tmp_path):
    shop(wh)
    rules = f"[{{id: columns, check: schema, columns: [id]}}, {NEGATIVE}]"
    write(tmp_path / "p", p=f"tables: [{{table: '${{schema}}.orders', where: id > 9, rules: {rules}}}]")
    assert states(run(wh, tmp_path / "p", "--junit", tmp_path / "dq.xml")) == {"orders": "empty"}
    assert ElementTree.parse(tmp_path / "dq.xml").find(".//testcase[@name='positive']/skipped") is not None


def test_a_table_whose_rules_are_all_retired_is_not_checked(wh, tmp_path):
    shop(wh)
    for active, code in (("true", 1), ("false", 2)):
        rule = NEGATIVE.replace("}", f", active: {active}}}")
        write(tmp_path, p=f"tables: [{{table: '${{schema}}.orders', rules: [{rule}]}}]")
        results = run(wh, tmp_path, exit_code=code)
    assert states(results) == {"orders": "not checked"}


def test_a_tag_selects_only_a_tables_own_rules_from_a_shared_file(wh, tmp_path):
    shop(wh)
    rules = f"""
        rules:
          - {{id: positive, table: {wh.data}.orders, column: amount, check: range, min: 0, tags: [core]}}
          - {{id: timed, table: {wh.data}.visits, column: seconds, check: not_null, tags: [core]}}
          - {{id: has_page, table: {wh.data}.visits, column: page, check: not_null}}
        """
    tables = "tables: [{table: '${schema}.orders'}, {table: '${schema}.visits'}]"
    write(tmp_path, rules=rules, p="defaults: {rules_file: rules.yaml}\n" + tables)
    assert states(run(wh, tmp_path, "--select", "tag:core", exit_code=1)) == {"orders": "failed", "visits": "passed"}
