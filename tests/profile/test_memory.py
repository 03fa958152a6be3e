"""Profiles under DuckDB's memory limit."""

import json

import duckdb

from tests.profile.support import counts, profile
from tests.support.warehouse import Warehouse

ROWS = 3_000_000


def test_a_key_that_outgrows_the_connections_limit_spills(tmp_path, monkeypatch):
    path = str(tmp_path / "large.duckdb")
    with duckdb.connect(path) as connection:
        connection.execute(f"CREATE TABLE t AS SELECT CAST(n AS INTEGER) AS n FROM range({ROWS}) AS numbers (n)")
    limited = {"conn_type": "duckdb", "host": path, "extra": {"memory_limit": "64MiB", "threads": 2}}
    monkeypatch.setenv("AIRFLOW_CONN_LIMITED", json.dumps(limited))
    wh = Warehouse("duckdb", "limited")

    assert wh.sql("SELECT current_setting('memory_limit')") == [("64.0 MiB",)]
    found = profile(wh, "main.t")["n"]
    assert (counts(found), found["median"]) == ((ROWS, 0, ROWS), "1499999.5")
