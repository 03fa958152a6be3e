"""`dq doctor`"""

import json

import pytest

from airflow_dq_provider.engines.duckdb.dialect import DuckDBDialect
from airflow_dq_provider.regex.pattern import RE2, Flavour
from tests.support.command import dq_json, dq_on


def test_every_assumption_holds_and_no_scratch_table_is_left(wh):
    findings = json.loads(dq_on(wh, "doctor", "--json").stdout)
    assert len(findings) > 10
    with wh.engine() as engine:
        left = [table.name.lower() for table in engine.catalog.tables(engine.catalog.schema(wh.store))]
    assert [name for name in left if name.startswith("dq_work")] == []


@pytest.mark.engines("duckdb")
def test_an_assumption_that_does_not_hold_is_named(wh, monkeypatch):
    monkeypatch.setattr(DuckDBDialect, "regex", Flavour(RE2.anchors, RE2.code_point, prefix=""))
    (wrong,) = [finding for finding in dq_json(wh, "doctor", exit_code=3) if not finding["holds"]]
    assert wrong["assumption"].startswith("Regular expressions")
    assert "'^x.y$': []" in wrong["detail"]


@pytest.mark.engines("postgres")
def test_a_missing_privilege_is_named(wh, monkeypatch):
    wh.sql("CREATE ROLE {data} LOGIN PASSWORD 'visitor'")
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps({**wh.connection, "login": wh.data, "password": "visitor"}))
    assert "permission denied" in dq_on(wh, "doctor", exit_code=3).stdout
