"""`dq doctor`"""

import json
import os
import re
from dataclasses import replace

import pytest

from airflow_dq_provider.engines.base.awkward import Doubt
from airflow_dq_provider.engines.bigquery.dialect import BigQueryDialect
from airflow_dq_provider.engines.duckdb import DuckDBEngine
from airflow_dq_provider.engines.duckdb.dialect import DuckDBDialect
from airflow_dq_provider.jobs import doctor
from airflow_dq_provider.jobs.doctor.trials import TRIALS
from airflow_dq_provider.regex.pattern import RE2, Flavour
from tests.support.command import dq_json, dq_on


def schemas(wh):
    with wh.engine() as engine:
        return {schema.name.lower(): engine.catalog.table_names(schema) for schema in engine.catalog.schemas()}


def wrong(wh):
    return [finding for finding in dq_json(wh, "doctor", exit_code=3) if not finding["holds"]]


def test_every_assumption_holds_and_nothing_is_left_behind(wh, monkeypatch):
    if "BIGQUERY_EMULATOR_HOST" in os.environ:  # it has no collations
        monkeypatch.setattr(BigQueryDialect, "awkward", replace(BigQueryDialect.awkward, text_type="STRING"))
    findings = json.loads(dq_on(wh, "doctor", "--json").stdout)
    assert {finding["holds"] for finding in findings} == {True}
    assert set(TRIALS) < {finding["assumption"] for finding in findings}
    left = schemas(wh)
    assert [name for name in left[wh.store] if name.lower().startswith(("dq_work", "dq_run"))] == []
    assert wh.name == "postgres" or not any(name.startswith("dq_doctor") for name in left)  # its server is shared


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize(
    ("fault", "found_by"),
    [
        (lambda sql: sql.replace('"code" VARCHAR', '"code" VARCHAR COLLATE NOCASE'), {"A rule"}),
        (lambda sql: re.sub(r'(?s)^UPDATE \S+"feed" SET "status"=7.*', "SELECT 1", sql), {"A rule"}),
        (lambda sql: sql.replace("SUM(", "MAX("), {"A counted"}),
        (lambda sql: re.sub(r'(?s)^DELETE FROM \S+"dq_errors_.*', "SELECT 1", sql), {"Pruning removes"}),
    ],
    ids=["keys lose their case", "an update is lost", "a sum is wrong", "a delete is lost"],
)
def test_an_engine_that_misbehaves_is_caught_by_the_job_that_it_harms(wh, monkeypatch, fault, found_by):
    send = DuckDBEngine._send
    monkeypatch.setattr(
        DuckDBEngine, "_send", lambda engine, sql: send(engine, ";\n".join(map(fault, sql.split(";\n"))))
    )
    assert {" ".join(finding["assumption"].split()[:2]) for finding in wrong(wh)} >= found_by


@pytest.mark.engines("duckdb")
def test_the_report_has_none_of_the_warehouses_words(wh, monkeypatch):
    doubts = [Doubt("Lists have an end", ["SELECT * FROM payroll_of_alice"]), Doubt("Two is three", ["SELECT 2"], 3)]
    monkeypatch.setattr(DuckDBDialect, "awkward", replace(DuckDBDialect.awkward, doubts=doubts))
    monkeypatch.setattr(doctor, "TRIALS", {})
    assert [finding["detail"] for finding in wrong(wh)] == [
        "MissingObject from CatalogException.",
        "Expected [3], got [2].",
    ]
    assert "payroll_of_alice" in dq_on(wh, "doctor", exit_code=3).stdout


@pytest.mark.engines("postgres")
def test_an_account_that_cannot_create_a_schema_names_an_empty_one(wh, monkeypatch):
    wh.create("precious", "n int")
    wh.sql(
        "CREATE ROLE {data} LOGIN PASSWORD 'visitor'",
        *(f"CREATE SCHEMA {{store}}{suffix} AUTHORIZATION {{data}}" for suffix in ("", "_spare")),
        "GRANT ALL ON ALL TABLES IN SCHEMA {data} TO {data}; GRANT USAGE ON SCHEMA {data} TO {data}",
    )
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps({**wh.connection, "login": wh.data, "password": "visitor"}))
    (untried,) = [finding for finding in dq_json(wh, "doctor") if not finding["holds"]]
    assert (untried["holds"], "--scratch-schema" in untried["detail"]) == (None, True)
    assert "must be empty" in dq_on(wh, "doctor", "--scratch-schema", wh.data, exit_code=2).output
    assert all(finding["holds"] for finding in dq_json(wh, "doctor", "--scratch-schema", f"{wh.store}_spare"))
    assert wh.sql("SELECT COUNT(*) FROM pg_class WHERE relnamespace = '{store}_spare'::regnamespace") == [(0,)]


@pytest.mark.engines("duckdb")
def test_an_assumption_that_does_not_hold_is_named(wh, monkeypatch):
    monkeypatch.setattr(DuckDBDialect, "regex", Flavour(RE2.anchors, RE2.code_point, prefix=""))
    (finding,) = wrong(wh)
    assert finding["assumption"].startswith("Regular expressions")
    assert "'^x.y$': []" in finding["detail"]


@pytest.mark.engines("postgres")
def test_a_missing_privilege_is_named(wh, monkeypatch):
    wh.sql("CREATE ROLE {data} LOGIN PASSWORD 'visitor'")
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps({**wh.connection, "login": wh.data, "password": "visitor"}))
    assert "permission denied" in dq_on(wh, "doctor", exit_code=3).stdout


@pytest.mark.engines("postgres")
def test_the_report_of_a_failed_login_names_no_account_or_host(wh, monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps({**wh.connection, "login": "alice"}))
    result = dq_on(wh, "doctor", "--json", exit_code=3)
    assert [finding["holds"] for finding in json.loads(result.stdout)] == [False]
    assert ("alice" in result.stderr, re.search(r"alice|127\.0", result.stdout)) == (True, None)
