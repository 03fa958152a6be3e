"""`dq check`, `dq rules`, `dq explain` and `dq waive`."""

import subprocess
import sys
from unittest.mock import Mock

import pytest

from tests.rules.orders import POSITIVE, SMALL, Orders, counts
from tests.support.command import dq, dq_json, dq_on

pytestmark = pytest.mark.either_plan


@pytest.fixture
def rules_file(tmp_path):
    path = tmp_path / "rules.yaml"
    path.write_text("rules:\n- {id: positive, column: amount, check: range, min: 0, description: '[red]No debts'}\n")
    return path


def check_words(orders):
    layout = "--key id --time-column booked --status-column status --passed-status 1 --hold-by customer"
    return ["check", "--table", orders.name, *layout.split()]


def test_a_dry_run_gives_the_real_counts_and_changes_nothing(wh, rules_file):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "b", 1, 5))
    words = [*check_words(orders), "--rules-file", rules_file]
    dry = dq_json(wh, *words, "--dry-run", exit_code=1)
    assert "UPDATE" in dry["sql"]
    assert orders.statuses() == [0, 0, 0]
    with wh.engine() as engine:
        assert not engine.catalog.schema_or_new(wh.store)[1]
    real = dq_json(wh, *words, "--max-failed-rate", "0.5")
    assert counts(dry) == counts(real) == {"rows_checked": 3, "rows_failed": 1, "rows_held": 1, "errors": 1}

    orders.set(1, "amount = 1")
    assert dq_json(wh, "check", "--table", orders.name, "--rules", rules_file, "--dry-run")["rows_released"] == 1
    assert "nothing was changed" in dq_on(wh, *words, "--dry-run").stdout
    assert orders.statuses() == [6, 7, 1]


def test_rules_are_imported_listed_exported_and_used(wh, rules_file, tmp_path):
    orders = Orders(wh, (1, "a", 1, -1))
    assert dq_json(wh, "rules", "list") == []
    assert "names no table" in dq_json(wh, "rules", "import", rules_file, exit_code=2)["error"]
    assert dq_json(wh, "rules", "import", rules_file, "--table", orders.name) == {"added": 1, "replaced": 0}
    exported = tmp_path / "exported.csv"
    dq_on(wh, "rules", "export", exported)
    assert "--force" in dq_on(wh, "rules", "export", exported, exit_code=2).stderr
    assert dq_json(wh, "rules", "import", exported) == {"added": 0, "replaced": 1}
    listed = dq_json(wh, "rules", "list", "--table", orders.name)
    assert listed == [{**POSITIVE, "min": "0", "table": orders.name, "description": "[red]No debts"}]
    assert "amount range min=0" in dq_on(wh, *check_words(orders), exit_code=1).stdout


def test_validation_lists_every_rule_that_cannot_run(wh, tmp_path):
    orders = Orders(wh)
    path = tmp_path / "rules.csv"
    path.write_text("id,violated_when\none,amont < 0\ngood,amount < 0\ntwo,amount <\n")
    assert "3 rules are valid" in dq("rules", "validate", path).stdout
    error = dq_json(wh, "rules", "validate", path, "--table", orders.name, exit_code=2)["error"]
    assert ["'one'" in error, "'good'" in error, "'two'" in error] == [True, False, True]


@pytest.mark.engines("duckdb")
def test_an_account_without_a_login_name_needs_by_only_to_change_a_waiver(wh, monkeypatch):
    orders = Orders(wh, (1, "a", 1, -1))
    orders.check()
    monkeypatch.setattr("getpass.getuser", Mock(side_effect=KeyError("uid not found")))
    waive = ["waive", "--table", orders.name, "--all", "--reason", "Agreed"]
    assert "--by" in dq_json(wh, *waive, exit_code=2)["error"]
    assert dq_json(wh, *waive, "--by", "sales")["by"] == "sales"
    assert dq_json(wh, "waive", "--table", orders.name, "--list")["count"] == 1


