"""The editor of `dq_rules`."""

import json

import pytest

from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.rules.editor import SQL_CELLS
from airflow_dq_provider.operators import RuleCheckOperator
from airflow_dq_provider.report.pages.editor import OWN_SQL, fields_of
from airflow_dq_provider.store.rules import RULES
from tests.report.visitor import Seen
from tests.rules.orders import POSITIVE, Orders
from tests.support.command import dq_on

local = pytest.mark.engines("duckdb")
TEXT = 'It\'s <b>"odd"</b>; 100% \\ :x --'


@pytest.fixture
def orders(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 1, 5), (3, "c", 1, 500))
    del orders.arguments["rules"]
    return orders


@pytest.fixture
def allow_sql(wh, monkeypatch):
    return lambda: monkeypatch.setenv("AIRFLOW__DATA_QUALITY__ALLOW_SQL", f"{wh.conn_id}:{wh.store}")


def load(wh, tmp_path, table, *rules):
    (path := tmp_path / "rules.json").write_text(json.dumps([{"table": table, **rule} for rule in rules]))
    dq_on(wh, "rules", "import", path)


def new_rule(steward, table, check):
    return steward.open(f"rule?table={table}").press("Show the check", check=check)


def forged(page, button, status, **fields):
    """With fields that the form does not offer."""
    action, own = page.form(button)
    return Seen(page.visitor, page.visitor.client.post(action, data=own | fields), status)


def test_a_rule_is_tried_added_edited_and_deactivated_and_each_change_is_recorded(wh, orders, steward, visitor):
    form = new_rule(steward, orders.name, "range").press("Try", id="sane", column="amount", min="0", description=TEXT)
    assert form.notices.startswith("1 of the table's 3 rows would fail now")
    assert form.rows("Some rows that would fail", "amount") == [("-1",)]
    assert steward.open("rules").facts["rules"] == "0"
    saved = form.press("Save").notices
    assert (saved.startswith("Added the rule."), "No run has checked this rule yet" in saved) == (True, True)
    orders.check()
    assert orders.statuses() == [6, 1, 1]

    page = steward.open(f"table?name={wh.data}_orders").follow("dq_rules")
    assert page.notices == ""
    colleagues = visitor("admin", "bo").open(f"rule?table={orders.name}&id=sane")
    assert sorted(page.press("Try", max="100").rows("Some rows that would fail", "id", "amount")) == [
        ("1", "-1"),
        ("3", "500"),
    ]
    page = page.press("Save", min="", max="100")
    stale = colleagues.press("Save", status=422, min="-5")
    assert "changed since you opened it" in stale.notices
    assert stale.rows("Where yours differs", "stored now", "yours") == [("max: 100", "min: -5")]
    orders.check()
    assert orders.statuses() == [1, 1, 6]

    page.press("Deactivate")
    orders.check()
    assert orders.errors() == [(1, "sane", "corrected"), (3, "sane", "retired")]
    listed = steward.open("rules")
    assert listed.rows("Rules in the store", "says", "state") == [(f"{TEXT} amount range max=100", "inactive")]
    assert listed.rows("Changes", "by", "what", "before", "after")[:2] == [
        ("ann", "deactivated", "\u2013", "active: false"),
        ("ann", "edited", "min: 0", "max: 100"),
    ]


def test_the_form_has_a_place_for_every_field():
    assert {name for check in (*Rule.definitions(), None) for name in fields_of(check)} == RULES.columns.keys() - {
        "active"
    }


@local
def test_a_mistake_is_named_and_what_was_typed_stays(wh, orders, steward, allow_sql, tmp_path):
    load(wh, tmp_path, orders.name, POSITIVE)
    orders.check()
    form, typed = (
        new_rule(steward, orders.name, "range"),
        {"id": "new", "column": "amount", "min": "0", "description": TEXT},
    )
    mistakes = {
        "Did you mean 'amount'": {"column": "amuont"},
        "There is no table": {"table": f"{wh.data}.absent"},
        "Give the rule's table": {"table": ""},
        "is not a number": {"min": "none"},
        "has a rule 'positive' already": {"id": "positive", "table": orders.name.upper()},
        "reads the status column": {"column": "status"},
        "needs `pattern`": {"check": "matches"},
    }
    for cause, mistake in mistakes.items():
        refused = form.press("Save", status=422, **typed | mistake)
        assert cause in refused.notices
        assert refused.form("Save")[1].items() >= (typed | mistake).items()
    allow_sql()
    fails_on_a_value = {"id": "cast", "violated_when": "CAST(customer AS int) > 0"}
    assert "cannot run" in new_rule(steward, orders.name, OWN_SQL).press("Save", status=422, **fails_on_a_value).notices
    assert steward.open("rules").facts["rules"] == "1"


