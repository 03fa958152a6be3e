"""A private Airflow and a DuckDB warehouse in one folder."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import duckdb

import airflow_dq_provider
from airflow_dq_provider.cli import output
from airflow_dq_provider.errors import ConfigError, WarehouseError
from airflow_dq_provider.version_compat import dag_bag, prepare_dag_test, task_results

_MARKER = ".dq-demo"
_PACKAGE = Path(airflow_dq_provider.__file__).parent
# Inside the package once it is built, and beside it in a checkout.
DAGS = _PACKAGE / "example_dags" if (_PACKAGE / "example_dags").is_dir() else _PACKAGE.parent / "dags"


def isolate_airflow(directory: Path, warehouse_url: str | None = None) -> None:
    """Point this process at a private Airflow, whose connection dq_demo is the folder's DuckDB file or the URL."""
    # The user's own settings could point at a real metadata database.
    for name in [name for name in os.environ if name.lstrip("_").startswith("AIRFLOW")]:
        del os.environ[name]
    file = {"conn_type": "duckdb", "host": str((directory / "warehouse.duckdb").resolve())}
    os.environ.update(
        AIRFLOW_HOME=str((directory / "airflow").resolve()),
        AIRFLOW__CORE__DAGS_FOLDER=str(DAGS),
        AIRFLOW__CORE__LOAD_EXAMPLES="False",
        AIRFLOW_CONN_DQ_DEMO=warehouse_url or json.dumps(file),
    )


def migrate(log: Path) -> None:
    with log.open("w") as file:
        migration = subprocess.run([sys.executable, "-m", "airflow", "db", "migrate"], stdout=file, stderr=file)
    if migration.returncode:
        raise WarehouseError(f"Airflow could not set up its database. See {log}.")


class Warehouse:
    def __init__(self, path: Path) -> None:
        self.warehouse = path

    def sql(self, statement: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with duckdb.connect(self.warehouse) as connection:
            return connection.execute("SET TimeZone = 'UTC'").execute(statement, parameters).fetchall()


class Stage(Warehouse):
    def __init__(self, directory: Path) -> None:
        super().__init__(directory / "warehouse.duckdb")
        self.directory = directory
        self.log = directory / "airflow.log"
        self._clear()
        isolate_airflow(directory)
        self.say("Setting up Airflow. This takes about half a minute.")
        migrate(self.log)

    def _clear(self) -> None:
        directory = self.directory
        if (
            directory.exists()
            and not (directory / _MARKER).exists()
            and (directory.is_file() or any(directory.iterdir()))
        ):
            raise ConfigError(f"{directory} exists and is not an earlier demo. Choose another --directory.")
        shutil.rmtree(directory / "airflow", ignore_errors=True)
        for file in (self.warehouse, self.warehouse.with_suffix(".duckdb.wal")):
            file.unlink(missing_ok=True)
        try:
            directory.mkdir(parents=True, exist_ok=True)
            (directory / _MARKER).touch()
        except OSError as error:
            raise ConfigError(f"Cannot write to {directory}: {error.strerror}. Choose another --directory.") from None

    def heading(self, text: str) -> None:
        output.stdout.print()
        output.stdout.rule(output.printable(text), align="left")

    def say(self, text: str) -> None:
        output.stdout.print(text, soft_wrap=True)

    def show(self, title: str, headings: Sequence[str], query: str, parameters: Sequence[Any] = ()) -> None:
        if rows := self.sql(query, parameters):
            output.stdout.print(output.table(title, headings, rows))

    def run_dag(self, dag_id: str, logical_date: datetime | None = None, **conf: Any) -> dict[str, Any]:
        """Run a DAG to its end, and return each task's result."""
        with self._output_to_log():
            bag = dag_bag(DAGS / f"{dag_id}.py")
            prepare_dag_test(bag)
            run = bag.dags[dag_id].test(logical_date=logical_date, run_conf=conf)
            tasks = run.get_task_instances()
            results = task_results(tasks)
        if run.state != "success" or not tasks:
            raise WarehouseError(f"The DAG {dag_id} did not succeed. See {self.log}.")
        return results

    @contextmanager
    def _output_to_log(self) -> Iterator[None]:
        # By file descriptor, because Airflow's log handlers keep the streams that they first saw.
        sys.stdout.flush()
        saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
        with self.log.open("a") as log:
            for descriptor in saved:
                os.dup2(log.fileno(), descriptor)
            try:
                yield
            finally:
                sys.stdout.flush()
                sys.stderr.flush()
                for descriptor, original in saved.items():
                    os.dup2(original, descriptor)
                    os.close(original)
