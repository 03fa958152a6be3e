"""Real Airflow on PostgreSQL, started as the container starts it."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import psutil
import psycopg

from tests.support.dags import DAGS
from tests.support.postgres import free_port, running_postgres

ROOT = Path(__file__).parents[2]
TODAY = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
SCRIPT = "<script>document.title='ran'</script>"


class Airflow:
    def __init__(self, address, passwords, warehouse, process):
        self.address, self.passwords, self.warehouse, self.process = address, passwords, warehouse, process
        self.http = httpx.Client(base_url=address, timeout=60, trust_env=False)
        login = {"username": "admin", "password": passwords["admin"]}
        self.token = self.http.post("/auth/token", json=login).json()["access_token"]

    def api(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        response = self.http.request(method, f"/api/v2/{path}", json=body or None, headers=headers)
        assert response.is_success, response.text
        return response.json()

    def sql(self, statement, *parameters):
        with psycopg.connect(self.warehouse, autocommit=True) as connection:
            cursor = connection.execute(statement, parameters or None)
            return cursor.fetchall() if cursor.description else None

    def finished_runs(self, dag_id, run_type, count):
        def runs():
            found = self.api("GET", f"dags/{dag_id}/dagRuns?run_type={run_type}")["dag_runs"]
            return len(found) == count and all(run["state"] in ("success", "failed") for run in found) and found

        found = until(runs)
        assert {run["state"] for run in found} == {"success"}
        return found

    def last_night(self):
        """The scheduled run of dq_nightly, which fills the pages."""
        if self.api("GET", "dags/dq_nightly")["is_paused"]:
            insert = "INSERT INTO sales.orders SELECT n, 'zoe', %s, 5, %s, %s, 0 FROM generate_series({}) AS n"
            self.sql(insert.format("1, 1"), TODAY - timedelta(days=3), SCRIPT, "x" * 2000)
            self.sql(insert.format("101, 160"), TODAY - timedelta(days=2), "DE", "zoe@example.org")
            self.api("PATCH", "dags/dq_nightly", is_paused=False)
        return self.finished_runs("dq_nightly", "scheduled", 1)[0]

    def clear(self, dag_id, run_id, task_id):
        """Returns the task instance once it has run again."""
        path = f"dags/{dag_id}/dagRuns/{run_id}/taskInstances/{task_id}"
        tries = self.api("GET", path)["try_number"]
        clearing = {"dag_run_id": run_id, "task_ids": [task_id], "dry_run": False, "only_failed": False}
        self.api("POST", f"dags/{dag_id}/clearTaskInstances", **clearing)
        return until(
            lambda: (
                (task := self.api("GET", path))["try_number"] > tries
                and task["state"] in ("success", "failed")
                and task
            )
        )

    def backfill(self, dag_id, first, last, **options):
        dates = {"from_date": first.isoformat(), "to_date": last.isoformat()}
        self.api("POST", "backfills", dag_id=dag_id, **dates, reprocess_behavior="none", **options)


def until(condition, seconds=420):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(1)
    return result


@contextmanager
def running_airflow(directory):
    with running_postgres() as server:
        url = "postgresql://{login}:{password}@{host}:{port}/".format_map(server)
        with psycopg.connect(url + "postgres", autocommit=True) as connection:
            connection.execute((ROOT / "docker" / "warehouse.sql").read_text())
            connection.execute("ALTER DATABASE postgres SET datestyle = 'ISO'")
            connection.execute("ALTER DATABASE warehouse SET datestyle = 'ISO'")
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path, "DQ_METADATA": url + "postgres", "DQ_WAREHOUSE": url + "warehouse"}
        port = free_port()
        command = [ROOT / "docker" / "start.sh", "--port", str(port), "--directory", directory]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
            try:
                said = ""
                while "Ctrl+C" not in said:
                    said += (line := process.stdout.readline())
                    assert line, said
                passwords = dict(re.findall(r"log in as (\w+) with the password (\S+)", said))
                running = Airflow(f"http://127.0.0.1:{port}", passwords, url + "warehouse", process)
                until(lambda: running.api("GET", "dags")["total_entries"] == len(list(DAGS.glob("*.py"))))
                yield running
            finally:
                children = psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
                process.send_signal(signal.SIGTERM)
                assert process.wait(90) == 0
        assert [child for child in children if child.is_running() and child.status() != psutil.STATUS_ZOMBIE] == []
