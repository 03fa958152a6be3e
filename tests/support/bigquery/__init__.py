"""A BigQuery emulator on 127.0.0.1, which the real client reaches through the real hook.

`make test-bigquery` installs it into .venv-bigquery and runs the suite on it. For one file, with any Python that has
the `bigquery` extra:

    DQ_TEST_ENGINES=bigquery python -m pytest tests/rules/test_holds.py

DQ_TEST_EMULATOR names another directory than .venv-bigquery, so that checkouts can share one. A test that fails for a
fault of the emulator gets `@pytest.mark.emulator_gap("reason")`, and a test with many cases `@pytest.mark.sampled(n)`.

server.py and the modules that it imports run in the emulator's environment, not in the tests'.
"""

import os
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.postgres import free_port

HERE = Path(__file__).parent
PYTHON = Path(os.environ.get("DQ_TEST_EMULATOR", HERE.parents[2] / ".venv-bigquery"), "bin", "python")
CONNECTION = {"conn_type": "gcpbigquery", "extra": {"is_anonymous": True, "project": "local"}}


@contextmanager
def running_emulator():
    """Yields the fields of an Airflow connection to it."""
    if not PYTHON.exists():
        pytest.fail(f"There is no emulator in {PYTHON.parents[1]}. `make test-bigquery` installs it.")
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="dq-bigquery-") as home, pytest.MonkeyPatch.context() as patch:
        patch.setenv("BIGQUERY_EMULATOR_HOST", f"http://127.0.0.1:{port}")
        patch.setenv("NO_GCE_CHECK", "true")
        patch.setenv("no_proxy", "127.0.0.1")
        with subprocess.Popen([PYTHON, HERE / "server.py", str(port), home], stdin=subprocess.DEVNULL) as server:
            try:
                import airflow.providers.google.cloud.hooks.bigquery  # noqa: F401  (slow, so done while waiting)

                _wait_for(server, port)
                yield CONNECTION
            finally:
                server.kill()


def _wait_for(server, port):
    deadline = time.monotonic() + 300
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    pytest.fail("The emulator did not start.")
