"""Throwaway DuckDB files."""

import os
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import duckdb

# DuckDB syncs its log at each commit, and no setting stops that.
_IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


@contextmanager
def empty_file():
    with tempfile.TemporaryDirectory(prefix="dq-duckdb-", dir=_IN_MEMORY) as folder:
        path = Path(folder, "warehouse.duckdb")
        path.write_bytes(_empty_database())
        yield path


@cache
def _empty_database():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "empty.duckdb")
        duckdb.connect(path).close()
        return path.read_bytes()
