"""An exact profile of 70 columns, against one statement per column that finds the six statistics and the counts only.

The time depends on how many distinct values the columns hold, so there are two tables: one shaped like a fact table,
and the worst case, in which no value repeats. DQ_BENCH_SCALE=0.1 makes them smaller.
"""

import os
from functools import partial

from benchmarks.harness import race, warehouse
from tests.support.warehouse import Warehouse

ROWS = {"postgres": 300_000, "duckdb": 1_000_000}
#: How many columns, their type, a value made from the whole number {n}, and how many distinct ones there are.
FACTS = [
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
ALL_DISTINCT = [(3, type_, value, None) for _, type_, value, _ in FACTS[:4]]
NUMBERS = {
    "TEXT": "LENGTH({0})",
    "BOOLEAN": "CAST({0} AS INTEGER)",
    "DATE": "{0} - DATE '1970-01-01'",
    "TIMESTAMP": "EXTRACT(EPOCH FROM {0})",
}


def create(wh: Warehouse, table: str, shape: list[tuple[int, str, str, int | None]], rows: int) -> list[str]:
    columns = [kind for count, *kind in shape for _ in range(count)]
    items = []
    for i, (type_, value, distinct) in enumerate(columns):
        scattered = f"(i * {1_000_003 + 7919 * i} % 2147483647)"
        number = f"({scattered} % {distinct})" if distinct else scattered
        items.append(f"CAST({value.format(n=number)} AS {type_}) AS c{i}")
    series = f"generate_series(CAST(1 AS BIGINT), {rows}) AS series(i)"
    wh.sql(f"CREATE TABLE {{data}}.{table} AS SELECT {', '.join(items)} FROM {series}", f"ANALYZE {{data}}.{table}")
    return [type_ for type_, _, _ in columns]


def per_column(wh: Warehouse, table: str, types: list[str]) -> None:
    statements = []
    for i, type_ in enumerate(types):
        number = NUMBERS.get(type_, "{0}").format(f"c{i}")
        quartiles = f"PERCENTILE_CONT(ARRAY[0.25, 0.5, 0.75]) WITHIN GROUP (ORDER BY {number})"
        statements.append(
            f"SELECT MIN({number}), {quartiles}, AVG({number}), MAX({number}), COUNT(DISTINCT c{i}), COUNT(c{i}),"
            f" COUNT(*) FROM {{data}}.{table}"
        )
    wh.sql(*statements)


def main() -> None:
    from airflow_dq_provider.operators import ProfileTableOperator

    for engine, full_size in ROWS.items():
        rows = int(full_size * float(os.environ.get("DQ_BENCH_SCALE", "1")))
        with warehouse(engine) as wh:
            for table, shape in {"facts": FACTS, "all_distinct": ALL_DISTINCT}.items():
                types = create(wh, table, shape, rows)
                print(f"{engine}, {table}: {rows:,} rows, {len(types)} columns")
                contenders = {
                    "one statement per column": partial(per_column, wh, table, types),
                    "ProfileTableOperator": partial(wh.run, ProfileTableOperator, table=f"{wh.data}.{table}"),
                }
                race(contenders, rounds=3)
