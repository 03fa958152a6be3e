"""Rule checks on PostgreSQL: 300,000 rows, 70 fields, 70 rules, 1% bad rows."""

import time
from functools import partial
from unittest.mock import patch

from airflow_dq_provider.engines.base import Engine, Session
from airflow_dq_provider.jobs.rules import job
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.operators import RuleCheckOperator
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run
from benchmarks.harness import race, warehouse
from tests.support.warehouse import Warehouse

ROWS, BAD_ROWS, FIELDS = 300_000, 3_000, 70
#: These runs are short, and so vary more than others.
ROUNDS = 9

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
HOLDS = {"hold_by": ["customer"], "order_by": ["id"]}
COUNTED = {"count_only": True, "status_column": None}
#: The README's settings. The window has all the rows.
AS_IN_README = {
    **{"time_column": "booked", "window_start": "2024-01-01", "window_end": "2024-01-02"},
    **{"hold_by": ["customer"], "passed_status": 1},
}


def build(wh: Warehouse) -> None:
    fields = ", ".join(
        f"CASE WHEN n % {100 * FIELDS} = {100 * i} THEN {bad} ELSE {good} END AS {name}"
        for i, (name, (good, bad, _, _)) in enumerate(FIELD_KINDS.items())
    )
    wh.sql(
        f"CREATE TABLE {{data}}.fresh AS SELECT n AS id, n / 7 AS customer, {fields}, "
        "TIMESTAMP '2024-01-01' + n * INTERVAL '0.25 second' AS booked, 0 AS status "
        f"FROM generate_series(1, {ROWS}) AS n",
        "CREATE TABLE {data}.feed AS TABLE {data}.fresh LIMIT 0",
    )
    wh.run(RuleCheckOperator, **arguments(wh))


def arguments(wh: Warehouse) -> dict[str, object]:
    return {"table": f"{wh.data}.feed", "key": ["id"], "status_column": "status", "rules": RULES}


def bare_scan(wh: Warehouse) -> None:
    assert wh.sql("SET jit = off", f"SELECT count(*) FROM {{data}}.feed WHERE {' OR '.join(BREAKS)}") == [(BAD_ROWS,)]


def bare_scan_and_update(wh: Warehouse) -> None:
    bare_scan(wh)
    wh.sql("UPDATE {data}.feed SET status = 1")


def check(wh: Warehouse, **more: object) -> None:
    result = wh.run(RuleCheckOperator, **{**arguments(wh), **more})
    assert result["errors"] == result["rows_failed"] == BAD_ROWS


def reset(wh: Warehouse) -> None:
    """An unchecked table, and a store that has seen it but holds no errors."""
    wh.sql(
        "DROP TABLE IF EXISTS {data}.feed",
        "CREATE TABLE {data}.feed AS TABLE {data}.fresh",
        "ALTER TABLE {data}.feed ADD PRIMARY KEY (id)",
        "VACUUM ANALYZE {data}.feed",
        "TRUNCATE {store}.dq_errors_{data}_feed",
        "TRUNCATE {store}.dq_holds_{data}_feed",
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


def many_patterns(wh: Warehouse) -> None:
    wh.sql("CREATE TABLE {data}.codes AS SELECT n AS id, 'AB' || n AS code FROM generate_series(1, 3000) AS n")

    def run(patterns: int, **more: object) -> None:
        rules = [
            {"id": f"p{i}", "column": "code", "check": "matches", "pattern": f"[A-Z]{{2}}[0-9]+(-{i})?"}
            for i in range(patterns)
        ]
        result = wh.run(RuleCheckOperator, table=f"{wh.data}.codes", key="id", rules=rules, **more)
        assert (result["rows_checked"], result["rows_failed"]) == (3000, 0)

    for title, more in {"errors written": {}, "counted": {"count_only": True}}.items():
        race({f"{n} distinct patterns on 3,000 rows, {title}": partial(run, n, **more) for n in (30, 64)})


def routine_day(wh: Warehouse) -> None:
    """The README's check of a day that fails, holds, passes and releases rows, with 1,500 older holds."""
    rules = [
        {"id": "positive", "column": "amount", "check": "range", "min": 0},
        {"id": "volume", "check": "row_count", "anomaly": True, "severity": "warn"},
    ]
    holds = "{store}.dq_holds_{data}_days"
    wh.sql("CREATE TABLE {data}.days (id INT PRIMARY KEY, customer INT, booked TIMESTAMP, amount INT, status INT)")

    def run(day: int, rows: int, customer: str, is_bad: str) -> None:
        wh.sql(
            f"INSERT INTO {{data}}.days SELECT {day}0000 + n, {customer}, TIMESTAMP '2024-01-0{day}' + n * INTERVAL "
            f"'1 second', CASE WHEN {is_bad} THEN -1 ELSE 1 END, 0 FROM generate_series(1, {rows}) AS series (n)"
        )
        window = {"window_start": f"2024-01-0{day}", "window_end": f"2024-01-0{day + 1}"}
        settings = {**arguments(wh), **AS_IN_README, **window, "table": f"{wh.data}.days", "rules": rules}
        with patch.object(Session, "_wait_for", autospec=True, side_effect=Session._wait_for) as sent:
            result = wh.run(RuleCheckOperator, **settings)
        statements = sum(call.args[1].count(";\n") + 1 for call in sent.call_args_list)
        figures = f"{sent.call_count} round trips with {statements} statements"
        print(f"{wh.name}, day {day}: {figures}; {result['rows_held']} held, {result['rows_released']} released")

    run(1, 1600, "n % 100", "n <= 100")
    wh.sql(f"ALTER TABLE {holds} ADD COLUMN is_old INT", f"UPDATE {holds} SET is_old = 1")
    wh.sql("UPDATE {data}.days SET amount = 1 WHERE customer = 0")
    run(2, 1000, "n", "n > 990")
    ((kept, written),) = wh.sql(f"SELECT count(is_old), count(*) - count(is_old) FROM {holds}")
    print(f"Of 1,500 older holds {kept:,} were left as they were, and {written} holds were written")


def main() -> None:
    with warehouse("postgres") as wh:
        build(wh)
        print(f"Planning: {min(planning_seconds(wh) for _ in range(3)):.2f} s")
        for title, more in {
            "The operator, counted only": COUNTED,
            "The operator, errors and statuses written": {},
            "The same, with holds": HOLDS,
        }.items():
            contenders = {"One bare counting scan": partial(bare_scan, wh), title: partial(check, wh, **more)}
            race(contenders, partial(reset, wh), ROUNDS)
        contenders = {
            "One bare scan and one bare UPDATE of all rows": partial(bare_scan_and_update, wh),
            "The operator with holds, a window and passed_status=1": partial(check, wh, **AS_IN_README),
        }
        race(contenders, partial(reset, wh), ROUNDS, resets_each=True)
        many_patterns(wh)
        routine_day(wh)
    with warehouse("duckdb") as wh:
        routine_day(wh)
