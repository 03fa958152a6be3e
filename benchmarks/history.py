"""History merges: two period tables of 1,000,000 rows against a hand-written query, and how the cost grows."""

import os
from functools import partial

from benchmarks.harness import race, warehouse
from tests.support.warehouse import Warehouse

ROWS = int(os.environ.get("DQ_BENCH_ROWS", 1_000_000))
VERSIONS = 10
PERIOD, SYSTEM_PERIOD = {"period": ["rsd", "red"]}, {"system_period": ["vsd", "ved"]}

# Correct for this one case: gaps stay, NULL equals NULL, and A, B, A stays three periods. It checks nothing.
HAND_WRITTEN = """
CREATE TABLE {data}.by_hand AS
WITH cuts AS (
    SELECT id, rsd AS day FROM {data}.a UNION SELECT id, red + 1 FROM {data}.a WHERE red < DATE '3000-12-31'
    UNION SELECT id, rsd FROM {data}.b UNION SELECT id, red + 1 FROM {data}.b WHERE red < DATE '3000-12-31'
), pieces AS (
    SELECT id, day AS rsd, COALESCE(LEAD(day) OVER (PARTITION BY id ORDER BY day) - 1, DATE '9999-12-31') AS red
    FROM cuts
), joined AS (
    SELECT p.id, p.rsd, p.red, a.a_name, a.a_size, b.b_name, b.b_size
    FROM pieces p
    LEFT JOIN {data}.a a ON a.id = p.id AND p.rsd BETWEEN a.rsd AND a.red
    LEFT JOIN {data}.b b ON b.id = p.id AND p.rsd BETWEEN b.rsd AND b.red
    WHERE a.id IS NOT NULL OR b.id IS NOT NULL
), marked AS (
    SELECT *, CASE WHEN LAG(red) OVER w = rsd - 1
        AND LAG(a_name) OVER w IS NOT DISTINCT FROM a_name AND LAG(a_size) OVER w IS NOT DISTINCT FROM a_size
        AND LAG(b_name) OVER w IS NOT DISTINCT FROM b_name AND LAG(b_size) OVER w IS NOT DISTINCT FROM b_size
        THEN 0 ELSE 1 END AS starts
    FROM joined WINDOW w AS (PARTITION BY id ORDER BY rsd)
), numbered AS (
    SELECT *, SUM(starts) OVER (PARTITION BY id ORDER BY rsd ROWS UNBOUNDED PRECEDING) AS run FROM marked
)
SELECT id, MIN(rsd) AS rsd, MAX(red) AS red, a_name, a_size, b_name, b_size
FROM numbered GROUP BY id, run, a_name, a_size, b_name, b_size"""


def build(wh: Warehouse, suffix: str, keys: int, versions: int, beliefs: bool = False) -> list[dict[str, object]]:
    """Two tables whose changes fall on different days, with some gaps, NULLs and equal neighbours."""
    # Each version becomes known on its first day, so a key has as many beliefs as versions.
    believed = ", CAST(rsd AS TIMESTAMP) AS vsd, CAST(NULL AS TIMESTAMP) AS ved" if beliefs else ""
    for name, days, salt in (("a", 30, 7), ("b", 23, 11)):
        wh.sql(
            f"""CREATE TABLE {{data}}.{name}{suffix} AS
            SELECT id, rsd, CASE WHEN v = {versions - 1} THEN DATE '9999-12-31'
                                 ELSE rsd + {days - 1} - CAST((id + v) % 17 = 0 AS INTEGER) END AS red,
                   'name ' || (id + v * v) % {salt} AS {name}_name, NULLIF((id + v * v) % {salt}, 3) AS {name}_size
                   {believed}
            FROM (SELECT id, v, DATE '2000-01-01' + CAST(v * {days} + id % {salt} AS INTEGER) AS rsd
                  FROM generate_series(0, {versions - 1}) AS versions(v), generate_series(1, {keys}) AS k(id)) AS x""",
            f"{'VACUUM ' if wh.name == 'postgres' else ''}ANALYZE {{data}}.{name}{suffix}",
        )
    return [{"table": f"{wh.data}.{name}{suffix}", **PERIOD, **(SYSTEM_PERIOD if beliefs else {})} for name in "ab"]


