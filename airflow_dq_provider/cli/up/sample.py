"""The sample warehouse: the demo's tables, and a month of orders that ends today."""

import sys
from contextlib import redirect_stdout
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import sqlalchemy as sa

from airflow_dq_provider.cli.demo import CHAPTERS
from airflow_dq_provider.cli.demo.stage import Warehouse
from airflow_dq_provider.engines import connect
from airflow_dq_provider.engines.base import Engine, Options
from airflow_dq_provider.engines.duckdb import DuckDBEngine

# One order every 20 minutes. The faults come in spells, so that the trends have something to show.
_ORDERS = """
INSERT INTO sales.orders (order_id, customer, ordered_at, amount, country, email)
SELECT 1000 + n, 'customer ' || (n * 7919 % 400), current_date - INTERVAL 30 DAY + INTERVAL (20 * n) MINUTE,
       CASE WHEN n % 331 = 0 OR (n BETWEEN 1750 AND 1900 AND n % 23 = 0) THEN -1 ELSE 1 END * (5 + n * 37 % 400),
       CASE WHEN n % 457 = 9 THEN 'UK' WHEN n % 97 = 5 THEN ' DE' ELSE ['DE', 'FR', 'NO', 'GB'][n % 4 + 1] END,
       'buyer' || (n * 7919 % 400) || CASE WHEN n % 199 = 3 THEN '.' ELSE '@' END || 'example.org'
FROM range(31 * 72) AS numbers (n);
CREATE TABLE sales.customers AS SELECT customer, min(email) AS email FROM sales.orders GROUP BY customer;
CREATE TABLE sales.published AS SELECT * EXCLUDE (status) FROM sales.orders LIMIT 0"""


def install_sample(path: Path, copy: bool) -> None:
    """Build it in a DuckDB file, and with `copy` add its tables to the connection dq_demo. Overwrites nothing."""
    if not path.exists():
        draft = Warehouse(path.with_suffix(".draft"))
        draft.warehouse.unlink(missing_ok=True)
        for chapter in CHAPTERS:
            import_module(f"airflow_dq_provider.cli.demo.{chapter}").build(draft)
        draft.sql(_ORDERS)
        draft.warehouse.rename(path)
    if copy:
        with (
            redirect_stdout(sys.stderr),
            DuckDBEngine.from_file(str(path), Options()) as source,
            connect("dq_demo", Options()) as target,
        ):
            _copy(source, target)


def _copy(source: Engine, target: Engine) -> None:
    dialect = target.dialect
    for schema in source.catalog.schemas():
        tables = source.catalog.tables(schema)
        if tables and not target.catalog.schema_or_new(schema.name)[1]:
            plan = target.plan(None)
            plan.dml("Create the schema", dialect.create_schema(schema))
            for table in tables:
                relation = source.catalog.relation(f"{schema}.{table.name}")
                columns = {column.name: replace(column.type, native=None) for column in relation.columns}
                plan.dml("Create the table", dialect.create_table(relation.name, columns))
                for statement in dialect.insert_rows(relation.sql, source.execute(sa.select(relation.sql)).rows):
                    plan.dml("Fill it", statement)
            target.run(plan)
