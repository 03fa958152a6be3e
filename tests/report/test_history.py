"""The pages of history loads."""

import pytest

from tests.history.tables import Tables
from tests.report.in_dag import DAG_ID, in_run, run_address, run_page


def test_a_run_leads_to_its_targets_loads_and_back(wh, admin):
    tables, target = Tables(wh), f"{wh.data}.t"
    source = tables.current("a", (1, "x"))
    tables.extend(source, as_of=1, context=in_run("first"))
    wh.insert("a", [(2, "y"), (3, "z")])
    tables.extend(source, as_of=2, context=in_run("second"))

    listing = admin.open("history")
    columns = ("as of (UTC)", "rows written", "target rows")
    assert listing.rows("Latest loads", "target", *columns) == [(target, "2024-01-02 00:00", "2", "3")]
    assert listing.links("Latest loads")[DAG_ID] == run_address("second")
    page = admin.open(run_page("first")).follow(target)
    assert page.facts == {"target rows": "3", "rows written": "2"}
    assert page.rows("Loads", "load", *columns) == [
        ("2", "2024-01-02 00:00", "2", "3"),
        ("1", "2024-01-01 00:00", "1", "1"),
    ]
    assert page.points("Trends")[:2] == [("2024-01-02", "3"), ("2024-01-01", "1")]
    assert page.links()[f"Airflow run {DAG_ID}: second"] == run_address("second")


@pytest.mark.engines("duckdb")
def test_a_failed_merge_leads_until_one_succeeds_and_its_reason_can_hold_a_value(wh, admin, visitor):
    assert "dq_history_merge" in admin.open("history").text
    admin.open("loads?schema=a&table=b", status=404)
    tables, target = Tables(wh), f"{wh.data}.t"
    source = tables.current("a", (987654321, "x"), (987654321, "y"))
    assert "987654321" in tables.refusal(source)

    listing = admin.open("history")
    assert "987654321" in listing.rows("Last merge failed")[0]["reason"]
    assert "failed" in listing.follow(target).notices
    limited = visitor("viewer").open("history")
    assert "987654321" not in limited.html + limited.follow(target).html

    wh.sql("DELETE FROM {data}.a WHERE a = 'y'")
    tables.merge(source)
    listing = admin.open("history")
    assert listing.facts == {"loaded targets": "1", "whose last merge failed": "0"}
    page = listing.follow(target)
    assert (page.notices, len(page.rows("Failed merges"))) == ("", 1)
    assert "Nothing matches" in admin.open("history?search=other").text
    wh.sql(f"DROP TABLE {target}")
    assert "Left out: 1 table" in admin.open("history").text
