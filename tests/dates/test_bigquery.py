"""Fields of structs, and tables that require a partition filter."""

import pytest

from tests.dates.steps import bank, null_expressions, scan

pytestmark = pytest.mark.engines("bigquery")


def test_nested_fields_and_required_partition_filters(wh, watch):
    partitioned = "PARTITION BY day OPTIONS (require_partition_filter = TRUE)"
    rows = "(DATE '2024-01-01', DATE '9999-01-01'), (DATE '2024-01-02', DATE '9999-01-01')"
    for name in ("whole", "filtered"):
        wh.sql(
            f"CREATE TABLE {{data}}.{name} (day DATE, d DATE) {partitioned}",
            f"INSERT INTO {{data}}.{name} (day, d) VALUES {rows}",
        )
    wh.sql(
        "CREATE TABLE {data}.nested (s STRUCT<term STRUCT<ends TIMESTAMP>>, history ARRAY<STRUCT<ends DATE>>)",
        "INSERT INTO {data}.nested (s) VALUES (STRUCT(STRUCT(TIMESTAMP '9000-12-31 23:00:00Z' AS ends) AS term))",
    )
    sent = []
    watch(lambda engine, sql: sent.append(sql))
    scan(wh, table_filters={"filtered": "day = DATE '2024-01-02'"})
    # The emulator does not enforce the requirement, so look for the condition that meets it.
    assert any("`whole`.`day` >= DATE '0001-01-01'" in sql for sql in sent)
    assert bank(wh) == {
        ("whole", "d", "9999-01-01"): 2,
        ("filtered", "d", "9999-01-01"): 1,
        ("nested", "s.term.ends", "9000-12-31"): 1,
    }
    assert wh.sql(f"SELECT COUNT({null_expressions(wh)['s.term.ends']}) FROM {{data}}.nested") == [(0,)]
