"""The stand-ins for Teradata and HANA refuse what those servers would, and a missing driver is named."""

import json
import sys

import pytest
import sqlalchemy as sa

from airflow_dq_provider import engines
from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.teradata.dialect import TeradataDialect
from airflow_dq_provider.errors import ConfigError
from tests.support.plans import has_subquery_in_case
from tests.support.snapshots import words


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT CASE WHEN CASE WHEN a THEN 1 END IN (SELECT 1) THEN 1 END", True),
        ("SELECT CASE WHEN a THEN 'SELECT' END FROM (SELECT 1 AS \"case\") WHERE EXISTS (SELECT 1)", False),
    ],
)
def test_a_subquery_inside_case_is_found(sql, expected):
    assert has_subquery_in_case(sql) is expected


def test_functions_and_types_are_found_outside_quotes():
    sql = """SELECT md5("A"), CAST(amount AS TEXT), 'NOW()' -- SOON"""
    assert words(sql, TeradataDialect()) == {"SELECT", "MD5", "CAST", "AS", "TEXT"}


@pytest.mark.engines("teradata_plan", "hana_plan")
def test_ddl_inside_a_plan_is_refused(wh):
    with wh.engine() as engine, pytest.raises(AssertionError, match="DDL in a transaction"):
        plan = engine.plan(None)
        plan.create_from_query("one", "Fill", sa.select(sa.literal(1).label("n")))
        plan.dml("Create", "CREATE TABLE t (n INT)")
        engine.run(plan)


@pytest.mark.parametrize(
    ("extra", "module"), [("teradata", "teradatasql"), ("hana", "airflow_provider_sap_hana.hooks.hana")]
)
def test_a_missing_extra_gives_the_install_command(extra, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setenv("AIRFLOW_CONN_X", json.dumps({"conn_type": extra, "host": "127.0.0.1"}))
    with pytest.raises(ConfigError, match=rf"Install airflow-dq-provider\[{extra}\]"):
        engines.connect("x", Options())
