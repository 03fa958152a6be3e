"""The SQL of the date scan on the warehouses that cannot be started here."""

from airflow_dq_provider.errors import PermissionDenied
from airflow_dq_provider.jobs.catalog.job import discover
from airflow_dq_provider.jobs.catalog.scope import Discovery
from airflow_dq_provider.jobs.dates import bank, scan, spec
from airflow_dq_provider.jobs.dates.plan import plan_scan
from airflow_dq_provider.jobs.dates.query import findings_query
from airflow_dq_provider.jobs.dates.summary import summarize
from airflow_dq_provider.store import catalog, runs
from tests.support.snapshots import RUN, each_engine, snapshot

TABLES = {
    "sales.contracts": (
        "ends date, seen timestamp, zoned timestamptz, sap_dt text, int_dt int",
        [("9999-01-01", "2024-01-02 10:00", "0001-01-01 10:00Z", "00000000", 20240102)],
    ),
    "sales.unreadable": "ends date",
}
SETTINGS = {"chunks": 1, "name_patterns": "*_dt", "suspects": "1970-01-01", "table_filters": {"contracts": "1 = 1"}}


@each_engine
def test_scan(engine_name, monkeypatch):
    def query_unless_unreadable(engine, table, thresholds):
        if table.name.name.casefold() == "unreadable":
            raise PermissionDenied("No SELECT access.")
        return findings_query(engine, table, thresholds)

    monkeypatch.setattr(scan, "findings_query", query_unless_unreadable)
    monkeypatch.setattr("airflow_dq_provider.jobs.dates.plan.now", lambda: RUN.due_at)
    with snapshot(engine_name, "dates", TABLES, existing=(runs.RUN_LOG, runs.RUNS, *catalog.OBJECTS)) as store:
        found = discover(store, RUN, Discovery(schemas=["sales"]))
        (chunk,) = plan_scan(store, RUN, spec.Planning.parse({"catalog": found, **SETTINGS}))
        scans = [scan.scan_chunk(store, RUN, spec.Scanning.parse({"chunk": chunk}))]
        assert len(summarize(store, RUN, spec.Summarizing.parse({"scans": scans})).failures) == 1
        assert {row["date_value"] for row in bank.findings(store)} == {"9999-01-01", "0001-01-01", "00000000"}
        assert len(bank.scanned_columns(store)) == 5
