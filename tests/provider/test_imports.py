"""Airflow parses each DAG file twice a minute, and again for every task, so a DAG file must load little."""

import json
import subprocess
import sys

from airflow_dq_provider.errors import ArgumentWarning
from tests.support.dags import DAGS, dag_bag

SCRIPT = """
import json, runpy, sys
from pathlib import Path

import airflow.providers.common.sql.operators.sql

def loaded(step):
    before = set(sys.modules)
    step()
    return sorted(set(sys.modules) - before)

importing = loaded(lambda: __import__("airflow_dq_provider.operators"))
building = loaded(lambda: [runpy.run_path(str(file)) for file in Path(sys.argv[1]).glob("*.py")])
print(json.dumps([importing, building]))
"""
#: What only a running task needs.
LATE = ("duckdb", "psycopg", "airflow_dq_provider.store", "airflow_dq_provider.report.pages")


def test_a_dag_file_loads_no_job_store_driver_or_page():
    done = subprocess.run([sys.executable, "-c", SCRIPT, DAGS], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    importing, building = json.loads(done.stdout.splitlines()[-1])
    ours = [name for name in importing if name.startswith("airflow_dq_provider")]
    assert 0 < len(ours) <= 50, ours
    assert "bs4" not in importing
    assert [name for name in importing + building if name.startswith(LATE) or name.endswith(".job")] == []


def test_the_examples_import_without_a_mistake():
    bag = dag_bag(DAGS)
    assert (len(bag.dags), bag.import_errors) == (len(list(DAGS.glob("*.py"))), {})
    assert [each for each in bag.captured_warnings.values() if ArgumentWarning.__name__ in str(each)] == []
