"""A large catalog goes into the store in bulk, which DuckDB spells in another way than a few rows."""

from datetime import date
from decimal import Decimal

import pytest


@pytest.mark.engines("duckdb")
def test_many_rows_arrive_as_a_few_do(wh):
    columns = "i int, f float, n decimal, t text, b bool, d date, ts timestamp, tz timestamptz"
    rows = [
        (
            2**63 - 1,
            0.1 + 0.2,
            Decimal("1.2345"),
            'it\'s "[\\n]"\n😀 ',
            True,
            date.min,
            "0001-01-01",
            "9999-12-31 23:59Z",
        ),
        (
            -1,
            float("nan"),
            Decimal("1E+3"),
            "null",
            False,
            date.max,
            "2024-01-01 10:00:00.25",
            "2024-01-01 10:00+09:00",
        ),
        (0, float("-inf"), 7, "", None, None, None, None),
    ]
    wh.create("few", columns, rows)
    wh.create("many", columns, rows * 400)
    assert wh.sql("SELECT COUNT(*) FROM {data}.many") == [(1200,)]
    assert wh.sql("SELECT * FROM {data}.many EXCEPT SELECT * FROM {data}.few") == []
