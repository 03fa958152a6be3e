"""Throwaway warehouses, and timings that are compared within one run."""

import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

import duckdb

from tests.support.postgres import running_postgres
from tests.support.warehouse import Warehouse


@contextmanager
def warehouse(engine: str) -> Iterator[Warehouse]:
    """An empty DuckDB file, or a PostgreSQL server with its default settings."""
    with ExitStack() as stack:
        if engine == "postgres":
            connection = stack.enter_context(running_postgres(settings={}))
        else:
            path = f"{stack.enter_context(tempfile.TemporaryDirectory())}/bench.duckdb"
            duckdb.connect(path).close()
            connection = {"conn_type": "duckdb", "host": path}
        os.environ[f"AIRFLOW_CONN_{engine.upper()}"] = json.dumps(connection)
        wh = Warehouse(engine, engine)
        wh.connection = connection
        yield wh


def race(
    contenders: Mapping[str, Callable[[], object]],
    reset: Callable[[], object] = lambda: None,
    rounds: int = 5,
    resets_each: bool = False,
) -> dict[str, float]:
    """Print and return each one's median seconds. They take turns, with `reset` untimed before each round or turn."""
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for turn, (name, contender) in enumerate(contenders.items()):
            if resets_each or turn == 0:
                reset()
            started = time.perf_counter()
            contender()
            seconds[name].append(time.perf_counter() - started)
    medians = {name: statistics.median(times) for name, times in seconds.items()}
    baseline = next(iter(medians.values()))
    for name, median in medians.items():
        print(f"{name:<60}{median:8.2f} s{median / baseline:8.2f} x", flush=True)
    return medians
