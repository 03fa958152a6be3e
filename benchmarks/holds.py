"""Rule checks with holds, on the shapes that hurt: every row bad, a long history, and one huge customer."""

from functools import partial

from airflow_dq_provider.operators import RuleCheckOperator
from benchmarks.harness import race, warehouse
from benchmarks.rules import FIELD_KINDS, FIELDS, RULES
from tests.support.warehouse import Warehouse

ROWS_A_DAY = 10_000
HOLDS = {"key": "id", "status_column": "status", "passed_status": 1, "hold_by": "customer"}


def fields(is_bad: str) -> str:
    """The 70 fields of `benchmarks.rules`, for the row number n. In `is_bad`, {} is the field's number."""
    return ", ".join(
        f"CASE WHEN {is_bad.format(i)} THEN {bad} ELSE {good} END AS {name}"
        for i, (name, (good, bad, _, _)) in enumerate(FIELD_KINDS.items())
    )


def numbers(rows: int) -> str:
    return f"(SELECT CAST(i AS INTEGER) AS n FROM generate_series(1, {rows}) AS series (i)) AS numbers"


def load(wh: Warehouse, table: str, query: str) -> None:
    wh.sql(
        f"DROP TABLE IF EXISTS {{data}}.{table}",
        f"CREATE TABLE {{data}}.{table} AS {query}",
        f"ALTER TABLE {{data}}.{table} ADD PRIMARY KEY (id)",
        f"VACUUM ANALYZE {{data}}.{table}",
        "DROP SCHEMA IF EXISTS {store} CASCADE",
        "CHECKPOINT",
    )


def check(wh: Warehouse, table: str, expected: dict[str, int], **more: object) -> None:
    result = wh.run(RuleCheckOperator, table=f"{wh.data}.{table}", **{"rules": RULES, **HOLDS, **more})
    assert {name: result[name] for name in expected} == expected, result


def every_row_bad(engine: str, rows: int, errors_per_row: int) -> None:
    print(f"{engine}: {rows:,} rows, {FIELDS} rules, {errors_per_row} broken by every row, into a new store")
    is_bad = f"(n + {{}}) % {FIELDS} < {errors_per_row}"
    query = f"SELECT n AS id, n % 5000 AS customer, {fields(is_bad)}, 0 AS status FROM {numbers(rows)}"
    with warehouse(engine) as wh:
        run = partial(check, wh, "feed", {"rows_failed": rows, "errors": rows * errors_per_row}, order_by="id")
        race({"The first run": run, "Again, with every error on record": run}, partial(load, wh, "feed", query), 3)


def long_history(wh: Warehouse) -> None:
    print(f"postgres: one day of {ROWS_A_DAY:,} rows, 1% bad, with an error still open from three days before")
    is_bad = f"n <= {ROWS_A_DAY} AND n % {100 * FIELDS} = 100 * {{0}} OR n = {4 * ROWS_A_DAY} - 1 AND {{0}} = 0"
    day = {"time_column": "at", "window_start": "2024-01-01", "window_end": "2024-01-02"}
    tables = {f"history_{days}": days for days in (30, 300)}
    for table, days in tables.items():
        at = f"TIMESTAMP '2024-01-02' - n * INTERVAL '1 day' / {ROWS_A_DAY} AS at"
        values = fields(is_bad)
        rows = numbers(ROWS_A_DAY * (days + 1))
        load(wh, table, f"SELECT n AS id, n % 2503 AS customer, {at}, {values}, 1 AS status FROM {rows}")
        wh.sql(*(f"CREATE INDEX ON {{data}}.{table} ({column})" for column in ("at", "status")))

    def reset() -> None:
        for table in tables:
            wh.sql(f"UPDATE {{data}}.{table} SET status = 0 WHERE id <= {4 * ROWS_A_DAY}")
            wh.sql(f"VACUUM ANALYZE {{data}}.{table}")
        wh.sql("DROP SCHEMA IF EXISTS {store} CASCADE", "CHECKPOINT")
        for table in tables:
            check(wh, table, {"rows_failed": 1}, time_column="at", window_start="2023-12-29", window_end="2024-01-01")

    expected = {"rows_checked": ROWS_A_DAY, "rows_failed": ROWS_A_DAY // 100}
    race(
        {f"{days} days of history": partial(check, wh, table, expected, **day) for table, days in tables.items()}, reset
    )


def one_customer(wh: Warehouse) -> None:
    print(f"{wh.name}: one customer, every other row bad")
    tables = {f"customer_{rows}": rows for rows in (10_000, 100_000)}
    rules = [{"id": "positive", "column": "amount", "check": "range", "min": 0}]

    def reset() -> None:
        for table, rows in tables.items():
            load(wh, table, f"SELECT n AS id, 1 AS customer, -(n % 2) AS amount, 0 AS status FROM {numbers(rows)}")

    def hold_then_release(table: str, rows: int) -> None:
        run = partial(check, wh, table, order_by="id", rules=rules)
        run({"rows_failed": rows // 2, "rows_held": rows // 2})
        wh.sql(f"UPDATE {{data}}.{table} SET amount = 1 WHERE amount < 0")
        run({"rows_failed": 0, "rows_released": rows // 2})

    contenders = {
        f"{rows:,} rows: check, correct, release": partial(hold_then_release, table, rows)
        for table, rows in tables.items()
    }
    race(contenders, reset, rounds=3)


def main() -> None:
    every_row_bad("postgres", 40_000, errors_per_row=1)
    every_row_bad("duckdb", 3_000_000, errors_per_row=3)
    with warehouse("postgres") as wh:
        long_history(wh)
    for engine in ("postgres", "duckdb"):
        with warehouse(engine) as wh:
            one_customer(wh)
