"""The four operators, run one after the other on a test's own schema."""

from airflow_dq_provider.operators import (
    DiscoverCatalogOperator,
    PlanDateScanOperator,
    ScanDatesOperator,
    SummarizeDateScanOperator,
)


def discover(wh, context=None, **arguments):
    return wh.run(DiscoverCatalogOperator, context, **{"schemas": [wh.data], **arguments})


def plan(wh, **arguments):
    return wh.run(PlanDateScanOperator, **{"catalog": discover(wh), "chunks": 1, **arguments})


def scan_chunks(wh, **planning):
    return [wh.run(ScanDatesOperator, chunk=chunk) for chunk in plan(wh, **planning)]


def scan(wh, **planning):
    return wh.run(SummarizeDateScanOperator, scans=scan_chunks(wh, **planning))


def bank(wh):
    """The count of each table, column and value. No value may be there twice."""
    rows = wh.sql("SELECT table_name, column_name, date_value, presence_count FROM {store}.dq_extreme_dates")
    counts = {row[:3]: row[3] for row in rows}
    assert len(counts) == len(rows)
    return counts


def values(wh, column="d"):
    return {value: count for (_, name, value), count in bank(wh).items() if name == column}


def null_expressions(wh):
    return dict(wh.sql("SELECT column_name, null_expression FROM {store}.dq_date_columns"))


def create_tables(wh, *names):
    """Each has one extreme date."""
    for name in names:
        wh.create(name, "d date", [("9999-01-01",)])


def banked_tables(wh):
    return sorted(table for table, _, _ in bank(wh))
