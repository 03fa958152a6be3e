"""A throwaway PostgreSQL server on 127.0.0.1, from the binaries on this machine."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

# So that nothing passes by relying on a tidy server: a zone far from UTC with daylight saving, and the day first.
ZONE = "Pacific/Auckland"
AWKWARD_AND_QUICK = {"timezone": ZONE, "datestyle": "German", "fsync": "off", "full_page_writes": "off"}
#: Tags the sessions in which tests play the user.
USERS_TAG = "user"
# A published table without a key cannot be updated. The tests' own get what their owner would give them.
PUBLISH_EVERYTHING = f"""
    CREATE PUBLICATION everything FOR ALL TABLES;
    CREATE FUNCTION identify_rows() RETURNS event_trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
    DECLARE name text;
    BEGIN
        IF current_setting('application_name') ~ '^airflow-dq(?! {USERS_TAG}$)' THEN RETURN; END IF;
        FOR name IN SELECT DISTINCT object_identity FROM pg_event_trigger_ddl_commands() WHERE object_type = 'table'
        LOOP
            EXECUTE 'ALTER TABLE ' || name || ' REPLICA IDENTITY FULL';
        END LOOP;
    END $$;
    CREATE EVENT TRIGGER identify_rows ON ddl_command_end WHEN TAG IN ('CREATE TABLE', 'CREATE TABLE AS')
    EXECUTE FUNCTION identify_rows()"""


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
def running_postgres(settings=AWKWARD_AND_QUICK, locale=()):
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

        run("initdb", "-U", "dq", "--pwfile=password", "-A", "md5", "-E", "UTF8", "--no-locale", "--no-sync", *locale)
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


@contextmanager
def awkward_postgres():
    """Also with a collation that is not C, and a publication for all tables."""
    version = subprocess.check_output([find_binaries() / "initdb", "--version"], text=True)
    has_icu_databases = int(re.search(r"\d+", version)[0]) >= 15
    locale = ["--locale-provider=icu", "--icu-locale=en-US"] if has_icu_databases else []
    with running_postgres(locale=locale) as fields:
        with _session(fields) as session:
            session.execute(PUBLISH_EVERYTHING)
        with _session({**fields, "schema": "template1"}) as session:
            session.execute(f"CREATE DATABASE pristine TEMPLATE {fields['schema']}")
        yield fields


def renew_database(fields):
    """Of `awkward_postgres`. Catalog queries slow down as the tests' tables pile up."""
    with _session({**fields, "schema": "template1"}) as session:
        session.execute(f"DROP DATABASE {fields['schema']} WITH (FORCE)")
        session.execute(f"CREATE DATABASE {fields['schema']} TEMPLATE pristine")


def postgres_session(wh):
    """A connection of its own, as another program would have."""
    return _session(wh.connection)


def _session(fields):
    return psycopg.connect(
        host=fields["host"],
        port=fields["port"],
        user=fields["login"],
        password=fields["password"],
        dbname=fields["schema"],
        autocommit=True,
    )
