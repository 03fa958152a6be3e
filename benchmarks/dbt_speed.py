"""`dq run` beside `dbt test`: 500 tests on 50 small tables in PostgreSQL, each timed as a whole process."""

import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.harness import race, warehouse
from benchmarks.peers.dbt import Dbt
from tests.convert.support import convert
from tests.support.warehouse import Warehouse

TABLES, ROWS = [f"t{n:02}" for n in range(50)], 1000
TESTS = {
    "id": ["unique", "not_null"],
    "code": ["unique", "not_null"],
    "parent_id": ["not_null", {"relationships": {"arguments": {"to": "ref('t00')", "field": "id"}}}],
    "status": ["not_null", {"accepted_values": {"arguments": {"values": ["new", "paid"]}}}],
    "amount": ["not_null"],
    "ordered_on": ["not_null"],
}
#: In each table one row has no amount.
FAILURES = {f"not_null_{table}_amount" for table in TABLES}


def build(wh: Warehouse, project: Path) -> None:
    (project / "models").mkdir(parents=True)
    for table in TABLES:
        query = (
            "SELECT n AS id, 'c' || n AS code, n AS parent_id, (ARRAY['new', 'paid'])[n % 2 + 1] AS status, "
            f"NULLIF(n, 7) AS amount, DATE '2024-01-01' + n AS ordered_on FROM generate_series(1, {ROWS}) n"
        )
        (project / "models" / f"{table}.sql").write_text(query)
        wh.sql(f"CREATE TABLE {{data}}.{table} AS {query}", f"ALTER TABLE {{data}}.{table} ADD PRIMARY KEY (id)")
    wh.sql("ANALYZE")
    columns = [{"name": name, "data_tests": tests} for name, tests in TESTS.items()]
    models = [{"name": table, "columns": columns} for table in TABLES]
    (project / "models" / "schema.yml").write_text(json.dumps({"models": models}))
    (project / "dbt_project.yml").write_text(json.dumps({"name": "bench", "profile": "bench"}))


def dbt_test(dbt: Dbt) -> None:
    dbt.run("test")
    results = dbt.artifact("run_results")["results"]
    assert len(results) == 500
    assert {each["unique_id"].split(".")[2] for each in results if each["status"] != "pass"} == FAILURES


def dq_run(wh: Warehouse, project: Path, *options: str) -> None:
    command = [sys.executable, "-m", "airflow_dq_provider.cli", "run", project, "--conn", wh.conn_id, "--json"]
    done = subprocess.run([*command, *options], capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    tables = json.loads(done.stdout)["results"]
    assert sum(len(table["rules"]) for table in tables) == 500
    assert {name for table in tables for name in table["rules_failed"]} == FAILURES
    assert all(bool(table["error_table"]) != bool(options) for table in tables)


def main() -> None:
    with warehouse("postgres") as wh, tempfile.TemporaryDirectory() as folder:
        theirs, ours = Path(folder, "dbt"), Path(folder, "dq")
        build(wh, theirs)
        dbt = Dbt(theirs, "bench", wh)
        dbt_test(dbt)  # later runs reuse its parsing
        convert(theirs / "target" / "manifest.json", ours, "dbt")
        dq_run(wh, ours)
        contenders = {
            "dbt test": partial(dbt_test, dbt),
            "dq run, which creates its store": partial(dq_run, wh, ours),
            "dq run, again": partial(dq_run, wh, ours),
            "dq run --count-only": partial(dq_run, wh, ours, "--count-only"),
        }
        race(contenders, reset=partial(wh.sql, "DROP SCHEMA dq CASCADE"), rounds=3)
