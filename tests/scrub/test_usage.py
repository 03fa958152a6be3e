"""Rules as they are written, the command and the example DAG."""

import shlex

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from airflow.sdk import DAG

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.scrub.rule import CleaningRule
from airflow_dq_provider.operators import ScrubOperator
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.regex.replacement import parse_replacement
from tests.scrub.support import MARK, Sheet, counts, on_duckdb, rule
from tests.support.command import dq, dq_json, dq_on
from tests.support.dags import DAGS, run_dag

CONTACTS = [(" A1", "5551234567", " N/A"), ("B2", "(555) 123-4567", "b.example")]
CLEANED = [("A1", "(555) 123-4567", None), CONTACTS[1]]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"action": "replaec"}, "Did you mean 'replace'"),
        ({"action": "replace_all"}, "needs a contains check"),
        ({"when": {"check": "matches", "pattern": "a", "negate": True}}, "not negated"),
        ({"value": None}, "needs a `value`"),
        ({"action": "set", "value": None}, "use set_null"),
        ({"action": "keep"}, "`value` has no meaning"),
        ({"when": None}, "`when` is required"),
        ({"when": {}}, "needs a `check`"),
        ({"pattern": "a"}, "`pattern` belongs inside `when`"),
        ({"when": None, "check": "compare", "op": "="}, "needs `when_value` or"),
        ({"terminates": False}, "Did you mean 'terminate'"),
        ({"id": "a,b"}, "comma"),
    ],
)
def test_a_mistake_in_a_rule_is_named(change, reason):
    with pytest.raises(ConfigError, match=reason):
        CleaningRule.parse(MARK | change)


@pytest.mark.parametrize(
    ("pattern", "template", "reason"),
    [
        ("(a)", r"\2", "no such group"),
        ("a", r"\d", r"has \\d"),
        ("a", "\\", "for a backslash"),
        ("x*", "-", "empty text"),
        ("x*?", "", "empty text"),
        ("(a*)+b", "", "repeats something that can be empty"),
        ("(?:(a)|b)+", r"\1", "group inside a repeat"),
        ("(a){1,2}", r"\1", "group inside a repeat"),
    ],
)
def test_a_replacement_on_which_engines_differ_is_refused(pattern, template, reason):
    with pytest.raises(ConfigError, match=reason):
        parse_replacement(parse_pattern(pattern), template, everywhere=True)


@on_duckdb
def test_all_active_rules_some_or_one(wh):
    sheet = Sheet(wh, [("a", "b", "c")], "v text, w text, u text")
    other = wh.create("other", "id int, z text")
    rules = [MARK, MARK | {"id": 2, "column": "w"}, MARK | {"id": "off", "column": "u", "active": "no"}]
    rules += [MARK | {"column": "z", "table": other}, {"id": "draft", "when": "matches", "active": False}]
    rules.append({"id": "fill", "column": "u", "when": "is null", "action": "set", "value": "-"})
    assert counts(sheet.run(rules, rule_ids="None")) == (1, 2)
    sheet.apply(rules, rule_ids=[2, "off"])
    assert sheet.rows() == [("a", "b!", "c")]
    for arguments, reason in [
        ({"rule_ids": "makr"}, "Did you mean 'mark'"),
        ({"rule_ids": "off"}, "no active cleaning rule"),
        ({"cleaning": [MARK, MARK]}, "2 rules .* have the id 'mark'"),
        ({"rule_ids": []}, "selects no rule"),
        ({"rule_ids": "[]"}, "selects no rule"),
        ({"key": None}, "`key` is required"),
        ({"rules_file": "a.yaml"}, "one of `cleaning` and `rules_file`"),
        ({"where": "nothing > 1"}, "`where` cannot run"),
    ]:
        with pytest.raises(AirflowFailException, match=reason):
            sheet.apply(**{"cleaning": rules, **arguments})


@on_duckdb
def test_a_view_can_be_previewed_but_not_cleaned(wh):
    sheet = Sheet(wh, ["a"])
    wh.sql("CREATE VIEW {data}.seen AS SELECT * FROM {data}.t")
    assert counts(sheet.run([MARK], table=f"{wh.data}.seen")) == (1, 1)
    with pytest.raises(AirflowFailException, match="is a view"):
        sheet.apply([MARK], table=f"{wh.data}.seen")


@on_duckdb
def test_a_csv_file_has_a_column_for_each_field_of_the_check(wh, tmp_path):
    path = tmp_path / "cleaning.csv"
    path.write_text(
        "ID;Column;Check;Pattern;Op;When value;Action;Value;Terminate\n"
        "blanks;v;contains;\\s+;;;Replace all;\\x20;FALSE\n"
        "known;v;compare;;=;n a;set null;;\n"
    )
    sheet = Sheet(wh, ["a  b", "n\ta"])
    sheet.apply(rules_file=path)
    assert sheet.rows() == ["a b", None]


@on_duckdb
def test_arguments_are_rendered_but_patterns_and_replacements_are_not(wh):
    sheet = Sheet(wh, ["{{ x }}", "b"])
    rules = [
        rule("braces", "matches", "replace", r"{% \1 %}", pattern="{{ (x) }}"),
        rule("day", "not_null", "set", "{{ ds }}"),
    ]
    with DAG("rendering"):
        operator = wh.operator(ScrubOperator, table=sheet.name, key="id", cleaning=rules, apply="{{ go }}")
    operator.render_template_fields({"ds": "2024-01-31", "go": True})
    operator.execute({})
    assert sheet.rows() == ["{% x %}", "2024-01-31"]


@on_duckdb
def test_the_command_shows_a_diff_applies_it_and_says_how_to_undo(wh):
    sheet = Sheet(wh, [*CONTACTS, ("C3", "[red]\x1b[2J", None)], "code text, phone text, email text")
    before = sheet.rows()

    command = ["scrub", "--table", sheet.name, "--key", "id", "--rules", DAGS / "rules" / "contacts.yaml"]
    preview = dq_on(wh, *command).stdout
    assert all(shown in preview for shown in ("' A1'", "'A1'", "NULL", r"'[red]\x1b[2J'", "nothing was changed"))
    one = dq_json(wh, *command, "--rule", "code_indent", "--sql")
    assert (one["cells_changed"], one["samples"][0]["new_value"], "UPDATE" in one["sql"]) == (1, "A1", True)
    dq_on(wh, *command, "--apply", "--max-changed-rate", "0.5", exit_code=1)
    dq_on(wh, *command[:5], "--apply", exit_code=2)
    for unset in ("--undo", "--where", "--rule"):
        dq_on(wh, *command, "--apply", unset, "", exit_code=2)
    assert sheet.rows() == before

    _, *undo = shlex.split(dq_on(wh, *command, "--apply").stdout.splitlines()[-1])
    assert sheet.rows()[:2] == CLEANED
    dq(*undo)
    assert sheet.rows() == before


@on_duckdb
def test_the_dag_audits_cleans_and_audits_again(wh, airflow_db):
    wh.sql("CREATE SCHEMA crm")
    wh.data = "crm"
    sheet = Sheet(wh, CONTACTS, "code text, phone text, email text", name="contact")
    results = run_dag("dq_scrub", conn_id=wh.conn_id, approved=True)
    assert (results["audit"]["errors"], results["audit_again"]["errors"]) == (4, 1)
    assert counts(results["preview"]) == counts(results["apply"]) == (1, 3)
    assert sheet.rows() == CLEANED
    # With nothing to change, nobody is asked.
    assert run_dag("dq_scrub", conn_id=wh.conn_id)["apply"] is None
