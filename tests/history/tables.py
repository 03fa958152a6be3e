"""Small histories of one attribute. A bare number is a day in January 2024, and ends are exclusive."""

from datetime import date, datetime

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from airflow_dq_provider.operators import HistoryMergeOperator
from airflow_dq_provider.sql.names import SchemaName, TableName

HALF_OPEN = {"period": ["rsd", "red"], "end_inclusive": False, "open_end": None}
SYSTEM = {"system_period": ["vsd", "ved"]}

#: For tests of what happens in Python, which one engine shows as well as five.
on_one_engine = pytest.mark.engines("duckdb")


def day(number):
    return number and date(2024, 1, number)


def at(number):
    return number and datetime(2024, 1, number)


class Tables:
    """Sources are named after their attribute, and the target is `t`."""

    def __init__(self, wh):
        self.wh = wh

    def current(self, name, *rows, **options):
        return {"table": self.wh.create(name, f"id int, {name} text", rows), **options}

    def snapshots(self, name, *rows, **options):
        rows = [(key, day(loaded), value) for key, loaded, value in rows]
        return {"table": self.wh.create(name, f"id int, cdd date, {name} text", rows), "snapshot": "cdd", **options}

    def periods(self, name, *rows):
        rows = [(key, day(start), day(end), value) for key, start, end, value in rows]
        return {"table": self.wh.create(name, f"id int, rsd date, red date, {name} text", rows), **HALF_OPEN}

    def target(self, **options):
        return {"table": f"{self.wh.data}.t", **HALF_OPEN, **options}

    def merge(self, *sources, as_of=20, context=None, **arguments):
        as_of = day(as_of) if isinstance(as_of, int) else as_of
        arguments = {"key": ["id"], "sources": sources, "target": self.target(), "as_of": as_of, **arguments}
        return self.wh.run(HistoryMergeOperator, context, **arguments)["rows_written"]

    def extend(self, *sources, **arguments):
        return self.merge(*sources, mode="extend", **arguments)

    def refusal(self, *sources, **arguments):
        with pytest.raises(AirflowFailException) as refused:
            self.merge(*sources, **arguments)
        return str(refused.value)

    def raw(self, table="t"):
        rows = self.wh.sql(f"SELECT * FROM {{data}}.{table}")
        return sorted(rows, key=lambda row: [(cell is None, cell) for cell in row])

    def rows(self, table="t"):
        return [tuple(cell.day if isinstance(cell, date) else cell for cell in row) for row in self.raw(table)]

    def target_columns(self):
        """None if there is no target."""
        with self.wh.engine() as engine:
            found = engine.catalog.existing(TableName(SchemaName(self.wh.data), "t"))
        return found and [column.name for column in found.columns]
