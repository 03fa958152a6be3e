"""The report as one HTML file."""

import re

from airflow_dq_provider.operators import ReportOperator
from airflow_dq_provider.store.base import Store
from tests.report.filled import SCRIPT, VALUES, fill
from tests.support.command import dq_on


def words(path):
    return " ".join(re.sub(r"<style>.*?</style>|<[^>]*>", " ", path.read_text(), flags=re.DOTALL).split())


def test_the_report_has_every_jobs_results_and_stands_alone(wh, tmp_path):
    fill(wh)
    path = tmp_path / "new folder" / "report.html"
    assert wh.run(ReportOperator, path=path)["pages"] == 7
    html, text = path.read_text(), words(path)
    assert "2 open errors, with 1 row held behind" in text
    assert "lowest 0.0%" in text
    assert f"{wh.data}.orders 100%" in text  # the last window's rate, although the first window ran last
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
