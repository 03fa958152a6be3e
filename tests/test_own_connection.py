"""`DQ_TEST_CONN=X make test`"""

import os
import subprocess
import sys

import pytest


def schemas(wh):
    with wh.engine() as engine:
        return set(engine.catalog.schemas())


@pytest.mark.engines("postgres", "bigquery")
def test_the_suite_runs_on_a_connection_of_your_own_and_leaves_no_schema(wh, request):
    before = schemas(wh)
    test = "tests/rules/test_holds.py::test_composite_keys_that_concatenate_alike_stay_apart"
    # With no throwaway server to fall back on, it can pass only on the connection.
    settings = {"DQ_TEST_CONN": wh.conn_id, "DQ_TEST_ENGINES": "none", "DQ_TEST_EMULATOR": os.devnull}
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-rp", "-p", "no:cacheprovider", test],
        cwd=request.config.rootpath,
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"PASSED {test}[{wh.name}]" in run.stdout
    assert schemas(wh) == before
