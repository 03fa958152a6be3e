"""A small table of orders, and shorthand for checking it."""

from datetime import UTC, datetime

from airflow_dq_provider.operators import RuleCheckOperator

POSITIVE = {"id": "positive", "column": "amount", "check": "range", "min": 0}
SMALL = {"id": "small", "column": "amount", "check": "range", "max": 100}
COUNTS = ("rows_checked", "rows_failed", "rows_held", "rows_released", "errors", "warnings")


def day(number):
    return datetime(2024, 1, number, tzinfo=UTC)


def counts(result):
    return {name: result[name] for name in COUNTS if result[name]}


class Orders:
    """Rows are (id, customer, day of January 2024, amount)."""

    def __init__(self, wh, *rows):
        self.wh = wh
        self.name = wh.create("orders", "id int, customer text, booked timestamp, amount int, status int")
        self.errors_table = f"{wh.store}.dq_errors_{wh.data}_orders"
        self.arguments = {
            "table": self.name,
            "key": ["id"],
            "rules": [POSITIVE],
            "time_column": "booked",
            "status_column": "status",
            "passed_status": 1,
            "hold_by": ["customer"],
        }
        self.add(*rows)

    def add(self, *rows):
        self.wh.insert(
            "orders", [(id_, who, on and f"2024-01-{on:02} 12:00", amount, 0) for id_, who, on, amount in rows]
        )

    def set(self, id_, assignment):
        self.wh.sql(f"UPDATE {self.name} SET {assignment} WHERE id = {id_}")

    def check(self, on=None, context=None, **arguments):
        window = {"window_start": day(on), "window_end": day(on + 1)} if on else {}
        return self.wh.run(RuleCheckOperator, context, **{**self.arguments, **window, **arguments})

    def statuses(self):
        return [status for (status,) in self.wh.sql(f"SELECT status FROM {self.name} ORDER BY id, booked")]

    def errors(self, columns="id, dq_rule_id, dq_resolution"):
        return self.wh.sql(f"SELECT {columns} FROM {self.errors_table} ORDER BY id, dq_rule_id, dq_found_at")
