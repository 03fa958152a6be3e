"""Runs real dbt as a process, against a throwaway PostgreSQL."""

import json
import os
import subprocess
from pathlib import Path

from benchmarks.peers import NO_TELEMETRY, PEERS, installed
from tests.support.warehouse import Warehouse


class Dbt:
    def __init__(self, project: Path, profile: str, wh: Warehouse) -> None:
        self.project = project
        self.program = installed("with_dbt", PEERS["with_dbt"][1]).with_name("dbt")
        given = wh.connection
        login = {
            "user": given["login"],
            "dbname": given["schema"],
            **{k: given[k] for k in ("host", "port", "password")},
        }
        output = {"type": "postgres", "schema": wh.data, "threads": 2, **login}
        (project / "profiles.yml").write_text(json.dumps({profile: {"target": "main", "outputs": {"main": output}}}))

    def run(self, *words: str) -> None:
        """Exit code 1 stands for failed tests."""
        done = subprocess.run(
            [self.program, *words], cwd=self.project, env=os.environ | NO_TELEMETRY, capture_output=True, text=True
        )
        assert done.returncode in (0, 1) and not done.stderr.count("Traceback"), done.stdout + done.stderr

    def artifact(self, name: str) -> dict:
        return json.loads((self.project / "target" / f"{name}.json").read_text())
