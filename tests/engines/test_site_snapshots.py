"""The statements that depend on what a site's catalog and lock table answer: views, synonyms, keys and first locks."""

import pytest

from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.hana import HanaEngine
from airflow_dq_provider.engines.teradata import TeradataEngine
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.rules.job import check_rules
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.sql.names import SchemaName
from airflow_dq_provider.store.base import Store, now
from tests.support.sessions import HELP_TITLES, HanaSession, Result, Server, TeradataSession
from tests.support.skips import need
from tests.support.snapshots import RUN, record

STORE = SchemaName("dq")


def lock_for_the_first_time(engine, server, table):
    tries = iter([Result([])])
    server.answers["NOWAIT"] = lambda session: next(tries, None)
    with engine.lock(table, STORE):
        assert server.locks


def ask_for_keys_and_sweep(engine, table):
    catalog = engine.catalog
    assert (catalog.primary_key(table), catalog.unique_keys(table), catalog.foreign_keys(table)) == ([], [], [])
    assert catalog.old_tables(STORE, 7) == []


def test_teradata():
    need("teradatasql")
    answers = {
        "SELECT DATABASE": Result([("site",)]),
        "DBC.DatabasesV": Result([("site",)]),
        "TableKind FROM DBC.TablesVX.*'site'": Result([("recent", "V ")]),
        "DBC.ColumnsVX": Result([("recent", "code", *[None] * 7)]),
        "HELP COLUMN": Result([("code", "Y", "CV", 20, None, None, 1, "N")], HELP_TITLES),
    }
    server, started = Server(answers=answers), now()
    with TeradataEngine(lambda: TeradataSession(server), Options(session_timezone="Europe/Berlin")) as engine:
        view = engine.catalog.relation("recent")
        ask_for_keys_and_sweep(engine, view.name)
        lock_for_the_first_time(engine, server, view.name)
    assert view.column("code").type.native == "VARCHAR(20) CHARACTER SET LATIN NOT CASESPECIFIC"
    record("teradata", "site", server.sent, engine.dialect, started)


@pytest.fixture
def hana_site():
    """SITE.ORDERS and the public ORDERS_ALL lead, the latter by way of the former, to the table ERP.VBAK."""
    need("hdbcli")
    return Server(
        answers={
            "CURRENT_SCHEMA": Result([("SITE",)]),
            "sys.schemas": Result([("SITE",), ("ERP",)]),
            "'PUBLIC' AND synonym_name IN .'orders_all'": Result([("ORDERS_ALL", 0, "SITE", "ORDERS")]),
            "(?i)'SITE' AND synonym_name (IN .|= )'orders'": Result([("ORDERS", 0, "ERP", "VBAK")]),
            "'SITE' AND synonym_name IN .'task'": Result([("TASK", 0, "ERP", "A_PROCEDURE")]),
            "'ERP' AND synonym_name = 'VBAK'": Result([("VBAK", 0, None, None)]),
            "table_columns.*'ERP' AND table_name = 'VBAK'": Result([("VBAK", 1, "ID", "FALSE", "NVARCHAR", 10, None)]),
            r"max\(.*FORMAT_VERSION": Result([(None, None)]),
            '"DQ_A0"': Result([(3, 1, "a", "a", 1)]),
        }
    )


def test_hana(hana_site):
    started = now()
    with HanaEngine(lambda: HanaSession(hana_site), Options()) as engine:
        synonym = engine.catalog.relation("orders_all")
        ask_for_keys_and_sweep(engine, synonym.name)
        lock_for_the_first_time(engine, hana_site, synonym.name)
    assert (str(synonym.name), str(engine.catalog.base_name(synonym.name))) == ("PUBLIC.ORDERS_ALL", "ERP.VBAK")
    assert [column.name for column in synonym.columns] == ["ID"]
    assert not [sql for sql in hana_site.sent if "m_tables" in sql]
    record("hana", "site", hana_site.sent, engine.dialect, started)


def test_a_synonyms_rules_apply_and_no_schema_is_listed(hana_site):
    rules = [{"id": "short", "table": "site.orders", "column": "id", "check": "length", "min": 2}]
    with HanaEngine(lambda: HanaSession(hana_site), Options()) as engine:
        summary = check_rules(Store(engine), RUN, RuleCheck.parse({"table": "site.orders", "rules": rules})).summary
    assert (summary["rows_checked"], summary["rows_failed"]) == (3, 1)
    assert any('FROM "SITE"."ORDERS"' in sql for sql in hana_site.sent)
    assert not [sql for sql in hana_site.sent if "m_tables" in sql]


def test_a_synonym_for_a_procedure_is_no_table(hana_site):
    with HanaEngine(lambda: HanaSession(hana_site), Options()) as engine, pytest.raises(NotFound):
        engine.catalog.relation("site.task")
