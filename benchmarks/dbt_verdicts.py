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
from tests.support.command import dq


def verdicts_of(dbt: Dbt, *options: str) -> dict[str, str]:
    dbt.run("test", *options)
    nodes = dbt.artifact("manifest")["nodes"]
    verdicts = {nodes[each["unique_id"]]["name"]: each["status"] for each in dbt.artifact("run_results")["results"]}
    dbt.run("source", "freshness", *options)
    for each in dbt.artifact("sources")["results"]:
        name = "_".join(["source_freshness", *each["unique_id"].split(".")[2:]])
        verdicts[name] = {"error": "fail"}.get(each["status"], each["status"])
    return verdicts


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
                manifest = project / "target" / "manifest.json"
                dq("rules", "convert", manifest, folder / "manifest", "--from", "dbt", "--var", f"raw_schema={wh.data}")
                shop.convert(wh, project, folder / "files")
            theirs = verdicts_of(dbt, *options)
            print(f"{state:<8}dbt: {dict(Counter(theirs.values()))}", flush=True)
            assert theirs.items() <= shop.expected(state).items(), theirs.items() - shop.expected(state).items()
            for source, left_out in (("manifest", ()), ("files", (shop.OWN_TEST,))):
                ours = shop.verdicts(wh, folder / source)
                wanted = {name: verdict for name, verdict in theirs.items() if name not in left_out}
                assert ours == wanted, ours.items() ^ wanted.items()
                print(f"{'':<8}converted from the {source}: the same {len(ours)} verdicts", flush=True)
