"""Each page's examples, run from top to bottom on one DuckDB warehouse."""

import ast
import json
import pkgutil
import re
import shlex
import subprocess
import tomllib
from pathlib import Path

import duckdb
import pytest
from airflow.sdk import DAG, Connection

from airflow_dq_provider import engines
from airflow_dq_provider.report.sources import configured
from tests.support.command import dq
from tests.support.dags import run_dag

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
#: Their SQL is for a server that is not here.
VENDORS = ("teradata", "hana", "bigquery")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(), re.DOTALL | re.MULTILINE)


class Reader:
    """Tries each example as it stands."""

    def __init__(self, page, warehouse):
        self.page, self.warehouse = page, warehouse
        self.names = {}
        self.last_run_id = None

    def python(self, code):
        if own := re.search(r'with DAG\(\s*"(\w+)"', code):
            self.run_in_airflow(code, own[1])
            return
        with DAG("example") as dag:
            exec(code, self.names)
        if ".execute(" in code:
            return
        if any(task.upstream_task_ids for task in dag.tasks):
            self.run_in_airflow(code)
            return
        for task in dag.tasks:
            result = task.execute({})
            if shown := re.search(r'# (\{"dq_run_id.*\})', code):
                assert {**result, "dq_run_id": "..."} == ast.literal_eval(shown[1])

    def run_in_airflow(self, code, own_id=None):
        dags = Path("dags").resolve()
        dags.mkdir(exist_ok=True)
        dag_id = own_id or f"example_{len(list(dags.iterdir()))}"
        wrapped = f"from airflow.sdk import DAG\nwith DAG({dag_id!r}):\n    exec({code!r})"
        (dags / f"{dag_id}.py").write_text(code if own_id else wrapped)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("airflow.settings.DAGS_FOLDER", str(dags))
            run_dag(dag_id, folder=dags)

    def yaml(self, text):
        path = Path(re.match(r"# ([\w/]+\.yaml)", text)[1])
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)

    def text(self, text):
        """Output, of which there is nothing to run."""

    def toml(self, text):
        if self.page.stem == "engines":
            assert text in (ROOT / "tests" / "engines" / "pond" / "pyproject.toml").read_text()
            return
        for line in tomllib.loads(text)["tool"]["pytest"]["ini_options"]["filterwarnings"]:
            assert issubclass(pkgutil.resolve_name(line.removeprefix("error::")), Warning)

    def sql(self, text):
        if self.page.stem not in VENDORS:
            with duckdb.connect(self.warehouse) as connection:
                assert connection.execute(f"SELECT count({text}) FROM hr.contracts").fetchall() == [(1,)]

    def sh(self, text):
        lines = re.split(r"(?<!\\)\n(?=\S)", text.strip())
        for line in lines:
            program, *words = shlex.split(line.replace("\\\n", ""), comments=True)
            getattr(self, f"command_{program}")(*words, line=line)

    def command_dq(self, *words, line):
        words = [self.last_run_id if word == "RUN_ID" else word for word in words]
        said = dq(*words, exit_code=int("# exits with 1" in line)).stdout
        if "# prints the run's id" in line:
            self.last_run_id = re.search(r"(?:--undo|--preview-run-id) (\S+)", said)[1]

    def command_make(self, *words, line):
        assert subprocess.run(["make", "--dry-run", *words], cwd=ROOT, capture_output=True).returncode == 0, line

    def command_pip(self, verb, requirement, *others, line):
        extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
        assert requirement in [f".[{extra}]" for extra in extras], line

    def command_export(self, assignment, line):
        name, value = assignment.split("=", 1)
        if name.startswith("AIRFLOW_CONN_"):
            assert engines.registered()[Connection.from_json(value, "dwh").conn_type].extras == [self.page.stem]
            return
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(name, value)
            assert len(configured(name.rpartition("__")[2].lower())) == len(value.split(",")), line


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.stem)
def test_the_examples_run(page, duckdb_connection, airflow_db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("AIRFLOW_CONN_DWH", json.dumps(duckdb_connection))
    with duckdb.connect(duckdb_connection["host"]) as connection:
        connection.execute((Path(__file__).parent / "warehouse.sql").read_text())
    reader = Reader(page, duckdb_connection["host"])
    # What a page takes from those that it links to.
    reader.yaml(blocks(ROOT / "docs" / "rules.md")[0][1])
    if page.stem in ("operators", "upgrading"):
        reader.sh("dq catalog --conn dwh")
    for language, text in blocks(page):
        getattr(reader, language)(text)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
