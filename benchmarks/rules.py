"""Rule checks on PostgreSQL: 300,000 rows, 70 fields, 70 rules, 1% bad rows."""

import time
from functools import partial

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.rules import job
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.operators import RuleCheckOperator
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run
from benchmarks.harness import race, warehouse
from tests.support.warehouse import Warehouse

ROWS, BAD_ROWS, FIELDS = 300_000, 3_000, 70

# A good value, a bad value, the rule, and the same rule as hand-written SQL. Fields take these in turn.
KINDS = [
    ("n % 1000", "-1", {"check": "range", "min": 0, "max": 1000}, "{0} NOT BETWEEN 0 AND 1000"),
    ("'name ' || n % 5000", "NULL", {"check": "not_null"}, "{0} IS NULL"),
    ("'AB' || n % 9000", "'?'", {"check": "matches", "pattern": "[A-Z]{2}[0-9]+"}, "{0} !~ '^[A-Z]{{2}}[0-9]+$'"),
    ("chr(65 + n % 3)", "'Z'", {"check": "in_list", "values": ["A", "B", "C"]}, "{0} NOT IN ('A', 'B', 'C')"),
    ("'x' || n % 100", "'far too long'", {"check": "length", "max": 8}, "length({0}) > 8"),
    ("DATE '2024-01-01' + n % 365", "DATE '1900-01-01'", {"check": "range", "min": "2000-01-01"}, "{0} < '2000-01-01'"),
    ("n % 777 / 10.0", "0 - 1.5", {"check": "compare", "op": ">=", "value": 0}, "{0} < 0"),
]
FIELD_KINDS = {f"f{i}": KINDS[i % len(KINDS)] for i in range(FIELDS)}
RULES = [{"id": name, "column": name, **rule} for name, (_, _, rule, _) in FIELD_KINDS.items()]
BREAKS = [sql.format(name) for name, (*_, sql) in FIELD_KINDS.items()]


def build(wh: Warehouse) -> None:
    fields = ", ".join(
        f"CASE WHEN n % {100 * FIELDS} = {100 * i} THEN {bad} ELSE {good} END AS {name}"
        for i, (name, (good, bad, _, _)) in enumerate(FIELD_KINDS.items())
    )
    wh.sql(
        f"CREATE TABLE {{data}}.fresh AS SELECT n AS id, n / 7 AS customer, {fields}, 0 AS status "
        f"FROM generate_series(1, {ROWS}) AS n",
        "CREATE TABLE {data}.feed AS TABLE {data}.fresh LIMIT 0",
    )
    wh.run(RuleCheckOperator, **arguments(wh))


def arguments(wh: Warehouse) -> dict[str, object]:
    return {"table": f"{wh.data}.feed", "key": ["id"], "status_column": "status", "rules": RULES}


def bare_scan(wh: Warehouse) -> None:
    assert wh.sql("SET jit = off", f"SELECT count(*) FROM {{data}}.feed WHERE {' OR '.join(BREAKS)}") == [(BAD_ROWS,)]


def check(wh: Warehouse, **more: object) -> None:
    result = wh.run(RuleCheckOperator, **arguments(wh), **more)
    assert result["errors"] == result["rows_failed"] == BAD_ROWS


def reset(wh: Warehouse) -> None:
    """An unchecked table, and a store that has seen it but holds no errors."""
    wh.sql(
        "DROP TABLE IF EXISTS {data}.feed",
        "CREATE TABLE {data}.feed AS TABLE {data}.fresh",
        "ALTER TABLE {data}.feed ADD PRIMARY KEY (id)",
        "VACUUM ANALYZE {data}.feed",
        "TRUNCATE {store}.dq_errors_{data}_feed",
        "CHECKPOINT",
    )


def planning_seconds(wh: Warehouse) -> float:
    """A whole run, less the time that it spends waiting for the server."""
    waited = 0.0

    def timed(engine: Engine, sql: str) -> object:
        nonlocal waited
        started = time.perf_counter()
        reply = type(engine)._send(engine, sql)
        waited += time.perf_counter() - started
        return reply

    with wh.engine() as engine:
        engine._send = partial(timed, engine)
        started = time.perf_counter()
        job.check_rules(Store(engine, wh.store), Run(), RuleCheck.parse(arguments(wh)))
        return time.perf_counter() - started - waited


def main() -> None:
    with warehouse("postgres") as wh:
        build(wh)
        for title, more in {
            "The operator, errors and statuses written": {},
            "The same, with holds": {"hold_by": ["customer"], "order_by": ["id"]},
            "With passed_status=1, which rewrites every row": {"passed_status": 1},
        }.items():
            contenders = {"One bare counting scan": partial(bare_scan, wh), title: partial(check, wh, **more)}
            race(contenders, reset=partial(reset, wh))
        print(f"Planning: {min(planning_seconds(wh) for _ in range(3)):.2f} s")
