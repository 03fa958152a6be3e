"""The date scan against one query per column, and discovery and planning on a large catalog."""

import json
import time
from functools import partial
from unittest.mock import patch

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.store.base import now
from benchmarks.harness import race, warehouse
from tests.support.warehouse import Warehouse

ROWS, DATE_COLUMNS = 300_000, 14
TABLES, SCHEMAS = 10_000, 10
#: Of each table in the large catalog: 20 columns, 4 of them dated.
COLUMNS = ", ".join(f"c{n} {type_}" for n, type_ in enumerate(["DATE", "INTEGER", "VARCHAR(40)", "BIGINT", "REAL"] * 4))


def build_wide_table(wh: Warehouse) -> None:
    """One value in 1,000 is extreme. The first column is an end date, and half its rows hold the accepted open end."""
    stand_in = "(ARRAY['9999-01-01', '9000-12-31', '0001-01-01']::DATE[])[1 + n % 3]"
    dates = ", ".join(
        f"CASE WHEN n % 1000 = {i} THEN {stand_in} WHEN {i} = 0 AND n % 2 = 0 THEN DATE '9999-12-31' "
        f"ELSE DATE '2000-01-01' + n * {i + 1} % 9000 END AS d{i}"
        for i in range(DATE_COLUMNS)
    )
    wh.sql(
        f"CREATE TABLE {{data}}.wide AS SELECT n, md5(n::TEXT) AS name, {dates} FROM generate_series(1, {ROWS}) n",
        "VACUUM ANALYZE {data}.wide",
    )


def one_pass() -> None:
    from airflow_dq_provider.operators import DiscoverCatalogOperator, PlanDateScanOperator, ScanDatesOperator

    print(f"PostgreSQL, {ROWS:,} rows, {DATE_COLUMNS} date columns")
    with warehouse("postgres") as wh:
        build_wide_table(wh)
        catalog, last_year = wh.run(DiscoverCatalogOperator, schemas=[wh.data]), now().year + 150
        chunks: list[str] = []
        found: dict[str, set[tuple[object, ...]]] = {}

        def per_column(too_late: str) -> None:
            query = (
                "SELECT '{0}', {0}::TEXT, count(*) FROM {1}.wide "
                f"WHERE ({too_late} OR {{0}} < '1901-01-01') AND {{0}} <> '9999-12-31' GROUP BY {{0}}"
            )
            with wh.engine() as engine:
                replies = [engine.execute(query.format(f"d{i}", wh.data)) for i in range(DATE_COLUMNS)]
            found[too_late] = {row for reply in replies for row in reply.rows}

        race(
            {
                "One query per column, testing the year": partial(
                    per_column, f"EXTRACT(YEAR FROM {{0}}) > {last_year}"
                ),
                "One query per column, tuned to compare dates": partial(per_column, f"{{0}} > '{last_year}-12-31'"),
                "ScanDatesOperator, its results saved": lambda: wh.run(ScanDatesOperator, chunk=chunks.pop()),
            },
            reset=lambda: chunks.extend(wh.run(PlanDateScanOperator, catalog=catalog, refresh_days=0)),
        )
        banked = set(wh.sql("SELECT column_name, date_value, presence_count FROM {store}.dq_extreme_dates"))
        assert len(banked) == 3 * DATE_COLUMNS
        assert list(found.values()) == [banked, banked]


def discover_and_plan(wh: Warehouse, schemas: list[str], tables: int, title: str) -> float:
    from airflow_dq_provider.operators import DiscoverCatalogOperator, PlanDateScanOperator

    reads, wait_for = 0, Engine._wait_for

    def counted(engine: Engine, sql: str) -> object:
        nonlocal reads
        reads += sql.lstrip().startswith("SELECT")
        return wait_for(engine, sql)

    started = time.perf_counter()
    with patch.object(Engine, "_wait_for", counted):
        catalog = wh.run(DiscoverCatalogOperator, schemas=schemas)
        chunks = wh.run(PlanDateScanOperator, catalog=catalog, chunks=5000)
    seconds = time.perf_counter() - started
    xcom = max(len(json.dumps(result)) for result in (catalog, chunks))
    assert (catalog["tables"], catalog["columns"], len(chunks)) == (tables, 20 * tables, min(tables, 1024))
    print(
        f"{title:<60}{seconds:8.2f} s, {reads} SELECTs, {len(chunks):,} chunks, XCom {xcom / 1000:.1f} KB", flush=True
    )
    return seconds


def large_catalog(engine: str, tables: int) -> float:
    with warehouse(engine) as wh:
        schemas = [f"area{n}" for n in range(SCHEMAS)]
        creates = [f"CREATE TABLE {schemas[n % SCHEMAS]}.t{n} ({COLUMNS})" for n in range(tables)]
        wh.sql(
            *(f"CREATE SCHEMA {schema}" for schema in schemas),
            *(f"BEGIN; {'; '.join(creates[start : start + 500])}; COMMIT" for start in range(0, tables, 500)),
            "ANALYZE" if engine == "duckdb" else "ANALYZE pg_class, pg_attribute, pg_type",
        )
        seconds = discover_and_plan(wh, schemas, tables, f"{engine}, {tables:,} tables, into a new store")
        discover_and_plan(wh, schemas, tables, f"{engine}, {tables:,} tables, again")
        return seconds


def main() -> None:
    one_pass()
    print(f"Discovering and planning {SCHEMAS} schemas, with 20 columns a table")
    for engine in ("postgres", "duckdb"):
        small, large = (large_catalog(engine, tables) for tables in (TABLES // 10, TABLES))
        print(f"{engine}: ten times the tables took {large / small:.1f} times as long")
