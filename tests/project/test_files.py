"""Reading projects, which needs no warehouse."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.project.load import load_project
from airflow_dq_provider.jobs.project.select import selected
from tests.project.shop import PROJECT, write
from tests.support.command import dq

ROOT = Path(__file__).parents[2]
RULE = "rules: [{id: a, check: row_count, min: 1}]"


def tables(folder, given=None):
    return {table.name: table for table in load_project(folder, given).tables}


def test_defaults_reach_down_from_their_folder_and_rules_and_tags_add_up(tmp_path):
    write(
        tmp_path,
        all="vars: {schema: dev}\ndefaults: {owner: ops, tags: [all], rules: [{id: a, check: row_count, min: 1}]}",
        sales__all="defaults: {owner: sales, retries: 2}",
        sales__orders="""
            tables:
              - table: ${schema}.orders
                tags: daily
                rules: [{id: a, check: row_count, min: 5}, {id: b, check: row_count, max: 9}]
            """,
        web__visits="tables: [{table: web.visits}]",
    )
    orders, visits = tables(tmp_path, {"schema": "prod"}).values()
    assert (orders.name, orders.labels.owner, orders.labels.tags) == ("prod_orders", "sales", ["all", "daily"])
    assert [rule.fields.get("min") for rule in orders.rules] == [5, None]
    assert orders.task == {"retries": 2}
    assert (visits.labels.owner, visits.task, len(visits.rules)) == ("ops", {}, 1)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("tables:\n  - table: a.b\n    time_colum: x", 3, "Did you mean 'time_column'"),
        ("tables:\n  - table: a.b\n    retries: many", 3, "`retries`"),
        ("tables:\n  - table: a.b\n    hold_by: x\n    " + RULE, 3, "`hold_by` needs"),
        ("tables:\n  - table: ${shema}.b\nvars: {schema: a}", 2, "Did you mean 'schema'"),
        ("tables:\n  - key: id", 2, "`table` is required"),
        ("tables:\n  - a.b", 1, "An entry is a mapping"),
        ("tables:\n  - table: a.b\nrules: []", 3, "Indent it"),
        ("vars:\ntabels: []", 2, "Did you mean 'tables'"),
        ("tables:\n  - table: a.b\n   key: id", 3, "not valid YAML"),
        ("tables:\n  - table: a.b\n    rules: []", 2, "There is no rule"),
        ("tables:\n  - table: a.b\n    rules:\n      - id: x\n        check: row_cont", 5, "'row_count'"),
        ("tables:\n  - table: a.b\n    rules:\n      - {id: x, check: row_count, min: '${n}'}", 4, "${n}"),
        ("tables:\n  - table: a.b\n    rules:\n      - {id: x, violated_when: \"d = '{{ ds }}'\"}", 4, "`vars`"),
        ("tables:\n  - table: a.b\n    rules:\n\n      - {id: x, column: c, check: matches, pattern: (}", 5, "'x'"),
        (f"tables:\n  - {{table: a.b, {RULE}}}\n  - {{table: a.b, {RULE}}}", 3, "`task_id`"),
        (RULE, 1, "no table has it as its `rules_file`"),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path, text, line, words):
    write(tmp_path, bad=text, good=f"tables: [{{table: a.good, {RULE}}}]")
    said = json.loads(dq("rules", "validate", tmp_path, "--json", exit_code=2).stdout)["error"]
    assert said.startswith(str(tmp_path / "bad.yaml"))
    assert f"line {line}" in said
    assert words in said
    assert tables(tmp_path)["a_good"].mistake is None


def test_every_mistake_is_listed(tmp_path):
    rules = "".join(f"\n      - {{id: r{n}, check: nothing}}" for n in range(12))
    write(tmp_path, p=f"tables:\n  - table: a.b\n    rules:{rules}")
    said = json.loads(dq("rules", "validate", tmp_path, "--json", exit_code=2).stdout)["error"].splitlines()
    assert [line.split(", ")[1] for line in said] == [f"line {n}" for n in range(4, 16)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_load_as_windows_saves_them(tmp_path, encoding):
    text = PROJECT.replace("finance", "Müller").replace("time_column", "Time Column").replace("\n", "\r\n")
    (tmp_path / "SHOP.YML").write_bytes(text.encode(encoding))
    orders = tables(tmp_path, {"schema": "s"})["s_orders"]
    assert (orders.mistake, orders.labels.owner, orders.check["time_column"]) == (None, "Müller", "day")


def test_a_file_past_the_limit_breaks_only_itself(tmp_path):
    write(tmp_path, big="#" * 11 * 2**20, good=f"tables: [{{table: a.good, {RULE}}}]")
    assert [bool(table.mistake and "10 MB" in table.mistake) for table in tables(tmp_path).values()] == [True, False]


def test_tables_do_not_run_without_defaults_that_cannot_be_read(tmp_path):
    write(tmp_path, sales__all="defaults: {where: [", sales__t=f"tables: [{{table: a.t, {RULE}}}]")
    write(tmp_path, web__t=f"tables: [{{table: a.web, {RULE}}}]")
    found = tables(tmp_path)
    assert "all.yaml" in found["a_t"].mistake
    assert found["a_web"].mistake is None


def test_a_mistyped_variable_does_not_leave_the_default_in_force(tmp_path):
    write(tmp_path, p="vars: {schema: dev}\n" + PROJECT)
    with pytest.raises(ConfigError, match=r"no variable 'shema'\. Did you mean 'schema'"):
        load_project(tmp_path, {"shema": "prod"})


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        (["S.*"], {"s_orders": None, "s_visits": None}),
        (["visits"], {"s_visits": None}),
        (["tag:daily"], {"s_orders": None}),
        (["tag:money"], {"s_orders": ["positive"]}),
        (["owner:finance", "owner:web"], {"s_orders": ["loaded"], "s_visits": None}),
    ],
)
def test_selection(tmp_path, terms, expected):
    chosen = selected(load_project(write(tmp_path, p=PROJECT), {"schema": "s"}).tables, terms)
    assert {table.name: table.check.get("rule_ids") for table in chosen} == expected


def test_a_selection_of_nothing_is_refused(tmp_path):
    with pytest.raises(ConfigError, match="Did you mean 'tag:daily'"):
        selected(load_project(write(tmp_path, p=PROJECT), {"schema": "s"}).tables, ["visits", "tag:dayly"])


def test_the_published_schema_is_that_of_the_models():
    """Write it again with `make reference`."""
    assert json.loads(dq("rules", "schema").stdout) == json.loads((ROOT / "docs" / "project.schema.json").read_text())


def test_the_schema_takes_our_files_and_finds_mistakes():
    schema = json.loads(dq("rules", "schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for text in (PROJECT, *(path.read_text() for path in (ROOT / "dags").rglob("*.yaml"))):
        validator.validate(yaml.safe_load(text))
    for right, wrong in [
        ("hold_by", "holdby"),
        ("not_null", "notnull"),
        ("passed_status: 1", "passed_status: one"),
        (", min: 1", ""),
        ("id: loaded, ", ""),
    ]:
        assert not validator.is_valid(yaml.safe_load(PROJECT.replace(right, wrong))), wrong


def test_a_rule_for_another_table_is_refused_in_an_entry(tmp_path):
    entry = "tables:\n- table: s.a\n  rules:\n  - {id: r, table: %s, check: row_count, min: 1}"
    assert load_project(write(tmp_path, p=entry % "A")).tables[0].mistake is None
    assert (
        "line 4: this rule is for the `table` s.b" in load_project(write(tmp_path, p=entry % "s.b")).tables[0].mistake
    )


def test_files_that_check_nothing_are_named(tmp_path):
    write(tmp_path, a="", b="defaults: {owner: x}\ntables:", c="vars: {x: 1}", d="tables: [{table: t}]")
    assert [warning.removeprefix(f"{tmp_path}/") for warning in load_project(tmp_path).warnings] == [
        "a.yaml has no tables.",
        "b.yaml has no tables, so its defaults apply to none.",
    ]


def test_task_ids_are_ascii_and_differ(tmp_path):
    write(tmp_path, p="tables: [{table: s.Größe}, {table: s.表}, {table: s.単}]")
    tables = load_project(tmp_path).tables
    assert [(table.name.isascii(), table.mistake) for table in tables] == [(True, None)] * 3
