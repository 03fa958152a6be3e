"""Each operator's log and result, and connections that are stored in Airflow's database."""

import json
import re
import subprocess
import sys

import pytest

from airflow_dq_provider import operators
from tests.provider.surface import operator_classes
from tests.rules.orders import Orders

pytestmark = pytest.mark.engines("duckdb", "postgres")

MOST_PROGRESS_LINES = 4


def test_each_operator_logs_little_progress_and_returns_what_its_docstring_says(wh, task_log, tmp_path):
    orders = Orders(wh, (1, " a", 1, -1), (2, " a", 2, 5))
    progress, results = {}, {}

    def run(operator, **arguments):
        task_log.clear()
        results[operator] = wh.run(operator, **arguments)
        # The operator's own lines say what was found.
        progress[operator] = [each.message for each in task_log.records if each.name.startswith("airflow_dq_provider")]
        return results[operator]

    trim = {"id": "trim", "column": "customer", "when": {"check": "contains", "pattern": "^ "}, "action": "remove"}
    history = {"table": f"{wh.data}.history", "period": "starts, ends"}
    run(operators.RuleCheckOperator, **orders.arguments)
    run(operators.ScrubOperator, table=orders.name, key="id", cleaning=[trim], apply=True, samples=1)
    run(operators.ProfileTableOperator, table=orders.name)
    run(operators.HistoryMergeOperator, key="id", sources=orders.name, target=history, as_of="2024-02-01")
    catalog = run(operators.DiscoverCatalogOperator, schemas=wh.data, include="orders")
    run(operators.PlanProfilesOperator, catalog=catalog)
    (chunk,) = run(operators.PlanDateScanOperator, catalog=catalog)
    run(operators.SummarizeDateScanOperator, scans=[run(operators.ScanDatesOperator, chunk=chunk)])
    run(operators.ReportOperator, path=tmp_path / "report.html")
    run(operators.PruneStoreOperator, older_than="90d")

    assert results.keys() == set(operator_classes().values())
    assert {kind.__name__: lines for kind, lines in progress.items() if len(lines) > MOST_PROGRESS_LINES} == {}
    assert "Checking all rows" in progress[operators.RuleCheckOperator][0]
    for operator, result in results.items():
        (returns,) = re.findall(r"Returns (.*?)\n\n", operator.__doc__, re.DOTALL)
        expected = ["list"] if isinstance(result, list) else [f"``{key}``" for key in result]
        assert [word for word in expected if word not in returns] == [], operator


STORED = """
import sys
from fastapi.testclient import TestClient
from airflow.api_fastapi.app import create_app, get_auth_manager
from airflow.api_fastapi.auth.managers.simple.user import SimpleAuthManagerUser

client = TestClient(create_app(apps="core"))
token = get_auth_manager().generate_jwt(SimpleAuthManagerUser(username="admin", role="admin"))
print(client.get("/data-quality/overview", headers={"Authorization": f"Bearer {token}"}).text)
"""


@pytest.mark.engines("postgres")
def test_the_command_and_the_pages_find_a_connection_that_is_stored_in_airflow(wh, airflow_db, monkeypatch):
    def python(*words):
        return subprocess.run([sys.executable, *words], capture_output=True, text=True)

    orders = Orders(wh, (1, "a", 1, -1))
    orders.check()
    python("-m", "airflow", "connections", "add", wh.data, "--conn-json", json.dumps(wh.connection)).check_returncode()
    command = ("-m", "airflow_dq_provider.cli", "catalog", "--schemas", wh.data, "--store-schema", wh.store, "--json")
    assert json.loads(python(*command, "--conn", wh.data).stdout)["tables"] == 1
    absent = python(*command, "--conn", "absent")
    assert (absent.returncode, "no Airflow connection 'absent'" in absent.stdout + absent.stderr) == (2, True)

    monkeypatch.setenv("AIRFLOW__DATA_QUALITY__CONNECTIONS", f"{wh.data}:{wh.store}")
    monkeypatch.setenv("_AIRFLOW_PROCESS_CONTEXT", "server")  # as `airflow api-server` says of itself
    assert orders.name in python("-c", STORED).stdout