def reopen(wh: Warehouse, sources: list[dict[str, object]]) -> None:
    """As a nightly load writes it: each version is first believed to last for ever, and ended when the next arrives."""
    for table in (source["table"] for source in sources):
        name, ends = str(table).split(".")[-1][0], "CAST(red + 1 AS TIMESTAMP)"
        wh.sql(
            f"""INSERT INTO {table} SELECT id, rsd, DATE '9999-12-31', {name}_name, {name}_size, vsd,
                {ends} - INTERVAL '1' SECOND FROM {table} WHERE red < DATE '9999-12-31'""",
            f"UPDATE {table} SET vsd = {ends} WHERE red < DATE '9999-12-31'",
            f"ANALYZE {table}",
        )


def merge(wh: Warehouse, sources: list[dict[str, object]], target: str) -> None:
    from airflow_dq_provider.operators import HistoryMergeOperator

    periods = {name: sources[0][name] for name in (*PERIOD, *SYSTEM_PERIOD) if name in sources[0]}
    wh.run(HistoryMergeOperator, key=["id"], sources=sources, target={"table": f"{wh.data}.{target}", **periods})


def drop(wh: Warehouse, *tables: str) -> None:
    wh.sql(*(f"DROP TABLE IF EXISTS {{data}}.{table}" for table in tables), "CHECKPOINT")


def against_a_hand_written_query(wh: Warehouse) -> None:
    sources = build(wh, "", ROWS // VERSIONS, VERSIONS)
    settings = ["SET jit = off"] if wh.name == "postgres" else []
    contenders = {
        f"A hand-written query, 2 x {ROWS:,} rows": partial(wh.sql, *settings, HAND_WRITTEN),
        "The merge, with its checks": partial(merge, wh, sources, "merged"),
    }
    race(contenders, reset=partial(drop, wh, "by_hand", "merged"), rounds=3)
    for first, second in (("by_hand", "merged"), ("merged", "by_hand")):
        assert not wh.sql(f"SELECT * FROM {{data}}.{first} EXCEPT ALL SELECT * FROM {{data}}.{second} LIMIT 1")


def growth(wh: Warehouse, kind: str, keys: int, versions: int) -> None:
    contenders, targets = {}, []
    for number, shape in enumerate([(keys, versions), (10 * keys, versions), (keys, 10 * versions)]):
        suffix = f"_{kind.split()[-1].lower()}{versions}_{number}"
        sources = build(wh, suffix, *shape, beliefs=kind != "SCD2")
        if kind.endswith("reopened"):
            reopen(wh, sources)
        contenders[f"{kind}: {shape[0]:,} keys x {shape[1]} versions"] = partial(merge, wh, sources, f"t{suffix}")
        targets.append(f"t{suffix}")
    race(contenders, reset=partial(drop, wh, *targets), rounds=3)
    written = [wh.sql(f"SELECT COUNT(*) FROM {{data}}.{target}")[0][0] for target in targets]
    print("Rows written:", ", ".join(f"{rows:,} ({rows / written[0]:.1f} x)" for rows in written))


def main() -> None:
    for engine in ("duckdb", "postgres"):
        print(f"-- {engine}")
        with warehouse(engine) as wh:
            merge(wh, build(wh, "_warm", 1, 2), "warm")  # imports Airflow and creates the store
            against_a_hand_written_query(wh)
            growth(wh, "SCD2", keys=ROWS // VERSIONS // 10, versions=VERSIONS)
            growth(wh, "Bitemporal", keys=ROWS // 2500, versions=5)
            growth(wh, "Bitemporal, reopened", keys=ROWS // 2500, versions=5)
            growth(wh, "Bitemporal, reopened", keys=ROWS // 25_000, versions=50)