def test_explain_and_waive(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    rules = [{**POSITIVE, "description": "[red]No debts"}]

    def about(command, key, *words, exit_code=0):
        return dq_json(wh, command, "--table", orders.name, "--key", key, *words, exit_code=exit_code)

    assert "never been checked" in about("explain", "id=2", exit_code=2)["error"]
    orders.check(rules=rules, store_values=False)
    assert about("explain", "1")["state"] == "failed"
    (blocker,) = about("explain", "ID=2")["blocked_by"]
    assert (blocker["key"], blocker["errors"][0]["rule_id"]) == ({"id": "1"}, "positive")
    assert "[red]No debts" in dq_on(wh, "explain", "--table", orders.name, "--key", "2").stdout
    assert "no row with the key id=9" in about("explain", "id=9", exit_code=2)["error"]

    waiver = ["--rule", "positive", "--reason", "A refund; it's fine", "--by", "steward"]
    assert "no open error" in about("waive", "2", *waiver, exit_code=2)["error"]
    about("waive", "1", *waiver)
    assert about("explain", "2")["state"] == "cleared"
    for _ in range(2):
        orders.check(rules=rules, store_values=False)
        assert orders.statuses() == [1, 1]
    assert about("explain", "1")["errors"][0]["waiver_reason"] == "A refund; it's fine"

    orders.set(1, "amount = -2")
    orders.check(rules=rules, store_values=False)
    assert orders.statuses() == [6, 7]
    assert orders.errors("dq_resolution, dq_value") == [("waived", None), (None, None)]


@pytest.mark.parametrize("status_column", ["status", None])
def test_explain_names_every_row_that_blocks_one_that_has_just_arrived(wh, status_column):
    orders = Orders(wh, *((n, "a", 20 - n, -1) for n in range(7, 14)), (1, "a", 30, -1), (2, "b", 1, -1))
    orders.check(status_column=status_column)
    orders.add((3, "a", 20, 5))
    story = dq_json(wh, "explain", "--table", orders.name, "--key", "3")
    assert (story["state"], story["blocking_rows"]) == ("about to be held", 7)
    assert [blocker["key"]["id"] for blocker in story["blocked_by"]] == ["13", "12", "11", "10", "9"]
    assert dq_json(wh, "explain", "--table", orders.name, "--key", "13")["blocked_by"] == []
    assert "Did you mean 'id'" in dq_on(wh, "explain", "--table", orders.name, "--key", "idd=3", exit_code=2).stderr


def test_a_check_by_hand_neither_shows_values_nor_skips_rules_that_the_dag_would_not(wh, rules_file):
    orders = Orders(wh, (1, "a", 1, -1))
    orders.check(rules=[POSITIVE, SMALL], store_values=False)
    orders.add((2, "b", 1, 500))
    words = ["check", "--table", orders.name, "--rules", rules_file]
    assert "last check: small." in dq_json(wh, *words, exit_code=2)["error"]
    assert orders.statuses() == [6, 0]
    dq_json(wh, *words, "--status-column", "status", exit_code=1)
    assert (orders.statuses(), orders.errors("dq_value")) == ([6, 1], [(None,)])
    dq_json(wh, *words, "--store-values", exit_code=1)
    assert orders.errors("dq_value") == [("-1",)]


@pytest.mark.engines("duckdb")
def test_a_duckdb_file_needs_no_connection(wh, rules_file, tmp_path):
    orders = Orders(wh, (1, "a", 1, 1))
    dq(*check_words(orders), "--rules", rules_file, "--conn", wh.connection["host"])
    assert orders.statuses() == [1]
    missing = tmp_path / "typo.duckdb"
    assert "no DuckDB file" in dq(*check_words(orders), "--conn", missing, exit_code=2).stderr
    assert not missing.exists()


def test_help_loads_nothing_heavy():
    script = (
        "import sys, airflow_dq_provider.cli; print({'airflow', 'sqlalchemy', 'duckdb', 'pydantic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
