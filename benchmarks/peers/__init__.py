"""The rule check of `benchmarks.rules` beside other tools, on the same table and the same 70 rules.

Each peer is installed in .venv-peers, and runs in a process that has already imported it and done one run.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from benchmarks import rules
from benchmarks.harness import race, warehouse
from tests.support.warehouse import Warehouse

ROOT = Path(__file__).parents[2]
#: By the name of the script in workers/.
PEERS = {
    "with_soda": ("Soda Core", ["soda-postgres==4.28.0"]),
    "with_dbt": ("dbt tests with stored failures", ["dbt-core==1.11.16", "dbt-postgres==1.11.0"]),
    "with_gx": ("Great Expectations, complete results", ["great-expectations[postgresql]==1.25.0"]),
}
NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "SODA_CORE_TELEMETRY_ENABLED": "false",
    "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
    "GX_ANALYTICS_ENABLED": "false",
}


def installed(name: str, requirements: list[str]) -> Path:
    uv, home = ROOT / ".tools" / "bin" / "uv", ROOT / ".venv-peers" / name
    subprocess.run([uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, home], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", home, *requirements], check=True)
    return home / "bin" / "python"


@contextmanager
def worker(name: str, requirements: list[str], wh: Warehouse) -> Iterator[Callable[[], None]]:
    task = {**wh.connection, "data": wh.data, "rules": rules.RULES, "breaks": rules.BREAKS}
    command = [installed(name, requirements), Path(__file__).parent / "workers" / f"{name}.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, env=os.environ | NO_TELEMETRY, **pipes) as process,
    ):

        def run() -> None:
            print(json.dumps(task), file=process.stdin, flush=True)
            assert int(process.stdout.readline()) == rules.BAD_ROWS

        yield run


def table_check(wh: Warehouse) -> None:
    from airflow.providers.common.compat.sdk import AirflowException
    from airflow.providers.common.sql.operators.sql import SQLTableCheckOperator

    checks = {f"f{i}": {"check_statement": f"NOT ({sql})"} for i, sql in enumerate(rules.BREAKS)}
    operator = SQLTableCheckOperator(task_id="peer", conn_id=wh.conn_id, table=f"{wh.data}.feed", checks=checks)
    try:
        operator.execute({})
    except AirflowException as error:
        assert str(error).count("'success': False") == len(checks)
    else:
        raise AssertionError("SQLTableCheckOperator found nothing")


def passes(wh: Warehouse, contender: Callable[[], object]) -> float:
    """The rows that PostgreSQL read in sequence, as a multiple of the table."""
    rules.reset(wh)
    query = "SELECT seq_tup_read FROM pg_stat_user_tables WHERE relid = '{data}.feed'::regclass"
    time.sleep(1)  # for the sessions that have just ended to report
    ((before,),) = wh.sql(query)
    contender()
    time.sleep(11)  # an idle session reports within ten seconds
    ((after,),) = wh.sql(query)
    return (after - before) / rules.ROWS


def main() -> None:
    with warehouse("postgres") as wh, ExitStack() as stack:
        rules.build(wh)
        # Our sessions switch it off, and it slows the peers' statements too.
        wh.sql("ALTER DATABASE postgres SET jit = off")
        (soda, run_soda), *others = (
            (title, stack.enter_context(worker(name, requirements, wh)))
            for name, (title, requirements) in PEERS.items()
        )
        contenders = {
            soda: run_soda,
            "One bare counting scan": partial(rules.bare_scan, wh),
            "RuleCheckOperator, counted only": partial(rules.check, wh, **rules.COUNTED),
            **dict(others),
            "Airflow's SQLTableCheckOperator": partial(table_check, wh),
            "RuleCheckOperator": partial(rules.check, wh),  # last, since it changes the table
        }
        for title, contender in contenders.items():
            print(f"{title:<60}{passes(wh, contender):8.1f} passes over the table", flush=True)
        slow = {title: contenders.pop(title) for title in (*dict(others), "Airflow's SQLTableCheckOperator")}
        race(contenders, partial(rules.reset, wh), rules.ROUNDS)
        race({soda: run_soda, **slow}, partial(rules.reset, wh), rounds=3)
