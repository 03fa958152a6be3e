"""A singular test per rule, which stores the key and the value of each failing row. The project is parsed once."""

import json
from collections.abc import Callable
from pathlib import Path

from dbt.cli.main import dbtRunner
from serving import Task, serve


def prepare(task: Task) -> Callable[[], int]:
    login = {"user": task["login"], "dbname": task["schema"], **{k: task[k] for k in ("host", "port", "password")}}
    output = {"type": "postgres", "schema": "dbt", "threads": 2, **login}
    Path("profiles.yml").write_text(json.dumps({"bench": {"target": "main", "outputs": {"main": output}}}))
    Path("dbt_project.yml").write_text(json.dumps({"name": "bench", "profile": "bench"}))
    Path("tests").mkdir()
    for rule, sql in zip(task["rules"], task["breaks"], strict=True):
        query = f"select id, {rule['column']} from {task['data']}.feed where {sql}"
        Path("tests", f"{rule['id']}.sql").write_text(query)
    runner = dbtRunner(manifest=dbtRunner().invoke(["parse"]).result)
    return lambda: sum(test.failures for test in runner.invoke(["test", "--store-failures"]).result)


serve(prepare)