@local
def test_an_edit_leaves_alone_what_it_does_not_change(wh, orders, steward, allow_sql, tmp_path):
    rule = {
        "id": "odd",
        "column": "customer",
        "check": "compare",
        "op": "<>",
        "value": " a\n",
        "negate": True,
        "where": "id > 0\nAND 1 = 1",
    }
    load(wh, tmp_path, orders.name, rule | {"tags": ["a, b", "c"]})
    wh.sql("ALTER TABLE {store}.dq_rules ADD COLUMN ticket text DEFAULT 'T-1'")
    before = wh.sql("SELECT * EXCLUDE (owner) FROM {store}.dq_rules")
    allow_sql()
    page = steward.open(f"rule?table={orders.name}&id=odd")
    assert "nothing to save" in page.press("Save", status=422).notices
    page = page.press("Save", owner="finance")
    assert wh.sql("SELECT * EXCLUDE (owner) FROM {store}.dq_rules") == before
    page.press("Show the check", check="not_empty").press("Save", negate=None)
    assert wh.sql('SELECT "check", op, value, negate, ticket FROM {store}.dq_rules') == [
        ("not_empty", None, None, None, "T-1")
    ]


@local
def test_a_rule_that_cannot_be_read_is_shown_and_can_be_switched_off(wh, orders, steward, tmp_path):
    load(wh, tmp_path, orders.name, POSITIVE)
    wh.sql(
        "UPDATE {store}.dq_rules SET severity = 'fatal'", "INSERT INTO {store}.dq_rules (description) VALUES ('Half')"
    )
    listed = steward.open("rules")
    assert listed.text.count("cannot be read") == 2
    assert listed.follow("positive").press("Deactivate").facts == {"state": "inactive"}


@local
def test_without_the_second_setting_no_sql_is_added_tried_switched_on_or_moved(
    wh, orders, steward, allow_sql, tmp_path
):
    load(wh, tmp_path, orders.name, POSITIVE, {"id": "own", "violated_when": "amount = 5"})
    other = wh.create("other", "id int, amount int")
    stored = wh.sql("SELECT * FROM {store}.dq_rules")
    portable = steward.open(f"rule?table={orders.name}&id=positive")
    assert not {field["name"] for field in portable.soup.select("form [name]")} & SQL_CELLS
    assert not {option.text for option in portable.soup.select("[name=check] option")} & {
        OWN_SQL,
        "in_query",
        "references",
        "metric",
    }
    for page in (portable, new_rule(steward, orders.name, "range")):
        for name in sorted(SQL_CELLS):
            for button in ("Try", "Save"):
                assert "allow_sql" in forged(page, button, 422, **{name: "1 = 1"}).notices
    own = steward.open(f"rule?table={orders.name}&id=own")
    assert [button.text for button in own.soup.select("form[method=post] button")] == ["Save", "Deactivate"]
    for fields in (
        {"table": other},
        {"column": "id"},
        {"violated_when": "1 = 1"},
        {"violated_when": ""},
        {"do": "try"},
    ):
        assert "allow_sql" in forged(own, "Save", 422, **fields).notices
    assert wh.sql("SELECT * FROM {store}.dq_rules") == stored

    own = own.press("Save", description="Five").press("Deactivate")
    assert "allow_sql" in forged(own, "Save", 422, do="activate").notices
    allow_sql()
    assert steward.open(f"rule?table={orders.name}&id=own").press("Activate", table=other).facts == {"state": "active"}


