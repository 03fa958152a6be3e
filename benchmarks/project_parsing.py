"""What a project adds to parsing its DAG. Each round is a new process with Airflow loaded."""

import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from airflow_dq_provider.jobs.project.writer import project_yaml

ROUNDS, RULES = 5, 10
SIZES = (200, 2000)

_PROGRAM = """
import sys, time
from airflow.sdk import DAG, BaseOperator

with DAG("warm"):
    BaseOperator(task_id="first")
start = time.process_time()
from airflow_dq_provider.operators import check_group
with DAG("timed") as dag:
    check_group(project=sys.argv[1], conn_id="dwh", vars={"schema": "sales"})
print(len(dag.tasks), time.process_time() - start)
"""


def write_project(folder: Path, tables: int) -> None:
    """A file for each table."""
    rules = [{"id": f"r{n}", "column": f"c{n}", "check": "range", "min": n} for n in range(RULES)]
    for n in range(tables):
        entry = {"table": f"${{schema}}.t{n}", "time_column": "day", "owner": "finance", "rules": rules}
        (folder / f"t{n}.yaml").write_text(project_yaml([entry]))


def seconds(folder: str, tables: int) -> float:
    output = subprocess.run([sys.executable, "-c", _PROGRAM, folder], capture_output=True, text=True, check=True)
    tasks, spent = output.stdout.splitlines()[-1].split()
    assert int(tasks) == tables + 1
    assert "ArgumentWarning" not in output.stdout + output.stderr
    return float(spent)


def main() -> None:
    print(f"Importing the operators and building a project's tasks, {RULES} rules each (CPU time)")
    medians = []
    for tables in SIZES:
        with TemporaryDirectory() as folder:
            write_project(Path(folder), tables)
            medians.append(statistics.median(seconds(folder, tables) for _ in range(ROUNDS)))
        print(f"{tables:>6,} tables{medians[-1]:8.3f} s{medians[-1] / medians[0]:8.2f} x")
