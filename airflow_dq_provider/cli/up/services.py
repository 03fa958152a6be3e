"""Sets up a private Airflow, and runs its processes."""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

from airflow_dq_provider.cli.demo.stage import isolate_airflow, migrate
from airflow_dq_provider.errors import ConfigError, WarehouseError

# `airflow standalone` would open the scheduler's and the triggerer's log servers on every interface.
_SERVICES = {
    "api-server": [],
    "scheduler": ["--skip-serve-logs"],
    "dag-processor": [],
    "triggerer": ["--skip-serve-logs"],
}
_ROLES = ("admin", "viewer")


class Installation:
    def __init__(self, directory: Path, host: str, port: int, metadata: str | None, warehouse: str | None) -> None:
        self._directory = directory.resolve()
        self._host, self._port = host, port
        self._metadata, self._warehouse = metadata, warehouse
        self._address = f"http://127.0.0.1:{port}"
        self._passwords = self._directory / "passwords.json"

    def prepare(self) -> None:
        try:
            socket.create_server((self._host, self._port)).close()
            self._directory.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ConfigError(f"Cannot start on port {self._port} in {self._directory}: {error.strerror}.") from None
        if not self._passwords.exists():
            self._passwords.touch(mode=0o600)
            self._passwords.write_text(json.dumps({role: secrets.token_urlsafe(9) for role in _ROLES}))
        isolate_airflow(self._directory, self._warehouse)
        os.environ.update(self._settings())
        print("Setting up Airflow and the sample warehouse.", flush=True)
        migrate(self._directory / "setup.log")

        from airflow_dq_provider.cli.up.sample import install_sample

        install_sample(self._directory / "warehouse.duckdb", copy=bool(self._warehouse))

    def _settings(self) -> dict[str, str]:
        settings = {
            "API__HOST": self._host,
            "API__PORT": str(self._port),
            "API__BASE_URL": self._address,
            "API__SECRET_KEY": secrets.token_hex(32),
            "API_AUTH__JWT_SECRET": secrets.token_hex(32),
            "CORE__PARALLELISM": "4",
            "CORE__SIMPLE_AUTH_MANAGER_USERS": ",".join(f"{role}:{role}" for role in _ROLES),
            "CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE": str(self._passwords),
            "DAG_PROCESSOR__MIN_FILE_PROCESS_INTERVAL": "300",
            "DATA_QUALITY__CONNECTIONS": "dq_demo",
            "DATA_QUALITY__ALLOW_CHANGES": "dq_demo",
        }
        if self._metadata:
            settings["DATABASE__SQL_ALCHEMY_CONN"] = "postgresql+psycopg2://" + self._metadata.partition("://")[2]
        return {f"AIRFLOW__{name}": value for name, value in settings.items()}

    def serve(self) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(stop, signal.default_int_handler)
        processes: dict[str, subprocess.Popen[bytes]] = {}
        try:
            for name, options in _SERVICES.items():
                with (self._directory / f"{name}.log").open("w") as log:
                    command = [sys.executable, "-m", "airflow", name, *options]
                    processes[name] = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
            print("Starting Airflow. This takes about a minute.", flush=True)
            while not self._is_healthy():
                self._watch(processes)
            print(f"Airflow is at {self._address}, and the data quality pages at {self._address}/plugin/data-quality")
            for user, password in json.loads(self._passwords.read_text()).items():
                print(f"  log in as {user} with the password {password}")
            print("Unpause dq_nightly to fill the pages. Ctrl+C stops everything.", flush=True)
            while True:
                self._watch(processes)
        except KeyboardInterrupt:
            print("Stopping.", flush=True)
        finally:
            _stop(list(processes.values()))

    def _watch(self, processes: dict[str, subprocess.Popen[bytes]]) -> None:
        time.sleep(1)
        for name, process in processes.items():
            if process.poll() is not None:
                raise WarehouseError(f"Airflow's {name} stopped. See {self._directory / name}.log.")

    def _is_healthy(self) -> bool:
        try:
            with build_opener(ProxyHandler({})).open(f"{self._address}/api/v2/monitor/health", timeout=5) as reply:
                return bool(json.load(reply)["scheduler"]["status"] == "healthy")
        except (URLError, OSError):
            return False


def _stop(processes: list[subprocess.Popen[bytes]]) -> None:
    """The API server goes last, because running tasks report to it."""
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.SIG_IGN)
    for group in (processes[1:], processes[:1]):
        for process in group:
            process.terminate()
        for process in group:
            with suppress(subprocess.TimeoutExpired):
                process.wait(20)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
