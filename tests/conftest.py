import atexit
import gc
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support import duckdb_files, selection
from tests.support.bigquery import running_emulator
from tests.support.dags import DAGS
from tests.support.postgres import awkward_postgres, find_binaries, renew_database
from tests.support.warehouse import Warehouse

OWN_CONNECTION = selection.own_connection()
ENGINES = selection.engine_names(OWN_CONNECTION)

# Before anything imports Airflow, and in place of any settings that point at a real installation.
for _name in [name for name in os.environ if name.startswith("AIRFLOW__")]:
    del os.environ[_name]
os.environ.pop("AIRFLOW_CONFIG", None)
os.environ.update(
    AIRFLOW_HOME=tempfile.mkdtemp(prefix="dq-airflow-"),
    AIRFLOW__CORE__DAGS_FOLDER=str(DAGS),
    AIRFLOW__CORE__LOAD_EXAMPLES="False",
    AIRFLOW__API_AUTH__JWT_SECRET=secrets.token_hex(32),
)
atexit.register(shutil.rmtree, os.environ["AIRFLOW_HOME"], ignore_errors=True)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

pytest_plugins = ["pytester", "tests.support.plans", "tests.support.skips"]
collect_ignore_glob = [] if "bigquery" in ENGINES else ["*/test_bigquery*.py"]


def pytest_addoption(parser):
    parser.addoption("--one-engine", action="store_true", help="run each case on only one of its engines")


def pytest_generate_tests(metafunc):
    if "wh" in metafunc.fixturenames:
        metafunc.parametrize("wh", ENGINES, indirect=True)


@pytest.hookimpl(tryfirst=True)  # ahead of -m, which reads the markers that this adds
def pytest_collection_modifyitems(config, items):
    items[:] = selection.select(items, bool(OWN_CONNECTION), config.getoption("--one-engine"))
    gc.freeze()  # or each collection of garbage walks through all of Airflow's modules
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session")
def postgres_server():
    if not find_binaries():
        pytest.skip("PostgreSQL's server (initdb) is not installed. Run `apt install postgresql` or the like.")
    with awkward_postgres() as connection:
        yield connection


@pytest.fixture(scope="module")
def postgres_connection(postgres_server):
    renew_database(postgres_server)
    return postgres_server


@pytest.fixture(scope="session")
def bigquery_connection():
    with running_emulator() as connection:
        yield connection


@pytest.fixture
def duckdb_connection():
    with duckdb_files.empty_file() as path:
        yield {"conn_type": "duckdb", "host": str(path)}


@pytest.fixture
def wh(request, monkeypatch):
    """A Warehouse on each engine in turn."""
    connection = OWN_CONNECTION or request.getfixturevalue(f"{request.param}_connection")
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps(connection))
    is_in_a_file = connection["conn_type"] == "duckdb"
    with ExitStack() as stack:
        # While one session is open, DuckDB need not read and write its file for each of the others.
        keeper = None if is_in_a_file and request.node.get_closest_marker("other_processes") else stack
        warehouse = Warehouse(request.param, "warehouse", keeper)
        warehouse.connection = connection
        if is_in_a_file and keeper:
            warehouse.sql("SET threads = 1", "PRAGMA disable_checkpoint_on_shutdown")
        yield warehouse
    # The emulator slows down as its catalog grows. The other throwaway servers need no cleaning.
    if OWN_CONNECTION or request.param == "bigquery":
        monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps(connection))
        warehouse.drop()


@pytest.fixture(scope="session")
def airflow_db():
    subprocess.run([sys.executable, "-m", "airflow", "db", "migrate"], check=True, capture_output=True)
