"""A table of products is profiled, a bad load arrives, and the next profile says what changed."""

from datetime import UTC, datetime
from typing import Any

from airflow_dq_provider.cli.demo.stage import Stage, Warehouse
from airflow_dq_provider.cli.profile import print_drift, print_profile
from airflow_dq_provider.store.profiles import COLUMN_FIELDS

_PRODUCTS = """
CREATE SCHEMA IF NOT EXISTS shop;
CREATE TABLE shop.products AS
SELECT n AS product_id, ['book', 'game', 'stationery'][n % 3 + 1] AS category,
       (199 + n * n % 4800) / 100 AS price, SQRT(n) / 7 AS weight,
       CASE WHEN n % 50 <> 0 THEN DATE '2021-01-01' + n::INTEGER END AS listed_on, n % 5 <> 0 AS in_stock
FROM range(1, 1001) AS numbers (n)"""

_BAD_LOAD = """
UPDATE shop.products SET price = price * 100 WHERE product_id > 900;
UPDATE shop.products SET listed_on = NULL WHERE category = 'game';
ALTER TABLE shop.products DROP COLUMN in_stock"""


def build(warehouse: Warehouse) -> None:
    warehouse.sql(_PRODUCTS)


def play(stage: Stage) -> None:
    build(stage)
    stage.heading("Profiles: 2024-01-01")
    print_profile("shop.products", _profile(stage, 1, "dq_profiles", [*COLUMN_FIELDS], "ordinal_position"))
    stage.say("Both are DOUBLE, but price fits in a decimal and weight does not.")

    stage.heading("Profiles: 2024-01-02, after a load that brought prices in cents and lost some dates")
    stage.sql(_BAD_LOAD)
    print_drift(_profile(stage, 2, "dq_profile_drift", ["column_name", "kind", "previous_val", "current_val"], "1, 2"))
    stage.say("Turn a profile into rules:")
    stage.say(f"  dq rules suggest --conn {stage.warehouse} --table shop.products")


def _profile(stage: Stage, day: int, view: str, fields: list[str], order: str) -> list[dict[str, Any]]:
    """Run the DAG, and read what it added to a view."""
    stage.run_dag("dq_profile", datetime(2024, 1, day, 3, tzinfo=UTC))
    query = f"SELECT {', '.join(fields)} FROM dq.{view} WHERE DAY(logical_date) = ? ORDER BY {order}"
    return [dict(zip(fields, row, strict=True)) for row in stage.sql(query, [day])]
