"""`dq dates`"""

import pytest

from tests.dates.steps import create_tables
from tests.support.command import dq_json, dq_on

pytestmark = pytest.mark.engines("duckdb", "postgres")


def test_scan_list_and_nulls(wh):
    rows = [(1, "9999-01-01", "[red]\x1b"), (2, "9999-12-31", "20240101"), (3, "2024-01-01", "")]
    table = wh.create("t", "id int, d date, sap_dt text", rows)
    scan = ["dates", "scan", "--schema", wh.data, "--name-patterns", "*_dt"]
    assert "dq dates scan" in dq_on(wh, "dates", "list", exit_code=2).stderr
    assert "9999-01-01" in dq_on(wh, *scan, "--fail-on-new", exit_code=1).stdout
    assert dq_json(wh, *scan, "--fail-on-new")["columns_scanned"] == 0

    listed = dq_on(wh, "dates", "list").stdout
    assert r"[red]\x1b" in listed
    assert "''" in listed
    first = dq_json(wh, "dates", "list", "--table", table)[0]
    assert list(first) == [
        "schema_name",
        "table_name",
        "column_name",
        "date_value",
        "presence_count",
        "last_checked_at",
    ]
    assert list(first.values())[:5] == [wh.data, "t", "d", "9999-01-01", 1]

    select_list = dq_on(wh, "dates", "nulls", "--table", table).stdout
    cleaned = f"(SELECT id, {select_list} FROM {table}) AS cleaned"
    assert wh.sql(f"SELECT id FROM {cleaned} WHERE d IS NOT NULL OR sap_dt IS NOT NULL ORDER BY id") == [(2,), (3,)]

    result = dq_json(wh, *scan, "--accepted", "", "--table-filter", f"{table}=id = 2")
    assert [value["date_value"] for value in result["new_values"]] == ["9999-12-31"]


@pytest.mark.engines("duckdb")
def test_unreadable_tables_and_mistakes_are_explained(wh):
    create_tables(wh, "t")
    assert "no_such_column" in dq_on(wh, "dates", "scan", "--table-filter", "t=no_such_column = 1", exit_code=3).output
    assert "schema.table=SQL" in dq_json(wh, "dates", "scan", "--table-filter", "t", exit_code=2)["error"]
    assert "not an ISO date" in dq_json(wh, "dates", "scan", "--earliest", "soon", exit_code=2)["error"]
    assert "has been scanned" in dq_on(wh, "dates", "nulls", exit_code=2).stderr
    assert "leaves 1 of 1 due tables" in dq_on(wh, "dates", "scan", "--max-tables", 0).stderr
