"""Three days of orders with planted faults, then a correction."""

from datetime import UTC, datetime

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.demo.stage import Stage, Warehouse

_TABLE = """
CREATE SCHEMA IF NOT EXISTS sales;
CREATE TABLE sales.orders (
    order_id INTEGER PRIMARY KEY, customer VARCHAR, ordered_at TIMESTAMP,
    amount DECIMAL(9, 2), country VARCHAR, email VARCHAR, status INTEGER DEFAULT 0
)"""

_ORDERS = {
    1: """(101, 'Acme',    '2024-01-01 09:00', 120.00, 'DE', 'buy@acme.example'),
          (102, 'Borealis','2024-01-01 10:00', -35.00, 'NO', 'ap@borealis.example'),
          (103, 'Borealis','2024-01-01 15:00',  80.00, 'NO', 'ap@borealis.example'),
          (104, 'Cobalt',  '2024-01-01 16:00',  42.50, 'FR', 'cobalt.example')""",
    2: """(105, 'Acme',    '2024-01-02 08:30',  64.00, 'DE', 'buy@acme.example'),
          (106, 'Borealis','2024-01-02 11:00',  19.90, 'NO', 'ap@borealis.example'),
          (107, 'Dunlin',  '2024-01-02 13:00', 310.00, 'UK', 'pay@dunlin.example')""",
    3: """(108, 'Dunlin',  '2024-01-03 09:15',  27.00, 'GB', 'pay@dunlin.example'),
          (109, 'Cobalt',  '2024-01-03 12:00',  55.00, 'FR', 'hi@cobalt.example'),
          (110, 'Acme',    '2024-01-01 23:50',  12.00, 'DE', 'buy@acme.example')""",
}

_FOUND = """
SELECT order_id::VARCHAR, customer, dq_rule_id, dq_severity, dq_value
FROM dq.dq_errors_sales_orders JOIN sales.orders USING (order_id) WHERE dq_run_id = ? ORDER BY order_id"""
_HELD = """
SELECT order_id::VARCHAR, customer, dq_blocker_order_id::VARCHAR, dq_rule_id, dq_value
FROM dq.dq_held_sales_orders JOIN sales.orders USING (order_id) ORDER BY order_id"""
_RELEASED = """
SELECT order_id::VARCHAR, customer, ordered_at
FROM dq.dq_trail_sales_orders JOIN sales.orders ON order_id = dq_k0
WHERE dq_run_id = ? AND dq_event = 'released' ORDER BY order_id"""


def build(warehouse: Warehouse) -> None:
    warehouse.sql(_TABLE)


def play(stage: Stage) -> None:
    build(stage)
    for day, orders in _ORDERS.items():
        stage.heading(f"Rule checks: 2024-01-0{day}")
        stage.sql(f"INSERT INTO sales.orders (order_id, customer, ordered_at, amount, country, email) VALUES {orders}")
        if day == 3:
            stage.say("Order 110 belongs to the first day and arrives only now. It is checked too.")
        _run(stage, day)

    stage.heading("Rule checks: a steward corrects order 102, and the DAG runs again")
    stage.sql("UPDATE sales.orders SET amount = 35.00 WHERE order_id = 102")
    _run(stage, 4)
    stage.say("Ask why a row is still held:")
    stage.say(f"  dq explain --conn {stage.warehouse} --table sales.orders --key order_id=108")


def _run(stage: Stage, day: int) -> None:
    # A manual run covers the last whole interval before its logical date.
    result = stage.run_dag("dq_rule_check", datetime(2024, 1, day + 1, tzinfo=UTC))["check"]
    run = [result["dq_run_id"]]
    output.stdout.print(output.counts_table("Result", result))
    stage.show("Failed a rule", ["order", "customer", "rule", "severity", "value"], _FOUND, run)
    stage.show("Released", ["order", "customer", "ordered at"], _RELEASED, run)
    stage.show("Held", ["order", "customer", "behind order", "which fails", "with value"], _HELD)
