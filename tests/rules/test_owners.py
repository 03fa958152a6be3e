"""The owners and tags of rules, and retiring by import."""

import json
from types import SimpleNamespace

import pytest

from airflow_dq_provider.operators import ReportOperator
from tests.rules.orders import POSITIVE, SMALL, Orders
from tests.support.command import dq_json, dq_on

pytestmark = pytest.mark.either_plan

OWNED = {**POSITIVE, "owner": "finance", "tags": ["money", "daily"]}
VOLUME = {"id": "volume", "check": "row_count", "min": 9, "severity": "warn"}


def saved(tmp_path, *rules):
    (tmp_path / "rules.yaml").write_text(json.dumps(rules))
    return tmp_path / "rules.yaml"


def test_they_reach_the_views_the_summary_and_the_pages(wh, tmp_path):
    orders = Orders(wh, (1, "a", 1, -5))
    pushed = {}
    context = {"ti": SimpleNamespace(xcom_push=lambda key, value: pushed.update({key: value}))}
    orders.check(context=context, rules=[OWNED, VOLUME], rule_owner="platform", rule_tags="daily, core")
    assert wh.sql("SELECT owner, tags FROM {store}.dq_rule_results WHERE rule_id = 'positive'") == [
        ("finance", '["money", "daily", "core"]')
    ]
    assert wh.sql("SELECT owner, tags FROM {store}.dq_measurements") == [("platform", '["daily", "core"]')]
    wh.run(ReportOperator, path=tmp_path / "report.html")
    for text in (pushed["dq_summary"], (tmp_path / "report.html").read_text()):
        assert all(words in text for words in ("finance", "platform", "money, daily, core"))


def test_changing_them_keeps_errors_waivers_and_history(wh):
    orders = Orders(wh, (1, "a", 1, -5), (2, "b", 1, -5))
    usual = {"id": "usual", "check": "row_count", "anomaly": True}
    orders.check(rules=[POSITIVE, usual])
    dq_on(wh, "waive", "--table", orders.name, "--key", "1", "--rule", "positive", "--reason", "Agreed")
    result = orders.check(rules=[OWNED, usual], rule_owner="platform")
    assert (result["new_errors"], orders.errors()) == (0, [(1, "positive", "waived"), (2, "positive", None)])
    assert wh.sql("SELECT COUNT(DISTINCT series) FROM {store}.dq_measurements") == [(1,)]
    assert wh.sql("SELECT COUNT(*) FROM {store}.dq_task_claim_log") == [(1,)]


def test_they_survive_import_and_export_and_reach_the_command(wh, tmp_path):
    orders = Orders(wh, (1, "a", 1, 5))
    dq_on(wh, "rules", "import", saved(tmp_path, OWNED), "--table", orders.name)
    dq_on(wh, "rules", "export", tmp_path / "out.csv")
    check = ["check", "--table", orders.name, "--count-only", "--rules", tmp_path / "out.csv"]
    assert [(rule["owner"], rule["tags"]) for rule in dq_json(wh, *check)["rules"]] == [("finance", ["money", "daily"])]
    assert "money, daily" in dq_on(wh, *check).stdout


def test_a_users_own_columns_are_read_only_on_request(wh):
    orders = Orders(wh, (1, "a", 1, 5))
    own = wh.create(
        "own",
        "id text, table text, violated_when text, owner text, tags text",
        [("r", orders.name, "1 = 0", "etl", "a,b;c")],
    )
    assert "owner" not in dq_json(wh, "rules", "list", "--rules-table", own)[0]
    assert dq_json(wh, "rules", "list", "--rules-table", own, "--rules-table-fields", "owner")[0]["owner"] == "etl"


def test_import_retires_what_the_file_no_longer_has(wh, tmp_path):
    orders, other = Orders(wh, (1, "a", 1, 500), (2, "a", 2, 5)), wh.create("other", "amount int")

    def imported(*rules, exit_code=0):
        file = saved(tmp_path, *rules)
        return dq_json(wh, "rules", "import", file, "--table", orders.name, "--retire", exit_code=exit_code)

    imported(POSITIVE, SMALL, {**SMALL, "table": other})
    orders.check(rules=None)
    imported({**POSITIVE, "column": "missing"}, exit_code=2)
    orders.check(rules=None)
    assert orders.statuses() == [6, 7]
    assert imported(POSITIVE) == {"added": 0, "replaced": 1, "retired": 1}
    orders.check(rules=None)
    assert (orders.statuses(), orders.errors()) == ([1, 1], [(1, "small", "retired")])
    assert [imported(POSITIVE)["retired"], imported()["retired"]] == [0, 1]
    assert [rule["table"] for rule in dq_json(wh, "rules", "list") if rule.get("active", True)] == [other]
