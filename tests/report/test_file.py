"""The report as one HTML file."""

import re

import pytest

from airflow_dq_provider.operators import ReportOperator
from airflow_dq_provider.store.base import Store
from tests.report.filled import SCRIPT, VALUES, fill
from tests.rules.orders import Orders
from tests.support.command import dq_on


def words(path):
    return " ".join(re.sub(r"<style>.*?</style>|<[^>]*>", " ", path.read_text(), flags=re.DOTALL).split())


def test_the_report_has_every_jobs_results_and_stands_alone(wh, tmp_path):
    fill(wh)
    path = tmp_path / "new folder" / "report.html"
    assert wh.run(ReportOperator, path=path)["pages"] == 10
    html, text = path.read_text(), words(path)
    assert "2 open errors, with 1 row held behind" in text
    assert f"{wh.data}.orders rows stopped 2 0 1 0 lowest 0.0% from (UTC) rows without an error 2024-01-02 100%" in text
    assert re.search(
        rf"Written at 20\d\d-\d\d-\d\d \d\d:\d\d UTC from the store {wh.store} on the connection warehouse", text
    )
    for expected in ("9999-01-01 4", "row count 2 6", "trim"):
        assert expected in text
    assert all(value in text for value in VALUES)
    assert SCRIPT not in html
    assert not re.search(r"(src|href|action)=\"(?!#)|url\(|@import", html)
    assert {*re.findall(r'href="#([^"]*)"', html)} == {*re.findall(r'<main id="([^"]*)"', html)}

    dq_on(wh, "report", "--output", path, "--no-show-values")
    assert "2 open errors" in words(path)
    assert [value for value in VALUES if value in path.read_text()] == []


def test_an_empty_store_says_what_to_do(wh, tmp_path):
    with wh.engine() as engine:
        Store(engine, wh.store).ensure()
    wh.run(ReportOperator, path=tmp_path / "report.html")
    assert "Add a RuleCheckOperator" in words(tmp_path / "report.html")


@pytest.mark.engines("duckdb")
def test_a_mistyped_store_is_refused(wh, tmp_path):
    assert "There is no store" in dq_on(wh, "report", "--output", tmp_path / "report.html", exit_code=2).output
    assert not (tmp_path / "report.html").exists()


@pytest.mark.engines("duckdb")
def test_without_values_no_limit_or_list_shows_in_a_rules_text(wh, tmp_path):
    rules = [
        {"id": "listed", "column": "customer", "check": "in_list", "values": ["secret"]},
        {"id": "limited", "column": "amount", "check": "range", "max": -4711},
        {"id": "own", "violated_when": "amount > -4711 OR customer = 'secret'"},
        {"id": "narrow", "column": "id", "check": "is_null", "where": "customer <> 'secret'"},
        {"id": "total", "check": "metric", "sql": "SUM(amount)", "min": 4711, "severity": "warn"},
    ]
    Orders(wh, (1, "a", 1, 5)).check(rules=rules)
    path = tmp_path / "report.html"
    for flag, shown in (("--show-values", ["secret", "4711", "4,711"]), ("--no-show-values", [])):
        dq_on(wh, "report", "--output", path, flag)
        assert [
            value
            for value in ("secret", "4711", "4,711")
            if value in words(path).replace(wh.data, "").replace(wh.store, "")
        ] == shown
    assert "violated when amount &gt; …" in words(path)
