"""Each job's peak memory in the worker, at 300,000 and 3,000,000 rows: on PostgreSQL, and on DuckDB under a limit."""

import json
import multiprocessing
import os
import re
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from airflow_dq_provider import operators
from benchmarks.harness import warehouse
from tests.support.warehouse import Warehouse

SIZES = (300_000, 3_000_000)
#: In the connection's Extra. Each thread needs memory of its own.
DUCKDB_LIMITS = {"memory_limit": os.environ.get("DQ_BENCH_MEMORY_LIMIT", "128MB"), "threads": 2}


def rule_check(wh: Warehouse, table: str) -> None:
    rules = [{"id": "positive", "column": "amount", "check": "range", "min": 0}]
    holds = {"status_column": "status", "hold_by": "customer", "order_by": "id"}
    assert wh.run(operators.RuleCheckOperator, table=table, key="id", rules=rules, **holds)["rows_held"]


def date_scan(wh: Warehouse, table: str) -> None:
    catalog = wh.run(operators.DiscoverCatalogOperator, schemas=[wh.data], include=[table])
    (chunk,) = wh.run(operators.PlanDateScanOperator, catalog=catalog)
    scan = wh.run(operators.ScanDatesOperator, chunk=chunk)
    assert wh.run(operators.SummarizeDateScanOperator, scans=[scan])["findings"]


def profile(wh: Warehouse, table: str) -> None:
    assert wh.run(operators.ProfileTableOperator, table=table)["columns"]


def cleaning(wh: Warehouse, table: str) -> None:
    trim = {"id": "trim", "column": "city", "when": {"check": "contains", "pattern": "^ +"}, "action": "remove"}
    assert wh.run(operators.ScrubOperator, table=table, key="id", cleaning=[trim], apply=True)["rows_changed"]


def history_merge(wh: Warehouse, table: str) -> None:
    source = {"table": table, "period": ["since", "until"], "columns": ["city"]}
    target = {"table": f"{table}_history", "period": ["since", "until"]}
    assert wh.run(operators.HistoryMergeOperator, key="id", sources=[source], target=target)["rows_written"]


JOBS = {job.__name__: job for job in (rule_check, date_scan, profile, cleaning, history_merge)}


def spilled_bytes(folder: Path) -> int:
    with suppress(FileNotFoundError):  # DuckDB removes the files, and the folder, as it goes
        return sum(file.stat().st_size for file in folder.iterdir())
    return 0


def peak_megabytes(job: str, wh: Warehouse, table: str) -> tuple[float, float]:
    """Of the process, and of the files that DuckDB spills to."""
    folder, sizes, is_done = Path(f"{wh.connection['host']}.tmp"), [0], threading.Event()

    def watch() -> None:
        while not is_done.wait(0.02):
            sizes.append(spilled_bytes(folder))

    threading.Thread(target=watch, daemon=True).start()
    JOBS[job](wh, table)
    is_done.set()
    # Unlike getrusage, this does not count the parent's memory from before the exec.
    (kilobytes,) = re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) / 1024, max(sizes) / 1024**2


def load(wh: Warehouse, rows: int) -> None:
    numbers = f"(SELECT CAST(i AS INTEGER) AS n FROM generate_series(1, {rows}) AS series (i)) AS numbers"
    wh.sql(
        f"CREATE TABLE {{data}}.t{rows} AS SELECT n AS id, n - n % 7 AS customer, n % 100 - 1 AS amount, "
        "CASE WHEN n % 20 = 0 THEN ' ' ELSE '' END || 'city ' || n % 5000 AS city, DATE '2020-01-01' AS since, "
        f"DATE '2150-01-01' + n % 20000 AS until, 0 AS status FROM {numbers}",
        f"ALTER TABLE {{data}}.t{rows} ADD PRIMARY KEY (id)",
        f"VACUUM ANALYZE {{data}}.t{rows}",
    )


def measure(wh: Warehouse) -> None:
    print(f"{'':<20}{SIZES[0]:>11,}{SIZES[1]:>11,}{'ratio':>10}{'spilled':>11}{'spilled':>11}")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as fresh_process:
        for job in JOBS:
            (small, small_spill), (large, large_spill) = (
                fresh_process.submit(peak_megabytes, job, wh, f"{wh.data}.t{rows}").result() for rows in SIZES
            )
            spills = f"{small_spill:8.0f} MB{large_spill:8.0f} MB"
            print(f"{job:<20}{small:8.0f} MB{large:8.0f} MB{large / small:8.2f} x{spills}", flush=True)


def main() -> None:
    for engine, extra in (("postgres", {}), ("duckdb", DUCKDB_LIMITS)):
        with warehouse(engine) as wh:
            for rows in SIZES:
                load(wh, rows)
            os.environ[f"AIRFLOW_CONN_{engine.upper()}"] = json.dumps({**wh.connection, "extra": extra})
            print(engine, extra or "")
            measure(wh)
