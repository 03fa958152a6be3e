"""The page of extreme dates."""

from datetime import date, timedelta

import pytest

from airflow_dq_provider.operators import ScanDatesOperator
from tests.dates import steps
from tests.report.in_dag import DAG_ID, in_run, run_address, run_page

NULLS = "Turn them into NULL"
on_duckdb = pytest.mark.engines("duckdb")


def test_the_copied_expression_changes_as_many_rows_as_the_page_says(wh, admin):
    rows = [("9999-01-01", "99990101")] * 2 + [("9999-12-31", "99991231")] * 3
    rows += [("2024-01-01", "00000000"), ("2000-01-01", "20000101"), (None, None)]
    table = wh.create("t", "d date, sap_dt text", rows)
    (chunk,) = steps.plan(wh, name_patterns="*_dt", accepted=["9999-12-31", "2000-01-01", "00000000"])
    wh.run(ScanDatesOperator, in_run("night"), chunk=chunk)

    page = admin.open(run_page("night")).follow("Date scan")
    assert page.facts == {"date columns": "2", "scanned": "2", "could not be read": "0", "with extreme values": "2"}
    assert page.rows("Values found", "value", "rows") == [("9999-01-01", "2")] * 2
    assert page.links("Values found")[DAG_ID] == page.links()[f"Airflow run {DAG_ID}: night"] == run_address("night")
    assert page.rows(NULLS, "rows it changes", "extreme", "accepted") == [("6", "2", "4"), ("7", "2", "5")]
    for row, button in zip(page.rows(NULLS), page.section(NULLS).select("button.copy"), strict=True):
        copied = button.find_previous_sibling().text
        changed = wh.sql(f"SELECT COUNT(*) FROM {table} WHERE {row['column']} IS NOT NULL AND ({copied}) IS NULL")
        assert changed == [(int(row["rows it changes"]),)]


@pytest.mark.engines("duckdb", "postgres")
def test_coverage_counts_what_could_not_be_read(wh, admin, visitor):
    steps.create_tables(wh, "t")
    wh.create("raw", "word text", [("1",)])
    wh.sql("CREATE VIEW {data}.v AS SELECT DATE '9999-01-01' + CAST(word AS INT) AS d FROM {data}.raw")
    steps.scan(wh)
    assert admin.open("dates").rows("Coverage", "coverage") == [("100%",)]

    wh.insert("raw", [("secret",)])
    wh.sql("CREATE VIEW {data}.w AS SELECT CAST(word AS INT) AS a_dt, CAST(word AS INT) AS b_dt FROM {data}.raw")
    steps.scan(wh, refresh_days=0, name_patterns="*_dt")
    page = admin.open("dates")
    assert page.rows("Coverage", "date columns", "scanned", "could not be read", "coverage") == [
        ("4", "1", "3", "25.0%")
    ]
    assert ["secret" in row["reason"] for row in page.rows("Could not be read")] == [True, True]
    assert "2 tables could not be read" in admin.open("overview").text
    limited = visitor("viewer").open("dates")
    assert [value for value in ("secret", "9999-01-0") if value in limited.html] == []


@on_duckdb
def test_a_view_whose_types_are_unknown_is_not_covered(wh, admin):
    steps.create_tables(wh, "t")
    wh.create("broken", "n int")
    steps.scan(wh)
    # As discovery stores a Teradata view that HELP COLUMN fails on.
    wh.sql("UPDATE {store}.dq_catalog_column_log SET data_type = NULL WHERE table_name = 'broken'")
    page = admin.open("dates")
    assert page.rows("Coverage", "coverage") == [("50.0%",)]
    assert "did not tell the types" in page.rows("Could not be read")[0]["reason"]


@on_duckdb
def test_values_are_paged_and_what_the_bank_leaves_out_is_stated(wh, admin):
    assert "dq_extreme_dates" in admin.open("dates").text
    wh.create("t", "d date", [(date(9000, 1, 1) + timedelta(days),) for days in range(1200)] + [(date.max,)] * 5)
    steps.scan(wh, table_filters={"t": "d IS NOT NULL"})
    page = admin.open("dates")
    assert "Rows 1 to 50 of 1,000." in page.text
    assert "leaves out 200 values in 200 rows" in page.text
    assert page.follow("Next").rows("Values found")[0]["value"] == "9000-02-20"
    assert page.rows(NULLS, "table", "rows it changes") == [(f"{wh.data}.t Counted only where d IS NOT NULL", "1,205")]

    wh.sql("UPDATE {store}.dq_date_scan_log SET nulled_rows = NULL")  # as the migration leaves an earlier scan
    assert admin.open("dates").rows(NULLS, "rows it changes", "accepted") == [("at least 1,200", "not counted")]
