"""`python -m tests.store.dump` keeps a store of this release's format in formats/, for later releases to open."""

import json
import os
import re
import subprocess
import tempfile
from graphlib import TopologicalSorter
from pathlib import Path

import duckdb

from tests.support.postgres import find_binaries, running_postgres
from tests.support.warehouse import Warehouse

FORMATS = Path(__file__).parent / "formats"


def fill(name, connection):
    from tests.store import lived_in  # it imports Airflow, which must find its home set

    os.environ["AIRFLOW_CONN_WAREHOUSE"] = json.dumps(connection)
    wh = Warehouse(name, "warehouse")
    wh.drop()
    wh.data, wh.store = "shop", "dq"
    wh.sql("CREATE SCHEMA shop")
    lived_in.live(wh)
    lived_in.live_further(wh)


def of_duckdb(path):
    duckdb.connect(path).close()
    fill("duckdb", {"conn_type": "duckdb", "host": path})
    with duckdb.connect(path) as session:
        tables, views = (
            dict(
                session.sql(f"SELECT schema_name || '.' || {kind}_name, sql FROM duckdb_{kind}s ORDER BY 1").fetchall()
            )
            for kind in ("table", "view")
        )
        reads = {
            name: [other for other in views if other != name and re.search(rf"{other}\b", views[name])]
            for name in views
        }
        statements = ["CREATE SCHEMA dq;", "CREATE SCHEMA shop;", *tables.values()]
        statements += (views[name] for name in TopologicalSorter(reads).static_order())
        for name in tables:
            for row in session.sql(f"SELECT CAST(COLUMNS(*) AS VARCHAR) FROM {name}").fetchall():
                values = ("NULL" if text is None else "'" + text.replace("'", "''") + "'" for text in row)
                statements.append(f"INSERT INTO {name} VALUES ({', '.join(values)});")
    return "\n".join(statements) + "\n"


def of_postgres():
    with running_postgres({"timezone": "UTC", "fsync": "off"}) as server:
        fill("postgres", server)
        dump = subprocess.check_output(
            [find_binaries() / "pg_dump", "--inserts", "--no-owner", "-h", server["host"], "-p", str(server["port"])],
            env={"PGUSER": server["login"], "PGPASSWORD": server["password"], "PGDATABASE": server["schema"]},
            text=True,
        )
    # Without pg_dump's comments, and what it tells psql and its own session.
    dump = re.sub(r"^--\n-- .*\n--\n|^-- Dumped .*\n|^\\(un)?restrict .*\n", "", dump, flags=re.MULTILINE)
    return re.sub(r";\n{3,}", ";\n\n", dump[dump.index("CREATE SCHEMA") :]).rstrip() + "\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["AIRFLOW_HOME"] = home
        from airflow_dq_provider.store.migrations import FORMAT_VERSION

        folder = FORMATS / str(FORMAT_VERSION)
        if folder.exists():
            raise SystemExit(f"{folder} exists, and a released format's store is never rewritten.")
        dumps = {"duckdb": of_duckdb(f"{home}/warehouse.duckdb"), "postgres": of_postgres()}
        folder.mkdir()
        for name, dump in dumps.items():
            (folder / f"{name}.sql").write_text(dump)
