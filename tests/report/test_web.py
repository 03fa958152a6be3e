"""Who may see and do what, in Airflow's own API server and behind its login."""

import csv
import io
import json
import subprocess
import sys

import pytest

from airflow_dq_provider.operators import RuleCheckOperator
from airflow_dq_provider.report.site import ACTIONS, PAGES
from tests.report.filled import FORMULA, SCRIPT, VALUES, fill
from tests.report.tasks import run_id_of, run_task
from tests.rules.orders import POSITIVE, SMALL, Orders

pytestmark = pytest.mark.engines("duckdb")


def test_values_are_escaped_and_shown_only_to_those_who_may_read_the_connection(wh, steward, visitor):
    fill(wh)
    viewer = visitor("viewer")
    steward.open(f"table?name={wh.data}_orders").press("Waive selected", [1], reason=f"secret {SCRIPT}")
    form = steward.open(f"rule?table={wh.data}.orders").press("Show the check", check="in_list")
    form.press("Save", id="listed", column="customer", values=f"secret\n{SCRIPT}")
    everything, limited = steward.walk(), viewer.walk()
    assert [value for value in VALUES if value in everything] == list(VALUES)
    assert SCRIPT not in everything
    assert "1 open error" in limited
    assert [value for value in VALUES if value in limited] == []
    assert "listed" not in viewer.open("rules?search=secret").links("Rules in the store")
    viewer.open(f'row?name={wh.data}_orders&key=["1"]', 404)


def test_downloads_hold_text_and_match_their_lists(wh, admin, visitor):
    orders = Orders(wh, (1, FORMULA, 1, -1), (2, FORMULA, 2, 500))
    orders.check(
        rules=[
            {"id": "a", "column": "amount", "violated_when": "amount < 0"},
            {"id": "c", "violated_when": "id = 1"},
            {"id": "b", "violated_when": "amount <> 0", "severity": "warn"},
        ]
    )
    page = admin.open(f"table?name={wh.data}_orders")

    def rows(seen):
        return list(csv.reader(io.StringIO(seen.html)))[1:]

    assert [row[:2] for row in rows(page.follow("Download CSV", "Open errors"))] == [["1", "a"], ["1", "c"]]
    assert len(rows(admin.open(f"errors.csv?name={wh.data}_orders"))) == 4
    assert [row[2] for row in rows(admin.open(f"held.csv?name={wh.data}_orders"))] == ["a", "c"]
    assert rows(page.follow("Download CSV", "Held rows")) == [["2", "1", "a", "-1", f"'{FORMULA}"]]
    visitor("viewer").open(f"held.csv?name={wh.data}_orders", 403)


def test_every_route_needs_a_login_and_offers_one(visitor):
    stranger = visitor(None)
    for address in ("", *PAGES, "errors.csv?name=x", "run?dag_id=a&run_id=b", "openapi.json"):
        assert stranger.open(address, 401).links()["Log in"].startswith("/api/v2/auth/login?next=")
    assert {stranger.client.post(f"/data-quality/{action}").status_code for action in ACTIONS} == {401}


def test_a_wrong_address_gets_a_page_that_says_so(wh, admin, monkeypatch):
    Orders(wh, (1, "a", 1, -1)).check()
    row = f"row?name={wh.data}_orders&key="
    for address, status, cause in (
        (f"overview?source={wh.conn_id}", 404, "not configured"),
        ("table?name=x'--", 404, "no such checked table"),
        ("nothing", 404, "no such page"),
        ("overview?page=x", 422, "number"),
        ("overview?owner=%00", 422, "not text"),
        ("table", 422, "name"),
        (f"{row}1,", 422, "not JSON"),
        (f"{row}[1,2]", 422, "JSON list"),
        (f'{row}["9"]', 404, "no row with the key id=9"),
        (f'{row}["x"]', 404, "not a number"),
    ):
        assert cause in admin.open(address, status).notices
    assert "Waived" not in admin.open("overview?said=Waived&seal=0").text
    monkeypatch.setenv("AIRFLOW__DATA_QUALITY__CONNECTIONS", "")
    assert "AIRFLOW__DATA_QUALITY__CONNECTIONS" in admin.open("overview", 404).notices


def test_an_empty_store_names_a_dag_to_try(admin):
    assert "dq_rule_check" in admin.open("overview").text


