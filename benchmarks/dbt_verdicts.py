"""Real dbt and the converted project judge the same tables on PostgreSQL, and must agree on every test.

The tests of dbt-utils and dbt-expectations need DQ_DBT_PACKAGES: a dbt_packages folder that has both, and dbt-date.
"""

import json
import os
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.harness import warehouse
from benchmarks.peers.dbt import Dbt
from tests.convert import shop
from tests.convert.support import convert, verdicts


def verdicts_of(dbt: Dbt, *options: str) -> dict[str, str]:
    dbt.run("test", *options)
    nodes = dbt.artifact("manifest")["nodes"]
    found = {nodes[each["unique_id"]]["name"]: each["status"] for each in dbt.artifact("run_results")["results"]}
    dbt.run("source", "freshness", *options)
    for each in dbt.artifact("sources")["results"]:
        name = "_".join(["source_freshness", *each["unique_id"].split(".")[2:]])
        found[name] = {"error": "fail"}.get(each["status"], each["status"])
    return found


def main() -> None:
    with warehouse("postgres") as wh, tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        project = shutil.copytree(shop.PROJECT, folder / "shop")
        if packages := os.environ.get("DQ_DBT_PACKAGES"):
            shutil.copytree(packages, project / "dbt_packages")
        else:
            print("DQ_DBT_PACKAGES is not set, so the tests of dbt-utils and dbt-expectations are left out.")
            (project / "models" / "packages.yml").unlink()
        dbt, options = Dbt(project, "shop", wh), ("--vars", json.dumps({"raw_schema": wh.data}))
        for state, statements in shop.STATES.items():
            wh.sql(*statements)
            if state == "empty":
                dbt.run("compile", *options)
                convert(project / "target" / "manifest.json", folder / "manifest", "dbt")
                shop.convert_files(wh, project, folder / "files")
            theirs = verdicts_of(dbt, *options)
            print(f"{state:<8}dbt: {dict(Counter(theirs.values()))}", flush=True)
            judged = shop.judged(theirs)
            assert judged.items() <= shop.expected(state).items(), judged.items() - shop.expected(state).items()
            for source, left_out in (("manifest", set()), ("files", {shop.OWN_TEST})):
                ours = verdicts(wh, folder / source, exit_code=int("fail" in theirs.values()))
                assert ours.keys() == theirs.keys() - left_out, ours.keys() ^ theirs.keys()
                compared = {name: (judged[name], ours[name]) for name in judged.keys() - left_out}
                assert not (others := {name: pair for name, pair in compared.items() if pair[0] != pair[1]}), others
                print(f"{'':<8}converted from the {source}: the same {len(compared)} verdicts", flush=True)
