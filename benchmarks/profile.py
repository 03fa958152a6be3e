"""An exact profile, against one statement per column that finds only the six statistics and the counts.

A profile's time depends on how often values repeat, so there are several tables. `flights` is real data, its columns
repeated up to 70. `feed` is that of the rule checks' benchmark, and `varied` has 10,000 values in each of 70 columns.
`keyed` has 70 columns, of which four repeat no value. `all_distinct` is the worst case.
DQ_BENCH_SCALE=0.1 makes them smaller.
"""

import os
from collections.abc import Sequence
from functools import partial
from itertools import cycle

from airflow_dq_provider.sql.types import Kind
from benchmarks.harness import race, warehouse
from benchmarks.holds import fields, numbers
from benchmarks.rules import FIELDS
from tests.support.flights import load_flights
from tests.support.warehouse import Warehouse

ROWS = int(300_000 * float(os.environ.get("DQ_BENCH_SCALE", "1")))
#: How many columns, their type, a value made from the whole number {n}, and how many distinct ones there are.
KEYED = [
    (1, "BIGINT", "{n}", None),
    (1, "TEXT", "'ref-' || {n}", None),
    (1, "TIMESTAMP", "TIMESTAMP '2024-01-01' + {n} * INTERVAL '1 second'", None),
    (1, "DOUBLE PRECISION", "SQRT({n})", None),
    (4, "INTEGER", "{n}", 20_000),
    (6, "DECIMAL(12, 2)", "{n} / 100.0", 10_000),
    (6, "DOUBLE PRECISION", "{n} / 8.0", 2000),
    (8, "DATE", "DATE '2020-01-01' + CAST({n} AS INTEGER)", 1500),
    (6, "TEXT", "'name-' || {n}", 5000),
    (16, "INTEGER", "NULLIF({n}, 0)", 100),
    (14, "TEXT", "'code-' || {n}", 12),
    (6, "BOOLEAN", "{n} = 1", 2),
]
VARIED = [
    (20, "INTEGER", "{n}", 10_000),
    (30, "TEXT", "'name-' || {n}", 10_000),
    (10, "DECIMAL(12, 2)", "{n} / 100.0", 10_000),
    (10, "DATE", "DATE '2020-01-01' + CAST({n} AS INTEGER)", 10_000),
]
ALL_DISTINCT = [(3, type_, value, None) for _, type_, value, _ in KEYED[:4]]
NUMBERS = {
    Kind.TEXT: "LENGTH({0})",
    Kind.BOOLEAN: "CAST({0} AS INTEGER)",
    Kind.DATE: "{0} - DATE '1970-01-01'",
    Kind.TIMESTAMP: "EXTRACT(EPOCH FROM {0})",
}


def flights(wh: Warehouse) -> str:
    source = load_flights(wh)
    with wh.engine() as engine:
        names = [column.name for column in engine.catalog.relation(source).columns if column.name != "status"]
    items = (f"{name} AS c{i}" for i, name in zip(range(70), cycle(names)))
    return f"SELECT {', '.join(items)} FROM {source} LIMIT {ROWS}"


def feed(rows: int) -> str:
    return f"SELECT {fields(f'n % {100 * FIELDS} = 100 * {{}}')} FROM {numbers(rows)}"


def made_up(shape: Sequence[tuple[int, str, str, int | None]], rows: int) -> str:
    items = []
    for i, (type_, value, distinct) in enumerate(column for count, *column in shape for _ in range(count)):
        scattered = f"(i * {1_000_003 + 7919 * i} % 2147483647)"
        number = f"({scattered} % {distinct})" if distinct else scattered
        items.append(f"CAST({value.format(n=number)} AS {type_}) AS c{i}")
    return f"SELECT {', '.join(items)} FROM generate_series(CAST(1 AS BIGINT), {rows}) AS series(i)"


def per_column(wh: Warehouse, table: str) -> list[str]:
    with wh.engine() as engine:
        columns = engine.catalog.relation(table).columns
    statements = []
    for column in columns:
        number = NUMBERS.get(column.type.kind, "{0}").format(column.name)
        quartiles = f"PERCENTILE_CONT(ARRAY[0.25, 0.5, 0.75]) WITHIN GROUP (ORDER BY {number})"
        counts = f"COUNT(DISTINCT {column.name}), COUNT({column.name}), COUNT(*)"
        statements.append(f"SELECT MIN({number}), {quartiles}, AVG({number}), MAX({number}), {counts} FROM {table}")
    return statements


def main() -> None:
    from airflow_dq_provider.operators import ProfileTableOperator

    for engine in ("postgres", "duckdb"):
        with warehouse(engine) as wh:
            queries = {
                "flights": flights(wh),
                "feed": feed(ROWS // 3),
                "varied": made_up(VARIED, ROWS // 3),
                "keyed": made_up(KEYED, ROWS),
                "all_distinct": made_up(ALL_DISTINCT, ROWS),
            }
            for name, query in queries.items():
                table = f"{wh.data}.wide_{name}"
                wh.sql(f"CREATE TABLE {table} AS {query}", f"ANALYZE {table}")
                statements = per_column(wh, table)
                [(rows,)] = wh.sql(f"SELECT COUNT(*) FROM {table}")
                print(f"{engine}, {name}: {rows:,} rows, {len(statements)} columns")
                contenders = {
                    "one statement per column": partial(wh.sql, *statements),
                    "ProfileTableOperator": partial(wh.run, ProfileTableOperator, table=table),
                }
                race(contenders, rounds=3)