def test_a_change_needs_the_setting_the_permission_and_a_form_of_the_pages_own(wh, steward, visitor, monkeypatch):
    from airflow.api_fastapi.auth.managers.simple.user import SimpleAuthManagerUser

    from airflow_dq_provider.report import forgery

    orders, table = Orders(wh, (1, "a", 1, -1), (2, "b", 1, -1)), f"table?name={wh.data}_orders"
    orders.check()
    page = steward.open(table).press("Waive selected", [0], reason="First")
    rule = steward.open(f"rule?table={orders.name}").press("Save", id="filled", column="id")
    forms = [
        page.form("Waive selected", [0], reason="x"),
        page.form("Waive all", reason="x"),
        page.form("Revoke selected", [0]),
        *(rule.form(button, owner="x") for button in ("Try", "Save", "Deactivate")),
        steward.open(f"rule?table={orders.name}").form("Save", id="another", column="id"),
    ]

    def contents():
        return [wh.sql(f"SELECT * FROM {{store}}.{name}") for name in ("dq_rules", "dq_errors_{data}_orders")]

    def statuses(who, headers=None, **fields):
        return {who.client.post(action, data=own | fields, headers=headers).status_code for action, own in forms}

    before, source = contents(), f"{wh.conn_id}:{wh.store}"
    viewer, own_token = (
        visitor("viewer"),
        forgery.seal(SimpleAuthManagerUser(username="viewer", role="viewer"), "form", source),
    )
    assert statuses(viewer, token=own_token) == {403}
    assert not viewer.open(table).soup.select("form[method=post]")
    assert statuses(visitor("admin")) == statuses(steward, token="") == {403}  # another user's token, and none
    for headers in ({"Sec-Fetch-Site": "same-site"}, {"Origin": "https://elsewhere.example"}, {"Origin": "null"}):
        assert statuses(steward, headers) == {403}
    for action, own in forms:
        steward.client.get(action, params=own)
    assert statuses(steward, reason="x" * 1_000_001) == {413}
    monkeypatch.setenv("AIRFLOW__DATA_QUALITY__ALLOW_CHANGES", f"{wh.conn_id}, another:{wh.store}")
    assert statuses(steward) == {403}
    assert "allow_changes" in steward.open(table).text
    assert contents() == before


def test_a_dag_that_the_user_may_not_see_is_not_named(wh, admin, permit):
    orders = Orders(wh, (1, "a", 1, -1))
    run_task(wh, 1, dag_id="open", **orders.arguments)
    run_task(
        wh, 1, dag_id="payroll", may_fail=True, max_failed_rate=0, **orders.arguments | {"rules": [POSITIVE, SMALL]}
    )
    run_task(wh, 1, dag_id="payroll", may_fail=True, task_id="lost", table="no.table")
    assert "payroll" in admin.walk()
    permit("dag", lambda method, dag_id: dag_id != "payroll")
    pages = admin.walk()
    assert ("payroll" in pages, "open.check" in pages, "a DAG that you may not see" in pages) == (False, True, True)
    admin.open(f"run?dag_id=payroll&run_id={run_id_of(1)}", 403)
    admin.open(f"run?dag_id=open&run_id={run_id_of(1)}")


def test_a_tasks_link_finds_its_results_among_several_stores_of_which_one_is_down(wh, admin, monkeypatch):
    from airflow.models.taskinstancekey import TaskInstanceKey

    orders = Orders(wh, (1, "a", 1, -1))
    run_task(wh, 1, **orders.arguments)
    run_task(wh, 1, task_id="second", store_schema="second", table=orders.name, rules=orders.arguments["rules"])
    monkeypatch.setenv("AIRFLOW_CONN_DOWN", json.dumps({"conn_type": "duckdb", "host": "/absent/secret.duckdb"}))
    stores = ["down", f"{wh.conn_id}:empty", f"{wh.conn_id}:{wh.store}", f"{wh.conn_id}:second"]
    monkeypatch.setenv("AIRFLOW__DATA_QUALITY__CONNECTIONS", ", ".join(stores))
    down = admin.open("overview", 502)
    assert ("could not be read" in down.notices, "secret" in down.html) == (True, False)
    assert down.follow(stores[2]).facts["open errors"] == "1"

    (link,) = RuleCheckOperator.operator_extra_links
    assert (
        "rows failed 1" in admin.open(link.get_link(None, ti_key=TaskInstanceKey("sales", "check", run_id_of(1)))).text
    )
    page = admin.open(f"run?dag_id=sales&run_id={run_id_of(1)}")
    assert "Results in down are missing" in page.notices
    assert page.follow(orders.name).facts["open errors"] == "1"
    assert page.follow(f"Its results in {stores[3]}").rows("Tasks", "task") == [("second",)]
    assert "No data quality task" in admin.open("run?dag_id=sales&run_id=another").text


@pytest.mark.other_processes
def test_a_page_that_meets_a_busy_file_tries_again(wh, admin, monkeypatch):
    monkeypatch.setattr("airflow_dq_provider.report.sources.PATIENCE", 0.1)
    program = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", program, wh.connection["host"]], stdin=-1, stdout=-1) as task:
        task.stdout.readline()
        for address in ("overview", "run?dag_id=a&run_id=b"):
            assert admin.open(address, 503).soup.select_one("[http-equiv=refresh]")["content"] == "3"
        task.communicate(b"\n")
    assert not admin.open("overview").soup.select("[http-equiv=refresh]")


def test_a_table_on_another_connection_needs_permission_on_that_one_too(wh, admin, permit, monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_REPLICA", json.dumps(wh.connection))
    table = Orders(wh, (1, "secret", 1, 5)).name
    rule = {"id": "short", "column": "customer", "check": "matches", "pattern": "."}
    wh.run(RuleCheckOperator, conn_id="replica", store_conn_id=wh.conn_id, table=table, rules=[rule])
    assert "secret" in admin.walk()
    for allowed in (wh.conn_id, "replica"):
        permit("connection", lambda method, conn_id, one=allowed: conn_id == one)
        pages = admin.walk()
        assert ("Sample values" in pages, "secret" in pages) == (True, False)