@pytest.mark.engines("duckdb", "postgres")
def test_a_trial_has_a_time_limit(wh, orders, steward, allow_sql, monkeypatch):
    allow_sql()
    monkeypatch.setenv("AIRFLOW__DATA_QUALITY__TRY_SECONDS", "0.5")
    numbers = "generate_series(1, 1000000)"
    endless = f"(SELECT sum(a.n % 7 + b.n) FROM {numbers} AS a (n), {numbers} AS b (n)) = id"
    tried = new_rule(steward, orders.name, OWN_SQL).press("Try", status=422, violated_when=endless)
    assert "time limit of 0.5 s" in tried.notices


@pytest.mark.engines("postgres")
def test_a_trial_cannot_write(wh, orders, steward, allow_sql):
    allow_sql()
    wh.sql("CREATE SEQUENCE {data}.numbers")
    tried = new_rule(steward, orders.name, OWN_SQL).press(
        "Try", status=422, violated_when=f"nextval('{wh.data}.numbers') = 0"
    )
    assert "read-only" in tried.notices


@local
def test_a_table_rule_is_tried_on_the_whole_table(orders, steward):
    tried = new_rule(steward, orders.name, "row_count").press("Try", min="5")
    assert tried.notices.startswith("It would fail")
    assert tried.rows("What it measured", "outcome", "observed") == [("failed", "3")]


@pytest.mark.engines("postgres")
def test_a_rule_for_another_connection_runs_there_and_needs_permission_on_it(
    wh, steward, duckdb_connection, permit, allow_sql, orders, monkeypatch
):
    import duckdb

    monkeypatch.setenv("AIRFLOW_CONN_LAKE", json.dumps(duckdb_connection))
    with duckdb.connect(duckdb_connection["host"]) as lake:
        lake.execute("CREATE SCHEMA lake; CREATE TABLE lake.log AS SELECT -1 AS amount")
    wh.run(RuleCheckOperator, conn_id="lake", store_conn_id=wh.conn_id, table="lake.log", rules=[POSITIVE])
    form = new_rule(steward, "lake.log", "range").press("Try", id="sane", column="amount", min="0")
    assert form.notices.startswith("1 of the table's 1 row would fail")
    saved = form.press("Save", id="secret", min="4711")
    permit("connection", lambda method, conn_id: conn_id != "lake")
    assert "4711" not in steward.open("rules").follow("secret").text.replace(wh.store, "") + steward.open(
        "rules"
    ).text.replace(wh.store, "")
    assert "min: 4711" not in forged(saved, "Save", 422, version="stale", min="1").text
    assert steward.open("rules?search=4711").rows("Rules in the store") == []
    allow_sql()
    permit("connection", lambda method, conn_id: method == "GET" or conn_id != "lake")
    compared = new_rule(steward, orders.name, "row_count")
    for button in ("Try", "Save"):
        assert "permission to edit that connection" in form.press(button, status=422).notices
        refused = compared.press(button, status=422, id="same", equals_query="SELECT 1", equals_conn_id="lake")
        assert "permission to edit that connection" in refused.notices


@local
def test_rules_from_files_and_code_are_shown_with_their_source_and_no_form(wh, orders, steward, tmp_path):
    (path := tmp_path / "rules.yaml").write_text("rules: [{id: filed, column: amount, check: not_null}]")
    orders.check(rules_file=path)
    page = steward.open(f"table?name={wh.data}_orders")
    assert page.rows("Row rules", "written in") == [(f"{path}, entry 1",)]
    assert (page.links("Row rules"), "Add a rule" in page.links()) == ({}, False)


@local
def test_switches_that_are_stored_as_numbers_keep_their_meaning(wh, orders, steward, tmp_path):
    load(wh, tmp_path, orders.name, POSITIVE | {"negate": True})
    wh.sql(
        *(f"ALTER TABLE {{store}}.dq_rules ALTER {name} TYPE TINYINT" for name in ("active", "negate"))
    )  # as on Teradata
    assert steward.open("rules").follow("positive").press("Save", description="Odd").facts == {"state": "active"}
    assert wh.sql("SELECT active, negate FROM {store}.dq_rules") == [(1, 1)]
