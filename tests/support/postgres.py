"""A throwaway PostgreSQL server on 127.0.0.1, from the binaries on this machine."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

# A zone far from UTC and another date style, so that nothing passes by relying on the server's defaults.
AWKWARD_AND_QUICK = {"timezone": "Asia/Tokyo", "datestyle": "German", "fsync": "off"}


def find_binaries():
    homes = [*Path("/usr/lib/postgresql").glob("*/bin"), *Path("/usr").glob("pgsql-*/bin")]
    on_path = shutil.which("initdb")
    candidates = [*sorted(homes, reverse=True), *([Path(on_path).resolve().parent] if on_path else [])]
    return next((home for home in candidates if (home / "initdb").exists() and (home / "postgres").exists()), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running_postgres(settings=AWKWARD_AND_QUICK):
    """Yields the fields of an Airflow connection to it."""
    binaries, port, password = find_binaries(), free_port(), secrets.token_hex(8)
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with tempfile.TemporaryDirectory(prefix="dq-postgres-") as home:
        Path(home, "password").write_text(password)
        if user:
            shutil.chown(home, user)
            shutil.chown(Path(home, "password"), user)

        def run(program, *arguments):
            command = [binaries / program, "-D", "data", *arguments]
            done = subprocess.run(command, user=user, cwd=home, capture_output=True, text=True)
            assert done.returncode == 0, done.stdout + done.stderr

        run("initdb", "-U", "dq", "--pwfile=password", "-A", "md5", "-E", "UTF8", "--no-locale", "--no-sync")
        options = {"listen_addresses": "127.0.0.1", "port": port, "unix_socket_directories": "", **settings}
        run("pg_ctl", "start", "-w", "-l", "log", "-o", " ".join(f"-c {k}='{v}'" for k, v in options.items()))
        try:
            yield {
                "conn_type": "postgres",
                "host": "127.0.0.1",
                "port": port,
                "login": "dq",
                "password": password,
                "schema": "postgres",
            }
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


def postgres_session(wh):
    """A connection of its own, as another program would have."""
    fields = wh.connection
    return psycopg.connect(
        host=fields["host"],
        port=fields["port"],
        user=fields["login"],
        password=fields["password"],
        dbname=fields["schema"],
        autocommit=True,
    )
